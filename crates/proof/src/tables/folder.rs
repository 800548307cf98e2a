//! The tables of the Standard rules in a folder, a file each: a line that names it, its entries and a sum.

use std::fs;
use std::path::{Path, PathBuf};

use fanorona_engine::Rules;

use super::{Building, Endings, MAX_STONES, Material, packed};
use crate::files::{Reader, Writer, cannot_read, cannot_write};
use crate::{Error, memory};

impl Endings {
    /// Builds in `folder` every table of up to `stones` stones that is missing or damaged.
    pub fn build_in(
        folder: &Path,
        stones: usize,
        report: &mut dyn FnMut(Building),
    ) -> Result<Endings, Error> {
        fs::create_dir_all(folder).map_err(cannot_write(folder))?;
        let mut endings = Endings::empty(Rules::STANDARD);
        endings.grow(stones, |endings, group| {
            if endings.read(folder, group).is_ok() {
                group.iter().for_each(|&material| report(Building::Kept(material)));
                return Ok(());
            }
            for (&material, totals) in group.iter().zip(endings.solve(group, report)?) {
                let mut file = Writer::create(&path(folder, material), &tag(material))?;
                file.write(endings.table(material))?;
                file.finish()?;
                report(Building::Done(material, totals));
            }
            Ok(())
        })?;
        Ok(endings)
    }

    /// Reads the tables of as many stones as `folder` has all of, and checks their sums.
    pub fn open(folder: &Path) -> Result<Endings, Error> {
        fs::read_dir(folder).map_err(cannot_read(folder))?;
        let has_all =
            |&stones: &usize| Material::groups(stones).flatten().all(|it| path(folder, it).exists());
        let stones = (2..=MAX_STONES).take_while(has_all).last().ok_or(Error::NoTables(folder.into()))?;
        let mut endings = Endings::empty(Rules::STANDARD);
        endings.grow(stones, |endings, group| endings.read(folder, group))?;
        Ok(endings)
    }

    fn read(&mut self, folder: &Path, group: &[Material]) -> Result<(), Error> {
        for &material in group {
            let mut file = Reader::open(&path(folder, material), &tag(material), "the right table")?;
            let slots = self.index.len(material);
            let mut table = memory::zeroed(if material.is_packed() { packed::len(slots) } else { slots })?;
            file.read(&mut table)?;
            file.finish()?;
            self.tables[material.own][material.foe] = Some(table);
        }
        Ok(())
    }
}

fn path(folder: &Path, material: Material) -> PathBuf {
    folder.join(format!("{material}.table"))
}

fn tag(material: Material) -> String {
    format!("fanorona table 1 {material}\n")
}
