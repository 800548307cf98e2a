//! A tournament through kills, which come while its rounds are being paired and its results counted.

use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::sync::Mutex;

use fanorona_protocol::{Cause, Reply, Status};
use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::sync::Notify;
use tokio::task::spawn_blocking;

use crate::support::{Client, ORGANISER, Program, World, get, key};

on_both!(no_pairing_or_result_is_lost_or_doubled_by_a_kill);

const PLAYERS: usize = 12;
const ROUNDS: usize = 5;

struct Nodes {
    addresses: Mutex<Vec<SocketAddr>>,
    /// Whenever a request that changes something has gone out.
    sent: Notify,
}

impl Nodes {
    /// Sends it until it is answered.
    async fn ask(&self, node: usize, message: Value) -> Reply {
        loop {
            let address = self.addresses.lock().map(|all| all[node % all.len()]).unwrap();
            if let Some(mut client) = Client::try_connect(address, None).await {
                client.send(&message).await;
                if message["type"] != "mine" {
                    self.sent.notify_one();
                }
                if let Some(reply) = client.try_next().await {
                    return reply;
                }
            }
            tokio::time::sleep(std::time::Duration::from_millis(5)).await;
        }
    }

    /// Whoever has Black resigns.
    async fn play_round(&self, player: usize) {
        let key = key(&player.to_string());
        let Reply::Games(own) = self.ask(player, json!({"type": "mine", "key": key})).await else {
            panic!("no games")
        };
        for game in own.games.iter().filter(|game| game.status == Status::Playing && game.side as usize == 1)
        {
            self.ask(
                player,
                json!({"type": "act", "game": game.game, "key": key, "seq": 0, "action": "resign"}),
            )
            .await;
        }
    }
}

async fn no_pairing_or_result_is_lost_or_doubled_by_a_kill(world: World) {
    let start = async || {
        let url = world.url.clone();
        spawn_blocking(move || Program::start(&url, &[])).await.unwrap()
    };
    let mut programs = join_all((0..world.nodes()).map(|_| start())).await;
    let nodes =
        Nodes { addresses: Vec::from_iter(programs.iter().map(|it| it.address)).into(), sent: Notify::new() };
    let mut kills = 0;
    let mut kill_a_node = async || {
        nodes.sent.notified().await;
        kills += 1;
        // So that it comes at a different point of the work each time.
        tokio::time::sleep(std::time::Duration::from_millis(3 * kills as u64)).await;
        let victim = kills / 2 % programs.len();
        programs[victim].kill();
        programs[victim] = start().await;
        nodes.addresses.lock().unwrap()[victim] = programs[victim].address;
    };
    let organiser = key(ORGANISER);
    let Reply::Club(club) =
        nodes.ask(0, json!({"type": "create-club", "title": "Club", "key": organiser})).await
    else {
        panic!()
    };
    for player in 0..PLAYERS {
        let name = player.to_string();
        nodes
            .ask(player, json!({"type": "join-club", "code": club.code, "name": name, "key": key(&name)}))
            .await;
    }
    let swiss = json!({"type": "start-tournament", "club": club.club, "key": organiser, "system": "swiss", "rounds": ROUNDS});
    let Reply::Tournament(started) = nodes.ask(0, swiss).await else { panic!("no tournament") };
    for round in 0..ROUNDS {
        tokio::join!(join_all((0..PLAYERS).map(|player| nodes.play_round(player))), kill_a_node());
        let next = json!({"type": "next-round", "tournament": started.tournament, "key": organiser});
        match tokio::join!(nodes.ask(round + 1, next), kill_a_node()).0 {
            // It was paired, and the answer was lost.
            Reply::Error(refused) => assert_eq!(refused.cause, Cause::RoundUnfinished),
            reply => assert!(matches!(reply, Reply::Tournament(_))),
        }
    }

    let address = nodes.addresses.lock().unwrap()[0];
    let report = get(address, &format!("/v1/tournaments/{}.json", started.tournament), "").await.body;
    let report: Value = serde_json::from_str(&report).unwrap();
    let games = Vec::from_iter(
        report["rounds"].as_array().unwrap().iter().flat_map(|round| round.as_array().unwrap()),
    );
    let pairs = BTreeSet::from_iter(
        games.iter().map(|game| BTreeSet::from([game["white"].to_string(), game["black"].to_string()])),
    );
    let points: f64 =
        report["standings"].as_array().unwrap().iter().map(|row| row["points"].as_f64().unwrap()).sum();
    let counts = [games.len(), pairs.len(), points as usize, world.sql("SELECT id FROM games").await.len()];
    assert_eq!((counts, &report["status"]), ([ROUNDS * PLAYERS / 2; 4], &json!("over")));
    assert!(games.iter().all(|game| game["result"] == "1-0"));
}
