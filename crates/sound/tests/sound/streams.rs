use std::sync::LazyLock;

use fanorona_sound::{Ambience, Effect, Music, Soundscape, effect};

use crate::{
    measure::{decibels, loudest, offset, peak, rms, samples},
    spectrum::{hertz, sharpest, strengths},
};

/// More than a whole piece and the breath after it.
static MUSIC: LazyLock<Vec<f32>> = LazyLock::new(|| take(Music::new(2), 100.0));

/// The bounds are those that the game's mixer needs.
fn take(stream: impl Iterator<Item = f32> + Send + Sync + 'static, seconds: f32) -> Vec<f32> {
    let sound: Vec<f32> = stream.take(samples(seconds)).collect();
    assert_eq!(sound.len(), samples(seconds));
    sound
}

#[test]
fn a_seed_decides_a_stream() {
    assert!(take(Music::new(1), 1.0) == take(Music::new(1), 1.0));
    assert!(take(Music::new(1), 1.0) != take(Music::new(2), 1.0));
    let rock = |seed| take(Ambience::new(Soundscape::Rock, seed), 1.0);
    assert!(rock(1) == rock(1) && rock(1) != rock(2));
}

#[test]
fn the_music_is_quiet_centred_and_free_of_clicks() {
    let capture = effect(Effect::Capture { link: 0, stones: 1 }, Soundscape::Veranda.timbre(false), 1);
    assert!((-43.0..-35.0).contains(&decibels(rms(&MUSIC))));
    assert!(peak(&MUSIC) < 0.125 && loudest(&MUSIC) < 0.5 * loudest(&capture));
    assert!(offset(&MUSIC) < 1e-4);
    assert!(MUSIC[0].abs() < 0.002 && sharpest(&MUSIC) < 0.01 * peak(&MUSIC), "{}", sharpest(&MUSIC));
}

#[test]
fn the_music_starts_at_once_breathes_and_goes_on() {
    for seed in 0..20 {
        assert!(peak(&take(Music::new(seed), 0.05)) > 0.005);
    }
    let sounding: Vec<bool> = MUSIC.chunks(samples(1.0)).map(|second| peak(second) > 0.001).collect();
    let runs: Vec<usize> = sounding.chunk_by(|a, b| a == b).map(<[bool]>::len).collect();
    assert!(matches!(runs[..], [30..=75, 2..=15, _, ..]), "{runs:?}");
}

#[test]
fn the_music_keeps_to_d_major() {
    let pitches: Vec<f32> = (-12..24).map(|semitones| hertz(semitones as f32)).collect();
    let mut energy = [0.0; 12];
    for moment in MUSIC.chunks(samples(0.3)).step_by(3) {
        for (index, strength) in strengths(moment, &pitches).into_iter().enumerate() {
            energy[index % 12] += strength * strength;
        }
    }
    let share =
        |notes: &[usize]| notes.iter().map(|&note| energy[note]).sum::<f32>() / energy.iter().sum::<f32>();
    assert!(share(&[1, 3, 6, 8, 10]) < 0.01, "{energy:?}");
    assert!([0, 2, 4, 5, 7, 9, 11].iter().all(|&note| share(&[note]) > 0.01), "{energy:?}");
}

#[test]
fn ambience_fades_in_and_stays_faint_unbroken_and_free_of_clicks() {
    for soundscape in Soundscape::ALL {
        let sound = take(Ambience::new(soundscape, 1), 40.0);
        assert!(peak(&sound[..samples(0.01)]) < 2e-4, "{soundscape:?}");
        assert!((-53.0..-44.0).contains(&decibels(rms(&sound))), "{soundscape:?}");
        assert!(peak(&sound) < 0.06 && offset(&sound) < 1e-5, "{soundscape:?}");
        assert!(
            sound[samples(2.0)..].chunks(samples(0.25)).all(|moment| rms(moment) > 0.001),
            "{soundscape:?}"
        );
        // Leaves have treble of their own.
        let limit = if soundscape == Soundscape::Veranda { 1e-3 } else { 1e-4 };
        assert!(sharpest(&sound) < limit, "{soundscape:?}: {}", sharpest(&sound));
    }
}

#[test]
fn each_stage_has_its_creatures() {
    for (soundscape, call) in
        [(Soundscape::Veranda, 510.0), (Soundscape::Rock, 2200.0), (Soundscape::Palace, 4250.0)]
    {
        let pitches = [0.96, 0.98, 1.0, 1.02, 1.04].map(|share| share * call);
        let sound = take(Ambience::new(soundscape, 3), 40.0);
        let mut moments: Vec<f32> =
            sound.chunks(samples(0.1)).map(|moment| rms(&strengths(moment, &pitches))).collect();
        moments.sort_by(f32::total_cmp);
        let (usual, most) = (moments[moments.len() / 4], moments[moments.len() - 1]);
        assert!(most > 5.0 * usual && most > 3e-4, "{soundscape:?}: {most} over {usual}");
    }
}
