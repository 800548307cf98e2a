//! Greetings, presence, phrases, and a glance at several games.

use fanorona_engine::{BySide, Side};
use fanorona_protocol::{Cause, GameId, Phrase, Reply, Said, Status, VERSION, Welcome};
use serde_json::json;

use crate::support::{Client, DatabaseKind, Pair, Player, Program, SECOND, World};

on_both!(always:
    a_phrase_is_passed_on_and_changes_nothing,
);
on_both!(
    a_client_that_is_too_old_is_told_so,
    a_watcher_sees_the_players_come_and_go,
    a_glance_tells_whose_turn_it_is,
);

async fn watch(world: &World, game: &GameId) -> Client {
    let mut client = world.client(0).await;
    assert_eq!(
        client.ask(json!({"type": "hello", "version": VERSION})).await,
        Reply::Welcome(Welcome { version: VERSION })
    );
    client.state(json!({"type": "follow", "game": game})).await;
    client
}

async fn until_present(watcher: &mut Client, white: bool, black: bool) {
    while !matches!(watcher.next().await, Reply::Presence(presence) if presence.here == BySide::new(white, black))
    {
    }
}

async fn a_client_that_is_too_old_is_told_so(mut world: World) {
    world.start().await;
    let mut client = world.client(0).await;
    assert_eq!(
        client.ask(json!({"type": "hello", "version": 99})).await,
        Reply::Welcome(Welcome { version: VERSION })
    );
    assert_eq!(client.refusal(json!({"type": "hello", "version": 0})).await, Cause::TooOld);
    assert_eq!(client.text().await, None);
}

async fn a_watcher_sees_the_players_come_and_go(mut world: World) {
    let Pair { mut white, black } = world.pair(json!({})).await;
    let mut watcher = watch(&world, &white.seat.game).await;
    until_present(&mut watcher, true, true).await;
    drop(black.client);
    until_present(&mut watcher, true, false).await;
    assert_eq!(white.client.ask(json!({"type": "unfollow", "game": white.seat.game})).await, Reply::Done);
    until_present(&mut watcher, false, false).await;
    let mut black = Player::follow(world.client(1).await, black.seat).await;
    until_present(&mut watcher, false, true).await;

    black.act(json!("resign")).await;
    assert_eq!(watcher.next_state().await.result, "1-0");
    assert_eq!(white.client.ask(json!({"type": "ping"})).await, Reply::Pong, "it follows no longer");
}

#[tokio::test]
async fn the_players_of_a_node_that_dies_fade_from_the_others() {
    let mut world = World::new(DatabaseKind::Postgres).await;
    let mut doomed = Program::start(&world.url, &[]);
    *world.date.lock().unwrap() = std::time::UNIX_EPOCH.elapsed().unwrap();
    world.start().await;
    let pair = Pair::seat(world.client(0).await, Client::connect(doomed.address).await, json!({})).await;
    let mut watcher = watch(&world, &pair.white.seat.game).await;
    until_present(&mut watcher, true, true).await;
    doomed.kill();
    // Its last words may still be on their way.
    let passing = async {
        loop {
            world.pass(SECOND * 10);
            tokio::time::sleep(SECOND / 10).await;
        }
    };
    tokio::select! {
        () = until_present(&mut watcher, true, false) => {}
        () = passing => {}
    }
}

async fn a_phrase_is_passed_on_and_changes_nothing(mut world: World) {
    let Pair { white, mut black } = world.pair(json!({})).await;
    let (game, mut watcher) = (white.seat.game.clone(), watch(&world, &white.seat.game).await);
    until_present(&mut watcher, true, true).await;
    let say = |token, phrase| json!({"type": "say", "game": game, "token": token, "phrase": phrase});
    let token = black.seat.token.as_str();
    assert_eq!(watcher.refusal(say("none", "hello")).await, Cause::BadToken);
    assert_eq!(black.client.refusal(say(token, "anything I like")).await, Cause::Unreadable);
    for _ in 0..5 {
        assert_eq!(black.client.ask(say(token, "good-luck")).await, Reply::Done);
        assert_eq!(
            watcher.next().await,
            Reply::Said(Said { game: game.clone(), side: Side::Black, phrase: Phrase::GoodLuck })
        );
    }
    assert_eq!(black.client.refusal(say(token, "good-luck")).await, Cause::TooFast);
    assert_eq!(world.look(&game).await, white.state);
}

async fn a_glance_tells_whose_turn_it_is(mut world: World) {
    let (mut open, mut over) = (world.pair(json!({})).await, world.pair(json!({})).await);
    open.open(1).await;
    over.act(Side::White, json!("resign")).await;
    let mut client = world.client(1).await;
    let waiting = client.seat(json!({"type": "create"})).await.game;
    let games = json!([open.white.seat.game, "gone", "\0", over.white.seat.game, waiting]);
    let Reply::Summaries(found) = client.ask(json!({"type": "glance", "games": games})).await else {
        panic!()
    };
    let found: Vec<_> =
        found.games.into_iter().map(|game| (game.game, game.seq, game.status, game.to_move)).collect();
    let expected = [
        (open.white.seat.game, 2, Status::Playing, Some(Side::Black)),
        (over.white.seat.game, 2, Status::Over, None),
        (waiting, 0, Status::Waiting, None),
    ];
    assert_eq!(found, expected);
    assert!(matches!(client.ask(json!({"type": "glance", "games": []})).await, Reply::Summaries(_)));
    assert_eq!(client.refusal(json!({"type": "glance", "games": vec!["a"; 101]})).await, Cause::TooLarge);
}
