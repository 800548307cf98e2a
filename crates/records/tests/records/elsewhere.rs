//! Records from Abstract Play, Skud Pai Sho and programs with other draw rules.

use fanorona_engine::{Position, Rules, Side, Variant};
use fanorona_records::{GameResult, NodeId, RecordError, Warning, playable, read, write};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::common::{SAMPLE_END, random_games, read_all, record, turns};

const JSON: &str = include_str!("../samples/abstract-play.json");
const PAST_DRAW: &str = include_str!("../samples/played-past-our-draw.fgn");
const SIGNS: &str = include_str!("../samples/abstract-play.txt");
const STEPS: &str = include_str!("../samples/steps-with-commas.txt");

#[test]
fn chains_with_commas_are_read_however_they_are_spaced() {
    for sample in [SIGNS, STEPS] {
        let unnumbered = sample.split_whitespace().filter(|word| !word.ends_with('.')).collect::<Vec<_>>();
        let spaced = [", ", " , ", ",\n"].map(|comma| sample.replace(',', comma));
        let joined = [",", ", ", ";", "\n", "\t"].map(|between| unnumbered.join(between));
        for text in spaced.into_iter().chain(joined).chain([sample.to_uppercase(), sample.replace('-', "–")])
        {
            assert_eq!(record(&text).game().position().to_string(), SAMPLE_END, "{text}");
        }
    }
}

#[test]
fn any_game_is_read_in_either_spelling_with_commas_between_its_turns() {
    for game in random_games().into_iter().filter(|game| game.rules().variant != Variant::Telo) {
        let clean = write([&fanorona_records::Record::new(&game)]);
        let tags = clean.split("\n\n").next().unwrap();
        let (mut signs, mut whole) = (Vec::new(), Vec::new());
        for (index, step) in game.turns().iter().flat_map(|turn| turn.steps().iter().enumerate()) {
            let kind = step.capture.map_or(2, |capture| capture as usize);
            let from = if index == 0 { step.from.to_string() } else { String::new() };
            signs.push(format!("{from}{}{}", step.to, ["+", "-", ""][kind]));
            whole.push(format!("{}-{}{}", step.from, step.to, ["A", "W", ""][kind]));
        }
        for steps in [signs, whole] {
            assert_eq!(record(&format!("{tags}\n\n{}", steps.join(","))).game(), game);
        }
    }
}

#[test]
fn a_sign_decides_the_capture_and_a_comma_still_parts_placements() {
    assert_eq!(turns(&record("d3e3-").game()), "d3-e3W");
    assert_eq!(turns(&record("d3e3+!? {yes}").game()), "d3-e3A");
    assert!(read(b"e2e3-").is_err());
    assert_eq!(turns(&record("[Variant \"telo\"] a1,b2,a2,a3").game()), "a1 b2 a2 a3");
}

#[test]
fn a_word_in_place_of_a_turn_ends_the_game() {
    for (ending, result, termination) in [
        ("resign", "1-0", "resignation"),
        ("timeout", "1-0", "time forfeit"),
        ("draw", "1/2-1/2", "agreement"),
        ("resign 0-1", "0-1", "resignation"),
    ] {
        let record = record(&format!("1. e2e3+ {ending}"));
        assert_eq!((&*record.result.to_string(), record.tag("Termination")), (result, Some(termination)));
    }
}

#[test]
fn abstract_plays_json_gives_names_date_and_result() {
    let other = JSON.replace("Fanorona", "Zola");
    let (records, warnings) = read_all(&format!("[{JSON},{other},{JSON}]")).unwrap();
    assert_eq!((records.len(), warnings), (2, vec![]));
    let record = record(&format!("```json\n{JSON}```\n"));
    assert_eq!(
        (&*record.game().position().to_string(), record.result),
        (SAMPLE_END, GameResult::Win(Side::Black))
    );
    let tags = ["Date", "White", "Black", "Termination"].map(|tag| record.tag(tag).unwrap());
    assert_eq!(tags, ["2024.03.09", "first", "second", "resignation"]);

    let error = |text: &str| read_all(text).unwrap_err();
    assert_eq!(error(&other).to_string(), "line 1: game is `Zola`, not one of Fanorona");
    assert_eq!(error(&JSON[..JSON.find("\"moves").unwrap()]), RecordError::Json { line: 10 });
    assert!(
        error(&JSON.replace("e1d2", "e1d1")).to_string().starts_with("line 14, turn 3 for White, e1d1A-e3A")
    );
}

#[test]
fn skud_pai_shos_games_begin_from_its_own_set_up_unless_their_turns_rule_that_out() {
    let text = include_str!("../samples/skud-pai-sho.txt");
    for text in [text, &text.replace(';', "\n")] {
        let game = record(text).game();
        assert_eq!(turns(&game), "e2-e3A f4-e5W-e4A f2-e3A-f4A");
        assert!(game.start().to_string().contains("/WBWB1BWBW/"));
    }
    let usual = record("0H.d3-e3W;0G.d4-d3A");
    assert_eq!((usual.game().start(), usual.game().turns().len()), (Position::start(Rules::STANDARD), 2));
    assert_eq!(read_all(&text.repeat(2)).unwrap().0.len(), 2);
}

#[test]
fn play_past_our_draw_is_left_out_with_a_remark() {
    let noted = PAST_DRAW.replace("50. b1-a1", "50. b1-a1! {late} (50. b1-c1)");
    let (records, warnings) = read_all(&format!("{noted}\n1. f2-e3A")).unwrap();
    assert_eq!(
        (records.len(), records[0].game().turns().len(), records[0].result),
        (2, 50, GameResult::Draw)
    );
    let said: Vec<_> = warnings.iter().map(Warning::to_string).collect();
    assert_eq!(said, ["line 30: by this game's rules it is a draw at move 26, so the rest was left out"]);
    let last = records[0].tree.line_end(NodeId::ROOT);
    assert_eq!((records[0].tree.comment(last), records[0].tree.mark(last)), ("", None));
    assert_eq!(read(PAST_DRAW.as_bytes()).unwrap().warnings.len(), 1);

    let repeated = format!("[FEN \"8B/9/9/9/W8 w\"] {} 1-0", "a1-b1 i5-h5 b1-a1 h5-i5 ".repeat(3));
    let (records, warnings) = read_all(&repeated).unwrap();
    assert_eq!(
        (records[0].game().turns().len(), records[0].result, warnings.len()),
        (8, GameResult::Draw, 2)
    );
    assert!(read(PAST_DRAW.replace("50. b1-a1", "50. oops").as_bytes()).is_err());
    assert!(read(b"[FEN \"9/2B6/9/1W1B5/9 w\"] b2-c2A-c3A a1-a2").is_err());
}

#[test]
fn a_counter_at_or_past_our_limit_is_set_back() {
    for (counter, kept) in [(49, 49), (50, 0), (99, 0)] {
        let [written, expected] = [counter, kept].map(|counter| format!("8B/9/9/9/W8 b {counter} 70"));
        assert_eq!(playable(Position::parse(&written, None).unwrap()).to_string(), expected);
        let (records, warnings) = read_all(&format!("[FEN \"{written}\"] i5-h5")).unwrap();
        assert_eq!(records[0].game().start().to_string(), expected);
        assert_eq!(warnings.contains(&Warning::CounterSetBack { line: 1 }), counter != kept);
    }
    assert_eq!(record("[FEN \"8B/9/9/9/W8 b 50 70\"] 1/2-1/2").game().start().quiet_turns(), 50);
}

#[test]
fn a_vela_keeps_its_spelling() {
    for spelling in ["Blancs", "Noirs", "Fotsy", "Black"] {
        let tag = format!("[Vela \"{spelling}\"]");
        assert!(write([&record(&tag)]).contains(&tag));
    }
}

#[test]
fn whatever_is_read_from_a_mangled_sample_reads_back_the_same() {
    let sgf = [include_str!("../samples/boardspace.sgf"), include_str!("../samples/boardspace-by-mouse.sgf")];
    let samples =
        [JSON, PAST_DRAW, SIGNS, STEPS, sgf[0], sgf[1], include_str!("../samples/skud-pai-sho.txt")];
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut accepted = 0;
    for round in 0..30_000 {
        let sample = samples[round % samples.len()].as_bytes();
        let mut bytes = sample.to_vec();
        for _ in 0..1 + round % 3 {
            let (at, from) = (rng.random_range(0..=bytes.len()), rng.random_range(0..sample.len()));
            let [cut, added] = [(); 2].map(|()| [0, 1, 1, 2, 30][rng.random_range(0..5)]);
            bytes.splice(at..bytes.len().min(at + cut), sample[from..].iter().copied().take(added));
        }
        if let Ok(import) = read(&bytes) {
            let written = write(&import.records);
            let copy = read(written.as_bytes()).unwrap();
            assert_eq!((write(&copy.records), copy.warnings), (written, vec![]));
            accepted += 1;
        }
    }
    assert!(accepted > 1000, "{accepted}");
}
