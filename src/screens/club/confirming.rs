//! Asking before something that cannot be undone.

use bevy::prelude::*;

use crate::{
    base::{Dialog, Locale, Navigation, Phase, Phrase},
    kit::{self, Sheet, UiAction, add_dialog},
};

const CONFIRM: Dialog = Dialog::new("ClubConfirm");

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Question>().init_resource::<Asked>().add_systems(Update, ask.in_set(Phase::Direct));
    add_dialog(app, CONFIRM, draw);
}

#[derive(Message, Clone)]
struct Question {
    label: Phrase,
    about: Phrase,
    action: UiAction,
}

#[derive(Resource, Default)]
struct Asked(Option<Question>);

/// A button that asks first.
pub(super) fn button(
    locale: &Locale,
    label: Phrase,
    about: Phrase,
    message: impl Message + Clone,
) -> kit::Item {
    let words = locale.say(&label);
    UiAction::send_and_stay(Question { label, about, action: UiAction::send(message) }).labelled(words)
}

fn ask(mut questions: MessageReader<Question>, mut asked: ResMut<Asked>, mut navigation: ResMut<Navigation>) {
    if let Some(question) = questions.read().last() {
        asked.0 = Some(question.clone());
        navigation.open(CONFIRM);
    }
}

fn draw(mut sheet: Sheet, asked: Res<Asked>, locale: Res<Locale>) {
    let Some(question) = &asked.0 else { return sheet.navigation.close() };
    let title = locale.say(&question.label);
    let buttons =
        [UiAction::close().primary(say!(locale, "cancel")), question.action.clone().labelled(title.clone())];
    sheet.show(&title, Sheet::NARROW, buttons, |ui| {
        kit::paragraph(ui, &locale.say(&question.about));
        None
    });
}
