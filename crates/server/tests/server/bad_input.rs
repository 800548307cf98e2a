//! Messages that no honest client sends. `MESSAGE_MUTANTS` sets how many are made up.

use fanorona_engine::BySide;
use fanorona_protocol::{Cause, LiveAction, Reply, Status};
use fanorona_server::Rate;
use fanorona_table::Seat;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde_json::{Value, json};
use tungstenite::Message;

use crate::support::{DatabaseKind, Player, SECOND, World, count};

on_both!(every_mutant_gets_one_answer_and_only_an_accepted_one_changes_the_game);

#[tokio::test]
async fn what_cannot_be_read_gets_an_error() {
    let mut world = World::new(DatabaseKind::Sqlite).await;
    world.start().await;
    let mut client = world.client(0).await;
    for (frame, cause) in [
        (Message::text(""), Cause::Unreadable),
        (Message::text(format!("{{\"a\":{}", "[".repeat(4000))), Cause::Unreadable),
        (Message::binary(r#"{"type":"ping"}"#), Cause::Unreadable),
        (Message::text(json!({"type": "create", "name": "a".repeat(5000)}).to_string()), Cause::TooLarge),
        (Message::text(" ".repeat(70_000)), Cause::TooLarge),
    ] {
        assert_eq!(client.ask(json!({"type": "ping"})).await, Reply::Pong);
        client.send_frame(frame).await;
        assert_eq!(client.next_error().await.cause, cause);
    }
    assert_eq!(client.text().await, None);
}

fn any_message(player: &Player, random: &mut Xoshiro256PlusPlus) -> Value {
    let table = player.state.table(BySide::new(Seat::Remote, Seat::Remote), SECOND).unwrap();
    let (game, token) = (&player.seat.game, &player.seat.token);
    let words =
        ["end-turn", "take-back", "accept-take-back", "offer-draw", "accept-draw", "decline", "give-time"];
    let rare = [
        json!("resign"),
        json!("claim"),
        json!("cancel"),
        json!("decline-next"),
        json!({"ask-next": "vela"}),
    ];
    let rules = json!({"variant": "dimy", "chain": "compulsory", "vela": "white"});
    match random.random_range(0..46) {
        0..10 => player.message(json!({"turn": table.game().legal_turns().choose(random)})),
        10..20 => player
            .message(json!(table.game().legal_steps().choose(random).map(|&step| LiveAction::Step(step)))),
        20..28 => player.message(json!(words.choose(random))),
        28 => player.message(json!(rare.choose(random))),
        29..32 => {
            json!({"type": "create", "name": "a", "side": "black", "clock": {"seconds": 60, "increment": 1}, "rules": rules})
        }
        32 => json!({"type": "seek", "name": "a", "days": 3, "match": true, "key": "a key of some length"}),
        33..35 => {
            json!({"type": "join", "name": "a", "code": player.seat.code, "key": "a key of some length"})
        }
        35 => json!({"type": "follow", "game": game, "token": token}),
        36 => json!({"type": "unfollow", "game": game}),
        37 => json!({"type": "say", "game": game, "token": token, "phrase": "oops"}),
        38 => json!({"type": "glance", "games": [game, "other"]}),
        39 => json!({"type": "peek", "code": player.seat.code, "key": "another key of some length", "id": 1}),
        40 => json!({"type": "mine", "key": "a key of some length", "id": "mine"}),
        41 => json!({"type": "lobby", "key": "a key of some length"}),
        42 => json!({"type": "create", "position": "8B/2B6/9/1W1B5/9 w 3 9"}),
        43 | 44 => {
            let mut act = player.message(json!({"turn": table.game().legal_turns().choose(random)}));
            (act["thought"], act["after"]) =
                (json!(500), json!(player.state.last.as_ref().map(|last| &last.action)));
            act
        }
        _ => json!({"type": "hello", "version": 1}),
    }
}

fn swap_a_value(value: &mut Value, random: &mut Xoshiro256PlusPlus) {
    let mut parts: Vec<_> = match value {
        Value::Object(fields) => fields.values_mut().collect(),
        Value::Array(items) => items.iter_mut().collect(),
        _ => Vec::new(),
    };
    if !parts.is_empty() && random.random_bool(0.9) {
        let index = random.random_range(0..parts.len());
        return swap_a_value(parts[index], random);
    }
    let odd = json!([
        null,
        true,
        -1,
        0,
        15,
        1.5,
        65_536,
        u32::MAX,
        i64::MAX,
        u64::MAX,
        1e308,
        "",
        "\0",
        "%'\"\\",
        "é𝄞",
        "i5-a1W",
        [],
        {},
        [[]]
    ]);
    *value = odd.as_array().unwrap().choose(random).unwrap().clone();
}

fn mutant(mut message: Value, random: &mut Xoshiro256PlusPlus) -> String {
    if random.random_bool(0.4) {
        swap_a_value(&mut message, random);
    }
    let mut bytes = message.to_string().into_bytes();
    while random.random_bool(0.25) && !bytes.is_empty() {
        let at = random.random_range(0..bytes.len());
        match random.random_range(0..4) {
            0 => bytes[at] = random.random(),
            1 => bytes.insert(at, bytes[random.random_range(0..bytes.len())]),
            2 => drop(bytes.remove(at)),
            _ => bytes.truncate(at),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

async fn every_mutant_gets_one_answer_and_only_an_accepted_one_changes_the_game(mut world: World) {
    let (limits, endless) = (&mut world.settings.limits, Rate::new(u32::MAX, SECOND));
    (limits.messages_per_socket, limits.messages_per_address, limits.new_games_per_address) =
        (endless, endless, endless);
    (limits.wrong_codes_per_address, limits.games, limits.games_per_address) =
        (endless, usize::MAX, usize::MAX);
    let (mut random, mut accepted) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    let mutants = count("MESSAGE_MUTANTS", 1000);
    let mut pair = world.pair(json!({"clock": {"seconds": 60}})).await;
    for _ in 0..mutants {
        let player = if random.random() { &pair.white } else { &pair.black };
        let text = mutant(any_message(player, &mut random), &mut random);
        let mut client = world.client(random.random_range(0..2)).await;
        client.send_frame(Message::text(&text)).await;
        match client.next().await {
            Reply::Error(error) if error.cause == Cause::TooOld => continue,
            Reply::Error(error) => {
                assert!(!matches!(error.cause, Cause::Unavailable | Cause::Unconfirmed), "{text}")
            }
            Reply::State(state) if state.seq > player.state.seq => {
                accepted += 1;
                assert_eq!((pair.white.hear().await, pair.black.hear().await), (&*state, &*state), "{text}");
            }
            Reply::Seat(seat) if seat.code.is_none() => {
                assert_eq!(client.next_state().await.game, seat.game, "{text}")
            }
            _ => {}
        }
        let stored = client.state(json!({"type": "follow", "game": pair.white.seat.game})).await;
        assert_eq!(stored, pair.white.state, "{text}");
        if stored.status != Status::Playing && random.random_bool(0.05) {
            pair = world.pair(json!({})).await;
        }
    }
    assert!(accepted > mutants / 50, "only {accepted} reached the game");
}
