//! What a client sends and shows, when the test is both its server and its clock.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use fanorona_client::{
    Contact, Followed, GameAddress, Listener, News, SharedClient, Socket, Ticket, Wire, Wish, events_between,
};
use fanorona_engine::{BySide, Game, Rules, Side, Turn, Variant};
use fanorona_protocol::{Action, Cause, Join, Refused, Reply, Request, Seated, Seek, State, Terms, Welcome};
use fanorona_table::{Event, Seat, Table};

const HOME: &str = "https://club.example";

#[derive(Default)]
struct Record {
    now: Duration,
    opened: Vec<(Socket, String)>,
    sent: Vec<(Socket, String)>,
    own_turns: usize,
}

struct Scripted(Arc<Mutex<Record>>);

impl Wire for Scripted {
    fn now(&self) -> Duration {
        self.0.lock().unwrap().now
    }

    fn open(&mut self, socket: Socket, url: &str) {
        self.0.lock().unwrap().opened.push((socket, url.to_owned()));
    }

    fn send(&mut self, socket: Socket, text: String) {
        self.0.lock().unwrap().sent.push((socket, text));
    }

    fn close(&mut self, _: Socket) {}

    fn changed(&mut self, own_turns: usize) {
        self.0.lock().unwrap().own_turns = own_turns;
    }
}

struct Stage {
    client: SharedClient,
    listener: Listener,
    record: Arc<Mutex<Record>>,
    at: GameAddress,
}

fn state(seq: u64, acted: u64, game: &Game) -> Reply {
    let table = Table::new(BySide::new(Seat::Remote, Seat::Remote), game.clone());
    let mut state = State::new("game".into(), seq, Terms::new(game.rules(), None), &table, Duration::ZERO);
    state.acted[Side::White] = acted;
    Reply::State(Box::new(state))
}

fn played(rules: Rules, turns: &str) -> Game {
    let mut game = Game::new(rules);
    turns.split_whitespace().for_each(|turn| game.play_turn(&turn.parse().unwrap()).unwrap());
    game
}

fn step(text: &str) -> Action {
    Action::Step(text.parse::<Turn>().unwrap().steps()[0])
}

fn refusal(cause: Cause, seq: u64) -> Reply {
    Reply::Error(Refused { game: Some("game".into()), seq: Some(seq), ..Refused::new(cause, "") })
}

impl Stage {
    fn wishing(wish: Wish) -> Self {
        let (record, mut listener) = (Arc::<Mutex<Record>>::default(), None);
        let client = SharedClient::new(|given| {
            listener = Some(given);
            Scripted(record.clone())
        });
        let at = GameAddress { server: HOME.parse().unwrap(), game: "game".into() };
        client.lock().wish(at.server.clone(), wish);
        Self { client, listener: listener.unwrap(), record, at }
    }

    /// White's seat in this game, at `seq` 1.
    fn seated(game: &Game) -> Self {
        let stage = Self::wishing(Wish::Join(Join { name: String::new(), code: "ABCDEF".into(), key: None }));
        stage.connect();
        stage.reply(&Reply::Seat(Seated::new("game".into(), Side::White, "the secret".into())));
        stage.reply(&state(1, 0, game));
        stage.sent();
        stage.client.lock().take_news();
        stage
    }

    fn socket(&self) -> Socket {
        self.record.lock().unwrap().opened.last().unwrap().0
    }

    fn connect(&self) {
        self.listener.opened(self.socket());
        self.reply(&Reply::Welcome(Welcome { version: 1 }));
    }

    fn reconnect(&self) {
        self.listener.closed(self.socket());
        self.wait(1);
        self.connect();
    }

    fn reply(&self, reply: &Reply) {
        self.listener.received(self.socket(), &reply.to_json());
    }

    fn wait(&self, seconds: u64) {
        for _ in 0..2 * seconds {
            self.record.lock().unwrap().now += Listener::TICK;
            self.listener.tick();
        }
    }

    fn sent(&self) -> Vec<Request> {
        self.record
            .lock()
            .unwrap()
            .sent
            .drain(..)
            .map(|(_, text)| Request::from_json(&text).unwrap())
            .collect()
    }

    /// Each with the `seq` that it named.
    fn acts(&self) -> Vec<(u64, Action)> {
        let act = |request| if let Request::Act(act) = request { Some((act.seq, act.action)) } else { None };
        self.sent().into_iter().filter_map(act).collect()
    }

    fn act(&self, action: Action) {
        self.client.lock().act(&self.at, action).unwrap();
    }

    fn game(&self) -> Followed {
        self.client.lock().game(&self.at).unwrap().clone()
    }

    fn contact(&self) -> Contact {
        let game = self.game();
        self.client.lock().contact_for(&game)
    }
}

#[test]
fn a_step_shows_at_once_and_is_sent_again_only_if_it_was_not_stored() {
    let (start, after) = (Game::new(Rules::STANDARD), played(Rules::STANDARD, "f2-e3A"));
    let stage = Stage::seated(&start);
    assert_eq!(stage.record.lock().unwrap().own_turns, 1);
    stage.act(step("f2-e3A"));
    assert_eq!(
        (stage.game().shown().unwrap().game(), stage.game().confirmed().unwrap().game()),
        (&after, &start)
    );
    assert_eq!((stage.acts(), stage.record.lock().unwrap().own_turns), (vec![(1, step("f2-e3A"))], 0));

    stage.reconnect();
    stage.reply(&state(1, 0, &start));
    assert_eq!(stage.acts(), [(1, step("f2-e3A"))]);
    // The other side did something first.
    stage.reply(&state(2, 0, &start));
    stage.reply(&refusal(Cause::Stale, 1));
    assert_eq!(stage.acts(), [(2, step("f2-e3A"))]);
    stage.reconnect();
    stage.reply(&state(3, 3, &after));
    assert_eq!((stage.acts(), stage.game().unsent().count(), stage.contact()), (vec![], 0, Contact::Good));
}

#[test]
fn a_turn_is_dropped_when_its_position_has_gone() {
    let reply = played(Rules::STANDARD, "f2-e3A").legal_turns()[0].clone();
    let stage = Stage::seated(&played(Rules::STANDARD, &format!("f2-e3A {reply}")));
    let turn = stage.game().shown().unwrap().game().legal_turns()[0].clone();
    stage.act(Action::Turn(turn));
    stage.acts();
    stage.reply(&state(2, 0, &Game::new(Rules::STANDARD)));
    assert_eq!((stage.acts(), stage.game().shown().unwrap().game().turns().len()), (vec![], 0));
}

#[test]
fn only_the_server_says_that_a_game_is_over() {
    let rules = Rules { variant: Variant::Telo, ..Rules::STANDARD };
    let stage = Stage::seated(&played(rules, "a1 a2 b1 b2"));
    stage.act(step("c1"));
    let game = stage.game();
    assert!(game.is_ending() && !game.is_own_turn() && game.shown().unwrap().conclusion().is_none());
    stage.reply(&refusal(Cause::GameOver, 1));
    assert!(!stage.game().is_ending());
    assert_eq!(stage.client.lock().take_news(), [News::Refused(stage.at.clone(), Cause::GameOver)]);
}

#[test]
fn an_action_waits_for_a_database_that_is_down() {
    let start = Game::new(Rules::STANDARD);
    let stage = Stage::seated(&start);
    stage.act(Action::OfferDraw);
    stage.acts();
    stage.reply(&refusal(Cause::Unavailable, 1));
    assert_eq!((stage.sent(), stage.contact()), (vec![], Contact::Refused(Cause::Unavailable)));
    stage.wait(2);
    stage.reply(&state(1, 0, &start));
    assert_eq!(stage.acts(), [(1, Action::OfferDraw)]);
    stage.reply(&state(2, 2, &start));
    assert_eq!(stage.contact(), Contact::Good);
}

#[test]
fn a_socket_that_falls_silent_is_given_up() {
    let stage = Stage::seated(&Game::new(Rules::STANDARD));
    stage.client.lock().attend(Some(&stage.at));
    let first = stage.socket();
    for _ in 0..10 {
        stage.wait(2);
        stage.reply(&Reply::Pong);
    }
    assert_eq!((stage.socket(), stage.contact()), (first, Contact::Good));
    stage.wait(6);
    assert_eq!(stage.contact(), Contact::Slow);
    stage.wait(6);
    assert!(stage.socket() != first && stage.contact() == Contact::Lost);
    // What the old one still brings is not believed.
    stage.listener.received(first, &Reply::Welcome(Welcome { version: 1 }).to_json());
    assert_eq!(stage.contact(), Contact::Lost);
}

#[test]
fn a_client_that_is_too_old_says_so_and_does_not_hammer() {
    let stage = Stage::wishing(Wish::Join(Join { name: String::new(), code: "ABCDEF".into(), key: None }));
    stage.listener.opened(stage.socket());
    stage.reply(&Reply::Error(Refused::new(Cause::TooOld, "")));
    stage.wait(20);
    assert_eq!(stage.client.lock().contact_with(&stage.at.server), Contact::Refused(Cause::TooOld));
    assert_eq!(stage.record.lock().unwrap().opened.len(), 1);
}

#[test]
fn a_token_goes_only_to_the_server_that_made_it() {
    let stage = Stage::seated(&Game::new(Rules::STANDARD));
    let elsewhere = GameAddress { server: "https://other.example".parse().unwrap(), ..stage.at.clone() };
    stage.client.lock().follow(Ticket::to_watch(elsewhere));
    stage.connect();
    // Nor can that server speak for the other's game of the same name.
    stage.reply(&state(5, 0, &played(Rules::STANDARD, "f2-e3A")));
    stage.act(Action::Resign);
    let record = stage.record.lock().unwrap();
    let with_token = record.sent.iter().filter(|(_, text)| text.contains("the secret"));
    assert_eq!(with_token.map(|(socket, _)| *socket).collect::<Vec<_>>(), [record.opened[0].0]);
    assert_eq!(record.opened[0].1, "wss://club.example/v1/socket");
    drop(record);
    assert_eq!(stage.game().state().unwrap().seq, 1);
}

#[test]
fn a_state_that_is_no_game_changes_nothing_and_names_are_cut_to_a_line() {
    let stage = Stage::seated(&Game::new(Rules::STANDARD));
    let sound = state(2, 0, &played(Rules::STANDARD, "f2-e3A")).to_json();
    for text in [sound.replace("f2-e3A", "a1-i5"), sound[..sound.len() / 2].to_owned(), "[]".to_owned()] {
        stage.listener.received(stage.socket(), &text);
        assert_eq!(stage.game().state().unwrap().seq, 1);
    }
    let named = sound.replacen(r#""white":"""#, &format!(r#""white":"a\n{}""#, "b".repeat(999)), 1);
    stage.listener.received(stage.socket(), &named);
    assert_eq!(stage.game().state().unwrap().names[Side::White], format!("a{}", "b".repeat(39)));
}

#[test]
fn a_join_that_is_withdrawn_too_late_calls_the_game_off() {
    let stage = Stage::wishing(Wish::Join(Join { name: String::new(), code: "ABCDEF".into(), key: None }));
    stage.connect();
    stage.client.lock().withdraw_wish();
    stage.reply(&Reply::Seat(Seated::new("game".into(), Side::White, "the secret".into())));
    stage.reply(&state(1, 0, &Game::new(Rules::STANDARD)));
    assert_eq!((stage.acts(), stage.client.lock().take_news()), (vec![(1, Action::Cancel)], vec![]));
}

#[test]
fn a_seek_that_nobody_answers_lapses() {
    let stage = Stage::wishing(Wish::Seek(Seek { name: String::new(), terms: Terms::default(), key: None }));
    stage.wait(21 * 60);
    let mut client = stage.client.lock();
    assert_eq!((client.take_news(), client.wishing()), (vec![News::SeekLapsed], None));
}

#[test]
fn the_steps_between_two_games_are_found_from_any_point_of_a_chain() {
    let mut games = vec![Game::new(Rules::STANDARD)];
    for _ in 0..6 {
        let turns = games.last().unwrap().legal_turns();
        for &step in turns.iter().max_by_key(|turn| turn.steps().len()).unwrap().steps() {
            let mut next = games.last().unwrap().clone();
            next.play_step(step).unwrap();
            games.push(next);
        }
    }
    assert!(games.iter().any(|game| game.chain().len() > 1));
    for (from, before) in games.iter().enumerate() {
        for (to, after) in games.iter().enumerate() {
            let steps = events_between(before, after)
                .map(|events| events.iter().filter(|event| matches!(event, Event::Stepped(_))).count());
            assert_eq!(steps, to.checked_sub(from));
        }
    }
}
