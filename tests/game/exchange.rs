//! Records and backups, in and out.

use std::{fs, path::Path};

use bevy::input::keyboard::Key;
use fanorona::{
    base::{Delivery, Dialog, Inbox, Settings, Speed, View},
    exchange::{LibraryJobs, WORKING, from_record, to_record},
    launch::Launch,
    rules::{GameId, GameKind},
    storage::MemoryStore,
    study,
};
use fanorona_engine::{Level, Side};
use fanorona_records::{read, write};

use crate::{
    rig::{CHAIN, Rig, library_in},
    samples::{played, resigned},
};

const RECORD: &str = "[White \"Soa \\\"<b>\\\" [é]\"]\n[Black \"Koto\"]\n[Site \"Toliara\"]\n\n1. f2-e3A {havia} (1. e2-e3A) d5-d4A 0-1\n";

pub fn file(name: &str, text: &str) -> Delivery {
    Delivery::File { name: name.to_owned(), bytes: text.into() }
}

#[test]
fn an_imported_record_keeps_its_names_tags_comments_and_side_lines() {
    let original = read(RECORD.as_bytes()).unwrap().records.remove(0);
    let again = read(write([&to_record(&from_record(&original, 0))]).as_bytes()).unwrap().records.remove(0);
    assert_eq!((again.tag("White"), again.tag("Site")), (Some("Soa \"<b>\" [é]"), Some("Toliara")));
    assert_eq!((again.game(), again.result), (original.game(), original.result));
    let text = write([&again]);
    assert!(text.contains("{havia}") && text.contains("(1. e2-e3A)"), "{text}");
}

#[test]
fn an_exported_game_goes_on_against_the_same_level() {
    let mut rig = Rig::playing(CHAIN, "expert");
    rig.click("b2 c2 c3");
    rig.press_all(&["Menu", "More", "Share", "Save as"]);
    let (name, text) = rig.platform().files.pop().unwrap();
    let mut elsewhere = Rig::at_home();
    elsewhere.deliver(file(&name, &text));
    assert_eq!(
        (elsewhere.game(), elsewhere.record().opponent().unwrap().level()),
        (rig.game(), Some(Level::Expert))
    );
}

#[test]
fn a_file_opened_twice_is_kept_once_under_a_lasting_id_and_a_bad_one_changes_nothing() {
    let mut rig = Rig::at_home();
    for _ in 0..2 {
        rig.deliver(file("club.fgn", RECORD));
        assert_eq!(
            (rig.screen(), rig.library().game_ids()),
            (study::SCREEN, vec![GameId(18_400_402_109_666_136_359)])
        );
    }
    rig.deliver(file("bad.fgn", "1. e2-e3A *\n\n1. f2-e3A\nd5-d4A 2. a1-a2"));
    rig.assert_said("Nothing was opened. Line 4");
    rig.deliver(file("bad.ron", "(version: 1, games: 7)"));
    rig.assert_said("not a backup");
    rig.deliver(file("newer.ron", "(version: 99, planets: [])"));
    rig.assert_said("newer Fanorona");
    assert_eq!(rig.library().game_ids().len(), 1);
}

#[test]
fn other_programs_records_open() {
    let forms = Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz/seeds/record");
    for name in ["boardspace-sgf", "abstract-play-txt", "steps-with-commas-txt", "played-past-our-draw-fgn"] {
        let mut rig = Rig::at_home();
        rig.deliver(file(name, &fs::read_to_string(forms.join(name)).unwrap()));
        let [kept] = &rig.library().games()[..] else { panic!("{name} holds one game") };
        if name.starts_with("played-past") {
            assert_eq!(kept.game().turns().len(), 50);
            rig.assert_said("the rest was left out");
        } else {
            assert!(
                kept.game()
                    .position()
                    .to_string()
                    .starts_with("1B1B1B1BB/B2B2BBB/BW1W3BW/W3W1W1W/1W1W1W1W1 w")
            );
        }
    }
}

#[test]
fn a_file_of_all_games_adds_nothing_here_and_everything_elsewhere() {
    let mut rig = Rig::playing(CHAIN, "human");
    rig.click("b2 c2");
    let alike = |id| fanorona::rules::GameRecord { id: GameId(id), ..played(1, 5) };
    rig.library().save_games(&[alike(1), alike(2), resigned(GameKind::Ladder, 2, Side::White)]);
    rig.deliver(file("club.fgn", RECORD));
    rig.paste("v1.00..EFdCMLUC.0fd7d8");
    rig.press_all(&["Menu", "Home", "Games", "Import and export", "Save all games"]);
    let ((name, text), before) = (rig.platform().files.pop().unwrap(), rig.library().games());
    rig.deliver(file(&name, &text));
    rig.assert_said("You already have all of these games");
    assert_eq!(rig.library().games(), before);

    let mut elsewhere = Rig::at_home();
    elsewhere.deliver(file(&name, &text));
    elsewhere.assert_said("6 games added");
    elsewhere.deliver(file("all.ron", &rig.backup().to_text()));
    assert_eq!(elsewhere.library().game_ids().len(), 6);
}

#[test]
fn what_version_1_imported_is_not_doubled() {
    let backup = include_str!("../fixtures/v1/backup.ron");
    let mut rig = Rig::at_home();
    rig.deliver(file("all.ron", backup));
    let imported = rig.library().games().into_iter().find(|kept| kept.kind == GameKind::Imported).unwrap();
    rig.deliver(file("lalao.fgn", &imported.notes));
    assert_eq!(rig.library().game_ids().len(), 4);

    let mut rig = Rig::at_home();
    rig.deliver(file("lalao.fgn", &imported.notes));
    rig.deliver(file("all.ron", backup));
    assert_eq!((rig.library().game_ids().len(), rig.backup().reviews.len()), (4, 1));
}

#[test]
fn a_record_with_no_date_is_one_game_whatever_day_it_arrived() {
    let dated = |day: &str| file("club.fgn", &format!("[Date \"{day}\"]\n{RECORD}"));
    let mut rig = Rig::at_home();
    rig.deliver(file("club.fgn", RECORD));
    let mut long_ago = rig.backup();
    long_ago.games[0].id = GameId(7);
    long_ago.games[0].started = 1_000_000_000;
    rig.deliver(file("all.ron", &long_ago.to_text()));
    rig.deliver(dated("2001.09.09"));
    assert_eq!(rig.library().game_ids().len(), 1);

    let mut rig = Rig::at_home();
    for day in ["2001.09.09", "2001.09.16", "2001.09.09"] {
        rig.deliver(dated(day));
    }
    assert_eq!(rig.library().game_ids().len(), 2);
}

#[test]
fn backups_merge_and_keep_both_sides_of_a_game_that_has_parted() {
    let mut desktop = Rig::playing(CHAIN, "human");
    desktop.click("b2 c2 c3");
    let mut web = Rig::at_home();
    web.deliver(file("renamed.txt", &desktop.backup().to_text()));
    assert_eq!(web.library().games(), desktop.library().games());

    web.press_all(&["White – Black", "Resume"]);
    web.click("i5 i4");
    desktop.click("i5 h5");
    for _ in 0..2 {
        web.deliver(file("all.ron", &desktop.backup().to_text()));
        let last_turns: Vec<String> =
            web.library().games().iter().map(|kept| kept.game().turns()[1].to_string()).collect();
        assert_eq!(last_turns, ["i5-i4", "i5-h5"]);
    }
}

#[test]
fn a_backup_moves_the_game_in_play_on() {
    let mut desktop = Rig::playing(CHAIN, "human");
    let mut web = Rig::at_home();
    web.deliver(file("all.ron", &desktop.backup().to_text()));
    web.press_all(&["White – Black", "Resume"]);
    desktop.click("b2 c2 c3");
    web.deliver(file("all.ron", &desktop.backup().to_text()));
    web.assert_said("1 game brought up to date");
    assert_eq!(web.record(), desktop.record());
}

#[test]
fn a_backup_brings_names_and_side_lines_to_a_game_that_is_already_here() {
    let mut rig = Rig::at_home();
    rig.deliver(file("game.fgn", "1. f2-e3A (1. e2-e3A) 0-1"));
    let mut backup = rig.backup();
    backup.games[0].title = "Final".to_owned();
    backup.games[0].notes = "1. f2-e3A {good} (1. d2-e3A) 0-1".to_owned();
    rig.deliver(file("all.ron", &backup.to_text()));
    let [kept] = &rig.library().games()[..] else { panic!("there is still one game") };
    assert_eq!(kept.title, "Final");
    assert!(["e2-e3A", "d2-e3A", "{good}"].iter().all(|part| kept.notes.contains(part)), "{}", kept.notes);
}

#[test]
fn a_backup_gives_each_setting_that_was_not_changed_here_and_it_lasts() {
    let mut backup = Rig::at_home().backup();
    backup.settings =
        Settings { view: View::Flat, speed: Speed::Fast, window_size: (400, 400), ..backup.settings };
    let (store, delivery) = (MemoryStore::default(), Some(file("all.ron", &backup.to_text())));
    library_in(&store)
        .change_settings(Settings::default(), Settings { speed: Speed::Slow, ..Settings::default() });
    drop(Rig::new(library_in(&store), Launch { delivery, ..Launch::default() }));
    let settings = library_in(&store).settings().unwrap();
    assert_eq!((settings.view, settings.speed, settings.window_size), (View::Flat, Speed::Slow, (1280, 800)));
}

#[test]
fn a_large_backup_shows_progress_can_be_cancelled_and_is_called_merged_only_once_stored() {
    let mut backup = Rig::at_home().backup();
    backup.games = (1..=3000).map(|seed| played(seed, 2)).collect();
    let (store, text) = (MemoryStore::default(), backup.to_text());
    assert!(text.len() > 1 << 20, "it is opened on another thread");
    let mut rig = Rig::on(&store);
    let stored = |store: &MemoryStore| store.entries().keys().filter(|key| key.starts_with("game/")).count();
    rig.get::<Inbox>().post(file("all.ron", &text));
    rig.run_until(|_| stored(&store) > 0);
    assert_eq!((rig.dialog(), rig.has("Cancel")), (Some(WORKING), true));
    assert!(rig.get::<LibraryJobs>().progress().is_some_and(|(_, part)| part > 0.0 && part < 1.0));
    rig.key(Key::Escape);
    assert!(stored(&store) < 3000 && !rig.has_said("merged"));
    rig.assert_said(&format!("Stopped, with {} games added", stored(&store)));

    rig.get::<Inbox>().post(file("all.ron", &text));
    rig.run_until(|rig| rig.has_said("has been merged"));
    assert_eq!((library_in(&store).games(), rig.dialog()), (backup.games, Some(Dialog::LIBRARY)));
}

#[test]
fn a_replay_goes_by_turn_and_by_step() {
    let mut rig = Rig::at_home();
    rig.deliver(file("game.fgn", &format!("[FEN \"{CHAIN}\"]\n1. b2-c2A-c3A i5-i4 1-0")));
    let place = |rig: &Rig| (rig.turns().len(), rig.game().chain().len());
    let keys = [
        (Key::ArrowDown, (0, 1)),
        (Key::ArrowRight, (1, 0)),
        (Key::End, (2, 0)),
        (Key::PageUp, (1, 0)),
        (Key::ArrowUp, (0, 1)),
        (Key::Home, (0, 0)),
    ];
    for (key, expected) in keys {
        rig.key(key.clone());
        assert_eq!(place(&rig), expected, "{key:?}");
    }
    rig.move_mouse(rig.place("e3"));
    rig.wheel(1.0);
    rig.settle();
    rig.press("Next turn");
    assert_eq!(place(&rig), (2, 0));
}

#[test]
fn replaying_an_unfinished_ladder_game_counts_as_help() {
    let mut rig = Rig::at_home();
    rig.press("Play Sokina");
    rig.click("f2 e3");
    rig.press_all(&["Menu", "Home", "Games", "You – Sokina", "Replay", "Menu", "Resume"]);
    assert!(rig.record().helped);
}
