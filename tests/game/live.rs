//! Live games between two copies of the game, through the real server.

use bevy::prelude::*;
use fanorona::{
    ai::Thinker,
    base::{Calendar, Screen},
    exchange::to_record,
    online::Online,
    play::{RESULT, Recalled},
    requests::ExploreRequest,
    rules::{GameKind, GameRecord, Progress, Score},
    storage::MemoryStore,
    study,
    view::BoardView,
};
use fanorona_engine::{Level, Side, Turn};
use fanorona_protocol::{LiveAction, Status};

use crate::rig::{Rig, TestServer};

fn longest_turn(rig: &Rig) -> Turn {
    rig.game().legal_turns().into_iter().max_by_key(|turn| turn.steps().len()).unwrap()
}

/// Plays the longest turns, until the side to move has a chain of three steps. Gives that side first.
fn up_to_a_chain(mut mover: Rig, mut other: Rig) -> (Rig, Rig) {
    while longest_turn(&mover).steps().len() < 3 {
        mover.play(&longest_turn(&mover));
        other.catch_up_to(mover.turns().len());
        (mover, other) = (other, mover);
    }
    (mover, other)
}

/// White has played one turn.
fn begun(server: &TestServer, choices: &[&str]) -> (Rig, Rig) {
    let (mut white, mut black) = server.pair(choices);
    white.click("f2 e3");
    [&mut white, &mut black].into_iter().for_each(|rig| rig.catch_up_to(1));
    (white, black)
}

fn at_result(rig: &mut Rig) {
    rig.wait_for(|rig| rig.dialog() == Some(RESULT));
}

#[test]
fn a_whole_game_with_a_cut_in_mid_chain_joins_games_and_is_reviewed() {
    let server = TestServer::new();
    let (white, black) = server.pair(&[]);
    let (mut mover, mut other) = up_to_a_chain(white, black);
    let (turn, turns) = (longest_turn(&mover), mover.turns().len());
    mover.step(turn.steps()[0]);
    other.wait_for(|rig| rig.game().chain() == &turn.steps()[..1]);
    assert_eq!(other.shown_stones(), mover.shown_stones());

    server.cut();
    other.hear("Reconnecting");
    turn.steps()[1..].iter().for_each(|&step| mover.step(step));
    mover.hear("What you played is kept");
    assert_eq!((mover.turns().len(), other.turns().len()), (turns + 1, turns));
    server.reconnect();
    other.catch_up_to(turns + 1);
    assert_eq!(other.shown_stones(), mover.shown_stones());

    while other.game().outcome().is_none() {
        (mover, other) = (other, mover);
        let is_white = mover.live().unwrap().side() == Some(Side::White);
        let (turn, turns) =
            (mover.turn_of(if is_white { Level::Expert } else { Level::Novice }), mover.turns().len());
        mover.play(&turn);
        other.catch_up_to(turns + 1);
    }
    for mut rig in [mover, other] {
        at_result(&mut rig);
        let ([kept], side) = (&rig.library().games()[..], rig.live().unwrap().side()) else {
            panic!("one is kept")
        };
        let score = if side == Some(Side::White) { Score::Won } else { Score::Lost };
        assert_eq!((kept.kind, kept.game(), kept.score()), (GameKind::Live, rig.game(), Some(score)));
        assert_eq!((to_record(kept).tag("White"), to_record(kept).tag("Black")), (Some("Soa"), Some("Rabe")));
        assert_eq!(
            (rig.get::<Progress>().days_played().len(), rig.get::<Progress>().rating_history()),
            (1, None)
        );
        rig.press("Review");
        assert_eq!(rig.dialog(), Some(study::REPORT));
    }
}

#[test]
fn a_reload_and_a_restart_of_the_server_lose_nothing() {
    let (mut server, store) = (TestServer::new(), MemoryStore::default());
    let (mut white, mut black) = (server.player_on("Soa", &store), server.player("Rabe"));
    let link = white.invite(&[]);
    white = Rig::on(&store);
    assert_eq!(white.copy_link(), link);
    black.accept(&link);
    white.hear("Your turn");

    server.cut();
    white.click("f2 e3");
    white = Rig::on(&store);
    assert_eq!((white.screen(), white.turns()), (Screen::LIVE, vec!["f2-e3A".to_owned()]));
    server.restart("games");
    black.catch_up_to(1);
    white.catch_up_to(1);

    // A backup has the player's key, and no seat's token.
    let stored = store.entries()["seats"].clone();
    let token = stored.split_once("seat:Some((White,\"").unwrap().1.split('"').next().unwrap();
    assert!(token.len() > 16 && !white.backup().to_text().contains(token));
}

#[test]
fn a_seat_outlives_the_wrong_database_and_a_restored_backup() {
    let mut server = TestServer::new();
    let (mut white, mut black) = begun(&server, &[]);
    server.back_up("earlier");
    server.restart("empty");
    [&mut white, &mut black].into_iter().for_each(|rig| rig.hear("The game is gone"));
    white.press("Home");
    let kept = white.library().games().remove(0);
    assert_eq!((kept.game().turns().len(), kept.can_be_continued()), (1, false));
    assert!(white.has("Play a friend. Live"));

    let scores = |rig: &mut Rig| rig.library().games().iter().map(GameRecord::score).collect::<Vec<_>>();
    server.restart("games");
    black.wait_for(|rig| rig.live().is_some_and(|game| game.is_playing() && game.is_synced()));
    black.resign();
    white.wait_for(|rig| rig.has("Play a friend. See the result"));
    assert_eq!(scores(&mut white), [Some(Score::Won)]);

    server.restart("earlier");
    white.hear("The server has lost the latest part of a game");
    white.press_all(&["Play a friend", "Rabe", "Menu", "Resign", "Resign"]);
    at_result(&mut white);
    assert_eq!(scores(&mut white), [Some(Score::Lost), Some(Score::Won)], "both versions are kept");
}

#[test]
fn a_game_whose_server_never_answers_again_can_be_forgotten() {
    let server = TestServer::new();
    let (_white, mut black) = begun(&server, &[]);
    black.press_all(&["Menu", "More"]);
    assert!(!black.has("Forget this game"));
    server.cut();
    black.wait_for(|rig| rig.has("Forget this game"));
    black.press("Forget this game");
    black.assert_fits();
    black.press("Forget this game");
    assert!(black.has("Play a friend. Live"));
    assert_eq!((black.library().seats().games, black.library().game_ids().len()), (vec![], 1));
}

#[test]
fn a_rematch_is_announced_elsewhere_and_an_old_request_is_withdrawn() {
    let server = TestServer::new();
    let (mut soa, mut rabe) = begun(&server, &[]);
    let resign_and_ask = |rig: &mut Rig| {
        rig.resign();
        at_result(rig);
        rig.press_all(&["Rematch", "More", "Home"]);
    };
    resign_and_ask(&mut rabe);
    soa.wait_for(|rig| rig.has("Accept"));
    soa.press("Accept");
    rabe.hear("You have a live game: Soa");
    rabe.wait_for(|rig| rig.has("Play a friend. Your turn"));
    rabe.press("Play a friend");
    rabe.click("f2 e3");
    rabe.catch_up_to(1);
    resign_and_ask(&mut rabe);
    soa.wait_for(|rig| rig.has("Accept"));
    rabe.get_mut::<Calendar>().shift = chrono::TimeDelta::hours(2);
    rabe.wait_for(|rig| rig.get::<Online>().games().is_empty());
    soa.wait_for(|rig| rig.has("Rematch"));
}

#[test]
fn seats_of_version_2_open_whole() {
    let (server, store) = (TestServer::new(), MemoryStore::default());
    server.cut();
    let entries = include_str!("../fixtures/v2/live-entries.ron")
        .replace("https://club.example", &server.proxy.address);
    *store.entries() = ron::from_str(&entries).unwrap();
    let mut rig = Rig::on(&store);
    let game = rig.live().unwrap();
    assert_eq!((rig.turns(), game.side()), (vec!["d2-e3A".to_owned()], Some(Side::White)));
    assert_eq!((game.unsent().count(), game.unsent().last()), (2, Some(&LiveAction::OfferDraw)));
    assert_eq!(rig.get::<Online>().games().len(), 2);
    let key = rig.library().seats().keys_for(&server.proxy.address.parse().unwrap()).pop().unwrap();
    assert!(entries.contains(key.as_str()), "its key for that server is still the one in use");
    let kept = rig.library().games().remove(0);
    assert_eq!(
        (kept.kind, kept.score(), kept.names[Side::Black].as_str()),
        (GameKind::Live, Some(Score::Won), "Rabe")
    );
}

#[test]
fn home_tells_whose_turn_it_is_and_of_a_game_that_ended_unseen() {
    let (server, store) = (TestServer::new(), MemoryStore::default());
    let (mut white, mut black) = (server.player("Soa"), server.player_on("Rabe", &store));
    black.accept(&white.invite(&["None", "3 days"]));
    black.catch_up_to(0);
    black.press_all(&["Menu", "Home"]);
    assert!(black.has("Play a friend. Waiting. in 1 game"));
    white.hear("Your turn");
    white.click("f2 e3");
    black.hear("Soa is waiting for your turn");
    black.press_all(&["Play a friend. Your turn. in 1 game", "Soa · 3 days a turn"]);
    assert_eq!(black.turns(), ["f2-e3A"]);

    black.press_all(&["Menu", "Home"]);
    drop(black);
    white.hear("With no turn in 3 days, you may claim the game");
    white.press("Menu");
    assert!(!white.has("Claim the game"));
    white.press_all(&["Resign", "Resign"]);
    at_result(&mut white);
    let mut black = Rig::on(&store);
    black.wait_for(|rig| rig.has("Play a friend. See the result. Soa"));
    assert_eq!(black.library().games()[0].score(), Some(Score::Won));
    black.press_all(&["Play a friend", "Soa"]);
    at_result(&mut black);
    black.press_all(&["More", "Home"]);
    assert!(black.has("Play a friend. Live"));
}

#[test]
fn two_tabs_show_one_game_and_keep_it_once() {
    let (server, store) = (TestServer::new(), MemoryStore::default());
    let (mut tab, mut black) = (server.player_on("Soa", &store), server.player("Rabe"));
    black.accept(&tab.invite(&[]));
    let mut other_tab = Rig::on(&store);
    tab.hear("Your turn");
    tab.click("f2 e3");
    other_tab.catch_up_to(1);
    other_tab.resign();
    [&mut tab, &mut other_tab].into_iter().for_each(at_result);
    assert_eq!(tab.library().game_ids().len(), 1);
}

#[test]
fn offers_take_backs_time_and_phrases() {
    let server = TestServer::new();
    let (mut white, mut black) = begun(&server, &["20+10"]);
    white.press("Undo");
    black.hear("Soa asks to undo");
    black.press("No, thanks");
    white.hear("Rabe said no");
    assert_eq!(white.turns().len(), 1);
    white.letter("u");
    black.hear("Soa asks to undo");
    black.press("Allow it");
    white.catch_up_to(0);
    assert_eq!(white.shown_stones(), black.shown_stones());
    white.click("d2 e3");
    black.catch_up_to(1);

    let seconds = |rig: &Rig| rig.get::<BoardView>().players[Side::White].clock.unwrap().seconds;
    let before = seconds(&white);
    black.press_all(&["Menu", "More", "Give 15 seconds"]);
    white.hear("Rabe gave you 15 seconds");
    assert_eq!(seconds(&white), before + 15);

    white.press_all(&["Say", "Good luck!"]);
    black.hear("Soa: Good luck!");
    black.press_all(&["Say", "Show what others say", "Thank you!"]);
    white.hear("Rabe: Thank you!");

    // Playing on declines a draw.
    white.press_all(&["Say", "Oops!", "Menu", "Offer a draw"]);
    black.hear("Soa offers a draw");
    assert!(!black.platform().speech.concat().contains("Oops"));
    black.play(&black.turn_of(Level::Novice));
    white.hear("Rabe played on, so there is no draw");
    black.press_all(&["Menu", "Offer a draw"]);
    white.hear("Rabe offers a draw");
    white.press("Accept");
    [&mut white, &mut black].into_iter().for_each(at_result);
    assert_eq!(black.library().games()[0].score(), Some(Score::Drawn));
}

#[test]
fn a_rematch_swaps_colours_and_a_vela_keeps_the_score() {
    let server = TestServer::new();
    let (mut soa, mut rabe) = begun(&server, &[]);
    let resign = |loser: &mut Rig, winner: &mut Rig| {
        loser.resign();
        [loser, winner].into_iter().for_each(at_result);
    };
    let go_on = |asker: &mut Rig, other: &mut Rig| {
        other.wait_for(|rig| rig.has("Accept"));
        other.press("Accept");
        [asker, other].into_iter().for_each(|rig| rig.catch_up_to(0));
    };
    resign(&mut rabe, &mut soa);
    rabe.press("Rematch");
    soa.wait_for(|rig| rig.has("No, thanks"));
    soa.press("No, thanks");
    rabe.wait_for(|rig| rig.has("Rematch"));
    rabe.press("Rematch");
    go_on(&mut rabe, &mut soa);
    assert_eq!((rabe.live().unwrap().side(), rabe.dialog()), (Some(Side::White), None));

    rabe.click("f2 e3");
    soa.catch_up_to(1);
    resign(&mut soa, &mut rabe);
    soa.press_all(&["More", "Play a vela"]);
    go_on(&mut soa, &mut rabe);
    let players = &soa.get::<BoardView>().players;
    assert_eq!((soa.game().rules().vela, players[Side::White].wins), (Some(Side::Black), Some(1)));
    assert_eq!((soa.library().game_ids().len(), soa.get::<Online>().games().len()), (2, 1));
}

#[test]
fn a_look_at_an_earlier_turn_ends_when_another_game_is_still_on_its_way() {
    let server = TestServer::new();
    let ((mut white, _black), (other, _)) = (begun(&server, &[]), server.pair(&[]));
    white.press_all(&["Moves", "1. f2-e3"]);
    assert!(white.has("Back to the game"));
    server.cut();
    white.get_mut::<Online>().show(Some(other.live().unwrap().at().clone()));
    white.frames(3);
    assert!(white.live().unwrap().record.is_none());
    assert!(!white.get::<Recalled>().is_on());
}

#[test]
fn nothing_leads_to_the_engine_while_a_game_is_on() {
    let server = TestServer::new();
    let (_white, mut black) = begun(&server, &[]);
    black.settings().coach = true;
    black.strike(bevy::input::keyboard::Key::Character("h".into()));
    black.frames(3);
    assert!(black.get::<Thinker>().is_idle());
    assert_eq!(black.get::<BoardView>().marks, default());
    let mut offered = black.labels().concat();
    for label in ["Menu", "More"] {
        black.press(label);
        offered += &black.labels().concat();
    }
    assert!(
        ["Hint", "Analyse", "Review", "Share", "from here"].iter().all(|way| !offered.contains(way)),
        "{offered}"
    );
    assert_eq!(black.library().game_ids(), []);

    black.send(ExploreRequest(Box::new(black.game().clone())));
    assert!(black.shows("its values are hidden") && black.get::<BoardView>().marks.arrows.is_empty());
    black.press("Menu");
    assert!(!black.has("Analyse") && !black.has("Play from here"));
    black.press("Back to the board");
    black.letter("u");
    assert!(!black.shows("its values are hidden") && !black.get::<BoardView>().marks.arrows.is_empty());
}

#[test]
fn a_name_with_markup_stays_text() {
    let (server, name) = (TestServer::new(), r#"<b>{ $x }</b> "] [Result "0-1"#);
    let (mut white, mut black) = (server.player(name), server.player(""));
    black.accept(&white.invite(&[]));
    black.hear(&format!("{name} is thinking"));
    white.hear("Your turn");
    white.click("f2 e3");
    black.catch_up_to(1);
    black.resign();
    at_result(&mut black);
    let text = fanorona_records::write([&to_record(&black.library().games()[0])]);
    let read = fanorona_records::read(text.as_bytes()).unwrap().records.remove(0);
    assert_eq!((read.tag("White"), read.result.to_string()), (Some(name), "1-0".to_owned()));
}

#[test]
fn every_live_screen_fits() {
    let server = TestServer::new();
    let mut stranger = Rig::at_home();
    for label in ["Play a friend", "Server"] {
        stranger.press(label);
        stranger.assert_fits();
    }
    let mut white = server.player("Andrianampoinimerina");
    for walk in [
        &["Enter a code", "A"][..],
        &["Play anyone", "10+5"],
        &["Continue on another device"],
        &["Invite a friend", "None", "More options"],
    ] {
        white.press("Play a friend");
        for label in walk {
            white.press(label);
            white.assert_fits();
        }
        white.press_all(&["Close", "Close"]);
    }
    let link = white.invite(&["10+5", "A match"]);
    white.assert_fits();
    white.press("Close");
    white.assert_fits();
    stranger.paste(&link);
    stranger.assert_fits();
    stranger.press("See the invitation");
    stranger.wait_for(|rig| rig.has("Show me the rules first"));
    stranger.assert_fits();
    stranger.press("Play");
    white.hear("Your turn");
    white.click("f2 e3");
    let mut black = stranger;
    black.catch_up_to(1);
    let actions = [LiveAction::GiveTime, LiveAction::TakeBack, LiveAction::Resign];
    for (last, words) in actions.into_iter().zip(["15 seconds", "asks to undo", "You win"]) {
        white.press_all(&["Say", "Well played!"]);
        let online = white.get::<Online>();
        online.client.lock().act(white.live().unwrap().at(), last).unwrap();
        black.hear(words);
        white.settle();
        white.assert_fits();
        black.assert_fits();
        if black.live().unwrap().is_playing() {
            for label in ["Menu", "Say"] {
                black.press(label);
                black.assert_fits();
                black.deliver(fanorona::base::Delivery::Back);
            }
        }
    }
    at_result(&mut white);
    white.press("Play a vela");
    black.wait_for(|rig| rig.has("Accept"));
    white.assert_fits();
    black.assert_fits();
    black.press_all(&["More", "Home"]);
    black.assert_fits();
    black.press_all(&["Play a friend", "Andria", "What next?", "Accept"]);
    white.wait_for(|rig| rig.live().is_some_and(|game| game.status() == Some(Status::Playing)));
    server.cut();
    white.hear("Reconnecting");
    white.assert_fits();
    white.press_all(&["Menu", "Home", "New game", "A friend", "Live"]);
    assert_eq!(white.screen(), Screen::HOME);
    white.assert_fits();
}
