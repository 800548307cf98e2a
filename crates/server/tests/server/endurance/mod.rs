//! Whole games, played through kills, crashes and cut connections. `KILLS` sets how many kills the long run has.

mod players;
mod proxy;

use fanorona_server::Rate;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use tokio::task::spawn_blocking;

use self::players::Players;
use crate::support::{Cluster, DatabaseKind, Program, SECOND, World, count, get, until};

on_both!(always: no_acknowledged_step_is_lost_or_doubled_by_a_kill);
on_both!(a_connection_cut_at_any_byte_loses_nothing);

/// The players go on meanwhile.
async fn start(url: &str) -> Program {
    let url = url.to_owned();
    spawn_blocking(move || Program::start(&url, &[])).await.unwrap()
}

async fn no_acknowledged_step_is_lost_or_doubled_by_a_kill(world: World) {
    play_through_kills(world, 2).await;
}

#[tokio::test]
#[ignore = "long"]
async fn no_acknowledged_step_is_lost_or_doubled_by_many_kills() {
    for kind in [DatabaseKind::Sqlite, DatabaseKind::Postgres] {
        play_through_kills(World::new(kind).await, count("KILLS", 10)).await;
    }
}

async fn play_through_kills(world: World, kills: u64) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut nodes = Vec::new();
    for _ in 0..world.nodes() {
        nodes.push(start(&world.url).await);
    }
    let players = Players::open(nodes.iter().map(|node| node.address).collect());
    for _ in 0..kills {
        players.play(random.random_range(1..60)).await;
        let victim = random.random_range(0..nodes.len());
        nodes[victim].kill();
        nodes[victim] = start(&world.url).await;
        players.redirect(victim, nodes[victim].address);
    }
    let counts = players.close(nodes[0].address).await;
    println!("{kills} kills: {counts:?}");
    assert!(counts.reconnections >= kills);
}

#[tokio::test]
#[ignore = "long"]
async fn no_acknowledged_step_is_lost_or_doubled_by_a_crash_of_postgres() {
    let mut cluster = Cluster::start("");
    let url = cluster.database().await;
    let nodes = [start(&url).await, start(&url).await];
    let players = Players::open(nodes.iter().map(|node| node.address).collect());
    let crashes = count("KILLS", 10).div_ceil(10);
    for _ in 0..crashes {
        players.play(100).await;
        for (order, health) in [("crash", 503), ("start", 200)] {
            cluster = spawn_blocking(move || {
                cluster.order(order);
                cluster
            })
            .await
            .unwrap();
            until("its health shows it", async || {
                get(nodes[0].address, "/health", "").await.status == health
            })
            .await;
        }
    }
    let counts = players.close(nodes[0].address).await;
    println!("{crashes} crashes: {counts:?}");
    assert!(counts.refusals > 0);
}

async fn a_connection_cut_at_any_byte_loses_nothing(mut world: World) {
    world.settings.limits.messages_per_address = Rate::new(u32::MAX, SECOND);
    world.start().await;
    let players =
        Players::open(vec![proxy::start(world.address(0), 1).await, proxy::start(world.address(1), 2).await]);
    players.play(1).await;
    let counts = players.close(world.address(0)).await;
    assert!(counts.in_mid_chain > 0 && counts.sent_twice > 0, "{counts:?}");
}
