//! What a review saves by ending its searches early, and what it keeps.

use std::cell::Cell;

use fanorona_coach::{Effort, Grade, Review, review, turn_scores};
use fanorona_engine::{Game, Rules};

use crate::common::{TABLES, after, before, careless_game, engine, scattered};

/// The game's own, divided so that the tests are quick.
const SMALL_EFFORT: Effort = {
    let Effort { clear, close, critical, most } = Effort::REVIEW;
    Effort { clear: clear / 20, close: close / 20, critical: critical / 20, most: most / 20 }
};

/// A search asks whether to stop once in so many nodes, so the asking measures its work.
fn review_with_work(game: &Game, effort: Effort) -> (Review, u64) {
    let work = Cell::new(0);
    let stop = || {
        work.set(work.get() + 1);
        false
    };
    (review(&mut engine(), game, effort, &stop, &mut |_, _| {}).unwrap(), work.get())
}

#[test]
fn under_half_the_work_keeps_most_grades_and_marks_every_blunder() {
    let (mut full_work, mut quick_work, mut grades) = (0, 0, Vec::new());
    for game in (0..6).map(|seed| careless_game(Game::new(Rules::STANDARD), 30, seed)) {
        let [full, quick] =
            [SMALL_EFFORT.most.into(), SMALL_EFFORT].map(|effort| review_with_work(&game, effort));
        full_work += full.1;
        quick_work += quick.1;
        grades.extend(full.0.turns.iter().zip(&quick.0.turns).map(|(full, quick)| (full.grade, quick.grade)));
    }
    let same = grades.iter().filter(|(full, quick)| full == quick).count();
    assert!(2 * quick_work < full_work, "{quick_work} of {full_work}");
    assert!(100 * same >= 80 * grades.len(), "{same} of {}", grades.len());
    grades.retain(|&(full, _)| full == Grade::Blunder);
    assert!(grades.len() >= 5 && grades.iter().all(|&(_, quick)| quick >= Grade::Inaccuracy), "{grades:?}");
}

#[test]
fn searches_that_end_at_once_still_find_every_right_turn() {
    let (hasty, mut widest) = (Effort { clear: 0, close: 0, critical: 0, ..SMALL_EFFORT }, 0);
    for game in (0..20).map(|seed| careless_game(scattered(3, 2, seed), 10, seed)) {
        for (index, turn) in review_with_work(&game, hasty).0.turns.iter().enumerate() {
            let Some(mistake) = &turn.mistake else { continue };
            let start = before(&game, index);
            let scores = turn_scores(&TABLES, &start).unwrap();
            let reached: Vec<_> = mistake.right.iter().map(|turn| after(&start, turn).position()).collect();
            for (turn, score) in &scores {
                let is_right = Grade::of(*score, scores[0].1) < Grade::Inaccuracy;
                assert_eq!(
                    reached.contains(&after(&start, turn).position()),
                    is_right,
                    "{turn} in {}",
                    start.position()
                );
            }
            widest = widest.max(reached.len());
        }
    }
    assert!(widest > 3, "no search had to be widened");
}
