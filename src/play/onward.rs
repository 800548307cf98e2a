//! The ways on from a finished game: one main button, a few beside it, and the rest under More.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Ui;
use fanorona_engine::Level;
use fanorona_table::{Clock, Seat, Table};

use super::{
    ENDING,
    status::{as_primary, link_button},
};
use crate::{
    base::{Dialog, Host, Locale, Screen, Settings, Shortcut},
    hud::{MORE, install_button},
    kit::{self, Action, Item},
    requests::{PlayRequest, Share, StudyRequest},
    rules::{GameKind, GameRecord, Progress, Reward, Score},
    say,
    view::Computer,
};

#[derive(SystemParam)]
pub(super) struct Ways<'w> {
    progress: Res<'w, Progress>,
    settings: Res<'w, Settings>,
    host: Res<'w, Host>,
    locale: Res<'w, Locale>,
}

/// Starts the next game between the same players.
fn follow_with(record: &GameRecord, table: Table) -> Action {
    let kind = if record.kind == GameKind::ByLink { GameKind::ByLink } else { GameKind::Free };
    let has_swapped = table.game().rules().vela.is_none();
    let names = if has_swapped { record.names.clone().swapped() } else { record.names.clone() };
    let next = GameRecord { names, turns_board: record.turns_board, ..GameRecord::new(kind, table, 0) };
    Action::send(PlayRequest::Begin(Box::new(next)))
}

impl Ways<'_> {
    /// The main button, and the row under it.
    pub fn buttons(&self, record: &GameRecord, reward: Reward) -> (Item, Vec<Item>) {
        let locale = &self.locale;
        let review = Action::send(StudyRequest::Review(Box::new(record.clone())));
        let review = (!record.game().turns().is_empty()).then(|| review.labelled(say!(locale, "review")));
        let first = match self.next_opponent(record) {
            _ if record.is_unsent() => Some(link_button(record, &self.host, locale)),
            _ if reward.ends_climb => Some(Action::open(ENDING).labelled(say!(locale, "ending-open"))),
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
        buttons.extend((buttons.len() < 3).then(|| Action::go(Screen::HOME).labelled(say!(locale, "home"))));
        buttons.push(Action::open(MORE).labelled(say!(locale, "more")));
        (as_primary(buttons.remove(0)), buttons)
    }

    fn challenge(&self, record: &GameRecord, level: Level) -> Action {
        Action::send(PlayRequest::Challenge(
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
        match (Self::level_on_ladder(record), table.score(), table.vela()) {
            _ if record.kind == GameKind::ByLink && record.friend().is_none() => {
                Action::open(Dialog::NEW_GAME).labelled(say!(locale, "new-game"))
            }
            (Some(level), ..) => self.challenge(record, level).labelled(say!(locale, "rematch")),
            (_, Some(_), Some(vela)) => follow_with(record, vela).labelled(say!(locale, "play-vela")),
            (_, Some(_), None) => follow_with(record, table.rematch()).labelled(say!(locale, "next-game")),
            (_, None, _) => {
                follow_with(record, self.matched(table.rematch())).labelled(say!(locale, "rematch"))
            }
        }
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

    /// Offered with the first win.
    pub fn install(&self, record: &GameRecord) -> Option<Item> {
        install_button(&self.host, &self.locale)
            .filter(|_| record.score() == Some(Score::Won) && self.progress.total_wins() <= 1)
    }

    pub fn show_more(&self, ui: &mut Ui, record: &GameRecord) -> Option<Action> {
        let locale = &self.locale;
        let undo =
            Action::shortcut(Shortcut::Undo, locale, |button| button.enabled(record.undoer().is_some()));
        let chosen = kit::add_row(
            ui,
            [Action::send_and_stay(Share::of(record)).labelled(say!(locale, "share")), undo],
        );
        let has_players = record.kind != GameKind::ByLink || record.friend().is_some() && !record.is_unsent();
        let vela = record.table.vela().filter(|_| has_players);
        let Some((eater, vela)) = vela.and_then(|vela| Some((vela.game().rules().vela?, vela))) else {
            return chosen;
        };
        let offer = kit::add_row(ui, [follow_with(record, vela).labelled(say!(locale, "play-vela"))]);
        kit::paragraph(ui, &say!(locale, "vela-offer", side = eater));
        offer.or(chosen)
    }
}
