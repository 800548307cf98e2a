//! A club, with a socket on each node that takes turns to speak for anyone in it.

use std::net::SocketAddr;

use fanorona_protocol::club::{ClubSummary, ClubView};
use fanorona_protocol::{Cause, GameId, Reply, State, Status, TournamentId};
use serde_json::{Value, json};

use super::{Client, Follower, World, get};

pub const ORGANISER: &str = "the organiser";

pub fn key(person: &str) -> String {
    format!("the secret key of {person}")
}

pub struct Club {
    pub summary: ClubSummary,
    pub tournament: Option<TournamentId>,
    nodes: [SocketAddr; 2],
    clients: [Client; 2],
}

impl Club {
    /// Starts the servers if they are not running. The members are numbered in this order.
    pub async fn new(world: &mut World, names: &[&str]) -> Club {
        if world.servers.is_empty() {
            world.start().await;
        }
        let mut clients = [world.client(0).await, world.client(1).await];
        let create = json!({"type": "create-club", "title": "Thursday club", "key": key(ORGANISER)});
        let Reply::Club(summary) = clients[0].ask(create).await else { panic!("no club was made") };
        let mut club =
            Club { summary, tournament: None, nodes: [world.address(0), world.address(1)], clients };
        for name in names {
            assert_eq!(club.join(name, name).await, Ok(()));
        }
        club
    }

    pub async fn ask(&mut self, message: Value) -> Result<Reply, Cause> {
        self.clients.swap(0, 1);
        match self.clients[0].ask(message).await {
            Reply::Error(refused) => Err(refused.cause),
            reply => Ok(reply),
        }
    }

    pub async fn join(&mut self, person: &str, name: &str) -> Result<(), Cause> {
        self.ask(json!({"type": "join-club", "code": self.summary.code, "name": name, "key": key(person)}))
            .await
            .map(drop)
    }

    pub async fn act(&mut self, person: &str, action: Value) -> Result<(), Cause> {
        self.ask(json!({"type": "club-act", "club": self.summary.club, "key": key(person), "action": action}))
            .await
            .map(drop)
    }

    pub async fn organise(&mut self, action: Value) {
        assert_eq!(self.act(ORGANISER, action.clone()).await, Ok(()), "{action}");
    }

    pub async fn set_result(&mut self, game: u32, result: &str) {
        self.organise(json!({"set-result": {"game": game, "result": result}})).await;
    }

    pub async fn follow(&self, person: &str, node: usize) -> Follower {
        let client = Client::connect(self.nodes[node]).await;
        Follower::new(client, json!({"club": self.summary.club, "key": key(person)})).await
    }

    pub async fn view(&self) -> ClubView {
        self.follow(ORGANISER, 1).await.view()
    }

    /// `fields` are a `start-tournament`'s.
    pub async fn start(&mut self, mut fields: Value) -> Result<(), Cause> {
        (fields["type"], fields["club"]) = (json!("start-tournament"), json!(self.summary.club));
        fields["key"] = json!(key(ORGANISER));
        let Reply::Tournament(started) = self.ask(fields).await? else { panic!("no tournament was started") };
        self.tournament = Some(started.tournament);
        Ok(())
    }

    pub async fn next_round(&mut self, person: &str) -> Result<(), Cause> {
        self.ask(json!({"type": "next-round", "tournament": self.tournament, "key": key(person)}))
            .await
            .map(drop)
    }

    pub async fn file(&self, ending: &str) -> String {
        let page = get(
            self.nodes[1],
            &format!("/v1/tournaments/{}.{ending}", self.tournament.as_ref().unwrap()),
            "",
        )
        .await;
        assert_eq!(page.status, 200, "{}", page.body);
        page.body
    }

    pub async fn report(&self) -> Value {
        serde_json::from_str(&self.file("json").await).unwrap()
    }

    pub async fn unfinished_games(&mut self, person: &str) -> Vec<GameId> {
        let Ok(Reply::Games(own)) = self.ask(json!({"type": "mine", "key": key(person)})).await else {
            panic!("no games")
        };
        own.games.into_iter().filter(|game| game.status == Status::Playing).map(|game| game.game).collect()
    }

    pub async fn look(&self, game: &GameId) -> State {
        Client::connect(self.nodes[0]).await.state(json!({"type": "follow", "game": game})).await
    }

    /// In that person's one unfinished game.
    pub async fn play(&mut self, person: &str, action: Value) -> Result<(), Cause> {
        let [game] = self.unfinished_games(person).await.try_into().unwrap();
        let seq = self.look(&game).await.seq;
        self.ask(json!({"type": "act", "game": game, "key": key(person), "seq": seq, "action": action}))
            .await
            .map(drop)
    }

    /// Between the members with these names and numbers, of whom the first challenges.
    pub async fn begin_game(&mut self, [first, second]: [(&str, u32); 2]) -> GameId {
        self.act(first.0, json!({"challenge": second.1})).await.unwrap();
        self.act(second.0, json!({"challenge": first.1})).await.unwrap();
        self.unfinished_games(first.0).await.pop().unwrap()
    }
}
