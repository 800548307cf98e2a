//! What follows from a game's events, whoever referees it: log lines, days played, records and rewards.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_engine::Side;
use fanorona_table::{Event, Seat};

use super::{GameEnded, GameEvent, GameRecord, Progress, Reward};
use crate::{base::Calendar, view::NOTABLE_CHAIN};

#[derive(SystemParam)]
pub struct Scorekeeper<'w> {
    pub(super) progress: ResMut<'w, Progress>,
    calendar: Res<'w, Calendar>,
    endings: MessageWriter<'w, GameEnded>,
}

impl Scorekeeper<'_> {
    /// Takes in an event that has led to `record`. Gives it back, with any that follows from it.
    pub fn note(&mut self, record: &GameRecord, event: GameEvent) -> Vec<GameEvent> {
        let mut personal_best = None;
        match &event {
            GameEvent::Opened(_) | GameEvent::Table(Event::TakenBack) => {
                info!("game {}", record.game().position())
            }
            GameEvent::Table(Event::TurnEnded { turn, side }) => {
                info!("turn {turn}");
                personal_best = self.note_turn(record, *side).map(GameEvent::PersonalBest);
            }
            _ => {}
        }
        if let Some(conclusion) = event.conclusion(record) {
            info!("result {conclusion}");
        }
        [event].into_iter().chain(personal_best).collect()
    }

    /// For a game that was played here.
    pub fn game_ended(&mut self, record: &GameRecord) -> Reward {
        self.endings.write(GameEnded);
        self.progress.note_chain(record);
        self.progress.credit(record, *self.calendar)
    }

    /// Gives the stones that the turn took, if that is a personal best worth a word.
    fn note_turn(&mut self, record: &GameRecord, side: Side) -> Option<usize> {
        if record.table.seats()[side] != Seat::Person {
            return None;
        }
        // Marking it as changed would save it after every turn.
        let progress = self.progress.bypass_change_detection();
        let (is_new_day, is_new_best) =
            (progress.note_day(self.calendar.today()), progress.note_chain(record));
        if is_new_day || is_new_best {
            self.progress.set_changed();
        }
        let taken = record.taken_by(record.game().turns().len().checked_sub(1)?);
        (is_new_best && taken == self.progress.best_chain() && taken >= NOTABLE_CHAIN).then_some(taken)
    }
}
