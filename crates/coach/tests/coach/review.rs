//! Reviews, and retrying their mistakes.

use std::cell::Cell;

use fanorona_coach::{Grade, Judgement, MistakeCause, Review, review};
use fanorona_engine::{Game, Rules, Score, Side};

use crate::common::{OVERREACH, after, after_all, before, careless_game, engine, game, quick_review, solve};

fn long_game(seed: u64) -> Game {
    careless_game(Game::new(Rules::STANDARD), 30, seed)
}

#[test]
fn a_thrown_game_is_graded_and_graphed() {
    let game = game(OVERREACH, "e2-f2A-e3W c5-d4A-c3A-c2A-b2W");
    let review = quick_review(&game);
    assert_eq!(review.turns.iter().map(|turn| turn.grade).collect::<Vec<_>>(), [Grade::Blunder, Grade::Best]);
    assert_eq!(review.turns[0].best.to_string(), "e2-f2A");
    assert_eq!(review.scores[1..], [Score::Loss(1), Score::Loss(0)]);
    assert!(review.advantages().next().unwrap() > 0);
    assert_eq!((review.marked(Some(Side::White)), review.marked(Some(Side::Black))), (vec![0], vec![]));
    assert_eq!(review.turning_points(), [0]);
}

#[test]
fn an_only_turn_is_forced_and_an_empty_game_has_one_score() {
    assert_eq!(quick_review(&game("8B/9/2W1B4/9/9 w", "c3-d3A")).turns[0].grade, Grade::Forced);
    let empty = quick_review(&Game::new(Rules::STANDARD));
    assert_eq!((empty.scores.len(), empty.turns.len()), (1, 0));
}

#[test]
fn a_review_reports_progress_and_can_be_cancelled() {
    let (game, done) = (long_game(1), Cell::new(0));
    let mut on_progress = |turns, total| {
        assert_eq!((turns, total), (done.get() + 1, game.turns().len()));
        done.set(turns);
    };
    assert_eq!(review(&mut engine(), &game, 1_500, &|| done.get() == 3, &mut on_progress), None);
    assert!((3..6).contains(&done.get()), "only forced turns follow the stop");
}

#[test]
fn a_review_repeats_on_a_used_engine_and_survives_saving() {
    let (game, mut engine) = (long_game(2), engine());
    let [first, second] =
        [(); 2].map(|()| review(&mut engine, &game, 1_500, &|| false, &mut |_, _| {}).unwrap());
    assert_eq!(first, second);
    assert_eq!(ron::from_str::<Review>(&ron::to_string(&first).unwrap()).unwrap(), first);
}

#[test]
fn a_retry_accepts_the_better_turn_and_refuses_the_mistake() {
    let mut retried = 0;
    for game in (0..5).map(long_game) {
        let review = quick_review(&game);
        for (index, turn) in review.turns.iter().enumerate() {
            assert_eq!(review.retry(&game, index).is_some(), turn.grade >= Grade::Inaccuracy);
            let (Some(exercise), Some(mistake)) = (review.retry(&game, index), &turn.mistake) else {
                continue;
            };
            assert_eq!(exercise.start(), &before(&game, index));
            assert_eq!(solve(&exercise).turns().last(), Some(&turn.best));
            let told = mistake.explanation.illustrate(exercise.start()).unwrap();
            let Judgement::Wrong { why, line } = exercise.judge(&before(&game, index + 1)) else {
                panic!("the mistake is accepted");
            };
            assert_eq!(line, if told.shows_answer() { &told.played[1..] } else { &[] });
            assert!(
                why == mistake.explanation.warning() || mistake.explanation.cause == MistakeCause::Weaker
            );
            for tried in exercise.start().legal_turns().iter().take(3) {
                let played = after(exercise.start(), tried);
                if let Judgement::Wrong { line, .. } = exercise.judge(&played) {
                    after_all(&played, &line);
                }
            }
            retried += 1;
        }
    }
    assert!(retried >= 5);
}

#[test]
fn a_review_of_another_game_gives_no_retry() {
    let review = quick_review(&game(OVERREACH, "e2-f2A-e3W"));
    assert!(review.turns[0].mistake.is_some());
    assert!(review.retry(&long_game(3), 0).is_none() && review.retry(&long_game(3), 99).is_none());
}
