//! Keys, looking at an invitation, a player's games, a start of one's own, and requests' ids.

use fanorona_engine::Side::{Black, White};
use fanorona_protocol::{Cause, GameId, Reply, Status};
use serde_json::{Value, json};

use crate::pairing::seek;
use crate::support::{Client, Player, World};

on_both!(always:
    a_key_finds_and_opens_every_seat_that_it_took,
);
on_both!(
    a_peek_spends_nothing_and_a_used_code_names_its_game,
    a_wrong_peek_is_a_guess,
    a_seat_that_was_taken_with_no_key_can_be_given_one,
    a_game_and_its_rematch_start_from_the_position_given,
    every_answer_repeats_its_id_and_nothing_else_has_one,
);

const SOA: &str = "the key that Soa has";
const KOTO: &str = "the key that Koto has";

async fn mine(client: &mut Client, key: &str) -> Vec<(GameId, fanorona_engine::Side, Status)> {
    match client.ask(json!({"type": "mine", "key": key})).await {
        Reply::Games(own) => own.games.into_iter().map(|game| (game.game, game.side, game.status)).collect(),
        other => panic!("{other:?}"),
    }
}

async fn a_key_finds_and_opens_every_seat_that_it_took(mut world: World) {
    world.start().await;
    let (mut soa, mut koto) = (world.client(0).await, world.client(1).await);
    let seat = soa.seat(json!({"type": "create", "side": "white", "key": SOA})).await;
    let game = seat.game;
    assert_eq!(mine(&mut koto, KOTO).await, []);
    koto.seat(json!({"type": "join", "code": seat.code, "key": KOTO})).await;
    assert_eq!(mine(&mut soa, KOTO).await, [(game.clone(), Black, Status::Playing)]);

    let act = |game: &GameId, key, seq, action| json!({"type": "act", "game": game, "key": key, "seq": seq, "action": action});
    assert_eq!(koto.refusal(act(&game, KOTO, 1, json!({"turn": "f2-e3A"}))).await, Cause::NotYourTurn);
    assert_eq!(
        koto.refusal(act(&game, "the key that nobody has", 1, json!("resign"))).await,
        Cause::BadToken
    );
    assert_eq!(koto.refusal(json!({"type": "mine", "key": "ééééééééé"})).await, Cause::Unreadable);
    assert_eq!(
        koto.ask(json!({"type": "say", "game": game, "key": KOTO, "phrase": "hello"})).await,
        Reply::Done
    );
    assert_eq!(soa.state(act(&game, SOA, 1, json!("resign"))).await.result, "0-1");
    soa.state(act(&game, SOA, 2, json!({"ask-next": "rematch"}))).await;
    let next =
        koto.state(act(&game, KOTO, 3, json!({"ask-next": "rematch"}))).await.next.unwrap().game.unwrap();
    assert_eq!(koto.state(act(&next, KOTO, 0, json!({"turn": "f2-e3A"}))).await.turns.len(), 1);

    let sought = seek(&world, 0, json!({"key": SOA})).await;
    let expected = [
        (next, Black, Status::Playing),
        (sought.seat.game, sought.seat.side, Status::Waiting),
        (game, White, Status::Over),
    ];
    assert_eq!(mine(&mut koto, SOA).await, expected);
    let stored = world
        .sql("SELECT change FROM changes UNION ALL SELECT player FROM seats WHERE player IS NOT NULL")
        .await;
    assert!(!stored.concat().contains("the key"));
}

async fn a_peek_spends_nothing_and_a_used_code_names_its_game(mut world: World) {
    world.start().await;
    let create = json!({"type": "create", "name": "Soa", "side": "white", "clock": {"seconds": 600, "increment": 5}, "key": SOA});
    let (seat, mut guest) = (world.client(0).await.seat(create).await, world.client(1).await);
    let peek = |key| json!({"type": "peek", "code": seat.code, "key": key});
    for _ in 0..20 {
        let Reply::Invitation(preview) = guest.ask(peek(KOTO)).await else { panic!("it is open") };
        assert_eq!((preview.name.as_str(), preview.side, preview.here), ("Soa", Black, false));
        assert_eq!(preview.terms.control().unwrap().to_string(), "10+5");
    }
    assert_eq!(guest.seat(peek(SOA)).await.token, seat.token, "the host's other device");
    let _host = Player::follow(world.client(1).await, seat.clone()).await;
    assert!(matches!(guest.ask(peek(KOTO)).await, Reply::Invitation(preview) if preview.here));

    let taken = guest.seat(json!({"type": "join", "code": seat.code, "key": KOTO})).await;
    assert_eq!(guest.seat(peek(KOTO)).await, taken);
    guest.send(&json!({"type": "peek", "code": seat.code})).await;
    let refused = guest.next_error().await;
    assert_eq!((refused.cause, refused.game), (Cause::BadCode, Some(seat.game.clone())));
}

async fn a_wrong_peek_is_a_guess(mut world: World) {
    world.start().await;
    let (mut client, mut causes) = (world.client(0).await, Vec::new());
    for _ in 0..11 {
        causes.push(client.refusal(json!({"type": "peek", "code": "ABCDEF"})).await);
    }
    assert_eq!(causes[9..], [Cause::BadCode, Cause::TooManyGuesses]);
}

async fn a_seat_that_was_taken_with_no_key_can_be_given_one(mut world: World) {
    let seat = world.pair(json!({})).await.black.seat;
    let mut client = world.client(0).await;
    for key in [KOTO, SOA] {
        world
            .client(1)
            .await
            .state(json!({"type": "follow", "game": seat.game, "token": seat.token, "key": key}))
            .await;
    }
    assert_eq!(
        (mine(&mut client, KOTO).await, mine(&mut client, SOA).await),
        (vec![(seat.game.clone(), Black, Status::Playing)], vec![])
    );
    let resign = json!({"type": "act", "game": seat.game, "key": KOTO, "seq": 2, "action": "resign"});
    assert_eq!(client.state(resign).await.result, "1-0");
}

async fn a_game_and_its_rematch_start_from_the_position_given(mut world: World) {
    let mut pair = world.pair(json!({"position": "8b/9/9/9/w1w6 B"})).await;
    let start = "8B/9/9/9/W1W6 b 0 1";
    assert_eq!(
        (pair.white.state.position.as_str(), pair.white.state.terms.position.as_deref()),
        (start, Some(start))
    );
    pair.act(Black, json!({"turn": "i5-i4"})).await;
    let record =
        crate::support::get(world.address(0), &format!("/v1/games/{}.fgn", pair.white.seat.game), "").await;
    assert_eq!(
        fanorona_records::read(record.body.as_bytes()).unwrap().records[0].game().start().to_string(),
        start
    );
    pair.act(Black, json!("resign")).await;
    pair.act(Black, json!({"ask-next": "rematch"})).await;
    let next = pair.act(White, json!({"ask-next": "rematch"})).await.next.clone().unwrap().game.unwrap();
    assert_eq!(world.look(&next).await.position, start);

    for (position, why) in [("nonsense", "position"), ("9/9/9/9/W8 b", "over"), ("4B/5/5/5/W4 w", "tsivy")] {
        pair.white.client.send(&json!({"type": "create", "position": position})).await;
        let refused = pair.white.client.next_error().await;
        assert!(refused.cause == Cause::BadTerms && refused.detail.contains(why), "{refused:?}");
    }
}

async fn every_answer_repeats_its_id_and_nothing_else_has_one(mut world: World) {
    let mut pair = world.pair(json!({})).await;
    let (game, turn) = (pair.white.seat.game.clone(), pair.white.message(json!({"turn": "f2-e3A"})));
    let requests = [
        json!({"type": "ping"}),
        json!({"type": "dance"}),
        json!({"type": "join", "code": "ABCDEF"}),
        json!({"type": "create"}),
        json!({"type": "mine", "key": SOA}),
        json!({"type": "follow", "game": game}),
        turn.clone(),
        turn,
        json!({"type": "hello", "version": 0}),
    ];
    for (mut request, id) in
        requests.into_iter().zip([json!(7), json!("a\"b"), json!([1])].into_iter().cycle())
    {
        request["id"] = id.clone();
        pair.white.client.send(&request).await;
        let answer: Value = serde_json::from_str(&pair.white.client.text().await.unwrap()).unwrap();
        assert_eq!(answer["id"], id, "{request}: {answer}");
    }
    assert!(!pair.black.client.text().await.unwrap().contains(r#""id""#));
}
