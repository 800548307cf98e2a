//! One client's requests, answered in order.

mod clubs;
mod guesses;
mod lookups;
mod pairing;
mod playing;
mod seating;
mod socket;

use std::collections::HashMap;
use std::sync::Arc;

use fanorona_engine::Side;
use fanorona_protocol::{Cause, GameId, Hello, Refused, Reply, Request, RequestId, VERSION, Welcome};

pub use self::socket::serve;
use crate::census::Counted;
use crate::club_rooms::ClubRoom;
use crate::limits::{Bucket, Visitor};
use crate::node::Node;
use crate::rooms::{Outbox, Room};
use crate::secrets;

const OLDEST_VERSION: u32 = 1;

struct Session {
    node: Arc<Node>,
    visitor: Visitor,
    outbox: Outbox,
    /// That of the request in hand.
    request_id: Option<RequestId>,
    /// From its first request for a game on. It counts as the player whose key it shows first.
    counted: Option<Counted>,
    has_shown_key: bool,
    follows: HashMap<GameId, (Arc<Room>, Option<Side>)>,
    club: Option<Arc<ClubRoom>>,
    messages: Bucket,
    excess: Bucket,
    wrong_codes: Bucket,
    phrases: Bucket,
}

impl Session {
    fn new(node: Arc<Node>, visitor: Visitor, outbox: Outbox) -> Session {
        let [messages, excess, wrong_codes, phrases] = Default::default();
        let (request_id, counted, has_shown_key, follows, club) = Default::default();
        Session {
            node,
            visitor,
            outbox,
            request_id,
            counted,
            has_shown_key,
            follows,
            club,
            messages,
            excess,
            wrong_codes,
            phrases,
        }
    }

    /// Counts any frame against the rates.
    fn may_send(&mut self) -> Result<(), Refused> {
        let rate = self.node.limiter.limits().messages_per_socket;
        self.messages.take(rate, self.node.time.date(), Cause::TooFast, "messages")?;
        self.visitor.may_send()
    }

    /// Answers one frame. An error is a reason to close the socket.
    async fn receive(&mut self, request: Option<Result<Request, Refused>>) -> Result<(), Refused> {
        let (game, seq) = match &request {
            Some(Ok(Request::Act(act))) => (Some(act.game.clone()), Some(act.seq)),
            Some(Ok(Request::Follow(follow))) => (Some(follow.game.clone()), None),
            Some(Ok(Request::Say(say))) => (Some(say.game.clone()), None),
            _ => (None, None),
        };
        let answered = match (self.may_send(), request) {
            (Err(refused), request) => {
                let rate = self.node.limiter.limits().excess_per_socket;
                self.excess.take(rate, self.node.time.date(), Cause::TooFast, "refused messages")?;
                if request.is_some() { Err(refused) } else { Ok(()) }
            }
            (Ok(()), None) => Ok(()),
            (Ok(()), Some(Err(refused))) => Err(refused),
            (Ok(()), Some(Ok(request))) => self.answer(request).await,
        };
        match answered {
            Err(refused) if refused.cause == Cause::TooOld => return Err(refused),
            Err(mut refused) => {
                self.visitor.note(&refused);
                (refused.game, refused.seq) = (game.filter(GameId::is_well_formed).or(refused.game), seq);
                self.reply(Reply::Error(refused))?;
            }
            Ok(()) => {}
        }
        Ok(())
    }

    /// Each sends its own answer, since a state must take its place among the others of its game.
    async fn answer(&mut self, request: Request) -> Result<(), Refused> {
        self.count(&request);
        match request {
            Request::Hello(hello) => self.hello(&hello),
            Request::Ping => self.reply(Reply::Pong),
            Request::Create(create) => self.create(create).await,
            Request::Peek(peek) => self.peek(peek).await,
            Request::Join(join) => self.join(join).await,
            Request::Seek(seek) => self.seek(seek).await,
            Request::Mine(mine) => self.mine(mine).await,
            Request::Lobby(lobby) => self.lobby(lobby).await,
            Request::Follow(follow) => self.follow(follow).await,
            Request::Unfollow(unfollow) => {
                self.unfollow(&unfollow.game).await;
                self.reply(Reply::Done)
            }
            Request::Act(act) => self.act(act).await,
            Request::Say(say) => self.say(say).await,
            Request::Glance(glance) => self.glance(glance).await,
            Request::CreateClub(create) => self.create_club(create).await,
            Request::JoinClub(join) => self.join_club(join).await,
            Request::FollowClub(follow) => self.follow_club(follow).await,
            Request::UnfollowClub => {
                self.unfollow_club();
                self.reply(Reply::Done)
            }
            Request::ClubAct(act) => self.act_in_club(act).await,
            Request::StartTournament(start) => self.start_tournament(start).await,
            Request::NextRound(next) => self.next_round(next).await,
            Request::Records(ask) => self.records(ask).await,
        }
    }

    fn count(&mut self, request: &Request) {
        let player = match request.key() {
            Some(key) if !self.has_shown_key => secrets::key_hash(key),
            None if self.counted.is_none() && !matches!(request, Request::Hello(_) | Request::Ping) => {
                secrets::new_id()
            }
            _ => return,
        };
        (self.counted, self.has_shown_key) = (Some(self.node.census.count(player)), request.key().is_some());
    }

    fn reply(&self, reply: Reply) -> Result<(), Refused> {
        self.outbox.answer(&reply, self.request_id.as_ref());
        Ok(())
    }

    fn hello(&self, hello: &Hello) -> Result<(), Refused> {
        if hello.version < OLDEST_VERSION {
            let why = format!(
                "this game is too old for the server: update it, to version {OLDEST_VERSION} of the protocol or later"
            );
            return Err(Refused::new(Cause::TooOld, why));
        }
        self.outbox.greet();
        self.reply(Reply::Welcome(Welcome { version: VERSION }))
    }
}
