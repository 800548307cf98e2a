//! What takes minutes or days in a live game, with the test as the server and as its clock.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use fanorona::{online::Online, play::RESULT, view::BoardView};
use fanorona_client::{Listener, SharedClient, SocketId, Transport};
use fanorona_engine::{BySide, Rules, Side};
use fanorona_protocol::{Cause, Refused, Reply, Seated, State, Terms, Welcome};
use fanorona_table::{Action, Actor, Move, Seat, Table, TimeControl};

use crate::rig::Rig;

const DAY: Duration = Duration::from_secs(24 * 3600);

#[derive(Clone, Default)]
struct Script(Arc<Mutex<(Duration, Vec<String>)>>);

impl Transport for Script {
    fn now(&self) -> Duration {
        self.0.lock().unwrap().0
    }

    fn send(&mut self, _: SocketId, text: String) {
        self.0.lock().unwrap().1.push(text);
    }

    fn open(&mut self, _: SocketId, _: &str) {}
    fn close(&mut self, _: SocketId) {}
    fn changed(&mut self, _: usize) {}
}

struct ScriptedServer {
    rig: Rig,
    script: Script,
    listener: Listener,
}

impl ScriptedServer {
    /// The player has asked to join, and the socket is open.
    fn joining() -> Self {
        let (mut rig, script, mut listener) = (Rig::at_home(), Script::default(), None);
        rig.app.insert_resource(Online::new(SharedClient::new(|given| {
            listener = Some(given);
            script.clone()
        })));
        rig.paste("#join=ABCDEF&at=https://club.example");
        rig.press("Join the game");
        let listener = listener.unwrap();
        listener.opened(SocketId(1));
        Self { rig, script, listener }
    }

    /// White has played one turn. Gives the server's table too.
    fn seated(side: Side, terms: Terms) -> (Self, Table) {
        let (mut server, mut table) =
            (Self::joining(), terms.table(BySide::new(Seat::Remote, Seat::Remote)).unwrap());
        server.reply(&Reply::Welcome(Welcome { version: 1 }));
        server.reply(&Reply::Seat(Seated::new("game".into(), side, "secret".into())));
        table.apply(Actor::Host, &Action::Resume, Duration::ZERO).unwrap();
        let opening = Action::Move(Move::Turn("f2-e3A".parse().unwrap()));
        table.apply(Actor::Player(Side::White), &opening, Duration::ZERO).unwrap();
        server.tell(2, terms, &table);
        (server, table)
    }

    fn reply(&mut self, reply: &Reply) {
        self.listener.received(SocketId(1), &reply.to_json());
        self.rig.settle();
    }

    fn tell(&mut self, seq: u64, terms: Terms, table: &Table) {
        self.reply(&Reply::State(Box::new(State::new("game".into(), seq, terms, table, self.script.now()))));
    }

    fn wait(&mut self, time: Duration) {
        self.script.0.lock().unwrap().0 += time;
        self.reply(&Reply::Pong);
    }

    #[track_caller]
    fn shows(&mut self, words: &str) {
        self.rig.assert_said(words);
        self.rig.assert_fits();
    }
}

#[test]
fn a_game_with_no_clock_can_be_claimed_after_its_days() {
    let (mut server, mut table) = ScriptedServer::seated(Side::White, Terms::default());
    server.wait(6 * DAY);
    assert!(!server.rig.has("Claim the game"));
    server.wait(DAY);
    server.shows("Their time for this turn is up");
    server.rig.press("Claim the game");
    let sent = server.script.0.lock().unwrap().1.concat();
    assert!(sent.contains(r#""seq":2,"action":"claim""#) && server.rig.dialog().is_none(), "{sent}");
    table.apply(Actor::Player(Side::White), &Action::Claim, 7 * DAY).unwrap();
    server.tell(3, Terms::default(), &table);
    server.shows("You win. Black ran out of time");
}

#[test]
fn the_player_to_move_is_warned_before_a_claim() {
    let (mut server, _) = ScriptedServer::seated(Side::Black, Terms::default());
    server.wait(7 * DAY - DAY / 8);
    server.shows("Play within 3 hours");
    server.wait(DAY);
    server.shows("the game can be claimed from you");
}

#[test]
fn a_clock_runs_under_a_dialog_and_only_the_server_ends_the_game() {
    let terms = Terms::new(Rules::STANDARD, Some(TimeControl::new(1, 1)));
    let (mut server, mut table) = ScriptedServer::seated(Side::Black, terms);
    let seconds =
        |server: &ScriptedServer| server.rig.get::<BoardView>().players[Side::Black].clock.unwrap().seconds;
    server.rig.press("Menu");
    server.wait(Duration::from_secs(45));
    assert_eq!(seconds(&server), 15);
    server.rig.press("Back to the board");
    server.wait(Duration::from_secs(45));
    assert_eq!((seconds(&server), server.rig.dialog()), (0, None));
    table.apply(Actor::Host, &Action::Tick, server.script.now()).unwrap();
    server.tell(3, terms, &table);
    assert_eq!(server.rig.dialog(), Some(RESULT));
}

#[test]
fn a_game_that_is_too_old_is_told_to_update() {
    let mut server = ScriptedServer::joining();
    server.reply(&Reply::Error(Refused::new(Cause::TooOld, "")));
    server.shows("too old for the server. Update it");
}
