//! A player's actions. Most go to the table; cancelling, the next game and a claim from a stranger are settled here.

use std::time::Duration;

use fanorona_engine::{BySide, Side};
use fanorona_protocol::{
    CLAIM_AFTER, CLOCKS_WAIT_AFTER, Cause, LiveAction, Next, NextKind, PlayerAction, Refused, Status,
};
use fanorona_table::{Actor, Concession, Denial, Table};

use super::{GameSetup, HostedGame};
use crate::secrets;

/// Many times what a long game needs. It bounds a log, and is for each side so that neither can use up the other's.
const MAX_ACTIONS: u32 = 2000;

impl HostedGame {
    pub(super) fn act(&mut self, acted: &PlayerAction, other_away: Duration) -> Result<(), Refused> {
        let before = self.progress();
        let (side, not_now) = (acted.side, |why| Err(Refused::new(Cause::NotNow, why)));
        match (&acted.action, self.status()) {
            (_, Status::Cancelled) | (LiveAction::Cancel, Status::Over) => {
                return Err(Denial::GameOver.into());
            }
            (action, _) if self.actions[side] >= MAX_ACTIONS && *action != LiveAction::Resign => {
                return not_now("you have acted too often in this game, and can only resign");
            }
            (LiveAction::Cancel, _) if self.setup.is_tournament => {
                return not_now("only the organiser can call off a tournament's game");
            }
            (LiveAction::AskNext(_), _) if self.setup.club.is_some() => {
                return not_now("in a club, the next game begins with a challenge");
            }
            (LiveAction::Cancel, _) if self.table.game().turns().is_empty() => self.is_cancelled = true,
            (LiveAction::Cancel, _) if self.clocks_wait() && other_away > CLOCKS_WAIT_AFTER => {
                self.is_cancelled = true
            }
            (LiveAction::Cancel, _) => {
                return not_now("a turn has been played, so the game can only be resigned");
            }
            (_, Status::Waiting) => return Err(Refused::new(Cause::NoOpponent, "nobody has joined yet")),
            (LiveAction::AskNext(_) | LiveAction::DeclineNext, Status::Playing) => {
                return not_now("the game is not over");
            }
            (LiveAction::AskNext(_) | LiveAction::DeclineNext, _) if self.has_next_game() => {
                return not_now("the next game has begun");
            }
            (LiveAction::AskNext(kind), _) => self.ask_next(side, *kind)?,
            (LiveAction::DeclineNext, _) => drop(self.next.take().ok_or(Denial::NoOffer)?),
            (_, Status::Over) => return Err(Denial::GameOver.into()),
            (LiveAction::Claim, _) if self.setup.strangers && other_away >= CLAIM_AFTER => {
                self.table = self.table.clone().with_concession(Some(Concession::Abandoned(side.other())));
            }
            (action, _) => {
                drop(self.table.apply(Actor::Player(side), &action.at_table(&self.table)?, self.at)?)
            }
        }
        self.actions[side] += 1;
        self.active_at[side] = self.at;
        self.note_progress(side, before);
        (self.acted[side], self.last) = (self.seq, Some(acted.clone()));
        Ok(())
    }

    fn ask_next(&mut self, side: Side, kind: NextKind) -> Result<(), Refused> {
        self.table_after(kind).ok_or_else(|| Refused::new(Cause::NotNow, "this game calls for no vela"))?;
        match self.next.as_mut().filter(|next| next.kind == kind) {
            Some(next) if next.asked_by == side => return Err(Denial::OfferStands.into()),
            Some(next) => next.game = Some(secrets::id_after(&self.id)),
            None => self.next = Some(Next { kind, asked_by: side, game: None }),
        }
        Ok(())
    }

    fn table_after(&self, kind: NextKind) -> Option<Table> {
        if kind == NextKind::Vela { self.table.vela() } else { Some(self.table.rematch()) }
    }

    fn has_next_game(&self) -> bool {
        self.next.as_ref().is_some_and(|next| next.game.is_some())
    }

    /// The game that both players have asked for. Agreeing on it is a game's last change.
    pub fn next_game(&self, date: Duration) -> Option<HostedGame> {
        let next = self.next.as_ref()?;
        let (id, table) = (next.game.clone()?, self.table_after(next.kind)?);
        let (mut terms, score) = (self.setup.terms.clone(), table.score_before());
        (terms.rules, terms.is_match) = (table.game().rules(), score.is_some());
        // A rematch is from the same position, so that each player has had both sides of it.
        if next.kind == NextKind::Vela || self.setup.terms.rules.vela.is_some() {
            terms.position = None;
        }
        let players = BySide::from_fn(|side| self.setup.players[next.side_of(side)].clone());
        HostedGame::create(
            id,
            GameSetup { terms, players, score, date: date.as_secs(), is_seek: false, ..self.setup.clone() },
            self.at,
        )
        .ok()
    }
}
