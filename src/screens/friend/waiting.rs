//! While a seat is being asked for, and when it is refused.

use bevy::prelude::*;
use fanorona_client::{ConnectionStatus, SeatRequest, SeatRequestState};

use super::{anyone::who_is_here, lobby::LobbyCommand};
use crate::{
    base::{Announcement, Dialog, Locale, join_sentences},
    kit::{self, Sheet, UiAction},
    online::{self, Online},
};

pub const WAITING: Dialog = Dialog::new("Waiting");

pub(super) fn draw(
    mut sheet: Sheet,
    locale: Res<Locale>,
    online: Res<Online>,
    mut announcements: MessageWriter<Announcement>,
    mut announced: Local<String>,
) {
    // It has just been granted, and its game is about to open.
    let Some((pending_seat, connection)) = online.pending_seat() else { return announced.clear() };
    let server = pending_seat.server.to_string();
    let looking = if pending_seat.is_seek() { phrase!("live-seeking") } else { phrase!("live-connecting") };
    let (title, about, goes_on) = match (&pending_seat.state, *connection, pending_seat.last_error) {
        (&SeatRequestState::Refused(cause), ..) | (_, ConnectionStatus::Refused(cause), _) => {
            (phrase!("live-refused"), online::cause(cause), false)
        }
        (_, ConnectionStatus::Lost | ConnectionStatus::Slow, _) => {
            (phrase!("live-connecting"), online.no_answer_from(&pending_seat.server), true)
        }
        (.., Some(cause)) => (looking, online::cause(cause), true),
        _ if let SeatRequest::Seek(seek) = &pending_seat.request => {
            (looking, phrase!("live-seeking-about", clock = online::terms(&seek.terms, &locale)), true)
        }
        _ => (looking, phrase!("live-through", server = server), true),
    };
    let (title, about) = (locale.say(&title), locale.say(&about));
    let spoken = join_sentences([&title, &about]);
    if *announced != spoken {
        announced.clone_from(&spoken);
        announcements.write(Announcement(spoken));
    }
    let leave =
        UiAction::close().labelled(if goes_on { say!(locale, "cancel") } else { say!(locale, "back") });
    let body = |ui: &mut _| {
        kit::paragraph(ui, &about);
        if let Some(words) = who_is_here(&online) {
            kit::paragraph(ui, &locale.say(&words));
        }
        None
    };
    if pending_seat.is_seek() && goes_on {
        let meanwhile = UiAction::send(LobbyCommand::PlayMeanwhile).primary(say!(locale, "live-meanwhile"));
        sheet.show_with_main(&title, (Sheet::NARROW, None), meanwhile, vec![leave], body);
    } else {
        sheet.show(&title, Sheet::NARROW, [leave], body);
    }
}
