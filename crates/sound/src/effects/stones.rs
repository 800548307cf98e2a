//! Stone, wood and raffia, struck and rubbed.

use super::mix::{Mix, Mode};
use crate::{BoardTimbre, Bowl, Timbre};

/// A pebble is too small to ring, and only clicks.
const PEBBLE: [Mode; 3] = [(2900.0, 1.0, 0.012), (4700.0, 0.7, 0.009), (7300.0, 0.3, 0.006)];
/// A thin plank, which its mat damps.
const LIGHT_WOOD: [Mode; 5] =
    [(235.0, 0.6, 0.08), (520.0, 1.0, 0.07), (890.0, 0.8, 0.05), (1430.0, 0.5, 0.035), (2250.0, 0.25, 0.02)];
/// The wood of xylophones: dense, and slow to fall silent.
const ROSEWOOD: [Mode; 5] = [
    (190.0, 0.6, 0.13),
    (437.0, 0.9, 0.13),
    (1130.0, 0.8, 0.085),
    (1870.0, 0.45, 0.055),
    (2710.0, 0.3, 0.035),
];
/// A hill does not ring. What is heard is the pebble, and the air squeezed from under it.
const GRANITE: [Mode; 4] =
    [(310.0, 0.3, 0.04), (1250.0, 0.7, 0.035), (2050.0, 1.0, 0.04), (3400.0, 0.6, 0.03)];
const BASKET: [Mode; 3] = [(170.0, 0.7, 0.06), (340.0, 0.8, 0.045), (660.0, 0.4, 0.03)];
const HOLLOW: [Mode; 3] = [(980.0, 0.5, 0.04), (1720.0, 0.9, 0.04), (2900.0, 0.6, 0.03)];
const TURNED_BOWL: [Mode; 4] =
    [(610.0, 1.0, 0.14), (655.0, 0.5, 0.12), (1590.0, 0.6, 0.08), (2870.0, 0.3, 0.04)];

fn board(timbre: Timbre) -> &'static [Mode] {
    match timbre.board {
        BoardTimbre::LightWood => &LIGHT_WOOD,
        BoardTimbre::Rosewood => &ROSEWOOD,
        BoardTimbre::Granite => &GRANITE,
    }
}

fn click(mix: &mut Mix, timbre: Timbre, start: f32, strength: f32) {
    let pitch = if timbre.dark_stone { 0.78 } else { 1.0 } * mix.random.about(0.12);
    mix.strike(start, &PEBBLE, pitch, strength);
}

pub fn knock(mix: &mut Mix, timbre: Timbre) {
    let (pitch, hardness) = if timbre.dark_stone { (0.88, 0.3) } else { (1.04, 0.5) };
    let pitch = pitch * mix.random.about(0.04);
    mix.strike(0.0, board(timbre), pitch, 1.0);
    click(mix, timbre, 0.0, hardness);
    let grit = if timbre.board == BoardTimbre::Granite { 1.3 } else { 0.5 };
    mix.scuff(0.0, 3000.0 * pitch, grit, 0.03);
    // A pebble is not flat, and rocks once before it rests.
    let (start, strength) = (mix.random.between(0.022, 0.05), mix.random.between(0.06, 0.2));
    mix.strike(start, &board(timbre)[1..], pitch, strength);
    click(mix, timbre, start, strength * hardness);
}

pub fn pick_up(mix: &mut Mix, timbre: Timbre) {
    let rough = if timbre.board == BoardTimbre::Granite { 3200.0 } else { 1700.0 } * mix.random.about(0.15);
    mix.scuff(0.0, rough, 1.0, 0.07);
    mix.strike(0.008, &board(timbre)[1..], 1.25, 0.12);
    click(mix, timbre, 0.008, 0.1);
}

/// Each captured stone is heard to leave the board.
pub fn scatter(mix: &mut Mix, timbre: Timbre, stones: usize) {
    // No line of the board is long enough to give more.
    for stone in 0..stones.min(7) {
        let start = 0.045 * stone as f32 * mix.random.about(0.05);
        let pitch = 1.3 + 0.06 * stone as f32;
        mix.strike(start, &board(timbre)[1..3], pitch, 0.25);
        click(mix, timbre, start, 0.3);
    }
}

pub fn land(mix: &mut Mix, timbre: Timbre, held: usize) {
    let (modes, bounce): (&[Mode], f32) = match timbre.bowl {
        Bowl::Woven => (&BASKET, 0.15),
        Bowl::Stone => (&HOLLOW, 0.5),
        Bowl::Wooden => (&TURNED_BOWL, 0.4),
    };
    // A heap weighs the bowl down, and takes the blow in its place.
    let heap = held.min(12) as f32 / 12.0;
    let pitch = (1.0 - 0.1 * heap) * mix.random.about(0.03);
    let (mut start, mut gap, mut strength) = (0.0, mix.random.between(0.05, 0.08), 1.0 - 0.7 * heap);
    for _ in 0..3 {
        mix.strike(start, modes, pitch, strength);
        if timbre.bowl == Bowl::Woven {
            mix.scuff(start, 2300.0, 1.2 * strength, 0.06);
        } else {
            click(mix, timbre, start, 0.3 * strength);
        }
        (start, gap, strength) = (start + gap, gap * 0.6, strength * bounce);
    }

    let (mut start, mut strength) = (0.02 * (1.0 - heap), 0.8);
    for _ in 0..held.min(1 + held / 3).min(5) {
        click(mix, timbre, start, strength);
        start += mix.random.between(0.015, 0.045);
        strength *= mix.random.between(0.5, 0.85);
    }
}

pub fn button(mix: &mut Mix) {
    mix.strike(0.0, &[(820.0, 1.0, 0.03), (1750.0, 0.4, 0.018)], 1.0, 1.0);
}

/// Two dull knuckles, the second lower.
pub fn refusal(mix: &mut Mix) {
    const KNUCKLE: [Mode; 3] = [(205.0, 0.8, 0.11), (390.0, 1.0, 0.09), (700.0, 0.4, 0.05)];
    mix.strike(0.0, &KNUCKLE, 1.0, 1.0);
    mix.strike(0.11, &KNUCKLE, 0.84, 0.85);
}

/// A slip of bamboo, with a clearer pitch than any stone so that it is not taken for a move.
pub fn tick(mix: &mut Mix) {
    mix.strike(0.0, &[(1480.0, 1.0, 0.09), (4050.0, 0.2, 0.03)], 1.0, 1.0);
}

pub fn stamp(mix: &mut Mix) {
    mix.strike(0.0, &BASKET, 1.0, 1.0);
}
