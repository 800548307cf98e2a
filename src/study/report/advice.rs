//! The one thing to work on, and the way to its lesson or puzzles.

use bevy_egui::egui::Ui;
use fanorona_coach::{Fault, lessons};

use crate::{
    base::{Locale, Phrase},
    kit::{self, UiAction, theme},
    requests::PracticeRequest,
    storage::Learning,
    study::Study,
};

const RECENT_GAMES: usize = 5;

/// Of this game's kinds of mistake, the one that has cost most lately.
pub(super) fn show(ui: &mut Ui, study: &Study, learning: &Learning, locale: &Locale) -> Option<UiAction> {
    let (recent, costs) = if learning.notebook.has_review(study.source.id) {
        learning.notebook.costs(RECENT_GAMES, study.source.started)
    } else {
        (0, Vec::new())
    };
    let habit = costs.iter().find(|cost| study.costs.contains_key(&cost.fault));
    let costliest = study.costs.iter().max_by_key(|&(_, cost)| cost).map(|(&fault, _)| fault);
    let fault = habit.map(|habit| habit.fault).or(costliest)?;
    let name = Phrase::new(fault.key());
    let words = match habit.filter(|habit| habit.games > 1) {
        Some(habit) => say!(locale, "work-on-habit", fault = name, count = habit.games, total = recent),
        None => say!(locale, "work-on-once", fault = name),
    };
    kit::text_card(ui, (&say!(locale, "work-on"), theme::ACTION), &words, false);
    let (request, subject) = practice_for(fault, learning);
    kit::add_row(ui, [UiAction::send_and_stay(request).labelled(say!(locale, "practise", subject = subject))])
}

/// Its lesson until that is done, and then its puzzles.
fn practice_for(fault: Fault, learning: &Learning) -> (PracticeRequest, Phrase) {
    let lesson = lessons().iter().enumerate().find(|(_, lesson)| lesson.id == fault.lesson());
    match lesson.filter(|(_, lesson)| learning.tasks_left(lesson).next().is_some()) {
        Some((index, lesson)) => (PracticeRequest::Lesson(index), Phrase::new(lesson.title)),
        None => (PracticeRequest::Run(Some(fault.theme())), Phrase::new(fault.theme().key())),
    }
}
