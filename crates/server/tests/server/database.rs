//! A database that fails, is damaged, or was made by another version.

use fanorona_engine::Side;
use fanorona_protocol::club::ClubView;
use fanorona_protocol::{Cause, Reply, Seated, State, Status};
use fanorona_server::Server;
use serde_json::json;
use sqlx::{Connection, PgConnection};

use crate::support::{Club, DAY, DatabaseKind, ORGANISER, Player, Program, SECOND, World, get, until};

on_both!(always:
    version_1_opens_and_its_games_go_on,
    version_2_opens_and_its_games_go_on,
    version_3_opens_and_its_club_goes_on,
);
on_both!(
    when_a_write_fails_the_action_is_refused_and_nothing_is_half_done,
    a_refused_turn_costs_no_time_though_heartbeats_are_stored,
    a_damaged_game_is_refused_and_the_others_go_on,
    a_newer_version_is_left_alone,
);

/// Statements that make every turn fail as on a full disk, and that mend it.
fn full_disk(world: &World) -> (&'static str, &'static str) {
    match world.kind {
        DatabaseKind::Sqlite => (
            "CREATE TRIGGER fault BEFORE INSERT ON changes BEGIN SELECT raise(ABORT, 'disk full'); END",
            "DROP TRIGGER fault",
        ),
        DatabaseKind::Postgres => (
            "ALTER TABLE changes ADD CONSTRAINT fault CHECK (seq < 0) NOT VALID",
            "ALTER TABLE changes DROP CONSTRAINT fault",
        ),
    }
}

async fn a_refused_turn_costs_no_time_though_heartbeats_are_stored(mut world: World) {
    let (mut pair, (fail, mend)) = (world.pair(json!({"clock": {"seconds": 15}})).await, full_disk(&world));
    pair.open(2).await;
    world.pass(SECOND * 4);
    world.sql(fail).await;
    let (game, turn) = (pair.white.seat.game.clone(), pair.white.any_turn());
    assert_eq!(pair.white.refused(turn.clone()).await, Cause::Unavailable);
    let health = async || get(world.address(0), "/health", "").await.status;
    assert_eq!(health().await, 503);
    let left_on = async |node| {
        world.client(node).await.state(json!({"type": "follow", "game": game})).await.clock.unwrap()
            [Side::White]
    };
    let lost = async || world.sql("SELECT CAST(lost AS TEXT) FROM uptime").await;
    for _ in 0..6 {
        let before = lost().await;
        world.pass(SECOND * 5);
        until("it is stored", async || lost().await != before).await;
        until("the other node has given it back", async || left_on(1).await == 11_000).await;
    }

    // Nobody sends anything, and the server finds out by itself.
    world.sql(mend).await;
    until("it is well again", async || health().await == 200).await;
    world.pass(SECOND * 2);
    assert_eq!(left_on(0).await, 11_000, "there is time to send it again");
    world.pass(SECOND * 4);
    until("the clocks run again", async || left_on(0).await == 10_000).await;
    assert_eq!(pair.white.act(turn).await.clock.unwrap()[Side::White], 10_000);
    until("the probe has left nothing", async || world.sql("SELECT id FROM games").await.len() == 1).await;
}

#[tokio::test]
async fn a_node_that_was_cut_off_for_an_hour_does_not_put_the_others_back_an_hour() {
    let mut world = World::new(DatabaseKind::Sqlite).await;
    let mut pair = world.pair(json!({"clock": {"seconds": 7200}})).await;
    pair.open(2).await;
    world.sql(full_disk(&world).0).await;
    pair.white.refused(pair.white.any_turn()).await;
    // A leap that is no outage stands for time in which other nodes wrote their heartbeats.
    world.pass(SECOND * 3600);
    let left = async || world.look(&pair.white.seat.game).await.clock.unwrap()[Side::White];
    until("ten seconds are given back", async || left().await == 3_610_000).await;
}

async fn when_a_write_fails_the_action_is_refused_and_nothing_is_half_done(mut world: World) {
    let (mut pair, (fail, mend)) = (world.pair(json!({})).await, full_disk(&world));
    world.sql(fail).await;
    assert_eq!(pair.white.refused(json!({"turn": "f2-e3A"})).await, Cause::Unavailable);
    assert_eq!(pair.black.client.refusal(json!({"type": "create"})).await, Cause::Unavailable);
    assert_eq!(world.look(&pair.white.seat.game).await, pair.white.state);
    assert_eq!(world.sql("SELECT id FROM games UNION ALL SELECT game FROM changes").await.len(), 3);
    world.sql(mend).await;
    pair.open(2).await;

    assert_eq!(get(world.address(0), "/health", "").await.status, 200);
    world.sql("ALTER TABLE uptime RENAME TO elsewhere").await;
    let health = get(world.address(0), "/health", "").await;
    assert_eq!(health.status, 503);
    assert!(health.body.contains(r#""server":"fanorona""#) && health.body.contains(r#""error":"#));
}

#[tokio::test]
async fn while_nothing_can_be_written_no_clock_runs_and_health_fails() {
    let mut world = World::new(DatabaseKind::Sqlite).await;
    world.settings.timing.outage = SECOND * 2;
    let mut pair = world.pair(json!({"clock": {"seconds": 15}})).await;
    pair.open(2).await;
    let turn = pair.white.any_turn();
    world
        .sql("CREATE TRIGGER fault BEFORE UPDATE ON uptime BEGIN SELECT raise(ABORT, 'disk full'); END")
        .await;
    world.pass(SECOND * 100);
    assert_eq!(get(world.address(0), "/health", "").await.status, 503);
    assert_eq!(pair.white.refused(turn.clone()).await, Cause::Unavailable);
    world.sql("DROP TRIGGER fault").await;
    assert_eq!(pair.white.act(turn).await.clock.unwrap()[Side::White], 15_000);
}

async fn a_damaged_game_is_refused_and_the_others_go_on(mut world: World) {
    let (mut damaged, mut sound) = (world.pair(json!({})).await, world.pair(json!({})).await);
    damaged.open(2).await;
    let follow = json!({"type": "follow", "game": damaged.white.seat.game});
    world.sql("UPDATE changes SET change = replace(change, 'f2-e3A', 'a1-a2')").await;
    drop(damaged);
    let is_refused = async || matches!(world.client(0).await.ask(follow.clone()).await, Reply::Error(error) if error.detail.contains("damaged"));
    until("it is read again", is_refused).await;
    sound.open(2).await;
}

#[tokio::test]
async fn a_change_whose_notification_was_lost_still_arrives() {
    let mut world = World::new(DatabaseKind::Postgres).await;
    let mut pair = world.pair(json!({})).await;
    // Nobody is told of this turn, just as if the listeners were away.
    let function = world.sql("SELECT pg_get_functiondef('index_change'::regproc)").await.remove(0);
    world.sql(&function.replace("fanorona_changes", "nowhere")).await;
    pair.white.act(json!({"turn": "f2-e3A"})).await;
    pair.white.act(json!("offer-draw")).await;
    let listeners = "FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'";
    assert_eq!(world.sql(&format!("SELECT pg_terminate_backend(pid)::text {listeners}")).await.len(), 2);
    assert_eq!(pair.black.hear().await.turns.len(), 1);
    assert!(pair.black.hear().await.offer.is_some());
}

#[tokio::test]
async fn a_write_that_may_have_been_stored_is_not_called_refused() {
    let world = World::new(DatabaseKind::Postgres).await;
    let program = Program::start(&world.url, &[]);
    let mut pair = program.pair().await;
    // The commit outlasts the server's query timeout, and then succeeds.
    world
        .sql(
            "CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
            CREATE CONSTRAINT TRIGGER dawdle AFTER INSERT ON changes INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION dawdle()",
        )
        .await;
    let mut blocker = PgConnection::connect(&world.url).await.unwrap();
    sqlx::raw_sql("SELECT pg_advisory_lock(1)").execute(&mut blocker).await.unwrap();
    assert_eq!(pair.white.refused(json!({"turn": "f2-e3A"})).await, Cause::Unconfirmed);
    drop(blocker);
    assert_eq!((pair.white.hear().await.turns.len(), pair.black.hear().await.turns.len()), (1, 1));
}

async fn version_1_opens_and_its_games_go_on(world: World) {
    opens_and_its_games_go_on(world, 1).await;
}

async fn version_2_opens_and_its_games_go_on(world: World) {
    opens_and_its_games_go_on(world, 2).await;
}

/// Starts the servers on a fixture's dump, and gives what its server had said of the contents.
async fn restore(world: &mut World, version: u32) -> String {
    let kind = if world.kind == DatabaseKind::Sqlite { "sqlite" } else { "postgres" };
    let [dump, notes] = ["sql", "json"].map(|ending| {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
        std::fs::read_to_string(format!("{folder}/{version}/{kind}.{ending}")).unwrap()
    });
    world.sql(&dump).await;
    let beat = world.sql("SELECT CAST(beat AS TEXT) FROM uptime").await[0].parse().unwrap();
    // As a backup that is restored long afterwards.
    *world.date.lock().unwrap() = std::time::Duration::from_millis(beat) + DAY * 400;
    world.settings.timing.outage = DAY * 100;
    world.start().await;
    notes
}

/// Its log has every kind of change, and the notes are the club's view.
async fn version_3_opens_and_its_club_goes_on(mut world: World) {
    let sent: ClubView = serde_json::from_str(&restore(&mut world, 3).await).unwrap();
    let mut club = Club::new(&mut world, &[]).await;
    assert_eq!(club.view().await, sent);
    club.tournament = sent.tournament.map(|tournament| tournament.id);
    club.play("Soa’s new phone", json!("resign")).await.unwrap();
    assert_eq!(club.next_round(ORGANISER).await, Ok(()));
    assert_eq!(club.report().await["rounds"].as_array().unwrap().len(), 2);
}

/// The notes are the seats that the server gave out, and the states that it sent last.
async fn opens_and_its_games_go_on(mut world: World, version: u32) {
    let notes = restore(&mut world, version).await;
    let games: Vec<(Seated, State)> = serde_json::from_str(&notes).unwrap();
    assert_eq!(games.len(), 5);
    for (seat, sent) in games {
        let mut player = Player::follow(world.client(0).await, seat).await;
        let untimed = |state: &State| {
            let mut state = State { date: None, ..state.clone() };
            // Version 1 did not say that no clock runs before the first turn.
            state.clocks_wait &= !state.turns.is_empty();
            state.clock = state.clock.map(|clock| clock.map(|left| left.div_ceil(10_000)));
            state.claim_in = state.claim_in.map(|left| left.div_ceil(10_000));
            state
        };
        assert_eq!(untimed(&player.state), untimed(&sent));
        if sent.status == Status::Waiting {
            world.client(1).await.seat(json!({"type": "join", "code": player.seat.code})).await;
            player.hear().await;
        }
        if matches!(sent.status, Status::Waiting | Status::Playing) {
            let result = if player.seat.side == Side::White { "0-1" } else { "1-0" };
            assert_eq!(player.act(json!("resign")).await.result, result);
        }
    }
    world.pass(DAY * 31);
    until("they expire in their time", async || world.sql("SELECT id FROM games").await.is_empty()).await;
}

async fn a_newer_version_is_left_alone(mut world: World) {
    world.start().await;
    world.stop().await;
    world.sql("INSERT INTO migrations VALUES (99)").await;
    let error = Server::start(world.settings.clone()).await.err().unwrap().to_string();
    assert!(error.contains("a newer server made it: it has version 99"), "{error}");
}
