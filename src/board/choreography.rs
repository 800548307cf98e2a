//! The game changes at once; this queue lets the stones catch up, one beat at a time.

use std::collections::VecDeque;

use bevy::prelude::*;
use fanorona_engine::{Side, Step};
use fanorona_table::Stepped;

use super::{
    arranging::{STEP_SECONDS, arrange, hop, step},
    stones::Stone,
};
use crate::{
    base::{Host, Pace, Settings},
    view::{Arrangement, BoardView, Cue, Happening, Selection},
};

const BEFORE_REPLY: f32 = 0.4;
const BEFORE_CELEBRATION: f32 = 0.35;
/// In a turn that is not played by hand.
const BETWEEN_STEPS: f32 = 0.3;
/// A player who is ready to move should not have to wait for the show.
const HURRY: f32 = 4.0;

#[derive(Debug)]
enum Beat {
    /// Shows a position, laying every stone out anew or moving only those that differ.
    Arrange {
        position: Arrangement,
        lay_out: bool,
    },
    Pause(f32),
    Step(Stepped),
    Sound(Cue),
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
    /// From a first step until all is still. A jump is not acting.
    acting: bool,
}

impl Choreography {
    pub fn is_idle(&self) -> bool {
        self.beats.is_empty() && self.rest <= 0.0
    }

    /// Whether the stones have yet to start on some of what has happened.
    pub fn is_behind(&self) -> bool {
        self.beats.iter().any(|beat| matches!(beat, Beat::Step(_)))
    }

    pub(super) fn is_acting(&self) -> bool {
        self.acting && !self.is_idle()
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

    fn restart(&mut self, position: Arrangement, lay_out: bool) {
        *self = Self { beats: [Beat::Arrange { position, lay_out }].into(), ..default() };
    }
}

pub(super) fn plan_beats(
    view: Res<BoardView>,
    mut choreography: ResMut<Choreography>,
    mut pace: ResMut<Pace>,
    mut planned: Local<Option<Arrangement>>,
) {
    let before = planned.replace(view.stones);
    if view.happened.is_empty() && before != Some(view.stones) {
        choreography.restart(view.stones, before.is_none());
    }
    for happening in &view.happened {
        pace.keep_drawing();
        match happening {
            Happening::LaidOut(stones) => choreography.restart(*stones, true),
            Happening::Jumped(stones) => choreography.restart(*stones, false),
            Happening::Pause => choreography.beats.push_back(Beat::Pause(BEFORE_REPLY)),
            Happening::Stepped(stepped) => {
                if stepped.by_hand {
                    choreography.rest = 0.0;
                }
                choreography.acting = true;
                choreography.beats.push_back(Beat::Step(stepped.clone()));
            }
            Happening::Ended { conclusion, unlocks, .. } => {
                let winner = conclusion.winner();
                let cue = match winner {
                    _ if *unlocks => Cue::Unlock,
                    None => Cue::Draw,
                    Some(winner) if view.players[winner.other()].is_you => Cue::Loss,
                    Some(_) => Cue::Win,
                };
                choreography.beats.extend([Beat::Pause(BEFORE_CELEBRATION), Beat::Celebrate { winner, cue }]);
            }
            Happening::Sound(cue) => choreography.beats.push_back(Beat::Sound(*cue)),
            Happening::TurnEnded { .. } | Happening::TakenBack => {}
        }
    }
}

pub(super) fn perform_beats(
    mut choreography: ResMut<Choreography>,
    mut stones: Query<&mut Stone>,
    view: Res<BoardView>,
    host: Res<Host>,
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
    let reduced = settings.motion_is_reduced(&host);
    choreography.rest -= seconds;
    for (delay, _) in &mut choreography.cues {
        *delay -= seconds;
    }
    let due = choreography.cues.extract_if(.., |(delay, _)| *delay <= 0.0);
    cues.write_batch(due.map(|(_, cue)| cue));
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
                let moving = step(&mut stones, &stepped, view.variant) * f32::from(!reduced);
                moving + if stepped.by_hand { 0.0 } else { BETWEEN_STEPS }
            }
            Beat::Sound(cue) => {
                cues.write(cue);
                0.0
            }
            Beat::Celebrate { winner, cue } => {
                cues.write(cue);
                hop(&mut stones, winner) * f32::from(!reduced)
            }
        };
    }
}
