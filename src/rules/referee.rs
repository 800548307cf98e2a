//! This device's referee: hands each intent to the table, and reports what came of it.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_engine::Side;
use fanorona_table::{Action, Actor, Denial, Event};

use super::{Entrance, GameEvent, GameId, GameKind, GameRecord, InPlay, Intent, Scorekeeper};
use crate::{
    base::{Navigation, Notice, Now, Screen, Tab},
    view::{Computer, Refused},
};

pub(super) fn apply_intents(
    mut intents: MessageReader<Intent>,
    navigation: Res<Navigation>,
    tab: Res<Tab>,
    mut referee: LocalReferee,
) {
    let mut may_act = *tab == Tab::Active;
    for intent in intents.read() {
        match intent {
            Intent::Open(record, entrance) => referee.open(record, *entrance),
            Intent::Clear => referee.in_play.0 = None,
            // What follows in this frame was meant for the game as it was.
            Intent::Follow(record) => may_act &= !referee.follow(record),
            Intent::Act(..) | Intent::Amend(_) if !may_act => {}
            Intent::Act(side, action) => referee.act(*side, action),
            Intent::Amend(amendment) => {
                if let Some(record) = &mut referee.in_play.0 {
                    record.amend(amendment);
                }
            }
        }
    }
    if *tab == Tab::Active
        && navigation.screen() == Screen::HOME
        && referee.in_play.get().is_some_and(GameRecord::is_blank)
    {
        referee.in_play.0 = None;
    }
}

#[derive(SystemParam)]
pub(super) struct LocalReferee<'w> {
    pub in_play: ResMut<'w, InPlay>,
    pub now: Res<'w, Now>,
    scorekeeper: Scorekeeper<'w>,
    events: MessageWriter<'w, GameEvent>,
    refusals: MessageWriter<'w, Refused>,
    notices: MessageWriter<'w, Notice>,
}

impl LocalReferee<'_> {
    fn open(&mut self, record: &GameRecord, entrance: Entrance) {
        self.apply(Actor::Host, &Action::Pause);
        if let Some(left) = self.in_play.0.replace(record.clone()).filter(|left| left.id != record.id) {
            self.events.write(GameEvent::Left(Box::new(left)));
        }
        self.report(GameEvent::Opened(entrance));
    }

    /// Says whether the game has moved. Its end has been counted where it was played.
    fn follow(&mut self, stored: &GameRecord) -> bool {
        let Some(record) = self.in_play.0.as_mut().filter(|record| record.id == stored.id) else {
            return false;
        };
        let has_moved =
            (record.game(), record.table.conclusion()) != (stored.game(), stored.table.conclusion());
        record.clone_from(stored);
        if has_moved {
            self.report(GameEvent::Opened(Entrance::Resumed));
        }
        has_moved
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
            self.scorekeeper.progress.use_colour(record.near);
        }
    }

    pub(super) fn apply(&mut self, actor: Actor, action: &Action) {
        let Some(record) = &mut self.in_play.0 else { return };
        match record.table.apply(actor, action, self.now.0) {
            Ok(events) => {
                for event in events {
                    if event == Event::TakenBack {
                        self.note_take_back();
                    }
                    self.report(GameEvent::Table(event));
                }
            }
            Err(Denial::Illegal(refusal)) => _ = self.refusals.write(Refused(refusal)),
            Err(_) => {}
        }
    }

    fn note_take_back(&mut self) {
        let Some(record) = &mut self.in_play.0 else { return };
        record.helped = true;
        // The won game stays in the library as it ended, to match the win on the ladder.
        if self.scorekeeper.progress.counts_as_won(record.id) {
            (record.id, record.kind) = (GameId::random(), GameKind::AfterWin);
            self.notices.write(Notice(phrase!("win-kept")));
        }
    }

    fn report(&mut self, event: GameEvent) {
        let Some(record) = self.in_play.get() else { return };
        let has_ended = event.conclusion(record).is_some();
        self.events.write_batch(self.scorekeeper.note(record, event));
        if has_ended {
            self.events.write(GameEvent::Rewarded(self.scorekeeper.game_ended(record)));
        }
    }
}
