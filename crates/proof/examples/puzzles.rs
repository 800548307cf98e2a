//! Checks that each of the player's turns in the puzzles is the only best one, wherever the tables reach.
//!
//!     cargo run --release -p fanorona-proof --example puzzles -- TABLES assets/puzzles.ron

use std::cmp::Ordering;
use std::error::Error;
use std::process::ExitCode;

use fanorona_coach::Puzzles;
use fanorona_engine::{Game, Rules, Turn};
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
    let (mut checked, mut wrong, mut rivalled) = (0, 0, 0);
    for puzzle in puzzles.all() {
        let mut game = Game::from_position(Rules::STANDARD, puzzle.position)?;
        for (nth, turn) in puzzle.solution.iter().enumerate() {
            let (before, next) = (game.position(), after(&game, turn)?);
            if nth % 2 == 0
                && let Some((best, played)) = value(&endings, &game).zip(value(&endings, &next))
            {
                checked += 1;
                if played.reverse() < best || best.is_lt() {
                    wrong += 1;
                    let (best, played) = (name(best), name(played.reverse()));
                    println!(
                        "wrong: {}: {turn} is a {played} in {before}, which is a {best}",
                        puzzle.position
                    );
                } else if let Some(rival) = rival(&endings, &game, &next) {
                    rivalled += 1;
                    println!(
                        "rival: {}: {rival} is a {} in {before}, as {turn} is",
                        puzzle.position,
                        name(best)
                    );
                }
            }
            game = next;
        }
    }
    println!("{checked} turns checked: {wrong} wrong, and {rivalled} with a rival of the same value");
    Ok(if wrong + rivalled == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// A turn that leaves another position than `next`, of the same value.
fn rival(endings: &Endings, game: &Game, next: &Game) -> Option<Turn> {
    let is_as_good =
        |other: Game| other.position() != next.position() && value(endings, &other) == value(endings, next);
    game.legal_turns().into_iter().find(|turn| after(game, turn).is_ok_and(is_as_good))
}

fn after(game: &Game, turn: &Turn) -> Result<Game, Box<dyn Error>> {
    let mut game = game.clone();
    game.play_turn(turn)?;
    Ok(game)
}

fn value(endings: &Endings, game: &Game) -> Option<Ordering> {
    let position = game.position();
    Some(endings.probe(game.rules(), position)?.after(position.quiet_turns()))
}

fn name(value: Ordering) -> &'static str {
    match value {
        Ordering::Greater => "win",
        Ordering::Equal => "draw",
        Ordering::Less => "loss",
    }
}
