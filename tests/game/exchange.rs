//! The library, records, links and backups.

use bevy::input::keyboard::Key;
use fanorona::{
    exchange::{Backup, Exchange, from_record, to_record},
    inbox::Delivery,
    navigation::{Dialog, Screen},
    rules::{GameKind, GameRecord, Seat, Session, Setup},
};
use fanorona_engine::{Game, Level, Rules};
use fanorona_records::{read, to_fragment, write};

use crate::rig::{CHAIN, Rig};

const RECORD: &str = "[White \"Soa \\\"<b>\\\" [é]\"]\n[Black \"Koto\"]\n[Site \"Toliara\"]\n\n1. f2-e3A {havia} (1. e2-e3A) d5-d4A 0-1\n";

fn file(name: &str, text: &str) -> Delivery {
    Delivery::File { name: name.to_owned(), bytes: text.into() }
}

pub fn backup_of(rig: &mut Rig) -> Backup {
    let world = rig.app.world_mut();
    world.resource_scope(|world, mut library| {
        Backup::of(&mut library, world.resource(), world.resource(), world.resource())
    })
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
    rig.press_all(&["Menu", "Share", "Save as"]);
    let Some(Exchange::SaveRecord(record)) = rig.last_exchange() else { panic!("a record is asked for") };
    let mut elsewhere = Rig::at_home();
    elsewhere.deliver(file("game.fgn", &write([&to_record(record)])));
    assert_eq!((elsewhere.game(), elsewhere.get::<Session>().opponent()), (rig.game(), Some(Level::Expert)));
}

#[test]
fn a_file_opened_twice_is_kept_once_and_a_bad_one_changes_nothing() {
    let mut rig = Rig::at_home();
    for _ in 0..2 {
        rig.deliver(file("club.fgn", RECORD));
        assert_eq!((rig.screen(), rig.library().game_ids().len()), (Screen::Study, 1));
    }
    rig.deliver(file("bad.fgn", "1. f2-e3A\nd5-d4A 2. a1-a2"));
    rig.assert_said("Nothing was opened. Line 2");
    rig.deliver(file("bad.ron", "(version: 1, games: ["));
    rig.assert_said("not a backup");
    rig.deliver(file("newer.ron", "(version: 99, planets: [])"));
    rig.assert_said("newer Fanorona");
    assert_eq!(rig.library().game_ids().len(), 1);
}

#[test]
fn two_people_play_by_link_and_no_game_is_overwritten() {
    let link = |rig: &mut Rig| {
        rig.press("Copy the link");
        let Some(Exchange::CopyLink(record)) = rig.last_exchange() else { panic!("a link is asked for") };
        Delivery::Text(format!("https://example.org/#{}", to_fragment(&record.game)))
    };
    let (mut soa, mut koto) = (Rig::at_home(), Rig::playing(CHAIN, "novice"));
    koto.click("b2 c2");
    let interrupted = koto.record();
    soa.press_all(&["New game", "Two people", "By link", "Start"]);
    for _ in 0..2 {
        soa.play(&soa.turn_of(Level::Player));
        koto.deliver(link(&mut soa));
        koto.play(&koto.turn_of(Level::Player));
        soa.deliver(link(&mut koto));
    }
    assert_eq!((soa.turns().len(), soa.game()), (4, koto.game()));
    assert_eq!((soa.library().game_ids().len(), koto.library().game_ids().len()), (1, 2));
    assert_eq!(koto.library().game(interrupted.id), Some(interrupted));

    let whole = to_fragment(soa.game());
    soa.deliver(Delivery::Text(whole[..whole.len() - 2].to_owned()));
    soa.assert_said("damaged");
}

#[test]
fn a_pasted_position_opens() {
    let mut rig = Rig::at_home();
    rig.deliver(Delivery::Text(format!(" {CHAIN}\n")));
    assert_eq!(rig.game().position().to_string(), format!("{CHAIN} 0 1"));
}

#[test]
fn backups_merge_and_keep_both_sides_of_a_game_that_has_parted() {
    let mut desktop = Rig::playing(CHAIN, "human");
    desktop.click("b2 c2 c3");
    let mut web = Rig::at_home();
    web.deliver(file("all.ron", &backup_of(&mut desktop).to_text()));
    assert_eq!(web.library().games(), desktop.library().games());

    web.press_all(&["White – Black", "Resume"]);
    web.click("i5 i4");
    desktop.click("i5 h5");
    for _ in 0..2 {
        web.deliver(file("all.ron", &backup_of(&mut desktop).to_text()));
        let last_turns: Vec<String> =
            web.library().games().iter().map(|kept| kept.game.turns()[1].to_string()).collect();
        assert_eq!(last_turns, ["i5-i4", "i5-h5"]);
    }
}

#[test]
fn a_game_is_renamed_deleted_and_brought_back() {
    let mut rig = Rig::playing(CHAIN, "novice");
    rig.click("b2 c2");
    rig.press_all(&["Menu", "Home", "Games", "You – Novice", "Name this game"]);
    ["N", "u", "h"].into_iter().for_each(|letter| rig.letter(letter));
    assert_eq!(rig.dialog(), Some(Dialog::Game), "letters are typed, not obeyed");
    rig.press("Delete");
    assert!(rig.library().games().is_empty());
    rig.press_all(&["Bring back", "Nuh", "Resume"]);
    assert_eq!(rig.game().chain().len(), 1);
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
fn five_thousand_games_are_listed_a_page_at_a_time() {
    let mut rig = Rig::at_home();
    let game = |number| GameRecord {
        title: format!("Game {number}."),
        ..GameRecord::new(
            Setup::new(GameKind::Free, Seat::Person, Seat::Person, Game::new(Rules::STANDARD)),
            0,
        )
    };
    rig.library().save_games(&(1..=5000).map(game).collect::<Vec<_>>());
    rig.press("Games");
    assert!(rig.has("Game 5000.") && !rig.has("Game 4900."));
    rig.press("To the end");
    assert!(rig.has("Game 1."));
}

#[test]
fn bringing_a_game_back_does_not_overwrite_its_second_import() {
    let mut rig = Rig::at_home();
    let unfinished = || file("game.fgn", &format!("[FEN \"{CHAIN}\"]\n*"));
    rig.deliver(unfinished());
    rig.press_all(&["Menu", "Home", "Games", "White – Black", "Delete"]);
    rig.deliver(unfinished());
    rig.click("b2 c2 c3");
    rig.press_all(&["Menu", "Home", "Games", "Bring back"]);
    assert_eq!(rig.library().games().iter().map(|kept| kept.game.turns().len()).collect::<Vec<_>>(), [1, 0]);
}

#[test]
fn a_backup_brings_names_and_side_lines_to_a_game_that_is_already_here() {
    let mut rig = Rig::at_home();
    rig.deliver(file("game.fgn", "1. f2-e3A (1. e2-e3A) 0-1"));
    let mut backup = backup_of(&mut rig);
    backup.games[0].title = "Final".to_owned();
    backup.games[0].notes = "1. f2-e3A {good} (1. d2-e3A) 0-1".to_owned();
    rig.deliver(file("all.ron", &backup.to_text()));
    let [kept] = &rig.library().games()[..] else { panic!("there is still one game") };
    assert_eq!(kept.title, "Final");
    assert!(["e2-e3A", "d2-e3A", "{good}"].iter().all(|part| kept.notes.contains(part)), "{}", kept.notes);
}

#[test]
fn a_game_by_link_is_taken_over_by_no_stranger_and_resigned_by_its_owner() {
    let mut rig = Rig::at_home();
    rig.press_all(&["New game", "Two people", "By link", "Start"]);
    rig.click("f2 e3");
    let own = rig.record();
    let mut strangers = own.game.clone();
    (0..2).for_each(|_| strangers.play_turn(&strangers.legal_turns()[0]).unwrap());
    rig.deliver(Delivery::Text(to_fragment(&strangers)));
    rig.deliver(Delivery::Text(to_fragment(&own.game)));
    assert_eq!((rig.record(), rig.library().game_ids().len()), (own, 2));
    rig.press_all(&["Menu", "Resign", "Resign"]);
    rig.assert_said("White resigned");
}

#[test]
fn replaying_an_unfinished_ladder_game_counts_as_help() {
    let mut rig = Rig::at_home();
    rig.press_all(&["Play the Novice", "Menu", "Home", "Games", "You – Novice", "Replay", "Menu", "Resume"]);
    assert!(rig.record().helped);
}
