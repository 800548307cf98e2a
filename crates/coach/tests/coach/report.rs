//! What a review comes to.

use fanorona_coach::{Fault, Grade, Review, TurnReview, lessons};
use fanorona_engine::{Game, Rules, Score, Side};

use crate::claims::read;
use crate::common::{OVERREACH, before, careless_game, game, quick_review, takes};

/// A review with these scores, in hundredths of a stone for White, and the grades that follow from them.
fn graphed(scores: &[i32]) -> Review {
    let turn = |(index, pair): (usize, &[i32])| {
        let (side, sign) = [(Side::White, 1), (Side::Black, -1)][index % 2];
        let grade = Grade::of(Score::Stones(sign * pair[1]), Score::Stones(sign * pair[0]));
        TurnReview { side, grade, best: "a1-a2".parse().unwrap(), mistake: None }
    };
    Review {
        scores: scores.iter().copied().map(Score::Stones).collect(),
        turns: scores.windows(2).enumerate().map(turn).collect(),
    }
}

#[test]
fn accuracy_falls_with_what_is_given_away() {
    // White's second turn gives away 31 points of advantage, which is 48% accurate.
    let review = graphed(&[0, 0, 0, -100, -100]);
    assert_eq!((review.cost(2), review.accuracy(Side::White)), (31, Some(74)));
    assert_eq!(review.accuracy(Side::Black), Some(100));
    assert_eq!(graphed(&[0]).accuracy(Side::White), None);
}

#[test]
fn turns_played_when_all_is_lost_earn_neither_ticks_nor_blame() {
    let (thrown, played_on) = (graphed(&[0, -500]), graphed(&[0, -500, -500, -500, -500, -2000, -2000]));
    assert_eq!([0, 2, 4].map(|index| played_on.grade(index)), [Some(Grade::Blunder), None, None]);
    assert_eq!(played_on.accuracy(Side::White), thrown.accuracy(Side::White));
    assert_eq!(played_on.accuracy(Side::Black), None, "nor does mopping up count");
}

#[test]
fn the_game_turned_where_the_winner_went_ahead_for_good() {
    let review = graphed(&[0, 0, 200, 200, 200, -150, 0, -300, -300]);
    assert_eq!((review.decisive_turn(), review.last_lead(Side::White)), (Some((Side::Black, 6)), Some(4)));
    assert_eq!(graphed(&[0, -200, 0]).decisive_turn(), None);
}

#[test]
fn a_thrown_game_has_one_key_moment_with_its_stones_marked() {
    let game = game(OVERREACH, "e2-f2A-e3W c5-d4A-c3A-c2A-b2W");
    let review = quick_review(&game);
    assert_eq!(
        (review.key_moments(&game, Some(Side::White)), review.key_moments(&game, Some(Side::Black))),
        (vec![0], vec![])
    );
    let illustration = review.illustrate(&game, 0).unwrap();
    assert_eq!((illustration.fault, illustration.diagram.at_risk.len()), (Fault::ChainTooFar, 4));
    assert_eq!(illustration.diagram.better.unwrap().to_string(), "e2-f2A");
    assert_eq!(review.illustrate(&Game::new(Rules::STANDARD), 0), None);
}

#[test]
fn key_moments_are_few_and_finds_are_true() {
    let mut praised = 0;
    for game in (0..30).map(|seed| careless_game(Game::new(Rules::STANDARD), 40, seed)) {
        let review = quick_review(&game);
        for side in Side::ALL {
            let moments = review.key_moments(&game, Some(side));
            assert!(moments.len() <= 3 && moments.is_sorted());
            let has_a_point = |&index: &usize| review.illustrate(&game, index).unwrap().has_a_point;
            assert!(moments.iter().all(has_a_point));
            assert_eq!(moments.is_empty(), !review.marked(Some(side)).iter().any(has_a_point));
            assert!(moments.iter().all(|&index| review.illustrate(&game, index).unwrap().side() == side));

            let Some(find) = review.highlight(&game, side) else { continue };
            let (start, turn) = (before(&game, find.index), &game.turns()[find.index]);
            assert_eq!(review.turns[find.index].side, side);
            assert!(matches!(review.grade(find.index), Some(Grade::Best | Grade::Good)));
            match find.praise.key {
                "praise-chain" | "praise-stopped" | "praise-right-way" => {
                    assert_eq!(takes(&start, turn), read::<usize>(&find.praise, "stones"))
                }
                "praise-safe-step" => assert_eq!(takes(&start, turn), 0),
                _ => assert!(start.legal_turns().len() >= 3),
            }
            praised += 1;
        }
    }
    println!("{praised} of 60 sides are praised");
    assert!(praised >= 30);
}

#[test]
fn every_fault_has_a_lesson() {
    for fault in Fault::ALL {
        assert!(lessons().iter().any(|lesson| lesson.id == fault.lesson()), "{fault:?}");
    }
}
