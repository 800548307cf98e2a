//! What is said under the board during a replay or an analysis.

use fanorona_coach::Grade;
use fanorona_engine::{Game, Side};
use fanorona_table::Conclusion;

use super::{Evaluation, Mode, ReviewState, Study, StudyCommand, lines};
use crate::{
    base::{Dialog, Locale, Phrase},
    hud::{Guide, Status, Tone},
    kit::Action,
    requests::RetryRequest,
    say,
    view::words,
};

/// Enough of an imported comment to fit the smallest screen.
const LONGEST_COMMENT: usize = 150;

/// The result, and the reason for it.
fn conclusion(study: &Study, game: &Game, end: Conclusion, locale: &Locale) -> [String; 2] {
    let reason = words::reason(end, game.position().side_to_move());
    [words::result(&study.source.players(), end), reason].map(|sentence| locale.say(&sentence))
}

pub(super) fn replay(study: &Study, locale: &Locale) -> Status {
    if let ReviewState::Running { .. } = study.review {
        let cancel = Action::send(StudyCommand::CancelReview).labelled(say!(locale, "cancel"));
        let (title, detail) = (say!(locale, "reviewing"), say!(locale, "reviewing-about"));
        return Status { title, detail, tone: Tone::Plain, buttons: vec![cancel] };
    }
    let (source, index) = (&study.source, study.turns_played().and_then(|turns| turns.checked_sub(1)));
    let graded = study.review_of(study.node);
    let title = match index {
        None if study.finished_review().is_some() => say!(locale, "review-title"),
        None => say!(locale, "replay-start"),
        Some(index) => {
            let before = study.game.position_before(index);
            let dots = if before.side_to_move() == Side::White { "." } else { "…" };
            let grade = graded.map(|turn| format!(" · {}", locale.say(&Phrase::new(turn.grade.key()))));
            format!(
                "{}{dots} {}{}",
                before.move_number(),
                study.game.turns()[index],
                grade.unwrap_or_default()
            )
        }
    };
    let mistakes = study.mistakes();
    let next_mistake = Action::send(StudyCommand::NextMistake);
    let analyse = Action::send(StudyCommand::Mode(Mode::Analysis)).labelled(say!(locale, "analyse"));
    let retry = |turn| Action::send(RetryRequest { game: source.id, turn, own: source.lone_person() });

    if let (Some(explanation), Some(index), Some(review)) =
        (study.explanation(), index, study.finished_review())
    {
        let turning = review.turning_points().contains(&index).then(|| say!(locale, "turning-point") + " ");
        let detail = turning.unwrap_or_default() + &locale.say(&explanation.message());
        let buttons = vec![
            Action::send(StudyCommand::ShowLine).labelled(say!(locale, "show-line")),
            retry(index).labelled(say!(locale, "retry")),
            next_mistake.offered_if(mistakes.iter().any(|&other| other != index), say!(locale, "next")),
        ];
        return Status { title, detail, tone: Tone::Bad, buttons };
    }
    let comment = study.record.tree.comment(study.node);
    let detail =
        match (source.table.conclusion().filter(|_| study.shown().turns() == study.game.turns()), graded) {
            (Some(end), _) => conclusion(study, &study.game, end, locale).join(". "),
            _ if comment.chars().count() > LONGEST_COMMENT => {
                comment.chars().take(LONGEST_COMMENT).chain(['…']).collect()
            }
            _ if !comment.is_empty() => comment.to_owned(),
            (_, Some(turn)) if turn.grade == Grade::Good => say!(locale, "review-good", turn = &turn.best),
            (_, Some(turn)) if turn.grade == Grade::Best => say!(locale, "review-best"),
            (_, Some(_)) => say!(locale, "review-forced"),
            _ if study.finished_review().is_some() => say!(locale, "review-summary", count = mistakes.len()),
            _ => say!(locale, "replay-advice"),
        };
    let buttons = match (study.finished_review(), mistakes.first()) {
        (None, _) if study.game.turns().is_empty() => vec![analyse],
        (None, _) => vec![analyse, Action::send(StudyCommand::StartReview).primary(say!(locale, "review"))],
        (_, Some(&first)) => vec![
            retry(first).labelled(say!(locale, "retry-mistakes")),
            next_mistake.primary(say!(locale, "next-mistake")),
        ],
        (_, None) => vec![analyse, Action::open(Dialog::NEW_GAME).primary(say!(locale, "new-game"))],
    };
    Status { title, detail, tone: Tone::Plain, buttons }
}

pub(super) fn analysis(evaluation: &Evaluation, study: &Study, guide: &Guide, locale: &Locale) -> Status {
    let game = study.shown();
    let rows = lines::rows(evaluation, game, locale);
    let mut buttons = guide.buttons();
    if buttons.is_empty() {
        buttons.push(Action::send(StudyCommand::Mode(Mode::Replay)).labelled(say!(locale, "replay")));
        buttons.push(Action::open(lines::LINES).offered_if(!rows.is_empty(), say!(locale, "lines")));
    }
    if let Some(side) = guide.performer() {
        let title = say!(locale, "status-side-to-move", side = side);
        let detail = game.turns().last().map(ToString::to_string).unwrap_or_default();
        return Status { title, detail, tone: Tone::Plain, buttons };
    }
    if let Some(end) = game.outcome().map(Conclusion::Played) {
        let [title, detail] = conclusion(study, game, end, locale);
        return Status { title, detail, tone: Tone::Plain, buttons };
    }
    let side = game.position().side_to_move();
    let title = match evaluation.verdicts.is_empty() {
        true => say!(locale, "analysis-depth", side = side, depth = evaluation.analysis.depth as usize),
        false => say!(locale, "analysis-exact", side = side),
    };
    let best: Vec<String> =
        rows.iter().take(3).map(|(turns, value)| format!("{}  ·  {value}", turns[0])).collect();
    let (tone, detail) =
        guide.refusal().map_or((Tone::Plain, best.join("\n")), |refusal| (Tone::Bad, refusal));
    Status { title, detail, tone, buttons }
}
