//! The words for a server's refusals, and for a game's terms.

use fanorona_engine::{Rules, Variant};
use fanorona_protocol::{Cause, ClockTerms, Terms};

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
        Cause::UnknownClub => phrase!("cause-unknown-club"),
        Cause::NotAMember => phrase!("cause-not-a-member"),
        Cause::NotTheOrganiser => phrase!("cause-not-the-organiser"),
        Cause::BadName => phrase!("cause-bad-name"),
        Cause::NameTaken => phrase!("cause-name-taken"),
        Cause::Busy => phrase!("cause-busy"),
        Cause::RoundUnfinished => phrase!("cause-round-unfinished"),
        Cause::TooFewPlayers => phrase!("cause-too-few-players"),
        Cause::TooManyPlayers => phrase!("cause-too-many-players"),
        Cause::TooManyClubs => phrase!("cause-too-many-clubs"),
        Cause::ClubFull => phrase!("cause-club-full"),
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
    let clock = match terms.control() {
        Some(control) => phrase!("named", name = control.to_string()),
        None => phrase!("live-days-a-turn", count = usize::from(terms.days)),
    };
    let facts: Vec<String> = [clock].iter().chain(&unusual(terms)).map(|fact| locale.say(fact)).collect();
    facts.join(" · ")
}

/// The same in sentences, for someone who has never seen a clock written as 10+5.
pub fn terms_in_full(terms: &Terms, locale: &Locale) -> String {
    let clock = match terms.clock {
        Some(ClockTerms { seconds, increment }) => {
            let time = match seconds as usize {
                count if count % 60 == 0 => phrase!("live-minutes", count = count / 60),
                count => phrase!("live-seconds", count = count),
            };
            match increment as usize {
                0 => phrase!("live-time-each", time = time),
                count => phrase!(
                    "live-time-and-increment",
                    time = time,
                    more = phrase!("live-seconds", count = count)
                ),
            }
        }
        None => phrase!("live-no-clock", time = phrase!("live-days", count = usize::from(terms.days))),
    };
    let facts = unusual(terms).into_iter().map(|fact| locale.say(&fact) + ".");
    Vec::from_iter([locale.say(&clock)].into_iter().chain(facts)).join(" ")
}

fn unusual(terms: &Terms) -> Vec<Phrase> {
    let rules = terms.rules;
    let on_this_board = |preset: Rules| Rules { variant: rules.variant, vela: rules.vela, ..preset };
    let preset = match rules {
        _ if rules.variant == Variant::Telo || rules == on_this_board(Rules::STANDARD) => None,
        _ if rules == on_this_board(Rules::RULEBOOK) => Some(phrase!("rules-rulebook")),
        _ => Some(phrase!("live-own-rules")),
    };
    let board = (rules.variant != Variant::Tsivy).then(|| words::board(rules.variant));
    let position = terms.position.as_ref().map(|_| phrase!("live-from-position"));
    [board, preset, rules.vela.map(|_| phrase!("vela")), position].into_iter().flatten().collect()
}
