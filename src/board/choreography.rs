//! The game changes at once; this queue lets the stones catch up, one beat at a time.

use std::collections::VecDeque;

use bevy::prelude::*;
use fanorona_engine::{Point, Side, Step};
use fanorona_table::Stepped;

use super::{
    arranging::{arrange, step},
    dust::Impact,
    stones::Stone,
    tally::Tally,
    victory::Victory,
};
use crate::{
    base::{Host, Pace, Settings},
    view::{Animating, Arrangement, BoardEvent, BoardUse, BoardView, Cue, GREAT_CHAIN, Selection},
};

const BEFORE_REPLY: f32 = 0.4;
const BEFORE_CELEBRATION: f32 = 0.35;
const AFTER_DRAW: f32 = 0.2;
/// In a turn that is not played by hand.
const BETWEEN_STEPS: f32 = 0.3;
/// Time to take in a great chain before the reply.
const AFTER_GREAT_CHAIN: f32 = 0.5;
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
    EndTurn,
    PersonalBest,
    Sound(Cue),
    Celebrate {
        winner: Option<Side>,
        cue: Cue,
    },
}

/// Something that waits for a stone to get there.
#[derive(Debug, Clone, Copy)]
pub(super) enum Moment {
    Sound(Cue),
    Hit { at: Vec3, shove: Vec3 },
    Sparks(Vec3),
}

#[derive(Resource, Debug, Default)]
pub struct Choreography {
    beats: VecDeque<Beat>,
    /// Seconds until the next beat.
    rest: f32,
    /// Each with the seconds until it comes.
    moments: Vec<(f32, Moment)>,
    tally: Option<Tally>,
    victory: Option<Victory>,
    /// Where the stone that moved last has landed.
    last_step: Option<Point>,
    /// The steps shown so far of the turn being played out.
    trail: Vec<Step>,
    hurried: bool,
    /// The slow capture that crowns a chain is under way.
    lingers: bool,
    /// From a first step until all is still. A jump is not acting.
    animating: bool,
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
        self.animating && !self.is_idle()
    }

    /// The side whose turn the board is still showing.
    pub fn performer(&self) -> Option<Side> {
        self.beats.iter().find_map(|beat| match beat {
            Beat::Step(stepped) => Some(stepped.side),
            _ => None,
        })
    }

    /// Whether the stones have yet to show how the game ended.
    pub fn is_before_the_end(&self) -> bool {
        self.beats.iter().any(|beat| matches!(beat, Beat::Celebrate { .. }))
    }

    pub fn tally(&self) -> Option<Tally> {
        self.tally
    }

    /// Where the stone that moved last has landed, or is about to.
    pub fn last_step(&self) -> Option<Point> {
        self.last_step
    }

    pub(super) fn victory(&self) -> Option<Victory> {
        self.victory.filter(|_| !self.is_idle())
    }

    pub(super) fn is_lingering(&self) -> bool {
        self.lingers && self.rest > 0.0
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

    /// Plays out the moments that come within this time.
    fn pass(&mut self, seconds: f32, mut act: impl FnMut(Moment)) {
        self.moments.iter_mut().for_each(|(delay, _)| *delay -= seconds);
        for (_, moment) in self.moments.extract_if(.., |(delay, _)| *delay <= 0.0) {
            if let (Moment::Hit { .. }, Some(tally)) = (moment, &mut self.tally) {
                tally.count_one();
            }
            act(moment);
        }
    }

    /// Counts at once the stones that are about to be hit, for a step that does not wait for them.
    fn catch_up(&mut self) -> usize {
        let owed = self.moments.extract_if(.., |(_, moment)| matches!(moment, Moment::Hit { .. })).count();
        let Some(tally) = &mut self.tally else { return 0 };
        tally.stones += owed;
        tally.stones
    }

    /// Whether the step being begun, which brings its turn to this many stones, crowns a great chain or wins the game.
    fn is_climax(&self, stones: usize) -> bool {
        let mut sequel = self.beats.iter().take_while(|beat| !matches!(beat, Beat::Step(_)));
        matches!(sequel.next(), Some(Beat::EndTurn))
            && (stones >= GREAT_CHAIN
                || sequel.any(|beat| matches!(beat, Beat::Celebrate { winner: Some(_), .. })))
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
    for board_event in &view.happened {
        pace.keep_drawing();
        match board_event {
            BoardEvent::LaidOut(stones) => choreography.restart(*stones, true),
            BoardEvent::Jumped(stones) => choreography.restart(*stones, false),
            BoardEvent::Pause => choreography.beats.push_back(Beat::Pause(BEFORE_REPLY)),
            BoardEvent::Stepped(stepped) => {
                if stepped.by_hand {
                    choreography.rest = 0.0;
                }
                choreography.animating = true;
                choreography.beats.push_back(Beat::Step(stepped.clone()));
            }
            BoardEvent::Ended { conclusion, unlocks, .. } => {
                let winner = conclusion.winner();
                let cue = match winner {
                    _ if *unlocks => Cue::Unlock,
                    None => Cue::Draw,
                    Some(winner) if view.players[winner.other()].is_you => Cue::Loss,
                    Some(_) => Cue::Win,
                };
                choreography.beats.extend([Beat::Pause(BEFORE_CELEBRATION), Beat::Celebrate { winner, cue }]);
            }
            BoardEvent::Triumph(side) => {
                let celebration = Beat::Celebrate { winner: Some(*side), cue: Cue::Win };
                choreography.beats.extend([Beat::Pause(BEFORE_CELEBRATION), celebration]);
            }
            BoardEvent::Sound(cue) => choreography.beats.push_back(Beat::Sound(*cue)),
            BoardEvent::TurnEnded { .. } => choreography.beats.push_back(Beat::EndTurn),
            BoardEvent::PersonalBest(_) => choreography.beats.push_back(Beat::PersonalBest),
            BoardEvent::TakenBack => {}
        }
    }
    // A chain can be come back to half way.
    if choreography.tally.is_none() && !choreography.is_behind() {
        choreography.tally = view.chain.last().map(|step| Tally::new(view.chain_taken, step.to));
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
    mut animating: ResMut<Animating>,
    mut cues: MessageWriter<Cue>,
    mut impacts: MessageWriter<Impact>,
) {
    let by_hand = |beat: &Beat| matches!(beat, Beat::Step(stepped) if stepped.by_hand);
    choreography.hurried = choreography.is_behind()
        && (selection.held.is_some() || choreography.beats.iter().skip(1).any(by_hand));
    animating.set_if_neq(Animating(choreography.is_acting() && view.chain.is_empty()));
    if choreography.is_idle()
        && choreography.moments.is_empty()
        && choreography.tally.is_none_or(Tally::is_still)
    {
        return;
    }
    pace.keep_drawing();
    let seconds = pace.step(&time) * choreography.tempo(&settings);
    let reduced = settings.motion_is_reduced(&host);
    // The board behind Home plays to itself, in silence.
    let mut sound = |cue| {
        if view.usage != BoardUse::Scenery {
            cues.write(cue);
        }
    };
    choreography.rest -= seconds;
    if let Some(victory) = &mut choreography.victory {
        victory.seconds += seconds;
    }
    choreography.tally = choreography.tally.and_then(|tally| tally.after(seconds));
    choreography.pass(seconds, |moment| match moment {
        Moment::Sound(cue) => sound(cue),
        Moment::Hit { at, shove } => _ = impacts.write(Impact::Blow { at, shove }),
        Moment::Sparks(at) => _ = impacts.write(Impact::Sparks(at)),
    });
    while choreography.rest <= 0.0
        && let Some(beat) = choreography.beats.pop_front()
    {
        let mut stones: Vec<Mut<Stone>> = stones.iter_mut().collect();
        choreography.victory = None;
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
                choreography.last_step = Some(stepped.step.to);
                let earlier = choreography.catch_up() * usize::from(stepped.link > 0);
                choreography.tally = Some(Tally::new(earlier, stepped.step.to));
                let taken = stepped.victims.len();
                let lingers = !reduced && taken > 0 && choreography.is_climax(earlier + taken);
                choreography.lingers = lingers;
                let moving = step(&mut stones, &stepped, view.variant, lingers, &mut choreography.moments);
                moving * f32::from(!reduced) + if stepped.by_hand { 0.0 } else { BETWEEN_STEPS }
            }
            Beat::EndTurn => {
                choreography.lingers = false;
                let stones = choreography.catch_up();
                if let Some(tally) = &mut choreography.tally {
                    tally.finish();
                }
                AFTER_GREAT_CHAIN * f32::from(stones >= GREAT_CHAIN)
            }
            Beat::PersonalBest => {
                if let Some(tally) = &mut choreography.tally {
                    tally.crown();
                }
                sound(Cue::PersonalBest);
                AFTER_GREAT_CHAIN * 2.0
            }
            Beat::Sound(cue) => {
                sound(cue);
                0.0
            }
            Beat::Celebrate { winner: None, cue } => {
                sound(cue);
                AFTER_DRAW
            }
            Beat::Celebrate { winner: Some(winner), cue } => {
                sound(cue);
                let victory = Victory::new(winner, view.variant, choreography.last_step);
                // The player's own loss is not made a festival of.
                let is_festive = cue != Cue::Loss && !reduced;
                choreography.victory = Some(if is_festive { victory } else { victory.still() });
                victory.leap(&mut stones, is_festive.then_some(&mut choreography.moments));
                if is_festive { Victory::SECONDS } else { Victory::STILL_SECONDS }
            }
        };
    }
}
