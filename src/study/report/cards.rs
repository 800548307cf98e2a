//! The report's cards. Those about one turn lead to it.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2};
use fanorona_coach::{Grade, Review};
use fanorona_engine::Side;
use fanorona_portraits::Expression;

use crate::{
    base::{Locale, Phrase, join_sentences},
    kit::{self, UiAction, text, theme},
    requests::ExploreRequest,
    study::{Study, StudyCommand, graph},
    view::words,
};

const FACE: f32 = 54.0;

pub(super) fn accuracy(ui: &mut Ui, study: &Study, review: &Review, locale: &Locale) {
    let (players, near) = (study.source.players(), study.source.lone_person().unwrap_or(study.near));
    let figures = [near, near.other()].map(|side| {
        let percent = review.accuracy(side).map_or("–".to_owned(), |percent| format!("{percent}%"));
        (percent, locale.say(&words::done_by(phrase!("accuracy-of"), &players, side)))
    });
    let spoken = join_sentences(figures.iter().map(|(percent, whose)| format!("{whose}: {percent}")));
    let room = kit::card(ui, 64.0, &spoken);
    let face = Rect::from_center_size(room.center(), Vec2::splat(FACE));
    let halves = [room.with_max_x(face.left()), room.with_min_x(face.right())];
    for (half, (percent, whose)) in halves.into_iter().zip(figures) {
        kit::figure(ui, half, &percent, &whose);
    }
    if let Some(computer) = study.source.opponent() {
        kit::portrait(ui, face, computer, Expression::Calm, 1.0);
    }
}

pub(super) fn graph(ui: &mut Ui, study: &Study, review: &Review, locale: &Locale) {
    let (players, side) = (study.source.players(), study.source.lone_person().unwrap_or(study.near));
    let story = match (review.decisive_turn(), review.last_lead(side)) {
        (Some((winner, index)), _) if winner == side => {
            phrase!("story-led-from", number = study.turn_number(index))
        }
        (_, Some(index)) if index == review.turns.len() => phrase!("story-led-throughout"),
        (_, Some(index)) => phrase!("story-led-until", number = study.turn_number(index)),
        (Some((_, index)), None) => phrase!("story-behind-from", number = study.turn_number(index)),
        (None, None) => phrase!("story-never-led"),
    };
    let story = locale.say(&words::done_by(story, &players, side));
    let room = kit::card(ui, 82.0, &story);
    let (plot, caption) = room.split_top_bottom_at_y(room.bottom() - 20.0);
    graph::paint(ui, plot, review, side, None);
    text::paint(ui, caption, Align2::LEFT_BOTTOM, &story, theme::CAPTION);
}

pub(super) fn best_turn(ui: &mut Ui, study: &Study, locale: &Locale) -> Option<UiAction> {
    let heading = match study.source.lone_person() {
        Some(_) => say!(locale, "best-turn-yours"),
        None => say!(locale, "best-turn"),
    };
    let words = match &study.highlight {
        Some(highlight) => about_turn(study, highlight.index, highlight.praise.clone(), locale),
        None => say!(locale, "best-turn-none"),
    };
    let pressed = kit::text_card(ui, (&heading, theme::HINT), &words, study.highlight.is_some());
    study
        .highlight
        .as_ref()
        .filter(|_| pressed)
        .map(|highlight| UiAction::send(StudyCommand::LookAt(highlight.index)))
}

/// Where the winner went ahead for good, or else the last great swing.
pub(super) fn turned_at(review: &Review) -> Option<usize> {
    review.decisive_turn().map(|(_, index)| index).or(review.turning_points().pop())
}

pub(super) fn turning_point(
    ui: &mut Ui,
    study: &Study,
    review: &Review,
    locale: &Locale,
) -> Option<UiAction> {
    let index = turned_at(review);
    let words = index.map_or(say!(locale, "turned-nowhere"), |index| {
        let told = review.illustrate(&study.game, index).map_or(phrase!("turned-slowly"), |illustration| {
            phrase!("turned-by", headline = illustration.headline)
        });
        about_turn(study, index, told, locale)
    });
    let pressed = kit::text_card(ui, (&say!(locale, "turned"), theme::CAPTURE), &words, index.is_some());
    index.filter(|_| pressed).map(|index| UiAction::send(StudyCommand::LookAt(index)))
}

pub(super) fn opening(ui: &mut Ui, study: &Study, locale: &Locale) -> Option<UiAction> {
    let (left, name) = (study.departure?, study.game.opening().map_or(phrase!("openings"), words::opening));
    let sentence = match left.grade {
        _ if left.stayed_to_the_end => phrase!("tree-stayed"),
        Grade::Forced | Grade::Best | Grade::Good => phrase!("tree-left-soundly"),
        _ => phrase!("tree-left-weakly"),
    };
    let sentence = sentence.with("number", study.turn_number(left.index));
    let words = locale.say(&words::done_by(sentence, &study.source.players(), player_of(study, left.index)));
    kit::text_card(ui, (&locale.say(&name), theme::MUTED), &words, true)
        .then(|| UiAction::send(ExploreRequest(Box::new(study.before(left.index)))))
}

fn player_of(study: &Study, index: usize) -> Side {
    study.game.position_before(index).side_to_move()
}

/// It says whose turn that was, unless it was the player's own.
fn about_turn(study: &Study, index: usize, what: Phrase, locale: &Locale) -> String {
    let sentence = phrase!("about-turn", number = study.turn_number(index), what = what);
    locale.say(&words::done_by(sentence, &study.source.players(), player_of(study, index)))
}
