//! Looking a few turns ahead by counting stones alone, so that a lesson never changes with the engine.

use fanorona_engine::{Game, Turn};

use crate::choices::{Choice, after, choices};

/// The turns after which the side to move has taken the most stones, less those lost, `foresight` turns on.
pub fn richest_turns(game: &Game, foresight: usize) -> Vec<Turn> {
    let gains: Vec<_> = gains(game, foresight).collect();
    let most = gains.iter().map(|&(_, gain)| gain).max();
    gains.into_iter().filter(|&(_, gain)| Some(gain) == most).map(|(turn, _)| turn).collect()
}

fn gains(game: &Game, foresight: usize) -> impl Iterator<Item = (Turn, isize)> {
    let choices = if foresight == 0 { Vec::new() } else { choices(game) };
    choices.into_iter().map(move |Choice { turn, takes, .. }| {
        let gain = takes as isize - best_gain(&after(game, [&turn]), foresight - 1);
        (turn, gain)
    })
}

fn best_gain(game: &Game, foresight: usize) -> isize {
    gains(game, foresight).map(|(_, gain)| gain).max().unwrap_or(0)
}
