//! A club night, as its organiser and its members go through it.

use fanorona::{
    base::{Delivery, Host, Hosting, Screen},
    editor,
    launch::Launch,
    online::Online,
    rules::GameKind,
    screens::WALL,
    storage::MemoryStore,
};
use fanorona_engine::Side;
use fanorona_protocol::Invitation;

use crate::rig::{ClubNight, FakePlatform, Rig, TestServer, library_in};

#[test]
fn one_scan_and_a_name_lead_to_a_rated_game_and_the_member_is_in_for_good() {
    let (mut night, store) = (ClubNight::new(), MemoryStore::default());
    let (mut fara, koto) = (night.phone_on("Fara", &store), night.guest("Koto"));
    fara.press_when_there("Play Koto");
    fara.wait_for(|rig| rig.shows("has your challenge"));
    koto.challenge("Fara");
    fara.wait_for(Rig::is_playing_live);
    fara.click("f2 e3");

    night.host.press_when_there("Watch Koto");
    night.host.catch_up_to(1);
    koto.resign();
    fara.press_when_there("Back to the club");
    night.host.press_when_there("Back to the club");
    fara.wait_for(|rig| rig.shows("you · 1662?"));
    assert_eq!(Vec::from_iter(fara.library().games().iter().map(|record| record.kind)), [GameKind::Live]);

    drop(fara);
    let mut fara = Rig::on(&store);
    fara.wait_for(Rig::is_in_club);
    fara.press("Home");
    koto.challenge("Fara");
    fara.press_when_there("No, thanks");
    fara.wait_for(|rig| rig.dialog().is_none());

    let mut other_device = Rig::at_home();
    other_device
        .deliver(Delivery::File { name: "backup.ron".into(), bytes: fara.backup_text().into_bytes() });
    other_device.press_when_there("Continue here");
    other_device.press_when_there("Fanorona club");
    other_device.wait_for(|rig| rig.is_in_club() && rig.shows("you · 1662?"));
}

#[test]
fn a_tournament_takes_players_to_their_boards_and_the_evening_is_saved_with_one_tap() {
    let mut night = ClubNight::new();
    let (mut fara, koto) = (night.phone("Fara"), night.guest("Koto"));
    fara.press("Home");
    let host = &mut night.host;
    host.wait_for(|rig| rig.shows("Koto. free") && rig.shows("Fara. free"));
    host.press_all(&["Start a tournament", "Two games a round", "Start with 2 players"]);
    fara.wait_for(Rig::is_playing_live);
    fara.press("Menu");
    assert!(fara.has("Resign") && !fara.has("Call"), "{:?}", fara.labels());
    fara.press("Back to the board");
    let first = fara.live().unwrap().at().clone();
    host.press_when_there("Screen for the wall");
    host.wait_for(|rig| rig.get::<Online>().game(&first).is_some_and(|game| game.record.is_some()));

    koto.resign();
    fara.hear("Your next game is ready");
    fara.press_when_there("Back to the club");
    fara.wait_for(|rig| rig.is_playing_live() && *rig.live().unwrap().at() != first);
    assert_eq!(host.screen(), WALL);
    host.press("Close");
    host.press_when_there("1. Koto – Fara. being played");
    host.press("A draw");
    fara.hear("The organiser has stopped it");
    fara.press("Back to the club");
    fara.wait_for(|rig| rig.shows("Fara wins. 1½ points · place 1"));

    host.press_when_there("Save the evening");
    host.wait_for(|rig| rig.get::<FakePlatform>().files.len() == 2);
    let [(fgn_name, fgn), (csv_name, csv)] = &host.platform().files[..] else { unreachable!() };
    let results = fanorona_records::read(fgn.as_bytes())
        .unwrap()
        .records
        .into_iter()
        .map(|record| record.result.to_string());
    assert_eq!(Vec::from_iter(results), ["1-0", "1/2-1/2"]);
    assert!(
        fgn_name.ends_with(".fgn") && csv_name.ends_with(".csv") && csv.contains("1,\"Fara\",1.5,"),
        "{csv}"
    );
}

#[test]
fn a_tournament_needs_no_other_device_and_goes_on_after_the_host_has_quit() {
    let ClubNight { mut host, store, folder, .. } = ClubNight::new();
    host.press("Add a player with no phone");
    for name in ["Soa", "Koto", "Fara"] {
        host.fill_in("Type their name", name);
        host.press("Add");
        host.hear(&format!("{name} is in the club"));
    }
    host.fill_in("Type their name", "soa");
    host.press("Add");
    host.hear("A member has that name already");
    host.press_all(&["Close", "Start a tournament", "Start with 3 players"]);
    host.press_when_there("Result");
    host.press("A draw");
    host.press_when_there("Pair round 2");
    host.wait_for(|rig| rig.has("Result"));
    host.press_all(&["Home", "Play a friend", "Fanorona club"]);

    drop(host);
    let mut host = Rig::desktop(&store, folder.path().to_owned());
    host.wait_for(|rig| rig.shows("The club is closed"));
    assert_eq!(host.get::<Host>().hosting, Hosting::Off, "the network is opened only when asked");
    host.press("Host a club");
    for next in ["Pair round 3", "Save the evening"] {
        host.press_when_there("Result");
        host.press("A draw");
        host.press_when_there(next);
    }
    assert!(host.shows("First place is shared") && host.get::<Online>().kept_clubs().len() == 1);

    host.press_all(&["Games", "Round 3 −"]);
    let game = host.labels().into_iter().find(|label| label.ends_with("A draw")).unwrap();
    let winner = game.split_whitespace().nth(1).unwrap();
    host.press_all(&[&game, &format!("{winner} won")]);
    host.wait_for(|rig| rig.shows(&format!("{winner} wins.")));
}

#[test]
fn the_organiser_gives_a_place_to_a_new_device_renames_removes_and_deletes() {
    let mut night = ClubNight::new();
    let (mut old, mut new) = (night.phone("Fara"), Rig::at_home());
    new.scan(&night.link);
    new.fill_in("Type your name", "fara");
    new.press("Join");
    new.press_when_there("That is me");
    new.wait_for(|rig| rig.shows("Your number is"));
    let number = new.label_with("Your number is")[15..18].to_owned();
    let host = &mut night.host;
    host.wait_for(|rig| rig.shows("Is this Fara?") && rig.shows(&number));
    host.press("Give the place");
    new.hear("Welcome back");
    old.wait_for(|rig| rig.shows("This device has no place in the club"));
    assert!(old.library().seats().clubs.is_empty());

    host.press_all(&["Fara. ", "Rename"]);
    host.fill_in("Type their name", "Farasoa");
    host.press("Rename");
    new.wait_for(|rig| rig.shows("Farasoa. you"));
    host.wait_for(|rig| rig.has("Remove"));
    host.press_all(&["Remove", "Remove", "Organise", "Change the code", "Change the code"]);
    new.wait_for(|rig| rig.shows("This device has no place in the club"));
    host.wait_for(|rig| !night.link.contains(rig.club().unwrap().view.code.as_str()));
    new.paste(&night.link);
    new.wait_for(|rig| rig.shows("has been changed"));

    host.press_all(&["Organise", "Delete the club", "Delete the club"]);
    host.press_when_there("Done");
    host.press_all(&["Play a friend", "Host a club"]);
    host.wait_for(Rig::is_in_club);
    host.get_mut::<Host>().can_quit = true;
    host.press_all(&["Home", "Quit"]);
    assert!(host.shows("Nobody can play in the club until"));
}

#[test]
fn a_position_is_sent_to_play_against_the_computer_and_then_in_pairs() {
    let mut night = ClubNight::new();
    let (mut fara, _koto) = (night.phone("Fara"), night.guest("Koto"));
    let host = &mut night.host;
    host.wait_for(|rig| rig.shows("Koto. free") && rig.shows("Fara. free"));
    host.press_all(&["Organise", "Send a position"]);
    assert_eq!(host.screen(), editor::SCREEN);
    host.click("a1");
    host.press_all(&["Send to the club", "Against the computer"]);
    fara.press_when_there("Play the computer");
    assert_eq!((fara.screen(), fara.game().position().stones(Side::White).len()), (Screen::PLAY, 21));

    host.wait_for(Rig::is_in_club);
    host.press_all(&["Organise", "Send a position", "Send to the club", "Play it in pairs"]);
    fara.wait_for(Rig::is_playing_live);
    assert!(fara.live().unwrap().state().unwrap().terms.position.is_some() && fara.dialog().is_none());
}

#[test]
fn a_club_on_a_public_server_is_joined_by_its_typed_code_and_nothing_is_claimed_while_it_is_out_of_reach() {
    let (mut server, store) = (TestServer::new(), MemoryStore::default());
    let (mut soa, mut koto) = (server.player_on("Soa", &store), server.player("Koto"));
    soa.press_all(&["Play a friend", "Start a club online"]);
    soa.fill_in("Type the club’s name", "Thursday club");
    soa.press("Make the club");
    soa.wait_for(Rig::is_in_club);
    soa.press_all(&["Organise", "Play too", "Join"]);
    soa.wait_for(|rig| rig.dialog().is_none());
    let link = soa.copy_link();
    let Some(Invitation::Club(code, _)) = Invitation::read(&link) else { panic!("no link") };
    koto.paste(code.as_str());
    koto.press("See the invitation");
    koto.press_when_there("Join");

    soa.wait_for(|rig| rig.has("Play Koto"));
    server.cut();
    soa.wait_for(|rig| rig.shows("Reconnecting"));
    soa.press("Play Koto");
    soa.hear("nothing was sent");
    server.restart("games");
    let second_scan = Launch { delivery: Some(Delivery::Text(link)), ..Launch::default() };
    let mut second_tab = Rig::new(library_in(&store), second_scan);
    second_tab.press_when_there("Play Koto");
    koto.press_when_there("Accept");
    for rig in [&mut koto, &mut second_tab] {
        rig.wait_for(Rig::is_playing_live);
    }
}

#[test]
fn an_organiser_who_has_joined_afresh_organises_again_once_their_backup_is_back() {
    let server = TestServer::new();
    let mut soa = server.player("Soa");
    soa.press_all(&["Play a friend", "Start a club online"]);
    soa.fill_in("Type the club’s name", "Thursday club");
    soa.press("Make the club");
    soa.wait_for(Rig::is_in_club);
    let (link, backup, mut soa) = (soa.copy_link(), soa.backup_text(), server.player("Soa"));
    soa.scan(&link);
    soa.press("Join");
    soa.wait_for(Rig::is_in_club);
    soa.deliver(Delivery::File { name: "backup.ron".into(), bytes: backup.into_bytes() });
    soa.press_when_there("Continue here");
    soa.wait_for(|rig| rig.get::<Online>().organises_a_club());
    assert_eq!(soa.library().seats().clubs.len(), 1);
}
