//! A client whose server and clock are the test.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use fanorona_client::{
    ConnectionStatus, FollowedGame, GameAddress, Listener, SeatRequest, SharedClient, SocketId, Transport,
};
use fanorona_engine::{BySide, Game, Rules, Side, Turn};
use fanorona_protocol::{
    Cause, Join, LiveAction, Refused, Reply, Request, RequestId, Seated, State, Terms, Welcome,
};
use fanorona_table::{Seat, Table};

pub const HOME: &str = "https://club.example";

#[derive(Default)]
pub struct Traffic {
    pub now: Duration,
    pub opened: Vec<(SocketId, String)>,
    pub sent: Vec<(SocketId, String)>,
    pub ever_sent: Vec<String>,
    pub own_turns: usize,
}

struct ScriptedTransport(Arc<Mutex<Traffic>>);

impl Transport for ScriptedTransport {
    fn now(&self) -> Duration {
        self.0.lock().unwrap().now
    }

    fn open(&mut self, socket: SocketId, url: &str) {
        self.0.lock().unwrap().opened.push((socket, url.to_owned()));
    }

    fn send(&mut self, socket: SocketId, text: String) {
        let mut traffic = self.0.lock().unwrap();
        traffic.ever_sent.push(text.clone());
        traffic.sent.push((socket, text));
    }

    fn close(&mut self, _: SocketId) {}

    fn changed(&mut self, own_turns: usize) {
        self.0.lock().unwrap().own_turns = own_turns;
    }
}

pub struct Fixture {
    pub client: SharedClient,
    pub listener: Listener,
    pub traffic: Arc<Mutex<Traffic>>,
    pub at: GameAddress,
}

pub fn state(seq: u64, acted: u64, game: &Game) -> Reply {
    let table = Table::new(BySide::new(Seat::Remote, Seat::Remote), game.clone());
    let mut state = State::new("game".into(), seq, Terms::new(game.rules(), None), &table, Duration::ZERO);
    state.acted[Side::White] = acted;
    Reply::State(Box::new(state))
}

pub fn played(rules: Rules, turns: &str) -> Game {
    let mut game = Game::new(rules);
    turns.split_whitespace().for_each(|turn| game.play_turn(&turn.parse().unwrap()).unwrap());
    game
}

pub fn step(text: &str) -> LiveAction {
    LiveAction::Step(text.parse::<Turn>().unwrap().steps()[0])
}

pub fn refusal(cause: Cause, seq: u64) -> Reply {
    Reply::Error(Refused { game: Some("game".into()), seq: Some(seq), ..Refused::new(cause, "") })
}

impl Fixture {
    pub fn new() -> Self {
        let (traffic, mut listener) = (Arc::<Mutex<Traffic>>::default(), None);
        let client = SharedClient::new(|given| {
            listener = Some(given);
            ScriptedTransport(traffic.clone())
        });
        let at = GameAddress { server: HOME.parse().unwrap(), game: "game".into() };
        Self { client, listener: listener.unwrap(), traffic, at }
    }

    pub fn requesting(seat_request: SeatRequest) -> Self {
        let fixture = Self::new();
        fixture.client.lock().request_seat(fixture.at.server.clone(), seat_request);
        fixture
    }

    /// White's seat in this game, at `seq` 1.
    pub fn seated(game: &Game) -> Self {
        let fixture = Self::requesting(SeatRequest::Join(Join {
            name: String::new(),
            code: "ABCDEF".into(),
            key: None,
        }));
        fixture.connect();
        fixture.answer("join", &Reply::Seat(Seated::new("game".into(), Side::White, "the secret".into())));
        fixture.reply(&state(1, 0, game));
        fixture.sent();
        fixture.client.lock().take_events();
        fixture
    }

    pub fn socket(&self) -> SocketId {
        self.traffic.lock().unwrap().opened.last().unwrap().0
    }

    pub fn connect(&self) {
        self.listener.opened(self.socket());
        self.answer("hello", &Reply::Welcome(Welcome { version: 1 }));
    }

    /// Answers the latest request whose text has these words.
    pub fn answer(&self, words: &str, reply: &Reply) {
        self.listener.received(self.socket(), &reply.to_json_with(Some(&self.id_of(words))));
    }

    pub fn id_of(&self, words: &str) -> RequestId {
        let traffic = self.traffic.lock().unwrap();
        RequestId::of(traffic.ever_sent.iter().rfind(|text| text.contains(words)).expect(words)).unwrap()
    }

    pub fn reconnect(&self) {
        self.listener.closed(self.socket(), None);
        self.wait(1);
        self.connect();
    }

    pub fn reply(&self, reply: &Reply) {
        self.listener.received(self.socket(), &reply.to_json());
    }

    pub fn wait(&self, seconds: u64) {
        for _ in 0..2 * seconds {
            self.traffic.lock().unwrap().now += Listener::TICK;
            self.listener.tick();
        }
    }

    pub fn sent(&self) -> Vec<Request> {
        self.traffic
            .lock()
            .unwrap()
            .sent
            .drain(..)
            .map(|(_, text)| Request::from_json(&text).unwrap())
            .collect()
    }

    /// Each with the `seq` that it named.
    pub fn acts(&self) -> Vec<(u64, LiveAction)> {
        let act = |request| if let Request::Act(act) = request { Some((act.seq, act.action)) } else { None };
        self.sent().into_iter().filter_map(act).collect()
    }

    pub fn act(&self, action: LiveAction) {
        self.client.lock().act(&self.at, action).unwrap();
    }

    pub fn game(&self) -> FollowedGame {
        self.client.lock().game(&self.at).unwrap().clone()
    }

    pub fn status(&self) -> ConnectionStatus {
        let game = self.game();
        self.client.lock().game_connection_status(&game)
    }
}
