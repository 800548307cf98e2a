//! The puzzles on offer. Each card pictures the very puzzle that it opens.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};
use fanorona_coach::{Puzzle, Theme};

use super::{
    Courses, Subject,
    galleries::{Entry, Picture, show_entries},
};
use crate::{
    base::{Calendar, Delivery, Dialog, Download, Host, Navigation, Phrase, PlatformRequest, join_sentences},
    kit::{self, PictureCard, UiAction, icon, theme},
    practice::exercise_data::SharedPuzzles,
    requests::PracticeRequest,
    storage::Learning,
    view::words,
};

/// Empty until the puzzles have been downloaded.
#[derive(Resource, Default)]
pub(super) struct PuzzlesOnOffer {
    daily: Option<Puzzle>,
    /// The next of any theme, and then of each.
    next: Vec<(Option<Theme>, Puzzle)>,
}

/// They are chosen anew each time that the page opens.
pub(super) fn choose(
    mut deliveries: MessageReader<Delivery>,
    navigation: Res<Navigation>,
    host: Res<Host>,
    learning: Res<Learning>,
    calendar: Res<Calendar>,
    mut puzzles: ResMut<SharedPuzzles>,
    mut on_offer: ResMut<PuzzlesOnOffer>,
    mut platform: MessageWriter<PlatformRequest>,
    mut was_open: Local<bool>,
) {
    let has_come =
        deliveries.read().filter(|&delivery| *delivery == Delivery::Fetched(Download::Puzzles)).count() > 0;
    let is_open = navigation.page() == Some(Dialog::LEARN);
    let has_opened = !std::mem::replace(&mut *was_open, is_open) && is_open;
    if !(has_opened || is_open && has_come) {
        return;
    }
    let Some(puzzles) = puzzles.get(&host) else {
        if has_opened {
            platform.write(PlatformRequest::Fetch(Download::Puzzles));
        }
        return;
    };
    let (log, today) = (&learning.puzzles, calendar.today());
    let mut next: Vec<(Option<Theme>, Puzzle)> = Vec::new();
    for theme in [None].into_iter().chain(Theme::ALL.map(Some)) {
        let is_seen = |id| {
            log.has_tried(id) || log.was_seen_lately(id) || next.iter().any(|(_, other)| other.id() == id)
        };
        let puzzle = puzzles.next(log.rating().points, theme, &is_seen, today.into()).cloned();
        next.extend(puzzle.map(|puzzle| (theme, puzzle)));
    }
    *on_offer = PuzzlesOnOffer { daily: puzzles.of_the_day(today).cloned(), next };
}

fn picture(puzzle: Option<&Puzzle>) -> Picture {
    puzzle.map_or(Picture::Sign(icon::HELP), |puzzle| Picture::Position(puzzle.position))
}

impl Courses<'_> {
    pub(super) fn daily_card(&self) -> Entry {
        let (locale, today) = (&self.locale, self.calendar.today());
        let streak = match self.learning.days_running(today) {
            0 => say!(locale, "daily-unsolved"),
            count => say!(locale, "daily-streak", count = count),
        };
        let card = PictureCard::new(say!(locale, "puzzle-daily")).caption(streak, theme::MUTED);
        Entry {
            card: PictureCard { is_done: self.learning.days_solved.contains(&today), ..card },
            picture: picture(self.puzzles.daily.as_ref()),
            action: UiAction::send_and_stay(PracticeRequest::DailyPuzzle),
        }
    }

    fn next_card(&self, theme: Option<Theme>) -> Entry {
        let puzzle = self.puzzles.next.iter().find(|(each, _)| *each == theme).map(|(_, puzzle)| puzzle);
        let mut card = PictureCard::new(
            self.locale.say(&theme.map_or(phrase!("puzzle-next"), |theme| Phrase::new(theme.key()))),
        );
        if let Some(puzzle) = puzzle {
            card = card.caption(
                say!(self.locale, "status-side-to-move", side = puzzle.position.side_to_move()),
                theme::MUTED,
            );
        }
        let request = puzzle
            .map_or(PracticeRequest::Puzzle(theme), |puzzle| PracticeRequest::ThisPuzzle(puzzle.id(), theme));
        Entry { card, picture: picture(puzzle), action: UiAction::send_and_stay(request) }
    }

    pub(super) fn show_puzzles(&self, ui: &mut Ui, list: Rect, with_daily: bool) -> Option<UiAction> {
        let (locale, best) = (&self.locale, self.learning.puzzles.rating().best_streak as usize);
        let mut entries: Vec<Entry> =
            with_daily.then(|| self.daily_card()).into_iter().chain([self.next_card(None)]).collect();
        entries.push(Entry {
            card: PictureCard::new(say!(locale, "rush"))
                .caption(say!(locale, "rush-about", best = self.learning.best_rush), theme::MUTED),
            picture: Picture::Sign(icon::RUSH),
            action: UiAction::send_and_stay(PracticeRequest::Rush),
        });
        if !self.due.now.is_empty() {
            let count = say!(locale, "retry-mistakes", count = self.due.now.len());
            entries.push(Entry {
                card: PictureCard {
                    stands_out: true,
                    ..PictureCard::new(say!(locale, "my-mistakes")).caption(count, theme::ACTION)
                },
                picture: Picture::Sign(icon::AGAIN),
                action: UiAction::send_and_stay(PracticeRequest::Mistakes),
            });
        }
        entries.extend(Theme::ALL.map(|theme| self.next_card(Some(theme))));
        let standing = locale.say(&self.standing(Subject::Puzzles));
        kit::paragraph(ui, &join_sentences([standing, say!(locale, "puzzles-about", best = best)]));
        if self.due.now.is_empty() && self.due.next_in.is_some() {
            let waiting = locale.say(&words::mistakes_waiting(self.due.next_in));
            kit::paragraph(ui, &join_sentences([say!(locale, "my-mistakes"), waiting]));
        }
        show_entries(ui, list, entries)
    }
}
