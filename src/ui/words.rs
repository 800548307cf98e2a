//! The sentence for each thing that the rules can say.

use fanorona_engine::{Ending, Opening, Refusal, Side};

use crate::{
    locale::Phrase,
    phrase,
    rules::{Concession, GameRecord, Seat, Verdict},
};

pub fn refusal(refusal: Refusal) -> Phrase {
    match refusal {
        Refusal::GameOver => phrase!("refusal-game-over"),
        Refusal::OffBoard => phrase!("refusal-off-board"),
        Refusal::NoStone => phrase!("refusal-no-stone"),
        Refusal::NotYourStone => phrase!("refusal-not-your-stone"),
        Refusal::StoneBlocked => phrase!("refusal-stone-blocked"),
        Refusal::MustCapture => phrase!("refusal-must-capture"),
        Refusal::Occupied => phrase!("refusal-occupied"),
        Refusal::NotAdjacent => phrase!("refusal-not-adjacent"),
        Refusal::NoDiagonal => phrase!("refusal-no-diagonal"),
        Refusal::SameDirection => phrase!("refusal-same-direction"),
        Refusal::AlreadyVisited => phrase!("refusal-already-visited"),
        Refusal::ChainMustCapture => phrase!("refusal-chain-must-capture"),
        Refusal::OtherStoneInChain | Refusal::DifferentChain => phrase!("refusal-other-stone"),
        Refusal::ChainMustContinue => phrase!("refusal-chain-must-continue"),
        Refusal::NoChain => phrase!("refusal-no-chain"),
        Refusal::NoSuchCapture => phrase!("refusal-no-such-capture"),
        Refusal::MustChoose => phrase!("refusal-must-choose"),
        Refusal::MustFeedEater => phrase!("refusal-must-feed"),
        Refusal::MustPlace => phrase!("refusal-must-place"),
        Refusal::NothingToPlace => phrase!("refusal-nothing-to-place"),
        Refusal::CannotChain => phrase!("refusal-cannot-chain"),
    }
}

pub fn verdict(record: &GameRecord, verdict: Verdict) -> Phrase {
    match (verdict.winner(), record.opponent()) {
        (None, _) => phrase!("result-draw"),
        (winner, _) if winner == record.lone_person() => phrase!("result-you-win"),
        (Some(_), Some(level)) => phrase!("result-level-wins", level = level),
        (Some(side), None) => phrase!("result-side-wins", side = side),
    }
}

pub fn reason(record: &GameRecord, verdict: Verdict) -> Phrase {
    let side = verdict.winner().map_or(record.side_to_move(), Side::other);
    match verdict {
        Verdict::Conceded(Concession::Resigned(side)) => phrase!("reason-resigned", side = side),
        Verdict::Played(outcome) => match outcome.reason {
            Ending::NoStones => phrase!("reason-no-stones", side = side),
            Ending::Blocked => phrase!("reason-blocked", side = side),
            Ending::Repetition => phrase!("reason-repetition"),
            Ending::NoCaptures => phrase!("reason-no-captures"),
            Ending::ThreeInARow => phrase!("reason-three-in-a-row", side = side.other()),
        },
    }
}

/// Who plays this side.
pub fn player(record: &GameRecord, side: Side) -> Phrase {
    match record.seat(side) {
        Seat::Computer(level) => phrase!("level", level = level),
        Seat::Person if record.lone_person().is_some() => phrase!("you"),
        Seat::Person | Seat::Script => phrase!("side", side = side),
    }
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
