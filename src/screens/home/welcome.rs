//! The first launch: Sokina offers the basics, in the place of Home's cards and with the scene in full view.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Rect, Ui};
use fanorona_engine::{BySide, Game, Level};
use fanorona_portraits::Expression;
use fanorona_table::{Seat, Table};

use crate::{
    base::{Announcement, Dialog, Language, Locale, Phase, Settings},
    kit::{self, Button, Control, UiAction, add_dialog, text, theme},
    requests::{PlayRequest, PracticeRequest},
    rules::{GameKind, GameRecord, Progress},
    storage::Learning,
    view::Computer,
};

pub const WELCOME: Dialog = Dialog::new("Welcome");

pub(super) fn plugin(app: &mut App) {
    app.add_message::<AlreadyPlays>().add_message::<ChooseLanguage>();
    app.add_systems(Update, (skip_to_sparring, choose_language).in_set(Phase::Direct));
    add_dialog(app, WELCOME, read_out);
    add_dialog(app, WELCOME, |mut learning: ResMut<Learning>| {
        if !learning.welcomed {
            learning.welcomed = true;
        }
    });
}

#[derive(Message, Debug, Clone, Copy)]
struct AlreadyPlays;

#[derive(Message, Debug, Clone, Copy)]
struct ChooseLanguage(Language);

/// A game against the sparring partner soon finds the player's level.
fn skip_to_sparring(
    mut answers: MessageReader<AlreadyPlays>,
    settings: Res<Settings>,
    mut progress: ResMut<Progress>,
    mut requests: MessageWriter<PlayRequest>,
) {
    if answers.read().count() > 0 {
        progress.played_before = true;
        let partner = Seat::Sparring(settings.sparring.unwrap_or_else(|| progress.even_match()));
        let table = Table::new(
            BySide::seen_by(progress.next_side(), Seat::Person, partner),
            Game::new(settings.rules),
        );
        requests.write(PlayRequest::Offer(Box::new(GameRecord::new(GameKind::Free, table, 0))));
    }
}

fn choose_language(mut choices: MessageReader<ChooseLanguage>, mut settings: ResMut<Settings>) {
    if let Some(&ChooseLanguage(language)) = choices.read().last() {
        settings.language = Some(language);
    }
}

/// Again after a change of language.
fn read_out(locale: Res<Locale>, mut announcements: MessageWriter<Announcement>, mut said: Local<String>) {
    let words = format!("{} {}", say!(locale, "welcome"), say!(locale, "welcome-about"));
    if *said != words {
        announcements.write(Announcement(words.clone()));
        *said = words;
    }
}

/// Where Sokina already sits behind the board, the card need not picture it.
pub(super) fn show(
    ui: &mut Ui,
    card: Rect,
    locale: &Locale,
    is_seated: bool,
    reduced_motion: bool,
) -> Option<UiAction> {
    kit::plate(ui, card);
    let inner = card.shrink(if card.width() > 400.0 { 18.0 } else { 10.0 });
    let (rest, others) = inner.split_top_bottom_at_y(inner.bottom() - theme::TOUCH);
    let (mut words, main) =
        rest.with_max_y(rest.bottom() - theme::GAP).split_top_bottom_at_y(rest.bottom() - theme::GAP - 48.0);
    words.max.y -= theme::GAP;
    let (title, about) = (say!(locale, "welcome"), say!(locale, "welcome-about"));
    let (mut heading, below) = words.split_top_bottom_at_y(words.top() + (words.height() * 0.4).min(72.0));
    if !is_seated {
        let face = heading.with_max_x(heading.left() + heading.height());
        kit::living_portrait(
            ui,
            face,
            Computer::Character(Level::Novice),
            Expression::Pleased,
            reduced_motion,
        );
        heading.min.x = face.right() + 10.0;
    }
    text::paint(ui, heading, Align2::LEFT_CENTER, &title, theme::display(26.0));
    let galley = text::fitted(ui, &about, theme::body(17.0).ink(theme::MUTED), Align::Min, below.size());
    text::place(ui, below, Align2::LEFT_CENTER, galley);
    if kit::interact(ui, Control::new(ui.id().with("about"), words, format!("{title} {about}")).text())
        .focused
    {
        kit::ring(ui, words, theme::ROUND);
    }
    let learn = UiAction::send(PracticeRequest::Lesson(0)).primary(say!(locale, "welcome-learn"));
    let (skip, button) = UiAction::close_all().labelled(say!(locale, "skip"));
    let ways =
        [UiAction::send(AlreadyPlays).labelled(say!(locale, "welcome-already")), (skip, button.going_back())];
    kit::show_row(ui, main, [learn]).or(kit::show_row(ui, others, ways))
}

/// Each in its own words, for a player who cannot read the rest.
pub(super) fn show_languages(ui: &mut Ui, row: Rect, locale: &Locale) -> Option<UiAction> {
    let button = |language: Language| {
        (
            UiAction::send_and_stay(ChooseLanguage(language)),
            Button::new(language.name()).selected(language == locale.language()),
        )
    };
    kit::show_row(ui, row, Language::ALL.map(button))
}
