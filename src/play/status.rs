//! The card under a game that always says what to do now, or what is being waited for.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_engine::Side;
use fanorona_table::{Conclusion, Offer, Seat};

use super::{
    RESULT, Recalled,
    live::{self, LiveNarrator},
    local::LocalNarrator,
    referee::ShownGame,
    result::why_no_undo,
};
use crate::{
    base::{Locale, Phrase},
    hud::{Guide, Status, Tone},
    kit::{Item, UiAction},
    view::{BoardView, words},
};

#[derive(SystemParam)]
pub(super) struct Narrator<'w> {
    guide: Guide<'w>,
    local: LocalNarrator<'w>,
    live: LiveNarrator<'w>,
    view: Res<'w, BoardView>,
    recalled: Res<'w, Recalled>,
    locale: Res<'w, Locale>,
}

pub(super) fn card(locale: &Locale, title: Phrase, detail: Option<Phrase>, buttons: Vec<Item>) -> Status {
    let detail = detail.map(|detail| locale.say(&detail)).unwrap_or_default();
    Status { title: locale.say(&title), detail, tone: Tone::Plain, buttons }
}

impl Narrator<'_> {
    /// There is no game while a server has yet to be heard. Without `has_bubbles`, what people say is told here.
    pub fn status(&self, game: Option<ShownGame>, has_bubbles: bool) -> Status {
        let Some(game) = game else { return self.live.before_first_state() };
        if let Some(earlier) = self.recalled.status(game.record, &self.view, &self.locale) {
            return earlier;
        }
        match game.live {
            Some(live) => self
                .live
                .trouble(live)
                .unwrap_or_else(|| self.live.with_passing_words(self.of_table(game), has_bubbles)),
            None => self.of_table(game),
        }
    }

    fn of_table(&self, game: ShownGame) -> Status {
        let (record, table) = (game.record, &game.record.table);
        let next = record.game().position().side_to_move();
        if let Some(side) = self.guide.performer().filter(|&side| table.seats()[side] != Seat::Person) {
            let title = phrase!("status-playing", name = words::player(&self.view.players, side));
            let detail = self.guide.opening(record.game()).unwrap_or_default();
            return Status { detail, ..card(&self.locale, title, None, Vec::new()) };
        }
        if let Some(end) = table.conclusion() {
            if let Some(title) = self.guide.last_turn_on_its_way(record.game()) {
                return card(&self.locale, title, None, Vec::new());
            }
            return self.result(game, end, next);
        }
        let hold_up = match game.live {
            Some(live) => self.live.hold_up(live),
            None => self.local.hold_up(),
        };
        hold_up.or_else(|| self.offer(game)).unwrap_or_else(|| match table.seats()[next] {
            Seat::Person => self.own_turn(game),
            _ => self.their_turn(game, next),
        })
    }

    fn result(&self, game: ShownGame, end: Conclusion, next: Side) -> Status {
        let (open, label) = (UiAction::open(RESULT), say!(self.locale, "what-next"));
        let buttons = if game.record.is_unsent() {
            vec![open.labelled(label), self.local.main_link_button(game.record)]
        } else {
            vec![open.primary(label)]
        };
        let detail = match game.live {
            Some(live) => live::news_of_next(live),
            None => why_no_undo(game.record).filter(|_| game.record.friend().is_none()),
        };
        let detail = detail.unwrap_or_else(|| words::reason(end, next));
        card(&self.locale, words::result(&self.view.players, end), Some(detail), buttons)
    }

    /// The other side's offer, for this one to answer.
    fn offer(&self, game: ShownGame) -> Option<Status> {
        let (side, players) = (game.who_may(|allowed| allowed.answer)?, &self.view.players);
        if game.may_ignore_offer() && self.guide.is_busy() {
            return None;
        }
        let name = words::player(players, side.other());
        let title = match game.record.table.offer()? {
            Offer::TakeBack(_) => phrase!("live-asks-take-back", name = name),
            Offer::Draw(_) if players[side].is_you => phrase!("draw-from-friend", name = name),
            Offer::Draw(by) => phrase!("draw-title", side = by),
        };
        let detail = if game.may_ignore_offer() {
            phrase!("live-or-play-on")
        } else if players[side].is_you {
            phrase!("draw-about-you")
        } else {
            phrase!("draw-about", side = side)
        };
        let buttons = game.answer_buttons(&self.locale);
        Some(Status { tone: Tone::Prompt, ..card(&self.locale, title, Some(detail), buttons) })
    }

    fn own_turn(&self, game: ShownGame) -> Status {
        let record = game.record;
        let (hint, aside) = match game.live {
            Some(live) => (None, self.live.aside(live)),
            None => {
                if let Some(offer) = self.local.offer_to_give_up().filter(|_| !self.guide.is_busy()) {
                    return offer;
                }
                (self.local.hint(record.game()), record.table.offer().map(|_| phrase!("draw-with-turn")))
            }
        };
        self.guide.own_turn(record.game(), hint, aside)
    }

    fn their_turn(&self, game: ShownGame, side: Side) -> Status {
        let (played, name) = (game.record.game(), words::player(&self.view.players, side));
        let title = match played.chain() {
            [] if game.live.is_some_and(|live| live.is_away(side)) => phrase!("live-away", name = name),
            [] => phrase!("status-thinking", name = name),
            _ => phrase!("status-playing", name = name),
        };
        let mut status = match game.live {
            Some(live) => self.live.their_turn(live, title, side),
            None if game.record.friend().is_some() => self.local.waiting_for_link(game.record),
            None => card(&self.locale, title, None, Vec::new()),
        };
        if status.detail.is_empty() {
            status.detail = self.guide.warning(played).or(self.guide.opening(played)).unwrap_or_default();
        }
        status
    }
}
