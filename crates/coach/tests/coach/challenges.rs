use std::collections::HashSet;

use fanorona_coach::{ChallengeGoal, Standing, challenges};
use fanorona_engine::Level;

use crate::common::{TABLES, game};
use crate::solver::Solver;

#[test]
fn each_character_has_three_of_its_own() {
    let levels: Vec<Level> = challenges().iter().map(|challenge| challenge.level).collect();
    assert_eq!(levels, Level::ALL.map(|level| [level; 3]).concat());
    assert_eq!(challenges().iter().map(|challenge| challenge.id).collect::<HashSet<_>>().len(), 18);
}

#[test]
fn every_challenge_can_be_met_against_its_character_and_can_be_missed() {
    for challenge in challenges() {
        let mut solver = Solver::new(&TABLES, challenge.level, challenge.goal);
        assert_eq!(challenge.goal.standing(&challenge.start), Standing::Open, "{}", challenge.id);
        let solved =
            solver.solve(&challenge.start).unwrap_or_else(|| panic!("{} is not solved", challenge.id));
        println!(
            "{}: {}",
            challenge.id,
            solved.turns().iter().map(|turn| format!("{turn} ")).collect::<String>()
        );

        let mut is_missed = |nth: usize| {
            let mut game = challenge.start.clone();
            while challenge.goal.standing(&game) == Standing::Open {
                let turns = game.legal_turns();
                game = solver.exchange(&game, &turns[(nth + game.turns().len()) % turns.len()]);
            }
            challenge.goal.standing(&game) != Standing::Met
        };
        assert!((0..3).filter(|&nth| is_missed(nth)).count() >= 2, "{} needs no thought", challenge.id);
    }
}

#[test]
fn each_goal_is_judged_on_the_turn_that_decides_it() {
    use ChallengeGoal::{Guard, Hold, Take, Win, WinWithin};
    use Standing::{GameOver, Met, Open, StoneLost, TooSlow};
    let (chain, apart) = ("8B/2B6/9/1W1B5/9 w", "8B/9/9/9/W3B4 w");
    for (goal, position, turns, standing) in [
        (Take { stones: 2, turns: 1 }, chain, "b2-c2A-c3A", Met),
        (Take { stones: 2, turns: 1 }, chain, "b2-c2A", TooSlow),
        (Take { stones: 2, turns: 2 }, chain, "b2-c2A", Open),
        (Take { stones: 2, turns: 1 }, "9/9/9/9/W1B6 w", "a1-b1A", GameOver),
        (Win, "9/9/9/9/W1B6 w", "a1-b1A", Met),
        (WinWithin { turns: 1 }, "9/9/9/9/W1B6 w", "a1-b1A", Met),
        (WinWithin { turns: 1 }, apart, "a1-a2", TooSlow),
        (Win, apart, "a1-a2 e1-f1", Open),
        (Hold { turns: 1 }, apart, "a1-a2", Open),
        (Hold { turns: 1 }, apart, "a1-a2 e1-f1", Met),
        (Hold { turns: 1 }, "9/9/9/9/W2B5 w", "a1-b1 d1-c1A", GameOver),
        (Hold { turns: 9 }, apart, "a1-a2 e1-f1 a2-a1 f1-e1 a1-a2 e1-f1 a2-a1 f1-e1", Met),
        (Guard { turns: 1 }, "W8/9/9/9/W2B5 w", "a1-b1 d1-c1A", StoneLost),
    ] {
        assert_eq!(goal.standing(&game(position, turns)), standing, "{goal:?} after {turns}");
    }
}
