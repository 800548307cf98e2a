//! Each line is tried as the next turn of several games. It is accepted only if it is one of the legal turns.

#![no_main]

use fanorona_engine::{Game, Rules, Side, Turn, Variant};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let vela = Rules { vela: Some(Side::White), ..Rules::STANDARD };
    let variants = Variant::ALL.map(|variant| Rules { variant, ..Rules::STANDARD });
    let mut games: Vec<_> = variants.into_iter().chain([Rules::RULEBOOK, vela]).map(Game::new).collect();
    for line in text.lines() {
        let Ok(written) = line.parse::<Turn>() else { continue };
        assert_eq!(written.to_string().parse(), Ok(written.clone()));
        for game in &mut games {
            let legal = game.legal_turns();
            assert_eq!(game.clone().play_turn(&written).is_ok(), legal.contains(&written));
            if let Ok(turn) = game.parse_turn(line) {
                assert!(legal.contains(&turn));
                game.play_turn(&turn).unwrap();
            }
        }
    }
});
