//! Every sentence about every mistake in many generated games must be true.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use fanorona_engine::{Game, Rules, Side, Variant};
use fanorona_message::Message;

use crate::claims::Claim;
use crate::common::{OVERREACH, before, careless_game, game, quick_review, scattered};
use crate::illustrations;

/// How often each key was used.
fn check_games(games: impl Iterator<Item = Game>) -> BTreeMap<&'static str, usize> {
    let mut counts = BTreeMap::new();
    for whole in games {
        for (index, turn) in quick_review(&whole).turns.iter().enumerate() {
            let Some(explanation) = turn.mistake.as_ref().map(|mistake| &mistake.explanation) else {
                continue;
            };
            let game = &before(&whole, index);
            let illustration = explanation.illustrate(game).unwrap();
            *counts.entry(illustration.sentence.key).or_default() += 1;
            let is_true = catch_unwind(AssertUnwindSafe(|| illustrations::check(&illustration))).is_ok();
            assert!(is_true, "{}, {:?}: {explanation:?}", game.position(), game.rules());
            for message in [explanation.message(game), explanation.warning()] {
                *counts.entry(message.key).or_default() += 1;
                if message.key == "explain-reason" {
                    // Its reason is the sentence that was checked above.
                    let expected = Message::new(message.key).with("reason", illustration.sentence.clone());
                    assert_eq!(message, expected.with("better", &explanation.better[0]));
                    continue;
                }
                let claim = Claim { game, played: &whole.turns()[index], explanation, message };
                let is_true = catch_unwind(AssertUnwindSafe(|| claim.check())).is_ok();
                assert!(is_true, "{}, {:?}: {explanation:?}", game.position(), game.rules());
            }
        }
    }
    println!("{counts:?}");
    counts
}

fn check_standard_games(games: u64, skirmishes: u64, endings: u64) -> BTreeMap<&'static str, usize> {
    let games = (0..games).map(|seed| careless_game(Game::new(Rules::STANDARD), 40, seed));
    let skirmishes = (0..skirmishes).map(|seed| careless_game(scattered(6, 6, seed), 4, seed));
    let endings = (0..endings).map(|seed| careless_game(scattered(2 + seed as usize % 2, 2, seed), 20, seed));
    // A stone that could go on can nearly always be taken where it stands, so a wholly safe stop is rare.
    let safe_stop = [game(OVERREACH, "e2-f2A-e3W")];
    check_games(games.chain(skirmishes).chain(endings).chain(safe_stop))
}

#[test]
fn sentences_about_games_skirmishes_and_endings_are_true() {
    let counts = check_standard_games(15, 60, 15);
    assert!(counts.keys().filter(|key| key.starts_with("explain-")).count() >= 12, "{counts:?}");
}

#[test]
#[ignore = "long"]
fn every_kind_of_sentence_comes_up_and_few_mistakes_have_no_reason() {
    let counts = check_standard_games(150, 400, 100);
    let kinds = "should-approach should-withdraw stop-was-safe stop-was-better stopped-short chain-missed \
        capture-missed line-open stones-open trap sacrifice-missed no-safe-step win-slipped win-missed loses exchange";
    for kind in kinds.split(' ') {
        assert!(counts.contains_key(format!("explain-{kind}").as_str()), "no game called for {kind}");
    }
    for reason in "count trade-behind hemmed-in let-loose strong-point-left strong-point-missed".split(' ') {
        assert!(counts.contains_key(format!("tell-{reason}").as_str()), "no game called for {reason}");
    }
    let told: usize = counts.iter().filter(|(key, _)| key.starts_with("tell-")).map(|(_, count)| count).sum();
    let vague = counts.get("tell-weaker").unwrap_or(&0);
    println!("{vague} of {told} mistakes have no reason");
    assert!(100 * vague < 3 * told);
}

#[test]
fn sentences_hold_under_other_rules() {
    let variant = |variant| Rules { variant, ..Rules::STANDARD };
    let vela = Rules { vela: Some(Side::Black), ..Rules::STANDARD };
    let small = [Variant::Dimy, Variant::TeloCapture, Variant::Telo].map(variant);
    for rules in [Rules::RULEBOOK, vela].into_iter().chain(small) {
        let counts = check_games((0..6).map(|seed| careless_game(Game::new(rules), 50, seed)));
        assert!(!counts.is_empty(), "no mistake under {rules:?}");
    }
}
