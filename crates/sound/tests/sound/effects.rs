use fanorona_sound::{BoardTimbre, Bowl, Effect, Intonation, Soundscape, Timbre, Voice, effect};

use crate::{
    measure::{CHAINS, EFFECTS, chain, decibels, loudest, offset, peak, rms, samples},
    spectrum::{brightness, hertz, pitch, sharpest, strengths},
};

const VERANDA: Timbre = Timbre { board: BoardTimbre::LightWood, bowl: Bowl::Woven, dark_stone: false };

fn mean(kind: Effect, timbre: Timbre, measure: fn(&[f32]) -> f32) -> f32 {
    (0..16).map(|seed| measure(&effect(kind, timbre, seed))).sum::<f32>() / 16.0
}

#[test]
fn every_effect_is_audible_centred_and_starts_and_ends_cleanly() {
    for kind in EFFECTS {
        for (seed, soundscape) in (0..).zip(Soundscape::ALL) {
            let sound = effect(kind, soundscape.timbre(seed == 1), seed);
            let (top, name) = (peak(&sound), format!("{kind:?} on {soundscape:?}"));
            assert!((-28.0..-9.0).contains(&decibels(top)), "{name}");
            assert!(offset(&sound) < 1e-4, "{name}");
            assert!(sound[0].abs() < 0.03 * top, "{name} starts with a step");
            // A voice swells, where everything else is struck.
            let onset = if matches!(kind, Effect::Voice(..)) { 0.08 } else { 0.015 };
            assert!(peak(&sound[..samples(onset)]) > 0.1 * top, "{name} is late");
            assert!(peak(&sound[sound.len() - samples(0.002)..]) < 0.002 * top, "{name} is cut off");
            assert!(sound.len() < samples(if kind == Effect::Ending { 7.0 } else { 3.2 }), "{name}");
        }
    }
}

#[test]
fn strings_are_plucked_and_damped_without_a_click() {
    for kind in [Effect::Solved, Effect::Win, Effect::Loss, Effect::Draw, Effect::Ending] {
        let sound = effect(kind, VERANDA, 1);
        assert!(sharpest(&sound) < 0.01 * peak(&sound), "{kind:?}: {}", sharpest(&sound) / peak(&sound));
    }
}

#[test]
fn a_seed_repeats_its_sound_and_no_two_knocks_are_alike() {
    for kind in EFFECTS {
        assert!(effect(kind, VERANDA, 3) == effect(kind, VERANDA, 3), "{kind:?}");
    }
    let knocks: Vec<_> = (0..20).map(|seed| effect(Effect::Knock, VERANDA, seed)).collect();
    for (index, knock) in knocks.iter().enumerate() {
        for earlier in &knocks[..index] {
            let difference: Vec<f32> = knock.iter().zip(earlier).map(|(a, b)| a - b).collect();
            assert!(rms(&difference) > 0.1 * rms(knock));
        }
    }
}

#[test]
fn the_knock_follows_the_board_and_the_stone() {
    let knock = |board, dark_stone| Timbre { board, dark_stone, ..VERANDA };
    let bright = |board, dark_stone| mean(Effect::Knock, knock(board, dark_stone), brightness);
    for board in [BoardTimbre::LightWood, BoardTimbre::Rosewood, BoardTimbre::Granite] {
        assert!(bright(board, false) > 1.15 * bright(board, true), "{board:?}");
    }
    assert!(bright(BoardTimbre::Granite, false) > 1.8 * bright(BoardTimbre::LightWood, false));
    let ring =
        |board| mean(Effect::Knock, knock(board, false), |sound| rms(&sound[samples(0.06)..samples(0.08)]));
    assert!(ring(BoardTimbre::Rosewood) > 2.0 * ring(BoardTimbre::LightWood));
}

#[test]
fn only_the_palace_echoes() {
    let tail = |soundscape: Soundscape| {
        peak(effect(Effect::Knock, soundscape.timbre(false), 1).get(samples(0.2)..).unwrap_or(&[]))
    };
    assert!(tail(Soundscape::Palace) > 5e-4);
    assert!(tail(Soundscape::Veranda) + tail(Soundscape::Rock) < 1e-5);
}

#[test]
fn each_capture_is_the_next_note_of_d_major() {
    for link in 0..22 {
        let wanted = [0, 2, 4, 5, 7, 9, 11][link % 7] + 12 * (link / 7);
        for stones in [1, 5] {
            let sound = effect(Effect::Capture { link, stones }, VERANDA, link as u64);
            let heard = pitch(&sound[..samples(0.2)]);
            assert!((heard - wanted as f32).abs() < 0.04, "link {link} of {stones}: {heard}, not {wanted}");
        }
    }
}

#[test]
fn five_stones_are_louder_and_fuller_than_one() {
    let take = |stones| Effect::Capture { link: 7, stones };
    let whole = |sound: &[f32]| rms(&sound[..samples(1.0)]);
    assert!(mean(take(5), VERANDA, whole) > 1.25 * mean(take(1), VERANDA, whole));
    let lower_strings = |stones| {
        let sound = effect(take(stones), VERANDA, 1);
        let strengths = strengths(&sound[samples(0.15)..samples(0.35)], &[0.0, 4.0, 9.0].map(hertz));
        strengths.into_iter().filter(|&strength| strength > 0.005).count()
    };
    assert_eq!([1, 2, 3, 5].map(lower_strings), [0, 1, 2, 3]);
}

#[test]
fn a_stone_clicks_on_those_already_in_the_bowl() {
    for soundscape in Soundscape::ALL {
        let bright = |held| mean(Effect::Bowl { held }, soundscape.timbre(false), brightness);
        assert!(bright(3) > 1.1 * bright(0) && bright(15) > 1.1 * bright(3), "{soundscape:?}");
    }
}

#[test]
fn a_button_is_far_quieter_than_a_stone() {
    assert!(mean(Effect::Button, VERANDA, loudest) < 0.2 * mean(Effect::Knock, VERANDA, loudest));
}

#[test]
fn impossible_counts_still_give_a_short_sound() {
    let huge = usize::MAX;
    for kind in [
        Effect::Capture { link: huge, stones: huge },
        Effect::Capture { link: 0, stones: 0 },
        Effect::Bowl { held: huge },
    ] {
        let sound = effect(kind, VERANDA, 1);
        assert!(sound.len() < samples(1.5) && (0.05..0.3).contains(&peak(&sound)), "{kind:?}");
    }
}

#[test]
fn a_chain_and_its_rewards_never_clip_over_music_and_ambience() {
    let mut seed = 0;
    for soundscape in Soundscape::ALL {
        for (links, pace) in CHAINS.iter().flat_map(|links| [0.3, 0.04].map(|pace| (links, pace))) {
            seed += 1;
            let top = peak(&chain(soundscape, links, pace, seed));
            assert!((0.3..0.9).contains(&top), "{soundscape:?}, {links:?} at {pace}: {top}");
        }
    }
}

#[test]
fn voices_are_short_and_a_small_animal_has_a_higher_one() {
    let voice = |voice| Effect::Voice(voice, Intonation::Level);
    for each in Voice::ALL {
        assert!((samples(0.4)..samples(1.1)).contains(&effect(voice(each), VERANDA, 1).len()), "{each:?}");
    }
    let bright = |each| mean(voice(each), VERANDA, brightness);
    assert!(bright(Voice::Tenrec) > 1.4 * bright(Voice::Fossa));
    assert!(bright(Voice::Falcon) > 1.4 * bright(Voice::Chameleon));
}
