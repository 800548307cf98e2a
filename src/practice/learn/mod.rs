//! Learn: lessons, puzzles, openings and ending drills, each shown as its position.

mod galleries;
mod puzzle_cards;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align2, ScrollArea, Ui, vec2};
use fanorona_coach::{DRILLS, lessons};
use fanorona_engine::{Game, Rules};

use self::puzzle_cards::PuzzlesOnOffer;
use super::bookmark::PracticeBookmark;
use crate::{
    base::{Calendar, Dialog, Locale, Phase, Phrase, join_sentences},
    kit::{self, Button, Control, Item, Page, UiAction, WindowShape, add_page, text, theme},
    requests::{ExploreRequest, PracticeRequest},
    storage::{Due, Learning, Library},
};

const COLUMN_WIDTH: f32 = 270.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PuzzlesOnOffer>().add_systems(Update, puzzle_cards::choose.in_set(Phase::Show));
    add_page(app, Dialog::LEARN, draw);
}

#[derive(Debug, Clone, Copy, PartialEq, Default, Hash)]
enum Subject {
    #[default]
    Lessons,
    Puzzles,
    Openings,
    Endings,
}

impl Subject {
    const ALL: [Self; 4] = [Self::Lessons, Self::Puzzles, Self::Openings, Self::Endings];

    fn name(self) -> Phrase {
        match self {
            Self::Lessons => phrase!("lessons"),
            Self::Puzzles => phrase!("puzzles"),
            Self::Openings => phrase!("openings"),
            Self::Endings => phrase!("endings"),
        }
    }
}

/// What the page is made from.
#[derive(SystemParam)]
struct Courses<'w> {
    locale: Res<'w, Locale>,
    learning: Res<'w, Learning>,
    due: Res<'w, Due>,
    calendar: Res<'w, Calendar>,
    puzzles: Res<'w, PuzzlesOnOffer>,
}

fn draw(mut page: Page, courses: Courses, mut library: ResMut<Library>, mut subject: Local<Subject>) {
    let (locale, shown, is_wide) = (&*courses.locale, *subject, page.canvas.shape() == WindowShape::Wide);
    let series = library.unfinished_series().and_then(|bookmark: PracticeBookmark| bookmark.series);
    let go_on = series.map(|series| {
        UiAction::send_and_stay(PracticeRequest::Continue).labelled(say!(
            locale,
            "series-continue",
            name = series.name()
        ))
    });
    let mut buttons: Vec<Item> = go_on.into_iter().chain(courses.main_button(shown)).collect();
    page.show(|ui, room| {
        let mut chosen = None;
        let list = if is_wide {
            let (column, rest) = room.split_left_right_at_x(room.left() + COLUMN_WIDTH);
            kit::scroll(ui, column, ScrollArea::vertical().id_salt("subjects"), |ui| {
                chosen = courses.show_column(ui, column.height(), &mut subject);
            });
            let (header, list) = rest.with_min_x(rest.left() + 24.0).split_top_bottom_at_y(rest.top() + 58.0);
            let width: f32 = buttons.iter().map(|(_, button)| button.natural_width(ui) + theme::GAP).sum();
            let row = Align2::RIGHT_CENTER
                .align_size_within_rect(vec2(width.min(header.width() * 0.7), 48.0), header);
            text::paint(
                ui,
                header.with_max_x(row.left()),
                Align2::LEFT_CENTER,
                &locale.say(&shown.name()),
                theme::display(32.0),
            );
            chosen = kit::show_row(ui, row, buttons.drain(..)).or(chosen.take());
            list
        } else {
            let (mut tabs, list) = room.split_top_bottom_at_y(room.top() + theme::TOUCH);
            // Held sideways, a phone has width to spare, and no height.
            if tabs.width() > 700.0 {
                let main;
                (tabs, main) = tabs.split_left_right_at_fraction(0.62);
                chosen = kit::show_row(ui, main.with_min_x(main.left() + theme::GAP), buttons.pop());
            }
            let tab = |each: Subject| (each, Button::new(locale.say(&each.name())).selected(each == shown));
            *subject = kit::show_row(ui, tabs, Subject::ALL.map(tab)).unwrap_or(shown);
            list.with_min_y(list.top() + 4.0)
        };
        kit::scroll(ui, list, ScrollArea::vertical().id_salt(shown), |ui| {
            let pressed = kit::add_rows(ui, buttons.into_iter().map(|button| [button]));
            let picked = match shown {
                Subject::Lessons => courses.show_lessons(ui, list),
                Subject::Puzzles => courses.show_puzzles(ui, list, !is_wide),
                Subject::Openings => courses.show_openings(ui, list),
                Subject::Endings => courses.show_drills(ui, list),
            };
            chosen = pressed.or(picked).or(chosen.take());
        });
        chosen
    });
}

impl Courses<'_> {
    /// The first that has an exercise left.
    fn next_lesson(&self) -> Option<usize> {
        lessons().iter().position(|lesson| self.learning.tasks_left(lesson).next().is_some())
    }

    fn main_button(&self, subject: Subject) -> Option<Item> {
        let (locale, practise) = (&self.locale, |request: PracticeRequest| UiAction::send_and_stay(request));
        match subject {
            Subject::Lessons => self.next_lesson().map(|index| {
                practise(PracticeRequest::Lesson(index)).primary(say!(
                    locale,
                    "lesson-go-on",
                    name = Phrase::new(lessons()[index].title)
                ))
            }),
            Subject::Puzzles => Some(practise(PracticeRequest::Run(None)).primary(say!(locale, "run"))),
            Subject::Openings => Some(
                UiAction::send_and_stay(ExploreRequest(Box::new(Game::new(Rules::STANDARD))))
                    .primary(say!(locale, "explore")),
            ),
            Subject::Endings => None,
        }
    }

    fn standing(&self, subject: Subject) -> Phrase {
        let learning = &self.learning;
        let done = |count: usize, total: usize| phrase!("learn-done", count = count, total = total);
        match subject {
            Subject::Lessons => done(
                lessons().iter().filter(|lesson| learning.tasks_left(lesson).next().is_none()).count(),
                lessons().len(),
            ),
            Subject::Puzzles => {
                let rating = learning.puzzles.rating();
                phrase!(
                    "puzzle-standing",
                    rating = rating.points.to_string(),
                    streak = rating.streak as usize
                )
            }
            Subject::Openings => phrase!("openings-five"),
            Subject::Endings => done(
                DRILLS.iter().filter(|drill| learning.drills_done.contains(drill.key)).count(),
                DRILLS.len(),
            ),
        }
    }

    /// In a wide window: the day's puzzle, and the subjects under it.
    fn show_column(&self, ui: &mut Ui, height: f32, subject: &mut Subject) -> Option<UiAction> {
        let (id, daily) = ui.allocate_space(vec2(COLUMN_WIDTH, 208.0));
        let chosen = self.daily_card().show(ui, id, daily);
        let size =
            vec2(COLUMN_WIDTH, ((height - daily.height() - 12.0) / 4.0 - theme::GAP).clamp(48.0, 84.0));
        for each in Subject::ALL {
            let (name, standing) = (self.locale.say(&each.name()), self.locale.say(&self.standing(each)));
            let control =
                Control::allocate(ui, size, join_sentences([&name, &standing])).choice(each == *subject);
            let (rect, state) = kit::tile(
                ui,
                control,
                if each == *subject { theme::RAISED } else { [theme::CARD, theme::BUTTON] },
            );
            if each == *subject {
                kit::outline(ui, rect);
            }
            let (above, below) = rect.shrink2(vec2(14.0, 0.0)).split_top_bottom_at_y(rect.center().y + 3.0);
            text::paint(ui, above, Align2::LEFT_BOTTOM, &name, theme::display(20.0));
            text::paint(ui, below, Align2::LEFT_TOP, &standing, theme::CAPTION);
            if state.pressed {
                *subject = each;
            }
        }
        chosen
    }
}
