//! Reviews the first 60 turns of a few seeded games, and prints the processor time that each took.

use cpu_time::ProcessTime;
use fanorona_coach::{REVIEW_NODES, review};
use fanorona_engine::{Engine, Game, Level, Rules, Tables};

const TURNS: usize = 60;
const GAMES: usize = 3;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut engine = Engine::new(16);
    engine.set_tables(Tables::from_bytes(include_bytes!("../../../assets/endings.bin").as_slice())?);
    let games = (1..).map(play).filter(|game| game.turns().len() == TURNS);
    for game in games.take(GAMES) {
        let began = ProcessTime::now();
        let review = review(&mut engine, &game, REVIEW_NODES, &|| false, &mut |_, _| {}).ok_or("stopped")?;
        let marked = review.turns.iter().filter(|turn| turn.mistake.is_some()).count();
        println!("{TURNS} turns, {marked} marked, {:.1} s", began.elapsed().as_secs_f64());
    }
    Ok(())
}

/// Weak play, since each mistake costs further searches.
fn play(seed: u64) -> Game {
    let (mut engine, mut game) = (Engine::new(0), Game::new(Rules::STANDARD));
    while game.turns().len() < TURNS
        && let Some(turn) = engine.think(&game, Level::Apprentice, seed, &|| false)
    {
        game.play_turn(&turn).expect("the engine's turns are legal");
    }
    game
}
