//! Games to test with.

use fanorona_engine::{Blocked, Chain, FirstCapture, Game, Rules, Side, Variant};
use fanorona_records::{Reader, Record, RecordError, Warning, read};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

/// Random games under every set of rules, each also from a position in its middle.
pub fn random_games() -> Vec<Game> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let velas = Side::ALL.map(|eater| (Variant::Tsivy, Some(eater)));
    let mut games = Vec::new();
    for (variant, vela) in Variant::ALL.map(|variant| (variant, None)).into_iter().chain(velas) {
        for options in 0..8 {
            let (chain, blocked) = (Chain::ALL[options % 2], Blocked::ALL[options / 4]);
            let rules =
                Rules { variant, vela, chain, blocked, first_capture: FirstCapture::ALL[options / 2 % 2] };
            let mut game = Game::new(rules);
            for _ in 0..2 {
                while let Some(turn) = game.legal_turns().choose(&mut rng) {
                    game.play_turn(turn).unwrap();
                }
                let middle =
                    Game::from_position(rules, game.position_before(game.turns().len() / 2)).unwrap();
                games.extend([std::mem::replace(&mut game, middle.clone()), middle]);
            }
        }
    }
    games
}

/// The only game of a text that reads without a warning.
#[track_caller]
pub fn record(text: &str) -> Record {
    let mut import = read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    assert_eq!((import.records.len(), import.warnings), (1, vec![]), "{text:?}");
    import.records.remove(0)
}

/// Where the three sample records of one game end.
pub const SAMPLE_END: &str = "1B1B1B1BB/B2B2BBB/BW1W3BW/W3W1W1W/1W1W1W1W1 w 0 4";

pub fn read_all(text: &str) -> Result<(Vec<Record>, Vec<Warning>), RecordError> {
    let mut reader = Reader::new(text.as_bytes())?;
    Ok((reader.by_ref().collect::<Result<_, _>>()?, reader.remarks().to_vec()))
}

pub fn turns(game: &Game) -> String {
    game.turns().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
