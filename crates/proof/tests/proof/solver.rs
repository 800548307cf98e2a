//! The solver's values, each of them proved and checked.

use std::cmp::Ordering;

use fanorona_engine::{Position, Rules, Side, Variant};
use fanorona_proof::{Claim, Endings, Error, Goal, Progress, Solver, check};
use rand::RngExt;

use crate::common::{
    BruteForce, MEMORY, after_quiet_turns, every_option, prove, random_position, rng, rules_of,
};

fn checked_value(solver: &mut Solver, endings: &Endings, position: Position) -> Ordering {
    let proof = prove(solver, position);
    let proved =
        check(&proof, endings, &|_| {}).unwrap_or_else(|flaw| panic!("{position}: {flaw}")).value(position);
    proved.exact().expect("one win, or a hold for each side")
}

/// How many nodes a search takes, and how large its proof is, varies on more than one thread.
fn on_one_thread(test: impl FnOnce() + Send) {
    rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(test);
}

/// One solver takes every position, so a fact that it wrongly carried to another count of quiet turns would show.
fn agrees_with_brute_force(rules: Rules, table_stones: usize, memory: usize, seed: u64) -> [usize; 3] {
    let (endings, mut rng) = (Endings::build(rules, table_stones).unwrap(), rng(seed));
    let (mut solver, mut brute_force) =
        (Solver::new(rules, &endings, memory).unwrap(), BruteForce::new(rules));
    let mut seen = [0; 3];
    for _ in 0..40 {
        let stones = rng.random_range(2..=2 * rules.variant.stones_per_side());
        let board = random_position(rules.variant, stones, &mut rng);
        for quiet in [rng.random_range(44..=51), 0, 47] {
            let position = after_quiet_turns(board, quiet);
            let value = checked_value(&mut solver, &endings, position);
            assert_eq!(value, brute_force.value(position), "{position} under {rules:?}");
            seen[(value as i8 + 1) as usize] += 1;
        }
    }
    seen
}

#[test]
fn it_agrees_with_brute_force_on_the_capturing_game_under_every_option() {
    for (seed, rules) in (0..).zip(every_option(Variant::TeloCapture)) {
        let seen = agrees_with_brute_force(rules, [0, 4][seed as usize % 3 % 2], MEMORY, seed);
        assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
    }
}

#[test]
fn it_agrees_with_brute_force_over_packed_tables() {
    let rules = rules_of(Variant::TeloCapture);
    let (endings, mut brute_force) = (Endings::build(rules, 8).unwrap(), BruteForce::new(rules));
    let (mut rng, mut values) = (rng(4), Vec::new());
    for _ in 0..300 {
        let board = random_position(rules.variant, 8, &mut rng);
        for quiet in [0, 49] {
            let (mut solver, position) =
                (Solver::new(rules, &endings, 1 << 12).unwrap(), after_quiet_turns(board, quiet));
            values.push(checked_value(&mut solver, &endings, position));
            assert_eq!(values.last(), Some(&brute_force.value(position)), "{position}");
            assert!(quiet > 0 || solver.nodes() == 0, "{position} is in the tables");
            assert_eq!(endings.probe(rules, position), None, "it has no distance");
        }
    }
    assert!([Ordering::Less, Ordering::Equal, Ordering::Greater].iter().all(|value| values.contains(value)));
}

#[test]
fn it_agrees_with_brute_force_where_nothing_is_ever_captured() {
    let seen = agrees_with_brute_force(rules_of(Variant::Telo), 0, MEMORY, 20);
    assert!(seen.iter().all(|&count| count > 5), "{seen:?}");
}

#[test]
fn it_agrees_with_larger_tables_than_it_has() {
    let (rules, mut rng) = (rules_of(Variant::Dimy), rng(3));
    let (small, large) = (Endings::build(rules, 3).unwrap(), Endings::build(rules, 5).unwrap());
    let mut solver = Solver::new(rules, &small, 8 * MEMORY).unwrap();
    for _ in 0..60 {
        let position = random_position(rules.variant, 5, &mut rng);
        let position = after_quiet_turns(position, [0, 45][rng.random_range(0..2)]);
        let expected = large.probe(rules, position).unwrap().after(position.quiet_turns());
        assert_eq!(checked_value(&mut solver, &small, position), expected, "{position}");
    }
}

#[test]
fn a_win_in_the_tables_is_a_draw_once_the_25_turn_rule_would_come_first() {
    let (endings, position) = (Endings::build(Rules::STANDARD, 3).unwrap(), "BB7/9/9/3W5/9 w");
    let position = Position::parse(position, None).unwrap();
    let last_chance = 50 - endings.probe(Rules::STANDARD, position).unwrap().distance().unwrap();
    let mut solver = Solver::new(Rules::STANDARD, &endings, MEMORY).unwrap();
    let mut value = |quiet| checked_value(&mut solver, &endings, after_quiet_turns(position, quiet));
    assert_eq!([value(last_chance), value(last_chance + 1)], [Ordering::Less, Ordering::Equal]);
}

#[test]
fn a_vela_is_played_by_its_own_rules() {
    let position = Position::parse("9/9/W1BBBBBB1/9/9 w 49 1", None).unwrap();
    let endings = Endings::build(Rules::STANDARD, 2).unwrap();
    let claims = |vela| {
        let mut solver = Solver::new(Rules { vela, ..Rules::STANDARD }, &endings, MEMORY).unwrap();
        solver.solve(position, &[Side::Black], &mut |solver, _| {
            if solver.nodes() < 2000 { Ok(()) } else { Err(Error::Stopped) }
        })
    };
    let white_wins = vec![Claim { side: Side::White, goal: Goal::Win }];
    assert_eq!(claims(None).unwrap(), white_wins, "one approach takes all six");
    assert_ne!(claims(Some(Side::White)).ok(), Some(white_wins), "the eater takes one");
}

const MIDDLE_GAME: &str = "BB1B1/B1B2/5/1W2W/WW1W1 w";

#[test]
fn a_checkpoint_keeps_the_work_and_refuses_damage_and_other_rules() {
    on_one_thread(|| {
        let (rules, folder) = (rules_of(Variant::Dimy), tempfile::tempdir().unwrap());
        let (endings, path) = (Endings::build(rules, 4).unwrap(), folder.path().join("checkpoint"));
        let (position, fresh) = (Position::parse(MIDDLE_GAME, None).unwrap(), |memory| {
            Solver::new(rules, &endings, memory).unwrap()
        });
        let mut unbroken = fresh(8 * MEMORY);
        let value = checked_value(&mut unbroken, &endings, position);

        let (mut stopped, half) = (fresh(8 * MEMORY), unbroken.nodes() / 2);
        let stop = &mut |solver: &Solver, _: Progress| {
            if solver.nodes() < half { Ok(()) } else { Err(Error::Stopped) }
        };
        assert!(matches!(stopped.solve(position, &Side::ALL, stop), Err(Error::Stopped)));
        stopped.save(&path).unwrap();
        let mut resumed = fresh(6 * MEMORY).resume(&path).unwrap();
        assert_eq!(resumed.nodes(), stopped.nodes());
        assert_eq!(checked_value(&mut resumed, &endings, position), value);

        unbroken.save(&path).unwrap();
        let mut finished = fresh(8 * MEMORY).resume(&path).unwrap();
        finished
            .solve(position, &Side::ALL, &mut |_, _| Err(Error::Stopped))
            .expect("nothing is left to search");

        let other = Solver::new(rules_of(Variant::Telo), &endings, MEMORY).unwrap();
        assert!(matches!(other.resume(&path), Err(Error::WrongFormat { .. })));
        let mut bytes = std::fs::read(&path).unwrap();
        bytes[200] ^= 1;
        std::fs::write(&path, bytes).unwrap();
        assert!(matches!(fresh(MEMORY).resume(&path), Err(Error::Damaged(_))));
    });
}

#[test]
fn little_memory_costs_time_and_too_little_is_an_error() {
    on_one_thread(|| {
        let rules = rules_of(Variant::Dimy);
        let (endings, position) =
            (Endings::build(rules, 4).unwrap(), Position::parse(MIDDLE_GAME, None).unwrap());
        let mut roomy = Solver::new(rules, &endings, 8 * MEMORY).unwrap();
        let proof = prove(&mut roomy, position);
        let bytes: usize = proof.strategies.iter().map(|strategy| size_of_val(&strategy.lemmas[..])).sum();
        assert!(roomy.nodes() as usize * 16 > 8 * bytes, "the search must not fit into the smaller table");

        let mut cramped = Solver::new(rules, &endings, 8 * bytes).unwrap();
        assert_eq!(
            checked_value(&mut cramped, &endings, position),
            checked_value(&mut roomy, &endings, position)
        );
        let claims: Vec<_> = proof.strategies.iter().map(|strategy| strategy.claim).collect();
        let too_little =
            Solver::new(rules, &endings, bytes).unwrap().prove(position, &claims, &mut |_| Ok(()));
        assert!(matches!(too_little, Err(Error::ProofTooLarge)));
    });
}

#[test]
fn a_false_claim_gets_no_proof() {
    let rules = rules_of(Variant::TeloCapture);
    let (endings, claim) = (Endings::build(rules, 3).unwrap(), Claim { side: Side::Black, goal: Goal::Hold });
    let proof = Solver::new(rules, &endings, MEMORY).unwrap().prove(
        Position::start(rules),
        &[claim],
        &mut |_| Ok(()),
    );
    assert!(matches!(proof, Err(Error::Unfounded(_))));
}

#[test]
fn two_threads_find_the_value_that_one_does() {
    let rules = rules_of(Variant::Dimy);
    let (endings, position) =
        (Endings::build(rules, 3).unwrap(), Position::parse(MIDDLE_GAME, None).unwrap());
    let [one, two] = [1, 2].map(|threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            let mut solver = Solver::new(rules, &endings, 64 * MEMORY).unwrap();
            (checked_value(&mut solver, &endings, position), solver.nodes())
        })
    });
    assert_eq!(one.0, two.0);
    assert!(one.1 > 200_000, "a search of {} nodes is not shared", one.1);
}
