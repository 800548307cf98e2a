//! What a slow line costs on the clock: the real client and server, through a proxy on loopback that delays both ways.
//!
//! Each player taps every step of the longest turn at a steady pace, and times that by their own clock. The cost is
//! what the server charged beyond it.

use std::{net::SocketAddr, time::Duration};

use fanorona_client::{Client, ClientEvent, GameAddress, SeatRequest, SharedClient, ThreadTransport};
use fanorona_engine::{BySide, Game, Rules, Side, Turn};
use fanorona_protocol::{Create, Join, LiveAction, SideChoice, Terms};
use fanorona_server::{Database, Server, Settings};
use fanorona_table::TimeControl;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream, tcp},
    sync::mpsc::unbounded_channel,
    time::{Instant, sleep, sleep_until},
};

const ROUND_TRIP: Duration = Duration::from_millis(800);
const BETWEEN_TAPS: Duration = Duration::from_millis(260);
const TURNS_EACH: usize = 40;
const CLOCK: TimeControl = TimeControl::new(3, 0);

async fn delay(mut from: tcp::OwnedReadHalf, mut to: tcp::OwnedWriteHalf) {
    let (sender, mut queue) = unbounded_channel::<(Instant, Vec<u8>)>();
    tokio::spawn(async move {
        while let Some((due, bytes)) = queue.recv().await {
            sleep_until(due).await;
            to.write_all(&bytes).await.ok();
        }
    });
    let mut buffer = [0; 16_384];
    while let Ok(length @ 1..) = from.read(&mut buffer).await {
        sender.send((Instant::now() + ROUND_TRIP / 2, buffer[..length].to_vec())).ok();
    }
}

async fn proxy(listener: TcpListener, server: SocketAddr) {
    while let Ok((near, _)) = listener.accept().await {
        let far = TcpStream::connect(server).await.expect("the server listens");
        let [(near_in, near_out), (far_in, far_out)] = [near, far].map(|stream| {
            stream.set_nodelay(true).expect("it is open");
            stream.into_split()
        });
        tokio::spawn(delay(near_in, far_out));
        tokio::spawn(delay(far_in, near_out));
    }
}

async fn until<T>(client: &SharedClient, mut find: impl FnMut(&mut Client) -> Option<T>) -> T {
    loop {
        if let Some(found) = find(&mut client.lock()) {
            return found;
        }
        sleep(Duration::from_millis(1)).await;
    }
}

async fn sit(server: SocketAddr, request: SeatRequest) -> (SharedClient, GameAddress) {
    let client = SharedClient::new(|listener| ThreadTransport::new(listener, || {}));
    client.lock().request_seat(format!("http://{server}").parse().expect("an address"), request);
    let granted = |event| if let ClientEvent::SeatGranted(at) = event { Some(at) } else { None };
    let at = until(&client, |client| client.take_events().into_iter().find_map(granted)).await;
    (client, at)
}

/// A game that lasts, and has a long chain.
fn script() -> Vec<Turn> {
    let played = (0..).map(|seed| {
        let (mut game, mut random) = (Game::new(Rules::STANDARD), Xoshiro256PlusPlus::seed_from_u64(seed));
        while let Some(turn) =
            game.legal_turns().choose(&mut random).filter(|_| game.turns().len() < 2 * TURNS_EACH)
        {
            game.play_turn(turn).expect("it is legal");
        }
        game
    });
    let mut lasting = played.filter(|game| game.outcome().is_none());
    let has_long_chain = |game: &Game| game.turns()[2..].iter().any(|turn| turn.steps().len() >= 8);
    lasting.find(has_long_chain).expect("the seeds do not run out").turns().to_vec()
}

#[tokio::main]
async fn main() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let settings = Settings::new(([127, 0, 0, 1], 0).into(), Database::Sqlite(folder.path().join("games")));
    let server = Server::start(settings).await.expect("a server");
    let listener = TcpListener::bind("127.0.0.1:0").await.expect("a port");
    let slow = listener.local_addr().expect("it is bound");
    tokio::spawn(proxy(listener, server.address()));

    let terms = Terms::new(Rules::STANDARD, Some(CLOCK));
    let (white, at) = sit(
        slow,
        SeatRequest::Create(Create { name: String::new(), side: SideChoice::White, terms, key: None }),
    )
    .await;
    let code = white.lock().game(&at).and_then(|game| game.ticket().code.clone()).expect("a code");
    let (black, _) = sit(slow, SeatRequest::Join(Join { name: String::new(), code, key: None })).await;
    let (players, mut thought) = (BySide::new(white, black), BySide::<Duration>::default());

    let turns = script();
    for (index, turn) in turns.iter().enumerate() {
        let (side, client) = (Side::ALL[index % 2], &players[Side::ALL[index % 2]]);
        until(client, |client| client.game(&at)?.is_own_turn().then_some(())).await;
        let (began, mut steps) = (Instant::now(), turn.steps().iter());
        while client.lock().game(&at).is_some_and(|game| game.is_own_turn()) {
            sleep(BETWEEN_TAPS).await;
            let action = steps.next().map_or(LiveAction::EndTurn, |&step| LiveAction::Step(step));
            client.lock().act(&at, action).expect("it is legal");
        }
        // Each side's first turn is free.
        if index >= 2 {
            thought[side] += began.elapsed();
        }
    }
    let left = until(&players[Side::White], |client| {
        client.game(&at)?.state().filter(|state| state.turns.len() == turns.len())?.clock
    })
    .await;
    println!("{TURNS_EACH} turns each at {CLOCK}, with a round trip of {ROUND_TRIP:?}");
    for side in Side::ALL {
        let (charged, thought) =
            (CLOCK.time().as_secs_f64() - left[side] as f64 / 1000.0, thought[side].as_secs_f64());
        println!(
            "{side}: thought {thought:.2} s, charged {charged:.2} s, so the line cost {:.2} s",
            charged - thought
        );
    }
    server.stop().await;
}
