//! Looks at a screen in every size and language for anything clipped, overlapping or too small.

use std::collections::BTreeSet;

use fanorona::{
    base::Language,
    kit::{Canvas, Controls},
    view::{Lens, Viewport},
};

use crate::rig::Rig;

pub const SMALLEST: [(f32, f32); 2] = [(320.0, 568.0), (568.0, 320.0)];
const SIZES: [(f32, f32); 5] = [SMALLEST[0], SMALLEST[1], (390.0, 844.0), (844.0, 390.0), (1280.0, 800.0)];

fn faults(rig: &Rig) -> Vec<String> {
    let (controls, canvas) = (rig.get::<Controls>(), rig.get::<Canvas>());
    let mut faults: Vec<String> =
        controls.cut_short.iter().map(|text| format!("{text:?} is cut short")).collect();
    for (index, control) in controls.all.iter().enumerate() {
        let (label, rect, seen) = (&control.label, control.rect, control.rect.intersect(control.window));
        if control.pressable && rect.size().min_elem() < 43.5 {
            faults.push(format!("{label:?} is only {:?}", rect.size()));
        }
        if seen.is_positive()
            && (!canvas.rect.expand(0.5).contains_rect(seen) || seen.width() < rect.width() - 0.5)
        {
            faults.push(format!("{label:?} is clipped"));
        }
        let overlaps = controls.all[..index]
            .iter()
            .filter(|other| other.rect.intersect(other.window).intersect(seen).shrink(0.5).is_positive());
        faults.extend(overlaps.map(|other| format!("{label:?} overlaps {:?}", other.label)));
    }
    for (index, (text, _)) in controls.texts.iter().enumerate() {
        let overlaps = controls.texts[..index]
            .iter()
            .filter(|(other, _)| other.intersect(*text).shrink(2.0).is_positive());
        faults.extend(overlaps.map(|(other, _)| format!("the text at {text} overlaps that at {other}")));
    }
    let lens = rig.get::<Lens>();
    let Viewport { area, is_hidden, .. } = *rig.get();
    if !is_hidden && !lens.variant.points().iter().all(|point| area.contains(lens.project_point(point))) {
        faults.push("the board leaves its place".to_owned());
    }
    faults
}

impl Rig {
    #[track_caller]
    pub fn assert_fits(&mut self) {
        self.assert_fits_in(&SIZES);
    }

    #[track_caller]
    pub fn assert_fits_in(&mut self, sizes: &[(f32, f32)]) {
        let mut found = BTreeSet::new();
        for &(width, height) in sizes {
            self.resize(width, height);
            for language in Language::ALL.into_iter().rev() {
                self.settings().language = Some(language);
                self.frames(3);
                found.extend(faults(self).into_iter().map(|fault| format!("{width}x{height}: {fault}")));
            }
        }
        assert!(found.is_empty(), "{:?} {:?}: {found:#?}", self.screen(), self.dialog());
        self.settle();
    }
}
