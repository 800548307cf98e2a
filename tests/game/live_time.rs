//! What takes minutes or days in a live game, with the test as the server and as its clock.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use fanorona::{
    exchange::{from_record, to_record},
    online::Online,
    play::RESULT,
    view::BoardView,
};
use fanorona_client::{Listener, SharedClient, SocketId, Transport};
use fanorona_engine::{BySide, Rules, Side};
use fanorona_protocol::{
    Cause, End, LiveAction, PlayerAction, Presence, Refused, Reply, RequestId, Seated, State, Status, Terms,
    Welcome,
};
use fanorona_table::{Action, Actor, Concession, Move, Seat, Table, TimeControl};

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
    /// The player has opened an invitation, and the socket is open.
    fn joining() -> Self {
        let (mut rig, script, mut listener) = (Rig::at_home(), Script::default(), None);
        rig.app.insert_resource(Online::new(SharedClient::new(|given| {
            listener = Some(given);
            script.clone()
        })));
        rig.paste("#join=ABCDEF&at=https://club.example");
        rig.press("See the invitation");
        let listener = listener.unwrap();
        listener.opened(SocketId(1));
        Self { rig, script, listener }
    }

    /// White has played one turn. Gives the server's table too.
    fn seated(side: Side, terms: Terms) -> (Self, Table) {
        let (mut server, mut table) =
            (Self::joining(), terms.table(BySide::new(Seat::Remote, Seat::Remote)).unwrap());
        server.answer(&Reply::Welcome(Welcome { version: 1 }));
        server.answer(&Reply::Seat(Seated::new("game".into(), side, "secret".into())));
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

    /// Answers the latest request.
    fn answer(&mut self, reply: &Reply) {
        let id = RequestId::of(self.script.0.lock().unwrap().1.last().unwrap());
        self.listener.received(SocketId(1), &reply.to_json_with(id.as_ref()));
        self.rig.settle();
    }

    /// The state as it stands, changed.
    fn amend(&mut self, change: impl FnOnce(&mut State)) {
        let mut state = self.rig.live().unwrap().state().unwrap().clone();
        state.seq += 1;
        change(&mut state);
        self.reply(&Reply::State(Box::new(state)));
    }

    fn black_leaves(&mut self) {
        let presence =
            Presence { game: "game".into(), here: BySide::new(true, false), away: BySide::default() };
        self.reply(&Reply::Presence(presence));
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
    let (mut server, mut table) = ScriptedServer::seated(Side::Black, timed());
    server.rig.press("Menu");
    server.wait(Duration::from_secs(45));
    assert_eq!(seconds_of(&server, Side::Black), 15);
    server.rig.press("Back to the board");
    server.wait(Duration::from_secs(45));
    assert_eq!((seconds_of(&server, Side::Black), server.rig.dialog()), (0, None));
    table.apply(Actor::Host, &Action::Tick, server.script.now()).unwrap();
    server.tell(3, timed(), &table);
    assert_eq!(server.rig.dialog(), Some(RESULT));
}

#[test]
fn a_game_that_is_too_old_is_told_to_update() {
    let mut server = ScriptedServer::joining();
    server.reply(&Reply::Error(Refused::new(Cause::TooOld, "")));
    server.shows("too old for the server. Update it");
}

fn timed() -> Terms {
    Terms::new(Rules::STANDARD, Some(TimeControl::new(1, 1)))
}

fn seconds_of(server: &ScriptedServer, side: Side) -> u64 {
    server.rig.get::<BoardView>().players[side].clock.unwrap().seconds
}

#[test]
fn the_board_says_that_the_clocks_wait_and_a_deserted_game_can_be_called_off() {
    let (mut server, _) = ScriptedServer::seated(Side::White, timed());
    server.amend(|state| state.clocks_wait = true);
    server.shows("Clocks start once you have both played");
    server.black_leaves();
    server.shows("The clocks wait for both players");
    assert!(!server.rig.has("Call it off"));
    server.wait(Duration::from_secs(100));
    assert!(server.rig.has("Call it off") && seconds_of(&server, Side::Black) == 60);
}

#[test]
fn a_stranger_is_counted_down_to_a_first_turn_and_to_a_claim() {
    let (mut server, _) = ScriptedServer::seated(Side::White, timed());
    server.amend(|state| (state.strangers, state.cancel_in) = (true, Some(30_000)));
    server.wait(Duration::from_secs(11));
    server.shows("With no turn in 20 seconds, the game is called off");
    server.amend(|state| state.cancel_in = None);
    server.black_leaves();
    server.wait(Duration::from_secs(85));
    server.shows("If they are not back in 10 seconds");
    server.wait(Duration::from_secs(5));
    server.shows("Your opponent has left");
    server.rig.press("Claim the game");
    server.amend(|state| {
        (state.status, state.end, state.abandoned) = (Status::Over, Some(End::OutOfTime(Side::Black)), true);
        state.acted[Side::White] = state.seq;
    });
    server.shows("You win. Black left the game");
    let kept = to_record(&server.rig.library().games()[0]);
    assert_eq!(from_record(&kept, 0).table.concession(), Some(Concession::Abandoned(Side::Black)));
}

#[test]
fn a_game_that_is_called_off_by_time_blames_nobody() {
    let (mut server, _) = ScriptedServer::seated(Side::Black, timed());
    server.amend(|state| (state.strangers, state.cancel_in) = (true, Some(30_000)));
    server.shows("Play within 30 seconds");
    server.amend(|state| (state.status, state.cancel_in) = (Status::Cancelled, None));
    server.shows("A first turn did not come in time");
    assert!(server.rig.has("Play anyone"));
}

#[test]
fn the_players_clock_stops_with_their_turn_while_the_line_carries_it() {
    let (mut server, _) = ScriptedServer::seated(Side::Black, timed());
    server.wait(Duration::from_millis(9_900));
    server.rig.click("d5 d4");
    server.wait(Duration::from_millis(800));
    assert_eq!(seconds_of(&server, Side::Black), 50);
    server.wait(Duration::from_secs(5));
    assert_eq!(seconds_of(&server, Side::Black), 45, "a line that is down does cost time");
}

#[test]
fn a_take_back_that_a_move_crosses_says_so() {
    let (mut server, _) = ScriptedServer::seated(Side::White, timed());
    server.rig.press("Undo");
    server.amend(|state| {
        state.turns.push("d5-d4A".parse().unwrap());
        state.last = Some(PlayerAction { side: Side::Black, action: LiveAction::EndTurn });
    });
    server.shows("played before your request arrived");
}
