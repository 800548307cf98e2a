//! The screen for a lesson, puzzle, drill or retried mistake.

use bevy::prelude::*;
use fanorona_coach::{DRILLS, lessons};

use super::{Attempt, LEARN, PracticeRequest, SCREEN, Source, Standing};
use crate::{
    base::{Dialog, Locale, Phrase, Shortcut},
    hud::{Guide, Hud, Menu, Status, Tone, next_step},
    kit::{Action, add_dialog_over, add_screen},
    phrase,
    requests::StudyRequest,
    say,
    storage::Learning,
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, SCREEN, draw);
    add_dialog_over(app, SCREEN, Dialog::MENU, draw_menu);
}

/// What is said of one exercise.
struct Script {
    heading: Phrase,
    title: Phrase,
    prompt: Phrase,
    success: Phrase,
    next: Phrase,
    /// For beside the board, in a wide window. Each says whether it stands out.
    facts: Vec<(Phrase, bool)>,
}

fn script(attempt: &Attempt, learning: &Learning, locale: &Locale) -> Script {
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
                facts: course.iter().map(|other| (Phrase::new(other.title), other.id == lesson.id)).collect(),
            }
        }
        Source::Puzzle { day, .. } => {
            let rating = learning.rating;
            let points = match attempt.rating_change {
                Some(change) => format!("{} ({change:+})", rating.points),
                None => rating.points.to_string(),
            };
            let standing = phrase!("puzzle-standing", rating = points, streak = rating.streak as usize);
            let themes: Vec<String> = attempt
                .puzzle
                .iter()
                .flat_map(|puzzle| &puzzle.themes)
                .map(|theme| locale.say(&Phrase::new(theme.key())))
                .collect();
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
                facts: [standing]
                    .into_iter()
                    .chain(
                        attempt
                            .puzzle
                            .as_ref()
                            .map(|puzzle| phrase!("puzzle-difficulty", rating = puzzle.rating.to_string())),
                    )
                    .map(|fact| (fact, false))
                    .collect(),
            }
        }
        Source::Drill { drill, .. } => Script {
            heading: Phrase::new(DRILLS[drill].key),
            title: phrase!("status-side-to-move", side = side),
            prompt: DRILLS[drill].prompt(),
            success: phrase!("endings-solved"),
            next: phrase!("endings-another"),
            facts: vec![(phrase!("endings-about"), false)],
        },
        Source::Retry { .. } => {
            let turn = attempt.mistake.as_ref().map(|mistake| mistake.played.to_string()).unwrap_or_default();
            Script {
                heading: phrase!("retry-mistakes"),
                title: phrase!("status-side-to-move", side = side),
                prompt: phrase!("retry-prompt", turn = turn),
                success: phrase!("retry-solved"),
                next: if attempt.mistake.as_ref().is_some_and(|mistake| mistake.next.is_some()) {
                    phrase!("next-mistake")
                } else {
                    phrase!("back-to-review")
                },
                facts: Vec::new(),
            }
        }
    }
}

/// The hint, or else the task, and what a hint costs or has cost.
fn prompt(attempt: &Attempt, task: &Phrase, learning: &Learning, locale: &Locale) -> (Tone, String) {
    let (tone, sentences) = match &attempt.hint {
        Some(hint) => {
            let paid = attempt.rating_change.filter(|&change| change < 0);
            let paid =
                paid.map(|change| phrase!("puzzle-rating-lost", count = change.unsigned_abs() as usize));
            (Tone::Good, [Some(next_step(hint, attempt.game().chain())), paid])
        }
        None => (
            Tone::Prompt,
            [
                Some(task.clone()),
                attempt.hint_cost(learning).map(|cost| phrase!("puzzle-hint-cost", count = cost)),
            ],
        ),
    };
    (tone, sentences.iter().flatten().map(|sentence| locale.say(sentence)).collect::<Vec<_>>().join(" "))
}

fn draw(mut hud: Hud, guide: Guide, attempt: Res<Attempt>, learning: Res<Learning>, locale: Res<Locale>) {
    let script = script(&attempt, &learning, &locale);
    let layout = hud.lay_out(true);
    let title = hud.header(&layout);
    hud.title(title, &locale.say(&script.heading));
    hud.bars(&layout);
    hud.facts(
        &layout,
        &script.facts.iter().map(|(fact, stands_out)| (locale.say(fact), *stands_out)).collect::<Vec<_>>(),
    );

    let next = Action::send(PracticeRequest::Next);
    let (title, (tone, detail), buttons) = match &attempt.standing {
        Standing::Trying => {
            let refusal = guide.refusal().map(|refusal| (Tone::Bad, refusal));
            (
                script.title,
                refusal.unwrap_or_else(|| prompt(&attempt, &script.prompt, &learning, &locale)),
                guide.buttons(),
            )
        }
        Standing::Wrong(why) => {
            let again = Action::send(Shortcut::Undo).primary(say!(locale, "try-again"));
            (phrase!("practice-wrong"), (Tone::Bad, locale.say(why)), vec![again])
        }
        Standing::Solved => {
            let onward = next.clone().primary(locale.say(&script.next));
            (phrase!("practice-right"), (Tone::Good, locale.say(&script.success)), vec![onward])
        }
    };
    hud.status(&layout, Status { title: locale.say(&title), detail, tone, buttons });

    let hint = Action::shortcut(Shortcut::Hint, &locale, |button| {
        button.enabled(attempt.standing == Standing::Trying)
    });
    let undo = Action::shortcut(Shortcut::Undo, &locale, |button| {
        button.enabled(attempt.turns_after_undo().is_some())
    });
    let skip = next.offered_if(attempt.standing != Standing::Solved, say!(locale, "skip"));
    let view = hud.view_button();
    hud.tools(&layout, vec![vec![hint, undo], vec![skip, view]]);
}

fn draw_menu(mut menu: Menu, attempt: Res<Attempt>, locale: Res<Locale>) {
    menu.show(vec![vec![match attempt.source {
        Source::Retry { game, .. } => {
            Action::send(StudyRequest::Return(game)).labelled(say!(locale, "back-to-review"))
        }
        _ => Action::open(LEARN).labelled(say!(locale, "learn")),
    }]]);
}
