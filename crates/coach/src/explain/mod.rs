//! Why a turn was a mistake. The engine chooses the lines; every fact stated of them comes from the rules.

mod diagnose;
mod messages;

pub(crate) use diagnose::explain;
use fanorona_engine::{Capture, Point, Side, Turn};
pub(crate) use messages::answer_message;
use serde::{Deserialize, Serialize};

/// What was wrong with a turn. Both lines begin in the position before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// Who played it.
    pub side: Side,
    pub cause: MistakeCause,
    /// The turn, and how it is answered.
    pub played: Vec<Turn>,
    /// The turn to play instead, and what follows.
    pub better: Vec<Turn>,
}

/// A turn and the number of stones it takes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Take {
    pub turn: Turn,
    pub stones: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MistakeCause {
    /// The better turn is the same up to the step to `at`, where it captures the other way.
    WrongCapture { at: Point, better: Capture },
    /// The better turn is the same chain stopped at `stop`. It is `safe` if nothing could then be taken.
    ChainTooFar { stop: Point, safe: bool, end: Point, reply: Take },
    /// The better turn is a chain that takes more. With `stopped_at`, the turn played was its beginning.
    ChainMissed { stopped_at: Option<Point>, took: usize, could_take: usize },
    /// The better turn is a single step that takes more.
    CaptureMissed { took: usize, could_take: usize },
    /// One step of `reply` takes the whole line of stones between `from` and `to`.
    LineLeftOpen { from: Point, to: Point, reply: Take },
    /// `reply` takes more than the answer to the better turn does, one stone at a time.
    StonesLeftOpen { reply: Take },
    /// After `bait` the player must capture; the line has `forced`, and then `blow` takes more than that did.
    Trap { bait: Turn, forced: Turn, blow: Take },
    /// After the quiet `reply`, every turn lets a stone be taken.
    NoSafeStep { reply: Turn },
    /// The better turn gives stones up: `forced` must capture, and then `blow` takes more than that did.
    SacrificeMissed { forced: Turn, blow: Take },
    /// The better turn wins by force, and this one draws or loses.
    WinSlipped,
    /// The better turn wins by force, and this one is not proved to.
    WinMissed,
    /// This turn loses by force, and the better one is not proved to.
    LosesByForce { reply: Turn },
    /// In the line played the player loses `lost` stones and takes fewer.
    LosesExchange { lost: usize, took: usize },
    /// Nothing shows within a few turns.
    Weaker,
}
