//! Games to test on, and counting that shares no code with the coach.

use std::sync::LazyLock;

use fanorona_coach::{Exercise, Judgement, Review, review};
use fanorona_engine::{Engine, Game, Level, Position, Rules, Side, Tables, Turn, Variant};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

/// Going on from f2 to e3 loses all four stones to one chain.
pub const OVERREACH: &str = "2B6/9/9/1W1WW1B2/2W3B2 w";

pub static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    Tables::from_bytes(include_bytes!("../../../../assets/endings.bin").as_slice()).unwrap()
});

pub fn engine() -> Engine {
    let mut engine = Engine::new(1);
    engine.set_tables(TABLES.clone());
    engine
}

pub fn quick_review(game: &Game) -> Review {
    review(&mut engine(), game, 1_500, &|| false, &mut |_, _| {}).unwrap()
}

pub fn game(position: &str, turns: &str) -> Game {
    let game = Game::from_position(Rules::STANDARD, Position::parse(position, None).unwrap()).unwrap();
    turns.split_whitespace().fold(game, |game, turn| after(&game, &turn.parse().unwrap()))
}

pub fn after(game: &Game, turn: &Turn) -> Game {
    let mut game = game.clone();
    game.play_turn(turn).unwrap_or_else(|refusal| panic!("{turn} in {}: {refusal}", game.position()));
    game
}

pub fn after_all(game: &Game, line: &[Turn]) -> Game {
    line.iter().fold(game.clone(), |game, turn| after(&game, turn))
}

pub fn before(game: &Game, index: usize) -> Game {
    let mut game = game.clone();
    game.truncate(index);
    game
}

pub fn takes(game: &Game, turn: &Turn) -> usize {
    let victim = game.position().side_to_move().other();
    game.position().stones(victim).len() - after(game, turn).position().stones(victim).len()
}

/// What the side to move takes and loses in a line.
pub fn tally(game: &Game, line: &[Turn]) -> (usize, usize) {
    let (start, end) = (game.position(), after_all(game, line).position());
    let gone = |side| start.stones(side).len().saturating_sub(end.stones(side).len());
    (gone(start.side_to_move().other()), gone(start.side_to_move()))
}

pub fn can_capture(game: &Game) -> bool {
    game.legal_turns().iter().any(|turn| takes(game, turn) > 0)
}

/// Plays on for at most `turns`, by one of the two weakest levels with one turn in four at random.
pub fn careless_game(mut game: Game, turns: usize, seed: u64) -> Game {
    let (mut rng, mut engine) = (Xoshiro256PlusPlus::seed_from_u64(seed), Engine::new(0));
    while game.outcome().is_none() && game.turns().len() < turns {
        let turn = if rng.random_ratio(1, 4) {
            game.legal_turns().choose(&mut rng).cloned()
        } else {
            engine.think(&game, [Level::Novice, Level::Apprentice][seed as usize % 2], seed, &|| false)
        };
        game.play_turn(&turn.unwrap()).unwrap();
    }
    game
}

pub fn scattered(white: usize, black: usize, seed: u64) -> Game {
    let mut points: Vec<_> = Variant::Tsivy.points().iter().collect();
    points.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    let [white, black] =
        [0..white, white..white + black].map(|range| points[range].iter().copied().collect());
    let position = Position::new(Variant::Tsivy, white, black, Side::White).unwrap();
    Game::from_position(Rules::STANDARD, position).unwrap()
}

/// Follows the hints until the exercise is solved, and gives the game with any last reply played.
pub fn solve(exercise: &Exercise) -> Game {
    let mut game = exercise.start().clone();
    loop {
        game = after(&game, &exercise.hint(&game).expect("there is a hint"));
        match exercise.judge(&game) {
            Judgement::Right { reply } => game = after(&game, &reply),
            Judgement::Solved { reply } => return after_all(&game, reply.as_slice()),
            wrong => panic!("{:?} from {}: {wrong:?}", game.turns(), game.start()),
        }
    }
}
