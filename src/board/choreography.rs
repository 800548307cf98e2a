//! The game changes at once; this queue lets the stones catch up, one beat at a time.

use std::collections::VecDeque;

use bevy::prelude::*;
use fanorona_engine::{Capture, Point, Points, Position, Side, Step, Variant};

use super::{
    geometry::place,
    stones::{Flight, Home, Stone},
};
use crate::{
    input::Selection,
    pacing::Pace,
    rules::{GameEvent, Seat, Session, Stepped},
    settings::Settings,
    sound::Cue,
};

const STEP_SECONDS: f32 = 0.22;
const VICTIM_SECONDS: f32 = 0.62;
const BETWEEN_VICTIMS: f32 = 0.075;
/// Time to see that the turn has passed, before the computer moves.
const BEFORE_COMPUTER: f32 = 0.4;
const BETWEEN_COMPUTER_STEPS: f32 = 0.3;
/// A player who is ready to move should not have to wait for the show.
const HURRY: f32 = 4.0;

/// Stones on a board, whether or not a game could have them.
#[derive(Debug, Clone, Copy)]
pub struct Arrangement {
    /// White's, then Black's.
    pub stones: [Points; 2],
    pub beside: [usize; 2],
}

impl Arrangement {
    /// Only the stones taken in this game lie beside the board, or in telo those yet to be placed.
    pub fn of(board: Position, start: Position) -> Self {
        let variant = board.variant();
        let owned = |side| {
            if variant == Variant::Telo { variant.stones_per_side() } else { start.stones(side).len() }
        };
        let beside = Side::ALL.map(|side| owned(side).saturating_sub(board.stones(side).len()));
        Self { stones: Side::ALL.map(|side| board.stones(side)), beside }
    }
}

#[derive(Debug)]
enum Beat {
    /// Shows a position, laying every stone out anew or moving only those that differ.
    Arrange {
        position: Arrangement,
        lay_out: bool,
    },
    Pause(f32),
    Step(Stepped),
    Celebrate {
        winner: Option<Side>,
        cue: Cue,
    },
}

#[derive(Resource, Debug, Default)]
pub struct Choreography {
    beats: VecDeque<Beat>,
    /// Seconds until the next beat.
    rest: f32,
    /// Sounds that wait for a stone to land.
    cues: Vec<(f32, Cue)>,
    /// The steps shown so far of the turn being played out.
    trail: Vec<Step>,
    hurried: bool,
}

impl Choreography {
    pub fn is_idle(&self) -> bool {
        self.beats.is_empty() && self.rest <= 0.0
    }

    /// Whether the stones have yet to start on some of what has happened.
    pub fn is_behind(&self) -> bool {
        self.beats.iter().any(|beat| matches!(beat, Beat::Step(_)))
    }

    /// The side whose turn the board is still showing.
    pub fn performer(&self) -> Option<Side> {
        self.beats.iter().find_map(|beat| match beat {
            Beat::Step(stepped) => Some(stepped.side),
            _ => None,
        })
    }

    pub(super) fn trail(&self) -> &[Step] {
        &self.trail
    }

    pub(super) fn tempo(&self, settings: &Settings) -> f32 {
        settings.speed.factor() * if self.hurried { HURRY } else { 1.0 }
    }

    /// Drops whatever was being played out, and moves the stones here.
    pub fn show(&mut self, stones: Arrangement) {
        self.restart(stones, false);
    }

    fn restart(&mut self, position: Arrangement, lay_out: bool) {
        *self = Self { beats: [Beat::Arrange { position, lay_out }].into(), ..default() };
    }
}

pub(super) fn plan_beats(
    mut events: MessageReader<GameEvent>,
    session: Res<Session>,
    mut choreography: ResMut<Choreography>,
) {
    let arranged = |board| Arrangement::of(board, session.game.start());
    if session.is_added() {
        choreography.restart(arranged(session.game.board()), true);
    }
    for event in events.read() {
        match event {
            GameEvent::Opened { board, fresh, .. } => choreography.restart(arranged(*board), *fresh),
            GameEvent::Undone(position) => choreography.restart(arranged(*position), false),
            GameEvent::Stepped(stepped) => {
                if stepped.by_hand {
                    choreography.rest = 0.0;
                } else if stepped.link == 0
                    && !(choreography.is_idle() && session.seat(stepped.side) == Seat::Person)
                {
                    choreography.beats.push_back(Beat::Pause(BEFORE_COMPUTER));
                }
                choreography.beats.push_back(Beat::Step(stepped.clone()));
            }
            GameEvent::Ended { verdict, reward } => {
                let winner = verdict.winner();
                let cue = match (winner, session.lone_person()) {
                    _ if reward.unlocked.is_some() => Cue::Unlock,
                    (None, _) => Cue::Draw,
                    (Some(winner), Some(person)) if winner != person => Cue::Loss,
                    _ => Cue::Win,
                };
                choreography.beats.extend([Beat::Pause(0.35), Beat::Celebrate { winner, cue }]);
            }
            GameEvent::TurnEnded { .. } | GameEvent::HintWanted => {}
        }
    }
}

pub(super) fn perform_beats(
    mut choreography: ResMut<Choreography>,
    mut stones: Query<&mut Stone>,
    session: Res<Session>,
    selection: Res<Selection>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
    mut cues: MessageWriter<Cue>,
) {
    let by_hand = |beat: &Beat| matches!(beat, Beat::Step(stepped) if stepped.by_hand);
    choreography.hurried = choreography.is_behind()
        && (selection.held.is_some() || choreography.beats.iter().skip(1).any(by_hand));
    if choreography.is_idle() && choreography.cues.is_empty() {
        return;
    }
    pace.keep_drawing();
    let seconds = pace.step(&time) * choreography.tempo(&settings);
    let reduced = settings.motion_is_reduced();
    choreography.rest -= seconds;
    choreography.cues.retain_mut(|(delay, cue)| {
        *delay -= seconds;
        (*delay <= 0.0).then(|| cues.write(*cue)).is_none()
    });
    while choreography.rest <= 0.0
        && let Some(beat) = choreography.beats.pop_front()
    {
        let mut stones: Vec<Mut<Stone>> = stones.iter_mut().collect();
        choreography.rest = match beat {
            // Pauses are not motion: without them a reply would land unseen with the player's own step.
            Beat::Pause(seconds) => {
                choreography.trail.clear();
                seconds
            }
            Beat::Arrange { position, lay_out } => {
                arrange(&mut stones, position, lay_out) * f32::from(!reduced)
            }
            Beat::Step(stepped) => {
                choreography.trail.truncate(stepped.link);
                choreography.trail.push(stepped.step);
                choreography.cues.push((STEP_SECONDS * 0.8, Cue::Step));
                if !stepped.victims.is_empty() {
                    choreography.cues.push((STEP_SECONDS, Cue::Capture { link: stepped.link }));
                }
                let moving = step(&mut stones, &stepped, &session) * f32::from(!reduced);
                moving + if stepped.by_hand { 0.0 } else { BETWEEN_COMPUTER_STEPS }
            }
            Beat::Celebrate { winner, cue } => {
                cues.write(cue);
                hop(&mut stones, winner) * f32::from(!reduced)
            }
        };
    }
}

fn stone_at<'a>(stones: &'a mut [Mut<Stone>], home: Home, side: Side) -> Option<&'a mut Stone> {
    stones.iter_mut().find(|stone| stone.home == home && stone.side == side).map(|stone| &mut **stone)
}

fn tray_count(stones: &[Mut<Stone>], side: Side) -> usize {
    stones.iter().filter(|stone| stone.side == side && matches!(stone.home, Home::Tray(_))).count()
}

/// Starts one step and its captures, and returns how long they hold the stage.
fn step(stones: &mut [Mut<Stone>], stepped: &Stepped, session: &Session) -> f32 {
    let Stepped { side, step, victims, link, .. } = stepped;
    let variant = session.game.rules().variant;
    let from = match step.is_placement() {
        true => Home::Tray(tray_count(stones, *side).saturating_sub(1)),
        false => Home::Board(step.from),
    };
    // Each link of a chain leaps higher and hits harder than the last.
    let force = 1.0 + (*link).min(6) as f32 * 0.18;
    if let Some(stone) = stone_at(stones, from, *side) {
        stone.send(Home::Board(step.to), Flight { seconds: STEP_SECONDS, height: 0.16 * force, ..default() });
    }
    // Both captures send the line the way the stone went: ahead of it as it lands, or after it as it leaves.
    let direction = (place(variant, step.to) - place(variant, step.from)).normalize_or_zero();
    let (first, shove) = match step.capture {
        Some(Capture::Withdrawal) => (STEP_SECONDS * 0.3, direction * 0.55),
        _ => (STEP_SECONDS * 0.85, direction * 0.34 * force.min(1.4)),
    };
    for (index, &victim) in victims.iter().enumerate() {
        let slot = Home::Tray(tray_count(stones, side.other()));
        let delay = first + index as f32 * BETWEEN_VICTIMS;
        if let Some(stone) = stone_at(stones, Home::Board(victim), side.other()) {
            stone.send(
                slot,
                Flight { delay, seconds: VICTIM_SECONDS, height: 0.9 * force, shove, ..default() },
            );
        }
    }
    STEP_SECONDS + victims.len() as f32 * BETWEEN_VICTIMS
}

/// Gives every point of the position its stone, moving as few as it can.
fn arrange(stones: &mut [Mut<Stone>], position: Arrangement, lay_out: bool) -> f32 {
    let mut longest: f32 = 0.0;
    for side in [Side::White, Side::Black] {
        let mut free: Vec<&mut Mut<Stone>> = stones.iter_mut().filter(|stone| stone.side == side).collect();
        let slots = position.beside[side as usize];
        let mut homes: Vec<Home> = position.stones[side as usize]
            .iter()
            .map(Home::Board)
            .chain((0..slots).map(Home::Tray))
            .collect();
        if !lay_out {
            homes.retain(|&home| {
                free.iter().position(|stone| stone.home == home).map(|at| free.swap_remove(at)).is_none()
            });
        }
        // Nearest pairs first, so that an undone step slides back and its victims return from the tray.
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

/// A wave runs through the winner's stones.
fn hop(stones: &mut [Mut<Stone>], winner: Option<Side>) -> f32 {
    for stone in stones.iter_mut().filter(|stone| Some(stone.side) == winner) {
        if let home @ Home::Board(point) = stone.home {
            stone.send(
                home,
                Flight { delay: f32::from(point.file()) * 0.04, seconds: 0.5, height: 0.7, ..default() },
            );
        }
    }
    if winner.is_some() { 0.8 } else { 0.2 }
}
