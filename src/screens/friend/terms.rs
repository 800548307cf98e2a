//! Choosing the game that a friend is invited to.

use bevy::prelude::*;
use bevy_egui::egui::vec2;
use fanorona_engine::{Game, Rules, Side, Variant};
use fanorona_protocol::{SideChoice, Terms};
use fanorona_table::TimeControl;

use super::{SERVER, lobby::LobbyCommand, name_field};
use crate::{
    base::{Dialog, Host, Locale, Settings},
    kit::{self, Sheet, UiAction, add_dialog},
    online::Servers,
    screens::new_game::{Origin, choose_board, choose_clock, choose_rules, more_options},
};

pub const INVITE: Dialog = Dialog::new("Invite");
pub(super) const USUAL_CLOCK: TimeControl = TimeControl::new(10, 5);
const DAYS: [u16; 4] = [1, 3, 7, 14];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InviteForm>();
    add_dialog(app, INVITE, draw);
}

#[derive(Resource)]
struct InviteForm {
    clock: Option<TimeControl>,
    days: u16,
    side: SideChoice,
    /// `None` follows the settings. A friend's game does not change the board of the ladder.
    rules: Option<Rules>,
    is_match: bool,
    custom_rules: bool,
    shows_more: bool,
}

impl Default for InviteForm {
    fn default() -> Self {
        Self {
            clock: Some(USUAL_CLOCK),
            days: Terms::default().days,
            side: SideChoice::White,
            rules: None,
            is_match: false,
            custom_rules: false,
            shows_more: false,
        }
    }
}

fn draw(
    mut sheet: Sheet,
    locale: Res<Locale>,
    host: Res<Host>,
    mut settings: ResMut<Settings>,
    mut form: ResMut<InviteForm>,
    origin: Res<Origin>,
    servers: Servers,
) {
    let (form, origin) = (&mut *form, origin.0.as_ref());
    let before = form.rules.unwrap_or(Rules { vela: None, ..settings.rules });
    let mut rules = before;
    let terms = Terms {
        days: form.days,
        is_match: form.is_match,
        position: origin.map(|game| game.position().to_string()),
        ..Terms::new(origin.map_or(before, Game::rules), form.clock)
    };
    let create = match servers.chosen(&settings) {
        Some(_) => UiAction::send_and_stay(LobbyCommand::Create(terms, form.side))
            .primary(say!(locale, "live-create")),
        None => UiAction::open(SERVER).primary(say!(locale, "live-choose-server")),
    };
    sheet.show(&say!(locale, "live-invite"), Sheet::WIDE, [create], |ui| {
        if let Some(game) = origin {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 130.0));
            _ = kit::diagram::position(ui, rect, game.position());
            kit::note(ui, &say!(locale, "status-side-to-move", side = game.position().side_to_move()));
        }
        name_field(ui, &locale, &host, &mut settings);
        choose_clock(ui, &locale, &mut form.clock);
        if form.clock.is_none() {
            let days = DAYS.map(|days| (days, say!(locale, "live-days", count = usize::from(days))));
            kit::choose(ui, &say!(locale, "live-days-about"), &mut form.days, days);
        }
        let sides = [
            (SideChoice::White, say!(locale, "side", side = Side::White)),
            (SideChoice::Black, say!(locale, "side", side = Side::Black)),
            (SideChoice::Random, say!(locale, "live-by-lot")),
        ];
        kit::choose(ui, &say!(locale, "your-colour"), &mut form.side, sides);
        if origin.is_some() {
            return None;
        }
        more_options(ui, &locale, rules.variant, &mut form.shows_more);
        if form.shows_more {
            choose_board(ui, &locale, &mut rules.variant);
            if rules.variant != Variant::Telo {
                choose_rules(ui, &locale, &mut rules, &mut form.custom_rules);
            }
            form.is_match ^= kit::toggle(ui, &say!(locale, "as-match"), form.is_match);
        }
        None
    });
    form.rules = (rules != before).then_some(rules).or(form.rules);
}
