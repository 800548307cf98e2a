//! Looks at a screen in every size and language for anything clipped, overlapping or too small.

use std::collections::BTreeSet;

use fanorona::{
    base::Language,
    kit::{Canvas, Controls},
    view::{Lens, Stage},
};

use crate::rig::Rig;

pub const SIZES: [(f32, f32); 5] =
    [(320.0, 568.0), (568.0, 320.0), (390.0, 844.0), (844.0, 390.0), (1280.0, 800.0)];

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
    let lens = rig.get::<Lens>();
    if !lens.variant.points().iter().all(|point| rig.get::<Stage>().area.contains(lens.project_point(point)))
    {
        faults.push("the board leaves its place".to_owned());
    }
    faults
}

pub fn inspect(rig: &mut Rig, sizes: &[(f32, f32)], found: &mut BTreeSet<String>) {
    for &(width, height) in sizes {
        rig.resize(width, height);
        for language in Language::ALL.into_iter().rev() {
            rig.settings().language = Some(language);
            rig.frames(3);
            let place = format!("{:?} {:?} {width}x{height}", rig.screen(), rig.dialog());
            found.extend(faults(rig).into_iter().map(|fault| format!("{place}: {fault}")));
        }
    }
    rig.settle();
}

pub fn assert_none(found: BTreeSet<String>) {
    assert!(found.is_empty(), "{}", found.into_iter().collect::<Vec<_>>().join("\n"));
}
