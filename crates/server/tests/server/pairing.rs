//! Playing anyone.

use fanorona_protocol::{Cause, Status};
use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::{Player, SECOND, World, until};

on_both!(always:
    a_crowd_is_paired_off,
);
on_both!(
    only_the_same_terms_meet_and_nobody_meets_themselves,
    a_seek_ends_when_it_is_cancelled_or_left,
    a_seek_lasts_as_long_as_a_node_vouches_for_it,
);

pub async fn seek(world: &World, node: usize, mut terms: Value) -> Player {
    terms["type"] = json!("seek");
    let mut client = world.client(node).await;
    let seat = client.seat(terms).await;
    Player { state: client.next_state().await, client, seat }
}

async fn a_crowd_is_paired_off(mut world: World) {
    world.start().await;
    let mut players =
        join_all((0..40).map(|node| seek(&world, node, json!({"clock": {"seconds": 60}})))).await;
    for player in players.iter_mut().filter(|player| player.state.status == Status::Waiting) {
        assert_eq!(player.hear().await.status, Status::Playing);
    }
    players.sort_by_key(|player| (player.seat.game.clone(), player.seat.side));
    for two in players.chunks(2) {
        assert_eq!((&two[0].seat.game, two[0].seat.side), (&two[1].seat.game, two[1].seat.side.other()));
    }
    assert_eq!(world.sql("SELECT id FROM games").await.len(), 20);
}

async fn only_the_same_terms_meet_and_nobody_meets_themselves(mut world: World) {
    world.start().await;
    let own = json!({"clock": {"seconds": 60}, "key": "a key of some length"});
    let mut first = seek(&world, 0, own.clone()).await;
    assert_eq!(
        first.client.refusal(json!({"type": "seek", "clock": {"seconds": 60}})).await,
        Cause::AlreadySeeking
    );
    let again = seek(&world, 1, own).await;
    assert_eq!((&again.seat, again.state.status), (&first.seat, Status::Waiting));
    for terms in
        [json!({"clock": {"seconds": 61}}), json!({"clock": {"seconds": 60}, "rules": {"variant": "dimy"}})]
    {
        assert_eq!(seek(&world, 1, terms).await.state.status, Status::Waiting);
    }
    assert_eq!(
        seek(&world, 1, json!({"clock": {"seconds": 60}, "days": 2})).await.seat.game,
        first.seat.game
    );
}

async fn a_seek_ends_when_it_is_cancelled_or_left(mut world: World) {
    world.start().await;
    let mut first = seek(&world, 0, json!({})).await;
    assert_eq!(first.act(json!("cancel")).await.status, Status::Cancelled);
    let Player { client, seat, state } = seek(&world, 1, json!({})).await;
    assert_eq!(state.status, Status::Waiting);
    drop(client);
    until("it is withdrawn", async || world.look(&seat.game).await.status == Status::Cancelled).await;
    assert_eq!(seek(&world, 0, json!({})).await.state.status, Status::Waiting);
}

async fn a_seek_lasts_as_long_as_a_node_vouches_for_it(mut world: World) {
    world.start().await;
    let waiting = seek(&world, 0, json!({})).await;
    let expiry = async || world.sql("SELECT CAST(expires AS TEXT) FROM games").await;
    for _ in 0..3 {
        let before = expiry().await;
        world.pass(SECOND * 6);
        until("its lease is renewed", async || expiry().await != before).await;
    }
    assert_eq!(seek(&world, 1, json!({})).await.seat.game, waiting.seat.game);

    // What a node that was killed would leave: a seek with nobody behind it.
    let orphan = world.client(0).await.seat(json!({"type": "create"})).await.game;
    let pool = serde_json::to_string(&waiting.state.terms).unwrap();
    let lease = "(SELECT max(at) + 10000 FROM changes)";
    world.sql(&format!("UPDATE games SET pool = '{pool}', expires = {lease} WHERE id = '{orphan}'")).await;
    world.pass(SECOND * 10);
    assert_eq!(seek(&world, 1, json!({})).await.state.status, Status::Waiting);
}
