//! The words for players, boards and results.

use fanorona_engine::{BySide, Ending, Opening, Outcome, Position, Rules, Side, Variant};
use fanorona_table::{Concession, Conclusion};

use super::Player;
use crate::base::Phrase;

/// Who plays this side.
pub fn player(players: &BySide<Player>, side: Side) -> Phrase {
    match &players[side] {
        Player { name: Some(name), .. } => name.clone(),
        Player { computer: Some(computer), .. } => computer.name(),
        Player { is_you: true, .. } => phrase!("you"),
        _ => phrase!("side", side = side),
    }
}

/// Tells a sentence who its subject is: `who` is `you`, a colour, or `named` with a `name`.
pub fn done_by(sentence: Phrase, players: &BySide<Player>, side: Side) -> Phrase {
    let sentence = sentence.with("name", player(players, side));
    match &players[side] {
        Player { is_you: true, .. } => sentence.with("who", "you"),
        Player { name: None, computer: None, .. } => sentence.with("who", side),
        _ => sentence.with("who", "named"),
    }
}

/// Has one of the coach's sentences call its `opponent` by name, if that side has one.
pub fn against(sentence: Phrase, players: &BySide<Player>, opponent: Side) -> Phrase {
    match &players[opponent] {
        Player { is_you: true, .. } | Player { name: None, computer: None, .. } => sentence,
        _ => sentence.with("opponent", "named").with("name", player(players, opponent)),
    }
}

/// Who played the turn between these positions, and what it took.
pub fn turn_taken(players: &BySide<Player>, before: Position, after: Position) -> Phrase {
    let mover = before.side_to_move();
    let sentence = match before.stones(mover.other()).len() - after.stones(mover.other()).len() {
        0 => phrase!("walk-steps"),
        count => phrase!("walk-takes", count = count),
    };
    done_by(sentence, players, mover)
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
        Conclusion::Conceded(Concession::Abandoned(side)) => phrase!("reason-abandoned", side = side),
        Conclusion::Conceded(Concession::OutOfTime(side)) => phrase!("reason-out-of-time", side = side),
        Conclusion::Conceded(Concession::DrawAgreed) => phrase!("reason-agreed"),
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

pub fn game(rules: Rules) -> Phrase {
    if rules.vela.is_some() {
        phrase!("vela")
    } else {
        phrase!("game-title", board = rules.variant.to_string())
    }
}

pub fn opening(opening: Opening) -> Phrase {
    phrase!("opening", name = opening_name(opening).to_lowercase())
}

/// The names are Malagasy in every language.
pub fn opening_name(opening: Opening) -> &'static str {
    match opening {
        Opening::VakyLoha => "Vaky loha",
        Opening::Havanana => "Havanana",
        Opening::Havia => "Havia",
        Opening::KobakaFohy => "Kobaka fohy",
        Opening::KobakaLava => "Kobaka lava",
    }
}

/// For when none of the player's mistakes is due.
pub fn mistakes_waiting(next_in: Option<u32>) -> Phrase {
    next_in.map_or(phrase!("mistakes-none"), |days| phrase!("mistakes-later", count = days as usize))
}
