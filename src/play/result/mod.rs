//! The end of a game, beside its board: who won and why, what it earned, and the way on.

mod card;
mod celebration;
mod layout;
mod summary;

use bevy::prelude::*;
use fanorona_engine::Side;
use fanorona_table::{Concession, Table};

use self::{card::ResultCard, celebration::Celebration};
use super::{
    live::LiveResult,
    local::LocalResult,
    referee::{Referee, Referees},
};
use crate::{
    base::{Dialog, Host, Locale, Navigation, Phrase, Screen, Shortcut},
    exchange::Outgoing,
    hud::install_button,
    kit::{self, Item, Sheet, UiAction, add_dialog_over, add_screen, icon},
    requests::{Share, StudyRequest},
    rules::{GameKind, GameRecord, Progress, Score},
};

/// It takes the place of the game's own screen, and so is drawn with that.
pub const RESULT: Dialog = Dialog::passing_keys("Result");
const EVICTION: Dialog = Dialog::new("Eviction");
const MORE: Dialog = Dialog::passing_keys("More");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(celebration::plugin);
    for screen in Referee::SCREENS {
        add_screen(app, screen, draw);
        add_dialog_over(app, screen, RESULT, || {});
        add_dialog_over(app, screen, MORE, draw_more);
        add_dialog_over(app, screen, EVICTION, draw_eviction);
    }
}

pub(super) fn review_button(record: &GameRecord, locale: &Locale) -> Option<Item> {
    let review = UiAction::send(StudyRequest::Review(Box::new(record.clone())));
    (!record.game().turns().is_empty()).then(|| review.labelled(say!(locale, "review")))
}

/// What usually follows a game, with the words for its button. In a match, a loss is paid for with a vela.
pub(super) fn next_game(table: &Table) -> (Option<Table>, Phrase) {
    match (table.score(), table.vela()) {
        (Some(_), Some(vela)) => (Some(vela), phrase!("play-vela")),
        (Some(_), None) => (None, phrase!("next-game")),
        (None, _) => (None, phrase!("rematch")),
    }
}

/// Why Undo is grey after a game on this device, where that is not plain to see.
pub(super) fn why_no_undo(record: &GameRecord) -> Option<Phrase> {
    match record.table.concession() {
        _ if record.undoer().is_some() || record.kind == GameKind::Live => None,
        Some(Concession::OutOfTime(_)) => Some(phrase!("no-undo-time")),
        _ => (record.kind == GameKind::ByLink).then(|| phrase!("no-undo-link")),
    }
}

fn draw(
    mut card: ResultCard,
    referees: Referees,
    local: LocalResult,
    live: LiveResult,
    celebration: Res<Celebration>,
    progress: Res<Progress>,
    host: Res<Host>,
    locale: Res<Locale>,
    navigation: Res<Navigation>,
) {
    let Some(game) = referees.game_on(navigation.screen()).filter(|_| navigation.is_open(RESULT)) else {
        return;
    };
    let record = game.record;
    let (news, (main, mut others)) = match game.live {
        Some(game) => (live.news(game), live.buttons(game, record)),
        None => (local.news(record), local.buttons(record, celebration.reward)),
    };
    let vela = match game.live {
        Some(game) => live.vela_button(game, record),
        None => local.vela_button(record),
    };
    let is_between_people = Side::ALL.into_iter().all(|side| record.players()[side].computer.is_none());
    // In a match it is the main button already.
    let vela = vela.filter(|_| is_between_people && record.table.score().is_none());
    let main = [main].into_iter().chain(vela).collect();
    others.push(UiAction::open(MORE).labelled(say!(locale, "more")));
    let is_first_win = record.score() == Some(Score::Won) && progress.total_wins() <= 1;
    let install = install_button(&host, &locale).filter(|_| is_first_win);
    // The whole warning is longer than a phone's card has room for.
    let warning = UiAction::open(if host.is_in_app { Dialog::IN_APP } else { EVICTION }).labelled(format!(
        "{}  {}",
        icon::WARNING,
        say!(locale, "storage-at-risk")
    ));
    card.show(record, &news, (main, others), celebration.warns_of_eviction.then_some(warning), install);
}

fn draw_eviction(mut sheet: Sheet, host: Res<Host>, locale: Res<Locale>) {
    let backup = UiAction::send_and_stay(Outgoing::Backup).primary(say!(locale, "save-backup"));
    sheet.show(&say!(locale, "settings-saves"), Sheet::NARROW, [backup], |ui| {
        kit::paragraph(ui, &say!(locale, "storage-evictable"));
        if host.install_method.is_some() {
            kit::paragraph(ui, &say!(locale, "storage-or-install"));
        }
        kit::warning(ui, &say!(locale, "backup-private"));
        kit::add_rows(ui, install_button(&host, &locale).map(|button| [button]))
    });
}

fn draw_more(
    mut sheet: Sheet,
    referees: Referees,
    local: LocalResult,
    live: LiveResult,
    locale: Res<Locale>,
) {
    let Some(game) = referees.game_on(sheet.navigation.screen()).filter(|game| !game.record.is_unfinished())
    else {
        return sheet.navigation.close_all();
    };
    let record = game.record;
    let mut first_row = vec![UiAction::send_and_stay(Share::of(record)).labelled(say!(locale, "share"))];
    let vela_row = match game.live {
        Some(game) => live.vela_buttons(game),
        None => {
            let may_undo = game.undoer().is_some();
            first_row.push(UiAction::shortcut(Shortcut::Undo, &locale, |button| button.enabled(may_undo)));
            Vec::from_iter(local.vela_button(record))
        }
    };
    let eater = record.table.vela().and_then(|vela| vela.game().rules().vela);
    let home = UiAction::go(Screen::HOME).labelled(say!(locale, "home"));
    sheet.show(&say!(locale, "more"), Sheet::NARROW, [home], |ui| {
        let mut pressed = kit::add_row(ui, first_row);
        if let Some(why) = why_no_undo(record) {
            kit::paragraph(ui, &locale.say(&why));
        }
        if let Some(eater) = eater.filter(|_| !vela_row.is_empty()) {
            pressed = kit::add_row(ui, vela_row).or(pressed);
            kit::paragraph(ui, &say!(locale, "vela-offer", side = eater));
        }
        pressed
    });
}
