//! A game's stored form: plain text that is replayed, and so checked, when it is read.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Game;
use crate::text::{excerpt, joined};
use crate::{Position, Rules, Turn, TurnError};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct Saved {
    rules: Rules,
    start: String,
    #[serde(default)]
    turns: String,
    #[serde(default)]
    chain: String,
}

impl Saved {
    fn replay(&self) -> Result<Game, String> {
        let mut game = Position::parse(&self.start, Some(self.rules.variant))
            .and_then(|start| Game::from_position(self.rules, start))
            .map_err(|error| format!("start position: {error}"))?;
        for (number, text) in (1..).zip(self.turns.split_whitespace()) {
            let played = game.parse_turn(text).and_then(|turn| Ok(game.play_turn(&turn)?));
            played.map_err(|error| format!("turn {number}, {}: {error}", excerpt(text)))?;
        }
        if !self.chain.is_empty() {
            replay_chain(&mut game, &self.chain).map_err(|error| format!("unfinished turn: {error}"))?;
        }
        Ok(game)
    }
}

fn replay_chain(game: &mut Game, text: &str) -> Result<(), TurnError> {
    Ok(text.parse::<Turn>()?.steps().iter().try_for_each(|&step| game.play_step(step))?)
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let chain = if self.chain.is_empty() { String::new() } else { Turn(self.chain.clone()).to_string() };
        Saved { rules: self.rules, start: self.start().to_string(), turns: joined(&self.turns, " "), chain }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        Saved::deserialize(deserializer)?.replay().map_err(de::Error::custom)
    }
}
