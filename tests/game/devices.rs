//! Seats follow the player: by a link, by a backup, and when one never reached the saves.

use fanorona::{
    base::{Calendar, Dialog},
    online::Online,
    play::RESULT,
    rules::Score,
    screens::CONTINUE_HERE,
    storage::MemoryStore,
};
use fanorona_engine::Level;

use crate::{
    exchange::file,
    rig::{Rig, TestServer},
};

#[test]
fn a_link_makes_another_device_the_same_player() {
    let server = TestServer::new();
    let (mut phone, mut rabe) = server.pair(&[]);
    phone.press_all(&["Menu", "More", "Continue on another device"]);
    let link = phone.copy_link();
    assert!(!link.contains(ron::to_string(&phone.library().seats().secrets[0]).unwrap().trim_matches('"')));
    phone.press_all(&["Close", "Close"]);

    let (mut laptop, connections) = (Rig::at_home(), server.proxy.connections());
    laptop.paste(&link);
    assert_eq!((laptop.dialog(), server.proxy.connections()), (Some(CONTINUE_HERE), connections));
    laptop.assert_fits();
    laptop.press("Continue here");
    laptop.hear("Your live game is here too now");
    laptop.wait_for(|rig| rig.has("Rabe"));
    laptop.press("Rabe");
    laptop.click("f2 e3");
    phone.catch_up_to(1);
    assert_eq!(laptop.settings().name, "Soa");

    // And the other way.
    laptop.press_all(&["Menu", "Home"]);
    rabe.accept(&laptop.invite(&["3+2"]));
    rabe.wait_for(Rig::is_playing_live);
    phone.press_all(&["Menu", "Home", "Play a friend"]);
    phone.wait_for(|rig| rig.has("Rabe · 3+2"));
}

#[test]
fn a_backup_brings_back_the_games_that_are_on_and_those_that_ended_since() {
    let server = TestServer::new();
    let (mut lost, mut rabe) = server.pair(&[]);
    let backup = lost.backup().to_text();
    assert!(backup[..200].contains("Keep this file private"));
    lost.click("f2 e3");
    rabe.catch_up_to(1);
    rabe.resign();
    rabe.wait_for(|rig| rig.dialog() == Some(RESULT));
    lost.wait_for(|rig| rig.dialog() == Some(RESULT));
    lost.press_all(&["More", "Home"]);
    rabe.accept(&lost.invite(&["Black"]));
    drop(lost);
    rabe.catch_up_to(0);
    rabe.click("f2 e3");

    let store = MemoryStore::default();
    let mut new = Rig::on(&store);
    new.deliver(file("all.ron", &backup));
    assert_eq!(new.dialog(), Some(CONTINUE_HERE));
    new.press("Continue here");
    new.wait_for(|rig| rig.get::<Online>().games().iter().filter(|game| game.record.is_some()).count() == 2);
    assert_eq!(new.library().games()[0].score(), Some(Score::Won));
    new.press("Rabe");
    new.catch_up_to(1);
    new.play(&new.turn_of(Level::Novice));
    rabe.catch_up_to(2);

    // A finished game that has been let go and deleted is not found again.
    new.get_mut::<Calendar>().shift = chrono::TimeDelta::hours(2);
    new.wait_for(|rig| rig.get::<Online>().games().len() == 1);
    let finished = new.library().game_ids()[0];
    new.library().delete_game(finished);
    new.press_all(&["Menu", "More", "Continue on another device"]);
    let link = new.copy_link();
    new.paste(&link);
    new.hear("Your live game is here too now");
    assert_eq!((new.dialog(), new.get::<Online>().games().len()), (Some(Dialog::FRIEND), 1));
}

#[test]
fn a_seek_that_was_paired_in_a_hidden_tab_is_found_at_the_next_start() {
    let (server, store) = (TestServer::new(), MemoryStore::default());
    let (mut hidden, mut other) = (server.player_on("Soa", &store), server.player("Rabe"));
    hidden.press_all(&["Play a friend", "Play anyone", "10+5"]);
    hidden.wait_for(|rig| rig.get::<Online>().games().iter().any(|game| game.is_seek()));
    other.press_all(&["Play a friend", "Play anyone", "10+5"]);
    other.wait_for(Rig::is_playing_live);
    assert_eq!(hidden.library().seats().games, []);
    drop(hidden);
    let mut again = Rig::on(&store);
    again.wait_for(|rig| rig.live().is_some());
    assert_eq!(again.live().unwrap().at(), other.live().unwrap().at());
}
