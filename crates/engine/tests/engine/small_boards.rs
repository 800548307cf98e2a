//! The Sovereign at both telos, against a solution found here by the step-by-step rules.

use std::collections::hash_map::{Entry, HashMap};

use fanorona_engine::{Game, Level, Points, Position, Rules, Score, Side, Variant};

use crate::common::{after, analyse, depth, engine, every_rule_set, level, play};

type Key = (Points, Points, Side);

fn key(position: Position) -> Key {
    (position.stones(Side::White), position.stones(Side::Black), position.side_to_move())
}

fn fresh_game(rules: Rules, (white, black, mover): Key) -> Game {
    Game::from_position(rules, Position::new(rules.variant, white, black, mover).unwrap()).unwrap()
}

/// Every reachable position, with its winner and the turns that best play takes, unless it is drawn.
fn solve(rules: Rules) -> HashMap<Key, Option<(Side, u32)>> {
    let (mut children, mut solution) = (HashMap::<Key, Vec<Key>>::new(), HashMap::new());
    let mut unseen = vec![key(Position::start(rules))];
    while let Some(parent) = unseen.pop() {
        if let Entry::Vacant(entry) = children.entry(parent) {
            let game = fresh_game(rules, parent);
            let next: Vec<_> =
                game.legal_turns().iter().map(|turn| key(after(&game, turn).position())).collect();
            unseen.extend(&next);
            entry.insert(next);
            solution.insert(parent, game.outcome().and_then(|outcome| Some((outcome.winner?, 0))));
        }
    }
    for turns in 1.. {
        let decide = |(&parent, next): (&Key, &Vec<Key>)| {
            let won_by = |side| next.iter().map(move |child| (side, child));
            let is_won =
                |(side, child): (Side, &Key)| solution[child].is_some_and(|(winner, _)| winner == side);
            let mover = parent.2;
            match solution[&parent] {
                None if won_by(mover).any(is_won) => Some((parent, Some((mover, turns)))),
                None if !next.is_empty() && won_by(mover.other()).all(is_won) => {
                    Some((parent, Some((mover.other(), turns))))
                }
                _ => None,
            }
        };
        let decided: Vec<_> = children.iter().filter_map(decide).collect();
        if decided.is_empty() {
            break;
        }
        solution.extend(decided);
    }
    solution
}

#[test]
fn the_sovereign_is_perfect_in_every_reachable_position() {
    let telo = Rules { variant: Variant::Telo, ..Rules::STANDARD };
    let capturing = every_rule_set().into_iter().filter(|rules| rules.variant == Variant::TeloCapture);
    for rules in capturing.chain([telo]) {
        let (solution, mut sovereign) = (solve(rules), level(Level::Sovereign, 1));
        for (&position, &value) in &solution {
            let game = fresh_game(rules, position);
            if game.outcome().is_none() {
                let reached = solution[&key(after(&game, &sovereign(&game)).position())];
                let expected = value.map(|(winner, turns)| (winner, turns - 1));
                assert_eq!(reached, expected, "{} under {rules:?}", game.position());
            }
        }
    }
}

#[test]
fn the_known_values_of_the_first_turns_are_found() {
    let score_after = |variant, turns| {
        let mut game = Game::new(Rules { variant, ..Rules::STANDARD });
        play(&mut game, turns);
        analyse(&mut engine(), &game, depth(1)).lines[0].score
    };
    assert_eq!(score_after(Variant::Telo, ""), Score::Win(5));
    assert_eq!(score_after(Variant::Telo, "b2"), Score::Loss(4));
    assert_eq!(score_after(Variant::Telo, "a1"), Score::Stones(0));
    assert!(matches!(score_after(Variant::Telo, "b1"), Score::Win(_)));
    assert!(matches!(score_after(Variant::TeloCapture, ""), Score::Win(_)));
}
