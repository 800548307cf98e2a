//! The buttons under a live game's result, with which the two players agree on the next.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_client::ConnectionStatus;
use fanorona_protocol::{LiveAction, NextKind};
use fanorona_table::Table;

use super::{LiveCommand, Phrases, keep_button, say_button, way_out};
use crate::{
    base::{Locale, Phrase},
    kit::{Item, UiAction},
    online::{LiveGame, Online},
    play::result::{next_game, review_button},
    rules::GameRecord,
    view::BoardView,
};

#[derive(SystemParam)]
pub struct LiveResult<'w> {
    phrases: Res<'w, Phrases>,
    view: Res<'w, BoardView>,
    locale: Res<'w, Locale>,
    online: Res<'w, Online>,
}

fn act_here(action: LiveAction) -> UiAction {
    UiAction::send_and_stay(LiveCommand::Act(action))
}

/// What stands between this game and another.
pub fn news_of_next(game: &LiveGame) -> Option<Phrase> {
    let (own, name) = (game.side().filter(|_| !game.is_gone() && !game.is_in_a_club())?, game.friend());
    Some(match game.asked_next() {
        Some(_) if game.connection != ConnectionStatus::Good => phrase!("live-reconnecting"),
        Some((NextKind::Vela, asker)) if asker != own => phrase!("live-wants-vela", name = name),
        Some((_, asker)) if asker != own => phrase!("live-wants-rematch", name = name),
        _ if game.is_away(own.other()) => phrase!("live-away", name = name),
        Some(_) => phrase!("live-next-asked"),
        None => return None,
    })
}

fn may_go_on(game: &LiveGame) -> bool {
    game.side().is_some() && !game.is_gone() && !game.has_next_game() && !game.is_in_a_club()
}

impl LiveResult<'_> {
    pub fn news(&self, game: &LiveGame) -> Vec<Phrase> {
        let passing = self.phrases.news().filter(|_| game.asked_next().is_none());
        [self.phrases.quotation(&self.view), passing.or(news_of_next(game))].into_iter().flatten().collect()
    }

    /// The main button, and those under it.
    pub fn buttons(&self, game: &LiveGame, record: &GameRecord) -> (Item, Vec<Item>) {
        let locale = &self.locale;
        let (main, second) = match game.asked_next() {
            _ if !may_go_on(game) => {
                let say = game.side().filter(|_| game.is_in_a_club()).map(|_| say_button(game, locale));
                (way_out(game, &self.online, locale), keep_button(game, locale).or(say))
            }
            Some((kind, asker)) if Some(asker) != game.side() => (
                act_here(LiveAction::AskNext(kind)).primary(say!(locale, "draw-accept")),
                Some(act_here(LiveAction::DeclineNext).labelled(say!(locale, "decline"))),
            ),
            Some(_) => (
                act_here(LiveAction::DeclineNext).labelled(say!(locale, "live-withdraw")),
                Some(say_button(game, locale)),
            ),
            None => (self.usual_next_game(&record.table), Some(say_button(game, locale))),
        };
        (main, second.into_iter().chain(review_button(record, locale)).collect())
    }

    fn usual_next_game(&self, table: &Table) -> Item {
        let (vela, label) = next_game(table);
        let kind = if vela.is_some() { NextKind::Vela } else { NextKind::Rematch };
        act_here(LiveAction::AskNext(kind)).primary(self.locale.say(&label))
    }

    pub fn vela_button(&self, game: &LiveGame, record: &GameRecord) -> Option<Item> {
        let is_open = may_go_on(game) && game.asked_next().is_none() && record.table.vela().is_some();
        is_open
            .then(|| act_here(LiveAction::AskNext(NextKind::Vela)).labelled(say!(self.locale, "play-vela")))
    }

    /// Both kinds of next game, if one may be asked for.
    pub fn vela_buttons(&self, game: &LiveGame) -> Vec<Item> {
        if !may_go_on(game) || game.asked_next().is_some() {
            return Vec::new();
        }
        let ask = |kind| UiAction::send_and_close(LiveCommand::Act(LiveAction::AskNext(kind)));
        vec![
            ask(NextKind::Rematch).labelled(say!(self.locale, "rematch")),
            ask(NextKind::Vela).labelled(say!(self.locale, "play-vela")),
        ]
    }
}
