//! Every message of the coach and the records can be said in every language, with the arguments it is given.

use std::collections::HashSet;

use fanorona::base::{Download, Host, Language, Locale};
use fanorona_coach::{
    Challenge, DRILLS, Explanation, Grade, Judgement, MistakeCause, Take, Theme, challenges, lessons,
};
use fanorona_engine::{Capture, Game, Point, PositionError, Rules, Side, Tables, Turn, Variant};
use fanorona_message::Message;
use fanorona_records::{LinkError, RecordError, position_message, read};

use crate::samples::{played, puzzles, review};

/// What fits under the board on a narrow phone.
const LONGEST_LESSON_SENTENCE: usize = 152;

fn say_all(messages: impl IntoIterator<Item = Message>) -> Vec<String> {
    let locales = Language::ALL.map(|language| Locale::if_downloaded(language, &Host::default()).unwrap());
    let say = |locale: &Locale, message: &Message| {
        let text = locale.say(message);
        assert!(text != message.key && !text.contains("{$"), "{:?}: {text}", locale.language());
        text
    };
    let said: Vec<String> = messages
        .into_iter()
        .flat_map(|message| locales.each_ref().map(|locale| say(locale, &message)))
        .collect();
    assert!(!said.is_empty(), "there was nothing to say");
    said
}

/// What is said of each first turn that is wrong.
fn refutations(exercise: &fanorona_coach::Exercise) -> Vec<Message> {
    let refutation = |turn: Turn| {
        let mut game: Game = exercise.start().clone();
        game.play_turn(&turn).unwrap();
        let Judgement::Wrong { why, .. } = exercise.judge(&game) else { return None };
        Some(why)
    };
    exercise.start().legal_turns().into_iter().filter_map(refutation).collect()
}

#[test]
fn lessons_are_short_in_every_language() {
    let tasks = || lessons().iter().flat_map(|lesson| &lesson.tasks);
    let keys = lessons()
        .iter()
        .map(|lesson| lesson.title)
        .chain(tasks().flat_map(|task| [task.prompt, task.success]));
    let wrong_turns = tasks().flat_map(|task| refutations(&task.exercise));
    for text in [say_all(keys.map(Message::new)), say_all(wrong_turns)].concat() {
        assert!(text.chars().count() <= LONGEST_LESSON_SENTENCE, "{text}");
    }
}

#[test]
fn grades_puzzles_and_drills() {
    let tables = Tables::from_bytes(Download::Tables.built_in()).unwrap();
    say_all(Grade::ALL.map(Grade::key).into_iter().chain(Theme::ALL.map(Theme::key)).map(Message::new));
    say_all(puzzles().all().iter().step_by(50).flat_map(|puzzle| refutations(&puzzle.exercise())));
    say_all(DRILLS.iter().flat_map(|drill| [Message::new(drill.key), drill.prompt()]));
    say_all(DRILLS.iter().flat_map(|drill| refutations(&drill.exercise(&tables, 0).unwrap())));
    say_all(["drill-repeated", "drill-too-slow"].map(Message::new));
}

#[test]
fn challenges_have_a_title_and_one_sentence() {
    say_all(challenges().iter().map(Challenge::title));
    for goal in say_all(challenges().iter().map(Challenge::sentence)) {
        assert!(goal.ends_with('.') && !goal.contains(". "), "{goal}");
    }
}

#[test]
fn explanations_and_warnings() {
    let (turn, at) = (|| "e2-e3A".parse::<Turn>().unwrap(), Point::new(0, 0));
    let take = || Take { turn: turn(), stones: 2 };
    let causes = [
        MistakeCause::WrongCapture { at, better: Capture::Approach },
        MistakeCause::WrongCapture { at, better: Capture::Withdrawal },
        MistakeCause::ChainTooFar { stop: at, safe: true, end: at, reply: take() },
        MistakeCause::ChainTooFar { stop: at, safe: false, end: at, reply: take() },
        MistakeCause::ChainMissed { stopped_at: Some(at), took: 1, could_take: 2 },
        MistakeCause::ChainMissed { stopped_at: None, took: 1, could_take: 2 },
        MistakeCause::CaptureMissed { took: 1, could_take: 2 },
        MistakeCause::LineLeftOpen { from: at, to: at, reply: take() },
        MistakeCause::StonesLeftOpen { reply: take() },
        MistakeCause::Trap { bait: turn(), forced: turn(), blow: take() },
        MistakeCause::NoSafeStep { reply: turn() },
        MistakeCause::SacrificeMissed { forced: turn(), blow: take() },
        MistakeCause::WinSlipped,
        MistakeCause::WinMissed,
        MistakeCause::LosesByForce { reply: turn() },
        MistakeCause::LosesExchange { lost: 2, took: 1 },
        MistakeCause::Weaker,
    ];
    let start = Game::new(Rules::STANDARD);
    let explain =
        |cause| Explanation { side: Side::White, cause, played: vec![turn()], better: vec![turn()] };
    say_all(
        causes
            .map(explain)
            .iter()
            .flat_map(|explanation| [explanation.message(&start), explanation.warning()]),
    );
}

#[test]
fn key_moments_praise_and_temptations() {
    let mut messages = Vec::new();
    for record in (0..25).map(|seed| played(seed, 40)) {
        let game = record.game();
        let review = review(game, 1_000);
        for index in review.marked(None) {
            let (illustration, mistake) =
                (review.illustrate(game, index).unwrap(), review.turns[index].mistake.as_ref());
            messages.push(mistake.unwrap().explanation.message(&illustration.start));
            let named = illustration.sentence.clone().with("opponent", "named").with("name", "Soa");
            messages.extend([illustration.headline, illustration.sentence, named]);
            messages.extend(illustration.gain.map(|gain| gain.words));
        }
        messages.extend(Side::ALL.into_iter().filter_map(|side| Some(review.highlight(game, side)?.praise)));
    }
    messages.extend(puzzles().all().iter().step_by(20).map(|puzzle| puzzle.temptation().unwrap().sentence));
    assert!(messages.iter().map(|message| message.key).collect::<HashSet<_>>().len() >= 30);
    say_all(messages);
}

#[test]
fn records_and_links() {
    let too_deep = format!("1. f2-e3A {}", "(".repeat(101));
    let refused = [
        "",
        "1. f2\0e3",
        "[White \"",
        "1. f2-e3A {",
        "1. f2-e3A )",
        "1. f2-e3A what",
        "1. d3-e3",
        "1. a1-a2",
    ];
    let bad_tags = [
        "[Chain \"x\"]",
        "[Vela \"White\"][Vela \"Black\"]",
        "[Variant \"dimy\"][Vela \"White\"]",
        "[FEN \"9 w\"]",
    ];
    let errors = refused
        .into_iter()
        .chain(bad_tags)
        .chain([&*too_deep])
        .map(|text| read(text.as_bytes()).unwrap_err());
    say_all(errors.chain([RecordError::TooLarge, RecordError::TooManyGames]).map(|error| error.message()));

    let warnings = read(b"[Result \"1-0\"]\n{\xe9} (1. d2-e3A) 1. f2-e3A (1. a1-a2) 0-1").unwrap().warnings;
    assert_eq!(warnings.len(), 4);
    say_all(warnings.iter().map(|warning| warning.message()));
    let links = [LinkError::NotALink, LinkError::Damaged, LinkError::NewerVersion, LinkError::TooLong];
    say_all(links.map(|error| error.message()));
}

#[test]
fn refused_positions() {
    use PositionError::*;
    let at = Point::new(0, 0);
    let errors = [
        Empty,
        RankCount { found: 2 },
        RankLength { rank: 1, found: 8, expected: 9 },
        UnknownCharacter('x'),
        SideToMove,
        Counters,
        TooManyStones { side: Side::White, found: 23, most: 22 },
        NoStones,
        OffBoard(at),
        SharedPoint(at),
        BothInARow,
        WrongVariant { found: Variant::Dimy, expected: Variant::Tsivy },
    ];
    say_all(errors.map(position_message));
}
