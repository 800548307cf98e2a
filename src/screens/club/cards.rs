//! The cards at the top of a club's screen: whatever needs the player now.

use bevy_egui::egui::{Align, Margin, Shape, Stroke, StrokeKind, Ui, UiBuilder, epaint::RectShape, vec2};
use fanorona_client::{ConnectionStatus, FollowedClub, GameAddress, SeenClub};
use fanorona_engine::Position;
use fanorona_protocol::club::{ClubAction, ClubGame, MemberId, Occasion, SentPosition};

use super::{
    commands::{ClubCommand, act},
    listing::host_button,
    position::PlayPosition,
    tournament_card::tournament_card,
};
use crate::{
    base::{Host, Hosting, Locale, Phrase, join_sentences},
    kit::{self, Control, Item, UiAction, text, theme},
    online::{self, Online},
    requests::ShowLive,
};

const PADDING: Margin = Margin::same(13);
/// The rest wait their turn.
const CLAIMS_SHOWN: usize = 3;

#[derive(Default)]
pub(super) struct Card {
    pub title: String,
    pub line: String,
    pub detail: Option<String>,
    pub picture: Option<Position>,
    /// Each has a row.
    pub buttons: Vec<Vec<Item>>,
    pub needs_you: bool,
}

impl Card {
    pub fn show(self, ui: &mut Ui) -> Option<UiAction> {
        let (ground, room) = (ui.painter().add(Shape::Noop), ui.available_rect_before_wrap());
        let mut inner = ui.new_child(UiBuilder::new().id_salt(&self.title).max_rect(room - PADDING));
        inner.spacing_mut().item_spacing.y = 4.0;
        let mut words = text::add(&mut inner, &self.title, theme::display(20.0), Align::Min);
        words |= text::add(&mut inner, &self.line, theme::body(15.0), Align::Min);
        if let Some(detail) = &self.detail {
            words |= text::add(&mut inner, detail, theme::CAPTION, Align::Min);
        }
        let spoken = join_sentences([self.title, self.line, self.detail.unwrap_or_default()]);
        if kit::interact(&inner, Control::new(inner.id().with("words"), words, spoken).text()).focused {
            kit::ring(&inner, words.expand(2.0), 4.0);
        }
        inner.spacing_mut().item_spacing.y = theme::GAP;
        if let Some(position) = self.picture {
            let (_, rect) = inner.allocate_space(vec2(inner.available_width(), 110.0));
            _ = kit::diagram::position(&inner, rect.with_min_y(rect.top() + 4.0), position);
        }
        inner.add_space(if self.buttons.is_empty() { 0.0 } else { 4.0 });
        let pressed =
            self.buttons.into_iter().fold(None, |pressed, row| kit::add_row(&mut inner, row).or(pressed));
        let rect = room.with_max_y(inner.min_rect().bottom() + f32::from(PADDING.bottom));
        let edge =
            if self.needs_you { Stroke::new(2.0, theme::ACTION) } else { Stroke::new(1.0, theme::BUTTON) };
        ui.painter()
            .set(ground, RectShape::new(rect, theme::CARD_ROUND, theme::CARD, edge, StrokeKind::Inside));
        ui.advance_cursor_after_rect(rect);
        pressed
    }
}

pub(super) fn show_game(club: &FollowedClub, game: &ClubGame) -> Option<UiAction> {
    let at = GameAddress { server: club.ticket.server.clone(), game: game.game.clone()? };
    Some(UiAction::send(ShowLive(at)))
}

pub(super) fn own_pairing(club: &SeenClub, game: &ClubGame) -> Option<Phrase> {
    let side = game.side_of(club.member?)?;
    Some(phrase!("club-you-have", side = side, name = club.view.name(game.player(side.other()))))
}

pub(super) fn cards(online: &Online, host: &Host, locale: &Locale) -> Vec<Card> {
    let (Some(followed), Some(club)) = (online.club(), online.own_club()) else { return Vec::new() };
    let (view, mut cards) = (&club.view, Vec::from_iter(trouble_card(online, host, locale)));
    for claim in view.claims.iter().filter(|_| club.is_organiser).take(CLAIMS_SHOWN) {
        let (name, check) = (view.name(claim.member), claim.check);
        let about = |(action, button): Item| (action, button.about(check));
        cards.push(Card {
            title: say!(locale, "club-claim", name = name),
            line: say!(locale, "club-claim-about", check = check.to_string()),
            buttons: vec![vec![
                about(act(ClubAction::RefusePlace(check)).labelled(say!(locale, "club-refuse-place"))),
                about(act(ClubAction::GivePlace(check)).primary(say!(locale, "club-give-place"))),
            ]],
            needs_you: true,
            ..Card::default()
        });
    }
    for game in view.games.values().filter(|game| game.live && game.occasion != Occasion::Tournament) {
        if let Some((line, show)) = own_pairing(club, game).zip(show_game(followed, game)) {
            let (title, buttons) =
                (say!(locale, "club-your-game"), vec![vec![show.primary(say!(locale, "club-go-to-board"))]]);
            cards.push(Card { title, line: locale.say(&line), buttons, needs_you: true, ..Card::default() });
        }
    }
    cards.extend(challengers(club).map(|from| challenge_card(club, from, locale)));
    cards.extend(tournament_card(followed, club, locale));
    cards.extend(view.position.as_ref().and_then(|position| position_card(club, position, locale)));
    cards
}

pub(super) fn challengers(club: &SeenClub) -> impl Iterator<Item = MemberId> {
    club.view
        .challenges
        .iter()
        .filter(|challenge| Some(challenge.to) == club.member)
        .map(|challenge| challenge.from)
}

pub(super) fn challenge_card(club: &SeenClub, from: MemberId, locale: &Locale) -> Card {
    let about = |(action, button): Item| (action, button.about(from));
    Card {
        title: say!(locale, "club-challenges-you", name = club.view.name(from)),
        line: online::terms_in_full(&club.view.terms, locale),
        buttons: vec![vec![
            about(act(ClubAction::Decline(from)).labelled(say!(locale, "decline"))),
            about(act(ClubAction::Challenge(from)).primary(say!(locale, "draw-accept"))),
        ]],
        needs_you: true,
        ..Card::default()
    }
}

fn position_card(club: &SeenClub, position: &SentPosition, locale: &Locale) -> Option<Card> {
    let start = position.terms.start().ok()?.position();
    let mut buttons = vec![vec![UiAction::send(PlayPosition).labelled(say!(locale, "club-play-computer"))]];
    if club.is_organiser {
        buttons.push(vec![act(ClubAction::ClearPosition).labelled(say!(locale, "club-clear-position"))]);
    }
    let line = say!(locale, "status-side-to-move", side = start.side_to_move());
    Some(Card {
        title: say!(locale, "club-position"),
        line,
        picture: Some(start),
        buttons,
        ..Card::default()
    })
}

/// The club's server is out of reach, or cannot show it.
pub(super) fn trouble_card(online: &Online, host: &Host, locale: &Locale) -> Option<Card> {
    let (club, mut buttons) = (online.club()?, Vec::new());
    let server = &club.ticket.server;
    let is_own = online::is_this_device(server);
    let (title, line, detail) = match (online.club_connection(), club.last_error) {
        (ConnectionStatus::Lost, _) if is_own && matches!(host.hosting, Hosting::Off | Hosting::Starting) => {
            buttons
                .extend(host_button(locale, host).map(|(action, button)| vec![(action, button.primary())]));
            (phrase!("club-not-hosted"), phrase!("club-not-hosted-about"), None)
        }
        (ConnectionStatus::Lost, _) => {
            let advice = if is_own { phrase!("club-lost-own") } else { phrase!("club-lost-about") };
            (phrase!("live-reconnecting"), online.no_answer_from(server), Some(advice))
        }
        (ConnectionStatus::Refused(cause), _) | (_, Some(cause)) => {
            (phrase!("live-reconnecting"), online::cause(cause), None)
        }
        _ => return None,
    };
    if club.seen.is_none() && online.kept_clubs().iter().any(|kept| kept.ticket == club.ticket) {
        buttons.push(vec![UiAction::send(ClubCommand::Forget).labelled(say!(locale, "club-forget"))]);
    }
    let [title, line] = [title, line].map(|words| locale.say(&words));
    Some(Card { title, line, detail: detail.map(|words| locale.say(&words)), buttons, ..Card::default() })
}
