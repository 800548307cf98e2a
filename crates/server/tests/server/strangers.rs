//! Games between people who met by a seek, where nobody is held by someone who has gone.

use fanorona_engine::Side::{Black, White};
use fanorona_protocol::{Cause, End, Reply, Status};
use serde_json::json;

use crate::pairing::seek;
use crate::support::{Pair, Player, SECOND, World, get, until};

on_both!(
    a_first_turn_that_takes_30_seconds_calls_the_game_off,
    a_game_is_claimed_from_someone_who_has_been_away_for_90_seconds,
    a_restart_does_not_make_anyone_long_absent,
    the_lobby_counts_the_others_and_lists_what_they_seek,
);

async fn paired(world: &mut World) -> Pair {
    if world.servers.is_empty() {
        world.start().await;
    }
    let terms = json!({"clock": {"seconds": 600}});
    let (mut first, second) = (seek(world, 0, terms.clone()).await, seek(world, 1, terms).await);
    first.hear().await;
    let (white, black) = if first.seat.side == White { (first, second) } else { (second, first) };
    Pair { white, black }
}

async fn a_first_turn_that_takes_30_seconds_calls_the_game_off(mut world: World) {
    for turns in [0, 1] {
        let mut pair = paired(&mut world).await;
        assert_eq!(pair.white.state.cancel_in, Some(30_000));
        world.pass(SECOND * 29);
        pair.open(turns).await;
        world.pass(SECOND * if turns == 0 { 1 } else { 30 });
        let state = pair.white.hear().await;
        assert_eq!((state.status, state.result.as_str(), state.turns.len()), (Status::Cancelled, "*", turns));
    }
    let mut pair = paired(&mut world).await;
    pair.open(2).await;
    world.pass(SECOND * 60);
    assert_eq!(pair.act(Black, json!("resign")).await.result, "1-0");
    pair.act(Black, json!({"ask-next": "rematch"})).await;
    let next = pair.act(White, json!({"ask-next": "rematch"})).await.next.clone().unwrap().game.unwrap();
    assert_eq!(world.look(&next).await.cancel_in, Some(30_000), "they are strangers still");
}

async fn a_game_is_claimed_from_someone_who_has_been_away_for_90_seconds(mut world: World) {
    let mut pair = paired(&mut world).await;
    pair.open(2).await;
    let (mut white, seat) = (pair.white, world.leave(pair.black).await);
    world.pass(SECOND * 89);
    assert_eq!(white.refused(json!("claim")).await, Cause::NothingToClaim);
    world.leave(Player::follow(world.client(1).await, seat).await).await;
    world.pass(SECOND * 89);
    assert_eq!(white.refused(json!("claim")).await, Cause::NothingToClaim, "coming back began it again");
    world.pass(SECOND);
    let state = white.act(json!("claim")).await;
    assert_eq!(
        (state.result.as_str(), state.end, state.abandoned),
        ("1-0", Some(End::OutOfTime(Black)), true)
    );
    let record = get(world.address(0), &format!("/v1/games/{}.fgn", white.seat.game), "").await.body;
    assert!(record.contains(r#"[Termination "abandoned"]"#), "{record}");
}

async fn a_restart_does_not_make_anyone_long_absent(mut world: World) {
    let mut pair = paired(&mut world).await;
    pair.open(2).await;
    world.pass(SECOND * 200);
    let seat = pair.black.seat.clone();
    drop(pair);
    world.stop().await;
    world.start().await;
    world.pass(SECOND * 20);
    let mut client = world.client(0).await;
    client.ask(json!({"type": "hello", "version": 1})).await;
    let mut black = Player::follow(client, seat).await;
    let Reply::Presence(presence) = black.client.next().await else { panic!("it has said hello") };
    assert_eq!((presence.away[White], presence.away[Black]), (20_000, 0));
    assert_eq!(black.refused(json!("claim")).await, Cause::NothingToClaim);
}

async fn the_lobby_counts_the_others_and_lists_what_they_seek(mut world: World) {
    world.start().await;
    let lobby = async |key: &str| match world
        .client(0)
        .await
        .ask(json!({"type": "lobby", "key": key.repeat(16)}))
        .await
    {
        Reply::Lobby(lobby) => {
            (lobby.here, Vec::from_iter(lobby.seeks.iter().map(|terms| terms.clock.unwrap().seconds)))
        }
        other => panic!("{other:?}"),
    };
    let _seeker = seek(&world, 0, json!({"clock": {"seconds": 180}, "key": "a".repeat(16)})).await;
    assert_eq!(lobby("a").await, (0, vec![]), "another tab of one's own is nobody else");
    let mut third = world.client(1).await;
    third.ask(json!({"type": "mine", "key": "c".repeat(16)})).await;
    until("both are counted", async || lobby("b").await == (2, vec![180])).await;
    drop(third);
    until("one has left", async || lobby("b").await.0 == 1).await;
}
