//! The words for a server's refusals, and for a game's terms.

use fanorona_engine::{Rules, Variant};
use fanorona_protocol::{Cause, Terms};

use crate::{
    base::{Locale, Phrase},
    view::words,
};

pub fn cause(cause: Cause) -> Phrase {
    match cause {
        Cause::TooOld => phrase!("cause-too-old"),
        Cause::BadCode => phrase!("cause-bad-code"),
        Cause::BadTerms => phrase!("cause-bad-terms"),
        Cause::TooManyGuesses => phrase!("cause-too-many-guesses"),
        Cause::TooManyGames => phrase!("cause-too-many-games"),
        Cause::TooManySockets => phrase!("cause-full"),
        Cause::TooFast | Cause::TooSlow => phrase!("cause-too-fast"),
        Cause::Unavailable | Cause::Unconfirmed | Cause::AlreadySeeking => phrase!("cause-unavailable"),
        Cause::UnknownGame | Cause::BadToken => phrase!("live-gone-about"),
        Cause::Unreadable | Cause::TooLarge | Cause::Unknown => phrase!("cause-unreadable"),
        Cause::Stale
        | Cause::NoOpponent
        | Cause::NotYourTurn
        | Cause::Illegal
        | Cause::GameOver
        | Cause::NoOffer
        | Cause::OfferStands
        | Cause::NothingToTakeBack
        | Cause::NoClock
        | Cause::NothingToClaim
        | Cause::NotNow => phrase!("cause-moved-on"),
    }
}

/// Its clock, and whatever else is out of the ordinary.
pub fn terms(terms: &Terms, locale: &Locale) -> String {
    let rules = terms.rules;
    let clock = match terms.control() {
        Some(control) => phrase!("named", name = control.to_string()),
        None => phrase!("live-days-a-turn", count = usize::from(terms.days)),
    };
    let on_this_board = |preset: Rules| Rules { variant: rules.variant, vela: rules.vela, ..preset };
    let preset = match rules {
        _ if rules.variant == Variant::Telo || rules == on_this_board(Rules::STANDARD) => None,
        _ if rules == on_this_board(Rules::RULEBOOK) => Some(phrase!("rules-rulebook")),
        _ => Some(phrase!("live-own-rules")),
    };
    let board = (rules.variant != Variant::Tsivy).then(|| words::board(rules.variant));
    let facts = [Some(clock), board, preset, rules.vela.map(|_| phrase!("vela"))];
    facts.iter().flatten().map(|fact| locale.say(fact)).collect::<Vec<_>>().join(" · ")
}
