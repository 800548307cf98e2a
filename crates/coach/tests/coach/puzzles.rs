//! The shipped puzzles, how they are set, and the miner that found them.

use std::collections::HashSet;
use std::sync::LazyLock;

use fanorona_coach::{Judgement, Miner, Puzzle, PuzzleId, PuzzleRating, Puzzles, Theme};
use fanorona_engine::{Limits, Position, Variant};

use crate::claims::read;
use crate::common::{after, after_all, engine, game, solve, takes, tally};

static PUZZLES: LazyLock<Puzzles> =
    LazyLock::new(|| include_str!("../../../../assets/puzzles.ron").parse().unwrap());

#[test]
fn there_are_two_thousand_different_puzzles_of_every_theme_and_strength() {
    assert!(PUZZLES.all().len() >= 2000);
    assert!(PUZZLES.all().iter().filter(|puzzle| puzzle.solution.len() >= 3).count() >= 1500);
    assert_eq!(PUZZLES.all().iter().map(Puzzle::id).collect::<HashSet<_>>().len(), PUZZLES.all().len());
    assert!(PUZZLES.all().is_sorted_by_key(|puzzle| puzzle.rating));
    for theme in Theme::ALL {
        assert!(
            PUZZLES.all().iter().filter(|puzzle| puzzle.themes.contains(&theme)).count() >= 80,
            "{theme:?}"
        );
    }
    for band in [0..900, 900..1200, 1200..1500, 1500..3000] {
        assert!(
            PUZZLES.all().iter().filter(|puzzle| band.contains(&puzzle.rating)).count() >= 100,
            "{band:?}"
        );
    }
}

#[test]
fn the_first_thousand_keep_their_ids() {
    let ids: HashSet<_> = PUZZLES.all().iter().map(|puzzle| puzzle.id().to_string()).collect();
    let released: Vec<_> = include_str!("../data/released-puzzle-ids.txt").split_whitespace().collect();
    assert_eq!(released.iter().filter(|&&id| ids.contains(id)).count(), 1000);
}

#[test]
fn a_miner_of_forcing_lines_finds_only_those_and_none_that_is_known() {
    let mine = |known: &[Puzzle]| {
        let mut miner = Miner::new(engine(), 7).only_forcing_lines(known);
        std::iter::repeat_with(|| miner.mine_game()).take(1000).flatten().next().unwrap()
    };
    let puzzle = mine(&[]);
    let mut answers = puzzle.solution.iter().skip(1).step_by(2);
    assert!(puzzle.solution.len() >= 3 && answers.all(|turn| turn.steps()[0].capture.is_some()), "{puzzle}");
    assert_ne!(mine(std::slice::from_ref(&puzzle)).id(), puzzle.id());
}

#[test]
fn every_solution_plays_through_and_wins_stones() {
    for puzzle in PUZZLES.all() {
        let end = solve(&puzzle.exercise());
        assert_eq!((end.turns(), puzzle.position.variant()), (&puzzle.solution[..], Variant::Tsivy));
        let gone = |side| puzzle.position.stones(side).len() - end.position().stones(side).len();
        let player = puzzle.position.side_to_move();
        assert!(puzzle.solution.len() % 2 == 1 && gone(player.other()) > gone(player), "{puzzle}");
    }
}

#[test]
fn another_path_to_the_solutions_position_is_accepted() {
    let other_path = game("2B6/1BW6/5B3/2B2B3/2BBB4 w", "c4-d4W-e3A-d2A-e2W");
    let solution = vec!["c4-c3A-d2W-e2A".parse().unwrap()];
    let puzzle = Puzzle { position: other_path.start(), solution, also: vec![], rating: 0, themes: vec![] };
    assert!(other_path.outcome().is_none());
    assert_eq!(puzzle.exercise().judge(&other_path), Judgement::Solved { reply: None });
}

#[test]
fn a_slower_win_that_the_tables_found_is_accepted_and_written_back() {
    let text = include_str!("../../../../assets/puzzles.ron");
    let mut accepted = 0;
    for puzzle in PUZZLES.all().iter().filter(|puzzle| !puzzle.also.is_empty()) {
        let exercise = puzzle.exercise();
        for line in &puzzle.also {
            assert_eq!(exercise.judge(&after_all(exercise.start(), line)), Judgement::Solved { reply: None });
            assert!(puzzle.temptation().is_none_or(|tempting| !tempting.line.starts_with(line)), "{puzzle}");
            accepted += 1;
        }
        assert!(text.contains(&puzzle.to_string()), "{puzzle}");
    }
    assert_eq!(accepted, 7);
}

#[test]
fn every_other_turn_is_refused_with_a_playable_line() {
    for puzzle in PUZZLES.all().iter().filter(|puzzle| puzzle.also.is_empty()).step_by(20) {
        let exercise = puzzle.exercise();
        let goal = after(exercise.start(), &puzzle.solution[0]).position();
        let tries = exercise.start().legal_turns().into_iter().map(|turn| after(exercise.start(), &turn));
        for played in tries.filter(|played| played.position() != goal) {
            let Judgement::Wrong { line, .. } = exercise.judge(&played) else { panic!("{puzzle}") };
            after_all(&played, &line);
        }
    }
}

#[test]
fn the_engine_still_agrees_with_a_sample() {
    let agrees = |puzzle: &&Puzzle| {
        let start = puzzle.exercise().start().clone();
        let limits = Limits { nodes: Some(30_000), ..Limits::default() };
        let analysis = engine().analyse(&start, limits, &|| false, &mut |_| {});
        after(&start, analysis.best_turn().unwrap()).position()
            == after(&start, &puzzle.solution[0]).position()
    };
    let sample = PUZZLES.all().iter().step_by(20);
    assert!(sample.clone().filter(agrees).count() * 10 >= sample.len() * 9);
}

#[test]
fn a_solved_puzzle_says_truly_what_the_tempting_turn_comes_to() {
    let mut keys = HashSet::new();
    for puzzle in PUZZLES.all().iter().step_by(10) {
        let (start, tempting) = (puzzle.exercise().start().clone(), puzzle.temptation().unwrap());
        let goal = after(&start, &puzzle.solution[0]).position();
        let wrong = start.legal_turns().into_iter().filter(|turn| after(&start, turn).position() != goal);
        assert_eq!(Some(takes(&start, &tempting.line[0])), wrong.map(|turn| takes(&start, &turn)).max());
        assert_ne!(after(&start, &tempting.line[0]).position(), goal);
        let (sentence, (took, lost)) = (&tempting.sentence, tally(&start, &tempting.line));
        assert_eq!(tally(&start, &puzzle.solution), (read(sentence, "won"), read(sentence, "given")));
        match sentence.key {
            "tempting-nothing" => assert_eq!((took, lost), (0, 0)),
            "tempting-costs" => assert_eq!((took, lost), (read(sentence, "took"), read(sentence, "lost"))),
            _ => assert_eq!((took, lost), (read(sentence, "took"), 0)),
        }
        keys.insert(sentence.key);
    }
    assert!(keys.len() >= 3, "{keys:?}");
}

#[test]
fn mirror_images_and_changed_colours_share_an_id() {
    let id = |text| PuzzleId::of(Position::parse(text, None).unwrap());
    let original = id("BB7/9/9/3W5/9 w");
    for image in ["7BB/9/9/5W3/9 w", "9/3W5/9/9/BB7 w", "9/5W3/9/9/7BB w", "WW7/9/9/3B5/9 b"] {
        assert_eq!(id(image), original, "{image}");
    }
    assert_ne!(id("BB7/9/9/3W5/9 b"), original);
    assert_eq!(original.to_string(), "07e2d685", "saves hold these ids");
}

#[test]
fn the_next_puzzle_is_unseen_of_its_theme_and_near_the_rating() {
    let mut seen = HashSet::new();
    for seed in 0..20 {
        let puzzle = PUZZLES.next(1200, Some(Theme::StopEarly), &|id| seen.contains(&id), seed).unwrap();
        assert!(puzzle.themes.contains(&Theme::StopEarly) && puzzle.rating.abs_diff(1200) < 250);
        assert!(seen.insert(puzzle.id()));
    }
    assert!(
        PUZZLES.next(i32::MIN, None, &|_| true, 0).unwrap().rating < 900,
        "seen puzzles come round again"
    );
}

#[test]
fn no_daily_puzzle_repeats_within_a_year() {
    assert_eq!(
        (20_000..20_365).map(|day| PUZZLES.of_the_day(day).unwrap().id()).collect::<HashSet<_>>().len(),
        365
    );
}

#[test]
fn the_rating_follows_results_and_a_miss_ends_the_streak() {
    let start = PuzzleRating::default();
    let change = |puzzle, solved| start.clone().record(puzzle, solved);
    assert!(change(1500, true) > change(600, true) && change(600, true) > 0);
    assert!(change(600, false) < change(1500, false) && change(1500, false) < 0);
    let mut rating = start;
    for solved in [true, true, false, true] {
        rating.record(900, solved);
    }
    assert_eq!((rating.attempts, rating.streak, rating.best_streak), (4, 1, 2));
}

#[test]
fn mining_repeats_for_a_seed_and_writes_what_it_reads() {
    let mine = || {
        let mut miner = Miner::new(engine(), 7);
        std::iter::repeat_with(|| miner.mine_game()).take(50).flatten().next().unwrap()
    };
    let puzzle = mine();
    assert_eq!(mine(), puzzle);
    assert_eq!(ron::from_str::<Puzzle>(&puzzle.to_string()).unwrap(), puzzle);
    assert_eq!(solve(&puzzle.exercise()).turns(), puzzle.solution);
}
