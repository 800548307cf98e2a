//! Codes, tokens and names.

use fanorona_engine::Side;
use fanorona_protocol::{Cause, Code, Reply, Status};
use futures_util::future::join_all;
use serde_json::json;

use crate::support::{Player, SECOND, World, get};

on_both!(
    a_code_works_once,
    a_join_with_the_same_key_gets_the_same_seat,
    an_invitation_waits_and_can_be_cancelled,
    only_hashes_are_stored,
    a_name_stays_text,
);

async fn a_code_works_once(mut world: World) {
    world.start().await;
    let mut clients = join_all((0..6).map(|node| world.client(node))).await;
    let mut sides = Vec::new();
    // Either side is chosen within forty tries, but for one time in a million million.
    while !Side::ALL.iter().all(|side| sides.contains(side)) {
        assert!(sides.len() < 40);
        let seat = clients[0].seat(json!({"type": "create", "side": "random"})).await;
        let code = seat.code.unwrap();
        assert_eq!(Code::read(code.as_str()).as_ref(), Some(&code));
        let join = json!({"type": "join", "code": code.as_str().to_lowercase()});
        let answers = join_all(clients.iter_mut().map(|client| client.ask(join.clone()))).await;
        let outcomes = answers.into_iter().filter_map(|answer| match answer {
            Reply::Error(error) if error.cause == Cause::BadCode => None,
            Reply::Seat(seat) => Some(seat.side),
            other => panic!("{other:?}"),
        });
        assert_eq!(outcomes.collect::<Vec<_>>(), [seat.side.other()]);
        sides.push(seat.side);
        world.pass(SECOND * 1000);
    }
}

async fn a_join_with_the_same_key_gets_the_same_seat(mut world: World) {
    world.start().await;
    let (mut first, mut second) = (world.client(0).await, world.client(1).await);
    let code = first.seat(json!({"type": "create"})).await.code;
    let join = |key| json!({"type": "join", "code": code, "key": key});
    assert_eq!(first.refusal(join("short")).await, Cause::Unreadable);
    let seat = first.seat(join("a key of some length")).await;
    assert_eq!(second.seat(join("a key of some length")).await, seat);
    assert_eq!(second.refusal(join("somebody else's key")).await, Cause::BadCode);
    assert_eq!(Player::follow(second, seat).await.state.seq, 1);
}

async fn an_invitation_waits_and_can_be_cancelled(mut world: World) {
    world.start().await;
    let (mut host, mut guest) = (world.client(0).await, world.client(1).await);
    let seat = host.seat(json!({"type": "create", "side": "white"})).await;
    let mut host = Player::follow(host, seat).await;
    assert_eq!((host.state.status, host.state.claim_in), (Status::Waiting, None));
    assert_eq!(host.refused(json!({"turn": "f2-e3A"})).await, Cause::NoOpponent);
    let follow = json!({"type": "follow", "game": host.seat.game, "token": "wrong"});
    assert_eq!(guest.refusal(follow).await, Cause::BadToken);
    assert_eq!(host.act(json!("cancel")).await.status, Status::Cancelled);
    assert_eq!(guest.refusal(json!({"type": "join", "code": host.seat.code})).await, Cause::BadCode);

    let mut pair = world.pair(json!({"clock": {"seconds": 60}})).await;
    assert_eq!(pair.act(Side::Black, json!("cancel")).await.result, "*");
    assert_eq!(pair.white.refused(json!({"turn": "f2-e3A"})).await, Cause::GameOver);
}

async fn only_hashes_are_stored(mut world: World) {
    let mut pair = world.pair(json!({})).await;
    let all =
        "SELECT change FROM changes UNION ALL SELECT code || ' ' || coalesce(owner, 'nobody') FROM games";
    let stored = world.sql(all).await.join("\n");
    let (white, black) = (&pair.white.seat, &pair.black.seat);
    assert!(stored.contains("Soa") && !stored.contains("nobody") && white.token.as_str().len() == 32);
    for secret in
        [white.token.as_str(), black.token.as_str(), white.code.as_ref().unwrap().as_str(), "127.0.0.1"]
    {
        assert!(!stored.contains(secret), "{stored}");
    }
    pair.act(Side::White, json!("resign")).await;
    assert!(world.sql(all).await.join("\n").contains("nobody"), "the address is forgotten");
}

async fn a_name_stays_text(mut world: World) {
    world.start().await;
    let mut client = world.client(0).await;
    for (name, kept) in [
        ("\"]\n[Result \"0-1\"]\r\n1. a1 {\\", "\"] [Result \"0-1\"] 1. a1 {\\"),
        ("<script>'); DROP TABLE games;--", "<script>'); DROP TABLE games;--"),
        (" \0So\u{202e}a\u{1b}\u{2028}é ", "Soa é"),
        (&"ñ".repeat(500), &"ñ".repeat(40)),
    ] {
        let game = client.seat(json!({"type": "create", "name": name, "side": "white"})).await.game;
        assert_eq!(world.look(&game).await.names[Side::White], kept);
        let page = get(world.address(1), &format!("/v1/games/{game}.fgn"), "").await;
        assert!(
            page.headers.contains("content-type: text/plain; charset=utf-8")
                && page.headers.contains("nosniff")
        );
        let records = fanorona_records::read(page.body.as_bytes()).unwrap().records;
        assert_eq!(
            (records.len(), records[0].tag("White"), records[0].result.to_string()),
            (1, Some(kept), "*".into())
        );
    }
}
