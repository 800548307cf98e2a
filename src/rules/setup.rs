//! A game about to begin, and which game follows which in a match.

use fanorona_engine::{Game, Rules, Side, Variant};
use serde::{Deserialize, Serialize};

use super::{GameKind, GameRecord, Seat, TimeControl};

/// A match's wins so far, by the colours that the players have in the present game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchScore {
    pub white: u32,
    pub black: u32,
    pub draws: u32,
}

impl MatchScore {
    pub fn wins(self, side: Side) -> u32 {
        if side == Side::White { self.white } else { self.black }
    }

    pub(super) fn after(mut self, winner: Option<Side>) -> Self {
        let count = match winner {
            Some(Side::White) => &mut self.white,
            Some(Side::Black) => &mut self.black,
            None => &mut self.draws,
        };
        *count = count.saturating_add(1);
        self
    }
}

#[derive(Debug, Clone)]
pub struct Setup {
    pub kind: GameKind,
    pub white: Seat,
    pub black: Seat,
    pub game: Game,
    pub time_control: Option<TimeControl>,
    pub score: Option<MatchScore>,
    pub turns_board: bool,
}

impl Setup {
    pub fn new(kind: GameKind, white: Seat, black: Seat, game: Game) -> Self {
        Self { kind, white, black, game, time_control: None, score: None, turns_board: false }
    }

    pub fn against(opponent: Seat, person: Side, game: Game, kind: GameKind) -> Self {
        match person {
            Side::White => Self::new(kind, Seat::Person, opponent, game),
            Side::Black => Self::new(kind, opponent, Seat::Person, game),
        }
    }

    /// The same players, from the normal set-up.
    fn following(record: &GameRecord, vela: Option<Side>, score: Option<MatchScore>) -> Self {
        let kind = if record.kind == GameKind::ByLink { GameKind::ByLink } else { GameKind::Free };
        let game = Game::new(Rules { vela, ..record.game.rules() });
        let time_control = record.clock.map(|clock| clock.control);
        let turns_board = record.turns_board;
        Self { time_control, score, turns_board, ..Self::new(kind, record.white, record.black, game) }
    }

    /// The riatra that follows, with colours swapped.
    pub fn rematch(record: &GameRecord) -> Self {
        let swap = |score: MatchScore| MatchScore { white: score.black, black: score.white, ..score };
        let setup = Self::following(record, None, record.match_score().map(swap));
        Self { white: setup.black, black: setup.white, ..setup }
    }

    /// The vela that a finished game calls for, if any: a riatra's loser eats until it has won one.
    pub fn vela(record: &GameRecord) -> Option<Self> {
        let (rules, winner) = (record.game.rules(), record.verdict()?.winner());
        let eater = match rules.vela {
            _ if rules.variant != Variant::Tsivy => return None,
            Some(eater) => Some(eater).filter(|&eater| winner != Some(eater))?,
            None => winner?.other(),
        };
        Some(Self::following(record, Some(eater), Some(record.score.unwrap_or_default().after(winner))))
    }
}
