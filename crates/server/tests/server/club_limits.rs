//! How much a club may ask, and what it costs its followers.

use fanorona_protocol::club::MAX_MEMBERS;
use fanorona_protocol::{Cause, Reply};
use serde_json::json;

use crate::support::{Club, DatabaseKind, ORGANISER, World, key};

#[tokio::test]
async fn forty_people_who_mistype_the_code_do_not_lock_each_other_out() {
    let mut world = World::new(DatabaseKind::Sqlite).await;
    let mut club = Club::new(&mut world, &[]).await;
    let wrong = if club.summary.code.as_str() == "AAAAAA" { "BBBBBB" } else { "AAAAAA" };
    let guess = json!({"type": "join-club", "code": wrong, "name": "Soa", "key": key("a guesser")});
    let guess_all_that_a_socket_may = async || {
        let mut client = world.client(0).await;
        for _ in 0..10 {
            assert_eq!(client.refusal(guess.clone()).await, Cause::BadCode);
        }
        assert_eq!(client.refusal(guess.clone()).await, Cause::TooManyGuesses);
    };
    for _ in 0..40 {
        guess_all_that_a_socket_may().await;
    }
    club.join("Soa", "Soa").await.unwrap();
    for _ in 0..5 {
        guess_all_that_a_socket_may().await;
    }
    assert_eq!(club.join("Koto", "Koto").await, Err(Cause::TooManyGuesses));
    assert_eq!(club.follow("Soa", 0).await.view().members.len(), 1, "a member needs no code");
}

#[tokio::test]
async fn clubs_and_their_games_are_limited_and_a_refusal_leaves_nothing_behind() {
    let mut world = World::new(DatabaseKind::Sqlite).await;
    let limits = &mut world.settings.limits;
    (limits.clubs_per_address, limits.games_per_address) = (2, 1);
    let mut club = Club::new(&mut world, &["A", "B", "C", "D"]).await;
    let create = |title| json!({"type": "create-club", "title": title, "key": key("another")});
    club.ask(create("Second")).await.unwrap();
    assert_eq!(club.ask(create("Third")).await, Err(Cause::TooManyClubs));
    assert_eq!(club.start(json!({"system": "round-robin"})).await, Err(Cause::TooManyGames));
    assert_eq!((club.view().await.tournament, world.sql("SELECT id FROM games").await), (None, vec![]));
}

#[tokio::test]
async fn a_full_club_refuses_more_and_a_result_costs_its_followers_only_a_few_lines() {
    let mut world = World::new(DatabaseKind::Sqlite).await;
    let mut club = Club::new(&mut world, &[]).await;
    for number in 0..MAX_MEMBERS {
        club.organise(json!({"add-player": format!("Player {number}")})).await;
    }
    assert_eq!(club.join("Soa", "Soa").await, Err(Cause::ClubFull));
    for (system, count) in [("swiss", 201), ("round-robin", 33)] {
        let start = json!({"system": system, "rounds": 5, "players": Vec::from_iter(0..count)});
        assert_eq!(club.start(start).await, Err(Cause::TooManyPlayers));
    }
    club.start(json!({"system": "swiss", "rounds": 5, "double": true, "players": Vec::from_iter(0..200)}))
        .await
        .unwrap();
    let mut follower = club.follow(ORGANISER, 0).await;
    club.set_result(0, "1-0").await;
    let patch = follower.client.text().await.unwrap();
    assert!(patch.contains("1-0") && patch.len() < 500, "{patch}");

    club.set_result(199, "1-0").await;
    let (mut from, mut games) = (Some(0), 0);
    while from.is_some() {
        let ask = json!({"type": "records", "club": club.summary.club, "key": key(ORGANISER), "from": from});
        let Ok(Reply::Records(page)) = club.ask(ask).await else { panic!("no records") };
        (from, games) = (page.next, games + page.fgn.matches("[Event ").count());
    }
    assert_eq!(games, 2);
}
