//! The least that a client needs: create, join, follow and act.

use fanorona_engine::{BySide, Side};
use fanorona_protocol::{Cause, Reply, Status};
use fanorona_table::Seat;
use serde_json::{Value, json};

use crate::support::{Client, SECOND, Script, World, get};

on_both!(always:
    a_whole_game_arrives_step_by_step_and_becomes_a_record,
    of_many_acts_on_one_state_only_one_is_stored,
);
on_both!(
    the_messages_are_as_the_manual_shows_them,
    a_refused_act_changes_nothing,
    the_rules_that_were_chosen_hold,
);

async fn raw(client: &mut Client, message: Value) -> Value {
    client.send(&message).await;
    serde_json::from_str(&client.text().await.unwrap()).unwrap()
}

async fn the_messages_are_as_the_manual_shows_them(mut world: World) {
    world.start().await;
    let (mut white, mut black) = (world.client(0).await, world.client(1).await);
    let create =
        json!({"type": "create", "name": "Soa", "side": "white", "clock": {"seconds": 300, "increment": 3}});
    let first = raw(&mut white, create).await;
    let second = raw(&mut black, json!({"type": "join", "name": "Koto", "code": first["code"]})).await;
    let game = &first["game"];
    assert_eq!((&first["type"], &first["side"]), (&json!("seat"), &json!("white")));
    assert_eq!(second, json!({"type": "seat", "game": game, "side": "black", "token": second["token"]}));

    let seq =
        &raw(&mut black, json!({"type": "follow", "game": game, "token": second["token"]})).await["seq"];
    let act = |seq| json!({"type": "act", "game": game, "token": first["token"], "seq": seq, "action": {"turn": "f2-e3A"}});
    let state = raw(&mut white, act(seq)).await;
    let told = black.text().await.unwrap();
    assert_eq!(serde_json::from_str::<Value>(&told).unwrap(), state);
    assert_eq!((&state["type"], &state["seq"], &state["result"]), (&json!("state"), &json!(2), &json!("*")));
    assert_eq!(
        (&state["turns"], &state["names"]),
        (&json!(["f2-e3A"]), &json!({"white": "Soa", "black": "Koto"}))
    );
    assert_eq!(state["clock"], json!({"white": 303_000, "black": 300_000}));
    assert!(
        state["position"]
            .as_str()
            .unwrap()
            .starts_with("BB1BBBBBB/BBB1BBBBB/BWBWWBWBW/WWWWW1WWW/WWWWWWWWW b")
    );
    for secret in [&first["token"], &first["code"], &second["token"]] {
        assert!(!told.contains(secret.as_str().unwrap()));
    }

    let error = raw(&mut white, act(&state["seq"])).await;
    assert_eq!((&error["type"], &error["cause"]), (&json!("error"), &json!("not-your-turn")));
    assert_eq!((&error["game"], &error["seq"]), (game, &json!(2)));
}

async fn a_whole_game_arrives_step_by_step_and_becomes_a_record(mut world: World) {
    let (mut pair, script) = (world.pair(json!({"clock": {"seconds": 90}})).await, Script::new(1));
    let (game, mut watcher) = (pair.white.seat.game.clone(), world.client(1).await);
    watcher.state(json!({"type": "follow", "game": game})).await;
    for (side, action) in &script.actions {
        pair.act(*side, json!(action)).await;
    }
    assert!(script.games.iter().any(|game| game.chain().len() > 1));
    for expected in &script.games[1..] {
        let table =
            watcher.next_state().await.table(BySide::new(Seat::Remote, Seat::Remote), SECOND).unwrap();
        assert_eq!(table.game(), expected);
    }
    assert_eq!(pair.black.state.status, Status::Over);
    assert_eq!(pair.black.state.result, script.end().outcome().unwrap().to_string());

    let page = get(world.address(1), &format!("/v1/games/{game}.fgn"), "").await;
    let record = fanorona_records::read(page.body.as_bytes()).unwrap().records.remove(0);
    assert_eq!(&record.game(), script.end());
    let tags: Vec<_> = record.tags().map(|(_, value)| value).collect();
    assert_eq!(tags, ["2026.01.01", "Soa", "Koto", "90+0"]);
    for path in ["/v1/games/0123.fgn", "/v1/games/%00.fgn", &format!("/v1/games/{game}")] {
        assert_eq!(get(world.address(0), path, "").await.status, 404, "{path}");
    }
}

async fn a_refused_act_changes_nothing(mut world: World) {
    let (mut pair, other) = (world.pair(json!({})).await, world.pair(json!({})).await);
    let first = pair.white.message(json!({"turn": "f2-e3A"}));
    pair.open(2).await;
    let white = &mut pair.white;
    let resignation = |field: &str, value| {
        let mut message = white.message(json!("resign"));
        message[field] = value;
        message
    };
    for (message, cause) in [
        (first, Cause::Stale),
        (resignation("seq", json!(u64::MAX)), Cause::Stale),
        (resignation("token", json!(other.white.seat.token)), Cause::BadToken),
        (resignation("token", json!("")), Cause::BadToken),
        (resignation("game", json!("0123")), Cause::UnknownGame),
        (resignation("game", json!("'\0")), Cause::UnknownGame),
        (white.message(json!({"turn": "a1-a2"})), Cause::Illegal),
        (white.message(json!("end-turn")), Cause::Illegal),
        (white.message(json!("accept-draw")), Cause::NoOffer),
        (white.message(json!("give-time")), Cause::NoClock),
        (white.message(json!("cancel")), Cause::NotNow),
        (white.message(json!({"ask-next": "rematch"})), Cause::NotNow),
    ] {
        assert_eq!(white.client.refusal(message.clone()).await, cause, "{message}");
    }
    assert_eq!(world.look(&white.seat.game).await, white.state);
    assert_eq!(pair.black.client.ask(json!({"type": "ping"})).await, Reply::Pong);
}

async fn of_many_acts_on_one_state_only_one_is_stored(mut world: World) {
    let mut pair = world.pair(json!({"clock": {"seconds": 60}})).await;
    let mut clients = futures_util::future::join_all((0..6).map(|node| world.client(node))).await;
    for _ in 0..20 {
        let message = pair.white.message(json!("give-time"));
        let answers =
            futures_util::future::join_all(clients.iter_mut().map(|client| client.ask(message.clone())))
                .await;
        let stale = answers
            .iter()
            .filter(|answer| matches!(answer, Reply::Error(error) if error.cause == Cause::Stale));
        assert_eq!(stale.count(), answers.len() - 1);
        pair.white.hear().await;
        pair.black.hear().await;
    }
    assert_eq!(world.look(&pair.white.seat.game).await.clock, Some(BySide::new(60_000, 360_000)));
}

async fn the_rules_that_were_chosen_hold(mut world: World) {
    let mut telo = world.pair(json!({"rules": {"variant": "telo"}})).await;
    assert_eq!(telo.act(Side::White, json!({"step": "b2"})).await.turns.len(), 1);

    let mut vela = world.pair(json!({"rules": {"vela": "black"}})).await;
    assert_eq!(vela.white.refused(json!({"turn": "f2-e3A"})).await, Cause::NotYourTurn);

    let mut standard = world.pair(json!({})).await;
    assert_eq!(standard.act(Side::White, json!({"turn": "f2e3"})).await.turns[0].to_string(), "f2-e3A");

    for mut terms in [
        json!({"clock": {"seconds": 14}}),
        json!({"clock": {"seconds": 60, "increment": 3601}}),
        json!({"days": 0}),
    ] {
        terms["type"] = json!("create");
        assert_eq!(standard.white.client.refusal(terms).await, Cause::BadTerms);
    }
}
