//! Sends stones where a step or a whole position wants them. Each function returns how long that takes.

use bevy::prelude::*;
use fanorona_engine::{Capture, Point, Side, Variant};
use fanorona_table::Stepped;

use super::{
    choreography::Moment,
    stones::{Flight, Home, Stone},
};
use crate::view::{Arrangement, Cue, place};

const STEP_SECONDS: f32 = 0.22;
const VICTIM_SECONDS: f32 = 0.78;
const BETWEEN_VICTIMS: f32 = 0.075;
/// How many times as long the capture that crowns a chain takes.
const LINGERING: f32 = 2.1;

fn stone_at<'a>(stones: &'a mut [Mut<Stone>], home: Home, side: Side) -> Option<&'a mut Stone> {
    stones.iter_mut().find(|stone| stone.home == home && stone.side == side).map(|stone| &mut **stone)
}

fn bowl_count(stones: &[Mut<Stone>], side: Side) -> usize {
    stones.iter().filter(|stone| stone.side == side && matches!(stone.home, Home::Bowl(_))).count()
}

/// Starts one step and its captures, and adds what is to be seen and heard on the way, with the delay of each.
pub(super) fn step(
    stones: &mut [Mut<Stone>],
    stepped: &Stepped,
    variant: Variant,
    lingers: bool,
    moments: &mut Vec<(f32, Moment)>,
) -> f32 {
    let &Stepped { side, step, ref victims, link, .. } = stepped;
    let from = if step.is_placement() {
        Home::Bowl(bowl_count(stones, side).saturating_sub(1))
    } else {
        Home::Board(step.from)
    };
    // Each link of a chain leaps higher and hits harder than the last.
    let force = 1.0 + link.min(6) as f32 * 0.18;
    let slowness = if lingers { LINGERING } else { 1.0 };
    let (seconds, between) = (STEP_SECONDS * slowness, BETWEEN_VICTIMS * slowness);
    if let Some(stone) = stone_at(stones, from, side) {
        stone.send(Home::Board(step.to), Flight { seconds, height: 0.16 * force * slowness, ..default() });
    }
    moments.push((seconds * 0.8, Moment::Sound(Cue::Step(side, step.to))));
    if !victims.is_empty() {
        moments.push((seconds, Moment::Sound(Cue::Capture { link, stones: victims.len(), at: victims[0] })));
    }
    // Both captures send the line the way the stone went: ahead of it as it lands, or after it as it leaves.
    let direction = (place(variant, step.to) - place(variant, step.from)).normalize_or_zero();
    let (first, shove) = match step.capture {
        Some(Capture::Withdrawal) => (seconds * 0.3, direction * 0.55),
        _ => (seconds * 0.85, direction * 0.34 * force.min(1.4)),
    };
    for (index, &victim) in victims.iter().enumerate() {
        let held = bowl_count(stones, side.other());
        let (delay, seconds) = (first + index as f32 * between, VICTIM_SECONDS * slowness.sqrt());
        if let Some(stone) = stone_at(stones, Home::Board(victim), side.other()) {
            stone.send(Home::Bowl(held), Flight { delay, seconds, height: 1.1 * force, shove, ..default() });
        }
        moments.push((delay, Moment::Hit { at: place(variant, victim), shove: shove * force }));
        moments.push((delay + seconds, Moment::Sound(Cue::Bowl { side: side.other(), held })));
    }
    seconds + victims.len() as f32 * between
}

/// Gives every point of the position its stone, moving as few as it can.
pub(super) fn arrange(stones: &mut [Mut<Stone>], position: Arrangement, lay_out: bool) -> f32 {
    let mut longest: f32 = 0.0;
    for side in Side::ALL {
        let mut free: Vec<&mut Mut<Stone>> = stones.iter_mut().filter(|stone| stone.side == side).collect();
        let slots = position.beside[side];
        let mut homes: Vec<Home> =
            position.on_board[side].iter().map(Home::Board).chain((0..slots).map(Home::Bowl)).collect();
        if !lay_out {
            homes.retain(|&home| {
                free.iter().position(|stone| stone.home == home).map(|at| free.swap_remove(at)).is_none()
            });
        }
        // Nearest pairs first, so that an undone step slides back and its victims return from the bowl.
        let gap = |stone: &Stone, home: Home| match (stone.home, home) {
            (Home::Board(from), Home::Board(to)) => point_distance(from, to),
            (Home::Spare, _) => 200,
            _ => 100,
        };
        while let Some((_, stone, home)) = (0..free.len())
            .flat_map(|stone| (0..homes.len()).map(move |home| (stone, home)))
            .map(|(stone, home)| (gap(free[stone], homes[home]), stone, home))
            .min()
        {
            let (stone, home) = (free.swap_remove(stone), homes.swap_remove(home));
            let flight = match home {
                Home::Board(point) if lay_out => {
                    let delay = f32::from(point.file()) * 0.045 + f32::from(point.rank()) * 0.03;
                    Flight { delay, seconds: 0.26, height: 0.9, dropped: true, ..default() }
                }
                _ => Flight { seconds: 0.28, height: 0.25, dropped: lay_out, ..default() },
            };
            longest = longest.max(flight.delay + flight.seconds);
            stone.send(home, flight);
        }
        for stone in free {
            stone.send(Home::Spare, Flight { seconds: 0.01, ..default() });
        }
    }
    longest
}

fn point_distance(a: Point, b: Point) -> u8 {
    a.file().abs_diff(b.file()) + a.rank().abs_diff(b.rank())
}
