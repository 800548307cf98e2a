//! Games by link. What a link brings is put to the table as the friend's own actions, so it can do nothing else.

use std::time::Duration;

use fanorona_engine::{BySide, Side};
use fanorona_records::{Link, News, Sending};
use fanorona_table::{Action, Actor, Concession, Move, Offer, Seat, Table, TakeBacks};

use crate::{
    base::{Locale, Phrase, stable_hash},
    phrase,
    rules::{GameKind, GameRecord, playable},
};

pub(super) fn link_to(record: &GameRecord, own_name: &str, locale: &Locale) -> Link {
    let sender = record.correspondent().map(Side::other);
    let news = match record.table.concession() {
        Some(Concession::Resigned(side)) => Some(News::Resigned(side)),
        Some(Concession::OutOfTime(side)) => Some(News::OutOfTime(side)),
        Some(_) => Some(News::DrawAgreed),
        None => {
            sender.filter(|&side| record.table.offer() == Some(Offer::Draw(side))).map(|_| News::DrawOffered)
        }
    };
    let names = BySide::from_fn(|side| match record.computer(side) {
        Some(computer) => locale.say(&computer.name()),
        None if record.lone_person() == Some(side) => own_name.to_owned(),
        None => record.names[side].clone(),
    });
    let identity = match sender {
        Some(_) => identity_of(record),
        // A game that is only shown is no part of a correspondence, so each state of it is a game of its own.
        None => {
            stable_hash(&format!("{} {} {news:?}", record.id.0, fanorona_records::to_fragment(record.game())))
        }
    };
    Link::new(record.game().clone(), Sending::new(identity, sender, news, names))
}

fn identity_of(record: &GameRecord) -> u64 {
    record.identity.unwrap_or(record.id.0)
}

pub(super) struct ReceivedLink {
    pub record: GameRecord,
    /// Whether the game is new, or has moved on.
    pub is_changed: bool,
    pub remark: Option<Phrase>,
}

/// How a link stands to a kept game, the best fit last.
#[derive(PartialEq, Eq, PartialOrd, Ord, Clone, Copy)]
enum Fit {
    Older,
    Known,
    Newer,
}

pub(super) fn receive(link: &Link, games: &[GameRecord], seed: u64) -> Result<ReceivedLink, Phrase> {
    let is_same_game = |kept: &GameRecord| match &link.sending {
        Some(sending) => sending.identity == identity_of(kept),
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
            .sending
            .as_ref()
            .is_some_and(|sending| sending.sender.is_some() && sending.sender == record.lone_person());
        let remark = match fit {
            Fit::Newer => None,
            _ if is_own => Some(phrase!("link-own")),
            Fit::Known => Some(phrase!("link-known")),
            Fit::Older => Some(phrase!("link-older")),
        };
        return Ok(ReceivedLink { record, is_changed: fit == Fit::Newer, remark });
    }
    let namesake = games.iter().find(|kept| link.sending.is_some() && is_same_game(kept));
    let record = new_game(link, namesake.and_then(GameRecord::lone_person), seed)?;
    Ok(ReceivedLink { record, is_changed: true, remark: namesake.map(|_| phrase!("link-parted")) })
}

/// The kept game with what the link adds to it, unless the link cannot be of that game.
fn follow(kept: &GameRecord, link: &Link) -> Option<(Fit, GameRecord)> {
    let (ours, theirs, sending) = (kept.game().turns(), link.game.turns(), link.sending.as_ref());
    let shared = ours.len().min(theirs.len());
    if (kept.game().rules(), kept.game().start(), &ours[..shared])
        != (link.game.rules(), link.game.start(), &theirs[..shared])
    {
        return None;
    }
    let stale = if theirs.len() < ours.len() { Fit::Older } else { Fit::Known };
    let is_friends = |&friend: &Side| sending.is_none_or(|sending| sending.sender == Some(friend));
    let Some(friend) = kept.friend().filter(is_friends).filter(|_| kept.is_unfinished()) else {
        // A reply may cross a resignation.
        let crossing = usize::from(kept.table.concession().is_some());
        return (theirs.len() <= ours.len() + crossing).then(|| (stale, kept.clone()));
    };
    // One invitation may be answered by two people, even with the same turn.
    let (name, known_as) =
        (sending.map_or("", |sending| &sending.names[friend]), kept.names[friend].as_str());
    if theirs.len() <= 2 && !name.is_empty() && !known_as.is_empty() && name != known_as {
        return None;
    }

    let mut record = kept.clone();
    let mut act = |action| record.table.apply(Actor::Player(friend), &action, Duration::ZERO).ok();
    for turn in &theirs[shared..] {
        act(Action::Move(Move::Turn(turn.clone())))?;
    }
    match sending.and_then(|sending| sending.news) {
        Some(News::Resigned(side)) if side == friend => act(Action::Resign),
        Some(News::DrawAgreed) => act(Action::Accept),
        Some(News::DrawOffered) if stale != Fit::Older => act(Action::OfferDraw),
        _ => None,
    };
    if record == *kept {
        return Some((stale, record));
    }
    record.names[friend] = if name.is_empty() { known_as } else { name }.to_owned();
    record.identity = sending.map(|sending| sending.identity);
    Some((Fit::Newer, record))
}

/// `known_seat` is the player's side in another game of the same identity.
fn new_game(link: &Link, known_seat: Option<Side>, seed: u64) -> Result<GameRecord, Phrase> {
    let game = if link.game.turns().is_empty() {
        playable(link.game.rules(), link.game.start())?
    } else {
        link.game.clone()
    };
    let sending = link.sending.as_ref();
    let (sender, news) = sending.map_or((None, None), |sending| (sending.sender, sending.news));
    let concession = match news.filter(|_| game.outcome().is_none()) {
        Some(News::Resigned(side)) => Some(Concession::Resigned(side)),
        Some(News::OutOfTime(side)) => Some(Concession::OutOfTime(side)),
        Some(News::DrawAgreed) => Some(Concession::DrawAgreed),
        _ => None,
    };
    // A finished game that nobody sent from a seat is someone else's.
    let to_move = (concession.is_none() && game.outcome().is_none()).then(|| game.position().side_to_move());
    let own = known_seat.or(sender.map(Side::other)).or(to_move);
    let table =
        Table::new(BySide::from_fn(|side| if own == Some(side) { Seat::Person } else { Seat::Remote }), game)
            .with_take_backs(TakeBacks::UntilSent { unsent: false })
            .with_offer(sender.filter(|_| news == Some(News::DrawOffered)).map(Offer::Draw))
            .with_concession(concession);
    let name = |side| sending.filter(|_| own != Some(side)).map(|sending| sending.names[side].clone());
    Ok(GameRecord {
        names: BySide::from_fn(|side| name(side).unwrap_or_default()),
        identity: sending.map(|sending| sending.identity),
        ..GameRecord::new(GameKind::ByLink, table, seed)
    })
}
