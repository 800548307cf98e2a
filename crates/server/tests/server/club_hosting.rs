//! Hosting a club on one's own computer.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use fanorona_protocol::Invitation;
use fanorona_server::{Server, Settings};
use serde_json::json;

use crate::support::{Client, DatabaseKind, Follower, Program, World, get};

/// With the links that it prints: the way in, and the organiser's page.
fn host(world: &World) -> (Program, Vec<Invitation>) {
    let mut command = Program::command(&world.url);
    command.arg("--club").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").stdout(Stdio::piped());
    let mut program = Program::run(&mut command);
    let lines = BufReader::new(program.child.stdout.take().unwrap()).lines();
    (program, lines.filter_map(|line| Invitation::read(&line.unwrap())).take(2).collect())
}

#[tokio::test]
async fn the_program_prints_the_way_in_and_has_the_same_club_each_week() {
    let world = World::new(DatabaseKind::Sqlite).await;
    let (program, links) = host(&world);
    let [Invitation::Club(code, address), Invitation::Organise(club, key, _)] = &links[..] else {
        panic!("{links:?}")
    };
    let join = json!({"type": "join-club", "code": code, "name": "Fara", "key": "a key of some length"});
    Client::connect(program.address).await.ask(join).await;
    let organiser =
        Follower::new(Client::connect(program.address).await, json!({"club": club, "key": key})).await;
    assert_eq!((organiser.state.organiser, organiser.view().addresses), (true, Some(vec![address.clone()])));
    assert!(!organiser.state.view.to_string().contains(key.as_str()));

    let typed = get(program.address, &format!("/{}", code.as_str().to_lowercase()), "").await;
    let leads_to = format!("location: /#club={}&at=http://test", code.as_str().to_lowercase());
    assert!(typed.headers.contains(&leads_to), "{}", typed.headers);
    let log = program.stop();
    assert!([key.as_str(), code.as_str(), "Fara"].iter().all(|secret| !log.contains(secret)), "{log}");
    #[cfg(unix)]
    {
        let file = world.folder.path().join("games.sqlite.key").metadata().unwrap();
        assert_eq!(std::os::unix::fs::PermissionsExt::mode(&file.permissions()) & 0o077, 0);
    }

    let (program, _) = host(&world);
    let view =
        Follower::new(Client::connect(program.address).await, json!({"club": club, "key": key})).await.view();
    assert_eq!((&view.code, view.members.len()), (code, 1));
}

#[tokio::test]
async fn a_port_that_is_taken_gives_way_to_another_unless_it_was_asked_for() {
    let world = World::new(DatabaseKind::Sqlite).await;
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let (listen, database) = (taken.local_addr().unwrap(), world.settings.database.clone());
    assert!(Server::start(Settings::for_club(Some(listen), database.clone())).await.is_err());
    let server = Server::start(Settings { listen, ..Settings::for_club(None, database) }).await.unwrap();
    assert_ne!(server.address().port(), listen.port());
    let hosted = server.host_club("Thursday club").await.unwrap();
    assert_eq!(hosted.addresses[0].to_string(), format!("http://{}", server.address()));
}
