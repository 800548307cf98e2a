//! What is said of each kind of exercise.

use fanorona_coach::{DRILLS, Goal, HOLD_TURNS, lessons};

use super::{Attempt, Source};
use crate::{base::Phrase, storage::Learning, view::words};

pub(super) struct Wording {
    pub heading: Phrase,
    pub title: Phrase,
    pub prompt: Phrase,
    /// The title and the sentence, once it is solved.
    pub praise: Phrase,
    pub success: Phrase,
    pub next: Phrase,
    /// For beside the board, in a wide window. Each says whether it stands out.
    pub facts: Vec<(Phrase, bool)>,
}

pub(super) fn wording(attempt: &Attempt, learning: &Learning, today: u32) -> Wording {
    let usual = Wording {
        heading: phrase!("puzzle"),
        title: phrase!("status-side-to-move", side = attempt.exercise.player()),
        prompt: if attempt.turns_found() > 0 { phrase!("puzzle-go-on") } else { phrase!("puzzle-prompt") },
        praise: phrase!("practice-right"),
        success: phrase!("puzzle-solved"),
        next: phrase!("next"),
        facts: Vec::new(),
    };
    let wording = match attempt.source {
        Source::Lesson { lesson, task } => of_lesson(lesson, task, usual),
        Source::Puzzle { day, .. } => of_puzzle(attempt, learning, day.map(|_| today), usual),
        Source::Drill { drill, .. } => Wording {
            heading: Phrase::new(DRILLS[drill].key),
            title: match DRILLS[drill].goal {
                Goal::Hold => phrase!("drill-held", count = attempt.turns_found(), total = HOLD_TURNS),
                Goal::Win => usual.title,
            },
            prompt: DRILLS[drill].prompt(),
            success: phrase!("endings-solved"),
            next: phrase!("endings-another"),
            facts: vec![(phrase!("endings-about"), false)],
            ..usual
        },
        Source::Moment(retry) => Wording {
            heading: phrase!("try-it-again"),
            prompt: phrase!("retry-prompt"),
            success: phrase!("retry-solved"),
            next: if retry.is_key_moment { usual.next } else { phrase!("back-to-review") },
            ..usual
        },
        Source::Opening { .. } => Wording {
            heading: attempt.game().opening().map_or(phrase!("openings"), words::opening),
            prompt: match attempt.proof.clone() {
                Some(proof) => phrase!("opening-go-on-proved", proof = proof),
                None if attempt.turns_found() > 0 => phrase!("opening-go-on"),
                None => phrase!("opening-prompt"),
            },
            success: match attempt.proof.clone() {
                Some(proof) => phrase!("opening-solved-proved", proof = proof),
                None => phrase!("opening-solved"),
            },
            next: phrase!("opening-again"),
            facts: vec![(phrase!("opening-practice-about"), false)],
            ..usual
        },
    };
    let Some(series) = &attempt.series else { return wording };
    Wording {
        heading: series.name(),
        next: if series.is_over() { phrase!("finish") } else { phrase!("next") },
        ..wording
    }
}

fn of_lesson(index: usize, number: usize, usual: Wording) -> Wording {
    let (lesson, task) = (&lessons()[index], &lessons()[index].tasks[number]);
    let course: Vec<_> = lessons().iter().filter(|other| other.basics == lesson.basics).collect();
    let place = course.iter().position(|other| other.id == lesson.id).unwrap_or(0);
    let done: usize = course[..place].iter().map(|earlier| earlier.tasks.len()).sum();
    let all: usize = course.iter().map(|lesson| lesson.tasks.len()).sum();
    Wording {
        heading: Phrase::new(lesson.title),
        title: if lesson.basics {
            phrase!("practice-basics", number = done + number + 1, total = all)
        } else {
            phrase!("practice-exercise", number = number + 1, total = lesson.tasks.len())
        },
        prompt: Phrase::new(task.prompt),
        success: Phrase::new(task.success),
        facts: course.iter().map(|other| (Phrase::new(other.title), other.id == lesson.id)).collect(),
        ..usual
    }
}

/// `today` is given for the puzzle of the day.
fn of_puzzle(attempt: &Attempt, learning: &Learning, today: Option<u32>, usual: Wording) -> Wording {
    let rating = learning.puzzles.rating();
    let standing =
        phrase!("puzzle-standing", rating = rating.points.to_string(), streak = rating.streak as usize);
    let mut facts =
        vec![if attempt.is_in_rush() { phrase!("rush-about", best = learning.best_rush) } else { standing }];
    if let Some(puzzle) = &attempt.puzzle {
        facts.push(phrase!("puzzle-difficulty", rating = puzzle.rating.to_string()));
        // The themes would give the answer away.
        let themes = puzzle.themes.iter().filter(|_| attempt.temptation.is_some());
        facts.extend(themes.map(|theme| Phrase::new(theme.key())));
    }
    let days = today.map(|today| learning.days_running(today)).filter(|&days| days > 0);
    Wording {
        heading: if today.is_some() { phrase!("puzzle-daily") } else { usual.heading },
        praise: days.map_or(usual.praise, |days| phrase!("daily-solved", count = days)),
        success: match &attempt.temptation {
            Some(tempting) => tempting.sentence.clone(),
            None if attempt.wins_slowly() => phrase!("puzzle-also-wins"),
            None => usual.success,
        },
        next: phrase!("puzzle-next"),
        facts: facts.into_iter().map(|fact| (fact, false)).collect(),
        ..usual
    }
}
