//! The challenges that were left before their end.

use std::collections::BTreeMap;

use fanorona_coach::Challenge;
use fanorona_engine::Game;

use super::{Library, keys::CHALLENGES_BEGUN};

type Begun = BTreeMap<String, Game>;

impl Library {
    /// `None` too if a new release has given it another position.
    pub fn challenge_begun(&mut self, challenge: &Challenge) -> Option<Game> {
        let game = self.read::<Begun>(CHALLENGES_BEGUN)?.remove(challenge.id)?;
        (game.start() == challenge.start.start()).then_some(game)
    }

    pub fn keep_challenge(&mut self, challenge: &'static Challenge, game: Option<Game>) {
        self.edit(CHALLENGES_BEGUN, move |begun: &mut Begun| {
            begun.remove(challenge.id);
            begun.extend(game.clone().map(|game| (challenge.id.to_owned(), game)));
        });
    }
}
