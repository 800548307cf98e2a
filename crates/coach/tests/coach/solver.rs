//! Plays a challenge against its character, as well as it takes.

use fanorona_coach::{CHALLENGE_SEED, ChallengeGoal, Standing};
use fanorona_engine::{Engine, Game, Level, Limits, Tables, Turn};

const SEARCH: Limits = Limits { depth: None, nodes: Some(40_000), lines: 1 };

pub struct Solver {
    engine: Engine,
    level: Level,
    goal: ChallengeGoal,
}

impl Solver {
    pub fn new(tables: &Tables, level: Level, goal: ChallengeGoal) -> Self {
        let mut engine = Engine::new(4);
        engine.set_tables(tables.clone());
        Self { engine, level, goal }
    }

    /// The game after the player's turn and, if it is still open, the character's answer.
    pub fn exchange(&mut self, game: &Game, turn: &Turn) -> Game {
        let mut game = game.clone();
        game.play_turn(turn).unwrap();
        if self.goal.standing(&game) == Standing::Open {
            let answer = self.engine.think(&game, self.level, CHALLENGE_SEED, &|| false).unwrap();
            game.play_turn(&answer).unwrap();
        }
        game
    }

    /// A game that goes on from this one and meets the goal.
    pub fn solve(&mut self, game: &Game) -> Option<Game> {
        match self.goal.standing(game) {
            Standing::Met => return Some(game.clone()),
            Standing::Open => {}
            _ => return None,
        }
        // The engine plays to win. It has no wish for a long chain, or to keep every stone.
        let turns = match self.goal {
            ChallengeGoal::Take { .. } | ChallengeGoal::Guard { .. } => game.legal_turns(),
            _ => vec![self.engine.analyse(game, SEARCH, &|| false, &mut |_| {}).best_turn()?.clone()],
        };
        turns.iter().find_map(|turn| {
            let next = self.exchange(game, turn);
            self.solve(&next)
        })
    }
}
