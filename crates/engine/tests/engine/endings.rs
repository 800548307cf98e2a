//! The endgame tables against `tests/data/endings.txt`, and play that uses them.

use fanorona_engine::{
    Blocked, Chain, Engine, Game, Level, Position, Rules, Score, Side, TableSummary, Tables, TablesError,
    Verdict,
};

use crate::common::{TABLES, TABLES_FILE, after, analyse, depth, engine, game_at, level, play_out, records};

const ENDINGS: &str = include_str!("../data/endings.txt");

fn samples() -> Vec<(Game, Verdict)> {
    let sample = |fields: Vec<&str>| {
        let verdict = match fields[0] {
            "win" => Verdict::Win(fields[2].parse().unwrap()),
            "loss" => Verdict::Loss(fields[2].parse().unwrap()),
            _ => Verdict::Draw,
        };
        (game_at(Rules::STANDARD, fields[1]), verdict)
    };
    let samples: Vec<_> = records(ENDINGS).filter(|fields| fields.len() == 3).map(sample).collect();
    assert_eq!(samples.len(), 69);
    samples
}

fn probe(game: &Game) -> Option<Verdict> {
    TABLES.probe(game.rules(), game.position())
}

#[test]
fn building_gives_the_known_counts_and_the_shipped_file() {
    let mut found = Vec::new();
    let file = Tables::build(5, &mut |TableSummary { stones: (own, foe), wins, draws, losses, longest }| {
        found.push(format!("table {own}v{foe} win {wins} draw {draws} loss {losses} longest {longest}"));
    });
    assert_eq!(found, ENDINGS.lines().filter(|line| line.starts_with("table")).collect::<Vec<_>>());
    assert!(file.unwrap() == TABLES_FILE, "run `fanorona-cli tables --out assets/endings.bin`");
}

#[test]
fn values_and_distances_match() {
    for (game, verdict) in samples() {
        assert_eq!(probe(&game), Some(verdict), "{}", game.position());
    }
}

#[test]
fn the_sovereign_gets_each_endings_value_from_itself() {
    for (game, verdict) in samples() {
        let (finished, outcome) = play_out(game, level(Level::Sovereign, 1), level(Level::Sovereign, 2));
        let (winner, distance) = match verdict {
            Verdict::Win(distance) => (Some(Side::White), distance),
            Verdict::Loss(distance) => (Some(Side::Black), distance),
            Verdict::Draw => (None, finished.turns().len() as u32),
        };
        assert_eq!(outcome.winner, winner, "{}", finished.start());
        // No sooner, so the loser resisted longest, and no later, so the winner wasted no turn.
        let quiet_turns =
            finished.turns().iter().take_while(|turn| turn.steps()[0].capture.is_none()).count();
        assert!(winner.is_none() || quiet_turns as u32 == distance, "{}", finished.start());
    }
}

#[test]
fn a_trap_never_risks_the_draw() {
    for (game, _) in samples().into_iter().filter(|(_, verdict)| *verdict == Verdict::Draw) {
        for seed in 0..5 {
            let turn = level(Level::Sovereign, seed)(&game);
            assert_eq!(probe(&after(&game, &turn)), Some(Verdict::Draw));
        }
    }
}

#[test]
fn a_win_too_slow_for_the_quiet_turn_limit_is_not_claimed() {
    let score = |quiet_turns| {
        let game = game_at(Rules::STANDARD, &format!("6B2/7BW/9/9/W5W2 w {quiet_turns}"));
        analyse(&mut engine(), &game, depth(3)).lines[0].score
    };
    assert!(matches!(score(7), Score::Win(_)));
    assert_eq!(score(9), Score::Stones(0));
}

#[test]
fn the_tables_are_not_used_under_other_rules() {
    let ending = "6B2/7BW/9/9/W5W2 w";
    for game in [
        game_at(Rules { chain: Chain::Compulsory, ..Rules::STANDARD }, ending),
        game_at(Rules { blocked: Blocked::Draws, ..Rules::STANDARD }, ending),
        game_at(Rules::STANDARD, "4B/5/5/5/WW3 w"),
    ] {
        assert_eq!(probe(&game), None);
        assert_eq!(analyse(&mut engine(), &game, depth(4)), analyse(&mut Engine::new(1), &game, depth(4)));
    }
}

#[test]
fn damaged_tables_are_refused_or_silent() {
    assert_eq!(Tables::from_bytes(b"<html>".as_slice()).unwrap_err(), TablesError::WrongFormat);
    for length in [19, 100, TABLES_FILE.len() - 1] {
        assert_eq!(Tables::from_bytes(&TABLES_FILE[..length]).unwrap_err(), TablesError::Damaged);
    }
    assert_eq!(Tables::build(6, &mut |_| {}), Err(TablesError::StoneCount(6)));

    let mut bytes = TABLES_FILE.to_vec();
    bytes.iter_mut().skip(10_000).step_by(50).for_each(|byte| *byte ^= 1);
    let position = Position::parse("6B2/7BW/9/9/W5W2 w", None).unwrap();
    assert_eq!(Tables::from_bytes(bytes).unwrap().probe(Rules::STANDARD, position), None);
}
