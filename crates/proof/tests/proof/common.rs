//! Random positions, and values found with nothing but the rules.

use std::cmp::Ordering;
use std::collections::HashMap;

use fanorona_engine::{
    Blocked, Chain, FirstCapture, Game, Point, Points, Position, QUIET_TURN_LIMIT, Rules, Side, Variant,
};
use fanorona_proof::{Proof, Solver};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

pub type Rng = Xoshiro256PlusPlus;

pub fn rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

pub fn rules_of(variant: Variant) -> Rules {
    Rules { variant, ..Rules::STANDARD }
}

pub fn every_option(variant: Variant) -> Vec<Rules> {
    let mut all = Vec::new();
    for chain in Chain::ALL {
        for first_capture in FirstCapture::ALL {
            all.extend(Blocked::ALL.map(|blocked| Rules {
                variant,
                chain,
                first_capture,
                blocked,
                vela: None,
            }));
        }
    }
    all
}

/// Each side has a stone at least, and the count of quiet turns is 0.
pub fn random_position(variant: Variant, stones: usize, rng: &mut Rng) -> Position {
    loop {
        let mut points: Vec<Point> = variant.points().iter().collect();
        points.shuffle(rng);
        let (white, black) = points[..stones].split_at(rng.random_range(1..stones));
        let [white, black] = [white, black].map(|side| side.iter().copied().collect());
        if let Ok(position) = Position::new(variant, white, black, Side::ALL[rng.random_range(0..2)]) {
            return position;
        }
    }
}

pub fn after_quiet_turns(position: Position, quiet: u32) -> Position {
    let text = position.to_string();
    let stones_and_side = text.rsplitn(3, ' ').last().unwrap();
    Position::parse(&format!("{stones_and_side} {quiet} 1"), Some(position.variant())).unwrap()
}

type Stones = (Points, Points, Side);

/// Plain minimax through [`Game`], with the count of quiet turns as part of the position.
pub struct BruteForce {
    rules: Rules,
    /// Each position's children, and whether they follow a capture.
    children: HashMap<Stones, Vec<(Position, bool)>>,
    values: HashMap<(Stones, u32), Ordering>,
}

impl BruteForce {
    pub fn new(rules: Rules) -> BruteForce {
        BruteForce { rules, children: HashMap::new(), values: HashMap::new() }
    }

    pub fn value(&mut self, position: Position) -> Ordering {
        self.value_after(position, position.quiet_turns())
    }

    fn value_after(&mut self, position: Position, quiet: u32) -> Ordering {
        let stones = (position.stones(Side::White), position.stones(Side::Black), position.side_to_move());
        if let Some(&value) = self.values.get(&(stones, quiet)) {
            return value;
        }
        let game = Game::from_position(self.rules, after_quiet_turns(position, 0)).unwrap();
        let value = match game.outcome().map(|outcome| outcome.winner) {
            Some(Some(winner)) if winner == position.side_to_move() => Ordering::Greater,
            Some(Some(_)) => Ordering::Less,
            Some(None) => Ordering::Equal,
            None if quiet >= QUIET_TURN_LIMIT => Ordering::Equal,
            None => {
                let children = self.children.entry(stones).or_insert_with(|| children(&game)).clone();
                let values = children.into_iter().map(|(child, captured)| {
                    self.value_after(child, if captured { 0 } else { quiet + 1 }).reverse()
                });
                values.max().unwrap()
            }
        };
        self.values.insert((stones, quiet), value);
        value
    }
}

fn children(game: &Game) -> Vec<(Position, bool)> {
    let after = |turn| {
        let mut game = game.clone();
        game.play_turn(turn).unwrap();
        (game.position(), game.position().quiet_turns() == 0)
    };
    game.legal_turns().iter().map(after).collect()
}

pub const MEMORY: usize = 1 << 20;

/// The proof of the position's value.
pub fn prove(solver: &mut Solver, position: Position) -> Proof {
    let claims = solver.solve(position, &Side::ALL, &mut |_, _| Ok(())).unwrap();
    solver.prove(position, &claims, &mut |_| Ok(())).unwrap()
}
