//! One kept game, and what can be done with it.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::describe;
use crate::{
    base::{Dialog, Host, Locale, Navigation, Notice, Phase},
    kit::{self, Sheet, UiAction, add_dialog, diagram},
    requests::{PlayRequest, Share, ShowLibrary, StudyRequest},
    rules::{Amendment, GameId, GameRecord},
    storage::{Deletion, Games, Unreadable},
};

pub const GAME: Dialog = Dialog::new("Game");

pub(super) fn plugin(app: &mut App) {
    app.add_message::<GameCommand>().add_systems(Update, take_commands.in_set(Phase::Direct));
    add_dialog(app, GAME, draw);
}

#[derive(Message, Debug, Clone)]
pub(super) enum GameCommand {
    Open(Box<GameRecord>),
    Rename(String),
    Delete,
    Restore(GameId),
}

#[derive(Resource)]
struct ChosenGame(GameRecord);

fn take_commands(
    mut commands: MessageReader<GameCommand>,
    chosen: Option<Res<ChosenGame>>,
    mut games: Games,
    mut navigation: ResMut<Navigation>,
    mut notices: MessageWriter<Notice>,
    mut world: Commands,
) {
    for command in commands.read() {
        match (command, &chosen) {
            (GameCommand::Open(record), _) => {
                world.insert_resource(ChosenGame(*record.clone()));
                navigation.open(GAME);
            }
            (GameCommand::Rename(title), Some(chosen)) => {
                games.amend(&chosen.0, Amendment::Title(title.clone()))
            }
            (GameCommand::Delete, Some(chosen)) => {
                notices.write(Notice(match games.library.delete_game(chosen.0.id) {
                    Deletion::Restorable => phrase!("game-deleted"),
                    Deletion::RestorableForNow => phrase!("game-deleted-for-now"),
                    Deletion::Refused => phrase!("game-not-deleted"),
                }));
                navigation.dismiss(GAME);
            }
            (GameCommand::Restore(id), _) => match games.library.restore(*id) {
                Ok(()) => _ = world.write_message(ShowLibrary),
                Err(Unreadable) => _ = notices.write(Notice(phrase!("storage-read-failed"))),
            },
            (_, None) => {}
        }
    }
}

fn draw(
    mut sheet: Sheet,
    locale: Res<Locale>,
    host: Res<Host>,
    mut chosen: ResMut<ChosenGame>,
    mut commands: MessageWriter<GameCommand>,
) {
    let (record, this) = (chosen.0.clone(), Box::new(chosen.0.clone()));
    let replay = UiAction::send(StudyRequest::Replay(this.clone()));
    let buttons = if record.can_be_continued() {
        vec![
            replay.labelled(say!(locale, "replay")),
            UiAction::send(PlayRequest::Resume(this.clone())).primary(say!(locale, "resume")),
        ]
    } else {
        vec![replay.primary(say!(locale, "replay"))]
    };
    let title = if record.is_unfinished() { phrase!("game-unfinished") } else { describe::standing(&record) };
    sheet.show(&locale.say(&title), Sheet::NARROW, buttons, |ui| {
        let (_, picture) = ui.allocate_space(vec2(ui.available_width(), 130.0));
        _ = diagram::position(ui, picture, record.game().board());
        kit::note(
            ui,
            &format!("{} · {}", describe::players(&record, &locale), describe::facts(&record, &locale)),
        );
        if let Some(reason) = describe::reason(&record) {
            kit::note(ui, &locale.say(&reason));
        }
        kit::text_field(ui, &locale, &host, &say!(locale, "game-name"), &mut chosen.0.title);
        let uses = vec![
            UiAction::send(StudyRequest::Review(this.clone()))
                .offered_if(!record.game().turns().is_empty(), say!(locale, "review")),
            UiAction::send(StudyRequest::Analyse(this.clone())).labelled(say!(locale, "analyse")),
            UiAction::send_and_stay(Share::of(&record)).labelled(say!(locale, "share")),
        ];
        kit::add_rows(
            ui,
            [uses, vec![UiAction::send_and_stay(GameCommand::Delete).labelled(say!(locale, "delete"))]],
        )
    });
    if chosen.0.title != record.title {
        commands.write(GameCommand::Rename(chosen.0.title.clone()));
    }
}
