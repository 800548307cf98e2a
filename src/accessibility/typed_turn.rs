//! The dialog in which a turn is typed.

use bevy::prelude::*;
use fanorona_engine::{Turn, TurnError};

use super::spoken;
use crate::{
    base::{Announcement, Dialog, Host, Locale, Navigation, Notice, Phase, Phrase, Shortcut, refusal},
    input::{Command, CommandQueue},
    kit::{self, Button, Sheet, UiAction, add_dialog},
    view::{BoardUse, BoardView},
};

pub const TYPE_TURN: Dialog = Dialog::new("TypeTurn");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TypedTurn>().add_message::<Submitted>();
    app.add_systems(Update, (open, submit).in_set(Phase::Direct));
    add_dialog(app, TYPE_TURN, draw);
}

#[derive(Resource, Default)]
struct TypedTurn {
    text: String,
    error: Option<String>,
}

#[derive(Message, Debug, Clone, Copy)]
struct Submitted;

fn open(
    mut shortcuts: MessageReader<Shortcut>,
    view: Res<BoardView>,
    mut typed: ResMut<TypedTurn>,
    mut navigation: ResMut<Navigation>,
    mut notices: MessageWriter<Notice>,
) {
    let is_asked_for = shortcuts.read().filter(|&&shortcut| shortcut == Shortcut::TypeTurn).count() > 0;
    if !is_asked_for || navigation.dialog().is_some() || view.usage == BoardUse::Scenery {
        return;
    }
    if view.choices.is_some() {
        *typed = TypedTurn::default();
        navigation.open(TYPE_TURN);
    } else {
        notices.write(Notice(phrase!("spoken-not-to-move")));
    }
}

/// In the middle of a chain, the turn may be typed from its start or from where the stone stands.
fn read(view: &BoardView, text: &str) -> Result<Turn, Phrase> {
    let choices = view.choices.as_ref().ok_or(phrase!("spoken-not-to-move"))?;
    let is_from_here =
        |rest: &str| view.chain.last().is_some_and(|step| rest.starts_with(&step.to.to_string()));
    let text = text.trim().to_lowercase();
    let whole = if is_from_here(&text) { spoken::path(&view.chain) + &text[2..] } else { text };
    choices.read_turn(&whole).map_err(|error| match error {
        TurnError::Unreadable(_) => phrase!("type-turn-unreadable"),
        TurnError::Ambiguous(turns) => {
            let turns: Vec<String> = turns.iter().map(Turn::to_string).collect();
            phrase!("record-turn-ambiguous", turns = turns.join(", "))
        }
        TurnError::Illegal(rule) => refusal(rule),
    })
}

fn submit(
    mut submitted: MessageReader<Submitted>,
    view: Res<BoardView>,
    locale: Res<Locale>,
    mut typed: ResMut<TypedTurn>,
    mut navigation: ResMut<Navigation>,
    mut queue: ResMut<CommandQueue>,
    mut announcements: MessageWriter<Announcement>,
) {
    if submitted.read().count() == 0 || !navigation.is_open(TYPE_TURN) {
        return;
    }
    match read(&view, &typed.text) {
        Ok(turn) => {
            navigation.dismiss(TYPE_TURN);
            queue.push(Command::Play(turn));
        }
        Err(cause) => {
            announcements.write(Announcement(locale.say(&cause)));
            typed.error = Some(locale.say(&cause));
        }
    }
}

fn draw(mut sheet: Sheet, mut typed: ResMut<TypedTurn>, host: Res<Host>, locale: Res<Locale>) {
    let submit = UiAction::send_and_stay(Submitted);
    let play = (submit.clone(), Button::new(say!(locale, "type-turn-play")).primary().first(false));
    sheet.show(&say!(locale, "type-turn"), Sheet::NARROW, [play], |ui| {
        kit::note(ui, &say!(locale, "type-turn-about"));
        let chosen =
            kit::answer_field(ui, &locale, &host, &say!(locale, "type-turn-field"), &mut typed.text, submit);
        if let Some(error) = &typed.error {
            kit::warning(ui, error);
        }
        chosen
    });
}
