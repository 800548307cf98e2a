//! The ways into a live game: a link, a code, anyone, watching, and having no server.

use bevy::{input::keyboard::Key, prelude::*};
use fanorona::{
    base::{Delivery, Dialog, HasServer, Host, OpenLink, Persistence, Screen},
    kit::{Controls, UiAction},
    launch::Launch,
    online::{Online, typed_address},
    play::INVITATION,
    requests::PlayFrom,
    screens::{INVITED, NEW_SERVER, WAITING},
    storage::MemoryStore,
};
use fanorona_engine::{Level, Side, Variant};
use fanorona_protocol::Status;

use crate::rig::{CHAIN, Rig, TestServer, game_at, library_in};

fn code_in(link: &str) -> &str {
    &link.split_once("#join=").unwrap().1[..6]
}

#[test]
fn a_new_server_is_not_contacted_before_the_player_agrees() {
    let server = TestServer::new();
    let mut host = server.player("Soa");
    let link = host.invite(&["3+2", "Black", "More options", "Dimy"]);
    assert_eq!(link, format!("{0}/#join={1}&at={0}", server.proxy.address, code_in(&link)));
    assert_eq!(host.settings().rules.variant, Variant::Tsivy);

    let mut guest = Rig::at_home();
    guest.paste(&format!("Play me! {link}."));
    assert_eq!(guest.dialog(), Some(NEW_SERVER));
    guest.press("Not now");
    guest.paste(&link);
    assert_eq!((guest.dialog(), server.proxy.connections()), (Some(NEW_SERVER), 1));
    guest.press("See the invitation");
    guest.hear("Soa invites you. You have White. 3 minutes each, and 2 seconds a turn. Dimy");
    guest.press("Play");
    guest.wait_for(Rig::is_playing_live);
    host.wait_for(Rig::is_playing_live);
    assert_eq!((host.dialog(), guest.live().unwrap().side()), (None, Some(Side::White)));
    let terms = guest.live().unwrap().state().unwrap().terms.clone();
    assert_eq!((terms.rules.variant, terms.control().unwrap().to_string()), (Variant::Dimy, "3+2".into()));

    // From now on it is the guest's own server, and the link leads back to the game.
    guest.press_all(&["Menu", "Home"]);
    guest.paste(&link);
    assert_eq!(
        (guest.screen(), guest.dialog(), guest.get::<Online>().games().len()),
        (Screen::LIVE, None, 1)
    );
    guest.press_all(&["Menu", "Call it off"]);
    host.hear("Called off");
    guest.hear("Called off");
    guest.press("Home");
    assert!(guest.invite(&[]).ends_with(&server.proxy.address));
    assert_eq!(guest.library().game_ids(), []);
}

#[test]
fn the_site_uses_the_server_that_serves_it_and_a_link_to_it_needs_no_leave() {
    let server = TestServer::new();
    let [mut host, mut guest] = [HasServer::Yes, HasServer::Unknown].map(|has_server| {
        let mut rig = Rig::at_home();
        let site_address = Some(format!("{}/index.html", server.proxy.address));
        rig.app.insert_resource(Host { site_address, has_server, ..default() });
        rig
    });
    let link = host.invite(&[]);
    // The host's own link does not use the code up.
    host.press_all(&["Close", "Menu", "Home"]);
    host.paste(&link);
    assert_eq!(host.dialog(), Some(INVITATION));
    guest.accept(&link);
    guest.wait_for(Rig::is_playing_live);
}

#[test]
fn the_hosts_own_link_in_a_new_tab_leaves_the_seat_free() {
    let (server, store) = (TestServer::new(), MemoryStore::default());
    let mut host = server.player_on("Soa", &store);
    let link = host.invite(&[]);
    host.settings().server.clear();
    host.settle();
    let tab =
        Rig::new(library_in(&store), Launch { delivery: Some(Delivery::Text(link.clone())), ..default() });
    assert_eq!(tab.dialog(), Some(INVITATION));
    let mut guest = server.player("Rabe");
    guest.accept(&link);
    guest.wait_for(Rig::is_playing_live);
}

#[test]
fn looking_at_an_invitation_spends_nothing_and_the_guest_is_asked_for_a_name() {
    let server = TestServer::new();
    let [mut host, mut in_chat_app, mut guest] = ["Soa", "", ""].map(|name| server.player(name));
    let link = host.invite(&[]);
    in_chat_app.open_invitation(&link);
    assert_eq!(in_chat_app.get::<OpenLink>().fragment(), link.split('#').nth(1));
    in_chat_app.press_all(&["Show me the rules first", "Close"]);
    assert_eq!((in_chat_app.screen(), host.live().unwrap().status()), (INVITED, Some(Status::Waiting)));

    guest.get_mut::<Host>().text_prompt = Some(|_, _| "Fara".to_owned());
    guest.get_mut::<Host>().persistence = Persistence::Unasked;
    guest.open_invitation(&link.replace("at=http://", "at=http%3A%2F%2F"));
    assert_eq!(guest.platform().times_asked_to_keep, 0);
    guest.press_all(&["Type your name", "Play"]);
    guest.wait_for(Rig::is_playing_live);
    assert_eq!(
        (guest.platform().times_asked_to_keep, guest.banner()),
        (1, ""),
        "a refusal waits, with a clock"
    );
    host.wait_for(Rig::is_playing_live);
    assert_eq!(
        (host.live().unwrap().state().unwrap().names[Side::Black].as_str(), guest.get::<OpenLink>()),
        ("Fara", &OpenLink::default())
    );
    guest.deliver(Delivery::Back);
    assert_eq!(guest.screen(), Screen::HOME, "the invitation is not on the way back");
    guest.hear("save a backup");

    if in_chat_app.has("Play") {
        in_chat_app.press("Play");
    }
    in_chat_app.hear("This seat is taken");
    in_chat_app.assert_fits();
}

#[test]
fn a_live_game_starts_from_a_position() {
    let server = TestServer::new();
    let [mut host, mut guest] = ["Soa", "Rabe"].map(|name| server.player(name));
    host.send(PlayFrom(Box::new(game_at(CHAIN))));
    host.press_all(&["A friend", "Live"]);
    host.assert_fits();
    host.press("Make the invitation");
    host.wait_for(|rig| rig.dialog() == Some(INVITATION));
    guest.open_invitation(&host.copy_link());
    assert!(guest.shows("From a set position") && guest.shown_stones() == host.shown_stones());
    guest.press("Play");
    host.hear("Your turn");
    host.click("b2 c2 c3");
    guest.catch_up_to(1);
    assert_eq!(guest.game().start(), game_at(CHAIN).start());
}

#[test]
fn a_backup_names_no_server() {
    let (mut other, mut rig) = (Rig::at_home(), Rig::at_home());
    (other.settings().server, other.settings().name) = ("club.example".to_owned(), "Soa".to_owned());
    rig.paste(&other.backup().to_text());
    assert_eq!((rig.settings().server.clone(), rig.settings().name.as_str()), (String::new(), "Soa"));
}

#[test]
fn a_code_is_entered_by_gamepad_or_by_keys_and_works_once() {
    let server = TestServer::new();
    let [mut host, mut guest, mut late] = ["Soa", "Rabe", "Koto"].map(|name| server.player(name));
    let link = host.invite(&[]);
    guest.press_all(&["Play a friend", "Enter a code"]);
    guest.plug_pad(true);
    guest.settle();
    for letter in code_in(&link).chars().map(String::from) {
        while guest.focused() != letter {
            let controls = guest.get::<Controls>();
            let goal =
                controls.all.iter().find(|control| control.pressable && control.label == letter).unwrap();
            let way = goal.rect.center() - controls.focused.as_ref().unwrap().rect.center();
            guest.pad(match (way.x, way.y) {
                (_, 9.0..) => GamepadButton::DPadDown,
                (_, ..-9.0) => GamepadButton::DPadUp,
                (0.0.., _) => GamepadButton::DPadRight,
                _ => GamepadButton::DPadLeft,
            });
        }
        guest.pad(GamepadButton::South);
    }
    assert_eq!(guest.focused(), "See the invitation");
    guest.pad(GamepadButton::South);
    guest.wait_for(|rig| rig.screen() == INVITED);
    assert_eq!(guest.focused(), "Play");
    guest.pad(GamepadButton::South);
    guest.wait_for(Rig::is_playing_live);

    // Letters that are shortcuts elsewhere are only letters here.
    late.press_all(&["Play a friend", "Enter a code"]);
    let before = late.settings().clone();
    ["v", "m", "1"].into_iter().for_each(|letter| late.letter(letter));
    (0..2).for_each(|_| late.key(Key::Backspace));
    code_in(&link).to_lowercase().chars().for_each(|letter| late.letter(&letter.to_string()));
    late.key(Key::Enter);
    late.hear("This seat is taken");
    assert_eq!(*late.settings(), before);
    late.press("Watch");
    late.wait_for(|rig| rig.live().is_some_and(|game| game.is_playing() && game.side().is_none()));
    late.press_all(&["Menu", "Home"]);
    late.paste("ABCDEF");
    late.press("See the invitation");
    late.hear("That code is wrong, has been used, or has expired");
}

#[test]
fn anyone_is_paired_while_the_computer_is_played_meanwhile() {
    let server = TestServer::new();
    let [mut first, mut second, mut gone] = ["Soa", "Rabe", "Koto"].map(|name| server.player(name));
    let is_waiting =
        |rig: &Rig| rig.get::<Online>().games().iter().any(|game| game.status() == Some(Status::Waiting));
    gone.press_all(&["Play a friend", "Play anyone"]);
    gone.wait_for(|rig| rig.shows("Nobody else is here"));
    gone.press("3+2");
    gone.wait_for(is_waiting);
    gone.press("Cancel");
    gone.wait_for(|rig| rig.get::<Online>().games().is_empty());

    first.press_all(&["Play a friend", "Play anyone", "3+2", "Play the computer meanwhile"]);
    first.wait_for(is_waiting);
    first.play(&first.turn_of(Level::Novice));
    let against_computer = first.record();
    second.press_all(&["Play a friend", "Play anyone"]);
    second.wait_for(|rig| rig.shows("1 other player is here"));
    second.press("3+2");
    second.wait_for(Rig::is_playing_live);
    first.wait_for(Rig::is_playing_live);
    assert_eq!(first.live().unwrap().at(), second.live().unwrap().at());
    assert_eq!((first.record(), second.dialog()), (against_computer, None));
}

#[test]
fn a_watcher_sees_the_game_and_can_do_nothing_to_it() {
    let server = TestServer::new();
    let (mut host, mut guest) = server.pair(&[]);
    host.press_all(&["Menu", "More", "Link to watch"]);
    let (link, store) = (host.platform().clipboard.clone(), MemoryStore::default());
    host.press("Close");
    let mut watcher = Rig::on(&store);
    watcher.paste(&link);
    watcher.press("Watch");
    host.click("f2 e3");
    watcher.catch_up_to(1);
    watcher = Rig::on(&store);
    watcher.catch_up_to(1);
    watcher.play(&watcher.turn_of(Level::Novice));
    watcher.letter("u");
    watcher.press("Menu");
    assert_eq!(watcher.turns(), ["f2-e3A"]);
    assert!(["Resign", "Offer a draw", "Say", "Analyse"].iter().all(|label| !watcher.has(label)));
    watcher.press("Back to the board");

    guest.catch_up_to(1);
    guest.resign();
    watcher.hear("Soa wins");
    assert!(watcher.has("Review") && !watcher.has("Rematch"));
    assert_eq!(watcher.library().game_ids(), []);
    watcher.press("Keep this game");
    assert!(watcher.shows("Kept in Games"));
    watcher.press_all(&["Home", "Games", "Soa – Rabe"]);
    assert_eq!((watcher.library().games().len(), watcher.get::<Online>().games().len()), (1, 0));
    watcher.act(UiAction::close_all());
    watcher.press("Play a friend");
    assert!(!watcher.has("Invite a friend"), "a server that was only watched is not the player's own");
}

#[test]
fn with_no_server_the_game_by_link_is_offered_and_one_can_be_named() {
    let mut rig = Rig::at_home();
    rig.press("Play a friend");
    assert!(!rig.has("Invite a friend") && !rig.has("Play anyone"));
    rig.press("Server");
    assert!(rig.shows("choose Host a club"));
    rig.press_all(&["Done", "Play by link", "Start"]);
    assert!(rig.record().correspondent().is_some());

    // It is there, and does not answer.
    let server = TestServer::new();
    server.cut();
    rig.settings().server = server.proxy.address.replace("http://", " ");
    rig.press_all(&["Menu", "Home", "New game", "Live", "Invite a friend", "Make the invitation"]);
    rig.hear("does not answer");
    assert_eq!(rig.dialog(), Some(WAITING));
    server.reconnect();
    rig.wait_for(|rig| rig.dialog() == Some(INVITATION));
}

#[test]
fn a_join_that_is_cut_short_by_a_reload_goes_on() {
    let (server, store) = (TestServer::new(), MemoryStore::default());
    let link = server.player("Soa").invite(&[]);
    let mut guest = server.player_on("Rabe", &store);
    guest.open_invitation(&link);
    server.cut();
    guest.press("Play");
    guest.hear("does not answer");
    drop(guest);
    server.reconnect();
    guest = Rig::on(&store);
    guest.wait_for(Rig::is_playing_live);
    assert_eq!(guest.library().seats().joining, None);
}

#[test]
fn a_damaged_invitation_is_named_as_such() {
    let mut rig = Rig::at_home();
    for text in [
        "#join=ABC",
        "#join=ABCDEF&at=ftp://example.org",
        "#join=ABCDEF&at=https://me@example.org",
        "#watch=../x&at=https://example.org",
    ] {
        rig.paste(text);
        rig.press("Games");
        assert_eq!((rig.screen(), rig.dialog()), (Screen::HOME, Some(Dialog::LIBRARY)));
        rig.press("Home");
    }
    rig.assert_said("damaged or cut short");
}

#[test]
fn an_address_is_read_as_people_type_it() {
    for (typed, meant) in [
        ("Example.org", "https://example.org"),
        (" example.org/fanorona/ ", "https://example.org/fanorona"),
        ("192.168.1.20:8080", "http://192.168.1.20:8080"),
        ("example.org:443/play", "https://example.org/play"),
        ("[::1]", "http://[::1]"),
        ("club.local", "http://club.local"),
        ("http://example.org/index.html?seed=1", "http://example.org"),
        ("https://site.example/#join=ABCDEF&at=https://example.org", "https://example.org"),
    ] {
        assert_eq!(typed_address(typed).unwrap().to_string(), meant);
    }
    assert!(
        ["", "my club", "me@example.org", "ftp://example.org"]
            .iter()
            .all(|typed| typed_address(typed).is_err())
    );
}
