//! The buttons under a live game's result, with which the two players agree on the next.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_client::Contact;
use fanorona_protocol::{Action as ServerAction, Sequel};
use fanorona_table::Table;

use super::{LiveCommand, Phrases, say_button};
use crate::{
    base::{Locale, Phrase, Screen},
    kit::{Action, Item},
    online::LiveGame,
    phrase,
    play::result::{next_game, review_button},
    rules::GameRecord,
    say,
    view::BoardView,
};

#[derive(SystemParam)]
pub struct LiveResult<'w> {
    phrases: Res<'w, Phrases>,
    view: Res<'w, BoardView>,
    locale: Res<'w, Locale>,
}

fn act_here(action: ServerAction) -> Action {
    Action::send_and_stay(LiveCommand::Act(action))
}

/// What stands between this game and another.
pub fn news_of_next(game: &LiveGame) -> Option<Phrase> {
    let (own, name) = (game.side().filter(|_| !game.is_gone())?, game.friend());
    Some(match game.asked_next() {
        Some(_) if game.contact != Contact::Good => phrase!("live-reconnecting"),
        Some((Sequel::Vela, asker)) if asker != own => phrase!("live-wants-vela", name = name),
        Some((_, asker)) if asker != own => phrase!("live-wants-rematch", name = name),
        _ if game.is_away(own.other()) => phrase!("live-away", name = name),
        Some(_) => phrase!("live-next-asked"),
        None => return None,
    })
}

fn may_go_on(game: &LiveGame) -> bool {
    game.side().is_some() && !game.is_gone() && !game.has_next_game()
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
            _ if !may_go_on(game) => (Action::go(Screen::HOME).primary(say!(locale, "home")), None),
            Some((kind, asker)) if Some(asker) != game.side() => (
                act_here(ServerAction::AskNext(kind)).primary(say!(locale, "draw-accept")),
                Some(act_here(ServerAction::DeclineNext).labelled(say!(locale, "decline"))),
            ),
            Some(_) => (
                act_here(ServerAction::DeclineNext).labelled(say!(locale, "live-withdraw")),
                Some(say_button(game, locale)),
            ),
            None => (self.usual_sequel(&record.table), Some(say_button(game, locale))),
        };
        (main, second.into_iter().chain(review_button(record, locale)).collect())
    }

    fn usual_sequel(&self, table: &Table) -> Item {
        let (vela, label) = next_game(table);
        let kind = if vela.is_some() { Sequel::Vela } else { Sequel::Rematch };
        act_here(ServerAction::AskNext(kind)).primary(self.locale.say(&label))
    }

    /// Both kinds of next game, if one may be asked for.
    pub fn vela_buttons(&self, game: &LiveGame) -> Vec<Item> {
        if !may_go_on(game) || game.asked_next().is_some() {
            return Vec::new();
        }
        let ask = |kind| Action::send_and_close(LiveCommand::Act(ServerAction::AskNext(kind)));
        vec![
            ask(Sequel::Rematch).labelled(say!(self.locale, "rematch")),
            ask(Sequel::Vela).labelled(say!(self.locale, "play-vela")),
        ]
    }
}
