//! Time: clocks, claims, outages and expiry.

use fanorona_engine::BySide;
use fanorona_engine::Side::{Black, White};
use fanorona_protocol::{Cause, End, Reply, Status};
use serde_json::json;

use crate::support::{DAY, Player, SECOND, World, get, until};

on_both!(always:
    a_deadline_is_enforced_with_nobody_there_by_a_node_that_never_saw_the_game,
);
on_both!(
    the_clock_starts_after_the_first_turn_and_ends_the_game_by_itself,
    a_turn_that_comes_too_late_is_not_played,
    time_with_no_server_is_given_back,
    time_in_which_the_servers_stalled_is_given_back,
    a_game_with_no_clock_can_be_claimed_after_its_days,
    old_games_expire,
);

async fn the_clock_starts_after_the_first_turn_and_ends_the_game_by_itself(mut world: World) {
    let mut pair = world.pair(json!({"clock": {"seconds": 15, "increment": 2}})).await;
    world.pass(SECOND * 100);
    pair.open(1).await;
    world.pass(SECOND * 5);
    assert_eq!(pair.act(Black, json!({"turn": "d5-d4A"})).await.clock, Some(BySide::new(17_000, 12_000)));
    world.pass(SECOND * 16);
    assert_eq!(pair.act(Black, json!("give-time")).await.clock, Some(BySide::new(16_000, 12_000)));
    assert_eq!(pair.black.refused(json!("claim")).await, Cause::NothingToClaim);
    world.pass(SECOND * 16);
    for player in [&mut pair.white, &mut pair.black] {
        let state = player.hear().await;
        assert_eq!((state.result.as_str(), state.end), ("0-1", Some(End::OutOfTime(White))));
        assert_eq!(state.clock, Some(BySide::new(0, 12_000)));
    }
}

async fn a_deadline_is_enforced_with_nobody_there_by_a_node_that_never_saw_the_game(mut world: World) {
    let mut pair = world.pair(json!({"clock": {"seconds": 15}})).await;
    pair.open(1).await;
    drop(pair);
    world.stop().await;
    world.start().await;
    world.pass(SECOND * 15);
    until("it is over", async || world.sql("SELECT standing FROM games").await == ["over"]).await;
}

async fn a_turn_that_comes_too_late_is_not_played(mut world: World) {
    // The periodic tasks never run.
    world.settings.timing.tick = DAY;
    let mut pair = world.pair(json!({"clock": {"seconds": 15}})).await;
    pair.open(1).await;
    world.pass(SECOND * 15);
    let state = pair.black.act(json!({"turn": "d5-d4A"})).await;
    assert_eq!((state.turns.len(), state.result.as_str(), state.acted[Black]), (1, "1-0", 0));
    assert_eq!(pair.black.client.next_error().await.cause, Cause::GameOver);
}

async fn time_with_no_server_is_given_back(mut world: World) {
    world.settings.timing.outage = SECOND * 10;
    let mut pair = world.pair(json!({"clock": {"seconds": 15}})).await;
    pair.open(1).await;
    let game = pair.white.seat.game.clone();
    drop(pair);
    world.pass(SECOND * 4);
    world.stop().await;
    world.pass(SECOND * 3600);
    world.start().await;
    world.pass(SECOND);
    assert_eq!(world.look(&game).await.clock, Some(BySide::new(15_000, 10_000)));

    // A computer with no battery for its clock wakes in the past.
    world.stop().await;
    *world.date.lock().unwrap() -= DAY * 365;
    world.start().await;
    world.pass(SECOND);
    assert_eq!(world.look(&game).await.clock, Some(BySide::new(15_000, 9_000)));
}

async fn time_in_which_the_servers_stalled_is_given_back(mut world: World) {
    world.settings.timing.outage = SECOND * 10;
    let mut pair = world.pair(json!({"clock": {"seconds": 15}})).await;
    pair.open(1).await;
    let mut watcher = world.client(0).await;
    watcher.ask(json!({"type": "hello", "version": 1})).await;
    watcher.state(json!({"type": "follow", "game": pair.white.seat.game})).await;

    world.pass(SECOND * 3600);
    let repeated = loop {
        if let Reply::State(state) = watcher.next().await {
            break state;
        }
    };
    assert_eq!(repeated.clock, Some(BySide::new(15_000, 15_000)), "its clocks are put right");
    let state = pair.act(Black, json!({"turn": "d5-d4A"})).await;
    assert_eq!((state.status, state.clock), (Status::Playing, Some(BySide::new(15_000, 15_000))));
}

async fn a_game_with_no_clock_can_be_claimed_after_its_days(mut world: World) {
    let mut pair = world.pair(json!({"days": 3})).await;
    world.pass(DAY * 2);
    pair.open(1).await;
    world.pass(DAY * 3 - SECOND);
    assert_eq!(world.look(&pair.white.seat.game).await.claim_in, Some(1000));
    assert_eq!(pair.white.refused(json!("claim")).await, Cause::NothingToClaim);
    world.pass(DAY * 10);
    assert_eq!(pair.black.refused(json!("claim")).await, Cause::NothingToClaim);
    assert_eq!(pair.act(White, json!("claim")).await.result, "1-0");
}

async fn old_games_expire(mut world: World) {
    let (mut finished, mut unfinished) = (world.pair(json!({})).await, world.pair(json!({})).await);
    finished.act(White, json!("resign")).await;
    unfinished.open(1).await;
    let mut host = world.client(0).await;
    let seat = host.seat(json!({"type": "create"})).await;
    let (code, mut host) = (seat.code.clone(), Player::follow(host, seat).await);

    world.pass(DAY * 2);
    assert_eq!(world.client(1).await.refusal(json!({"type": "join", "code": code})).await, Cause::BadCode);
    for (days, player, left) in
        [(0, &mut host, 2), (28, &mut finished.black, 1), (60, &mut unfinished.black, 0)]
    {
        world.pass(DAY * days);
        let gone = player.client.next_error().await;
        assert_eq!((gone.cause, gone.game.as_ref()), (Cause::UnknownGame, Some(&player.seat.game)));
        assert_eq!(player.refused(json!("resign")).await, Cause::UnknownGame);
        assert_eq!(
            get(world.address(0), &format!("/v1/games/{}.fgn", player.seat.game), "").await.status,
            404
        );
        assert_eq!(world.sql("SELECT DISTINCT game FROM changes").await.len(), left);
    }
}
