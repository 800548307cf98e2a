//! Checks that the puzzles accept each of the player's best turns and no other, wherever the tables reach.
//!
//!     cargo run --release -p fanorona-proof --example puzzles -- TABLES assets/puzzles.ron

use std::cmp::Ordering;
use std::error::Error;
use std::process::ExitCode;

use fanorona_coach::{Exercise, Judgement, Puzzles};
use fanorona_engine::Game;
use fanorona_proof::Endings;

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}

fn run() -> Result<ExitCode, Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [tables, file] = arguments.as_slice() else {
        return Err("give a folder of tables and a puzzles file".into());
    };
    let puzzles: Puzzles = std::fs::read_to_string(file)?.parse()?;
    let endings = Endings::open(tables.as_ref())?;
    let (mut positions, mut wrong) = (0, 0);
    for puzzle in puzzles.all() {
        let exercise = puzzle.exercise();
        let mut game = exercise.start().clone();
        for turn in &puzzle.solution {
            if game.position().side_to_move() == exercise.player() && value(&endings, &game).is_some() {
                positions += 1;
                wrong += misjudged(&endings, &exercise, &game)?;
            }
            game.play_turn(turn)?;
        }
    }
    println!("{positions} positions checked: {wrong} turns are judged wrongly");
    Ok(if wrong == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Prints and counts the turns on which the puzzle and the tables disagree.
fn misjudged(endings: &Endings, exercise: &Exercise, game: &Game) -> Result<usize, Box<dyn Error>> {
    let mut wrong = 0;
    for turn in game.legal_turns() {
        let mut next = game.clone();
        next.play_turn(&turn)?;
        let result = value(endings, &next).map(Ordering::reverse);
        let is_best = result == value(endings, game) && result != Some(Ordering::Less);
        if is_best == matches!(exercise.judge(&next), Judgement::Wrong { .. }) {
            let fault =
                if is_best { "is refused, but is among the best" } else { "is accepted, but is no good" };
            println!("{}: {turn} {fault} in {}", exercise.start().position(), game.position());
            wrong += 1;
        }
    }
    Ok(wrong)
}

fn value(endings: &Endings, game: &Game) -> Option<Ordering> {
    let position = game.position();
    Some(endings.probe(game.rules(), position)?.after(position.quiet_turns()))
}
