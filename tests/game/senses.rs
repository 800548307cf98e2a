//! Colours that can be read, and sounds that can be heard.

use bevy::color::{Color, Luminance};
use bevy_egui::egui::Color32;
use fanorona::{
    base::Place,
    kit::theme::*,
    sound::{Background, Track, balance},
    view::Cue,
};
use fanorona_engine::{Level, Side};

use crate::rig::{BOTH_WAYS, Rig};

fn contrast(a: Color32, b: Color32) -> f32 {
    let [a, b] = [a, b].map(|colour| Color::srgb_u8(colour.r(), colour.g(), colour.b()).luminance() + 0.05);
    a.max(b) / a.min(b)
}

#[test]
fn all_text_has_a_contrast_of_four_and_a_half() {
    let on_dark =
        [TEXT, MUTED, FAINT, ACTION, CAPTURE, HINT].map(|ink| [(ink, GROUND), (ink, CARD)]).concat();
    let on_buttons = [TEXT, MUTED, ACTION, HINT].map(|ink| [(ink, BUTTON), (ink, BUTTON_LIT)]).concat();
    for (ink, paper) in [on_dark, on_buttons, vec![(INK, ACTION), (INK, ACTION_LIT), (INK, TEXT)]].concat() {
        assert!(contrast(ink, paper) >= 4.5, "{ink:?} on {paper:?}: {}", contrast(ink, paper));
    }
}

#[test]
fn a_capture_is_heard_from_the_hand_to_the_bowl() {
    let mut rig = Rig::playing(BOTH_WAYS, "human");
    rig.click("c3 d3");
    rig.press("Withdraw");
    let [b3, c3, d3] = ["b3", "c3", "d3"].map(|point| point.parse().unwrap());
    let bowl = |held| Cue::Bowl { side: Side::Black, held };
    let heard = [
        Cue::PickUp(Side::White, c3),
        Cue::Button,
        Cue::Step(Side::White, d3),
        Cue::Capture { link: 0, stones: 2, at: b3 },
        bowl(0),
        bowl(1),
    ];
    assert_eq!(rig.platform().cues, heard);
}

#[test]
fn a_stone_sounds_from_the_side_on_which_it_is_seen() {
    let mut rig = Rig::at_home();
    for side in ["White", "Black"] {
        rig.press(&format!("Play Sokina as {side}"));
        for point in ["a3", "i3"] {
            let [left, right] = balance(Cue::Step(Side::White, point.parse().unwrap()), rig.get());
            assert_eq!(left > right, rig.place(point).x < rig.place("e3").x, "{point} for {side}");
            assert!((left - right).abs() > 0.3);
        }
        rig.play(&rig.turn_of(Level::Novice));
        rig.resign();
        rig.press("Home");
    }
    assert_eq!(balance(Cue::Button, rig.get()), [1.0; 2]);
}

#[test]
fn a_low_clock_ticks_once_a_second() {
    let mut rig = Rig::at_home();
    rig.press_all(&["New game", "A friend", "1+1", "Start"]);
    rig.click("f2 e3");
    rig.run_until(|rig| !rig.record().is_unfinished());
    assert_eq!(rig.platform().cues.iter().filter(|&&cue| cue == Cue::LowClock).count(), 10);
}

#[test]
fn music_plays_on_home_and_in_games_only_by_choice() {
    let tracks = |rig: &Rig| rig.get::<Background>().iter().map(|(track, _)| *track).collect::<Vec<_>>();
    let (mut rig, veranda) = (Rig::at_home(), Track::Ambience(Place::Veranda));
    assert_eq!(tracks(&rig), [Track::Music, veranda]);
    assert_eq!(rig.platform().cues, [Cue::Button], "the board behind Home plays in silence");
    rig.press("Play Sokina");
    assert_eq!(tracks(&rig), [veranda]);
    rig.press_all(&[
        "Menu",
        "Settings",
        "Sound",
        "Music during games",
        "Ambience 60% −",
        "Ambience 40% −",
        "Ambience 20% −",
    ]);
    assert_eq!(tracks(&rig), [Track::Music]);
    rig.press("Mute");
    assert_eq!(tracks(&rig), []);
}
