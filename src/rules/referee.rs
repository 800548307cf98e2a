//! Carries out each intent on the game, and reports what came of it.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_engine::{Refusal, Step, Turn};

use super::{
    Concession, GameEvent, GameKind, GameRecord, Intent, Progress, Refused, Seeds, Session, Stepped,
};
use crate::{
    navigation::{Dialogs, Screen},
    pacing::Pace,
};

/// A kill gives the player back at most this much time.
const SECONDS_BETWEEN_CLOCK_SAVES: u64 = 5;
/// A longer gap between frames means that the device was asleep.
const LONGEST_TICK: Duration = Duration::from_secs(2);

pub(super) fn apply_intents(
    mut intents: MessageReader<Intent>,
    mut referee: Referee,
    mut refusals: MessageWriter<Refused>,
) {
    for intent in intents.read() {
        if let Err(refusal) = referee.apply(intent) {
            refusals.write(Refused(refusal));
        }
    }
}

/// The clock stops while a dialog covers the board.
pub(super) fn run_clock(
    mut referee: Referee,
    screen: Res<State<Screen>>,
    dialogs: Res<Dialogs>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
    mut was_on_show: Local<bool>,
) {
    let on_show = *screen == Screen::Play && dialogs.top().is_none();
    if std::mem::replace(&mut *was_on_show, on_show) && !on_show && referee.session.clock.is_some() {
        // Saved as it stops, or leaving and coming back would win seconds.
        referee.session.set_changed();
    }
    let Some(side) = referee.session.on_the_clock().filter(|_| on_show) else { return };
    let Some(clock) = &mut referee.session.bypass_change_detection().0.clock else { return };
    pace.keep_time();
    let before = clock.seconds_left(side);
    clock.spend(side, time.delta().min(LONGEST_TICK));
    match clock.seconds_left(side) {
        0 => referee.concede(Concession::OutOfTime(side)),
        same if same == before => return,
        left if left.is_multiple_of(SECONDS_BETWEEN_CLOCK_SAVES) => referee.session.set_changed(),
        _ => {}
    }
    pace.draw_once();
}

#[derive(SystemParam)]
pub(super) struct Referee<'w> {
    session: ResMut<'w, Session>,
    progress: ResMut<'w, Progress>,
    seeds: ResMut<'w, Seeds>,
    events: MessageWriter<'w, GameEvent>,
}

impl Referee<'_> {
    fn apply(&mut self, intent: &Intent) -> Result<(), Refusal> {
        let person_to_move = self.session.person_to_move();
        match intent {
            Intent::Start(setup) => {
                if setup.kind == GameKind::Ladder {
                    self.progress.count_game_begun();
                }
                let record = GameRecord::new(*setup.clone(), self.seeds.take());
                self.open(record, true);
                self.report_any_end();
            }
            Intent::Open(record) => self.open(*record.clone(), false),
            Intent::Step(step) if person_to_move => self.step(*step, true)?,
            Intent::EndTurn if person_to_move => self.end_turn()?,
            Intent::Hint if person_to_move => {
                self.session.0.helped = true;
                self.events.write(GameEvent::HintWanted);
            }
            Intent::Step(_) | Intent::EndTurn | Intent::Hint => {}
            Intent::PlayTurn(turn) => self.play_turn(turn)?,
            Intent::Undo => self.undo(),
            Intent::Resign => self.concede(Concession::Resigned(self.session.resigner())),
            Intent::AgreeDraw => self.concede(Concession::DrawAgreed),
            Intent::AcceptHelp => self.session.0.helped = true,
            Intent::Renumber(id) => self.session.0.id = *id,
        }
        Ok(())
    }

    fn open(&mut self, record: GameRecord, fresh: bool) {
        self.events.write(GameEvent::Opened {
            position: record.game.position(),
            board: record.game.board(),
            fresh,
        });
        self.session.0 = record;
    }

    fn step(&mut self, step: Step, by_hand: bool) -> Result<(), Refusal> {
        let side = self.session.side_to_move();
        let game = &mut self.session.0.game;
        let (victims, link) = (game.victims(step), game.chain().len());
        game.play_step(step)?;
        self.events.write(GameEvent::Stepped(Stepped { side, step, victims, link, by_hand }));
        if self.session.game.chain().is_empty() {
            self.report_turn();
        }
        Ok(())
    }

    fn end_turn(&mut self) -> Result<(), Refusal> {
        self.session.0.game.end_turn()?;
        self.report_turn();
        Ok(())
    }

    fn play_turn(&mut self, turn: &Turn) -> Result<(), Refusal> {
        if self.session.verdict().is_some() {
            return Err(Refusal::GameOver);
        }
        // Tried on a copy first, so that a bad turn changes nothing.
        self.session.game.clone().play_turn(turn)?;
        for &step in &turn.steps()[self.session.game.chain().len()..] {
            self.step(step, false)?;
        }
        if self.session.game.chain().is_empty() { Ok(()) } else { self.end_turn() }
    }

    fn undo(&mut self) {
        let Some(turns) = self.session.turns_after_undo() else { return };
        let record = &mut self.session.0;
        record.game.truncate(turns);
        record.concession = None;
        record.helped = true;
        self.events.write(GameEvent::Undone(record.game.position()));
    }

    fn concede(&mut self, concession: Concession) {
        if self.session.verdict().is_none() {
            self.session.0.concession = Some(concession);
            self.report_any_end();
        }
    }

    fn report_turn(&mut self) {
        let side = self.session.side_to_move().other();
        if let Some(clock) = &mut self.session.0.clock {
            clock.end_turn(side);
        }
        if let Some(turn) = self.session.game.turns().last() {
            self.events.write(GameEvent::TurnEnded { side, turn: turn.clone() });
        }
        self.report_any_end();
    }

    fn report_any_end(&mut self) {
        if let Some(verdict) = self.session.verdict() {
            let reward = self.progress.credit(&self.session);
            self.events.write(GameEvent::Ended { verdict, reward });
        }
    }
}
