//! The challenges of `assets/challenges.ron`: a position, a goal, and a character to play against.

use std::sync::LazyLock;

use fanorona_engine::{Game, Level, Position, Rules, Side};
use fanorona_message::Message;
use serde::Deserialize;

/// The character's luck. It is always the same, so a challenge that has been solved once can be solved again.
pub const CHALLENGE_SEED: u64 = 1;

#[derive(Debug)]
pub struct Challenge {
    /// It never changes, so progress can be saved under it.
    pub id: &'static str,
    pub level: Level,
    /// The player has the side to move.
    pub start: Game,
    pub goal: ChallengeGoal,
    title: &'static str,
    sentence: &'static str,
}

/// Turns are the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum ChallengeGoal {
    /// In one turn, which is among the first `turns`.
    Take {
        stones: usize,
        turns: usize,
    },
    Win,
    WinWithin {
        turns: usize,
    },
    /// Do not lose the game.
    Hold {
        turns: usize,
    },
    /// Do not lose a stone.
    Guard {
        turns: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Open,
    Met,
    /// With the turns used up.
    TooSlow,
    StoneLost,
    /// The game has ended some other way.
    GameOver,
}

/// By level, and easiest first.
pub fn challenges() -> &'static [Challenge] {
    static CHALLENGES: LazyLock<Vec<Challenge>> = LazyLock::new(|| {
        let written: Vec<WrittenChallenge> = ron::from_str(include_str!("../../../assets/challenges.ron"))
            .expect("the challenges are well formed");
        written.into_iter().map(WrittenChallenge::build).collect()
    });
    &CHALLENGES
}

/// `docs/coach.md` describes the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenChallenge {
    id: &'static str,
    level: Level,
    position: &'static str,
    #[serde(default)]
    eater: Option<Side>,
    goal: ChallengeGoal,
}

impl WrittenChallenge {
    fn build(self) -> Challenge {
        let Self { id, level, position, eater, goal } = self;
        let start = Position::parse(position, None)
            .and_then(|position| Game::from_position(Rules { vela: eater, ..Rules::STANDARD }, position))
            .unwrap_or_else(|error| panic!("challenge {id}: {error}"));
        let key = |part| &*format!("challenge-{id}-{part}").leak();
        Challenge { id, level, start, goal, title: key("title"), sentence: key("goal") }
    }
}

impl ChallengeGoal {
    pub fn turns(self) -> Option<usize> {
        match self {
            Self::Win => None,
            Self::Take { turns, .. }
            | Self::WinWithin { turns }
            | Self::Hold { turns }
            | Self::Guard { turns } => Some(turns),
        }
    }

    /// For the player who had the first turn of `game`.
    pub fn standing(self, game: &Game) -> Standing {
        let (player, played) = (game.start().side_to_move(), game.turns().len());
        let stones = |index: usize, side: Side| game.position_before(index).stones(side).len();
        let winner = game.outcome().map(|outcome| outcome.winner);
        let is_spent = |turns: usize| played.div_ceil(2) >= turns;
        let has_lasted = |turns: usize| played / 2 >= turns;
        match self {
            Self::Take { stones: wanted, .. }
                if (0..played).any(|index| {
                    stones(index, player.other()) - stones(index + 1, player.other()) >= wanted
                }) =>
            {
                Standing::Met
            }
            Self::Guard { .. } if stones(played, player) < stones(0, player) => Standing::StoneLost,
            Self::Hold { .. } | Self::Guard { .. } if winner == Some(Some(player.other())) => {
                Standing::GameOver
            }
            Self::Hold { turns } | Self::Guard { turns } if winner.is_some() || has_lasted(turns) => {
                Standing::Met
            }
            Self::Win | Self::WinWithin { .. } if winner == Some(Some(player)) => Standing::Met,
            _ if winner.is_some() => Standing::GameOver,
            Self::Take { turns, .. } | Self::WinWithin { turns } if is_spent(turns) => Standing::TooSlow,
            _ => Standing::Open,
        }
    }
}

impl Challenge {
    pub fn player(&self) -> Side {
        self.start.position().side_to_move()
    }

    pub fn title(&self) -> Message {
        Message::new(self.title)
    }

    /// The goal in one sentence. Its numbers come from the data, so the words cannot disagree with the judge.
    pub fn sentence(&self) -> Message {
        let stones = |side| self.start.position().stones(side).len();
        let wanted = if let ChallengeGoal::Take { stones, .. } = self.goal { stones } else { 0 };
        Message::new(self.sentence)
            .with("turns", self.goal.turns().unwrap_or(0))
            .with("stones", wanted)
            .with("own", stones(self.player()))
            .with("theirs", stones(self.player().other()))
    }
}
