//! What is drawn on and around the board.

use bevy::prelude::*;
use fanorona::{
    board::Mark,
    hud::coordinates,
    kit::{Canvas, Controls},
    view::{Lens, Orbit, STONE_HEIGHT, STONE_RADIUS, place},
};

use crate::rig::{BOTH_WAYS, CHAIN, Rig};

#[test]
fn markers_show_what_may_be_done_and_what_was_done() {
    let mut rig = Rig::playing(CHAIN, "human");
    assert_eq!(rig.marks(Mark::Movable), ["b2"]);
    rig.click("b2");
    assert_eq!(
        [Mark::Movable, Mark::Held, Mark::Target].map(|mark| rig.marks(mark).join(" ")),
        ["", "b2", "c2"]
    );
    rig.move_mouse(rig.place("c2"));
    rig.settle();
    assert_eq!(rig.marks(Mark::Victim), ["d2"]);
    rig.click("c2");
    assert_eq!(
        [Mark::Visited, Mark::Held, Mark::Target].map(|mark| rig.marks(mark).join(" ")),
        ["b2", "c2", "c3"]
    );
    rig.click("c3");
    let after = [Mark::LastStop, Mark::Taken, Mark::Movable, Mark::Target];
    assert_eq!(after.map(|mark| rig.marks(mark).join(" ")), ["b2 c2", "c4 d2", "i5", ""]);

    let mut rig = Rig::playing(BOTH_WAYS, "human");
    rig.click("c3 d3");
    assert_eq!(rig.marks(Mark::Victim), ["a3", "b3", "e3"]);
}

#[test]
fn every_file_and_rank_is_named_on_screen_and_clear_of_the_stones() {
    for (launch, (width, height)) in
        [("w", (390.0, 844.0)), ("b", (320.0, 568.0)), ("w", (844.0, 390.0)), ("b", (1280.0, 800.0))]
    {
        let mut rig = Rig::playing(&CHAIN.replace('w', launch), "novice");
        rig.resize(width, height);
        for swing in [-9.0, -0.2, 0.0, 0.2, 9.0]
            .into_iter()
            .flat_map(|turn| [-9.0, 0.0, 9.0].map(|tilt| Vec2::new(turn, tilt)))
        {
            let mut orbit = Orbit::default();
            orbit.nudge(swing);
            rig.app.insert_resource(orbit);
            rig.settle();
            let lens = rig.get::<Lens>();
            let labels = coordinates(lens);
            // On a small board seen from low down, they are left out rather than run into its frame.
            assert!(labels.len() == 9 + 5 || labels.is_empty() && swing != Vec2::ZERO, "{width} {swing}");
            let half = Vec2::new(0.3, 0.4) * (lens.scale * 0.16).clamp(10.0, 18.0);
            let outline = |point| {
                let centre = place(lens.variant, point).with_y(STONE_HEIGHT * 0.92);
                let around = |(index, lift): (u8, f32)| {
                    let flat = Vec2::from_angle(f32::from(index) * 0.2) * STONE_RADIUS * lift.cos();
                    lens.project(centre + Vec3::new(flat.x, STONE_HEIGHT * lift.sin(), flat.y))
                };
                (0..32)
                    .flat_map(|index| [-1.0, -0.5, 0.0, 0.5, 1.0].map(|lift| (index, lift)))
                    .map(around)
                    .collect::<Vec<_>>()
            };
            let stones: Vec<Vec2> = lens.variant.points().iter().flat_map(outline).collect();
            for label in labels {
                let (rect, place) =
                    (Rect::from_center_half_size(label.centre, half), (&label.text, width, swing));
                assert!(rect.min.x >= 0.0 && rect.max.x <= width, "{place:?} is off the screen");
                assert!(!stones.iter().any(|&at| rect.contains(at)), "{place:?} is under a stone");
            }
        }
    }
}

#[test]
fn a_new_letter_reaches_the_renderer_in_the_frame_that_first_draws_it() {
    let mut rig = Rig::playing(CHAIN, "human");
    let mut seen = rig.get::<Messages<AssetEvent<Image>>>().get_cursor_current();
    let glyphs = |rig: &Rig| rig.get::<Canvas>().context.fonts(|fonts| fonts.font_atlas_fill_ratio());
    rig.click_at(rig.place("e3"));
    let mut frames_with_new_letters = 0;
    rig.settings().scale_percent = 150;
    for _ in 0..6 {
        let before = glyphs(&rig);
        rig.frames(1);
        let told = seen.read(rig.get::<Messages<AssetEvent<Image>>>()).count();
        if glyphs(&rig) != before {
            frames_with_new_letters += 1;
            assert!(told > 0);
        }
    }
    assert!(frames_with_new_letters > 0);
}

#[test]
fn interface_size_keeps_its_own_control_in_view() {
    let mut rig = Rig::at_home();
    rig.press_all(&["Settings", "General"]);
    rig.find("Interface size");
    for (size, sign) in [(100, '+'), (125, '+'), (150, '+'), (175, '−'), (150, '−')] {
        let label = format!("Interface size {size}% {sign}");
        let control = rig.get::<Controls>().all.iter().find(|control| control.label == label).unwrap();
        assert!(control.window.contains_rect(control.rect), "{label} is out of view");
        rig.click_at(rig.get::<Canvas>().to_window(control.rect).center());
        rig.settle();
    }
}
