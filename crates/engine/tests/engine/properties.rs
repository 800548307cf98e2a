//! What must hold at every turn of random games, under every rule set.

use std::collections::BTreeSet;

use fanorona_engine::{Game, Point, Position, Side, Turn, perft};

use crate::common::{after, every_rule_set, play_out, random};

/// Calls `check` with the game before each turn, and the turn played.
fn at_every_turn(mut check: impl FnMut(&Game, &Turn)) {
    for (seed, rules) in (0..).zip(every_rule_set().repeat(3)) {
        let (finished, _) = play_out(Game::new(rules), random(seed), random(!seed));
        let mut game = Game::new(rules);
        for turn in finished.turns() {
            check(&game, turn);
            game.play_turn(turn).unwrap();
        }
    }
}

#[test]
fn positions_and_turns_survive_being_written() {
    at_every_turn(|game, turn| {
        let position = game.position();
        assert_eq!(Position::parse(&position.to_string(), Some(position.variant())), Ok(position));
        let text = turn.to_string();
        for written in [text.clone(), text.to_uppercase(), text.replace('-', "").to_lowercase() + "!?"] {
            assert_eq!(game.parse_turn(&written).as_ref(), Ok(turn), "{written} in {position}");
        }
    });
}

#[test]
fn only_victims_leave_the_board() {
    at_every_turn(|game, turn| {
        let (mut game, mover) = (game.clone(), game.position().side_to_move());
        for &step in turn.steps() {
            let (before, victims) = (game.board(), game.victims(step));
            assert_eq!(victims.is_empty(), step.capture.is_none());
            game.play_step(step).unwrap();
            let survivors =
                victims.iter().fold(before.stones(mover.other()), |set, &point| set.without(point));
            assert_eq!(survivors.len() + victims.len(), before.stones(mover.other()).len());
            assert_eq!(game.board().stones(mover.other()), survivors);
            assert_eq!(game.board().stones(mover), before.stones(mover).without(step.from).with(step.to));
        }
    });
}

#[test]
fn steps_and_whole_turns_agree() {
    at_every_turn(|game, turn| {
        let mut stepped = game.clone();
        turn.steps().iter().for_each(|&step| stepped.play_step(step).unwrap());
        if !stepped.chain().is_empty() {
            stepped.end_turn().unwrap();
        }
        assert_eq!(stepped, after(game, turn));
        assert_eq!(perft(game, 1, &|| false), Some(game.legal_turns().len() as u64));
        stepped.truncate(game.turns().len());
        assert_eq!(&stepped, game);
    });
}

#[test]
fn mirrored_positions_have_mirrored_turns() {
    at_every_turn(|game, _| {
        let (position, variant) = (game.position(), game.rules().variant);
        let same: &dyn Fn(Point) -> Point = &|point| point;
        let left_right = |point: Point| Point::new(variant.files() - 1 - point.file(), point.rank());
        let upside_down = |point: Point| Point::new(point.file(), variant.ranks() - 1 - point.rank());
        let paths = |game: &Game, mirror: &dyn Fn(Point) -> Point| -> BTreeSet<String> {
            let step = |step: &fanorona_engine::Step| {
                format!("{} {} {:?}", mirror(step.from), mirror(step.to), step.capture)
            };
            game.legal_turns().iter().map(|turn| turn.steps().iter().map(step).collect()).collect()
        };
        for mirror in [&left_right as &dyn Fn(Point) -> Point, &upside_down] {
            let [white, black] = Side::ALL.map(|side| position.stones(side).iter().map(mirror).collect());
            let image = Position::new(variant, white, black, position.side_to_move()).unwrap();
            let image = Game::from_position(game.rules(), image).unwrap();
            assert_eq!(paths(&image, same), paths(game, mirror), "{position}");
        }
    });
}
