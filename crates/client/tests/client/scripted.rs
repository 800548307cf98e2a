//! What a client sends and shows, when the test is both its server and its clock.

use fanorona_client::{
    ClientEvent, ConnectionStatus, GameAddress, SeatRequest, SeatRequestState, Secret, Ticket, events_between,
};
use fanorona_engine::{Game, Rules, Side, Variant};
use fanorona_protocol::{
    Act, Cause, Games, Join, LiveAction, OwnGame, PlayerAction, Proposal, Refused, Reply, Request, Seated,
    Seek, State, Status, Terms, Welcome,
};
use fanorona_table::Event;

use crate::fixture::{Fixture, HOME, played, refusal, state, step};

#[test]
fn a_step_shows_at_once_and_is_sent_again_only_if_it_was_not_stored() {
    let (start, after) = (Game::new(Rules::STANDARD), played(Rules::STANDARD, "f2-e3A"));
    let fixture = Fixture::seated(&start);
    assert_eq!(fixture.traffic.lock().unwrap().own_turns, 1);
    fixture.act(step("f2-e3A"));
    assert_eq!(
        (fixture.game().shown().unwrap().game(), fixture.game().confirmed().unwrap().game()),
        (&after, &start)
    );
    assert_eq!((fixture.acts(), fixture.traffic.lock().unwrap().own_turns), (vec![(1, step("f2-e3A"))], 0));

    fixture.reconnect();
    fixture.reply(&state(1, 0, &start));
    assert_eq!(fixture.acts(), [(1, step("f2-e3A"))]);
    // The other side did something first.
    fixture.reply(&state(2, 0, &start));
    fixture.reply(&refusal(Cause::Stale, 1));
    assert_eq!(fixture.acts(), [(2, step("f2-e3A"))]);
    fixture.reconnect();
    fixture.reply(&state(3, 3, &after));
    assert_eq!(
        (fixture.acts(), fixture.game().unsent().count(), fixture.status()),
        (vec![], 0, ConnectionStatus::Good)
    );
}

#[test]
fn a_turn_is_dropped_when_its_position_has_gone() {
    let reply = played(Rules::STANDARD, "f2-e3A").legal_turns()[0].clone();
    let fixture = Fixture::seated(&played(Rules::STANDARD, &format!("f2-e3A {reply}")));
    let turn = fixture.game().shown().unwrap().game().legal_turns()[0].clone();
    fixture.act(LiveAction::Turn(turn));
    fixture.acts();
    fixture.reply(&state(2, 0, &Game::new(Rules::STANDARD)));
    assert_eq!((fixture.acts(), fixture.game().shown().unwrap().game().turns().len()), (vec![], 0));
}

#[test]
fn only_the_server_says_that_a_game_is_over() {
    let rules = Rules { variant: Variant::Telo, ..Rules::STANDARD };
    let fixture = Fixture::seated(&played(rules, "a1 a2 b1 b2"));
    fixture.act(step("c1"));
    let game = fixture.game();
    assert!(game.is_ending() && !game.is_own_turn() && game.shown().unwrap().conclusion().is_none());
    fixture.reply(&refusal(Cause::GameOver, 1));
    assert!(!fixture.game().is_ending());
    assert_eq!(
        fixture.client.lock().take_events(),
        [ClientEvent::Refused(fixture.at.clone(), Cause::GameOver)]
    );
}

#[test]
fn an_action_waits_for_a_database_that_is_down() {
    let start = Game::new(Rules::STANDARD);
    let fixture = Fixture::seated(&start);
    fixture.act(LiveAction::OfferDraw);
    fixture.acts();
    fixture.reply(&refusal(Cause::Unavailable, 1));
    assert_eq!((fixture.sent(), fixture.status()), (vec![], ConnectionStatus::Refused(Cause::Unavailable)));
    fixture.wait(2);
    fixture.reply(&state(1, 0, &start));
    assert_eq!(fixture.acts(), [(1, LiveAction::OfferDraw)]);
    fixture.reply(&state(2, 2, &start));
    assert_eq!(fixture.status(), ConnectionStatus::Good);
}

#[test]
fn a_socket_that_falls_silent_is_given_up() {
    let fixture = Fixture::seated(&Game::new(Rules::STANDARD));
    fixture.client.lock().set_visible_game(Some(&fixture.at));
    let first = fixture.socket();
    for _ in 0..10 {
        fixture.wait(2);
        fixture.reply(&Reply::Pong);
    }
    assert_eq!((fixture.socket(), fixture.status()), (first, ConnectionStatus::Good));
    fixture.wait(6);
    assert_eq!(fixture.status(), ConnectionStatus::Slow);
    fixture.wait(6);
    assert!(fixture.socket() != first && fixture.status() == ConnectionStatus::Lost);
    // What the old one still brings is not believed.
    fixture.listener.received(first, &Reply::Welcome(Welcome { version: 1 }).to_json());
    assert_eq!(fixture.status(), ConnectionStatus::Lost);
}

#[test]
fn a_client_that_is_too_old_says_so_and_does_not_hammer() {
    let fixture = Fixture::requesting(SeatRequest::Join(Join {
        name: String::new(),
        code: "ABCDEF".into(),
        key: None,
    }));
    fixture.listener.opened(fixture.socket());
    fixture.reply(&Reply::Error(Refused::new(Cause::TooOld, "")));
    fixture.wait(20);
    assert_eq!(
        fixture.client.lock().connection_status(&fixture.at.server),
        ConnectionStatus::Refused(Cause::TooOld)
    );
    assert_eq!(fixture.traffic.lock().unwrap().opened.len(), 1);
}

#[test]
fn a_token_goes_only_to_the_server_that_made_it() {
    let fixture = Fixture::seated(&Game::new(Rules::STANDARD));
    let elsewhere = GameAddress { server: "https://other.example".parse().unwrap(), ..fixture.at.clone() };
    fixture.client.lock().follow(Ticket::to_watch(elsewhere));
    fixture.connect();
    // Nor can that server speak for the other's game of the same name.
    fixture.reply(&state(5, 0, &played(Rules::STANDARD, "f2-e3A")));
    fixture.act(LiveAction::Resign);
    let traffic = fixture.traffic.lock().unwrap();
    let with_token = traffic.sent.iter().filter(|(_, text)| text.contains("the secret"));
    assert_eq!(with_token.map(|(socket, _)| *socket).collect::<Vec<_>>(), [traffic.opened[0].0]);
    assert_eq!(traffic.opened[0].1, "wss://club.example/v1/socket");
    drop(traffic);
    assert_eq!(fixture.game().state().unwrap().seq, 1);
}

#[test]
fn a_state_that_is_no_game_changes_nothing_and_names_are_cut_to_a_line() {
    let fixture = Fixture::seated(&Game::new(Rules::STANDARD));
    let sound = state(2, 0, &played(Rules::STANDARD, "f2-e3A")).to_json();
    for text in [sound.replace("f2-e3A", "a1-i5"), sound[..sound.len() / 2].to_owned(), "[]".to_owned()] {
        fixture.listener.received(fixture.socket(), &text);
        assert_eq!(fixture.game().state().unwrap().seq, 1);
    }
    let named = sound.replacen(r#""white":"""#, &format!(r#""white":"a\n{}""#, "b".repeat(999)), 1);
    fixture.listener.received(fixture.socket(), &named);
    assert_eq!(fixture.game().state().unwrap().names[Side::White], format!("a{}", "b".repeat(39)));
}

#[test]
fn a_join_that_is_withdrawn_too_late_calls_the_game_off() {
    let fixture = Fixture::requesting(SeatRequest::Join(Join {
        name: String::new(),
        code: "ABCDEF".into(),
        key: None,
    }));
    fixture.connect();
    fixture.client.lock().withdraw_seat_request();
    fixture.answer("join", &Reply::Seat(Seated::new("game".into(), Side::White, "the secret".into())));
    fixture.reply(&state(1, 0, &Game::new(Rules::STANDARD)));
    assert_eq!(
        (fixture.acts(), fixture.client.lock().take_events()),
        (vec![(1, LiveAction::Cancel)], vec![])
    );
}

#[test]
fn a_seek_that_nobody_answers_lapses() {
    let fixture = Fixture::requesting(SeatRequest::Seek(Seek {
        name: String::new(),
        terms: Terms::default(),
        key: None,
    }));
    fixture.wait(21 * 60);
    let mut client = fixture.client.lock();
    assert_eq!((client.take_events(), client.pending_seat()), (vec![ClientEvent::SeekExpired], None));
}

#[test]
fn the_steps_between_two_games_are_found_from_any_point_of_a_chain() {
    let mut games = vec![Game::new(Rules::STANDARD)];
    for _ in 0..6 {
        let turns = games.last().unwrap().legal_turns();
        for &step in turns.iter().max_by_key(|turn| turn.steps().len()).unwrap().steps() {
            let mut next = games.last().unwrap().clone();
            next.play_step(step).unwrap();
            games.push(next);
        }
    }
    assert!(games.iter().any(|game| game.chain().len() > 1));
    for (from, before) in games.iter().enumerate() {
        for (to, after) in games.iter().enumerate() {
            let steps = events_between(before, after)
                .map(|events| events.iter().filter(|event| matches!(event, Event::Stepped(_))).count());
            assert_eq!(steps, to.checked_sub(from));
        }
    }
}

fn changed(reply: Reply, change: impl FnOnce(&mut State)) -> Reply {
    let Reply::State(mut state) = reply else { panic!("{reply:?}") };
    change(&mut state);
    Reply::State(state)
}

#[test]
fn a_chains_steps_go_out_at_once_each_with_its_own_thought() {
    let start = played(Rules::STANDARD, "d2-e3A e5-f4A h1-h2A f4-g5W");
    let turn = start.legal_turns().into_iter().find(|turn| turn.steps().len() > 2).unwrap();
    let ([first, second], fixture) =
        ([0, 1].map(|index| LiveAction::Step(turn.steps()[index])), Fixture::seated(&start));
    let acts = || {
        let act = |request| match request {
            Request::Act(Act { seq, thought, after, .. }) => Some((seq, thought.unwrap(), after)),
            _ => None,
        };
        Vec::from_iter(fixture.sent().into_iter().filter_map(act))
    };
    fixture.wait(2);
    fixture.act(first.clone());
    fixture.wait(1);
    fixture.act(second.clone());
    fixture.act(LiveAction::EndTurn);
    assert_eq!(acts(), [(1, 2000, None), (2, 1000, Some(first)), (3, 0, Some(second.clone()))]);

    // The first is stored, and then the other side does something.
    let (mut stepped, stale) = (start.clone(), fixture.id_of("end-turn"));
    stepped.play_step(turn.steps()[0]).unwrap();
    fixture.reply(&state(2, 2, &stepped));
    assert_eq!(acts(), []);
    fixture.reply(&state(3, 2, &stepped));
    assert_eq!(acts(), [(3, 1000, None), (4, 0, Some(second))]);
    fixture.listener.received(fixture.socket(), &refusal(Cause::Stale, 3).to_json_with(Some(&stale)));
    assert_eq!(fixture.sent(), [], "that was the answer to an earlier act with the same seq");
}

#[test]
fn a_take_back_that_a_move_crosses_or_declines_is_reported() {
    let (asked_in, replied) = (played(Rules::STANDARD, "f2-e3A"), played(Rules::STANDARD, "f2-e3A d5-d4A"));
    let last = Some(PlayerAction { side: Side::Black, action: step("d5-d4A") });
    let reply = |seq, acted| changed(state(seq, acted, &replied), |state| state.last = last.clone());
    let [crossed, declined] = [(); 2].map(|()| Fixture::seated(&asked_in));
    crossed.act(LiveAction::TakeBack);
    crossed.reply(&reply(2, 0));
    assert!(
        crossed
            .client
            .lock()
            .take_events()
            .contains(&ClientEvent::Overtaken(crossed.at.clone(), LiveAction::TakeBack))
    );

    let offer = Proposal::TakeBack(Side::White);
    declined.act(LiveAction::TakeBack);
    declined.reply(&changed(state(2, 2, &asked_in), |state| state.offer = Some(offer)));
    declined.reply(&reply(3, 2));
    assert_eq!(
        declined.client.lock().take_events()[0],
        ClientEvent::DeclinedByMove(declined.at.clone(), offer)
    );
}

#[test]
fn a_refused_ping_is_not_the_answer_to_a_join() {
    let fixture = Fixture::requesting(SeatRequest::Join(Join {
        name: String::new(),
        code: "ABCDEF".into(),
        key: None,
    }));
    fixture.connect();
    fixture.reply(&Reply::Pong);
    fixture.wait(3);
    fixture.answer("ping", &Reply::Error(Refused::new(Cause::TooFast, "")));
    assert_eq!(fixture.client.lock().pending_seat().unwrap().state, SeatRequestState::Sent);
    fixture.answer("join", &Reply::Seat(Seated::new("game".into(), Side::White, "the secret".into())));
    assert_eq!(fixture.client.lock().take_events(), [ClientEvent::SeatGranted(fixture.at.clone())]);
}

#[test]
fn a_server_that_repeats_no_ids_is_not_asked_for_a_seat() {
    let fixture = Fixture::requesting(SeatRequest::Join(Join {
        name: String::new(),
        code: "ABCDEF".into(),
        key: None,
    }));
    fixture.listener.opened(fixture.socket());
    fixture.reply(&Reply::Welcome(Welcome { version: 1 }));
    assert_eq!(
        fixture.client.lock().pending_seat().unwrap().state,
        SeatRequestState::Refused(Cause::Unreadable)
    );
    assert!(!fixture.sent().iter().any(|request| matches!(request, Request::Join(_))));
}

#[test]
fn a_seek_whose_answer_was_lost_is_found_and_not_made_again() {
    let key = Secret::new(1).key_for(&HOME.parse().unwrap());
    let seek = Seek { name: String::new(), terms: Terms::default(), key: Some(key.clone()) };
    let fixture = Fixture::requesting(SeatRequest::Seek(seek));
    fixture.client.lock().set_keys(&fixture.at.server, vec![key]);
    let seeks = || fixture.sent().iter().filter(|request| matches!(request, Request::Seek(_))).count();
    fixture.connect();
    fixture.answer("mine", &Reply::Games(Games { games: vec![], clubs: vec![] }));
    assert_eq!(seeks(), 1);

    fixture.reconnect();
    let paired = OwnGame { game: "game".into(), side: Side::White, status: Status::Playing, is_seek: false };
    fixture.answer("mine", &Reply::Games(Games { games: vec![paired], clubs: vec![] }));
    fixture.reply(&changed(state(1, 0, &Game::new(Rules::STANDARD)), |state| state.cancel_in = Some(25_000)));
    assert!(fixture.client.lock().take_events().contains(&ClientEvent::SeatGranted(fixture.at.clone())));
    assert_eq!((seeks(), fixture.traffic.lock().unwrap().own_turns), (0, 1));
}

#[test]
fn each_server_has_a_key_of_its_own_which_never_changes() {
    let key = |secret, server: &str| Secret::new(secret).key_for(&server.parse().unwrap());
    assert_eq!(key(1, HOME).as_str(), "b6fdcb41544a29e76e7e9381c6201416");
    assert!(key(1, HOME) != key(1, "https://other.example") && key(1, HOME) != key(2, HOME));
}
