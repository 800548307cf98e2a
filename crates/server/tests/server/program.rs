//! The program itself: its flags, its log, and how it stops.

use std::fs;

use futures_util::StreamExt;
use serde_json::{Value, json};
use tungstenite::Message;

use crate::support::{Client, DatabaseKind, Player, Program, World};

on_both!(it_stops_cleanly_and_its_log_holds_no_secret_and_no_name);

async fn it_stops_cleanly_and_its_log_holds_no_secret_and_no_name(world: World) {
    let program = Program::start(&world.url, &["--log-json"]);
    let mut pair = program.pair().await;
    pair.open(2).await;
    pair.white.refused(json!(pair.white.seat.token)).await;
    let log = program.stop();
    loop {
        if let Message::Close(close) = pair.white.client.0.next().await.unwrap().unwrap() {
            break assert_eq!(u16::from(close.unwrap().code), 1012);
        }
    }

    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let (white, black) = (&pair.white.seat, &pair.black.seat);
    assert!(lines.iter().any(|line| line["game"] == json!(white.game)), "{log}");
    assert_eq!(lines.last().unwrap()["is_clean"], true);
    for secret in
        [white.token.as_str(), black.token.as_str(), white.code.as_ref().unwrap().as_str(), "Soa", "Koto"]
    {
        assert!(!log.contains(secret), "{log}");
    }
}

#[tokio::test]
async fn a_backup_taken_under_play_opens() {
    let world = World::new(DatabaseKind::Sqlite).await;
    let program = Program::start(&world.url, &[]);
    let mut pair = program.pair().await;
    pair.open(2).await;
    let file = world.folder.path().join("a backup?.sqlite");
    let back_up =
        || Program::command(&world.url).arg("--backup").arg(&file).output().unwrap().status.success();
    assert!(back_up());
    pair.white.act(json!("resign")).await;
    assert!(!back_up(), "a file that exists is kept");

    let restored = Program::start(&format!("sqlite:{}", file.display()), &[]);
    let state = Player::follow(Client::connect(restored.address).await, pair.black.seat).await.state;
    assert_eq!((state.turns.len(), state.result.as_str()), (2, "*"));
}

#[tokio::test]
async fn what_stops_it_from_starting_is_named() {
    let world = World::new(DatabaseKind::Sqlite).await;
    let running = Program::start(&world.url, &[]);
    let (folder, taken) = (world.folder.path().display(), running.address.to_string());
    let letter = "Dear Soa, this is no database. ".repeat(100);
    fs::write(format!("{folder}/letter"), &letter).unwrap();
    for (database, listen, complaint) in [
        (world.url.clone(), "127.0.0.1:0", "another server is using it"),
        (format!("sqlite:{folder}/other"), &taken, "cannot listen on"),
        (format!("sqlite:{folder}/letter"), "127.0.0.1:0", "file is not a database"),
        (format!("sqlite:{folder}/no/such"), "127.0.0.1:0", "no/such: No such file"),
        (
            format!("postgres://me:hush@localhost/games?host={folder}"),
            "127.0.0.1:0",
            "cannot open PostgreSQL",
        ),
        ("mysql://me:hush@localhost".into(), "127.0.0.1:0", "a database is sqlite:PATH or postgres://"),
    ] {
        let output = Program::command(&database).args(["--listen", listen]).output().unwrap();
        let log = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && log.contains(complaint) && !log.contains("hush"), "{log}");
    }
    assert_eq!(fs::read_to_string(format!("{folder}/letter")).unwrap(), letter);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn with_no_database_named_it_has_one_wherever_it_is_started_and_moves_an_old_one_there() {
    let folder = tempfile::tempdir().unwrap();
    let [old, other, data] = ["old", "other", "data"].map(|name| folder.path().join(name));
    let started_in = |place: &std::path::Path| {
        fs::create_dir_all(place).unwrap();
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_fanorona-server"));
        command.current_dir(place).env("XDG_DATA_HOME", &data).env_remove("FANORONA_DATABASE");
        command
    };
    let mut first = Program::run(started_in(&old).args(["--database", "sqlite:fanorona.sqlite"]));
    let mut pair = first.pair().await;
    pair.open(2).await;
    let refused = started_in(&old).output().unwrap();
    assert!(String::from_utf8_lossy(&refused.stderr).contains("another server is using it"));
    // So that its latest turns are still in the write-ahead log.
    first.kill();

    let kept = data.join("fanorona/fanorona.sqlite");
    for place in [&old, &other] {
        let program = Program::run(&mut started_in(place));
        let player = Player::follow(Client::connect(program.address).await, pair.black.seat.clone()).await;
        let log = program.stop();
        assert_eq!((player.state.turns.len(), fs::read_dir(place).unwrap().count()), (2, 0));
        assert!(
            log.contains(kept.to_str().unwrap()) && log.contains("database moved") == (*place == old),
            "{log}"
        );
    }
}
