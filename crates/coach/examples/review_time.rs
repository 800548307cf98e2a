//! Compares the game's review with one that gives every position all its nodes: processor time, and grades.
//!
//! The argument is the number of games in each row.

use std::collections::HashSet;

use cpu_time::ProcessTime;
use fanorona_coach::{Effort, Grade, REVIEW_NODES, Review, TurnReview, review};
use fanorona_engine::{Engine, Game, Level, Rules, Tables};

const DEFAULT_GAMES: usize = 10;
const TURNS: usize = 60;
/// So that the games cut at `TURNS` are not among the whole ones.
const CUT_SEEDS: u64 = 10_000;
const PAIRINGS: [[Level; 2]; 3] =
    [[Level::Apprentice; 2], [Level::Apprentice, Level::Expert], [Level::Expert, Level::Master]];

/// One game, reviewed three ways.
struct Trial {
    full: Timed,
    quick: Timed,
    /// With a tenth fewer nodes than `full`. It shows how many grades any change to the search moves.
    control: Timed,
}

struct Timed {
    review: Review,
    seconds: f64,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let count = std::env::args().nth(1).map_or(Ok(DEFAULT_GAMES), |count| count.parse())?;
    let mut engine = Engine::new(16);
    engine.set_tables(Tables::from_bytes(include_bytes!("../../../assets/endings.bin").as_slice())?);
    let mut trials = Vec::new();
    for levels @ [first, second] in PAIRINGS {
        let whole = (1..).map(|seed| play(levels, usize::MAX, seed));
        let cut =
            (CUT_SEEDS..).map(|seed| play(levels, TURNS, seed)).filter(|game| game.turns().len() == TURNS);
        let rows: [(_, Vec<_>); 2] = [
            ("whole".into(), whole.take(count).collect()),
            (format!("{TURNS} turns"), cut.take(count).collect()),
        ];
        for (length, games) in rows {
            let start = trials.len();
            trials.extend(games.iter().map(|game| Trial {
                full: timed(&mut engine, game, REVIEW_NODES.into()),
                quick: timed(&mut engine, game, Effort::REVIEW),
                control: timed(&mut engine, game, (REVIEW_NODES * 9 / 10).into()),
            }));
            print_row(&format!("{first:?} v {second:?}, {length}"), &trials[start..]);
        }
    }
    print_row("All", &trials);
    Ok(())
}

/// The seed also decides who has White.
fn play(levels: [Level; 2], turns: usize, seed: u64) -> Game {
    let (mut engine, mut game) = (Engine::new(0), Game::new(Rules::STANDARD));
    while game.turns().len() < turns
        && let Some(turn) =
            engine.think(&game, levels[(game.turns().len() + seed as usize) % 2], seed, &|| false)
    {
        game.play_turn(&turn).expect("the engine's turns are legal");
    }
    game
}

fn timed(engine: &mut Engine, game: &Game, effort: Effort) -> Timed {
    let began = ProcessTime::now();
    let review = review(engine, game, effort, &|| false, &mut |_, _| {}).expect("nothing stops it");
    Timed { review, seconds: began.elapsed().as_secs_f64() }
}

fn print_row(title: &str, trials: &[Trial]) {
    let turns: usize = trials.iter().map(|trial| trial.full.review.turns.len()).sum();
    let full: f64 = trials.iter().map(|trial| trial.full.seconds).sum();
    let quick: f64 = trials.iter().map(|trial| trial.quick.seconds).sum();
    println!(
        "{title}: {} games, {turns} turns, {full:.1} s / {quick:.1} s = {:.2}",
        trials.len(),
        full / quick
    );
    println!("  quick:   {}", agreement(trials, |trial| &trial.quick));
    println!("  control: {}", agreement(trials, |trial| &trial.control));
}

fn agreement(trials: &[Trial], other: fn(&Trial) -> &Timed) -> String {
    let pairs: Vec<_> = trials
        .iter()
        .flat_map(|trial| trial.full.review.turns.iter().zip(&other(trial).review.turns))
        .collect();
    let grades = || pairs.iter().map(|(full, other)| (full.grade, other.grade));
    let same = percent(grades().map(|(full, other)| full == other));
    let unforced =
        percent(grades().filter(|&(full, _)| full != Grade::Forced).map(|(full, other)| full == other));
    let marks = percent(grades().map(|(full, other)| full.max(Grade::Good) == other.max(Grade::Good)));
    let grave = grades().filter(|&(full, _)| full >= Grade::Mistake);
    let kept = percent(grave.map(|(_, other)| other >= Grade::Inaccuracy));
    let right = percent(pairs.iter().filter_map(|(full, other)| have_same_right_turns(full, other)));
    format!(
        "same grade {same:.1}%, without forced turns {unforced:.1}%, with Best and Good as one {marks:.1}%; \
         mistakes and blunders still marked {kept:.1}%; same right turns {right:.1}%"
    )
}

/// `None` unless both mark the turn.
fn have_same_right_turns(one: &TurnReview, other: &TurnReview) -> Option<bool> {
    let right =
        |turn: &TurnReview| Some(turn.mistake.as_ref()?.right.iter().cloned().collect::<HashSet<_>>());
    Some(right(one)? == right(other)?)
}

fn percent(cases: impl Iterator<Item = bool>) -> f64 {
    let cases: Vec<_> = cases.collect();
    100.0 * cases.iter().filter(|&&holds| holds).count() as f64 / cases.len() as f64
}
