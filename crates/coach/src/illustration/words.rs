//! The headline and the sentence for each cause. They point at the picture, and name no point or turn.

use fanorona_engine::Capture;
use fanorona_message::Message;

use super::{Fault, Reason};
use crate::MistakeCause;

pub fn describe(cause: &MistakeCause, reason: Option<&Reason>) -> (Fault, Message, Message) {
    reason.map_or_else(|| of_cause(cause), of_reason)
}

/// Whether the sentence itself says what the better turn wins or saves.
pub fn tells_the_gain(cause: &MistakeCause, reason: Option<&Reason>) -> bool {
    match reason {
        Some(reason) => !matches!(reason, Reason::TradeBehind { .. } | Reason::StrongPointLeft),
        None => matches!(
            cause,
            MistakeCause::ChainMissed { .. }
                | MistakeCause::CaptureMissed { .. }
                | MistakeCause::SacrificeMissed { .. }
                | MistakeCause::WinSlipped
                | MistakeCause::WinMissed
        ),
    }
}

fn of_cause(cause: &MistakeCause) -> (Fault, Message, Message) {
    match *cause {
        MistakeCause::WrongCapture { better, .. } => (
            Fault::WrongCapture,
            Message::new("headline-wrong-capture"),
            match better {
                Capture::Approach => Message::new("tell-should-approach"),
                Capture::Withdrawal => Message::new("tell-should-withdraw"),
            },
        ),
        MistakeCause::ChainTooFar { ref reply, .. } => (
            Fault::ChainTooFar,
            Message::new("headline-chain-too-far"),
            Message::new("tell-chain-too-far").with("stones", reply.stones),
        ),
        MistakeCause::ChainMissed { stopped_at: Some(_), took, could_take } => (
            Fault::MissedCapture,
            Message::new("headline-stopped-short"),
            Message::new("tell-more-to-take").with("took", took).with("stones", could_take),
        ),
        MistakeCause::ChainMissed { took, could_take, .. }
        | MistakeCause::CaptureMissed { took, could_take } => (
            Fault::MissedCapture,
            Message::new("headline-more-to-take"),
            Message::new("tell-more-to-take").with("took", took).with("stones", could_take),
        ),
        MistakeCause::LineLeftOpen { ref reply, .. } => (
            Fault::OpenRow,
            Message::new("headline-open-row"),
            Message::new("tell-left-open").with("stones", reply.stones),
        ),
        MistakeCause::StonesLeftOpen { ref reply } => (
            Fault::LooseStones,
            Message::new("headline-loose-stones").with("stones", reply.stones),
            Message::new("tell-left-open").with("stones", reply.stones),
        ),
        MistakeCause::Trap { ref blow, .. } => (
            Fault::Trap,
            Message::new("headline-trap"),
            Message::new("tell-trap").with("stones", blow.stones),
        ),
        MistakeCause::NoSafeStep { .. } => {
            (Fault::Room, Message::new("headline-no-safe-step"), Message::new("tell-no-safe-step"))
        }
        MistakeCause::SacrificeMissed { ref blow, .. } => (
            Fault::MissedSacrifice,
            Message::new("headline-sacrifice"),
            Message::new("tell-sacrifice").with("stones", blow.stones),
        ),
        MistakeCause::WinSlipped | MistakeCause::WinMissed => {
            (Fault::Finish, Message::new("headline-win-missed"), Message::new("tell-win-missed"))
        }
        MistakeCause::LosesByForce { .. } => {
            (Fault::Finish, Message::new("headline-loses"), Message::new("tell-loses"))
        }
        MistakeCause::LosesExchange { lost, took } => (
            Fault::Exchange,
            Message::new("headline-exchange"),
            Message::new("tell-exchange").with("lost", lost).with("took", took),
        ),
        MistakeCause::Weaker => (Fault::Room, Message::new("headline-weaker"), Message::new("tell-weaker")),
    }
}

fn of_reason(reason: &Reason) -> (Fault, Message, Message) {
    match *reason {
        Reason::Count { played, better } => (
            Fault::Exchange,
            Message::new("headline-count"),
            Message::new("tell-count")
                .with("took", played.took)
                .with("lost", played.lost)
                .with("could-take", better.took)
                .with("would-lose", better.lost),
        ),
        Reason::TradeBehind { behind, stones, .. } => (
            Fault::Exchange,
            Message::new("headline-trade-behind"),
            Message::new("tell-trade-behind").with("behind", behind).with("stones", stones),
        ),
        Reason::HemmedIn { ref stones, better } => (
            Fault::Room,
            Message::new("headline-hemmed-in"),
            Message::new("tell-hemmed-in").with("stones", stones.len()).with("count", better),
        ),
        Reason::LetLoose { safe, better } => (
            Fault::Room,
            Message::new("headline-let-loose"),
            Message::new("tell-let-loose").with("safe", safe).with("count", better),
        ),
        Reason::StrongPointLeft => {
            (Fault::Room, Message::new("headline-strong-point-left"), Message::new("tell-strong-point-left"))
        }
        Reason::StrongPointMissed => (
            Fault::Room,
            Message::new("headline-strong-point-missed"),
            Message::new("tell-strong-point-missed"),
        ),
    }
}
