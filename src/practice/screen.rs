//! The screen for any exercise.

use bevy::prelude::*;

use super::{
    Attempt, AttemptState, SCREEN, Series, Source, badge,
    credit::hint_cost,
    wording::{Wording, wording},
};
use crate::{
    base::{Browse, Calendar, Dialog, Locale, Phrase, Shortcut},
    hud::{Guide, Hud, Menu, Status, Tone, add_menu, next_step},
    kit::{Button, UiAction, add_screen},
    requests::{ExploreRequest, PracticeRequest, StudyRequest},
    storage::Learning,
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, SCREEN, draw);
    add_menu(app, SCREEN, draw_menu);
}

fn draw(
    mut hud: Hud,
    guide: Guide,
    attempt: Res<Attempt>,
    learning: Res<Learning>,
    calendar: Res<Calendar>,
    locale: Res<Locale>,
) {
    if let Some(walk) = &attempt.walk {
        return hud.walk(walk, &locale);
    }
    let wording = wording(&attempt, &learning, calendar.today());
    let layout = hud.lay_out_for_turns(true);
    let corner = hud.header(&layout);
    let title = badge::paint(&hud.canvas.region("badge", corner), corner, &attempt, &learning);
    hud.title(title, &locale.say(&wording.heading));
    hud.bars(&layout);
    let facts: Vec<_> =
        wording.facts.iter().map(|(fact, stands_out)| (locale.say(fact), *stands_out)).collect();
    hud.facts(&layout, &facts);
    hud.status(&layout, status(&attempt, wording, &guide, &learning, &locale));

    let hint = UiAction::shortcut(Shortcut::Hint, &locale, |button| button.enabled(attempt.can_hint()));
    let undo = UiAction::shortcut(Shortcut::Undo, &locale, |button| {
        button.enabled(attempt.turns_after_undo().is_some())
    });
    let can_skip =
        if attempt.is_in_rush() { attempt.is_open() } else { attempt.state != AttemptState::Solved };
    let skip = Button::new(say!(locale, "skip")).enabled(can_skip).about(&attempt.source);
    let view = hud.view_button(&layout);
    hud.tools(&layout, vec![vec![hint, undo], vec![(UiAction::send(PracticeRequest::Next), skip), view]]);
}

fn status(
    attempt: &Attempt,
    wording: Wording,
    guide: &Guide,
    learning: &Learning,
    locale: &Locale,
) -> Status {
    let lost = attempt.rating_change.filter(|&change| change < 0);
    let lost = lost.map(|change| phrase!("puzzle-rating-lost", count = change.unsigned_abs() as usize));
    let (next, show) =
        (UiAction::send(PracticeRequest::Next), UiAction::send(Shortcut::Browse(Browse::Next)));
    let (title, tone, sentences, mut buttons) = match (&attempt.state, &attempt.hint) {
        (AttemptState::Trying, _) if !attempt.is_open() => {
            (phrase!("rush-over"), Tone::Plain, [None, None], Vec::new())
        }
        (AttemptState::Trying, Some(hint)) => (
            wording.title,
            Tone::Good,
            [Some(next_step(hint, attempt.game().chain())), lost],
            guide.buttons(),
        ),
        (AttemptState::Trying, None) => {
            let cost = hint_cost(attempt, learning).map(|cost| phrase!("puzzle-hint-cost", count = cost));
            (wording.title, Tone::Prompt, [Some(wording.prompt), cost], guide.buttons())
        }
        (AttemptState::Wrong(why), _) => {
            let show = (!attempt.answer.is_empty()).then(|| show.labelled(say!(locale, "show-me")));
            let again = UiAction::send(Shortcut::Undo).primary(say!(locale, "try-again"));
            (
                phrase!("practice-wrong"),
                Tone::Bad,
                [Some(why.clone()), lost],
                show.into_iter().chain([again]).collect(),
            )
        }
        (AttemptState::Solved, _) => {
            let show = attempt.temptation.is_some().then(|| show.labelled(say!(locale, "show-why")));
            let go_on = next.clone().primary(locale.say(&wording.next));
            (
                wording.praise,
                Tone::Good,
                [Some(wording.success), None],
                show.into_iter().chain([go_on]).collect(),
            )
        }
    };
    // A rush moves on by itself.
    if attempt.is_in_rush() && !attempt.is_open() {
        let is_over = attempt.series.as_ref().is_some_and(Series::is_over);
        buttons = if is_over { vec![next.primary(say!(locale, "finish"))] } else { Vec::new() };
    }
    let say_all = |sentences: [Option<Phrase>; 2]| {
        sentences.iter().flatten().map(|sentence| locale.say(sentence)).collect::<Vec<_>>().join(" ")
    };
    let refusal = guide.refusal().filter(|_| attempt.is_open()).map(|refusal| (Tone::Bad, refusal));
    let (tone, detail) = refusal.unwrap_or_else(|| (tone, say_all(sentences)));
    Status { title: locale.say(&title), detail, tone, buttons }
}

fn draw_menu(mut menu: Menu, attempt: Res<Attempt>, locale: Res<Locale>) {
    menu.show([match &attempt.source {
        &Source::Moment(retried) => UiAction::send(StudyRequest::Return { retried, goes_on: false })
            .labelled(say!(locale, "back-to-review")),
        Source::Opening { from, .. } => {
            UiAction::send(ExploreRequest(from.clone())).labelled(say!(locale, "openings"))
        }
        _ => UiAction::open(Dialog::LEARN).labelled(say!(locale, "learn")),
    }]);
}
