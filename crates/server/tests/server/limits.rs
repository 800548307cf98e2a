//! What is refused for being too much, and what is not.

use fanorona_engine::Side;
use fanorona_protocol::{Cause, Reply};
use fanorona_server::Rate;
use futures_util::future::join_all;
use serde_json::json;
use tokio::io::AsyncReadExt;
use tokio::net::{TcpSocket, TcpStream};

use crate::support::{Client, DatabaseKind, Pair, SECOND, Script, World, until};

on_both!(
    a_club_of_forty_plays_from_one_address,
    guessing_is_slowed,
    unfinished_games_are_counted,
    a_slow_reader_is_dropped_and_holds_up_nobody,
);

async fn from(world: &World, address: &str) -> Client {
    Client::try_connect(world.address(0), Some(address)).await.unwrap()
}

async fn is_let_in(client: &mut Client) -> bool {
    match client.ask(json!({"type": "ping"})).await {
        Reply::Error(error) if error.cause == Cause::TooManySockets => false,
        reply => reply == Reply::Pong || panic!("{reply:?}"),
    }
}

/// The clock stands still, so all of it comes out of the bursts.
async fn a_club_of_forty_plays_from_one_address(mut world: World) {
    world.start().await;
    let table = async |seed| {
        let [mut white, mut black] = [world.client(0).await, world.client(1).await];
        for clumsy in [&mut white, &mut black] {
            assert_eq!(clumsy.refusal(json!({"type": "join", "code": "A"})).await, Cause::BadCode);
        }
        let mut pair = Pair::seat(white, black, json!({})).await;
        for (side, action) in Script::new(seed).actions.iter().take(30) {
            pair.act(*side, json!(action)).await;
        }
        pair
    };
    assert!(join_all((0..20).map(table)).await.iter().all(|pair| pair.white.state.seq == 31));
}

async fn guessing_is_slowed(mut world: World) {
    world.settings.proxies = vec![[127, 0, 0, 1].into()];
    world.start().await;
    let code = world.client(1).await.seat(json!({"type": "create"})).await.code;
    let (wrong, right) = (json!({"type": "join", "code": "AAAAAA"}), json!({"type": "join", "code": code}));
    for _ in 0..45 {
        let mut guesser = from(&world, "192.0.2.1").await;
        for _ in 0..10 {
            assert_eq!(guesser.refusal(wrong.clone()).await, Cause::BadCode);
        }
        assert_eq!(guesser.refusal(right.clone()).await, Cause::TooManyGuesses);
    }
    let mut guesser = from(&world, "192.0.2.1").await;
    guesser.send(&right).await;
    let refused = guesser.next_error().await;
    assert_eq!((refused.cause, refused.retry_in), (Cause::TooManyGuesses, Some(15_000)));
    assert_eq!(from(&world, "192.0.2.2").await.refusal(wrong).await, Cause::BadCode);
    world.pass(SECOND * 15);
    guesser.seat(right).await;
}

async fn unfinished_games_are_counted(mut world: World) {
    world.settings.proxies = vec![[127, 0, 0, 1].into()];
    let limits = &mut world.settings.limits;
    (limits.games, limits.games_per_address, limits.follows_per_socket) = (3, 2, 1);
    limits.new_games_per_address = Rate::new(3, SECOND);
    let mut pair = world.pair(json!({})).await;
    let (create, mut here, mut away) =
        (json!({"type": "create"}), world.client(0).await, from(&world, "192.0.2.1").await);
    let second = here.seat(create.clone()).await;
    assert_eq!(here.refusal(create.clone()).await, Cause::TooManyGames);
    assert_eq!(here.refusal(create.clone()).await, Cause::TooFast);
    away.seat(create.clone()).await;
    assert_eq!(away.refusal(create.clone()).await, Cause::TooManyGames);
    assert_eq!(
        pair.white.client.refusal(json!({"type": "follow", "game": second.game})).await,
        Cause::TooManyGames
    );

    pair.act(Side::White, json!("resign")).await;
    world.pass(SECOND);
    here.seat(create).await;
}

/// It also shows that a game's log is bounded.
async fn a_slow_reader_is_dropped_and_holds_up_nobody(mut world: World) {
    world.settings.limits.messages_per_socket = Rate::new(10_000, SECOND);
    let mut pair = world.pair(json!({"clock": {"seconds": 60}})).await;
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(2048).unwrap();
    let mut sleeper = Client::over(socket.connect(world.address(0)).await.unwrap(), None).await.unwrap();
    sleeper.state(json!({"type": "follow", "game": pair.white.seat.game})).await;
    for _ in 0..2000 {
        pair.act(Side::White, json!("give-time")).await;
    }
    assert_eq!(pair.white.refused(json!("give-time")).await, Cause::NotNow);
    pair.act(Side::Black, json!("give-time")).await;
    pair.act(Side::White, json!("resign")).await;

    let mut seq = 1;
    while let Some(Reply::State(state)) = sleeper.try_next().await {
        seq += 1;
        assert_eq!(state.seq, seq, "what it does get has no gap");
    }
    assert!(seq < 2000);
    assert_eq!(sleeper.text().await, None);
}

#[tokio::test]
async fn sockets_are_counted_by_the_address_that_a_proxy_vouches_for() {
    let mut world = World::new(DatabaseKind::Sqlite).await;
    (world.settings.limits.sockets, world.settings.limits.sockets_per_address) = (3, 1);
    world.start().await;
    let mut first = from(&world, "192.0.2.1").await;
    assert!(is_let_in(&mut first).await);
    assert!(
        !is_let_in(&mut from(&world, "192.0.2.2").await).await,
        "with no proxy, the header means nothing"
    );
    drop(first);
    world.stop().await;

    world.settings.proxies = vec![[127, 0, 0, 1].into()];
    world.start().await;
    let mut kept = Vec::new();
    for (address, expected) in [
        ("192.0.2.1", true),
        ("192.0.2.9, 192.0.2.1", false),
        ("::ffff:192.0.2.1, 127.0.0.1", false),
        ("2001:db8::1", true),
        ("[2001:db8::2]:443", false),
        ("192.0.2.2", true),
        ("192.0.2.3", false),
    ] {
        let mut client = from(&world, address).await;
        assert_eq!(is_let_in(&mut client).await, expected, "{address}");
        kept.push(client);
    }
    drop(kept);
    until("there is room again", async || is_let_in(&mut from(&world, "192.0.2.1").await).await).await;
}

#[tokio::test]
async fn a_flood_is_refused_and_then_cut_off() {
    let mut world = World::new(DatabaseKind::Sqlite).await;
    // The server's pings would be answered, and the answers counted.
    world.settings.timing.tick = SECOND * 60;
    let limits = &mut world.settings.limits;
    (limits.messages_per_socket, limits.excess_per_socket) = (Rate::new(5, SECOND), Rate::new(3, SECOND));
    limits.messages_per_address = Rate::new(10, SECOND);
    world.start().await;
    let (ping, mut flooder, mut neighbour) =
        (json!({"type": "ping"}), world.client(0).await, world.client(0).await);
    for (client, let_through) in [(&mut flooder, 5), (&mut neighbour, 3)] {
        for _ in 0..let_through {
            assert_eq!(client.ask(ping.clone()).await, Reply::Pong);
        }
        assert_eq!(client.refusal(ping.clone()).await, Cause::TooFast);
    }
    for _ in 0..3 {
        assert_eq!(flooder.refusal(ping.clone()).await, Cause::TooFast);
    }
    assert_eq!(flooder.text().await, None);
    world.pass(SECOND);
    assert_eq!(neighbour.ask(ping).await, Reply::Pong);
}

#[tokio::test]
async fn connections_that_ask_nothing_are_counted_too() {
    let mut world = World::new(DatabaseKind::Sqlite).await;
    world.settings.limits.sockets_per_address = 1;
    world.start().await;
    let connect = async || TcpStream::connect(world.address(0)).await.unwrap();
    let (idle, mut answer) = ([connect().await, connect().await], String::new());
    connect().await.read_to_string(&mut answer).await.unwrap();
    assert!(
        answer.starts_with("HTTP/1.1 429") && answer.contains("an address may have 2 connections"),
        "{answer}"
    );
    drop(idle);
    until("there is room again", async || Client::try_connect(world.address(0), None).await.is_some()).await;
}
