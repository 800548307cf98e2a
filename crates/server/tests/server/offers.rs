//! What players settle between them.

use fanorona_engine::Side::{Black, White};
use fanorona_protocol::{Cause, End, Proposal, Status};
use serde_json::json;

use crate::support::{Pair, Player, SECOND, Script, World, get};

on_both!(
    a_draw_and_a_take_back_each_need_their_own_consent,
    a_chain_under_way_is_taken_back_without_asking,
    a_match_goes_through_its_velas_and_keeps_the_score,
    no_next_game_is_half_made,
);

async fn a_draw_and_a_take_back_each_need_their_own_consent(mut world: World) {
    let mut pair = world.pair(json!({})).await;
    pair.open(2).await;
    assert_eq!(pair.act(White, json!("take-back")).await.offer, Some(Proposal::TakeBack(White)));
    assert_eq!(pair.white.refused(json!("accept-take-back")).await, Cause::NoOffer);
    assert_eq!(pair.black.refused(json!("accept-draw")).await, Cause::NoOffer);
    assert!(pair.act(Black, json!("accept-take-back")).await.turns.is_empty());

    pair.act(White, json!("offer-draw")).await;
    assert_eq!(pair.black.refused(json!("accept-take-back")).await, Cause::NoOffer);
    assert_eq!(pair.act(Black, json!("decline")).await.offer, None);
    pair.act(Black, json!("offer-draw")).await;
    let state = pair.act(White, json!("accept-draw")).await;
    assert_eq!((state.result.as_str(), state.end), ("1/2-1/2", Some(End::DrawAgreed)));
    assert_eq!((state.acted[White], state.acted[Black]), (state.seq, state.seq - 1));
    assert_eq!(pair.black.refused(json!("resign")).await, Cause::GameOver);
}

async fn a_chain_under_way_is_taken_back_without_asking(mut world: World) {
    let (mut pair, script) = (world.pair(json!({})).await, Script::new(1));
    for (side, action) in &script.actions {
        let state = pair.act(*side, json!(action)).await.clone();
        if !state.chain.is_empty() {
            let after = pair.act(*side, json!("take-back")).await;
            return assert_eq!((after.chain.len(), &after.turns, after.offer), (0, &state.turns, None));
        }
    }
    panic!("the game has no chain");
}

/// Both ask for the next game, and follow it with the tokens that they have.
async fn go_on(world: &World, mut pair: Pair, kind: &str) -> Pair {
    assert_eq!(pair.act(Black, json!({"ask-next": kind})).await.next.clone().unwrap().game, None);
    assert_eq!(pair.black.refused(json!({"ask-next": kind})).await, Cause::OfferStands);
    let next = pair.act(White, json!({"ask-next": kind})).await.next.clone().unwrap();
    assert_eq!(pair.black.refused(json!("decline-next")).await, Cause::NotNow);
    let mut seats = [pair.white.seat, pair.black.seat];
    for seat in &mut seats {
        (seat.game, seat.side) = (next.game.clone().unwrap(), next.side_of(seat.side));
    }
    seats.sort_by_key(|seat| seat.side);
    let [white, black] = seats;
    Pair {
        white: Player::follow(world.client(0).await, white).await,
        black: Player::follow(world.client(1).await, black).await,
    }
}

async fn a_match_goes_through_its_velas_and_keeps_the_score(mut world: World) {
    let mut pair = world.pair(json!({"clock": {"seconds": 20}})).await;
    assert_eq!(pair.act(Black, json!("resign")).await.result, "1-0");
    let record = get(world.address(0), &format!("/v1/games/{}.fgn", pair.white.seat.game), "").await.body;
    assert!(
        record.contains("[Result \"1-0\"]") && record.contains("[Termination \"resignation\"]"),
        "{record}"
    );
    pair.act(White, json!({"ask-next": "rematch"})).await;
    assert_eq!(pair.act(Black, json!("decline-next")).await.next, None);

    let mut pair = go_on(&world, pair, "vela").await;
    let state = &pair.white.state;
    assert_eq!(
        (state.status, state.terms.rules.vela, state.score.unwrap().wins(White)),
        (Status::Playing, Some(Black), 1)
    );
    assert_eq!(pair.act(White, json!("resign")).await.result, "0-1");
    assert_eq!(pair.white.refused(json!({"ask-next": "vela"})).await, Cause::NotNow);

    let mut pair = go_on(&world, pair, "rematch").await;
    let state = pair.act(White, json!({"turn": "f2-e3A"})).await;
    assert_eq!((state.names[White].as_str(), state.terms.rules.vela), ("Koto", None));
    assert_eq!([White, Black].map(|side| state.score.unwrap().wins(side)), [1, 1]);
    pair.act(Black, json!({"turn": "d5-d4A"})).await;
    world.pass(SECOND * 22);
    assert_eq!(pair.black.hear().await.end, Some(End::OutOfTime(White)));
}

async fn no_next_game_is_half_made(mut world: World) {
    world.settings.limits.games = 1;
    let mut pair = world.pair(json!({})).await;
    pair.act(Black, json!("resign")).await;
    pair.act(Black, json!({"ask-next": "rematch"})).await;
    world.pair(json!({})).await;
    assert_eq!(pair.white.refused(json!({"ask-next": "rematch"})).await, Cause::TooManyGames);
    assert_eq!(world.look(&pair.white.seat.game).await, pair.white.state);
    assert_eq!(world.sql("SELECT id FROM games").await.len(), 2);
}
