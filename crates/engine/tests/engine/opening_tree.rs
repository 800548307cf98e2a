//! The shipped opening tree, and the reading of it.

use std::collections::HashSet;
use std::sync::LazyLock;

use fanorona_engine::{Game, OpeningTree, Proved, Rules, Score};

use crate::common::{after, engine, game_at, play};

const TEXT: &str = include_str!("../../../../assets/openings.txt");
static TREE: LazyLock<OpeningTree> = LazyLock::new(|| OpeningTree::parse(TEXT).unwrap());

#[test]
fn every_position_is_within_eight_turns_and_values_every_legal_turn() {
    let (mut games, mut seen) = (vec![Game::new(Rules::STANDARD)], HashSet::new());
    for _ in 0..=8 {
        assert!(!games.is_empty(), "the tree is less than eight turns deep");
        for game in std::mem::take(&mut games) {
            let lines = TREE.look_up(&game).unwrap().lines;
            assert!(lines.is_sorted_by(|better, worse| better.score >= worse.score));
            let reached = |turn| after(&game, turn).position();
            let valued: HashSet<_> = lines.iter().map(|line| reached(&line.turns[0])).collect();
            let turns = game.legal_turns();
            assert_eq!(valued, turns.iter().map(reached).collect(), "{}", game.position());
            for line in &lines {
                let next = after(&game, &line.turns[0]);
                assert!(line.turns.len() > 1 || next.outcome().is_some(), "no answer in {}", next.position());
                if TREE.look_up(&next).is_some() && seen.insert(next.position()) {
                    games.push(next);
                }
            }
        }
    }
    assert!(TREE.positions().len() >= 2000 && TREE.positions().skip(1).count() <= seen.len());
}

#[test]
fn a_mistake_has_the_value_and_the_answer_of_the_position_it_leaves() {
    let game = after(&Game::new(Rules::STANDARD), &"d3-e3A".parse().unwrap());
    for turn in game.legal_turns() {
        let line = TREE.look_up_turn(&game, &turn).unwrap();
        let answer = TREE.look_up(&after(&game, &turn)).unwrap().lines.swap_remove(0);
        let Score::Stones(lead) = answer.score else { panic!("{answer:?}") };
        assert_eq!(
            (line.score, &line.turns[..2]),
            (Score::Stones(-lead), &[turn, answer.turns[0].clone()][..])
        );
    }
}

#[test]
fn it_serves_black_as_the_starter_and_no_other_rules() {
    let scores = |game: &Game| Some(Vec::from_iter(TREE.look_up(game)?.lines.iter().map(|line| line.score)));
    let black = game_at(Rules::STANDARD, "BBBBBBBBB/BBBBBBBBB/BWBW1BWBW/WWWWWWWWW/WWWWWWWWW b");
    assert_eq!(scores(&black), scores(&Game::new(Rules::STANDARD)));
    for line in TREE.look_up(&black).unwrap().lines {
        assert_eq!(line.turns.iter().fold(black.clone(), |game, turn| after(&game, turn)).turns().len(), 3);
    }
    assert_eq!(scores(&Game::new(Rules::RULEBOOK)), None);
}

#[test]
fn the_book_comes_from_it() {
    for seed in 0..20 {
        let mut game = Game::new(Rules::STANDARD);
        while let Some(known) = engine().prepared(&game, seed) {
            let turn = known.best_turn().unwrap();
            assert_eq!(TREE.look_up_turn(&game, turn).unwrap().score, known.lines[0].score);
            game.play_turn(turn).unwrap();
        }
        assert!(!game.turns().is_empty());
    }
}

/// The lessons and the manual say the same.
#[test]
fn three_openings_are_proved_draws_and_none_wins() {
    let lines = TREE.look_up_proved(&Game::new(Rules::STANDARD)).unwrap();
    let marks: Vec<_> = lines.iter().map(|(line, proved)| (line.turns[0].to_string(), *proved)).collect();
    let (draw, open) = (Proved::DRAW, Proved::DRAW_OR_LOSS);
    let known = [("d3-e3A", draw), ("f2-e3A", draw), ("e2-e3A", open), ("d2-e3A", draw), ("d3-e3W", open)];
    assert_eq!(marks, known.map(|(turn, proved)| (turn.to_owned(), proved)));
}

/// The manual lists the same turns.
#[test]
fn each_open_opening_is_narrowed_to_one_answer_and_few_replies() {
    let turns = |game: &Game, keep: fn(Proved) -> bool| -> Vec<String> {
        let lines = TREE.look_up_proved(game).unwrap().into_iter();
        lines.filter(|&(_, proved)| keep(proved)).map(|(line, _)| line.turns[0].to_string()).collect()
    };
    for (opening, answer, replies) in
        [("e2-e3A", "f4-e5W", &["h1-h2A"][..]), ("d3-e3W", "d4-c3A-d3A", &["d2-c3A", "d2-c3A-d4A-e3W"])]
    {
        let mut game = Game::new(Rules::STANDARD);
        play(&mut game, opening);
        assert_eq!(turns(&game, |proved| proved.most.is_gt()), [answer]);
        play(&mut game, answer);
        assert_eq!(turns(&game, |proved| proved != Proved::LOSS), replies);
    }
}

#[test]
fn the_book_holds_no_turn_that_is_proved_to_lose() {
    let book = OpeningTree::parse(include_str!("../../data/book.txt")).unwrap();
    for position in book.positions() {
        let game = Game::from_position(Rules::STANDARD, position).unwrap();
        let known = TREE.look_up_proved(&game).unwrap();
        for line in book.look_up(&game).unwrap().lines {
            let (_, proved) = known.iter().find(|(other, _)| other.turns[0] == line.turns[0]).unwrap();
            assert_ne!(*proved, Proved::LOSS, "{} in {position}", line.turns[0]);
        }
    }
}

#[test]
fn no_mark_contradicts_those_of_the_position_that_it_leads_to() {
    let mut compared = 0;
    for game in TREE.positions().map(|position| Game::from_position(Rules::STANDARD, position).unwrap()) {
        for (line, proved) in TREE.look_up_proved(&game).unwrap() {
            let Some(answers) = TREE.look_up_proved(&after(&game, &line.turns[0])) else { continue };
            let next = answers.iter().map(|answer| answer.1).fold(Proved::LOSS, Proved::or);
            let both = proved.and(next.reversed());
            assert!(both.least <= both.most, "{} in {}", line.turns[0], game.position());
            compared += usize::from(proved != Proved::NOTHING && next != Proved::NOTHING);
        }
    }
    assert!(compared > 100, "{compared}");
}

#[test]
fn a_mark_is_added_to_what_is_known_and_holds_only_for_its_count_of_quiet_turns() {
    let text = |marks: [&str; 2]| {
        format!("# Kept.\nBB7/9/9/3W5/9 w 2 5; 1; d2-e2 -9{}, d2-d1 loss4{}\n", marks[0], marks[1])
    };
    let tree = OpeningTree::parse(text(["/DL", ""])).unwrap();
    assert_eq!(tree.marked(|_| Proved::NOTHING), text(["/DL", ""]));
    assert_eq!(tree.marked(|_| Proved::DRAW_OR_LOSS), text(["/D", "/WD"]));
    assert_eq!(tree.marked(|_| Proved::WIN), text(["/L", "/L"]));
    let first = |position| tree.look_up_proved(&game_at(Rules::STANDARD, position)).unwrap()[0].1;
    assert_eq!(first("9/3B5/9/9/WW7 b 2 9"), Proved::DRAW_OR_LOSS);
    assert_eq!(first("BB7/9/9/3W5/9 w 4 5"), Proved::NOTHING);
}

#[test]
fn damage_is_refused_or_silent() {
    assert_eq!(OpeningTree::parse("<html>\n").unwrap_err().line, 1);
    assert_eq!(OpeningTree::parse(&TEXT[..TEXT.len() - 2]).unwrap_err().line, TEXT.lines().count());
    let damaged = OpeningTree::parse(TEXT.replacen("d3-e3A", "d3-e4A", 1)).unwrap();
    assert_eq!(damaged.look_up(&Game::new(Rules::STANDARD)), None);
}
