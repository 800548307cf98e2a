//! Tournaments, on phones and on real boards.

use std::collections::BTreeSet;

use fanorona_protocol::club::MemberId;
use fanorona_protocol::{Cause, Reply, Status};
use serde_json::{Value, json};

use crate::support::{Club, ORGANISER, SECOND, World, key};

on_both!(always: a_swiss_is_played_by_key_and_read_over_http);
on_both!(
    two_organisers_tabs_pair_a_round_once,
    it_runs_on_real_boards_with_no_other_device,
    a_second_game_follows_the_first_with_the_colours_swapped,
    no_shows_leavers_and_latecomers_follow_their_rules,
    putting_a_no_show_right_undoes_all_that_it_did,
    one_that_ran_out_of_opponents_is_reopened_by_the_organiser_until_its_last_round,
    a_damaged_game_does_not_hold_up_its_tournament,
    a_game_that_is_lost_on_time_is_counted_with_nobody_there,
    names_stay_text_in_its_files,
);

fn points(report: &Value) -> Vec<(&str, f64)> {
    let standings = report["standings"].as_array().unwrap().iter();
    standings.map(|row| (row["name"].as_str().unwrap(), row["points"].as_f64().unwrap())).collect()
}

fn latest_round(report: &Value) -> &[Value] {
    report["rounds"].as_array().unwrap().last().unwrap().as_array().unwrap()
}

async fn a_swiss_is_played_by_key_and_read_over_http(mut world: World) {
    let mut club = Club::new(&mut world, &["A", "B", "C", "D", "E"]).await;
    assert_eq!(club.start(json!({"system": "swiss", "rounds": 0})).await, Err(Cause::BadTerms));
    assert_eq!(
        club.start(json!({"system": "swiss", "rounds": 3, "clock": {"seconds": 1}})).await,
        Err(Cause::BadTerms)
    );
    assert_eq!(
        club.start(json!({"system": "swiss", "rounds": 3, "players": ["a", 0]})).await,
        Err(Cause::TooFewPlayers)
    );
    let terms =
        json!({"system": "swiss", "rounds": 3, "rules": {"variant": "dimy"}, "clock": {"seconds": 300}});
    club.start(terms.clone()).await.unwrap();
    assert_eq!(club.start(terms).await, Err(Cause::RoundUnfinished));
    let mut met = BTreeSet::new();
    for _ in 0..3 {
        let report = club.report().await;
        assert_eq!(report["status"], "playing");
        for game in latest_round(&report) {
            let names = BTreeSet::from_iter(
                [&game["white"], &game["black"]].map(|name| name.as_str().map(str::to_owned)),
            );
            assert!(met.insert(names.clone()), "{names:?} meet twice");
            let (Some(Some(_)), Some(Some(later))) = (names.first(), names.last()) else { continue };
            assert_eq!(club.next_round(ORGANISER).await, Err(Cause::RoundUnfinished));
            let [id] = club.unfinished_games(later).await.try_into().unwrap();
            assert_eq!(
                (json!(id), club.look(&id).await.terms.rules.variant.to_string()),
                (game["game"].clone(), "dimy".into())
            );
            assert_eq!(club.play(later, json!("cancel")).await, Err(Cause::NotNow));
            club.play(later, json!("resign")).await.unwrap();
        }
        assert_eq!(club.next_round("A").await, Err(Cause::NotTheOrganiser));
        club.next_round(ORGANISER).await.unwrap();
    }
    let report = club.report().await;
    let standings = points(&report);
    assert_eq!((&report["status"], report["rounds"].as_array().unwrap().len()), (&json!("over"), 3));
    assert_eq!((standings[0], standings.iter().map(|(_, points)| points).sum()), (("A", 3.0), 9.0));
    assert!(standings.is_sorted_by(|a, b| a.1 >= b.1));
    let records = fanorona_records::read(club.file("fgn").await.as_bytes()).unwrap().records;
    assert_eq!(
        Vec::from_iter(records.iter().map(|record| record.tag("Round").unwrap())),
        ["1", "1", "2", "2", "3", "3"]
    );
    let told = club.view().await;
    let told =
        told.standings().unwrap().into_iter().map(|standing| (told.name(standing.player), standing.points));
    assert_eq!(Vec::from_iter(told), standings);
}

async fn two_organisers_tabs_pair_a_round_once(mut world: World) {
    let mut club = Club::new(&mut world, &["A", "B", "C", "D"]).await;
    club.start(json!({"system": "round-robin"})).await.unwrap();
    club.set_result(0, "1-0").await;
    club.set_result(1, "1-0").await;
    let next = json!({"type": "next-round", "tournament": club.tournament, "key": key(ORGANISER)});
    let (mut one, mut other) = (world.client(0).await, world.client(1).await);
    let answers = tokio::join!(one.ask(next.clone()), other.ask(next));
    assert_ne!(
        matches!(answers.0, Reply::Tournament(_)),
        matches!(answers.1, Reply::Tournament(_)),
        "{answers:?}"
    );
    assert_eq!(
        (club.unfinished_games("A").await.len(), world.sql("SELECT id FROM games").await.len()),
        (1, 4)
    );
}

async fn it_runs_on_real_boards_with_no_other_device(mut world: World) {
    let mut club = Club::new(&mut world, &[]).await;
    for name in ["Soa", "Koto", "Fara"] {
        club.organise(json!({"add-player": name})).await;
    }
    club.start(json!({"system": "round-robin"})).await.unwrap();
    for game in 0..3 {
        club.set_result(game, "1/2-1/2").await;
        club.next_round(ORGANISER).await.unwrap();
    }
    let report = club.report().await;
    assert_eq!(
        (points(&report), &report["status"]),
        (vec![("Soa", 1.0), ("Koto", 1.0), ("Fara", 1.0)], &json!("over"))
    );

    club.set_result(0, "0-1").await;
    let (report, view) = (club.report().await, club.view().await);
    let winner = view.games[&0].black;
    assert_eq!(points(&report)[0], (view.name(winner), 1.5));
    assert!(view.members[&winner].rating > 1500 && view.members.values().all(|member| member.games == 2));
    assert!(world.sql("SELECT id FROM games").await.is_empty());
    let records = fanorona_records::read(club.file("fgn").await.as_bytes()).unwrap().records;
    assert_eq!(
        Vec::from_iter(records.iter().map(|record| record.result.to_string())),
        ["0-1", "1/2-1/2", "1/2-1/2"]
    );

    club.join("A", "A").await.unwrap();
    club.join("B", "B").await.unwrap();
    club.start(json!({"system": "round-robin", "real_boards": true, "players": ["A", "B"]})).await.unwrap();
    assert_eq!((club.unfinished_games("A").await, points(&club.report().await).len()), (vec![], 2));
}

async fn a_second_game_follows_the_first_with_the_colours_swapped(mut world: World) {
    let mut club = Club::new(&mut world, &["A", "B"]).await;
    club.start(json!({"system": "swiss", "rounds": 1, "double": true})).await.unwrap();
    let [first] = club.unfinished_games("A").await.try_into().unwrap();
    club.play("B", json!("resign")).await.unwrap();
    let report = club.report().await;
    let [second] = club.unfinished_games("A").await.try_into().unwrap();
    let (first, second) = (club.look(&first).await.names, club.look(&second).await.names);
    assert!(first != second && report["status"] == "playing");
    club.play("B", json!("resign")).await.unwrap();
    assert_eq!(points(&club.report().await), [("A", 2.0), ("B", 0.0)]);
}

async fn no_shows_leavers_and_latecomers_follow_their_rules(mut world: World) {
    let mut club = Club::new(&mut world, &["A", "B", "C", "D", "E", "F"]).await;
    club.start(json!({"system": "swiss", "rounds": 4})).await.unwrap();
    let view = club.view().await;
    let [absent, removed, leaver] = [0, 1, 2].map(|game| view.games[&game].black);
    club.set_result(0, "+/-").await;
    assert_eq!(club.look(view.games[&0].game.as_ref().unwrap()).await.status, Status::Cancelled);
    club.organise(json!({"remove": removed})).await;
    club.act(view.name(leaver), json!({"withdraw": leaver})).await.unwrap();
    assert_eq!(
        club.next_round(ORGANISER).await,
        Err(Cause::RoundUnfinished),
        "a leaver's game still needs a result"
    );
    club.play(view.name(view.games[&2].white), json!("resign")).await.unwrap();
    club.join("Late", "Late").await.unwrap();
    club.act("Late", json!({"enter": 6})).await.unwrap();
    club.next_round(ORGANISER).await.unwrap();

    let (report, now) = (club.report().await, club.view().await);
    let paired = BTreeSet::from_iter(now.games.range(3..).flat_map(|(_, game)| [game.white, game.black]));
    assert_eq!(
        paired,
        BTreeSet::from_iter([0, 1, 2].map(|game| view.games[&game].white).into_iter().chain([MemberId(6)]))
    );
    assert!(points(&report).contains(&("Late", 0.5)) && points(&report).contains(&(view.name(leaver), 1.0)));
    assert_eq!([0, 1].map(|board| report["rounds"][0][board]["result"].clone()), ["+/-", "+/-"]);
    assert_eq!(now.members[&absent].games, 0, "an absence is not rated");

    club.act(view.name(absent), json!({"enter": absent})).await.unwrap();
    assert!(club.view().await.tournament.unwrap().is_playing(absent));
    club.organise(json!("end-tournament")).await;
    assert_eq!(
        (club.unfinished_games("Late").await, &club.report().await["status"]),
        (vec![], &json!("over"))
    );
    assert_eq!(club.act(ORGANISER, json!({"enter": leaver})).await, Err(Cause::NotNow));
}

async fn a_game_that_is_lost_on_time_is_counted_with_nobody_there(mut world: World) {
    let mut club = Club::new(&mut world, &["A", "B"]).await;
    club.start(json!({"system": "round-robin", "clock": {"seconds": 60}})).await.unwrap();
    let mut wall = club.follow(ORGANISER, 0).await;
    let view = wall.view();
    club.play(view.name(view.games[&0].white), json!({"turn": "f2-e3A"})).await.unwrap();
    club.play(view.name(view.games[&0].black), json!({"turn": "d5-d4A"})).await.unwrap();
    world.pass(SECOND * 70);
    let view = wall.until(|view| view.tournament.as_ref().unwrap().over).await;
    assert_eq!(view.standings().unwrap()[0].player, view.games[&0].black);
}

async fn names_stay_text_in_its_files(mut world: World) {
    let names = ["=1+1", "+261 34", "@Soa", "-3", "007", "Ra\"be\", Jr;=2", "Hélène]"];
    let mut club = Club::new(&mut world, &names).await;
    club.start(json!({"system": "swiss", "rounds": 1})).await.unwrap();
    for game in 0..3 {
        club.set_result(game, "1-0").await;
    }
    let file = club.file("csv").await;
    let rows = csv::Reader::from_reader(file.as_bytes()).into_records();
    let cells = BTreeSet::from_iter(rows.map(|row| row.unwrap()[1].to_owned()));
    assert_eq!(
        cells,
        ["'=1+1", "'+261 34", "'@Soa", "'-3", "'007", names[5], names[6]].map(String::from).into()
    );
    for record in fanorona_records::read(club.file("fgn").await.as_bytes()).unwrap().records {
        assert!(["White", "Black"].iter().all(|tag| names.contains(&record.tag(tag).unwrap())));
    }
}

async fn putting_a_no_show_right_undoes_all_that_it_did(mut world: World) {
    let mut club = Club::new(&mut world, &["A", "B"]).await;
    club.start(json!({"system": "round-robin", "double": true})).await.unwrap();
    for (entered, second) in [("+/-", "-/+"), ("-/+", "+/-"), ("-/-", "-/-")] {
        club.set_result(0, entered).await;
        assert_eq!(club.report().await["rounds"][0][1]["result"], second);
    }
    club.organise(json!({"set-result": {"game": 0, "result": null}})).await;
    for _ in 0..2 {
        club.play("B", json!("resign")).await.unwrap();
        club.report().await;
    }
    assert_eq!(points(&club.report().await), [("A", 2.0), ("B", 0.0)]);
    assert_eq!(club.view().await.tournament.unwrap().withdrawn, BTreeSet::new());
}

async fn one_that_ran_out_of_opponents_is_reopened_by_the_organiser_until_its_last_round(mut world: World) {
    let mut club = Club::new(&mut world, &["A", "B", "C", "D"]).await;
    club.start(json!({"system": "swiss", "rounds": 2})).await.unwrap();
    club.set_result(0, "-/-").await;
    club.set_result(1, "1-0").await;
    let view = club.view().await;
    let (back, gone, stays) = (view.games[&0].white, view.games[&1].black, view.games[&1].white);
    assert_eq!(club.report().await["status"], "over");
    assert_eq!(club.act(view.name(back), json!({"enter": back})).await, Err(Cause::NotNow));
    club.organise(json!({"remove": gone})).await;
    club.organise(json!({"enter": back})).await;
    club.next_round(ORGANISER).await.unwrap();
    let view = club.view().await;
    assert_eq!(BTreeSet::from([view.games[&2].white, view.games[&2].black]), BTreeSet::from([back, stays]));
    assert_eq!(view.tournament.unwrap().rounds[1].byes, []);
    club.join("Late", "Late").await.unwrap();
    assert_eq!(club.act("Late", json!({"enter": 4})).await, Err(Cause::NotNow));
}

async fn a_damaged_game_does_not_hold_up_its_tournament(mut world: World) {
    let mut club = Club::new(&mut world, &["A", "B"]).await;
    club.start(json!({"system": "round-robin"})).await.unwrap();
    world.sql("UPDATE changes SET change = 'damaged'; UPDATE games SET standing = 'over'").await;
    assert_eq!(club.report().await["rounds"][0][0]["result"], "*");
    club.set_result(0, "1-0").await;
    assert!(club.file("fgn").await.contains("[Result \"1-0\"]"));
}
