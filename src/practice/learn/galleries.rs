//! The lessons, the openings and the drills as cards.

use bevy_egui::egui::{Id, Rect, Ui};
use fanorona_coach::{DRILLS, lessons};
use fanorona_engine::{Game, Position, Rules, Turn};

use super::Courses;
use crate::{
    base::Phrase,
    kit::{self, Grid, PictureCard, UiAction, diagram, text, theme},
    requests::{ExploreRequest, PracticeRequest},
    view::words,
};

const NARROWEST: f32 = 140.0;

pub(super) enum Picture {
    Position(Position),
    Turn(Box<Game>, Turn),
    /// Of what has no one position, or has yet to be downloaded.
    Sign(&'static str),
}

pub(super) struct Entry {
    pub card: PictureCard,
    pub picture: Picture,
    pub action: UiAction,
}

impl Entry {
    pub fn show(self, ui: &Ui, id: Id, rect: Rect) -> Option<UiAction> {
        let paint = |ui: &Ui, frame: Rect| match &self.picture {
            Picture::Position(position) => _ = diagram::position(ui, frame, *position),
            Picture::Turn(game, turn) => diagram::turn(ui, frame, game, turn),
            Picture::Sign(sign) => {
                ui.painter().rect_filled(frame, 6.0, theme::BUTTON);
                text::centred(ui, frame.center(), sign, theme::body(44.0).ink(theme::ACTION));
            }
        };
        self.card.show(ui, id, rect, paint).then_some(self.action)
    }
}

/// In what is left of `list`, if they can all be seen there.
pub(super) fn show_entries(ui: &mut Ui, list: Rect, entries: Vec<Entry>) -> Option<UiAction> {
    let above = ui.cursor().top() - ui.min_rect().top();
    let words = if entries.iter().any(|entry| entry.card.progress.is_some()) { 62.0 } else { 54.0 };
    let cards =
        Grid { narrowest: NARROWEST, words }.allocate(ui, entries.len(), list.height() - above - 12.0);
    let shown = entries.into_iter().zip(cards).enumerate();
    shown.fold(None, |chosen, (index, (entry, rect))| entry.show(ui, ui.id().with(index), rect).or(chosen))
}

impl Courses<'_> {
    pub(super) fn show_lessons(&self, ui: &mut Ui, list: Rect) -> Option<UiAction> {
        let (locale, next) = (&self.locale, self.next_lesson());
        let entries = lessons().iter().enumerate().map(|(index, lesson)| {
            let (total, left) = (lesson.tasks.len(), self.learning.tasks_left(lesson).count());
            let course =
                if lesson.basics { say!(locale, "lessons-basics") } else { say!(locale, "lessons-strategy") };
            let card = PictureCard::new(locale.say(&Phrase::new(lesson.title)))
                .caption(format!("{course} · {}/{total}", total - left), theme::MUTED);
            let exercise = &lesson.tasks[0].exercise;
            // A rule is shown at work. Strategy keeps its answer until it has been found.
            let turn = exercise.hint(exercise.start()).filter(|_| lesson.basics || left == 0);
            Entry {
                card: PictureCard {
                    progress: Some(1.0 - left as f32 / total as f32),
                    is_done: left == 0,
                    stands_out: next == Some(index),
                    ..card
                },
                picture: turn.map_or(Picture::Position(exercise.start().position()), |turn| {
                    Picture::Turn(Box::new(exercise.start().clone()), turn)
                }),
                action: UiAction::send_and_stay(PracticeRequest::Lesson(index)),
            }
        });
        show_entries(ui, list, entries.collect())
    }

    pub(super) fn show_openings(&self, ui: &mut Ui, list: Rect) -> Option<UiAction> {
        kit::note(ui, &say!(self.locale, "openings-about"));
        let start = Game::new(Rules::STANDARD);
        let entries = start.legal_turns().into_iter().filter_map(|turn| {
            let mut game = start.clone();
            let opening = game.play_turn(&turn).ok().and(game.opening())?;
            Some(Entry {
                card: PictureCard::new(words::opening_name(opening).to_owned())
                    .caption(turn.to_string(), theme::MUTED),
                picture: Picture::Turn(Box::new(start.clone()), turn),
                action: UiAction::send_and_stay(ExploreRequest(Box::new(game))),
            })
        });
        show_entries(ui, list, entries.collect())
    }

    pub(super) fn show_drills(&self, ui: &mut Ui, list: Rect) -> Option<UiAction> {
        let locale = &self.locale;
        kit::note(ui, &say!(locale, "endings-about"));
        let entries = DRILLS.iter().enumerate().map(|(index, drill)| Entry {
            card: PictureCard {
                is_done: self.learning.drills_done.contains(drill.key),
                ..PictureCard::new(locale.say(&Phrase::new(drill.key)))
            },
            picture: Picture::Position(drill.first_position()),
            action: UiAction::send_and_stay(PracticeRequest::Drill(index)),
        });
        show_entries(ui, list, entries.collect())
    }
}
