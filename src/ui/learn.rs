//! The ways to learn: the welcome, the list of lessons, puzzles and ending drills.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use fanorona_coach::{DRILLS, Theme, lessons};
use fanorona_engine::Level;

use super::{
    Action, add_dialog,
    kit::{self, Sheet, icon},
};
use crate::{
    locale::{Locale, Phrase},
    navigation::Dialog,
    practice::{Learning, PracticeCommand, today},
    say,
};

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, Dialog::Welcome, draw_welcome);
    add_dialog(app, Dialog::BasicsDone, draw_basics_done);
    add_dialog(app, Dialog::Learn, draw);
}

fn draw_welcome(mut sheet: Sheet, locale: Res<Locale>, mut learning: ResMut<Learning>) {
    let learn = Action::Practice(PracticeCommand::Lesson(0)).primary(say!(locale, "welcome-learn"));
    sheet.show(
        &say!(locale, "welcome"),
        Sheet::NARROW,
        [Action::CloseAll.labelled(say!(locale, "skip")), learn],
        |ui| {
            kit::note(ui, &say!(locale, "welcome-about"));
            None
        },
    );
    if !learning.welcomed {
        learning.welcomed = true;
    }
}

fn draw_basics_done(mut sheet: Sheet, locale: Res<Locale>) {
    let more = Action::Open(Dialog::Learn).labelled(say!(locale, "more-lessons"));
    let play = Action::Challenge(Level::Novice).primary(say!(locale, "basics-play", level = Level::Novice));
    sheet.show(&say!(locale, "basics-done"), Sheet::NARROW, [more, play], |ui| {
        kit::note(ui, &say!(locale, "basics-done-about"));
        None
    });
}

#[derive(Debug, Clone, Copy, PartialEq, Default)]
enum Tab {
    #[default]
    Lessons,
    Puzzles,
    Endings,
}

fn draw(mut sheet: Sheet, locale: Res<Locale>, learning: Res<Learning>, mut tab: Local<Tab>) {
    let tabs = [
        (Tab::Lessons, say!(locale, "lessons")),
        (Tab::Puzzles, say!(locale, "puzzles")),
        (Tab::Endings, say!(locale, "endings")),
    ];
    sheet.show(&say!(locale, "learn"), Sheet::WIDE, None, |ui| {
        let command = match kit::tabs(ui, &mut *tab, tabs) {
            Tab::Lessons => list_lessons(ui, &locale, &learning),
            Tab::Puzzles => offer_puzzles(ui, &locale, &learning),
            Tab::Endings => list_drills(ui, &locale, &learning),
        };
        command.map(Action::Practice)
    });
}

fn list_lessons(ui: &mut Ui, locale: &Locale, learning: &Learning) -> Option<PracticeCommand> {
    let mut chosen = None;
    for (index, lesson) in lessons().iter().enumerate() {
        if index == 0 || lessons()[index - 1].basics != lesson.basics {
            kit::heading(
                ui,
                &if lesson.basics {
                    say!(locale, "lessons-basics")
                } else {
                    say!(locale, "lessons-strategy")
                },
            );
        }
        let (done, total) = (learning.tasks_done(lesson), lesson.tasks.len());
        let standing = if done == total { icon::CHECK.to_owned() } else { format!("{done}/{total}") };
        if kit::entry(ui, &locale.say(&Phrase::new(lesson.title)), &standing, done == total) {
            chosen = Some(PracticeCommand::Lesson(index));
        }
    }
    chosen
}

fn offer_puzzles(ui: &mut Ui, locale: &Locale, learning: &Learning) -> Option<PracticeCommand> {
    let rating = learning.rating;
    kit::heading(
        ui,
        &say!(locale, "puzzle-standing", rating = rating.points.to_string(), streak = rating.streak as usize),
    );
    kit::note(ui, &say!(locale, "puzzles-about", best = rating.best_streak as usize));
    let next = (PracticeCommand::Puzzle(None), kit::Button::new(say!(locale, "puzzle-next")).primary());
    let mut chosen = kit::add_row(ui, [next]);
    let solved = learning.daily_solved == Some(today());
    if kit::entry(ui, &say!(locale, "puzzle-daily"), if solved { icon::CHECK } else { icon::NEXT }, solved) {
        chosen = Some(PracticeCommand::DailyPuzzle);
    }
    kit::heading(ui, &say!(locale, "puzzles-by-theme"));
    let button = |&theme: &Theme| {
        (PracticeCommand::Puzzle(Some(theme)), kit::Button::new(locale.say(&Phrase::new(theme.key()))))
    };
    kit::add_rows(ui, Theme::ALL.chunks(2).map(|row| row.iter().map(button))).or(chosen)
}

fn list_drills(ui: &mut Ui, locale: &Locale, learning: &Learning) -> Option<PracticeCommand> {
    kit::note(ui, &say!(locale, "endings-about"));
    DRILLS.iter().enumerate().fold(None, |chosen, (index, drill)| {
        let done = learning.drills_done.contains(drill.key);
        let pressed = kit::entry(
            ui,
            &locale.say(&Phrase::new(drill.key)),
            if done { icon::CHECK } else { icon::NEXT },
            done,
        );
        pressed.then_some(PracticeCommand::Drill(index)).or(chosen)
    })
}
