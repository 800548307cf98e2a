//! Making a game for a friend, and joining it by its code.

use fanorona_engine::{BySide, Side};
use fanorona_protocol::{Cause, Code, Create, Join, Refused, Reply, Seated, SideChoice, Terms};

use super::Session;
use crate::game::{Change, GameSetup, HostedGame, Player, WAITING_LIFE};
use crate::rooms::LockedGame;
use crate::secrets::{self, TokenSource};
use crate::store::{JoinMethod, NewGame};

fn bad_code() -> Refused {
    Refused::new(Cause::BadCode, "that code is wrong, used or expired")
}

impl Session {
    pub(super) async fn create(&self, create: Create) -> Result<(), Refused> {
        let (game, mut seat) =
            self.new_game(&create.name, create.side, create.terms, &TokenSource::new(None)?, false).await?;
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
        name: &str,
        side: SideChoice,
        terms: Terms,
        tokens: &TokenSource,
        is_seek: bool,
    ) -> Result<(HostedGame, Seated), Refused> {
        let side = match side {
            SideChoice::White => Side::White,
            SideChoice::Black => Side::Black,
            SideChoice::Random => Side::ALL[usize::from(secrets::random::<1>()[0] % 2)],
        };
        let id = secrets::new_id();
        let token = tokens.token(&id);
        let players = BySide::seen_by(side, Some(Player::new(name, &token)), None);
        let setup = GameSetup { terms, players, score: None, date: self.node.time.date().as_secs(), is_seek };
        let game = HostedGame::create(id.clone(), setup, self.node.time.confirmed(&self.node.store).await?)?;
        self.visitor.may_create()?;
        Ok((game, Seated::new(id, side, token)))
    }

    /// Whether the game is now stored. It is not if another has taken its code or pool.
    pub(super) async fn store(&self, game: &HostedGame, join_method: JoinMethod) -> Result<bool, Refused> {
        let new = NewGame {
            first: game.first_entry(self.node.time.date()),
            join_method,
            owner: self.visitor.hash(),
        };
        let is_stored = self.node.store.create(&new, self.node.limiter.limits()).await?;
        if is_stored {
            tracing::info!(game = %game.id(), "game made");
        }
        Ok(is_stored)
    }

    pub(super) async fn join(&mut self, join: Join) -> Result<(), Refused> {
        let rate = self.node.limiter.limits().wrong_codes_per_socket;
        self.wrong_codes.take(rate, self.node.time.date(), Cause::TooManyGuesses, "wrong codes")?;
        self.visitor.may_guess().inspect_err(|_| self.wrong_codes.give_back(rate))?;
        let seat = self.use_code(&join).await;
        if !seat.as_ref().is_err_and(|refused| refused.cause == Cause::BadCode) {
            self.wrong_codes.give_back(rate);
            self.visitor.refund_guess();
        }
        self.reply(Reply::Seat(seat?))
    }

    async fn use_code(&self, join: &Join) -> Result<Seated, Refused> {
        let (node, tokens) = (&self.node, TokenSource::new(join.key.as_ref())?);
        let hash = secrets::hash(Code::read(join.code.as_str()).ok_or_else(bad_code)?.as_str());
        let id = node.store.game_of_code(&hash, node.time.date()).await?.ok_or_else(bad_code)?;
        let room = node.room(&id, Some(&self.visitor)).await?;
        self.sit(&mut room.lock(node).await, &join.name, &tokens).await?.ok_or_else(bad_code)
    }

    /// Takes the free seat, or the one that the client's key has already. None if others have them all.
    pub(super) async fn sit(
        &self,
        locked: &mut LockedGame<'_>,
        name: &str,
        tokens: &TokenSource,
    ) -> Result<Option<Seated>, Refused> {
        let token = tokens.token(locked.game.id());
        if locked.game.side_of(&token).is_none() && locked.game.empty_seat().is_some() {
            let now = self.node.time.confirmed(&self.node.store).await?;
            locked.commit(Change::Joined(Player::new(name, &token)), now, None).await?;
        }
        Ok(locked.game.side_of(&token).map(|side| Seated::new(locked.game.id().clone(), side, token)))
    }
}
