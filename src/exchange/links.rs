//! Games by link. What a link brings is put to the table as the friend's own actions, so it can do nothing else.

use std::time::Duration;

use fanorona_engine::{BySide, Side};
use fanorona_records::{Link, LinkEvent, LinkMeta};
use fanorona_table::{Action, Actor, Concession, Move, Offer, Seat, Table, TakeBacks};

use crate::{
    base::{Locale, Phrase, stable_hash},
    rules::{GameId, GameKind, GameRecord, playable},
};

pub(super) fn link_to(record: &GameRecord, own_name: &str, locale: &Locale) -> Link {
    let sender = record.correspondent().map(Side::other);
    let event = match record.table.concession() {
        Some(Concession::Resigned(side)) => Some(LinkEvent::Resigned(side)),
        Some(Concession::OutOfTime(side) | Concession::Abandoned(side)) => Some(LinkEvent::OutOfTime(side)),
        Some(Concession::DrawAgreed) => Some(LinkEvent::DrawAgreed),
        None => sender
            .filter(|&side| record.table.offer() == Some(Offer::Draw(side)))
            .map(|_| LinkEvent::DrawOffered),
    };
    let names = BySide::from_fn(|side| match record.computer(side) {
        Some(computer) => locale.say(&computer.name()),
        None if record.lone_person() == Some(side) => own_name.to_owned(),
        None => record.names[side].clone(),
    });
    let identity = if sender.is_some() {
        identity_of(record)
    } else {
        shown_identity(record.id, &fanorona_records::to_fragment(record.game()), event)
    };
    Link { game: record.game().clone(), meta: Some(LinkMeta::new(identity, sender, event, names)) }
}

/// A game that is only shown is no part of a correspondence, so each state of it is a game of its own.
fn shown_identity(id: GameId, fragment: &str, event: Option<LinkEvent>) -> u64 {
    stable_hash(&format!("{} {fragment} {event:?}", id.0))
}

/// Which of these games the link was made from, if it only shows a game.
pub(super) fn shown_game(link: &Link, ids: impl IntoIterator<Item = GameId>) -> Option<GameId> {
    let meta = link.meta.as_ref().filter(|meta| meta.sender.is_none())?;
    let fragment = fanorona_records::to_fragment(&link.game);
    ids.into_iter().find(|&id| shown_identity(id, &fragment, meta.event) == meta.identity)
}

fn identity_of(record: &GameRecord) -> u64 {
    record.identity.unwrap_or(record.id.0)
}

pub(super) struct ReceivedLink {
    pub record: GameRecord,
    /// Whether the game is new, or has moved on.
    pub is_changed: bool,
    pub notice: Option<Phrase>,
}

/// How a link stands to a kept game, the best fit last.
#[derive(PartialEq, Eq, PartialOrd, Ord, Clone, Copy)]
enum Fit {
    Older,
    Known,
    Newer,
}

pub(super) fn receive(link: &Link, games: &[GameRecord], seed: u64) -> Result<ReceivedLink, Phrase> {
    let is_same_game = |kept: &GameRecord| match &link.meta {
        Some(meta) => meta.identity == identity_of(kept),
        None => kept.identity.is_none(),
    };
    let fits = games.iter().filter_map(|kept| {
        let (fit, record) = follow(kept, link)?;
        // A game begun with version 1 links takes its identity from the first reply that has one.
        let is_first_reply =
            kept.identity.is_none() && record.game().turns().len() > kept.game().turns().len();
        (is_same_game(kept) || is_first_reply).then_some((fit, record))
    });
    if let Some((fit, record)) = fits.max_by_key(|(fit, record)| (*fit, record.game().turns().len())) {
        let is_own = link
            .meta
            .as_ref()
            .is_some_and(|meta| meta.sender.is_some() && meta.sender == record.lone_person());
        let notice = match fit {
            Fit::Newer => None,
            _ if is_own => Some(phrase!("link-own")),
            Fit::Known => Some(phrase!("link-known")),
            Fit::Older => Some(phrase!("link-older")),
        };
        return Ok(ReceivedLink { record, is_changed: fit == Fit::Newer, notice });
    }
    let namesake = games.iter().find(|kept| link.meta.is_some() && is_same_game(kept));
    let record = new_game(link, namesake.and_then(GameRecord::lone_person), seed)?;
    Ok(ReceivedLink { record, is_changed: true, notice: namesake.map(|_| phrase!("link-parted")) })
}

/// The kept game with what the link adds to it, unless the link cannot be of that game.
fn follow(kept: &GameRecord, link: &Link) -> Option<(Fit, GameRecord)> {
    let (ours, theirs, meta) = (kept.game().turns(), link.game.turns(), link.meta.as_ref());
    let shared = ours.len().min(theirs.len());
    if (kept.game().rules(), kept.game().start(), &ours[..shared])
        != (link.game.rules(), link.game.start(), &theirs[..shared])
    {
        return None;
    }
    let stale = if theirs.len() < ours.len() { Fit::Older } else { Fit::Known };
    let is_friends = |&friend: &Side| meta.is_none_or(|meta| meta.sender == Some(friend));
    let Some(friend) = kept.friend().filter(is_friends).filter(|_| kept.is_unfinished()) else {
        // A reply may cross a resignation.
        let crossing = usize::from(kept.table.concession().is_some());
        return (theirs.len() <= ours.len() + crossing).then(|| (stale, kept.clone()));
    };
    // One invitation may be answered by two people, even with the same turn.
    let (name, known_as) = (meta.map_or("", |meta| &meta.names[friend]), kept.names[friend].as_str());
    if theirs.len() <= 2 && !name.is_empty() && !known_as.is_empty() && name != known_as {
        return None;
    }

    let mut record = kept.clone();
    let mut act = |action| record.table.apply(Actor::Player(friend), &action, Duration::ZERO).ok();
    for turn in &theirs[shared..] {
        act(Action::Move(Move::Turn(turn.clone())))?;
    }
    match meta.and_then(|meta| meta.event) {
        Some(LinkEvent::Resigned(side)) if side == friend => act(Action::Resign),
        Some(LinkEvent::DrawAgreed) => act(Action::Accept),
        Some(LinkEvent::DrawOffered) if stale != Fit::Older => act(Action::OfferDraw),
        Some(LinkEvent::Resigned(_) | LinkEvent::OutOfTime(_) | LinkEvent::DrawOffered) | None => None,
    };
    if record == *kept {
        return Some((stale, record));
    }
    record.names[friend] = if name.is_empty() { known_as } else { name }.to_owned();
    record.identity = meta.map(|meta| meta.identity);
    Some((Fit::Newer, record))
}

/// `known_seat` is the player's side in another game of the same identity.
fn new_game(link: &Link, known_seat: Option<Side>, seed: u64) -> Result<GameRecord, Phrase> {
    let game = if link.game.turns().is_empty() {
        playable(link.game.rules(), link.game.start())?
    } else {
        link.game.clone()
    };
    let meta = link.meta.as_ref();
    let (sender, event) = meta.map_or((None, None), |meta| (meta.sender, meta.event));
    let concession = match event.filter(|_| game.outcome().is_none()) {
        Some(LinkEvent::Resigned(side)) => Some(Concession::Resigned(side)),
        Some(LinkEvent::OutOfTime(side)) => Some(Concession::OutOfTime(side)),
        Some(LinkEvent::DrawAgreed) => Some(Concession::DrawAgreed),
        Some(LinkEvent::DrawOffered) | None => None,
    };
    // A finished game that nobody sent from a seat is someone else's.
    let to_move = (concession.is_none() && game.outcome().is_none()).then(|| game.position().side_to_move());
    let own = known_seat.or(sender.map(Side::other)).or(to_move);
    let table =
        Table::new(BySide::from_fn(|side| if own == Some(side) { Seat::Person } else { Seat::Remote }), game)
            .with_take_backs(TakeBacks::UntilSent { unsent: false })
            .with_offer(sender.filter(|_| event == Some(LinkEvent::DrawOffered)).map(Offer::Draw))
            .with_concession(concession);
    let name = |side| meta.filter(|_| own != Some(side)).map(|meta| meta.names[side].clone());
    Ok(GameRecord {
        names: BySide::from_fn(|side| name(side).unwrap_or_default()),
        identity: meta.map(|meta| meta.identity),
        ..GameRecord::new(GameKind::ByLink, table, seed)
    })
}
