//! The menu over a board. Its middle rows depend on the screen.

use bevy::prelude::*;
use bevy_egui::egui::Align;
use fanorona_engine::{Position, Rules};

use super::{
    Action,
    kit::{self, Button, Sheet, text, theme},
};
use crate::{
    board::Orbit,
    editor::{Draft, EditorCommand},
    input::Shortcut,
    locale::Locale,
    navigation::{Dialog, Screen},
    practice::{Attempt, Practice, Source},
    rules::{GameKind, GameRecord, Seat, Session, Setup},
    say,
    settings::{Settings, View},
    storage::Library,
    study::{Mode, Study, StudyCommand},
};

type Rows = Vec<Vec<(Action, Button)>>;

pub(super) fn draw(
    mut sheet: Sheet,
    locale: Res<Locale>,
    screen: Res<State<Screen>>,
    session: Res<Session>,
    study: Res<Study>,
    practice: Res<Practice>,
    draft: Res<Draft>,
    library: Res<Library>,
    orbit: Res<Orbit>,
    mut settings: ResMut<Settings>,
) {
    let mut rows = vec![vec![Action::CloseAll.primary(say!(locale, "back-to-board"))]];
    rows.extend(match screen.get() {
        Screen::Home => Vec::new(),
        Screen::Play => play_rows(&locale, &session),
        Screen::Study => study_rows(&locale, &study, &session),
        Screen::Practice => vec![vec![match &practice.0 {
            Some(Attempt { source: Source::Retry(_), .. }) => {
                Action::Study(StudyCommand::Return).labelled(say!(locale, "back-to-review"))
            }
            _ => Action::Open(Dialog::Learn).labelled(say!(locale, "learn")),
        }]],
        Screen::Editor => editor_rows(&locale, &draft, settings.rules),
    });
    let view = if settings.view == View::Solid {
        say!(locale, "to-view-flat")
    } else {
        say!(locale, "to-view-solid")
    };
    let reset = Action::Shortcut(Shortcut::ResetCamera)
        .offered_if(*orbit != Orbit::default(), say!(locale, "reset-camera"));
    rows.push(vec![Action::Shortcut(Shortcut::SwitchView).labelled(view), reset]);
    rows.push(vec![
        Action::Open(Dialog::Help).labelled(say!(locale, "how-to-play")),
        Action::Open(Dialog::Settings).labelled(say!(locale, "settings")),
    ]);
    sheet.show(
        &say!(locale, "menu"),
        Sheet::NARROW,
        [Action::Go(Screen::Home).labelled(say!(locale, "home"))],
        |ui| {
            let chosen = kit::add_rows(ui, rows);
            if session.opponent().is_some() && kit::toggle(ui, &say!(locale, "coach"), settings.coach) {
                settings.coach ^= true;
            }
            if let Some(trouble) = library.trouble() {
                text::add(ui, &locale.say(&trouble.phrase()), theme::body(14.0), theme::CAPTURE, Align::Min);
            }
            chosen
        },
    );
}

fn play_rows(locale: &Locale, record: &GameRecord) -> Rows {
    let people = [record.white, record.black].iter().filter(|&&seat| seat == Seat::Person).count();
    let this = || Box::new(record.clone());
    let mut rows = vec![
        vec![
            Action::Shortcut(Shortcut::NewGame).labelled(say!(locale, "new-game")),
            Action::Open(Dialog::Resign)
                .offered_if(record.is_unfinished() && people > 0, say!(locale, "resign")),
        ],
        vec![
            Action::Open(Dialog::Moves).labelled(say!(locale, "moves")),
            Action::Study(StudyCommand::Analyse(this())).labelled(say!(locale, "analyse")),
            Action::OpenAbout(Dialog::Share, this()).labelled(say!(locale, "share")),
        ],
    ];
    if people == 2 && record.is_unfinished() {
        rows.push(vec![
            Action::Open(Dialog::DrawOffer).labelled(say!(locale, "draw-offer")),
            Action::PlayFrom(Box::new(record.game.clone())).labelled(say!(locale, "play-from-here")),
        ]);
    }
    rows
}

fn study_rows(locale: &Locale, study: &Study, board: &GameRecord) -> Rows {
    let source = || Box::new(study.source.clone());
    let other_mode = match study.mode {
        Mode::Replay => Action::Study(StudyCommand::Mode(Mode::Analysis)).labelled(say!(locale, "analyse")),
        Mode::Analysis => Action::Study(StudyCommand::Mode(Mode::Replay)).labelled(say!(locale, "replay")),
    };
    let play_from = Action::PlayFrom(Box::new(board.game.clone()));
    vec![
        vec![
            Action::Open(Dialog::Moves).labelled(say!(locale, "moves")),
            other_mode,
            Action::OpenAbout(Dialog::Share, source()).labelled(say!(locale, "share")),
        ],
        vec![
            match study.source.can_be_continued() {
                true => Action::Resume(source()).labelled(say!(locale, "back-to-game")),
                false => Action::Open(Dialog::NewGame).labelled(say!(locale, "new-game")),
            },
            Action::Study(StudyCommand::TurnBoard).labelled(say!(locale, "turn-board")),
        ],
        vec![
            play_from.offered_if(board.verdict().is_none(), say!(locale, "play-from-here")),
            Action::Editor(EditorCommand::Open(board.game.position()))
                .labelled(say!(locale, "edit-position")),
        ],
    ]
}

fn editor_rows(locale: &Locale, draft: &Draft, rules: Rules) -> Rows {
    let usual = Position::start(Rules { variant: draft.variant, ..rules });
    let mut rows = vec![vec![
        Action::Editor(EditorCommand::Clear).labelled(say!(locale, "editor-clear")),
        Action::Editor(EditorCommand::Open(usual)).labelled(say!(locale, "editor-usual")),
    ]];
    if let Ok(game) = draft.game(rules) {
        let record =
            Box::new(GameRecord::new(Setup::new(GameKind::Free, Seat::Person, Seat::Person, game), 0));
        rows.push(vec![
            Action::Study(StudyCommand::Analyse(record.clone())).labelled(say!(locale, "analyse")),
            Action::OpenAbout(Dialog::Share, record).labelled(say!(locale, "share")),
        ]);
    }
    rows
}
