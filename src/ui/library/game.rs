//! One kept game, and what can be done with it.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use crate::{
    locale::Locale,
    navigation::Dialog,
    notice::Notice,
    phrase, say,
    storage::Library,
    study::StudyCommand,
    ui::{
        Action,
        action::Subject,
        kit::{self, Button, Sheet, diagram},
        words,
    },
};

pub(super) fn draw(
    mut sheet: Sheet,
    locale: Res<Locale>,
    mut subject: ResMut<Subject>,
    mut library: ResMut<Library>,
    mut notices: MessageWriter<Notice>,
) {
    let Some(record) = &mut subject.0 else { return };
    let this = Box::new(record.clone());
    let replay = Action::Study(StudyCommand::Replay(this.clone()));
    let buttons = match record.can_be_continued() {
        true => vec![
            replay.labelled(say!(locale, "replay")),
            Action::Resume(this.clone()).primary(say!(locale, "resume")),
        ],
        false => vec![replay.primary(say!(locale, "replay"))],
    };
    let mut delete = false;
    sheet.show(&locale.say(&words::standing(record)), Sheet::NARROW, buttons, |ui| {
        let (_, picture) = ui.allocate_space(vec2(ui.available_width(), 130.0));
        _ = diagram::position(ui, picture, record.game.board());
        let players = words::players(record, &locale);
        kit::note(
            ui,
            &format!(
                "{players} · {} · {}",
                locale.say(&words::board(record.game.rules().variant)),
                words::date(record)
            ),
        );
        kit::text_field(ui, &locale, &say!(locale, "game-name"), &mut record.title);
        let review = Action::Study(StudyCommand::Review(this.clone()));
        let chosen = kit::add_row(
            ui,
            [
                review.offered_if(!record.game.turns().is_empty(), say!(locale, "review")),
                Action::Study(StudyCommand::Analyse(this.clone())).labelled(say!(locale, "analyse")),
                Action::OpenAbout(Dialog::Share, this.clone()).labelled(say!(locale, "share")),
            ],
        );
        delete = Button::new(say!(locale, "delete")).add_across(ui);
        chosen
    });
    if record.title != this.title {
        library.amend_game(record, |kept| kept.title.clone_from(&record.title));
    }
    if delete {
        library.delete_game(record.id);
        notices.write(Notice(phrase!("game-deleted")));
        sheet.dialogs.close();
    }
}
