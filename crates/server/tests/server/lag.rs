//! Slow connections: what is given back, to whom, and steps that do not wait for their answers.

use std::time::Duration;

use fanorona_engine::Side::{Black, White};
use fanorona_protocol::{Cause, Status};
use serde_json::json;

use crate::support::{DAY, Pair, SECOND, World};

on_both!(
    what_the_line_took_is_given_back,
    a_liar_gains_at_most_a_second_a_turn_and_saves_up_at_most_four,
    a_flag_waits_for_a_turn_that_was_played_in_time,
    steps_sent_together_are_applied_in_order_or_fail_together,
);

/// White can take d2, and then c4.
const CHAIN: &str = "8B/2B6/9/1W1B5/9 w";
/// Nothing can be taken for many turns.
const FAR_APART: &str = "7BB/9/9/9/WW7 w";

/// The clocks run, and it is White's turn.
async fn running(world: &mut World, seconds: u32) -> Pair {
    let mut pair = world.pair(json!({"clock": {"seconds": seconds}, "position": FAR_APART})).await;
    pair.act(White, json!({"turn": "a1-a2"})).await;
    pair.act(Black, json!({"turn": "i5-i4"})).await;
    pair
}

/// Each side's later turns, with no position twice.
const TURNS: [(&str, &str); 6] = [
    ("a2-a3", "i4-i3"),
    ("a3-a4", "i3-i2"),
    ("a4-a5", "i2-i1"),
    ("b1-a1", "h5-i5"),
    ("a1-a2", "i5-i4"),
    ("a2-a3", "i4-i3"),
];

async fn what_the_line_took_is_given_back(mut world: World) {
    let mut pair = running(&mut world, 180).await;
    for (white, black) in TURNS {
        world.pass(Duration::from_millis(2800));
        pair.white.act_after(2000, json!({"turn": white})).await;
        pair.black.hear().await;
        // Black says nothing, and is charged for all of it.
        world.pass(Duration::from_millis(2800));
        pair.act(Black, json!({"turn": black})).await;
    }
    let clock = pair.white.state.clock.unwrap();
    assert_eq!((clock[White], clock[Black]), (180_000 - 6 * 2000, 180_000 - 6 * 2800));
}

async fn a_liar_gains_at_most_a_second_a_turn_and_saves_up_at_most_four(mut world: World) {
    let (mut pair, mut gains) = (running(&mut world, 180).await, Vec::new());
    for (index, (white, black)) in TURNS.into_iter().enumerate() {
        for (mover, other, side, turn, lies) in [(0, 1, White, white, true), (1, 0, Black, black, index >= 4)]
        {
            let players = [&mut pair.white, &mut pair.black];
            let before = players[mover].state.clock.unwrap()[side];
            world.pass(SECOND * 10);
            let after = players[mover]
                .act_after(if lies { 0 } else { u64::MAX }, json!({"turn": turn}))
                .await
                .clock
                .unwrap()[side];
            players[other].hear().await;
            gains.push((after + 10_000 - before) / 1000);
        }
    }
    // The first turn was free, and left its second unspent.
    assert_eq!(gains, [2, 0, 1, 0, 1, 0, 1, 0, 1, 4, 1, 1]);
}

async fn a_flag_waits_for_a_turn_that_was_played_in_time(mut world: World) {
    let mut pair = running(&mut world, 15).await;
    world.pass(Duration::from_millis(15_300));
    assert_eq!(
        pair.act(Black, json!("offer-draw")).await.status,
        Status::Playing,
        "the other side cannot hurry it"
    );
    world.pass(Duration::from_millis(300));
    let state = pair.white.act_after(14_800, json!({"turn": "a2-a3"})).await;
    assert_eq!((state.status, state.turns.len()), (Status::Playing, 3));
    pair.black.hear().await;

    world.pass(Duration::from_millis(15_900));
    let state = pair.black.act_after(15_100, json!({"turn": "i4-i3"})).await;
    assert_eq!((state.result.as_str(), state.turns.len()), ("1-0", 3));
}

async fn steps_sent_together_are_applied_in_order_or_fail_together(mut world: World) {
    world.settings.timing.tick = DAY;
    let Pair { mut white, mut black } = world.pair(json!({"position": CHAIN})).await;
    let send = async |white: &mut crate::support::Player, actions: [serde_json::Value; 2], seq: u64| {
        let [mut first, mut second] = actions.clone().map(|action| white.message(action));
        (first["seq"], second["seq"], second["after"]) = (json!(seq), json!(seq + 1), actions[0].clone());
        white.client.send(&first).await;
        white.client.send(&second).await;
    };
    send(&mut white, [json!({"step": "b2-c2A"}), json!("take-back")], 1).await;
    assert_eq!((white.hear().await.chain.len(), white.hear().await.chain.len()), (1, 0));
    white.act(json!({"step": "b2-c2A"})).await;
    for _ in 0..3 {
        black.hear().await;
    }

    // Black's offer takes the seq that White's next step would have made. The turn must not end without that step.
    black.act(json!("offer-draw")).await;
    white.hear().await;
    send(&mut white, [json!({"step": "c2-c3A"}), json!("end-turn")], 4).await;
    for _ in 0..2 {
        assert_eq!(white.client.next_error().await.cause, Cause::Stale);
    }
    assert_eq!(world.look(&white.seat.game).await.chain.len(), 1);
}
