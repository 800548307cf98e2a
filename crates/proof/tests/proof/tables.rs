//! The tables' values, and their folder.

use std::cmp::Ordering;
use std::fs;
use std::path::Path;

use fanorona_engine::{FirstCapture, Position, Rules, Score, Tables, Variant, Verdict};
use fanorona_proof::{Building, Endings, Error};
use rand::RngExt;

use crate::common::{BruteForce, after_quiet_turns, every_option, random_position, rng, rules_of};

#[test]
fn they_agree_with_the_games_own_tables() {
    let theirs = Tables::from_bytes(include_bytes!("../../../../assets/endings.bin").as_slice()).unwrap();
    let (ours, rules, mut rng) = (Endings::build(Rules::STANDARD, 4).unwrap(), Rules::STANDARD, rng(1));
    let mut cut_short = 0;
    for _ in 0..4000 {
        let position = random_position(Variant::Tsivy, rng.random_range(2..=4), &mut rng);
        let entry = ours.probe(rules, position).unwrap();
        let unhurried = match theirs.probe(rules, position).unwrap() {
            Verdict::Win(_) => Ordering::Greater,
            Verdict::Draw => Ordering::Equal,
            Verdict::Loss(_) => Ordering::Less,
        };
        assert_eq!(entry.unhurried(), unhurried, "{position}");
        let late = after_quiet_turns(position, rng.random_range(40..50));
        let in_time = theirs.score(rules, late).unwrap().cmp(&Score::Stones(0));
        assert_eq!(entry.after(late.quiet_turns()), in_time, "{late}");
        cut_short += usize::from(in_time != unhurried);
    }
    assert!(cut_short > 100, "{cut_short}");
}

#[test]
fn they_agree_with_brute_force_under_every_option() {
    let mut rng = rng(2);
    for rules in
        every_option(Variant::TeloCapture).into_iter().filter(|it| it.first_capture == FirstCapture::Free)
    {
        let (endings, mut brute_force) = (Endings::build(rules, 7).unwrap(), BruteForce::new(rules));
        for _ in 0..300 {
            let quiet = [0, rng.random_range(44..=50)][rng.random_range(0..2)];
            let position = random_position(rules.variant, rng.random_range(2..=7), &mut rng);
            let position = after_quiet_turns(position, quiet);
            let value = endings.probe(rules, position).unwrap().after(quiet);
            assert_eq!(value, brute_force.value(position), "{position} under {rules:?}");
        }
    }
}

#[test]
fn they_are_silent_where_they_do_not_hold() {
    let rules = rules_of(Variant::TeloCapture);
    let endings = Endings::build(rules, 5).unwrap();
    let answers =
        |rules, text| endings.probe(rules, Position::parse(text, Some(Variant::TeloCapture)).unwrap());
    let single = Rules { first_capture: FirstCapture::Single, ..rules };
    assert!(answers(rules, "B2/2W/WWW w").is_some() && answers(single, "B2/3/WWW w").is_some());
    assert_eq!(answers(single, "B2/2W/WWW w"), None, "Black's first capture is still to come");
    assert_eq!(answers(rules, "BB1/2W/WWW w"), None, "too many stones");
    assert_eq!(answers(Rules { variant: rules.variant, ..Rules::RULEBOOK }, "B2/3/WWW w"), None);
    assert_eq!(answers(rules, "B4/5/5/5/W4 w"), None, "another board");
}

/// The tables that a build had to make.
fn build(folder: &Path, stones: usize) -> Vec<String> {
    let mut made = Vec::new();
    let mut note = |news| {
        if let Building::Done(material, _) = news {
            made.push(material.to_string());
        }
    };
    Endings::build_in(folder, stones, &mut note).unwrap();
    made
}

#[test]
fn a_build_goes_on_where_it_was_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, last) = (folder.path(), folder.path().join("2v2.table"));
    assert!(matches!(Endings::open(folder), Err(Error::NoTables(_))));
    assert_eq!(build(folder, 3), ["1v1", "1v2", "2v1"]);
    assert_eq!(build(folder, 4), ["1v3", "3v1", "2v2"]);
    let whole = fs::read(&last).unwrap();

    // What a kill leaves in the middle of writing.
    fs::remove_file(&last).unwrap();
    fs::write(folder.join("2v2.table.part"), &whole[..100]).unwrap();
    assert_eq!(Endings::open(folder).unwrap().stones(), 3);
    assert_eq!(build(folder, 4), ["2v2"]);
    assert!(fs::read(&last).unwrap() == whole);
    assert_eq!(Endings::open(folder).unwrap().stones(), 4);
}

#[test]
fn a_damaged_table_is_refused_and_built_again() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, path) = (folder.path(), folder.path().join("2v1.table"));
    build(folder, 3);
    let (whole, other) = (fs::read(&path).unwrap(), fs::read(folder.join("1v2.table")).unwrap());
    let mut flipped = whole.clone();
    flipped[500] ^= 1;
    for bytes in [&flipped, &whole[..whole.len() - 1], &[&whole[..], &[0]].concat(), &other, &[]] {
        fs::write(&path, bytes).unwrap();
        let error = Endings::open(folder).err().unwrap().to_string();
        assert!(error.contains("2v1.table"), "{error}");
        assert_eq!(build(folder, 3), ["1v2", "2v1"]);
        assert!(fs::read(&path).unwrap() == whole);
    }
}
