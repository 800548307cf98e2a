//! The sentences that explain a mistake.

use fanorona_engine::{Capture, Game, Side, Turn};
use fanorona_message::Message;

use super::{Explanation, MistakeCause, Take};
use crate::choices::{after, takings};

impl Explanation {
    /// For a turn that can still be taken back, with [`played`](Self::played) as its line.
    /// It keeps the better turn to itself.
    pub fn warning(&self) -> Message {
        let message = match &self.cause {
            MistakeCause::ChainTooFar { reply, .. }
            | MistakeCause::LineLeftOpen { reply, .. }
            | MistakeCause::StonesLeftOpen { reply } => taking("explain-warn-capture", reply),
            MistakeCause::Trap { bait, blow, .. } => taking("explain-warn-trap", blow).with("bait", bait),
            MistakeCause::NoSafeStep { reply } => {
                Message::new("explain-warn-no-safe-step").with("turn", reply)
            }
            MistakeCause::LosesByForce { reply } => Message::new("explain-warn-loses").with("turn", reply),
            MistakeCause::LosesExchange { lost, took } => {
                Message::new("explain-warn-exchange").with("lost", *lost).with("took", *took)
            }
            MistakeCause::WrongCapture { at, .. } => {
                Message::new("explain-warn-wrong-capture").with("at", *at)
            }
            MistakeCause::ChainMissed { .. } | MistakeCause::CaptureMissed { .. } => {
                Message::new("explain-warn-take-more")
            }
            MistakeCause::WinSlipped => Message::new("explain-warn-win-slips"),
            MistakeCause::SacrificeMissed { .. } | MistakeCause::WinMissed | MistakeCause::Weaker => {
                Message::new("explain-warn-weaker")
            }
        };
        message.with("opponent", self.side.other())
    }
}

impl MistakeCause {
    /// It lacks the arguments `better` and `opponent`.
    pub(crate) fn message(&self) -> Message {
        let counting = |key, took: &usize, could_take: &usize| {
            Message::new(key).with("took", *took).with("stones", *could_take)
        };
        match self {
            MistakeCause::WrongCapture { at, better: Capture::Approach } => {
                Message::new("explain-should-approach").with("at", *at)
            }
            MistakeCause::WrongCapture { at, better: Capture::Withdrawal } => {
                Message::new("explain-should-withdraw").with("at", *at)
            }
            MistakeCause::ChainTooFar { stop, safe, end, reply } => {
                let key = if *safe { "explain-stop-was-safe" } else { "explain-stop-was-better" };
                taking(key, reply).with("stop", *stop).with("end", *end)
            }
            MistakeCause::ChainMissed { stopped_at: Some(stop), took, could_take } => {
                counting("explain-stopped-short", took, could_take).with("stop", *stop)
            }
            MistakeCause::ChainMissed { took, could_take, .. } => {
                counting("explain-chain-missed", took, could_take)
            }
            MistakeCause::CaptureMissed { took, could_take } => {
                counting("explain-capture-missed", took, could_take)
            }
            MistakeCause::LineLeftOpen { from, to, reply } => {
                taking("explain-line-open", reply).with("from", *from).with("to", *to)
            }
            MistakeCause::StonesLeftOpen { reply } => taking("explain-stones-open", reply),
            MistakeCause::Trap { bait, forced, blow } => {
                taking("explain-trap", blow).with("bait", bait).with("forced", forced)
            }
            MistakeCause::NoSafeStep { reply } => Message::new("explain-no-safe-step").with("turn", reply),
            MistakeCause::SacrificeMissed { forced, blow } => {
                taking("explain-sacrifice-missed", blow).with("forced", forced)
            }
            MistakeCause::WinSlipped => Message::new("explain-win-slipped"),
            MistakeCause::WinMissed => Message::new("explain-win-missed"),
            MistakeCause::LosesByForce { reply } => Message::new("explain-loses").with("turn", reply),
            MistakeCause::LosesExchange { lost, took } => {
                Message::new("explain-exchange").with("lost", *lost).with("took", *took)
            }
            MistakeCause::Weaker => Message::new("explain-weaker"),
        }
    }
}

/// What to say of the wrong try that ends `game`, knowing only how it is answered.
pub fn answer_message(game: &Game, answer: &[Turn]) -> Message {
    let opponent: Side = game.position().side_to_move();
    let message = match (answer.first(), takings(game, answer).first()) {
        (Some(turn), _) if after(game, [turn]).outcome().is_some_and(|end| end.winner == Some(opponent)) => {
            Message::new("explain-warn-loses").with("turn", turn)
        }
        (Some(turn), Some(&stones @ 1..)) => {
            taking("explain-try-answered", &Take { turn: turn.clone(), stones })
        }
        _ => Message::new("explain-warn-weaker"),
    };
    message.with("opponent", opponent)
}

fn taking(key: &'static str, take: &Take) -> Message {
    Message::new(key).with("turn", &take.turn).with("stones", take.stones)
}
