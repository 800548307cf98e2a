//! Every exercise of every lesson, played through the engine.

use std::collections::HashSet;

use fanorona_coach::{Exercise, Judgement, LessonTask, lessons};
use fanorona_engine::{Game, Opening, Turn};
use serde::Deserialize;

use crate::common::{after, after_all, solve, takes};

#[derive(Deserialize)]
struct Written {
    tasks: Vec<WrittenTask>,
}

#[derive(Deserialize)]
struct WrittenTask {
    #[serde(default)]
    foresight: usize,
}

fn tasks() -> impl Iterator<Item = (&'static LessonTask, usize)> {
    let written: Vec<Written> = ron::from_str(include_str!("../../../../assets/lessons.ron")).unwrap();
    let foresights = written.into_iter().flat_map(|lesson| lesson.tasks).map(|task| task.foresight);
    lessons().iter().flat_map(|lesson| &lesson.tasks).zip(foresights)
}

/// The stones that `turn` wins, less those it loses, within `foresight` turns.
fn gain(game: &Game, turn: &Turn, foresight: usize) -> isize {
    takes(game, turn) as isize - best_gain(&after(game, turn), foresight - 1)
}

fn best_gain(game: &Game, foresight: usize) -> isize {
    let turns = if foresight == 0 { Vec::new() } else { game.legal_turns() };
    turns.iter().map(|turn| gain(game, turn, foresight)).max().unwrap_or(0)
}

/// Tries every turn, and goes on after each that is accepted.
fn try_everything(name: &str, exercise: &Exercise, game: &Game, foresight: usize) {
    let best = best_gain(game, foresight);
    for turn in game.legal_turns() {
        let (played, is_best) = (after(game, &turn), gain(game, &turn, foresight) == best);
        let judgement = exercise.judge(&played);
        assert_eq!(matches!(judgement, Judgement::Wrong { .. }), !is_best, "{name}: {turn}");
        match judgement {
            Judgement::Right { reply } => {
                let left = foresight - 1;
                assert_eq!(
                    gain(&played, &reply, left),
                    best_gain(&played, left),
                    "{name}: {reply} is feeble"
                );
                try_everything(name, exercise, &after(&played, &reply), left - 1);
            }
            Judgement::Solved { .. } => assert!(foresight <= 2, "{name} ends before its gain is made"),
            Judgement::Wrong { line, .. } => {
                assert_eq!(line.len(), usize::from(foresight > 1), "{name}: {turn}");
                let punishes =
                    |reply| takes(game, &turn) as isize - gain(&played, reply, foresight - 1) < best;
                assert!(
                    line.iter().all(punishes),
                    "{name}: {line:?} does not show what is wrong with {turn}"
                );
            }
        }
    }
}

#[test]
fn the_course_is_whole_and_starts_with_the_basics() {
    assert!(lessons().len() >= 12 && tasks().count() >= 40);
    assert!(lessons()[0].basics && lessons().is_sorted_by_key(|lesson| !lesson.basics));
    assert_eq!(lessons().iter().map(|lesson| lesson.id).collect::<HashSet<_>>().len(), lessons().len());
}

#[test]
fn hints_solve_every_exercise() {
    for (task, _) in tasks() {
        assert_eq!(solve(&task.exercise).turns(), task.exercise.solution(), "{}", task.prompt);
    }
}

#[test]
fn the_accepted_turns_are_exactly_those_that_win_the_most() {
    for (task, foresight) in tasks().filter(|&(_, foresight)| foresight > 0) {
        try_everything(task.prompt, &task.exercise, task.exercise.start(), foresight);
    }
}

#[test]
fn a_wrong_try_gets_its_tasks_sentence_and_a_playable_line() {
    for (task, _) in tasks() {
        for turn in task.exercise.start().legal_turns() {
            let played = after(task.exercise.start(), &turn);
            if let Judgement::Wrong { why, line } = task.exercise.judge(&played) {
                assert_eq!(why.key, task.prompt.replace("-prompt", "-wrong"));
                after_all(&played, &line);
            }
        }
    }
}

#[test]
fn marks_lie_on_the_solution() {
    for (task, _) in tasks() {
        let first = &task.exercise.solution()[0];
        let is_visited = |&mark: &_| first.steps().iter().any(|step| step.from == mark || step.to == mark);
        assert!(task.marks.iter().all(is_visited), "{}", task.prompt);
    }
}

#[test]
fn the_openings_come_in_the_order_that_the_text_names_them() {
    let lesson = lessons().iter().find(|lesson| lesson.id == "openings").unwrap();
    let played: Vec<_> = lesson.tasks.iter().filter_map(|task| solve(&task.exercise).opening()).collect();
    use Opening::*;
    assert_eq!(played, [Havia, Havanana, KobakaFohy, KobakaLava, VakyLoha]);
}
