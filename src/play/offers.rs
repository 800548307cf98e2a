//! Offering a draw, answering an offer, and resigning.

use bevy::prelude::*;
use fanorona_table::{Action, Offer};

use super::referee::{Referee, Referees, ShownGame};
use crate::{
    base::{Dialog, Locale},
    kit::{self, Item, Sheet, UiAction, add_dialog_over},
};

const RESIGN: Dialog = Dialog::new("Resign");

pub(super) fn plugin(app: &mut App) {
    for screen in Referee::SCREENS {
        add_dialog_over(app, screen, RESIGN, ask_about_resigning);
    }
}

impl ShownGame<'_> {
    pub fn draw_button(&self, locale: &Locale) -> Item {
        let side = self.who_may(|allowed| allowed.offer_draw);
        let offer = side.map_or(UiAction::close_all(), |side| self.act(side, Action::OfferDraw));
        offer.offered_if(side.is_some(), say!(locale, "draw-offer"))
    }

    pub fn may_resign(&self) -> bool {
        self.who_may(|allowed| allowed.resign).is_some()
    }

    pub fn resign_button(&self, locale: &Locale) -> Item {
        UiAction::open(RESIGN).offered_if(self.may_resign(), say!(locale, "resign"))
    }

    /// Empty unless an offer waits for an answer from this device.
    pub fn answer_buttons(&self, locale: &Locale) -> Vec<Item> {
        let (Some(side), Some(offer)) = (self.who_may(|allowed| allowed.answer), self.record.table.offer())
        else {
            return Vec::new();
        };
        let accept = match offer {
            Offer::TakeBack(_) => say!(locale, "live-allow"),
            Offer::Draw(_) => say!(locale, "draw-accept"),
        };
        vec![
            self.act(side, Action::Decline).primary(say!(locale, "decline")),
            self.act(side, Action::Accept).labelled(accept),
        ]
    }
}

/// It closes if there is no longer a side that could resign.
fn ask_about_resigning(mut sheet: Sheet, referees: Referees, locale: Res<Locale>) {
    let game = referees.game_on(sheet.navigation.screen());
    let Some((game, side)) = game.and_then(|game| Some((game, game.who_may(|allowed| allowed.resign)?)))
    else {
        return sheet.navigation.close_all();
    };
    let buttons = [
        UiAction::close_all().primary(say!(locale, "keep-playing")),
        game.act(side, Action::Resign).labelled(say!(locale, "resign")),
    ];
    sheet.show(&say!(locale, "resign-title"), Sheet::NARROW, buttons, |ui| {
        kit::note(ui, &say!(locale, "resign-about", side = side));
        None
    });
}
