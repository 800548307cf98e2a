//! Checks a mistake's plain sentence, its picture and its lines against the rules.

use std::collections::HashSet;

use fanorona_coach::Illustration;
use fanorona_engine::{Capture, Game, Point, Position, Side, Turn};

use crate::claims::{end_of, is_lost, read};
use crate::common::{after, after_all, can_capture, takes, tally};

pub fn check(illustration: &Illustration) {
    let Illustration { start, played, better, diagram, sentence, .. } = illustration;
    let (side, reached, instead) = (illustration.side(), after(start, &played[0]), after(start, &better[0]));
    let count = |name| read::<usize>(sentence, name);
    let own = |point: &Point| diagram.game.position().at(*point) == Some(side);
    assert!(diagram.at_risk.iter().all(own) && !diagram.to_win.iter().any(own));
    assert_eq!(diagram.better.as_ref(), better.first());
    if let Some(turn) = &diagram.hurts {
        after(&diagram.game, turn);
    }
    assert_eq!(diagram.game, if illustration.shows_answer() { reached.clone() } else { start.clone() });

    check_gain(illustration);
    if !illustration.shows_answer() {
        let [played_step, better_step] = [played, better].map(|line| line[0].steps()[0]);
        let begin_alike = (played_step.from, played_step.to) == (better_step.from, better_step.to);
        assert_eq!(diagram.taken_instead.len(), if begin_alike { takes(start, &played[0]) } else { 0 });
    }

    match sentence.key.strip_prefix("tell-").unwrap() {
        key @ ("should-approach" | "should-withdraw") => {
            let mut pairs = played[0].steps().iter().zip(better[0].steps());
            let (wrong, right) = pairs.find(|(wrong, right)| wrong != right).unwrap();
            assert_eq!(wrong.to, right.to);
            assert_eq!(right.capture == Some(Capture::Approach), key == "should-approach");
        }
        "chain-too-far" | "left-open" => {
            assert_eq!(played.len(), 2, "the line goes no further than the sentence");
            assert_eq!(takes(&reached, &played[1]), count("stones"));
            assert_eq!((diagram.at_risk.len(), diagram.hurts.as_ref()), (count("stones"), played.get(1)));
        }
        "more-to-take" => {
            assert_eq!(
                (takes(start, &played[0]), takes(start, &better[0])),
                (count("took"), count("stones"))
            );
            assert_eq!(diagram.to_win.len(), count("stones"));
        }
        "trap" => forced_capture_costs(&after(&reached, &played[1]), &played[2..], count("stones")),
        "sacrifice" => forced_capture_costs(&instead, &better[1..], count("stones")),
        "no-safe-step" => assert_eq!(safe_turns(&after(&reached, &played[1])), 0),
        "win-missed" => assert!(is_lost(&instead)),
        "loses" => assert!(is_lost(&after(&reached, &played[1]))),
        "exchange" => assert_eq!(tally(start, played), (count("took"), count("lost"))),
        "count" => {
            assert_eq!(tally(start, played), (count("took"), count("lost")));
            assert_eq!(tally(start, better), (count("could-take"), count("would-lose")));
            assert!(count("took") + count("would-lose") < count("could-take") + count("lost"));
            assert!(!can_capture(&after_all(start, played)) && !can_capture(&after_all(start, better)));
        }
        "trade-behind" => {
            let stones = |side| start.position().stones(side).len();
            assert_eq!(stones(side) + count("behind"), stones(side.other()));
            assert_eq!(tally(start, played), (count("stones"), count("stones")));
        }
        "hemmed-in" => {
            assert_eq!(diagram.at_risk, hemmed_in(&reached, side));
            assert_eq!(
                (diagram.at_risk.len(), hemmed_in(&instead, side).len()),
                (count("stones"), count("count"))
            );
            assert!(count("stones") > count("count"));
        }
        "let-loose" => {
            assert_eq!((safe_turns(&reached), safe_turns(&instead)), (count("safe"), count("count")));
            assert!(count("safe") > count("count"));
        }
        "strong-point-left" => {
            assert!(played[0].steps()[0].from.is_strong() && !end_of(&played[0]).is_strong())
        }
        "strong-point-missed" => assert!(end_of(&better[0]).is_strong()),
        // It states only the engine's opinion.
        "weaker" => {}
        key => panic!("nothing checks {key}"),
    }
}

fn check_gain(illustration: &Illustration) {
    let (start, side) = (&illustration.start, illustration.side());
    let Some(gain) = &illustration.gain else {
        let says_it = [
            "more-to-take",
            "sacrifice",
            "win-missed",
            "count",
            "hemmed-in",
            "let-loose",
            "strong-point-missed",
        ];
        let key = illustration.sentence.key.strip_prefix("tell-").unwrap();
        return assert_eq!(illustration.has_a_point, says_it.contains(&key), "{key}");
    };
    let lines = illustration.lines();
    assert_eq!(lines.map(|line| &line[0]), [&illustration.played[0], &illustration.better[0]]);
    let ([(took, lost), (could_take, would_lose)], boards) =
        (lines.map(|line| tally(start, line)), lines.map(|line| after(start, &line[0])));
    let count = |name| read::<usize>(&gain.words, name);
    match gain.words.key.strip_prefix("gain-").unwrap() {
        "wins" => assert_eq!((could_take - took, would_lose), (count("more"), lost)),
        "saves" => assert_eq!((lost - would_lose, could_take), (count("saved"), took)),
        "both" => assert_eq!((could_take - took, lost - would_lose), (count("more"), count("saved"))),
        "balance" | "played-out" => assert_eq!(could_take + lost - took - would_lose, count("ahead")),
        "keeps" => assert_eq!(lost - would_lose, count("saved")),
        "game" => assert!(is_lost(&after(&boards[0], &lines[0][1]))),
        "room" => {
            let [own, better] = boards.each_ref().map(|game| safe_turns(&with_turn_of(game, side)));
            assert_eq!(better - own, count("more"));
        }
        "squeeze" => assert_eq!(safe_turns(&boards[0]) - safe_turns(&boards[1]), count("fewer")),
        "strong-point" => {
            let [held, better] = boards
                .map(|game| game.position().stones(side).iter().filter(|stone| stone.is_strong()).count());
            assert!(better > held);
        }
        key => panic!("nothing checks {key}"),
    }
}

fn with_turn_of(game: &Game, side: Side) -> Game {
    let board = game.position();
    let position = Position::new(board.variant(), board.stones(Side::White), board.stones(Side::Black), side);
    Game::from_position(game.rules(), position.unwrap()).unwrap()
}

fn forced_capture_costs(game: &Game, line: &[Turn], stones: usize) {
    assert!(can_capture(game));
    assert_eq!((line.len(), takes(&after(game, &line[0]), &line[1])), (2, stones));
}

fn safe_turns(game: &Game) -> usize {
    let ends = game.legal_turns().into_iter().map(|turn| after(game, &turn)).filter(|end| !can_capture(end));
    ends.map(|end| end.position()).collect::<HashSet<_>>().len()
}

/// The stones whose every step, if they have any, lets one step take them.
fn hemmed_in(game: &Game, side: Side) -> Vec<Point> {
    let (board, again) = (game.position(), with_turn_of(game, side));
    let is_taken = |turn: &Turn| {
        let next = after(&again, turn);
        next.legal_steps().into_iter().any(|step| next.victims(step).contains(&end_of(turn)))
    };
    let is_hemmed_in = |stone: &Point| {
        again.legal_turns().iter().filter(|turn| turn.steps()[0].from == *stone).all(is_taken)
    };
    board.stones(side).iter().filter(is_hemmed_in).collect()
}
