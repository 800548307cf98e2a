//! How others get into a club: a QR code, an address to type, and what to check if nobody arrives.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align, Ui, vec2};
use fanorona_protocol::{Code, Invitation, ServerAddress};

use crate::{
    base::{Dialog, Host, Hosting, Locale, Phase},
    exchange::Handover,
    kit::{self, Sheet, UiAction, add_dialog, text, theme},
    online::{self, Online, Servers},
};

pub(super) const WAY_IN: Dialog = Dialog::new("WayIn");
const NOBODY_ARRIVES: Dialog = Dialog::new("NobodyArrives");

pub(super) fn plugin(app: &mut App) {
    app.add_message::<UseAddress>()
        .init_resource::<ChosenAddress>()
        .add_systems(Update, choose.in_set(Phase::Direct));
    add_dialog(app, WAY_IN, draw);
    add_dialog(app, NOBODY_ARRIVES, draw_checks);
}

/// One of the host's, in place of the likeliest.
#[derive(Resource, Default)]
struct ChosenAddress(Option<ServerAddress>);

#[derive(Message, Debug, Clone)]
struct UseAddress(ServerAddress);

fn choose(mut choices: MessageReader<UseAddress>, mut chosen: ResMut<ChosenAddress>) {
    if let Some(UseAddress(address)) = choices.read().last() {
        chosen.0 = Some(address.clone());
    }
}

pub(super) struct Entrance {
    pub link: String,
    pub code: Code,
    /// What someone with no camera types into their browser.
    pub typed: String,
    /// The club is on a computer in the room.
    pub is_hosted: bool,
    server: ServerAddress,
}

#[derive(SystemParam)]
pub(super) struct WayIn<'w> {
    online: Res<'w, Online>,
    servers: Servers<'w>,
    host: Res<'w, Host>,
    locale: Res<'w, Locale>,
    chosen: Res<'w, ChosenAddress>,
}

fn without_scheme(address: &ServerAddress) -> String {
    let text = address.to_string();
    text.split_once("://").map_or(text.clone(), |(_, rest)| rest.to_owned())
}

impl WayIn<'_> {
    /// Those to choose from. A member gives the one that has reached them.
    fn addresses(&self) -> Vec<ServerAddress> {
        let (Some(followed), Some(club)) = (self.online.club(), self.online.own_club()) else {
            return Vec::new();
        };
        match &club.view.addresses {
            Some(addresses) if online::is_this_device(&followed.ticket.server) => addresses.clone(),
            _ => vec![followed.ticket.server.clone()],
        }
    }

    /// `None` while the host is on no network.
    pub fn entrance(&self) -> Option<Entrance> {
        let (view, addresses) = (&self.online.own_club()?.view, self.addresses());
        let server = self
            .chosen
            .0
            .clone()
            .filter(|chosen| addresses.contains(chosen))
            .or(addresses.first().cloned())?;
        let (code, is_hosted) = (view.code.clone(), view.addresses.is_some());
        let invitation = Invitation::Club(code.clone(), server.clone());
        let (link, typed) = if is_hosted {
            (format!("{server}/#{invitation}"), format!("{}/{}", without_scheme(&server), code.as_str()))
        } else {
            (self.servers.link(&invitation), without_scheme(&self.servers.site_for(&server)))
        };
        Some(Entrance { link, code, typed, is_hosted, server })
    }

    pub fn show_column(&self, ui: &mut Ui) -> Option<UiAction> {
        text::add(ui, &say!(self.locale, "club-scan"), theme::display(22.0), Align::Center);
        let Some(entrance) = self.entrance() else { return self.show_words(ui, None) };
        let (_, square) = ui.allocate_space(vec2(1.0, 1.0) * ui.available_width());
        kit::paint_qr(ui, square, &entrance.link);
        let chosen = self.show_words(ui, Some(&entrance));
        let plain = |(action, button): kit::Item| (action, button.ordinary());
        kit::add_row(ui, Handover::buttons(&entrance.link, &self.host, &self.locale).into_iter().map(plain))
            .or(chosen)
    }

    fn show_words(&self, ui: &mut Ui, entrance: Option<&Entrance>) -> Option<UiAction> {
        let locale = &*self.locale;
        let Some(entrance) = entrance else {
            kit::warning(ui, &say!(locale, "club-no-network"));
            return None;
        };
        if self.host.hosting == (Hosting::On { has_site: false }) && entrance.is_hosted {
            kit::warning(ui, &say!(locale, "club-no-site"));
        } else if online::is_this_device(&entrance.server) {
            kit::warning(ui, &say!(locale, "live-only-here"));
        }
        kit::paragraph(
            ui,
            &if entrance.is_hosted {
                say!(locale, "club-or-type")
            } else {
                say!(locale, "club-or-enter-code")
            },
        );
        text::add(ui, &entrance.typed, theme::strong(18.0).ink(theme::ACTION), Align::Center);
        if entrance.is_hosted {
            return kit::add_row(
                ui,
                [UiAction::open(NOBODY_ARRIVES).labelled(say!(locale, "club-nobody-arrives"))],
            );
        }
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 44.0));
        kit::paint_code(ui, row, entrance.code.as_str());
        None
    }
}

fn draw(mut sheet: Sheet, way_in: WayIn) {
    let entrance = way_in.entrance();
    let buttons =
        entrance.iter().flat_map(|entrance| Handover::buttons(&entrance.link, &way_in.host, &way_in.locale));
    sheet.show(&say!(way_in.locale, "club-scan"), Sheet::NARROW, buttons, |ui| {
        let Some(entrance) = &entrance else { return way_in.show_words(ui, None) };
        let mut chosen = None;
        kit::qr_with(ui, &entrance.link, |ui| chosen = way_in.show_words(ui, Some(entrance)));
        chosen
    });
}

fn draw_checks(mut sheet: Sheet, way_in: WayIn, locale: Res<Locale>) {
    let done = UiAction::close().primary(say!(locale, "done"));
    sheet.show(&say!(locale, "club-nobody-arrives"), Sheet::NARROW, [done], |ui| {
        for check in
            [phrase!("club-check-network"), phrase!("club-check-firewall"), phrase!("club-check-guests")]
        {
            kit::paragraph(ui, &locale.say(&check));
        }
        let (addresses, entrance) = (way_in.addresses(), way_in.entrance()?);
        if addresses.len() < 2 {
            return None;
        }
        kit::paragraph(ui, &say!(locale, "club-check-addresses"));
        let button = |address: ServerAddress| {
            let button = kit::Button::new(without_scheme(&address)).selected(address == entrance.server);
            [(UiAction::send_and_close(UseAddress(address)), button)]
        };
        kit::add_rows(ui, addresses.into_iter().map(button))
    });
}
