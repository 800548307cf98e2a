//! The rule options and their two presets.

use serde::{Deserialize, Serialize};

use crate::names::named;
use crate::{Side, Variant};

/// This many turns without a capture, both sides' counted, draw the game.
pub const QUIET_TURN_LIMIT: u32 = 50;

/// A vela lasts while the giver has more stones than this.
pub(crate) const VELA_SURVIVORS: u32 = 5;

/// Whether a stone that can capture again has to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Chain {
    #[default]
    Optional,
    Compulsory,
}

/// Whether a side's first capture of the game may go on as a chain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum FirstCapture {
    #[default]
    Free,
    Single,
}

/// What becomes of a side with no legal step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Blocked {
    #[default]
    Loses,
    Draws,
}

named!(Chain { Optional => "optional", Compulsory => "compulsory" });
named!(FirstCapture { Free => "free", Single => "single" });
named!(Blocked { Loses => "loses", Draws => "draws" });

/// Everything that decides which turns are legal and how a game ends. The default is [`Rules::STANDARD`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    pub variant: Variant,
    pub chain: Chain,
    pub first_capture: FirstCapture,
    pub blocked: Blocked,
    /// The eater, if the game is a vela. Only tsivy has velas: other variants ignore it.
    pub vela: Option<Side>,
}

impl Rules {
    pub const STANDARD: Rules = Rules {
        variant: Variant::Tsivy,
        chain: Chain::Optional,
        first_capture: FirstCapture::Free,
        blocked: Blocked::Loses,
        vela: None,
    };

    pub const RULEBOOK: Rules =
        Rules { chain: Chain::Compulsory, blocked: Blocked::Draws, ..Rules::STANDARD };

    pub(crate) fn eater(self) -> Option<Side> {
        if self.variant == Variant::Tsivy { self.vela } else { None }
    }

    /// Three-in-a-row telo has no such option: there a blocked side always loses.
    pub fn blocked_loses(self) -> bool {
        self.blocked == Blocked::Loses || self.variant == Variant::Telo
    }
}
