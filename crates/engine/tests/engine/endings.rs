//! The endgame tables against `tests/data/endings.txt`, and play that uses them.

use fanorona_engine::{
    Blocked, Chain, Engine, Game, Level, Limits, Position, Rules, Score, Side, TableSummary, Tables,
    TablesError, Verdict,
};

use crate::common::{
    TABLES, TABLES_FILE, after, analyse, depth, engine, game_at, level, play_out, records, strewn,
};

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

/// Builds the tables, and compares their totals with the first `tables` of the known ones.
fn build_and_count(stones: usize, tables: usize) -> Vec<u8> {
    let mut found = Vec::new();
    let file =
        Tables::build(stones, &mut |TableSummary { stones: (own, foe), wins, draws, losses, longest }| {
            found.push(format!("table {own}v{foe} win {wins} draw {draws} loss {losses} longest {longest}"));
        });
    let known: Vec<_> = ENDINGS.lines().filter(|line| line.starts_with("table")).collect();
    assert_eq!(found, known[..tables]);
    file.unwrap()
}

#[test]
fn building_four_stones_gives_the_known_counts_and_the_shipped_scores() {
    let built = Tables::from_bytes(build_and_count(4, 6)).unwrap();
    for seed in 0..300 {
        let (white, black) = [(2, 2), (3, 1), (1, 3)][seed as usize % 3];
        let position = strewn(white, black, 0, seed).position();
        let shipped = TABLES.score(Rules::STANDARD, position).unwrap();
        assert_eq!(built.score(Rules::STANDARD, position), Some(shipped), "{position}");
    }
}

#[test]
#[ignore = "long"]
fn building_gives_the_known_counts_and_the_shipped_file() {
    assert!(build_and_count(5, 10) == TABLES_FILE, "run `fanorona-cli tables --out assets/endings.bin`");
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
        let score = TABLES.score(game.rules(), game.position()).unwrap();
        let (finished, outcome) = play_out(game, level(Level::Sovereign, 1), level(Level::Sovereign, 2));
        // No sooner, so the loser resisted longest, and no later, so the winner wasted no turn.
        let turns = (finished.turns().len() as u32).div_ceil(2);
        let expected = match verdict {
            Verdict::Win(_) => (Some(Side::White), Score::Win(turns)),
            Verdict::Loss(_) => (Some(Side::Black), Score::Loss(turns)),
            Verdict::Draw => (None, Score::Stones(0)),
        };
        assert_eq!((outcome.winner, score), expected, "{}", finished.start());
    }
}

#[test]
fn a_score_is_that_of_the_best_turn_however_near_the_quiet_turn_limit() {
    check_scores(400);
}

#[test]
#[ignore = "long"]
fn a_score_is_that_of_the_best_turn_in_thousands_of_endings() {
    check_scores(4000);
}

fn check_scores(endings: u64) {
    let score = |game: &Game| TABLES.score(game.rules(), game.position()).unwrap();
    let (mut barred, mut slowed) = (0, 0);
    for seed in 0..endings {
        let (white, black) = [(2, 1), (1, 2), (2, 2), (3, 2), (2, 3), (4, 1), (1, 3)][seed as usize % 7];
        let game = strewn(white, black, [0, 32, 38, 41, 44, 47, 49, 40][seed as usize % 8], seed);
        let of_turn = |turn| match score(&after(&game, turn)) {
            Score::Win(turns) => Score::Loss(turns),
            Score::Loss(turns) => Score::Win(turns + 1),
            drawn => drawn,
        };
        let best = game.legal_turns().iter().map(of_turn).max().unwrap_or(Score::Loss(0));
        assert_eq!(score(&game), best, "{}", game.position());
        if best != score(&strewn(white, black, 0, seed)) {
            *if best == Score::Stones(0) { &mut barred } else { &mut slowed } += 1;
        }
    }
    assert!(barred > 0 && slowed > 0, "the rule barred {barred} wins and slowed {slowed}");
}

#[test]
fn analysis_counts_to_the_end_of_the_game_and_puts_the_quickest_win_first() {
    let game = game_at(Rules::STANDARD, "9/4B4/9/7W1/2W1W4 w");
    let lines = analyse(&mut engine(), &game, Limits { lines: 99, ..depth(3) }).lines;
    let score = |turn: &str| lines.iter().find(|line| line.turns[0].to_string() == turn).unwrap().score;
    assert_eq!((lines[0].score, score("h2-g2")), (Score::Win(4), Score::Win(4)));
    assert!(score("c1-b1") < Score::Win(4));
    for line in lines.iter().filter(|line| line.score > Score::Stones(0)) {
        let end = line.turns.iter().fold(game.clone(), |game, turn| after(&game, turn));
        assert_eq!(end.outcome().unwrap().winner, Some(Side::White));
        assert_eq!(line.score, Score::Win((line.turns.len() as u32).div_ceil(2)));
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
    for other in [b"<html>".as_slice(), b"fanorona endings 1\n\x04"] {
        assert_eq!(Tables::from_bytes(other).unwrap_err(), TablesError::WrongFormat);
    }
    for length in [19, 100, TABLES_FILE.len() - 1] {
        assert_eq!(Tables::from_bytes(&TABLES_FILE[..length]).unwrap_err(), TablesError::Damaged);
    }
    assert_eq!(Tables::build(6, &mut |_| {}), Err(TablesError::StoneCount(6)));

    let mut bytes = TABLES_FILE.to_vec();
    bytes.iter_mut().skip(10_000).step_by(50).for_each(|byte| *byte ^= 1);
    let position = Position::parse("6B2/7BW/9/9/W5W2 w", None).unwrap();
    assert_eq!(Tables::from_bytes(bytes).unwrap().probe(Rules::STANDARD, position), None);
}
