//! Fuzzes the backup reader by seeded mutation, and shows whatever it accepts. `BACKUP_MUTANTS` makes a longer run.
//! libFuzzer would need all of Bevy built with coverage.

use fanorona::{
    base::{Delivery, Dialog},
    exchange::{Backup, MAX_BACKUP_BYTES, to_record},
    kit::UiAction,
    requests::{PlayRequest, StudyRequest},
    study::StudyCommand,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::{rig::Rig, run_length::setting};

const WHOLE: [&str; 2] =
    [include_str!("../fixtures/v1/backup.ron"), include_str!("../fixtures/v2/backup.ron")];
const EXTREMES: [&str; 14] = [
    "0",
    "1",
    "65535",
    "2147483647",
    "-2147483648",
    "4294967295",
    "9223372036854775807",
    "18446744073709551615",
    "8210266876799",
    "Remote",
    "ByLink",
    "Telo",
    "Some(Black)",
    "[]",
];
/// Showing a backup costs a thousand times as much as reading it.
const ACCEPTED_PER_SHOWING: u32 = 20;

fn mutant(random: &mut Xoshiro256PlusPlus) -> String {
    let is_word = |c: char| c.is_alphanumeric();
    let mut words: Vec<&str> = WHOLE
        .choose(random)
        .unwrap()
        .split_inclusive(|c| !is_word(c))
        .flat_map(|piece| <[&str; 2]>::from(piece.split_at(piece.trim_end_matches(|c| !is_word(c)).len())))
        .collect();
    for _ in 0..random.random_range(1..3) {
        let at = random.random_range(0..words.len());
        words[at] = match random.random_range(0..4) {
            0 => "",
            1 => words.choose(random).unwrap(),
            _ => EXTREMES.choose(random).unwrap(),
        };
    }
    words.concat()
}

fn show(text: &str, backup: &Backup) {
    let mut rig = Rig::at_home();
    rig.deliver(Delivery::File { name: "all.ron".to_owned(), bytes: text.into() });
    for record in &backup.games {
        let this = Box::new(record.clone());
        rig.act(UiAction::open(Dialog::LIBRARY));
        rig.send(PlayRequest::Resume(this.clone()));
        rig.send(StudyRequest::Replay(this));
        rig.send(StudyCommand::NextMistake);
        rig.send(StudyCommand::ShowLine);
    }
    rig.act(UiAction::open(Dialog::SETTINGS));
}

#[test]
fn a_backup_is_refused_or_can_be_shown_and_exported() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut accepted = 0_u32;
    for _ in 0..setting("BACKUP_MUTANTS", 1_000, 10_000) {
        let text = mutant(&mut random);
        let Ok(backup) = <Backup>::read(text.as_bytes()) else { continue };
        assert_eq!(<Backup>::read(backup.to_text().as_bytes()).as_ref(), Ok(&backup));
        for record in &backup.games {
            let exported = fanorona_records::write([&to_record(record)]);
            assert_eq!(
                fanorona_records::read(exported.as_bytes()).unwrap().records[0].game().turns(),
                record.game().turns()
            );
        }
        accepted += 1;
        if accepted.is_multiple_of(ACCEPTED_PER_SHOWING) {
            show(&text, &backup);
        }
    }
    println!("{accepted} accepted");
    assert!(accepted >= ACCEPTED_PER_SHOWING);
}

#[test]
fn a_backup_may_have_been_through_an_editor_but_not_be_too_large() {
    let clean = <Backup>::read(WHOLE[0].as_bytes()).unwrap();
    let edited = format!("\u{feff}{}", WHOLE[0].replace('\n', "\r\n"));
    let utf16: Vec<u8> = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [edited.as_bytes(), &utf16] {
        assert_eq!(<Backup>::read(bytes).as_ref(), Ok(&clean));
    }
    assert_eq!(<Backup>::read(&vec![b' '; MAX_BACKUP_BYTES + 1]).unwrap_err().key, "backup-too-large");
}
