//! The record against each opponent, and the player's bests.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, pos2, vec2};
use fanorona_engine::{Level, Side, Variant};
use fanorona_portraits::Expression;

use super::{HEADING_HEIGHT, heading};
use crate::{
    base::{Locale, StoneSet, join_sentences},
    kit::{self, chart, text, theme},
    rules::{Progress, Score},
    storage::Learning,
    view::{Computer, StoneLook, words},
};

const LARGEST_FACE: f32 = 88.0;
const LINE_HEIGHT: f32 = 16.0;
const SCORES: [Score; 3] = [Score::Won, Score::Drawn, Score::Lost];

fn columns(room: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let size = vec2(room.width() / count as f32, room.height());
    (0..count).map(move |index| Rect::from_min_size(room.min + vec2(index as f32 * size.x, 0.0), size))
}

pub(super) fn opponents(ui: &mut Ui, variant: Variant, progress: &Progress, locale: &Locale) {
    let characters = Level::ALL
        .map(|level| (Computer::Character(level), SCORES.map(|score| progress.games(variant, level, score))));
    let sparring = (
        Computer::Sparring(progress.even_match()),
        SCORES.map(|score| progress.sparring_games(variant, score)),
    );
    let all: Vec<_> = characters.into_iter().chain([sparring]).collect();
    let told = |&(who, [won, drawn, lost]): &(Computer, [usize; 3])| {
        say!(locale, "results-line", how = who.name(), won = won, drawn = drawn, lost = lost)
    };
    let title =
        if variant == Variant::Tsivy { say!(locale, "results") } else { locale.say(&words::board(variant)) };
    let spoken: Vec<_> = [title.clone()].into_iter().chain(all.iter().map(told)).collect();
    let face = ((ui.available_width() - 24.0) / all.len() as f32 - 3.0).min(LARGEST_FACE);
    let lines =
        all.iter().map(|(_, counts)| counts.iter().filter(|&&count| count > 0).count()).fold(1, usize::max);
    let room =
        kit::card(ui, HEADING_HEIGHT + face + 2.0 + lines as f32 * LINE_HEIGHT, &join_sentences(spoken));
    let room = heading(ui, room, &title, "");
    for (column, (who, counts)) in columns(room, all.len()).zip(all) {
        let is_open =
            who.level().is_none_or(|level| level <= progress.next_level(variant)) || counts != [0; 3];
        let rect = Align2::CENTER_TOP.align_size_within_rect(Vec2::splat(face), column);
        kit::portrait(ui, rect, who, Expression::Calm, if is_open { 1.0 } else { 0.3 });
        let mut line = column.with_min_y(rect.bottom() + 2.0).with_max_y(rect.bottom() + 2.0 + LINE_HEIGHT);
        let letters = [say!(locale, "short-won"), say!(locale, "short-drawn"), say!(locale, "short-lost")];
        for ((count, letter), ink) in
            counts.into_iter().zip(letters).zip([theme::HINT, theme::MUTED, theme::CAPTURE])
        {
            if count > 0 {
                text::paint(
                    ui,
                    line,
                    Align2::CENTER_CENTER,
                    &format!("{count}{letter}"),
                    theme::strong(13.0).ink(ink),
                );
                line = line.translate(vec2(0.0, LINE_HEIGHT));
            }
        }
        if counts == [0; 3] {
            text::paint(ui, line, Align2::CENTER_CENTER, "–", theme::CAPTION.ink(theme::FAINT));
        }
    }
}

pub(super) fn records(ui: &mut Ui, progress: &Progress, learning: &Learning, today: u32, locale: &Locale) {
    let figures = [
        (progress.best_chain(), say!(locale, "figure-best-chain")),
        (learning.best_rush, say!(locale, "figure-best-rush")),
        (learning.days_running(today), say!(locale, "figure-daily-streak")),
    ];
    let spoken = join_sentences(figures.iter().map(|(number, name)| format!("{name}: {number}")));
    let room = kit::card(ui, 58.0, &spoken);
    for (column, (number, name)) in columns(room, figures.len()).zip(figures) {
        kit::figure(ui, column.with_max_y(column.bottom() + 8.0), &number.to_string(), &name);
    }
}

/// How many have been met, on a track with each set of stones where it is won.
pub(super) fn challenges(ui: &mut Ui, progress: &Progress, locale: &Locale) {
    let (met, total) = (progress.challenges_met(), fanorona_coach::challenges().len());
    let (title, count) =
        (say!(locale, "challenges"), say!(locale, "challenges-met", count = met, total = total));
    let room = kit::card(ui, HEADING_HEIGHT + 44.0, &join_sentences([&title, &count]));
    let room = heading(ui, room, &title, &count);
    let track = Rect::from_min_size(room.left_top() + vec2(0.0, 10.0), vec2(room.width() - 22.0, 8.0));
    chart::bar(ui, track, met as f32 / total as f32, [theme::HINT, theme::BUTTON]);
    for set in StoneSet::ALL {
        let centre = pos2(track.left() + track.width() * set.price() as f32 / total as f32, track.center().y);
        for (side, aside) in [(Side::Black, 8.0), (Side::White, -8.0)] {
            let dimness = if progress.has_stones(set) { 0.0 } else { 0.5 };
            let colours = StoneLook::Won(set)
                .material(side)
                .colours
                .map(|hex| theme::rgb(hex).lerp_to_gamma(theme::BUTTON, dimness));
            kit::coloured_stone(ui, centre + vec2(aside, 0.0), 12.0, colours);
        }
        text::centred(ui, centre + vec2(0.0, 23.0), set.price(), theme::CAPTION);
    }
}
