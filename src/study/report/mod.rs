//! What a review opens with, and what it ends with.

mod advice;
mod board;
mod cards;

use bevy::prelude::*;

pub(super) use self::board::{draw_board, view};
use super::{SCREEN, Study, StudyCommand};
use crate::{
    base::{Dialog, Locale, Screen},
    kit::{self, Item, Sheet, UiAction, add_dialog_over},
    requests::PlayRequest,
    rules::GameKind,
    storage::Learning,
    view::{Computer, words},
};

pub const REPORT: Dialog = Dialog::new("Report");
/// Follows the last key moment.
pub const REVIEW_END: Dialog = Dialog::new("ReviewEnd");

pub(super) fn plugin(app: &mut App) {
    add_dialog_over(app, SCREEN, REPORT, draw_report);
    add_dialog_over(app, SCREEN, REVIEW_END, draw_end);
}

fn every_turn(locale: &Locale) -> Item {
    UiAction::send(StudyCommand::EveryTurn).labelled(say!(locale, "every-turn"))
}

fn draw_report(mut sheet: Sheet, study: Res<Study>, learning: Res<Learning>, locale: Res<Locale>) {
    let Some(kept) = study.kept_review() else { return sheet.navigation.close() };
    let title = match study.source.lone_person() {
        Some(own) => say!(locale, "report-title", name = words::player(&study.source.players(), own.other())),
        None => say!(locale, "report"),
    };
    let done = UiAction::go(Screen::HOME);
    let (main, others) = match study.key_moments.len() {
        0 => (done.primary(say!(locale, "done")), vec![every_turn(&locale)]),
        count => (
            UiAction::send(StudyCommand::KeyMoment(0)).primary(say!(locale, "see-moments", count = count)),
            vec![every_turn(&locale), done.labelled(say!(locale, "done"))],
        ),
    };
    let place = kit::side_card(&sheet.canvas);
    sheet.show_with_main(&title, (Sheet::WIDE, place), main, others, |ui| {
        cards::accuracy(ui, &study, &kept.review, &locale);
        cards::graph(ui, &study, &kept.review, &locale);
        let chosen = [
            cards::best_turn(ui, &study, &locale),
            cards::turning_point(ui, &study, &kept.review, &locale),
            advice::show(ui, &study, &learning, &locale),
            cards::opening(ui, &study, &locale),
        ];
        chosen.into_iter().flatten().next()
    });
}

fn draw_end(mut sheet: Sheet, study: Res<Study>, learning: Res<Learning>, locale: Res<Locale>) {
    let source = &study.source;
    let level = source.opponent().and_then(Computer::level).filter(|_| source.kind == GameKind::Ladder);
    let play =
        match level {
            _ if source.can_be_continued() => UiAction::send(PlayRequest::Resume(Box::new(source.clone())))
                .primary(say!(locale, "back-to-game")),
            Some(level) => {
                let control = source.table.clock().map(fanorona_table::Clock::control);
                UiAction::send_and_stay(PlayRequest::Ladder(level, source.game().rules(), control))
                    .primary(say!(locale, "play-character", level = level))
            }
            None => UiAction::open(Dialog::NEW_GAME).primary(say!(locale, "new-game")),
        };
    let home = UiAction::go(Screen::HOME).labelled(say!(locale, "home"));
    sheet.show_with_main(
        &say!(locale, "review-end"),
        (Sheet::NARROW, None),
        play,
        vec![every_turn(&locale), home],
        |ui| {
            if learning.notebook.has_review(source.id) {
                kit::paragraph(ui, &say!(locale, "review-end-kept", count = study.key_moments.len()));
            }
            advice::show(ui, &study, &learning, &locale)
        },
    );
}
