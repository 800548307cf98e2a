//! The words for players, boards and results.

use fanorona_engine::{BySide, Ending, Opening, Outcome, Side, Variant};
use fanorona_table::{Concession, Conclusion};

use super::Player;
use crate::{
    base::{Phrase, Place},
    phrase,
};

/// Who plays this side.
pub fn player(players: &BySide<Player>, side: Side) -> Phrase {
    match &players[side] {
        Player { name: Some(name), .. } => name.clone(),
        Player { computer: Some(computer), .. } => computer.name(),
        Player { is_you: true, .. } => phrase!("you"),
        _ => phrase!("side", side = side),
    }
}

pub fn result(players: &BySide<Player>, conclusion: Conclusion) -> Phrase {
    let Some(winner) = conclusion.winner() else { return phrase!("result-draw") };
    match (&players[winner], players[winner.other()].is_you) {
        (Player { is_you: true, .. }, _) => phrase!("result-you-win"),
        (Player { computer: Some(computer), .. }, true) => {
            phrase!("result-name-wins", name = computer.name())
        }
        (Player { name: Some(name), .. }, _) => phrase!("result-name-wins", name = name.clone()),
        _ => phrase!("result-side-wins", side = winner),
    }
}

/// Why the game ended, given the side that would be next to move.
pub fn reason(conclusion: Conclusion, next: Side) -> Phrase {
    match conclusion {
        Conclusion::Played(outcome) => ending(outcome, next),
        Conclusion::Conceded(Concession::Resigned(side)) => phrase!("reason-resigned", side = side),
        Conclusion::Conceded(Concession::OutOfTime(side)) => phrase!("reason-out-of-time", side = side),
        _ => phrase!("reason-agreed"),
    }
}

fn ending(outcome: Outcome, next: Side) -> Phrase {
    let side = outcome.winner.map_or(next, Side::other);
    match outcome.reason {
        Ending::NoStones => phrase!("reason-no-stones", side = side),
        Ending::Blocked => phrase!("reason-blocked", side = side),
        Ending::Repetition => phrase!("reason-repetition"),
        Ending::NoCaptures => phrase!("reason-no-captures"),
        Ending::ThreeInARow => phrase!("reason-three-in-a-row", side = side.other()),
    }
}

pub fn board(variant: Variant) -> Phrase {
    phrase!("board-name", board = variant.to_string())
}

pub fn opening(opening: Opening) -> Phrase {
    match opening {
        Opening::VakyLoha => phrase!("opening-vaky-loha"),
        Opening::Havanana => phrase!("opening-havanana"),
        Opening::Havia => phrase!("opening-havia"),
        Opening::KobakaFohy => phrase!("opening-kobaka-fohy"),
        Opening::KobakaLava => phrase!("opening-kobaka-lava"),
    }
}

pub fn place(place: Place) -> Phrase {
    match place {
        Place::Veranda => phrase!("place-veranda"),
        Place::Rock => phrase!("place-rock"),
        Place::Palace => phrase!("place-palace"),
    }
}
