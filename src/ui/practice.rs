//! The screen for a lesson, puzzle, drill or retried mistake.

use bevy::prelude::*;
use fanorona_coach::{DRILLS, lessons};

use super::{
    Action,
    play::{Guide, Status, Table, Tone},
};
use crate::{
    board::BoardUse,
    input::Shortcut,
    locale::{Locale, Phrase},
    phrase,
    practice::{Attempt, Learning, Practice, PracticeCommand, Source, Standing},
    say,
    study::Study,
};

/// What is said of one exercise.
struct Script {
    heading: Phrase,
    title: Phrase,
    prompt: Phrase,
    success: Phrase,
    next: Phrase,
    /// For beside the board, in a wide window.
    facts: Vec<Phrase>,
}

fn script(attempt: &Attempt, learning: &Learning, study: &Study, locale: &Locale) -> Script {
    let side = attempt.exercise.player();
    match attempt.source {
        Source::Lesson { lesson: index, task: number } => {
            let (lesson, task) = (&lessons()[index], &lessons()[index].tasks[number]);
            let course: Vec<_> = lessons().iter().filter(|other| other.basics == lesson.basics).collect();
            let place = course.iter().position(|other| other.id == lesson.id).unwrap_or(0);
            let done: usize = course[..place].iter().map(|earlier| earlier.tasks.len()).sum();
            let all: usize = course.iter().map(|lesson| lesson.tasks.len()).sum();
            Script {
                heading: Phrase::new(lesson.title),
                title: match lesson.basics {
                    true => phrase!("practice-basics", number = done + number + 1, total = all),
                    false => phrase!("practice-exercise", number = number + 1, total = lesson.tasks.len()),
                },
                prompt: Phrase::new(task.prompt),
                success: Phrase::new(task.success),
                next: phrase!("next"),
                facts: vec![phrase!("practice-lesson", number = place + 1, total = course.len())],
            }
        }
        Source::Puzzle { puzzle, day, .. } => {
            let rating = learning.rating;
            let points = match attempt.rating_change {
                Some(change) => format!("{} ({change:+})", rating.points),
                None => rating.points.to_string(),
            };
            let standing = phrase!("puzzle-standing", rating = points, streak = rating.streak as usize);
            let themes: Vec<String> =
                puzzle.themes.iter().map(|theme| locale.say(&Phrase::new(theme.key()))).collect();
            Script {
                heading: if day.is_some() { phrase!("puzzle-daily") } else { phrase!("puzzle") },
                title: phrase!("status-side-to-move", side = side),
                prompt: if attempt.is_under_way() {
                    phrase!("puzzle-go-on")
                } else {
                    phrase!("puzzle-prompt")
                },
                success: phrase!("puzzle-solved", themes = themes.join(", "), standing = standing.clone()),
                next: phrase!("puzzle-next"),
                facts: vec![standing, phrase!("puzzle-difficulty", rating = puzzle.rating.to_string())],
            }
        }
        Source::Drill(drill) => Script {
            heading: Phrase::new(DRILLS[drill].key),
            title: phrase!("status-side-to-move", side = side),
            prompt: DRILLS[drill].prompt(),
            success: phrase!("endings-solved"),
            next: phrase!("endings-another"),
            facts: vec![phrase!("endings-about")],
        },
        Source::Retry(index) => {
            let mistakes = study.mistakes();
            let turn = study.source.game.turns().get(index).map(ToString::to_string).unwrap_or_default();
            Script {
                heading: phrase!("retry-mistakes"),
                title: phrase!("status-side-to-move", side = side),
                prompt: phrase!("retry-prompt", turn = turn),
                success: phrase!("retry-solved"),
                next: if mistakes.last() > Some(&index) {
                    phrase!("next-mistake")
                } else {
                    phrase!("back-to-review")
                },
                facts: Vec::new(),
            }
        }
    }
}

pub(super) fn draw(
    mut table: Table,
    guide: Guide,
    practice: Res<Practice>,
    learning: Res<Learning>,
    study: Res<Study>,
    locale: Res<Locale>,
) {
    let Some(attempt) = &practice.0 else { return };
    let script = script(attempt, &learning, &study, &locale);
    let trying = attempt.standing == Standing::Trying;
    let layout = table.lay_out(if trying { BoardUse::Play } else { BoardUse::Watch }, true);
    let title = table.header(&layout);
    table.title(title, &locale.say(&script.heading));
    table.bars(&layout);
    table.facts(&layout, &script.facts.iter().map(|fact| locale.say(fact)).collect::<Vec<_>>());

    let next = Action::Practice(PracticeCommand::Next);
    let (title, tone, detail, buttons) = match &attempt.standing {
        Standing::Trying => match guide.refusal() {
            Some(refusal) => (script.title, Tone::Bad, refusal, guide.buttons()),
            None => (script.title, Tone::Prompt, locale.say(&script.prompt), guide.buttons()),
        },
        Standing::Wrong(why) => {
            let again = Action::Practice(PracticeCommand::TryAgain).primary(say!(locale, "try-again"));
            (phrase!("practice-wrong"), Tone::Bad, locale.say(why), vec![again])
        }
        Standing::Solved => {
            let onward = next.clone().primary(locale.say(&script.next));
            (phrase!("practice-right"), Tone::Good, locale.say(&script.success), vec![onward])
        }
    };
    table.status(&layout, Status { title: locale.say(&title), detail, tone, buttons });

    let hint = Action::Shortcut(Shortcut::Hint).offered_if(trying, say!(locale, "hint"));
    let undo = Action::Shortcut(Shortcut::Undo).labelled(say!(locale, "undo"));
    let skip = next.offered_if(attempt.standing != Standing::Solved, say!(locale, "skip"));
    let view = table.view_button();
    table.tools(&layout, vec![vec![hint, undo], vec![skip, view]]);
}
