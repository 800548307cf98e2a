//! The buttons under the result of a game on this device: one main button, and a few beside it.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_engine::Level;
use fanorona_table::{Clock, Seat, Table};

use super::{
    EPILOGUE,
    status::{as_primary, link_button},
};
use crate::{
    base::{Dialog, Host, Locale, Phrase, Screen, Settings},
    kit::{Item, UiAction},
    play::result::{next_game, review_button},
    requests::PlayRequest,
    rules::{GameKind, GameRecord, Progress, Reward, Score},
    view::Computer,
};

#[derive(SystemParam)]
pub struct LocalResult<'w> {
    progress: Res<'w, Progress>,
    settings: Res<'w, Settings>,
    host: Res<'w, Host>,
    locale: Res<'w, Locale>,
}

/// Starts the next game between the same players.
fn follow_with(record: &GameRecord, table: Table) -> UiAction {
    let kind = if record.kind == GameKind::ByLink { GameKind::ByLink } else { GameKind::Free };
    let has_swapped = table.game().rules().vela.is_none();
    let names = if has_swapped { record.names.clone().swapped() } else { record.names.clone() };
    let next = GameRecord::new(kind, table, 0);
    // With no one person to face, the board stays as it lies.
    let near = next.lone_person().unwrap_or(record.near);
    let next = GameRecord { names, near, turns_board: record.turns_board, ..next };
    UiAction::send(PlayRequest::Begin(Box::new(next)))
}

impl LocalResult<'_> {
    pub fn news(&self, record: &GameRecord) -> Vec<Phrase> {
        if record.is_unsent() { vec![phrase!("advice-send-result")] } else { Vec::new() }
    }

    /// The main button, and the row under it.
    pub fn buttons(&self, record: &GameRecord, reward: Reward) -> (Item, Vec<Item>) {
        let locale = &self.locale;
        let review = review_button(record, locale);
        let first = match self.next_opponent(record) {
            _ if record.is_unsent() => Some(link_button(record, &self.host, locale)),
            _ if reward.ends_climb => Some(UiAction::open(EPILOGUE).labelled(say!(locale, "ending-open"))),
            _ if reward.unlocked.is_some()
                && record.game().rules().variant == self.settings.rules.variant =>
            {
                Some(UiAction::open(Dialog::CLIMB).labelled(say!(locale, "climb-on")))
            }
            next => next,
        };
        let again = (!record.is_unsent()).then(|| self.again(record));
        let mut buttons: Vec<Item> = match (first, record.score()) {
            (None, Some(Score::Lost)) => [review, again, None],
            (None, _) => [again, review, None],
            (first, _) => [first, review, again],
        }
        .into_iter()
        .flatten()
        .collect();
        if buttons.len() < 3 {
            buttons.push(UiAction::go(Screen::HOME).labelled(say!(locale, "home")));
        }
        (as_primary(buttons.remove(0)), buttons)
    }

    fn challenge(&self, record: &GameRecord, level: Level) -> UiAction {
        UiAction::send(PlayRequest::Ladder(
            level,
            record.game().rules(),
            record.table.clock().map(Clock::control),
        ))
    }

    fn level_on_ladder(record: &GameRecord) -> Option<Level> {
        record.opponent()?.level().filter(|_| matches!(record.kind, GameKind::Ladder | GameKind::AfterWin))
    }

    fn next_opponent(&self, record: &GameRecord) -> Option<Item> {
        let next = self.progress.next_level(record.game().rules().variant);
        (Self::level_on_ladder(record)? != next && record.is_won_here())
            .then(|| self.challenge(record, next).labelled(say!(self.locale, "play-character", level = next)))
    }

    /// The next game between the same two.
    fn again(&self, record: &GameRecord) -> Item {
        let (table, locale) = (&record.table, &self.locale);
        if record.kind == GameKind::ByLink && record.friend().is_none() {
            return UiAction::open(Dialog::NEW_GAME).labelled(say!(locale, "new-game"));
        }
        if let Some(level) = Self::level_on_ladder(record) {
            return self.challenge(record, level).labelled(say!(locale, "rematch"));
        }
        let (vela, label) = next_game(table);
        let rematch =
            || if table.score().is_some() { table.rematch() } else { self.matched(table.rematch()) };
        follow_with(record, vela.unwrap_or_else(rematch)).labelled(locale.say(&label))
    }

    /// With the sparring partner brought to the player's level, if that is wanted.
    fn matched(&self, table: Table) -> Table {
        let seats = table.seats().map(|seat| match Computer::in_seat(seat) {
            Some(Computer::Sparring(_)) if self.settings.sparring.is_none() => {
                Seat::Sparring(self.progress.even_match())
            }
            _ => seat,
        });
        Table::new(seats, table.game().clone())
            .with_take_backs(table.take_backs())
            .with_clock(table.clock().cloned())
    }

    /// A game by link goes on only once its result has been sent.
    pub fn vela_button(&self, record: &GameRecord) -> Option<Item> {
        let has_players = record.kind != GameKind::ByLink || record.friend().is_some() && !record.is_unsent();
        let vela = record.table.vela().filter(|_| has_players)?;
        Some(follow_with(record, vela).labelled(say!(self.locale, "play-vela")))
    }
}
