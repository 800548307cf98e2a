//! `--backup`: everything in the library as one file, with no window.

use std::path::{Path, PathBuf};

use fanorona_store::DiskStore;

use super::saves::{open_library, saves_folder};
use crate::{
    base::{Locale, Settings},
    exchange::{Export, JobContext, LibraryJob},
    rules::Progress,
};

/// The error says what the file lacks, or why it was not written.
pub(super) fn write_backup(folder: Option<PathBuf>, path: &Path) -> Result<(), String> {
    let not_written = |cause: String| format!("{} was not written: {cause}", path.display());
    // An empty backup must not take the place of a good one.
    if let Some(folder) = saves_folder(folder.clone()).filter(|folder| !DiskStore::exists(folder)) {
        return Err(not_written(format!("there are no saves in {}", folder.display())));
    }
    let mut library = open_library(folder);
    if !library.has_store()
        && let Some(error) = library.error()
    {
        return Err(not_written(error.to_string()));
    }
    let locale = Locale::english();
    let report = Export::backup()
        .finish(&mut JobContext { library: &mut library, settings: &mut Settings::default() });
    let said = report.notices.iter().map(|notice| locale.say(notice)).collect::<Vec<_>>().join("\n");
    if let Some(damage) = library.damage() {
        eprintln!("note: {damage}");
    }
    if !said.is_empty() && library.game_ids().is_empty() && library.achievements() == Ok(Progress::default())
    {
        return Err(not_written("the saves are damaged, and no game in them can be read".to_owned()));
    }
    let (_, text) = report.file.ok_or_else(|| not_written(said.clone()))?;
    fanorona_store::replace_file(path, text.as_bytes()).map_err(|error| not_written(error.to_string()))?;
    if said.is_empty() { Ok(()) } else { Err(said) }
}
