//! Any text is refused or is a position that writes back unchanged and can be played from.

#![no_main]

use fanorona_engine::{Game, Position, Rules, Variant};
use fanorona_records::{from_link, to_fragment};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for variant in [None, Some(Variant::TeloCapture)] {
        let Ok(position) = Position::parse(text, variant) else { continue };
        assert_eq!(Position::parse(&position.to_string(), variant), Ok(position));
        let rules = Rules { variant: position.variant(), ..Rules::RULEBOOK };
        let mut game = Game::from_position(rules, position).unwrap();
        // Enough to finish a turn, so that counters at their limit are stepped past it.
        for _ in 0..8 {
            let Some(&step) = game.legal_steps().first() else { break };
            game.play_step(step).unwrap();
        }
        game.truncate(game.turns().len());
        assert_eq!(from_link(&to_fragment(&game)), Ok(game));
    }
});
