//! Practice on the opening tree, and where a game leaves it.

use std::sync::{Arc, LazyLock};

use fanorona_coach::{Grade, Judgement, departure, opening_exercise};
use fanorona_engine::{Game, OpeningTree, Rules, Side};

use crate::common::{OVERREACH, after, after_all, before, game, solve};

static TREE: LazyLock<Arc<OpeningTree>> =
    LazyLock::new(|| Arc::new(OpeningTree::parse(include_str!("../../../../assets/openings.txt")).unwrap()));

fn opened(turn: &str) -> Game {
    after(&Game::new(Rules::STANDARD), &turn.parse().unwrap())
}

fn grade(game: &Game, index: usize) -> Option<Grade> {
    let start = before(game, index);
    let played = TREE.look_up_turn(&start, &game.turns()[index])?;
    Some(Grade::of(played.score, TREE.look_up(&start)?.lines[0].score))
}

#[test]
fn practice_meets_both_sound_and_tempting_replies_and_ends() {
    let mut grades = Vec::new();
    for seed in 0..16 {
        let exercise = opening_exercise(TREE.clone(), &opened("f2-e3A"), true, seed).unwrap();
        assert_eq!(exercise.player(), Side::White);
        let end = solve(&exercise);
        assert!((3..=9).contains(&end.turns().len()), "{:?}", end.turns());
        grades.extend((1..end.turns().len()).step_by(2).map(|index| grade(&end, index).unwrap()));
    }
    let sound = grades.iter().filter(|&&grade| grade < Grade::Inaccuracy).count();
    assert!(2 * sound > grades.len() && sound < grades.len(), "{grades:?}");
}

#[test]
fn every_unsound_turn_is_refuted_by_the_trees_answer() {
    let start = opened("d3-e3W");
    let exercise = opening_exercise(TREE.clone(), &start, false, 1).unwrap();
    let mut refuted = 0;
    for turn in start.legal_turns() {
        let played = after(&start, &turn);
        let Judgement::Wrong { line, .. } = exercise.judge(&played) else {
            assert!(grade(&played, 1).unwrap() < Grade::Inaccuracy);
            continue;
        };
        assert!(grade(&played, 1).unwrap() >= Grade::Inaccuracy);
        assert_eq!(line[0], TREE.look_up_turn(&start, &turn).unwrap().turns[1]);
        after_all(&played, &line);
        refuted += 1;
    }
    assert!(refuted >= 5);
    assert!(opening_exercise(TREE.clone(), &game(OVERREACH, ""), false, 1).is_none());
}

#[test]
fn a_proof_overrules_the_engine_where_it_decides() {
    let start = Game::new(Rules::STANDARD);
    let judged = |turns: &str| {
        let tree = OpeningTree::parse(format!("{}; 9; {turns}\n", start.position())).unwrap();
        let exercise = opening_exercise(Arc::new(tree), &start, false, 1).unwrap();
        let judge = |turn| match exercise.judge(&opened(turn)) {
            Judgement::Wrong { why, .. } if why.key == "opening-proved-loss" => "loses",
            Judgement::Wrong { .. } => "wrong",
            _ => "right",
        };
        (exercise.hint(&start).unwrap().to_string(), ["e2-e3A", "f2-e3A", "d2-e3A"].map(judge))
    };
    for (turns, hint, verdicts) in [
        ("e2-e3A 0, f2-e3A -10, d2-e3A -400", "e2-e3A", ["right", "right", "wrong"]),
        ("e2-e3A 0/L, f2-e3A -100/WD, d2-e3A -900", "f2-e3A", ["loses", "right", "wrong"]),
        ("e2-e3A 0/DL, f2-e3A -10/DL, d2-e3A -400/D", "e2-e3A", ["right", "right", "right"]),
        ("e2-e3A 0, f2-e3A -10/DL, d2-e3A -400/D", "e2-e3A", ["right", "right", "wrong"]),
        ("e2-e3A 0/D, f2-e3A -10/W, d2-e3A -400/W", "f2-e3A", ["wrong", "right", "right"]),
        ("e2-e3A 0/L, f2-e3A -10/L, d2-e3A -400/L", "e2-e3A", ["right", "right", "loses"]),
    ] {
        assert_eq!(judged(turns), (hint.to_owned(), verdicts), "{turns}");
    }
}

#[test]
fn a_game_leaves_the_tree_with_the_last_turn_that_it_values() {
    let mut game = Game::new(Rules::STANDARD);
    assert_eq!(departure(&TREE, &game), None);
    while let Some(values) = TREE.look_up(&game) {
        game = after(&game, &values.lines.last().unwrap().turns[0]);
    }
    let last = game.turns().len() - 1;
    let left = departure(&TREE, &after(&game, &game.legal_turns()[0])).unwrap();
    assert_eq!((left.index, Some(left.grade), left.stayed_to_the_end), (last, grade(&game, last), false));
    assert!(departure(&TREE, &before(&game, 1)).unwrap().stayed_to_the_end);
}
