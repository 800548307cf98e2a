//! Learning the evaluation: self-play makes samples, and gradient descent fits the network to them.

mod gradient;
mod optimiser;
mod sample;
mod selfplay;

use fanorona_engine::network::SCORE_SCALE;
pub use gradient::{Output, backpropagate, error};
pub use optimiser::{Adam, random_weights};
pub use sample::Sample;
pub use selfplay::play_game;

/// The points, from 0 to 1, that a score in stones promises.
fn expectation(stones: f32) -> f32 {
    1.0 / (1.0 + (-stones / SCORE_SCALE).exp())
}
