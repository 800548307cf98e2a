//! Requests that only read: a player's games, who is here, and a glance at several games.

use fanorona_protocol::{AskLobby, Cause, Games, Glance, Lobby, Mine, Refused, Reply, Summaries};

use super::Session;
use crate::secrets;

impl Session {
    pub(super) async fn mine(&self, mine: Mine) -> Result<(), Refused> {
        let player = secrets::key_hash(&mine.key);
        self.reply(Reply::Games(Games {
            games: self.node.store.games_of(&player, self.node.time.expiry_time()).await?,
            clubs: self.node.store.clubs_of(&player).await?,
        }))
    }

    pub(super) async fn lobby(&self, lobby: AskLobby) -> Result<(), Refused> {
        let (node, player) = (&self.node, lobby.key.as_ref().map(secrets::key_hash).unwrap_or_default());
        let pools = node.store.pools(&player, node.time.expiry_time()).await?;
        let seeks: Vec<_> = pools.iter().filter_map(|pool| serde_json::from_str(pool).ok()).collect();
        // Another node's count may be a few seconds old.
        let here = node.census.total(node.time.now()).saturating_sub(1).max(usize::from(!seeks.is_empty()));
        self.reply(Reply::Lobby(Lobby { here, seeks }))
    }

    pub(super) async fn glance(&self, glance: Glance) -> Result<(), Refused> {
        if glance.games.len() > Glance::MAX_GAMES {
            return Err(Refused::new(
                Cause::TooLarge,
                format!("a glance may name {} games", Glance::MAX_GAMES),
            ));
        }
        self.reply(Reply::Summaries(Summaries { games: self.node.store.summaries(&glance.games).await? }))
    }
}
