//! The ways to learn: the welcome, the list of lessons, puzzles, openings and ending drills.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui, vec2};
use fanorona_coach::{DRILLS, Theme, lessons};
use fanorona_engine::{Game, Level, Rules};
use fanorona_portraits::Expression;

use super::bookmark::PracticeBookmark;
use crate::{
    base::{Calendar, Dialog, Locale, Phase, Phrase, Settings},
    kit::{self, Sheet, UiAction, add_dialog, icon, theme},
    requests::{ExploreRequest, NewGameWith, PlayRequest, PracticeRequest},
    rules::Progress,
    storage::{Due, Learning, Library},
    view::{Computer, words},
};

pub const WELCOME: Dialog = Dialog::new("Welcome");
/// Follows the last lesson of the basics.
pub const BASICS_DONE: Dialog = Dialog::new("BasicsDone");
pub const LEARN: Dialog = Dialog::new("Learn");

pub(super) fn plugin(app: &mut App) {
    app.add_message::<AlreadyPlays>().add_systems(Update, skip_to_sparring.in_set(Phase::Direct));
    add_dialog(app, WELCOME, draw_welcome);
    add_dialog(app, BASICS_DONE, draw_basics_done);
    add_dialog(app, LEARN, draw);
}

#[derive(Message, Debug, Clone, Copy)]
struct AlreadyPlays;

fn skip_to_sparring(
    mut answers: MessageReader<AlreadyPlays>,
    mut progress: ResMut<Progress>,
    mut requests: MessageWriter<NewGameWith>,
) {
    if answers.read().count() > 0 {
        progress.played_before = true;
        requests.write(NewGameWith::SparringPartner);
    }
}

fn draw_welcome(mut sheet: Sheet, locale: Res<Locale>, mut learning: ResMut<Learning>) {
    let learn = UiAction::send(PracticeRequest::Lesson(0)).primary(say!(locale, "welcome-learn"));
    let others = [
        UiAction::send(AlreadyPlays).labelled(say!(locale, "welcome-already")),
        UiAction::close_all().labelled(say!(locale, "skip")),
    ];
    let reduced_motion = sheet.canvas.reduced_motion;
    sheet.show(&say!(locale, "welcome"), Sheet::NARROW, [learn], |ui| {
        let sokina = Computer::Character(Level::Novice);
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 88.0));
        let (face, words) = row.split_left_right_at_x(row.left() + row.height());
        kit::living_portrait(ui, face, sokina, Expression::Pleased, reduced_motion);
        let words = words.with_min_x(words.left() + 10.0);
        kit::bubble(ui, words, Align2::LEFT_CENTER, face.center(), &say!(locale, "welcome-greeting"));
        kit::paragraph(ui, &say!(locale, "welcome-about"));
        kit::add_row(ui, others)
    });
    if !learning.welcomed {
        learning.welcomed = true;
    }
}

fn draw_basics_done(mut sheet: Sheet, locale: Res<Locale>, learning: Res<Learning>, settings: Res<Settings>) {
    let more = UiAction::open(LEARN).labelled(say!(locale, "more-lessons"));
    let play = UiAction::send_and_stay(PlayRequest::Challenge(Level::Novice, settings.rules, None))
        .primary(say!(locale, "play-character", level = Level::Novice));
    let basics = lessons().iter().filter(|lesson| lesson.basics);
    let (title, about) = match basics.map(|lesson| learning.tasks_left(lesson).count()).sum::<usize>() {
        0 => (say!(locale, "basics-done"), say!(locale, "basics-done-about")),
        skipped => (say!(locale, "basics-end"), say!(locale, "basics-skipped", count = skipped)),
    };
    sheet.show(&title, Sheet::NARROW, [more, play], |ui| {
        kit::note(ui, &about);
        None
    });
}

#[derive(Debug, Clone, Copy, PartialEq, Default)]
enum Subject {
    #[default]
    Lessons,
    Puzzles,
    Openings,
    Endings,
}

fn draw(
    mut sheet: Sheet,
    locale: Res<Locale>,
    learning: Res<Learning>,
    due: Res<Due>,
    calendar: Res<Calendar>,
    mut library: ResMut<Library>,
    mut tab: Local<Subject>,
) {
    let tabs = [
        (Subject::Lessons, say!(locale, "lessons")),
        (Subject::Puzzles, say!(locale, "puzzles")),
        (Subject::Openings, say!(locale, "openings")),
        (Subject::Endings, say!(locale, "endings")),
    ];
    let series = library.unfinished_series().and_then(|bookmark: PracticeBookmark| bookmark.series);
    let go_on = series.map(|series| {
        UiAction::send_and_stay(PracticeRequest::Continue).labelled(say!(
            locale,
            "series-continue",
            name = series.name()
        ))
    });
    sheet.show_tabs(&say!(locale, "learn"), go_on, (&mut *tab, tabs), |ui, tab| {
        let command = match tab {
            Subject::Lessons => list_lessons(ui, &locale, &learning),
            Subject::Puzzles => offer_puzzles(ui, &locale, &learning, &due, calendar.today()),
            Subject::Openings => return list_openings(ui, &locale),
            Subject::Endings => list_drills(ui, &locale, &learning),
        };
        command.map(UiAction::send_and_stay)
    });
}

fn list_lessons(ui: &mut Ui, locale: &Locale, learning: &Learning) -> Option<PracticeRequest> {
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
        let (done, total) = (lesson.tasks.len() - learning.tasks_left(lesson).count(), lesson.tasks.len());
        let standing = if done == total { icon::CHECK.to_owned() } else { format!("{done}/{total}") };
        if kit::entry(ui, &locale.say(&Phrase::new(lesson.title)), &standing, done == total) {
            chosen = Some(PracticeRequest::Lesson(index));
        }
    }
    chosen
}

fn offer_puzzles(
    ui: &mut Ui,
    locale: &Locale,
    learning: &Learning,
    due: &Due,
    today: u32,
) -> Option<PracticeRequest> {
    let rating = learning.puzzles.rating();
    kit::heading(
        ui,
        &say!(locale, "puzzle-standing", rating = rating.points.to_string(), streak = rating.streak as usize),
    );
    kit::note(ui, &say!(locale, "puzzles-about", best = rating.best_streak as usize));
    let next = (PracticeRequest::Puzzle(None), kit::Button::new(say!(locale, "puzzle-next")));
    let run = (PracticeRequest::Run(None), kit::Button::new(say!(locale, "run")).primary());
    let mut chosen = kit::add_row(ui, [next, run]);
    let streak = match learning.days_running(today) {
        0 => icon::NEXT.to_owned(),
        days => say!(locale, "daily-streak", count = days),
    };
    if kit::entry(ui, &say!(locale, "puzzle-daily"), &streak, learning.days_solved.contains(&today)) {
        chosen = Some(PracticeRequest::DailyPuzzle);
    }
    if kit::text_card(
        ui,
        (&say!(locale, "rush"), theme::TEXT),
        &say!(locale, "rush-about", best = learning.best_rush),
        true,
    ) {
        chosen = Some(PracticeRequest::Rush);
    }
    let mistakes = match due.now.len() {
        0 => locale.say(&words::mistakes_waiting(due.next_in)),
        count => say!(locale, "retry-mistakes", count = count),
    };
    if kit::text_card(ui, (&say!(locale, "my-mistakes"), theme::TEXT), &mistakes, !due.now.is_empty()) {
        chosen = Some(PracticeRequest::Mistakes);
    }
    kit::heading(ui, &say!(locale, "puzzles-by-theme"));
    let button = |&theme: &Theme| {
        (PracticeRequest::Puzzle(Some(theme)), kit::Button::new(locale.say(&Phrase::new(theme.key()))))
    };
    kit::add_rows(ui, Theme::ALL.chunks(2).map(|row| row.iter().map(button))).or(chosen)
}

fn list_openings(ui: &mut Ui, locale: &Locale) -> Option<UiAction> {
    kit::note(ui, &say!(locale, "openings-about"));
    let start = Game::new(Rules::STANDARD);
    let mut chosen = kit::add_row(ui, [(start.clone(), kit::Button::new(say!(locale, "explore")).primary())]);
    for turn in start.legal_turns() {
        let mut game = start.clone();
        let Some(opening) = game.play_turn(&turn).ok().and(game.opening()) else { continue };
        if kit::entry(ui, words::opening_name(opening), icon::NEXT, false) {
            chosen = Some(game);
        }
    }
    chosen.map(|game| UiAction::send(ExploreRequest(Box::new(game))))
}

fn list_drills(ui: &mut Ui, locale: &Locale, learning: &Learning) -> Option<PracticeRequest> {
    kit::note(ui, &say!(locale, "endings-about"));
    DRILLS.iter().enumerate().fold(None, |chosen, (index, drill)| {
        let done = learning.drills_done.contains(drill.key);
        let pressed = kit::entry(
            ui,
            &locale.say(&Phrase::new(drill.key)),
            if done { icon::CHECK } else { icon::NEXT },
            done,
        );
        pressed.then_some(PracticeRequest::Drill(index)).or(chosen)
    })
}
