//! Time: clocks, claims, outages and expiry.

use fanorona_engine::BySide;
use fanorona_engine::Side::{Black, White};
use fanorona_protocol::{Cause, End, Reply, Status};
use serde_json::json;

use crate::support::{DAY, Pair, Player, SECOND, World, get, until};

on_both!(always:
    a_deadline_is_enforced_with_nobody_there_by_a_node_that_never_saw_the_game,
);
on_both!(
    the_clocks_start_after_a_turn_each_and_end_the_game_by_themselves,
    the_clocks_wait_for_a_player_who_has_left,
    a_player_who_left_a_moment_ago_counts_as_here_on_any_node,
    a_game_whose_clocks_wait_for_the_other_side_can_be_called_off,
    a_backup_a_month_old_has_lost_nothing,
    a_turn_that_comes_too_late_is_not_played,
    time_with_no_server_is_given_back,
    time_in_which_the_servers_stalled_is_given_back,
    a_game_with_no_clock_can_be_claimed_after_its_days,
    old_games_expire,
);

async fn the_clocks_start_after_a_turn_each_and_end_the_game_by_themselves(mut world: World) {
    let mut pair = world.pair(json!({"clock": {"seconds": 15, "increment": 2}})).await;
    world.pass(SECOND * 100);
    pair.open(1).await;
    world.pass(SECOND * 20);
    assert!(pair.black.state.clocks_wait);
    let state = pair.act(Black, json!({"turn": "d5-d4A"})).await;
    assert_eq!((state.clock, state.clocks_wait), (Some(BySide::new(17_000, 17_000)), false));
    world.pass(SECOND * 16);
    assert_eq!(pair.act(Black, json!("give-time")).await.clock, Some(BySide::new(16_000, 17_000)));
    assert_eq!(pair.black.refused(json!("claim")).await, Cause::NothingToClaim);
    assert_eq!(pair.black.refused(json!("cancel")).await, Cause::NotNow);
    // With White's allowance for lag.
    world.pass(SECOND * 18);
    for player in [&mut pair.white, &mut pair.black] {
        let state = player.hear().await;
        assert_eq!((state.result.as_str(), state.end), ("0-1", Some(End::OutOfTime(White))));
        assert_eq!(state.clock, Some(BySide::new(0, 17_000)));
    }
}

async fn the_clocks_wait_for_a_player_who_has_left(mut world: World) {
    let mut pair = world.pair(json!({"clock": {"seconds": 60}})).await;
    pair.open(1).await;
    let (seat, mut black) = (world.leave(pair.white).await, pair.black);
    world.pass(SECOND * 31);
    assert!(black.act(json!({"turn": "d5-d4A"})).await.clocks_wait);
    world.pass(DAY * 3);
    let state = world.look(&seat.game).await;
    assert_eq!(
        (state.status, state.clock),
        (Status::Playing, Some(BySide::new(60_000, 60_000))),
        "watching starts nothing"
    );

    let mut white = Player::follow(world.client(0).await, seat).await;
    if white.state.clocks_wait {
        // Its node had yet to hear that Black is there.
        white.hear().await;
    }
    assert!(!white.state.clocks_wait && !black.hear().await.clocks_wait);
    world.pass(SECOND * 10);
    assert_eq!(world.look(&white.seat.game).await.clock, Some(BySide::new(50_000, 60_000)));
}

async fn a_player_who_left_a_moment_ago_counts_as_here_on_any_node(mut world: World) {
    let mut pair = world.pair(json!({"clock": {"seconds": 60}})).await;
    pair.open(1).await;
    world.pass(SECOND * 100);
    let reply = pair.black.message(json!({"turn": "d5-d4A"}));
    drop(pair);
    world.stop().await;
    world.start().await;
    world.pass(SECOND * 29);
    assert!(!world.client(1).await.state(reply).await.clocks_wait);
}

async fn a_game_whose_clocks_wait_for_the_other_side_can_be_called_off(mut world: World) {
    let Pair { mut white, black } = world.pair(json!({"clock": {"seconds": 60}})).await;
    world.leave(black).await;
    white.act(json!({"turn": "f2-e3A"})).await;
    assert_eq!(white.refused(json!("cancel")).await, Cause::NotNow);
    world.pass(SECOND * 3600);
    assert_eq!(white.refused(json!("claim")).await, Cause::NothingToClaim, "between friends");
    assert_eq!(white.act(json!("cancel")).await.status, Status::Cancelled);
}

async fn a_deadline_is_enforced_with_nobody_there_by_a_node_that_never_saw_the_game(mut world: World) {
    let mut pair = world.pair(json!({"clock": {"seconds": 15}})).await;
    pair.open(2).await;
    drop(pair);
    world.stop().await;
    world.start().await;
    world.pass(SECOND * 17);
    until("it is over", async || world.sql("SELECT standing FROM games").await == ["over"]).await;
}

async fn a_turn_that_comes_too_late_is_not_played(mut world: World) {
    // The periodic tasks never run.
    world.settings.timing.tick = DAY;
    let mut pair = world.pair(json!({"clock": {"seconds": 15}})).await;
    pair.open(2).await;
    world.pass(SECOND * 15);
    let state = pair.white.act(pair.white.any_turn()).await;
    assert_eq!((state.turns.len(), state.result.as_str(), state.acted[White]), (2, "0-1", 2));
    assert_eq!(pair.white.client.next_error().await.cause, Cause::GameOver);
}

async fn time_with_no_server_is_given_back(mut world: World) {
    world.settings.timing.outage = SECOND * 10;
    let mut pair = world.pair(json!({"clock": {"seconds": 15}})).await;
    pair.open(2).await;
    let game = pair.white.seat.game.clone();
    drop(pair);
    world.pass(SECOND * 4);
    world.stop().await;
    world.pass(SECOND * 3600);
    world.start().await;
    world.pass(SECOND);
    assert_eq!(world.look(&game).await.clock, Some(BySide::new(10_000, 15_000)));

    // A computer with no battery for its clock wakes in the past.
    world.stop().await;
    *world.date.lock().unwrap() -= DAY * 365;
    world.start().await;
    world.pass(SECOND);
    assert_eq!(world.look(&game).await.clock, Some(BySide::new(9_000, 15_000)));
}

async fn time_in_which_the_servers_stalled_is_given_back(mut world: World) {
    world.settings.timing.outage = SECOND * 10;
    let mut pair = world.pair(json!({"clock": {"seconds": 15}})).await;
    pair.open(2).await;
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
    let state = pair.act(White, pair.white.any_turn()).await;
    assert_eq!((state.status, state.clock), (Status::Playing, Some(BySide::new(15_000, 15_000))));
}

async fn a_backup_a_month_old_has_lost_nothing(mut world: World) {
    world.settings.timing.outage = DAY * 3;
    let mut finished = world.pair(json!({})).await;
    finished.act(White, json!("resign")).await;
    let waiting = world.client(0).await.seat(json!({"type": "create"})).await;
    world.stop().await;
    world.pass(DAY * 100);
    world.start().await;
    world.pass(DAY);
    let peek = json!({"type": "peek", "code": waiting.code});
    assert!(matches!(world.client(0).await.ask(peek).await, Reply::Invitation(_)));
    world.pass(DAY);
    until("the invitation alone expires", async || world.sql("SELECT standing FROM games").await == ["over"])
        .await;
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
