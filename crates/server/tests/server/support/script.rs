//! A whole game, chosen by a seed.

use fanorona_engine::{Game, Rules, Side};
use fanorona_protocol::LiveAction;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

pub struct Script {
    /// Step by step.
    pub actions: Vec<(Side, LiveAction)>,
    /// Before each action, and after the last.
    pub games: Vec<Game>,
}

impl Script {
    pub fn new(seed: u64) -> Script {
        let (mut random, mut game) = (Xoshiro256PlusPlus::seed_from_u64(seed), Game::new(Rules::STANDARD));
        let mut script = Script { actions: Vec::new(), games: vec![game.clone()] };
        while let Some(turn) = game.legal_turns().choose(&mut random) {
            let side = game.position().side_to_move();
            for &step in turn.steps() {
                game.play_step(step).unwrap();
                script.actions.push((side, LiveAction::Step(step)));
                script.games.push(game.clone());
            }
            if game.end_turn().is_ok() {
                script.actions.push((side, LiveAction::EndTurn));
                script.games.push(game.clone());
            }
        }
        script
    }

    pub fn end(&self) -> &Game {
        self.games.last().unwrap()
    }
}
