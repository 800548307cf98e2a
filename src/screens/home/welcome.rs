//! The first launch: Sokina offers the basics, in the place of Home's cards and with the scene in full view.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Rect, Ui};
use fanorona_engine::Level;
use fanorona_portraits::Expression;

use crate::{
    base::{Dialog, Locale, Phase},
    kit::{self, Control, UiAction, add_dialog, text, theme},
    requests::{NewGameWith, PracticeRequest},
    rules::Progress,
    storage::Learning,
    view::Computer,
};

pub const WELCOME: Dialog = Dialog::new("Welcome");

pub(super) fn plugin(app: &mut App) {
    app.add_message::<AlreadyPlays>().add_systems(Update, skip_to_sparring.in_set(Phase::Direct));
    add_dialog(app, WELCOME, |mut learning: ResMut<Learning>| {
        if !learning.welcomed {
            learning.welcomed = true;
        }
    });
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
    if kit::interact(
        ui,
        Control {
            pressable: false,
            ..Control::new(ui.id().with("about"), words, format!("{title} {about}"))
        },
    )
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
