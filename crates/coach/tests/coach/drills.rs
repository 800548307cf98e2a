//! Ending drills, and the exact values of turns.

use fanorona_coach::{DRILLS, Goal, HOLD_TURNS, Judgement, turn_verdicts};
use fanorona_engine::{Game, Rules, Side, Verdict};

use crate::common::{TABLES, after, after_all, game, scattered, solve};

const SEEDS: std::ops::Range<u64> = 0..4;

fn verdict(game: &Game) -> Verdict {
    TABLES.probe(game.rules(), game.position()).unwrap()
}

#[test]
fn hints_win_every_won_drill_and_hold_every_drawn_one() {
    for (drill, seed) in DRILLS.iter().flat_map(|drill| SEEDS.map(move |seed| (drill, seed))) {
        let exercise = drill.exercise(&TABLES, seed).expect(drill.key);
        let stones = Side::ALL.map(|side| exercise.start().position().stones(side).len());
        assert_eq!(stones, <[usize; 2]>::from(drill.stones));
        let end = solve(&exercise);
        match (drill.goal, end.outcome()) {
            (Goal::Win, outcome) => assert_eq!(outcome.unwrap().winner, Some(Side::White), "{}", end.start()),
            (Goal::Hold, Some(outcome)) => assert_eq!(outcome.winner, None),
            (Goal::Hold, None) => {
                assert_eq!((verdict(&end), end.turns().len()), (Verdict::Draw, 2 * HOLD_TURNS - 1));
            }
        }
    }
}

#[test]
fn a_slip_is_told_at_once_and_nothing_else_is() {
    let mut slips = 0;
    for (drill, seed) in DRILLS.iter().flat_map(|drill| SEEDS.map(move |seed| (drill, seed))) {
        let exercise = drill.exercise(&TABLES, seed).unwrap();
        for turn in exercise.start().legal_turns() {
            let played = after(exercise.start(), &turn);
            let expected = match (verdict(&played), drill.goal) {
                (Verdict::Win(_), _) => Some("drill-lost"),
                (Verdict::Draw, Goal::Win) => Some("drill-drawn"),
                (Verdict::Loss(distance), _) if distance >= 49 => Some("drill-too-slow"),
                _ => None,
            };
            let Judgement::Wrong { why, line } = exercise.judge(&played) else {
                assert_eq!(expected, None, "{turn} in {}", played.start());
                continue;
            };
            assert_eq!(Some(why.key), expected, "{turn} in {}", played.start());
            after_all(&played, &line);
            slips += 1;
        }
    }
    assert!(slips > 50);
}

#[test]
fn dawdling_in_a_won_ending_is_stopped_while_it_can_still_be_won() {
    let wins = DRILLS.iter().filter(|drill| drill.goal == Goal::Win);
    for (drill, seed) in wins.flat_map(|drill| (0..3).map(move |seed| (drill, seed))) {
        let exercise = drill.exercise(&TABLES, seed).unwrap();
        let mut game = exercise.start().clone();
        // The slowest turn that is accepted, until none but a quick one is.
        while game.outcome().is_none() {
            let slowest_first = turn_verdicts(&TABLES, &game).unwrap().into_iter().rev();
            let mut accepted = slowest_first.filter_map(|(turn, _)| {
                let played = after(&game, &turn);
                match exercise.judge(&played) {
                    Judgement::Right { reply } => Some(after(&played, &reply)),
                    Judgement::Solved { reply } => Some(after_all(&played, reply.as_slice())),
                    Judgement::Wrong { .. } => None,
                }
            });
            game =
                accepted.next().unwrap_or_else(|| panic!("a dead end: {} {:?}", game.start(), game.turns()));
        }
        assert_eq!(game.outcome().unwrap().winner, Some(Side::White));
    }
}

#[test]
fn the_best_turn_has_the_value_of_its_position() {
    for game in (0..300).map(|seed| scattered(2, 1 + seed as usize % 2, seed)) {
        assert_eq!(turn_verdicts(&TABLES, &game).unwrap()[0].1, verdict(&game), "{}", game.position());
    }
    let corner = turn_verdicts(&TABLES, &game("8B/6W2/9/9/8W w", "")).unwrap();
    assert_eq!(corner[0], ("g4-h4".parse().unwrap(), Verdict::Win(2)));
    assert_eq!(turn_verdicts(&TABLES, &Game::new(Rules::STANDARD)), None);
}

#[test]
fn each_drill_begins_at_the_position_that_is_pictured() {
    for drill in &DRILLS {
        let exercise = drill.exercise(&TABLES, fanorona_coach::FIRST_DRILL_SEED).unwrap();
        assert_eq!(exercise.start().position(), drill.first_position(), "{}", drill.key);
    }
}
