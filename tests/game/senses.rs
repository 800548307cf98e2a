//! Colours that can be read, and sounds that can be heard.

use bevy::color::{Color, Luminance};
use bevy_egui::egui::Color32;
use fanorona::{
    kit::theme::*,
    sound::{Clip, RATE},
    view::Cue,
};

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
fn every_sound_is_audible_and_none_clips() {
    let captures = (0..22).map(|link| Cue::Capture { link });
    for cue in
        [Cue::Step, Cue::Refusal, Cue::Win, Cue::Loss, Cue::Draw, Cue::Unlock].into_iter().chain(captures)
    {
        let peak = Clip::of(cue).map(f32::abs).fold(0.0, f32::max);
        assert!((0.2..1.0).contains(&peak), "{cue:?} peaks at {peak}");
    }
}

#[test]
fn each_capture_of_a_chain_is_higher_than_the_last() {
    // Late in the note only the fundamental is left to cross zero.
    let crossings = |link| {
        let tail: Vec<f32> = Clip::of(Cue::Capture { link }).skip(RATE as usize).collect();
        tail.windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count()
    };
    assert!((0..20).map(crossings).is_sorted_by(|a, b| a < b));
}
