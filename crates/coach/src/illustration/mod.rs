//! A mistake told with no notation: a picture, a sentence that goes with it, and the turns to step through.

mod fault;
mod gain;
mod reason;
mod words;

use fanorona_engine::{Game, Point, Side, Turn};
use fanorona_message::Message;

pub use self::fault::Fault;
pub use self::gain::Gain;
use self::reason::Reason;
use crate::choices::{after, captures, legal_part, stones_lost};
use crate::{Explanation, MistakeCause};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illustration {
    pub fault: Fault,
    pub headline: Message,
    /// It never has the mistake's player as its subject. Its `opponent` is the other side.
    pub sentence: Message,
    /// What the better turn would have won or saved, where the sentence does not say so.
    pub gain: Option<Gain>,
    /// One of the two says that. Otherwise only the engine can tell the turns apart.
    pub has_a_point: bool,
    pub diagram: Diagram,
    /// The game before the mistake, where both lines begin.
    pub start: Game,
    /// The mistake, and as much of what follows as the sentence speaks of.
    pub played: Vec<Turn>,
    pub better: Vec<Turn>,
}

/// What to draw on one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pub game: Game,
    pub better: Option<Turn>,
    /// The answer to the mistake, or else the mistake itself.
    pub hurts: Option<Turn>,
    /// The player's stones that are lost, or hemmed in.
    pub at_risk: Vec<Point>,
    /// The other side's stones that the better turn wins.
    pub to_win: Vec<Point>,
    /// Those that the mistake took instead, where the two turns begin with one step.
    pub taken_instead: Vec<Point>,
}

impl Diagram {
    /// The position that `game` has reached, with the `answer` that the side to move has in it.
    pub fn of_answer(game: &Game, answer: &[Turn]) -> Diagram {
        let at_risk = stones_lost(game, answer, game.position().side_to_move().other());
        Diagram {
            game: game.clone(),
            better: None,
            hurts: answer.first().cloned(),
            at_risk,
            to_win: Vec::new(),
            taken_instead: Vec::new(),
        }
    }

    /// The position before a choice between two lines.
    pub(crate) fn of_choice(game: &Game, played: &[Turn], better: &[Turn]) -> Diagram {
        let foe = game.position().side_to_move().other();
        let first_step = |line: &[Turn]| line.first().map(|turn| (turn.steps()[0].from, turn.steps()[0].to));
        let begin_alike = first_step(played) == first_step(better);
        Diagram {
            game: game.clone(),
            better: better.first().cloned(),
            hurts: played.first().cloned(),
            at_risk: Vec::new(),
            to_win: stones_lost(game, better, foe),
            taken_instead: if begin_alike { stones_lost(game, &played[..1], foe) } else { Vec::new() },
        }
    }
}

impl Illustration {
    pub fn side(&self) -> Side {
        self.start.position().side_to_move()
    }

    /// The line played and the better one, as far as it takes to show all that is said of them.
    pub fn lines(&self) -> [&[Turn]; 2] {
        self.gain
            .as_ref()
            .map_or([&self.played, &self.better], |gain| gain.lines.each_ref())
            .map(Vec::as_slice)
    }

    /// Whether the picture is of the board after the mistake, and not before it.
    pub fn shows_answer(&self) -> bool {
        self.diagram.game.turns().len() > self.start.turns().len()
    }
}

impl Explanation {
    /// `start` is the game before the mistake. `None` if this is not about that game.
    pub fn illustrate(&self, start: &Game) -> Option<Illustration> {
        let (played, better) = (legal_part(start, &self.played), legal_part(start, &self.better));
        let reached = after(start, [played.first()?]);
        let better_turn = better.first()?.clone();
        let reason = self.reason(start);
        let answers = |line: &[Turn]| 1 + usize::from(line.get(1).is_some_and(captures));
        let (played_turns, better_turns) = match (&self.cause, &reason) {
            (_, Some(Reason::Count { played, better })) => (played.turns, better.turns),
            (_, Some(Reason::TradeBehind { turns, .. })) => (*turns, answers(better)),
            (MistakeCause::Trap { .. } | MistakeCause::NoSafeStep { .. }, _) => (4, answers(better)),
            (MistakeCause::LosesExchange { .. } | MistakeCause::LosesByForce { .. }, _) => {
                (played.len(), answers(better))
            }
            (MistakeCause::SacrificeMissed { .. }, _) => (answers(played), 3),
            (MistakeCause::WinSlipped | MistakeCause::WinMissed, _) => (answers(played), better.len()),
            _ => (answers(played), answers(better)),
        };
        let whole = [played, better];
        let (played, better) =
            (&played[..played_turns.min(played.len())], &better[..better_turns.min(better.len())]);
        let is_told = words::tells_the_gain(&self.cause, reason.as_ref());
        let gain = match self.cause {
            _ if is_told => None,
            MistakeCause::LosesByForce { .. } => Some(Gain::new(Message::new("gain-game"), [played, better])),
            _ => Gain::find(start, whole, [played, better]),
        };
        let answered = Diagram { better: Some(better_turn), ..Diagram::of_answer(&reached, &played[1..]) };
        let choice = Diagram::of_choice(start, played, better);
        let diagram = match (&self.cause, &reason) {
            (_, Some(Reason::HemmedIn { stones, .. })) => {
                Diagram { at_risk: stones.clone(), hurts: self.played.get(1).cloned(), ..answered }
            }
            (_, Some(Reason::Count { played, better })) if played.lost > better.lost => answered,
            (_, Some(Reason::TradeBehind { .. })) => answered,
            (MistakeCause::WinSlipped, _) if !answered.at_risk.is_empty() => answered,
            (
                MistakeCause::ChainMissed { .. }
                | MistakeCause::CaptureMissed { .. }
                | MistakeCause::WrongCapture { .. },
                _,
            ) => choice,
            (
                MistakeCause::SacrificeMissed { .. }
                | MistakeCause::WinSlipped
                | MistakeCause::WinMissed
                | MistakeCause::Weaker,
                _,
            ) => choice,
            _ => answered,
        };
        let (fault, headline, sentence) = words::describe(&self.cause, reason.as_ref());
        Some(Illustration {
            fault,
            headline,
            sentence: sentence.with("opponent", self.side.other()),
            has_a_point: is_told || gain.is_some(),
            gain,
            diagram,
            start: start.clone(),
            played: played.to_vec(),
            better: better.to_vec(),
        })
    }

    /// The sentence for a review's list of turns, which names the better turn. `start` is the game before the mistake.
    pub fn message(&self, start: &Game) -> Message {
        let message = match self.reason(start) {
            Some(reason) => {
                let (.., why) = words::describe(&self.cause, Some(&reason));
                Message::new("explain-reason").with("reason", why.with("opponent", self.side.other()))
            }
            None => self.cause.message().with("opponent", self.side.other()),
        };
        message.with("better", &self.better[0])
    }

    fn reason(&self, start: &Game) -> Option<Reason> {
        let (played, better) = (legal_part(start, &self.played), legal_part(start, &self.better));
        if self.cause != MistakeCause::Weaker || played.is_empty() || better.is_empty() {
            return None;
        }
        Reason::find(start, played, better)
    }
}
