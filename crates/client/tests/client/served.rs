//! Whole games through the real server, while connections are cut and programs start again.

use std::{
    net::SocketAddr,
    time::{Duration, Instant},
};

use fanorona_client::{
    Client, ClientEvent, FollowedGame, GameAddress, SeatRequest, SeatRequestState, SharedClient,
    ThreadTransport, Ticket,
};
use fanorona_engine::{Game, Rules, Side, Variant};
use fanorona_protocol::{Cause, Create, Join, LiveAction, NextKind, Seek, SideChoice, Status, Terms};
use fanorona_server::{Database, Server, Settings};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use tokio::runtime::Runtime;

use crate::proxy::Proxy;

struct TestServer {
    proxy: Proxy,
    address: SocketAddr,
    _running: (Server, Runtime, tempfile::TempDir),
}

impl TestServer {
    fn new() -> Self {
        let (folder, runtime) = (tempfile::tempdir().unwrap(), Runtime::new().unwrap());
        let settings =
            Settings::new(([127, 0, 0, 1], 0).into(), Database::Sqlite(folder.path().join("games")));
        let server = runtime.block_on(Server::start(settings)).unwrap();
        Self {
            proxy: Proxy::to(server.address()),
            address: server.address(),
            _running: (server, runtime, folder),
        }
    }

    fn cut(&self) {
        self.proxy.reroute(Some(self.address));
    }

    fn request_seat(&self, seat_request: SeatRequest) -> SharedClient {
        let client = new_client();
        client.lock().request_seat(self.proxy.address.parse().unwrap(), seat_request);
        client
    }

    /// White and Black, at the start.
    fn pair(&self, rules: Rules) -> ([SharedClient; 2], GameAddress) {
        let host = self.request_seat(SeatRequest::Create(Create {
            name: "Soa".into(),
            side: SideChoice::White,
            terms: Terms::new(rules, None),
            key: None,
        }));
        let at = granted(&host);
        let code = host.lock().game(&at).unwrap().ticket().code.clone().unwrap();
        let guest = self.request_seat(SeatRequest::Join(Join {
            name: "Rabe".into(),
            code,
            key: Some("the guest's own secret".into()),
        }));
        assert_eq!(granted(&guest), at);
        for client in [&host, &guest] {
            until_game(client, &at, FollowedGame::is_playing);
        }
        ([host, guest], at)
    }
}

fn new_client() -> SharedClient {
    SharedClient::new(|listener| ThreadTransport::new(listener, || {}))
}

/// The limit is only so that a failure ends.
#[track_caller]
fn until<T>(client: &SharedClient, mut find: impl FnMut(&mut Client) -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = find(&mut client.lock()) {
            return found;
        }
        assert!(began.elapsed() < Duration::from_secs(120), "never: {:#?}", client.lock().games());
        std::thread::sleep(Duration::from_millis(1));
    }
}

#[track_caller]
fn until_game(
    client: &SharedClient,
    at: &GameAddress,
    is_true: impl Fn(&FollowedGame) -> bool,
) -> FollowedGame {
    until(client, |client| client.game(at).filter(|game| is_true(game)).cloned())
}

#[track_caller]
fn granted(client: &SharedClient) -> GameAddress {
    until(client, |client| {
        client
            .take_events()
            .into_iter()
            .find_map(|events| if let ClientEvent::SeatGranted(at) = events { Some(at) } else { None })
    })
}

/// As after a reload: with nothing but what was stored.
fn restarted(client: &SharedClient, at: &GameAddress) -> SharedClient {
    let stored = ron::to_string(client.lock().game(at).unwrap().ticket()).unwrap();
    let client = new_client();
    client.lock().follow(ron::from_str(&stored).unwrap());
    client
}

#[test]
fn no_step_is_lost_or_doubled_by_cuts_and_restarts() {
    let server = TestServer::new();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for variant in [Variant::Tsivy, Variant::Dimy, Variant::Telo] {
        let rules = Rules { variant, ..Rules::STANDARD };
        let ((mut clients, at), mut meant) = (server.pair(rules), Game::new(rules));
        let watcher = new_client();
        watcher.lock().follow(Ticket::to_watch(at.clone()));
        while meant.outcome().is_none() {
            let client = &mut clients[meant.position().side_to_move() as usize];
            let turn = meant.legal_turns().choose(&mut random).unwrap().clone();
            until_game(client, &at, |game| game.is_own_turn() && *game.shown().unwrap().game() == meant);
            let turns = meant.turns().len();
            let mut actions: Vec<LiveAction> =
                turn.steps().iter().map(|&step| LiveAction::Step(step)).collect();
            turn.steps().iter().for_each(|&step| meant.play_step(step).unwrap());
            if meant.turns().len() == turns {
                meant.end_turn().unwrap();
                actions.push(LiveAction::EndTurn);
            }
            for action in actions {
                client.lock().act(&at, action).unwrap();
                match random.random_range(0..12) {
                    0 => server.cut(),
                    1 | 2 => *client = restarted(client, &at),
                    _ => {}
                }
            }
        }
        for client in clients.iter().chain([&watcher]) {
            let game = until_game(client, &at, |game| game.status() == Some(Status::Over));
            assert_eq!((game.confirmed().unwrap().game(), game.unsent().count()), (&meant, 0));
        }
    }
    assert!(server.proxy.connections() > 20, "hardly anything was cut");
}

#[test]
fn both_follow_the_rematch_with_colours_swapped() {
    let server = TestServer::new();
    let ([white, black], at) = server.pair(Rules::STANDARD);
    white.lock().act(&at, LiveAction::Resign).unwrap();
    for client in [&white, &black] {
        until_game(client, &at, |game| game.status() == Some(Status::Over));
        client.lock().act(&at, LiveAction::AskNext(NextKind::Rematch)).unwrap();
    }
    for (client, side) in [(&white, Side::Black), (&black, Side::White)] {
        let next = until(client, |client| client.games().iter().find(|game| game.is_playing()).cloned());
        assert_eq!((next.side(), next.at() == &at), (Some(side), false));
    }
}

#[test]
fn a_seek_outlives_a_cut_and_one_that_is_withdrawn_pairs_nobody() {
    let server = TestServer::new();
    let seek = |key: &str| {
        server.request_seat(SeatRequest::Seek(Seek {
            name: String::new(),
            terms: Terms::default(),
            key: Some(key.repeat(16).into()),
        }))
    };
    let waiting_in = |client: &SharedClient| {
        until(client, |client| {
            client
                .games()
                .iter()
                .find(|game| game.status() == Some(Status::Waiting))
                .map(|game| game.at().clone())
        })
    };
    let gone = seek("a");
    let at = waiting_in(&gone);
    gone.lock().withdraw_seat_request();
    until_game(&gone, &at, |game| game.status() == Some(Status::Cancelled));

    let patient = seek("b");
    let first = waiting_in(&patient);
    server.cut();
    until(&patient, |client| client.game(&first).is_none().then_some(()));
    waiting_in(&patient);
    assert_eq!(granted(&seek("c")), granted(&patient));
}

#[test]
fn a_wrong_code_is_refused_and_a_lost_game_is_gone() {
    let server = TestServer::new();
    let guest = server.request_seat(SeatRequest::Join(Join {
        name: String::new(),
        code: "ABCDEF".into(),
        key: None,
    }));
    until(&guest, |client| {
        (client.pending_seat()?.state == SeatRequestState::Refused(Cause::BadCode)).then_some(())
    });

    let ([white, _], at) = server.pair(Rules::STANDARD);
    let other = TestServer::new();
    server.proxy.reroute(Some(other.address));
    assert!(!until_game(&white, &at, FollowedGame::is_gone).is_own_turn());
}

#[test]
fn why_a_server_cannot_be_reached_is_kept() {
    let server = TestServer::new();
    let (client, address) = (new_client(), server.proxy.address.replace("http", "https").parse().unwrap());
    client.lock().follow(Ticket::to_watch(GameAddress { server: address, game: "game".into() }));
    let (_, error) = until(&client, |client| client.connection_errors().pop());
    assert!(error.contains("corrupt message"), "{error}");
}
