//! What is said under the board during a replay or an analysis.

use fanorona_coach::Grade;
use fanorona_engine::{Game, Side, Turn};
use fanorona_table::Conclusion;

use super::{Evaluation, Mode, REPORT, ReviewState, Study, StudyCommand, lines};
use crate::{
    base::{Locale, Phrase, join_sentences},
    hud::{Guide, MoveText, Status, Tone},
    kit::UiAction,
    requests::RetryRequest,
    view::words,
};

/// Enough of an imported comment to fit the smallest screen.
const LONGEST_COMMENT: usize = 150;

/// The result, and the reason for it.
fn conclusion(study: &Study, game: &Game, end: Conclusion, locale: &Locale) -> [String; 2] {
    let reason = words::reason(end, game.position().side_to_move());
    [words::result(&study.source.players(), end), reason].map(|sentence| locale.say(&sentence))
}

pub(super) fn replay(study: &Study, guide: &Guide, locale: &Locale) -> Status {
    if let ReviewState::Running { .. } = study.review {
        let cancel = UiAction::send(StudyCommand::CancelReview).labelled(say!(locale, "cancel"));
        let (title, detail) = (say!(locale, "reviewing"), say!(locale, "reviewing-about"));
        return Status { title, detail, tone: Tone::Plain, buttons: vec![cancel] };
    }
    let (source, index) = (&study.source, study.turns_played().and_then(|turns| turns.checked_sub(1)));
    let (review, grade) = (study.finished_review(), study.grade_of(study.node));
    let graded = review.zip(index).map(|(review, index)| &review.turns[index]);
    let title = match index {
        None if review.is_some() => say!(locale, "review-title"),
        None => say!(locale, "replay-start"),
        Some(index) => {
            let before = study.game.position_before(index);
            let dots = if before.side_to_move() == Side::White { "." } else { "…" };
            let grade = grade.map(|grade| format!(" · {}", locale.say(&Phrase::new(grade.key()))));
            let turn =
                MoveText::of_turn(&study.game.turns()[index], before, study.game.position_before(index + 1));
            format!("{}{dots} {}{}", before.move_number(), turn.shown, grade.unwrap_or_default())
        }
    };
    let next_mistake = UiAction::send(StudyCommand::NextMistake);
    let analyse = UiAction::send(StudyCommand::Mode(Mode::Analysis)).labelled(say!(locale, "analyse"));

    let mistake = graded.and_then(|turn| turn.mistake.as_ref());
    if let (Some(mistake), Some(illustration), Some(turn), Some(review)) =
        (mistake, &study.illustration, index, review)
    {
        let turning = review.turning_points().contains(&turn).then(|| say!(locale, "turning-point") + " ");
        let detail =
            turning.unwrap_or_default() + &locale.say(&mistake.explanation.message(&illustration.start));
        let buttons = vec![
            UiAction::send(StudyCommand::ShowLine).labelled(say!(locale, "show-line")),
            UiAction::send(RetryRequest { game: source.id, turn, is_key_moment: false })
                .labelled(say!(locale, "retry")),
            match study.next_mistake() {
                Some(_) => next_mistake.labelled(say!(locale, "next")),
                None => UiAction::open(REPORT).labelled(say!(locale, "report")),
            },
        ];
        return Status { title, detail, tone: Tone::Bad, buttons };
    }
    let is_at_the_end =
        study.shown().turns() == study.game.turns() && guide.last_turn_on_its_way(study.shown()).is_none();
    let comment = study.record.tree.comment(study.node);
    let detail = match (source.table.conclusion().filter(|_| is_at_the_end), graded) {
        (Some(end), _) => join_sentences(conclusion(study, &study.game, end, locale)),
        _ if comment.chars().count() > LONGEST_COMMENT => {
            comment.chars().take(LONGEST_COMMENT).chain(['…']).collect()
        }
        _ if !comment.is_empty() => comment.to_owned(),
        (_, Some(_)) if grade.is_none() => say!(locale, "review-lost"),
        (_, Some(turn)) if turn.grade == Grade::Good => say!(locale, "review-good", turn = &turn.best),
        (_, Some(turn)) if turn.grade == Grade::Best => say!(locale, "review-best"),
        (_, Some(_)) => say!(locale, "review-forced"),
        _ if review.is_some() => say!(locale, "review-graph", side = study.near),
        _ => say!(locale, "replay-advice"),
    };
    let buttons = match (review, study.next_mistake()) {
        (None, _) if study.game.turns().is_empty() => vec![analyse],
        (None, _) => vec![analyse, UiAction::send(StudyCommand::StartReview).primary(say!(locale, "review"))],
        (_, Some(_)) => vec![
            UiAction::open(REPORT).labelled(say!(locale, "report")),
            next_mistake.primary(say!(locale, "next-mistake")),
        ],
        (_, None) => vec![analyse, UiAction::open(REPORT).primary(say!(locale, "report"))],
    };
    Status { title, detail, tone: Tone::Plain, buttons }
}

pub(super) fn analysis(evaluation: &Evaluation, study: &Study, guide: &Guide, locale: &Locale) -> Status {
    let game = study.shown();
    let rows = lines::rows(evaluation, game, locale);
    let mut buttons = guide.buttons();
    if buttons.is_empty() {
        buttons.push(UiAction::send(StudyCommand::Mode(Mode::Replay)).labelled(say!(locale, "replay")));
        buttons.push(UiAction::open(lines::LINES).offered_if(!rows.is_empty(), say!(locale, "lines")));
    }
    if let Some(side) = guide.performer() {
        let title = say!(locale, "status-side-to-move", side = side);
        let before = game.position_before(game.turns().len().saturating_sub(1));
        let detail = game
            .turns()
            .last()
            .map(|turn| MoveText::of_turn(turn, before, game.position()).shown)
            .unwrap_or_default();
        return Status { title, detail, tone: Tone::Plain, buttons };
    }
    if let Some(title) = guide.last_turn_on_its_way(game) {
        return Status { title: locale.say(&title), buttons, ..Status::default() };
    }
    if let Some(end) = game.outcome().map(Conclusion::Played) {
        let [title, detail] = conclusion(study, game, end, locale);
        return Status { title, detail, tone: Tone::Plain, buttons };
    }
    let side = game.position().side_to_move();
    let title = if evaluation.exact_scores.is_empty() {
        say!(locale, "analysis-depth", side = side, depth = evaluation.analysis.depth as usize)
    } else {
        say!(locale, "analysis-exact", side = side)
    };
    let written = |(turns, value): &(&[Turn], String)| {
        Some(format!("{}  ·  {value}", MoveText::of_line(game, &turns[..1]).pop()?.shown))
    };
    let best: Vec<String> = rows.iter().take(3).filter_map(written).collect();
    let (tone, detail) =
        guide.refusal().map_or((Tone::Plain, best.join("\n")), |refusal| (Tone::Bad, refusal));
    Status { title, detail, tone, buttons }
}
