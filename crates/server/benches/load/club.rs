//! A tournament with as many watchers as players, all of whom follow the club.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use fanorona_protocol::club::{ClubGame, ClubSummary, ClubView};
use fanorona_protocol::{GameId, Reply, Status, TournamentId};
use futures_util::{SinkExt, StreamExt, stream};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::task::JoinSet;
use tungstenite::Message;

use crate::client::Client;
use crate::{Host, PACE, percentiles, turns};

const ORGANISER: &str = "the organiser's own key";
const ROUNDS: usize = 5;
/// In the last round each game has at least this many, and they end one by one over as many more.
const TURNS: usize = 12;

/// A socket that is always read, as a browser's is.
struct Member {
    requests: UnboundedSender<Value>,
    /// All but patches, each with when it came.
    replies: UnboundedReceiver<(Instant, String)>,
    /// When each patch came that begins a round.
    rounds: UnboundedReceiver<Instant>,
    bytes: Arc<AtomicUsize>,
}

fn key(member: usize) -> String {
    format!("the key of member {member}")
}

impl Member {
    async fn connect(node: SocketAddr, number: usize) -> Member {
        // Forty behind each address, so that the usual limits apply. The address is only a header's text.
        let mut client =
            Client::try_connect(node, Some(&format!("198.18.0.{}", number / 40))).await.expect("a socket");
        let ((requests, mut to_send), (heard, replies), (began, rounds)) =
            (unbounded_channel::<Value>(), unbounded_channel(), unbounded_channel());
        let member = Member { requests, replies, rounds, bytes: Default::default() };
        let bytes = member.bytes.clone();
        tokio::spawn(async move {
            loop {
                tokio::select! {
                                    request = to_send.recv() => match request {
                Some(request) => client.0.send(Message::text(request.to_string())).await.ok()?,
                None => return Some(()),
                },
                                    message = client.0.next() => if let Message::Text(text) = message?.ok()? {
                                        if !text.starts_with(r#"{"type":"club-patch""#) {
                                            heard.send((Instant::now(), text.to_string())).ok()?;
                                            continue;
                                        }
                                        bytes.fetch_add(text.len(), Ordering::Relaxed);
                                        if text.contains("\"byes\"") {
                                            began.send(Instant::now()).ok()?;
                                        }
                                    }
                                }
            }
        });
        member
    }

    async fn next(&mut self) -> (Instant, Reply) {
        let (at, text) = self.replies.recv().await.expect("an open socket");
        let reply = Reply::from_json(&text).unwrap();
        assert!(!matches!(reply, Reply::Error(_)), "{text}");
        (at, reply)
    }

    async fn ask(&mut self, request: Value) -> Reply {
        self.requests.send(request).unwrap();
        self.next().await.1
    }
}

struct Evening {
    club: ClubSummary,
    tournament: Option<TournamentId>,
    organiser: Member,
    players: Vec<Member>,
    watchers: Vec<Member>,
}

impl Evening {
    async fn begin(host: &Host, size: usize) -> Evening {
        let node = |number: usize| host.nodes[number % host.nodes.len()].address;
        let mut organiser = Member::connect(node(0), 0).await;
        let Reply::Club(club) =
            organiser.ask(json!({"type": "create-club", "title": "Club", "key": ORGANISER})).await
        else {
            panic!()
        };
        let mut players = Vec::new();
        for number in 0..2 * size {
            let mut member = Member::connect(node(number), number).await;
            if number < size {
                member.ask(json!({"type": "join-club", "code": club.code, "name": format!("Player {number}"), "key": key(number)})).await;
            }
            member.ask(json!({"type": "follow-club", "code": club.code, "key": key(number)})).await;
            players.push(member);
        }
        let watchers = players.split_off(size);
        Evening { club, tournament: None, organiser, players, watchers }
    }

    /// Gives the time until every player and watcher has been told, and the games.
    async fn pair(&mut self) -> (Duration, Vec<(u32, ClubGame)>) {
        let request = match &self.tournament {
            Some(tournament) => json!({"type": "next-round", "tournament": tournament, "key": ORGANISER}),
            None => {
                json!({"type": "start-tournament", "club": self.club.club, "key": ORGANISER, "system": "swiss",
                "rounds": ROUNDS, "clock": {"seconds": 900}})
            }
        };
        let start = Instant::now();
        let Reply::Tournament(paired) = self.organiser.ask(request).await else { panic!() };
        let mut told = start;
        for member in self.players.iter_mut().chain(&mut self.watchers) {
            told = told.max(member.rounds.recv().await.unwrap());
        }
        self.tournament = Some(paired.tournament);
        let follow = json!({"type": "follow-club", "club": self.club.club, "key": ORGANISER});
        let Reply::ClubState(state) = self.organiser.ask(follow).await else { panic!() };
        self.organiser.ask(json!({"type": "unfollow-club"})).await;
        (
            told - start,
            ClubView::deserialize(state.view)
                .unwrap()
                .games
                .into_iter()
                .filter(|(_, game)| game.live)
                .collect(),
        )
    }

    async fn end_at_once(&mut self, games: Vec<(u32, ClubGame)>) {
        for (number, game) in games {
            let loser = [game.white, game.black][number as usize % 2].0 as usize;
            self.players[loser].ask(json!({"type": "act", "game": game.game, "key": key(loser), "seq": 0, "action": "resign"})).await;
        }
    }

    fn patch_bytes(&self) -> usize {
        self.watchers[0].bytes.load(Ordering::Relaxed)
    }
}

/// Gives the delays, and keeps the sockets open. After its turns, the side to move resigns.
async fn play(
    game: GameId,
    mut seats: [(usize, Member); 2],
    count: usize,
    start: Instant,
) -> (Vec<Duration>, [(usize, Member); 2]) {
    for (number, member) in &mut seats {
        member.ask(json!({"type": "follow", "game": game, "key": key(*number)})).await;
    }
    let (turns, mut delays) = (turns(seats[0].0), Vec::new());
    let actions = turns.iter().take(count).map(|turn| json!({"turn": turn})).chain([json!("resign")]);
    for (seq, action) in actions.enumerate() {
        tokio::time::sleep_until((start + PACE * seq as u32).into()).await;
        let [(number, mover), (_, other)] = seats.get_disjoint_mut([seq % 2, 1 - seq % 2]).unwrap();
        let sent = Instant::now();
        mover
            .ask(json!({"type": "act", "game": game, "key": key(*number), "seq": seq, "action": action}))
            .await;
        let (heard, Reply::State(state)) = other.next().await else { panic!() };
        assert_eq!((state.seq, state.status == Status::Over), (seq as u64 + 1, seq == count));
        delays.push(heard - sent);
    }
    (delays, seats)
}

/// Gives the share of a core in the last round, the memory, and the bytes of patches that one follower got in it.
pub async fn tournament(database: &str, size: usize, idle: f64) -> [f64; 3] {
    let host = Host::start(database).await;
    let (mut evening, mut slowest_pairing) = (Evening::begin(&host, size).await, Duration::ZERO);
    let mut games = Vec::new();
    for _ in 0..ROUNDS {
        evening.end_at_once(games).await;
        let time;
        (time, games) = evening.pair().await;
        slowest_pairing = slowest_pairing.max(time);
    }
    // Half watch the top board, and the rest are spread over the others.
    let watched = |number: usize| &games[if number.is_multiple_of(2) { 0 } else { number / 2 }].1.game;
    let watching = stream::iter(evening.watchers.iter_mut().enumerate());
    watching
        .for_each_concurrent(16, async |(number, watcher)| {
            drop(watcher.ask(json!({"type": "follow", "game": watched(number)})).await)
        })
        .await;

    let mut players = Vec::from_iter(evening.players.drain(..).map(Some));
    let (start, before, bytes, mut playing) =
        (Instant::now() + PACE / 5, host.work(), evening.patch_bytes(), JoinSet::new());
    for (board, (_, game)) in games.iter().enumerate() {
        let seats = [game.white, game.black]
            .map(|member| (member.0 as usize, players[member.0 as usize].take().unwrap()));
        let count = TURNS + TURNS * (games.len() - 1 - board) / games.len();
        playing.spawn(play(
            game.game.clone().unwrap(),
            seats,
            count,
            start + PACE * board as u32 / games.len() as u32,
        ));
    }
    let (delays, _sockets): (Vec<_>, Vec<_>) = playing.join_all().await.into_iter().unzip();
    let (work, memory) = ((host.work() - before) / start.elapsed().as_secs_f64(), host.memory());
    let ([median, slowest], bytes) = (percentiles(delays.concat()), (evening.patch_bytes() - bytes) as f64);
    println!(
        "{database}, a tournament of {size} with {size} watchers: slowest pairing {} ms, delay {median:.2} ms, 99th percentile \
         {slowest:.2} ms ({:.1} times idle), {:.1}% of a core, {memory:.0} MiB, {:.1} KiB of patches to each",
        slowest_pairing.as_millis(),
        slowest / idle,
        100.0 * work,
        bytes / 1024.0,
    );
    [work, memory, bytes]
}
