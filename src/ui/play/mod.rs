//! The game screen: the board, the two players, what to do now, and the tools.

mod labels;
mod layout;
mod moves;
mod players;
mod status;
mod table;

use bevy::prelude::*;
use bevy_egui::egui::Align2;

pub use self::{
    status::{Guide, Status, Tone},
    table::{Action, Table},
};
use super::{
    add_dialog, add_screen,
    kit::{Button, text, theme},
    words,
};
use crate::{
    Phase,
    input::Shortcut,
    locale::Locale,
    navigation::{Dialog, Dialogs, Screen},
    rules::Session,
    say,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<status::LastRefusal>();
    app.add_systems(Update, status::remember_refusal.after(Phase::React));
    add_screen(app, Screen::Play, draw);
    add_dialog(app, Dialog::Moves, moves::draw_dialog);
}

fn draw(mut table: Table, guide: Guide, session: Res<Session>, locale: Res<Locale>, mut dialogs: ResMut<Dialogs>) {
    let layout = table.lay_out(false);
    let mut action = table.header(&layout, &say!(locale, "title"), Action::button(say!(locale, "menu"), Shortcut::Menu));
    table.players(&layout);
    action = table.status(&layout, guide.status()).or(action);

    let (hint, undo) = (table.hint_button(), table.undo_button());
    let view = table.view_button();
    let rows = if let Some(panel) = layout.panel {
        let mut ui = table.canvas.region("moves", panel);
        let (caption, list) = panel.split_top_bottom_at_y(panel.top() + 28.0);
        if let Some(opening) = session.game.opening() {
            text::paint(&ui, caption, Align2::LEFT_CENTER, &locale.say(&words::opening(opening)), theme::body(15.0), theme::MUTED);
        }
        moves::draw_panel(&mut ui, list, &session, &locale);
        vec![vec![hint, undo], vec![Action::button(say!(locale, "new-game"), Shortcut::NewGame), view]]
    } else {
        let moves = (Action::Open(Dialog::Moves), Button::new(say!(locale, "moves")));
        vec![vec![hint, undo], vec![moves, view]]
    };
    if let Some(Action::Open(dialog)) = table.tools(&layout, rows).or(action) {
        dialogs.open(dialog);
    }
}
