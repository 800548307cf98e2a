//! A club's members, their games, and what the organiser does with them.

use fanorona_engine::{BySide, Side};
use fanorona_protocol::club::{Challenge, GameResult, MemberId, Occasion};
use fanorona_protocol::{Cause, Reply, Status};
use serde_json::json;

use crate::support::{Club, DAY, Follower, ORGANISER, World, get, key, until};

on_both!(always: members_see_who_is_here_and_play_a_rated_game_by_a_challenge);
on_both!(
    two_members_cannot_have_one_name,
    only_those_with_the_link_see_a_club_and_only_the_organiser_runs_it,
    a_place_goes_to_a_new_device_with_its_game_under_way,
    a_removed_member_is_out_and_a_new_code_keeps_them_out,
    a_position_is_played_in_pairs_by_those_who_are_here_and_is_not_rated,
    the_evening_is_saved_apart_from_earlier_ones,
    its_games_last_while_it_is_in_use_and_deleting_it_leaves_nothing,
);

const SOA_AND_KOTO: [(&str, u32); 2] = [("Soa", 0), ("Koto", 1)];

async fn members_see_who_is_here_and_play_a_rated_game_by_a_challenge(mut world: World) {
    let mut club = Club::new(&mut world, &["Soa", "Koto", "Fara"]).await;
    let (mut soa, koto) = (club.follow("Soa", 0).await, club.follow("Koto", 1).await);
    let view = soa.until(|view| view.members.values().filter(|member| member.here).count() == 2).await;
    assert!(!view.members[&MemberId(2)].here && view.members.values().all(|member| member.provisional));

    club.act("Koto", json!({"challenge": 0})).await.unwrap();
    soa.until(|view| view.challenges == [Challenge { from: MemberId(1), to: MemberId(0) }]).await;
    club.act("Soa", json!({"decline": 1})).await.unwrap();
    soa.until(|view| view.challenges.is_empty()).await;

    let first = club.begin_game(SOA_AND_KOTO).await;
    assert_eq!(club.look(&first).await.names, BySide::new("Soa".into(), "Koto".into()));
    assert_eq!(club.act("Fara", json!({"challenge": 0})).await, Err(Cause::Busy));
    club.play("Koto", json!("resign")).await.unwrap();
    let view = soa.until(|view| view.games.get(&0).is_some_and(|game| game.result.is_some())).await;
    // Glicko-2's figures for two newcomers at 1500 and 350.
    assert_eq!(Vec::from_iter(view.members.values().map(|member| member.rating)), [1662, 1338, 1500]);
    let rematch =
        json!({"type": "act", "game": first, "key": key("Soa"), "seq": 1, "action": {"ask-next": "rematch"}});
    assert_eq!(club.ask(rematch).await, Err(Cause::NotNow));

    let second = club.begin_game(SOA_AND_KOTO).await;
    assert_eq!(club.look(&second).await.names[Side::White], "Koto", "colours take turns");
    club.play("Soa", json!("cancel")).await.unwrap();
    club.set_result(0, "0-1").await;
    drop(koto);
    let view =
        soa.until(|view| !view.members[&MemberId(1)].here && view.members[&MemberId(1)].rating > 1500).await;
    assert_eq!((view.games.len(), view.members[&MemberId(1)].games), (1, 1));
}

async fn two_members_cannot_have_one_name(mut world: World) {
    let mut club = Club::new(&mut world, &["Hélène", "Ny Aina"]).await;
    for name in ["hélène", " HÉLÈNE ", "He\u{301}le\u{300}ne", "Hé\u{200b}lène", "ny  aina", "NyAina"] {
        assert_eq!(club.join("another", name).await, Err(Cause::NameTaken), "{name}");
    }
    for name in ["", " \t", "\u{200b}", "\u{3164}"] {
        assert_eq!(club.join("another", name).await, Err(Cause::BadName), "{name:?}");
    }
    assert_eq!(club.act(ORGANISER, json!({"add-player": "ny aina"})).await, Err(Cause::NameTaken));
    let rename = |name| json!({"rename": {"member": 1, "name": name}});
    assert_eq!(club.act(ORGANISER, rename("hélène")).await, Err(Cause::NameTaken));
    club.organise(rename("NY AINA")).await;
    club.join("Hélène", "Someone else").await.unwrap();
    let names = Vec::from_iter(club.view().await.members.into_values().map(|member| member.name));
    assert_eq!(names, ["Hélène", "NY AINA"]);

    let join =
        |person| json!({"type": "join-club", "code": club.summary.code, "name": "Fara", "key": key(person)});
    let (mut one, mut other) = (world.client(0).await, world.client(1).await);
    let answers = tokio::join!(one.ask(join("one")), other.ask(join("other")));
    assert_ne!(matches!(answers.0, Reply::Club(_)), matches!(answers.1, Reply::Club(_)), "{answers:?}");
}

async fn only_those_with_the_link_see_a_club_and_only_the_organiser_runs_it(mut world: World) {
    let mut club = Club::new(&mut world, &["Soa", "Koto"]).await;
    let id = club.summary.club.clone();
    for follow in [
        json!({"type": "follow-club", "club": id}),
        json!({"type": "follow-club", "club": id, "key": key("x")}),
    ] {
        assert_eq!(club.ask(follow).await, Err(Cause::NotAMember));
    }
    assert_eq!(club.act("x", json!({"challenge": 0})).await, Err(Cause::NotAMember));
    assert_eq!(club.act(ORGANISER, json!({"challenge": 0})).await, Err(Cause::NotAMember));
    for action in [
        json!({"remove": 1}),
        json!({"withdraw": 1}),
        json!({"rename": {"member": 0, "name": "Queen"}}),
        json!({"set-result": {"game": 0, "result": "1-0"}}),
        json!({"give-place": 100}),
        json!("new-code"),
        json!("delete"),
    ] {
        assert_eq!(club.act("Soa", action).await, Err(Cause::NotTheOrganiser));
    }
    assert_eq!(
        club.ask(json!({"type": "records", "club": id, "key": key("Soa")})).await,
        Err(Cause::NotTheOrganiser)
    );

    let typed = club.summary.code.as_str().to_lowercase();
    assert_eq!(club.ask(json!({"type": "peek", "code": typed})).await, Ok(Reply::Club(club.summary.clone())));
    let guest = Follower::new(world.client(1).await, json!({"code": typed})).await;
    assert_eq!((guest.state.member, guest.state.organiser, guest.view().members.len()), (None, false, 2));
    assert_eq!(guest.view().addresses, None);
    let Ok(Reply::Games(own)) = club.ask(json!({"type": "mine", "key": key("Soa")})).await else { panic!() };
    assert_eq!((&own.clubs[0].club, own.clubs[0].title.as_str()), (&id, "Thursday club"));
    assert_eq!(Club::new(&mut world, &[]).await.summary, club.summary, "a lost answer makes no second club");
    assert!(!world.sql("SELECT entry FROM club_log").await.concat().contains("secret key"));
}

async fn a_place_goes_to_a_new_device_with_its_game_under_way(mut world: World) {
    let mut club = Club::new(&mut world, &["Soa", "Koto"]).await;
    let game = club.begin_game(SOA_AND_KOTO).await;
    let mut old = club.follow("Soa", 0).await;
    let code = club.summary.code.clone();
    let mut new = Follower::new(world.client(1).await, json!({"code": code, "key": key("new phone")})).await;
    for person in ["a prankster", "new phone", "new phone"] {
        club.ask(
            json!({"type": "join-club", "code": code, "name": "soa", "key": key(person), "claim": true}),
        )
        .await
        .unwrap();
    }
    while new.state.claim.is_none() {
        new.hear().await;
    }
    assert_eq!((club.view().await.claims.len(), new.state.member), (2, None));

    club.organise(json!({"give-place": new.state.claim})).await;
    while new.state.member != Some(MemberId(0)) {
        new.hear().await;
    }
    assert_eq!((old.dismissal().await, new.view().claims), (Cause::NotAMember, vec![]));
    assert_eq!(club.unfinished_games("Soa").await, []);
    let seq = club.look(&game).await.seq;
    let resign = json!({"type": "act", "game": game, "key": key("Soa"), "seq": seq, "action": "resign"});
    assert_eq!(world.client(0).await.refusal(resign).await, Cause::BadToken);
    club.play("new phone", json!({"turn": "f2-e3A"})).await.unwrap();
    club.organise(json!({"rename": {"member": 1, "name": "Rakoto"}})).await;
    assert_eq!(club.look(&game).await.names[Side::Black], "Rakoto");
}

async fn a_removed_member_is_out_and_a_new_code_keeps_them_out(mut world: World) {
    let mut club = Club::new(&mut world, &["Soa", "Koto", "Rude name"]).await;
    let game = club.begin_game(SOA_AND_KOTO).await;
    let mut koto = club.follow("Koto", 1).await;
    let mut guest = Follower::new(world.client(0).await, json!({"code": club.summary.code})).await;
    for action in [json!({"remove": 1}), json!({"remove": 2}), json!("new-code")] {
        club.organise(action).await;
    }
    assert_eq!((koto.dismissal().await, guest.dismissal().await), (Cause::NotAMember, Cause::BadCode));
    assert_eq!(
        (club.look(&game).await.status, club.join("Koto", "Koto").await),
        (Status::Cancelled, Err(Cause::BadCode))
    );
    let view = club.follow("Soa", 0).await.view();
    assert_eq!(view.members.len(), 1);
    club.summary.code = view.code;
    club.join("a newcomer", "Rude name").await.unwrap();
    assert_eq!(club.join("Koto", "Koto").await, Err(Cause::NameTaken), "his game keeps his name");
    club.join(ORGANISER, "Koto").await.unwrap();
    assert_eq!(club.follow(ORGANISER, 0).await.state.member, Some(MemberId(1)));
    club.act("Soa", json!({"remove": 0})).await.unwrap();
    assert_eq!(club.act("Soa", json!({"decline": 3})).await, Err(Cause::NotAMember));
}

async fn a_position_is_played_in_pairs_by_those_who_are_here_and_is_not_rated(mut world: World) {
    let mut club = Club::new(&mut world, &["Soa", "Koto", "Fara", "Away"]).await;
    let position = "9/9/3W1B3/9/W7B w";
    let send = |position| json!({"send-position": {"terms": {"position": position}, "in_pairs": true}});
    assert_eq!(club.act(ORGANISER, send(position)).await, Err(Cause::TooFewPlayers));
    assert_eq!(club.act(ORGANISER, send("nonsense")).await, Err(Cause::BadTerms));
    let mut here = [club.follow("Soa", 0).await, club.follow("Koto", 1).await, club.follow("Fara", 0).await];
    for follower in &mut here {
        follower.until(|view| view.members.values().filter(|member| member.here).count() == 3).await;
    }
    club.organise(send(position)).await;
    let view = here[2].until(|view| view.position.is_some()).await;
    let [game] = Vec::from_iter(view.games.values()).try_into().unwrap();
    assert_eq!((game.white, game.black, game.occasion), (MemberId(0), MemberId(1), Occasion::Position));
    assert!(club.look(game.game.as_ref().unwrap()).await.position.starts_with(position));
    club.play("Soa", json!("resign")).await.unwrap();
    let view = club.view().await;
    assert_eq!(view.games[&0].result, Some(GameResult::BlackWins));
    assert!(view.members.values().all(|member| member.rating == 1500));
}

async fn the_evening_is_saved_apart_from_earlier_ones(mut world: World) {
    let mut club = Club::new(&mut world, &["Soa", "Koto"]).await;
    for (loser, pause) in [("Soa", DAY * 7), ("Koto", DAY / 24), ("Koto", DAY * 2)] {
        club.begin_game(SOA_AND_KOTO).await;
        club.play(loser, json!("resign")).await.unwrap();
        world.pass(pause);
    }
    for (from, count) in [(json!(null), 2), (json!(0), 3), (json!(u32::MAX), 0)] {
        let ask = json!({"type": "records", "club": club.summary.club, "key": key(ORGANISER), "from": from});
        let Ok(Reply::Records(page)) = club.ask(ask).await else { panic!("no records") };
        assert_eq!((page.fgn.matches("[Event \"Thursday club\"]").count(), page.next), (count, None));
        assert!(page.csv.lines().nth(1).unwrap().starts_with("1,\"Soa\",1"), "{}", page.csv);
    }
}

async fn its_games_last_while_it_is_in_use_and_deleting_it_leaves_nothing(mut world: World) {
    let mut club = Club::new(&mut world, &["Soa", "Koto"]).await;
    let game = club.begin_game(SOA_AND_KOTO).await;
    club.play("Koto", json!("resign")).await.unwrap();
    club.start(json!({"system": "round-robin"})).await.unwrap();
    let mut soa = club.follow("Soa", 1).await;
    world.pair(json!({})).await;
    let unused = json!({"type": "create-club", "title": "Never used", "key": key("another")});
    club.ask(unused).await.unwrap();
    world.pass(DAY * 399);
    until("the friends' game expires", async || world.sql("SELECT id FROM games").await.len() == 2).await;
    club.organise(json!({"retitle": "Friday club"})).await;
    world.pass(DAY * 2);
    until("the unused club expires", async || world.sql("SELECT title FROM clubs").await == ["Friday club"])
        .await;
    assert_eq!(get(world.address(0), &format!("/v1/games/{game}.fgn"), "").await.status, 200);

    club.organise(json!("delete")).await;
    assert_eq!(soa.dismissal().await, Cause::UnknownClub);
    for column in [
        "id FROM clubs",
        "entry FROM club_log",
        "club FROM club_keys",
        "id FROM tournaments",
        "game FROM changes",
        "game FROM seats",
    ] {
        assert_eq!(world.sql(&format!("SELECT {column}")).await, [""; 0], "{column}");
    }
    let path = format!("/v1/tournaments/{}.json", club.tournament.unwrap());
    assert_eq!(get(world.address(0), &path, "").await.status, 404);
}
