//! Choosing the game that a friend is invited to.

use bevy::prelude::*;
use fanorona_engine::{Rules, Side, Variant};
use fanorona_protocol::{SideChoice, Terms};
use fanorona_table::TimeControl;

use super::lobby::{ANYONE_CLOCK, LobbyCommand};
use crate::{
    base::{Dialog, Host, Locale, Settings},
    kit::{self, Sheet, UiAction, add_dialog},
    screens::new_game::{choose_board, choose_clock, choose_rules, more_options},
};

pub const INVITE: Dialog = Dialog::new("Invite");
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
            clock: Some(ANYONE_CLOCK),
            days: Terms::default().days,
            // No clock runs before White's first turn, so none does while the link is being sent.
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
) {
    let (form, mut name) = (&mut *form, settings.name.clone());
    let before = form.rules.unwrap_or(Rules { vela: None, ..settings.rules });
    let (mut rules, mut terms) = (before, Terms::new(before, form.clock));
    (terms.days, terms.is_match) = (form.days, form.is_match);
    let create =
        UiAction::send_and_stay(LobbyCommand::Create(terms, form.side)).primary(say!(locale, "live-create"));
    sheet.show(&say!(locale, "live-invite"), Sheet::WIDE, [create], |ui| {
        kit::text_field(ui, &locale, &host, &say!(locale, "your-name"), &mut name);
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
    if settings.name != name {
        settings.name = name;
    }
}
