//! Hands each intent to the table, and reports and logs what came of it.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_engine::Side;
use fanorona_table::{Action, Actor, Denial, Event, Seat};

use super::{Entrance, GameEvent, GameId, GameKind, GameRecord, InPlay, Intent, Progress};
use crate::{
    base::{Calendar, Navigation, Notice, Now, Screen},
    phrase,
    view::{Computer, NOTABLE_CHAIN, Refused},
};

pub(super) fn apply_intents(
    mut intents: MessageReader<Intent>,
    navigation: Res<Navigation>,
    mut referee: Referee,
) {
    for intent in intents.read() {
        match intent {
            Intent::Open(record, entrance) => referee.open(record, *entrance),
            Intent::Clear => referee.in_play.0 = None,
            Intent::Act(side, action) => referee.act(*side, action),
            Intent::Amend(amendment) => {
                referee.in_play.0.iter_mut().for_each(|record| record.amend(amendment))
            }
            Intent::Renumber(id) => referee.in_play.0.iter_mut().for_each(|record| record.id = *id),
        }
    }
    if navigation.screen() == Screen::HOME && referee.in_play.get().is_some_and(GameRecord::is_blank) {
        referee.in_play.0 = None;
    }
}

#[derive(SystemParam)]
pub(super) struct Referee<'w> {
    pub in_play: ResMut<'w, InPlay>,
    pub now: Res<'w, Now>,
    calendar: Res<'w, Calendar>,
    progress: ResMut<'w, Progress>,
    events: MessageWriter<'w, GameEvent>,
    refusals: MessageWriter<'w, Refused>,
    notices: MessageWriter<'w, Notice>,
}

impl Referee<'_> {
    fn open(&mut self, record: &GameRecord, entrance: Entrance) {
        self.apply(Actor::Host, &Action::Pause);
        let left = self.in_play.0.replace(record.clone()).filter(|left| left.id != record.id);
        self.events.write_batch(left.map(|left| GameEvent::Left(Box::new(left))));
        self.events.write(GameEvent::Opened(entrance));
        info!("game {}", record.game().position());
    }

    fn act(&mut self, side: Side, action: &Action) {
        let takes_turns = |record: &GameRecord| {
            record.kind == GameKind::Ladder || matches!(record.opponent(), Some(Computer::Sparring(_)))
        };
        let was_blank = self.in_play.get().is_some_and(GameRecord::is_blank);
        self.apply(Actor::Player(side), action);
        if was_blank
            && let Some(record) =
                self.in_play.get().filter(|record| takes_turns(record) && !record.is_blank())
        {
            self.progress.use_colour(record.near);
        }
    }

    pub(super) fn apply(&mut self, actor: Actor, action: &Action) {
        let Some(record) = &mut self.in_play.0 else { return };
        let events = match record.table.apply(actor, action, self.now.0) {
            Ok(events) => events,
            Err(Denial::Illegal(refusal)) => {
                self.refusals.write(Refused(refusal));
                return;
            }
            Err(_) => return,
        };
        for event in events {
            let mut sequel = None;
            match &event {
                Event::TurnEnded { turn, side } => {
                    info!("turn {turn}");
                    // Marking it as changed would save it after every turn.
                    if record.table.seats()[*side] == Seat::Person
                        && self.progress.bypass_change_detection().note_day(self.calendar.today())
                    {
                        self.progress.set_changed();
                    }
                    if record.lone_person() == Some(*side)
                        && self.progress.bypass_change_detection().note_chain(record)
                    {
                        self.progress.set_changed();
                        let stones = self.progress.best_chain();
                        let is_news = stones >= NOTABLE_CHAIN
                            && record.game().turns().len().checked_sub(1).map(|last| record.taken_by(last))
                                == Some(stones);
                        sequel = is_news.then_some(GameEvent::PersonalBest(stones));
                    }
                }
                Event::TakenBack => {
                    info!("game {}", record.game().position());
                    record.helped = true;
                    // The won game stays in the library as it ended, to match the win on the ladder.
                    if self.progress.counts_as_won(record.id) {
                        (record.id, record.kind) = (GameId::random(), GameKind::AfterWin);
                        self.notices.write(Notice(phrase!("win-kept")));
                    }
                }
                Event::Ended(conclusion) => {
                    info!("result {conclusion}");
                    sequel = Some(GameEvent::Rewarded(self.progress.credit(record)));
                }
                _ => {}
            }
            self.events.write(GameEvent::Table(event));
            self.events.write_batch(sequel);
        }
    }
}
