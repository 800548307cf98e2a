//! Making a game for a friend, and joining it by its code.

use fanorona_engine::{BySide, Side};
use fanorona_protocol::{Cause, Code, Create, Join, Refused, Reply, Seated, SideChoice, Terms};

use super::Session;
use crate::game::{Change, Founding, Game, Player, WAITING_LIFE};
use crate::rooms::Held;
use crate::secrets::{self, Mint};
use crate::store::{Door, NewGame};

fn bad_code() -> Refused {
    Refused::new(Cause::BadCode, "that code is wrong, used or expired")
}

impl Session {
    pub(super) async fn create(&self, create: Create) -> Result<(), Refused> {
        let (game, mut seat) =
            self.set_out(&create.name, create.side, create.terms, &Mint::new(None)?, false).await?;
        let code = loop {
            let code = secrets::new_code();
            if self.store(&game, Door::Code(secrets::hash(code.as_str()))).await? {
                break code;
            }
        };
        (seat.code, seat.code_expires_in) = (Some(code), Some(WAITING_LIFE.as_millis() as u64));
        self.reply(Reply::Seat(seat))
    }

    /// A game with one player, not yet stored.
    pub(super) async fn set_out(
        &self,
        name: &str,
        side: SideChoice,
        terms: Terms,
        mint: &Mint,
        is_seek: bool,
    ) -> Result<(Game, Seated), Refused> {
        let side = match side {
            SideChoice::White => Side::White,
            SideChoice::Black => Side::Black,
            SideChoice::Random => Side::ALL[usize::from(secrets::random::<1>()[0] % 2)],
        };
        let id = secrets::new_id();
        let token = mint.token(&id);
        let players = BySide::seen_by(side, Some(Player::new(name, &token)), None);
        let founding =
            Founding { terms, players, score: None, date: self.node.time.date().as_secs(), is_seek };
        let game = Game::found(id.clone(), founding, self.node.time.confirmed(&self.node.store).await?)?;
        self.visitor.may_found()?;
        Ok((game, Seated::new(id, side, token)))
    }

    /// Whether the game is now stored. It is not if another has taken its door.
    pub(super) async fn store(&self, game: &Game, door: Door) -> Result<bool, Refused> {
        let new =
            NewGame { first: game.first_entry(self.node.time.date()), door, owner: self.visitor.hash() };
        let is_stored = self.node.store.found(&new, self.node.gate.limits()).await?;
        if is_stored {
            tracing::info!(game = %game.id(), "game made");
        }
        Ok(is_stored)
    }

    pub(super) async fn join(&mut self, join: Join) -> Result<(), Refused> {
        let rate = self.node.gate.limits().wrong_codes_per_socket;
        self.wrong_codes.take(rate, self.node.time.date(), Cause::TooManyGuesses, "wrong codes")?;
        self.visitor.may_guess().inspect_err(|_| self.wrong_codes.give_back(rate))?;
        let seat = self.use_code(&join).await;
        if !seat.as_ref().is_err_and(|refused| refused.cause == Cause::BadCode) {
            self.wrong_codes.give_back(rate);
            self.visitor.forgive_guess();
        }
        self.reply(Reply::Seat(seat?))
    }

    async fn use_code(&self, join: &Join) -> Result<Seated, Refused> {
        let (node, mint) = (&self.node, Mint::new(join.key.as_ref())?);
        let hash = secrets::hash(Code::read(join.code.as_str()).ok_or_else(bad_code)?.as_str());
        let id = node.store.game_of_code(&hash, node.time.date()).await?.ok_or_else(bad_code)?;
        let room = node.room(&id, Some(&self.visitor)).await?;
        self.sit(&mut room.hold(node).await, &join.name, &mint).await?.ok_or_else(bad_code)
    }

    /// Takes the free seat, or the one that this mint's key has already. None if others have them all.
    pub(super) async fn sit(
        &self,
        held: &mut Held<'_>,
        name: &str,
        mint: &Mint,
    ) -> Result<Option<Seated>, Refused> {
        let token = mint.token(held.game.id());
        if held.game.side_of(&token).is_none() && held.game.empty_seat().is_some() {
            let now = self.node.time.confirmed(&self.node.store).await?;
            held.commit(Change::Joined(Player::new(name, &token)), now, None).await?;
        }
        Ok(held.game.side_of(&token).map(|side| Seated::new(held.game.id().clone(), side, token)))
    }
}
