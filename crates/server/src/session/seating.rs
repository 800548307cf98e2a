//! Making a game for a friend, and joining it by its code.

use std::sync::Arc;

use fanorona_engine::{BySide, Side};
use fanorona_protocol::{
    Cause, Code, Create, Credentials, Join, Key, Peek, Refused, Reply, Seated, SideChoice, Status, Terms,
};

use super::{Session, guesses::bad_code};
use crate::game::{Change, GameSetup, HostedGame, Player, WAITING_LIFE};
use crate::rooms::{LockedGame, Room};
use crate::secrets;
use crate::store::{JoinMethod, NewGame};

/// Someone who asks for a seat.
#[derive(Clone, Copy)]
pub(super) struct Guest<'a> {
    pub name: &'a str,
    pub key: Option<&'a Key>,
}

impl Session {
    pub(super) async fn create(&self, create: Create) -> Result<(), Refused> {
        let guest = Guest { name: &create.name, key: create.key.as_ref() };
        let (game, mut seat) = self.new_game(guest, create.side, create.terms, false).await?;
        let code = loop {
            let code = secrets::new_code();
            if self.store(&game, JoinMethod::Code(secrets::hash(code.as_str()))).await? {
                break code;
            }
        };
        (seat.code, seat.code_expires_in) = (Some(code), Some(WAITING_LIFE.as_millis() as u64));
        self.reply(Reply::Seat(seat))
    }

    /// A game with one player, not yet stored.
    pub(super) async fn new_game(
        &self,
        Guest { name, key }: Guest<'_>,
        side: SideChoice,
        mut terms: Terms,
        is_seek: bool,
    ) -> Result<(HostedGame, Seated), Refused> {
        let side = match side {
            SideChoice::White => Side::White,
            SideChoice::Black => Side::Black,
            SideChoice::Random => Side::ALL[usize::from(secrets::random::<1>()[0] % 2)],
        };
        let id = secrets::new_id();
        let token = secrets::new_token(&id, key);
        if terms.position.is_some() {
            terms.position = Some(terms.start()?.position().to_string());
        }
        let players = BySide::seen_by(side, Some(Player::new(name, &token, key)), None);
        let setup = GameSetup {
            terms,
            players,
            score: None,
            date: self.node.time.date().as_secs(),
            is_seek,
            strangers: is_seek,
            club: None,
            is_tournament: false,
        };
        let game = HostedGame::create(id.clone(), setup, self.node.time.confirmed(&self.node.store).await?)?;
        self.visitor.may_create()?;
        Ok((game, Seated::new(id, side, token)))
    }

    /// Whether the game is now stored. It is not if another has taken its code or pool.
    pub(super) async fn store(&self, game: &HostedGame, join_method: JoinMethod) -> Result<bool, Refused> {
        let new = NewGame {
            first: game.first_entry(self.node.time.expiry_time()),
            join_method,
            owner: self.visitor.hash(),
        };
        let written = self.node.store.create(&new, self.node.limiter.limits()).await;
        let is_stored = self.node.note_write(written, self.node.time.now())?;
        if is_stored {
            tracing::info!(game = %game.id(), "game made");
        }
        Ok(is_stored)
    }

    pub(super) async fn peek(&mut self, peek: Peek) -> Result<(), Refused> {
        self.take_guess()?;
        let answer = self.look_at_invitation(&peek).await;
        let answer = self.settle_guess(answer)?;
        self.reply(answer)
    }

    async fn look_at_invitation(&self, peek: &Peek) -> Result<Reply, Refused> {
        let room = match self.room_of_code(&peek.code).await {
            Err(refused) if refused.cause == Cause::BadCode => {
                let room = self.club_of_code(&peek.code).await?;
                let club = room.lock_fresh(&self.node).await?.club.clone();
                return club.require_code(&peek.code).map(|()| Reply::Club(club.summary()));
            }
            room => room?,
        };
        let locked = room.lock_fresh(&self.node).await?;
        if let Some(seat) = own_seat(&locked.game, peek.key.as_ref()) {
            return Ok(Reply::Seat(seat));
        }
        match locked.game.preview(|host| room.followers().is_present(host)) {
            Some(preview) => Ok(Reply::Invitation(preview)),
            None if locked.game.status() == Status::Cancelled => Err(bad_code()),
            // Whoever has a used code may watch.
            None => Err(Refused { game: Some(room.id.clone()), ..bad_code() }),
        }
    }

    pub(super) async fn join(&mut self, join: Join) -> Result<(), Refused> {
        self.take_guess()?;
        let seat = self.use_code(&join).await;
        let seat = self.settle_guess(seat)?;
        self.reply(Reply::Seat(seat))
    }

    async fn use_code(&self, join: &Join) -> Result<Seated, Refused> {
        let room = self.room_of_code(&join.code).await?;
        let guest = Guest { name: &join.name, key: join.key.as_ref() };
        self.sit(&mut room.lock(&self.node).await, guest).await?.ok_or_else(bad_code)
    }

    async fn room_of_code(&self, code: &Code) -> Result<Arc<Room>, Refused> {
        let (node, hash) =
            (&self.node, secrets::hash(Code::read(code.as_str()).ok_or_else(bad_code)?.as_str()));
        let id = node.store.game_of_code(&hash, node.time.expiry_time()).await?.ok_or_else(bad_code)?;
        node.room(&id, Some(&self.visitor)).await
    }

    /// Takes the free seat, or the one that the guest's key has already. None if others have them all.
    pub(super) async fn sit(
        &self,
        locked: &mut LockedGame<'_>,
        Guest { name, key }: Guest<'_>,
    ) -> Result<Option<Seated>, Refused> {
        let token = secrets::new_token(locked.game.id(), key);
        let by_token = Credentials::token(token.clone());
        if own_seat(&locked.game, key).is_none() && locked.game.empty_seat().is_some() {
            let now = self.node.time.confirmed(&self.node.store).await?;
            locked.commit(Change::Joined(Player::new(name, &token, key)), now, None).await?;
        }
        Ok(locked.game.side_of(&by_token).map(|side| Seated::new(locked.game.id().clone(), side, token)))
    }
}

fn own_seat(game: &HostedGame, key: Option<&Key>) -> Option<Seated> {
    let token = secrets::new_token(game.id(), Some(key?));
    Some(Seated::new(game.id().clone(), game.side_of(&Credentials::token(token.clone()))?, token))
}
