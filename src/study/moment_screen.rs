//! The screen for a key moment, or for any one turn that the report points to.

use fanorona_coach::Illustration;

use super::{
    Study, StudyCommand, graph,
    moment::{Moment, Subject},
    report::REPORT,
};
use crate::{
    base::Locale,
    hud::{Hud, Layout, Legend, Status, Tone},
    kit::{Button, Item, UiAction, icon},
    requests::RetryRequest,
    view::words,
};

pub(super) fn draw(hud: &mut Hud, study: &Study, moment: &Moment, locale: &Locale) -> Layout {
    let (layout, total) = (hud.lay_out(true), study.key_moments.len());
    let title = match moment.place {
        Some(place) => say!(locale, "moment-title", number = place + 1, total = total),
        None => say!(locale, "turn-number", number = study.turn_number(moment.index)),
    };
    let corner = hud.header(&layout);
    hud.title(corner, &title);
    if let (Some([far, near]), Some(review)) = (layout.bars, study.finished_review()) {
        graph::show(hud, graph::strip(far), study, review);
        hud.both_players(near);
    }

    let show = UiAction::send(StudyCommand::ShowLine).labelled(say!(locale, "show-me"));
    let (status, legend) = match &moment.subject {
        Subject::Mistake(illustration) => {
            let retry = RetryRequest {
                game: study.source.id,
                turn: moment.index,
                is_key_moment: moment.place.is_some(),
            };
            let buttons = vec![show, UiAction::send(retry).labelled(say!(locale, "try-it-again"))];
            mistake(study, illustration, buttons, locale)
        }
        Subject::Highlight(highlight) => {
            let (title, detail) = (say!(locale, "find-title"), locale.say(&highlight.praise));
            let legend = Legend { red: None, green: say!(locale, "legend-played") };
            (Status { title, detail, tone: Tone::Good, buttons: vec![show] }, legend)
        }
    };
    hud.status_with(&layout, status, Some(&legend));

    let to_report = UiAction::open(REPORT);
    let ways = match moment.place {
        Some(place) => {
            let back = place
                .checked_sub(1)
                .map_or(to_report, |earlier| UiAction::send(StudyCommand::KeyMoment(earlier)));
            let label = if place + 1 < total { say!(locale, "next") } else { say!(locale, "finish") };
            vec![
                (back, Button::new(say!(locale, "back")).icon(icon::PREVIOUS)),
                UiAction::send(StudyCommand::KeyMoment(place + 1)).primary(label),
            ]
        }
        None => vec![to_report.primary(say!(locale, "report"))],
    };
    let every_turn = UiAction::send(StudyCommand::EveryTurn).labelled(say!(locale, "every-turn"));
    hud.tools(&layout, vec![vec![every_turn], ways]);
    layout
}

fn mistake(
    study: &Study,
    illustration: &Illustration,
    buttons: Vec<Item>,
    locale: &Locale,
) -> (Status, Legend) {
    let sentence =
        words::against(illustration.sentence.clone(), &study.source.players(), illustration.side().other());
    let red = if illustration.shows_answer() {
        say!(locale, "legend-followed")
    } else {
        say!(locale, "legend-played")
    };
    (
        Status {
            title: locale.say(&illustration.headline),
            detail: [Some(&sentence), illustration.gain.as_ref().map(|gain| &gain.words)]
                .into_iter()
                .flatten()
                .map(|words| locale.say(words))
                .collect::<Vec<_>>()
                .join(" "),
            tone: Tone::Bad,
            buttons,
        },
        Legend { red: Some(red), green: say!(locale, "legend-better") },
    )
}
