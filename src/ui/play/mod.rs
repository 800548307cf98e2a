//! The game screen: the board, the two players, what to do now, and the tools.

mod guide;
mod labels;
mod layout;
mod moves;
mod players;
mod status;
mod table;

use bevy::prelude::*;

pub use self::{
    guide::Guide,
    moves::{Cell, MoveList},
    status::{Status, Tone},
    table::Table,
};
use super::{Action, add_dialog, add_screen, words};
use crate::{
    Phase,
    board::BoardUse,
    input::Shortcut,
    locale::Locale,
    navigation::{Dialog, Screen},
    rules::Session,
    say,
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<guide::LastRefusal>();
    app.add_systems(Update, guide::remember_refusal.after(Phase::React));
    add_screen(app, Screen::Play, draw);
    add_dialog(app, Dialog::Moves, moves::draw_dialog);
}

fn draw(mut table: Table, guide: Guide, session: Res<Session>, settings: Res<Settings>, locale: Res<Locale>) {
    let wordy = settings.coach || session.game.rules().vela.is_some();
    let layout = table.lay_out(if guide.awaits_answer() { BoardUse::Watch } else { BoardUse::Play }, wordy);
    let corner = table.header(&layout);
    table.players(&layout, corner, &locale.say(&words::game_name(session.game.rules())));
    table.status(&layout, guide.status());
    table.moves(&layout, session.game.opening(), MoveList::of(&session.game));

    let hint = Action::Shortcut(Shortcut::Hint).offered_if(session.person_to_move(), say!(locale, "hint"));
    let undo = Action::Shortcut(Shortcut::Undo)
        .offered_if(session.turns_after_undo().is_some(), say!(locale, "undo"));
    let third = match layout.panel {
        Some(_) => Action::Shortcut(Shortcut::NewGame).labelled(say!(locale, "new-game")),
        None => Action::Open(Dialog::Moves).labelled(say!(locale, "moves")),
    };
    let view = table.view_button();
    table.tools(&layout, vec![vec![hint, undo], vec![third, view]]);
}
