//! A club before the player belongs to it: a name, or a claim to a member's place, or why there is no way in.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align, Align2, Rect, ScrollArea, Ui, vec2};
use fanorona_client::{ClubAccess, SeenClub};
use fanorona_engine::{Position, Rules};
use fanorona_protocol::{Cause, Invitation, Request};

use super::{
    cards::{Card, trouble_card},
    commands::{Answered, ClubCommand, refusal},
    words,
};
use crate::{
    base::{Announcement, Host, Locale, Navigation, Notice, OpenLink, Phase, Screen, Settings},
    kit::{self, UiAction, text, theme},
    online::Online,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TakenName>().add_systems(Update, (take_answers, hold_link).in_set(Phase::Show));
}

/// The one that was last refused.
#[derive(Resource, Default)]
struct TakenName(Option<String>);

fn take_answers(
    mut answers: MessageReader<Answered>,
    online: Res<Online>,
    locale: Res<Locale>,
    mut taken: ResMut<TakenName>,
    mut announcements: MessageWriter<Announcement>,
    mut notices: MessageWriter<Notice>,
    mut had_claim: Local<bool>,
) {
    for Answered(request, answer) in answers.read() {
        if let Request::JoinClub(join) = request
            && !online.organises_a_club()
        {
            taken.0 = (*answer == Err(Cause::NameTaken)).then(|| join.name.clone());
            if taken.0.is_some() {
                announcements.write(Announcement(say!(locale, "club-name-taken", name = join.name.as_str())));
            }
        }
    }
    let seen = online.club().and_then(|club| club.seen.as_ref());
    let has_claim = seen.is_some_and(|seen| seen.claim.is_some());
    if std::mem::replace(&mut *had_claim, has_claim)
        && !has_claim
        && let Some(seen) = seen
    {
        notices.write(Notice(if seen.belongs() {
            phrase!("club-place-given")
        } else {
            phrase!("club-place-refused")
        }));
    }
}

fn hold_link(online: Res<Online>, navigation: Res<Navigation>, mut link: ResMut<OpenLink>) {
    let ticket = online.club().map(|club| &club.ticket).filter(|_| navigation.screen() == Screen::CLUB);
    let fragment = ticket.and_then(|ticket| match &ticket.access {
        ClubAccess::Code(code) => Some(Invitation::Club(code.clone(), ticket.server.clone()).to_string()),
        ClubAccess::New(_) | ClubAccess::Id(_) => None,
    });
    OpenLink::hold(&mut link, Screen::CLUB, fragment);
}

#[derive(SystemParam)]
pub(super) struct Joining<'w, 's> {
    online: Res<'w, Online>,
    host: Res<'w, Host>,
    locale: Res<'w, Locale>,
    taken: Res<'w, TakenName>,
    settings: ResMut<'w, Settings>,
    height: Local<'s, f32>,
}

impl Joining<'_, '_> {
    pub fn show(&mut self, ui: &mut Ui, room: Rect) -> Option<UiAction> {
        let is_short = room.height() < 480.0;
        let room = if is_short {
            room.shrink2(vec2(theme::TOUCH + 12.0, 0.0))
        } else {
            room.with_min_y(room.top() + theme::TOUCH + theme::GAP)
        };
        let size = vec2(room.width().min(420.0), self.height.ceil().clamp(1.0, room.height()));
        let (column, mut chosen) = (Align2::CENTER_CENTER.align_size_within_rect(size, room), None);
        let measured = kit::scroll(ui, column, ScrollArea::vertical().id_salt("joining"), |ui| {
            chosen = self.show_column(ui, is_short)
        });
        if std::mem::replace(&mut *self.height, measured) != measured {
            ui.ctx().request_repaint();
        }
        chosen
    }

    fn show_column(&mut self, ui: &mut Ui, is_short: bool) -> Option<UiAction> {
        let (locale, followed) = (&*self.locale, self.online.club()?);
        if let Some(cause) = followed.denial() {
            let buttons = vec![vec![UiAction::go(Screen::HOME).primary(say!(locale, "done"))]];
            return Card {
                title: say!(locale, "club-no-way-in"),
                line: locale.say(&refusal(cause)),
                buttons,
                ..default()
            }
            .show(ui);
        }
        if let Some(card) = trouble_card(&self.online, &self.host, locale) {
            return card.show(ui);
        }
        let Some(club) = followed.seen.clone() else {
            let line = say!(locale, "live-through", server = followed.ticket.server.to_string());
            return Card { title: say!(locale, "live-connecting"), line, ..default() }.show(ui);
        };
        if !is_short {
            let (_, picture) = ui.allocate_space(vec2(ui.available_width(), ui.available_width() * 0.5));
            _ = kit::diagram::position(ui, picture, Position::start(Rules::STANDARD));
            ui.add_space(theme::GAP);
        }
        text::add(ui, &club.view.title, theme::display(if is_short { 22.0 } else { 28.0 }), Align::Min);
        match club.claim {
            Some(check) => {
                let (title, line) =
                    (say!(locale, "club-check", check = check.to_string()), say!(locale, "club-check-about"));
                Card { title, line, needs_you: true, ..default() }.show(ui)
            }
            None => self.show_form(ui, &club),
        }
    }

    fn show_form(&mut self, ui: &mut Ui, club: &SeenClub) -> Option<UiAction> {
        let (locale, mut name) = (&*self.locale, self.settings.name.clone());

        kit::paragraph(ui, &say!(locale, "club-join-about", count = words::count_here(&club.view)));
        let join = |name: &str, claim| {
            UiAction::send_and_stay(ClubCommand::Join { name: name.trim().to_owned(), claim })
        };
        let entered = join(&name, false);
        let entered =
            kit::answer_field(ui, locale, &self.host, &say!(locale, "live-type-name"), &mut name, entered);
        let button = if self.taken.0.as_deref() == Some(name.trim()) {
            kit::warning(ui, &say!(locale, "club-name-taken", name = name.trim()));
            join(&name, true).primary(say!(locale, "club-that-is-me"))
        } else {
            let (action, button) = join(&name, false).primary(say!(locale, "club-join"));
            (action, button.enabled(!name.trim().is_empty()).first(false))
        };
        if self.settings.name != name {
            self.settings.name = name;
        }
        kit::add_row(ui, [button]).or(entered)
    }
}
