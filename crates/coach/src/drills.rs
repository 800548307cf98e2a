//! Ending drills: win a won ending, or hold a drawn one, against the tables.

use std::ops::RangeInclusive;

use fanorona_engine::{Ending, Game, Position, Rules, Side, Tables, Turn, Variant, Verdict};
use fanorona_message::Message;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use crate::choices::{after, captures, rewound};
use crate::{Exercise, Judgement, turn_verdicts};

/// A draw counts as held after this many of the player's turns.
pub const HOLD_TURNS: usize = 10;
/// Far more than any drill needs: the rarest kind is about one position in a thousand.
const MAX_DRAWS: usize = 100_000;
const SHOWN_TURNS: usize = 7;
pub const FIRST_DRILL_SEED: u64 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    Win,
    Hold,
}

/// A kind of ending. The player has White.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    /// The Fluent key of its title. It never changes, so progress can be saved under it.
    pub key: &'static str,
    pub goal: Goal,
    /// The player's, then the opponent's.
    pub stones: (usize, usize),
    /// The position that [`FIRST_DRILL_SEED`] gives, so that it can be shown before the tables are at hand.
    first: &'static str,
    /// For a win, how far off the deciding capture may be.
    distance: RangeInclusive<u32>,
}

/// Easiest first.
pub static DRILLS: [Drill; 8] = [
    Drill::win("drill-win-3-1", (3, 1), 4..=8, "9/3W5/9/1W7/2W5B w"),
    Drill::win("drill-win-2-1", (2, 1), 4..=8, "9/9/B5W2/3W5/9 w"),
    Drill::hold("drill-hold-1-1", (1, 1), "9/4B2W1/9/9/9 w"),
    Drill::hold("drill-hold-2-2", (2, 2), "2B5W/9/5B3/4W4/9 w"),
    Drill::win("drill-win-2-1-long", (2, 1), 12..=20, "9/7B1/W8/3W5/9 w"),
    Drill::win("drill-win-2-2", (2, 2), 4..=12, "9/8B/3W5/2B6/8W w"),
    Drill::hold("drill-hold-2-3", (2, 3), "5B3/9/4W4/B1B6/4W4 w"),
    Drill::win("drill-win-3-2", (3, 2), 8..=20, "W3W2B1/8B/3W5/9/9 w"),
];

impl Drill {
    const fn win(
        key: &'static str,
        stones: (usize, usize),
        distance: RangeInclusive<u32>,
        first: &'static str,
    ) -> Drill {
        Drill { key, goal: Goal::Win, stones, first, distance }
    }

    const fn hold(key: &'static str, stones: (usize, usize), first: &'static str) -> Drill {
        Drill { key, goal: Goal::Hold, stones, first, distance: 0..=0 }
    }

    pub fn first_position(&self) -> Position {
        Position::parse(self.first, None).expect("a test compares it with the tables' own")
    }

    pub fn prompt(&self) -> Message {
        match self.goal {
            Goal::Win => Message::new("drill-win-prompt"),
            Goal::Hold => Message::new("drill-hold-prompt").with("turns", HOLD_TURNS),
        }
    }

    /// A position of this kind, chosen by `seed`. `None` if `tables` do not cover it.
    pub fn exercise(&self, tables: &Tables, seed: u64) -> Option<Exercise> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut points: Vec<_> = Variant::Tsivy.points().iter().collect();
        let (own, foe) = self.stones;
        for _ in 0..MAX_DRAWS {
            let (white, black) = points.partial_shuffle(&mut rng, own + foe).0.split_at(own);
            let [white, black] = [white, black].map(|stones| stones.iter().copied().collect());
            let position = Position::new(Variant::Tsivy, white, black, Side::White).ok()?;
            let has_result = match tables.probe(Rules::STANDARD, position)? {
                Verdict::Win(distance) => self.goal == Goal::Win && self.distance.contains(&distance),
                verdict => self.goal == Goal::Hold && verdict == Verdict::Draw,
            };
            let game = Game::from_position(Rules::STANDARD, position).ok()?;
            if has_result && self.is_a_test(&turn_verdicts(tables, &game)?) {
                return Some(Exercise::against_tables(game, tables.clone(), self.goal));
            }
        }
        None
    }

    /// Whether the first turn is a free choice, and for a draw one that can well go wrong.
    fn is_a_test(&self, verdicts: &[(Turn, Verdict)]) -> bool {
        let is_quiet = verdicts.first().is_some_and(|(turn, _)| !captures(turn));
        is_quiet && (self.goal == Goal::Win || losing_percent(verdicts) >= 50)
    }
}

/// Judges the player's turn that ends `game`.
pub(crate) fn judge(tables: &Tables, goal: Goal, game: &Game) -> Judgement {
    let player = game.start().side_to_move();
    let reply = perfect_turn(tables, game);
    let wrong =
        |key, line| Judgement::Wrong { why: Message::new(key).with("opponent", player.other()), line };
    match (goal, tables.probe(game.rules(), game.position()), after(game, &reply).outcome()) {
        (_, _, Some(end)) if end.winner == Some(player) => Judgement::Solved { reply },
        (Goal::Hold, _, Some(end)) if end.winner.is_none() => Judgement::Solved { reply },
        (_, Some(Verdict::Win(_)), _) => wrong("drill-lost", winning_line(tables, game)),
        (Goal::Win, Some(Verdict::Draw), _) => wrong("drill-drawn", Vec::from_iter(reply)),
        (Goal::Hold, _, _) if game.turns().len().div_ceil(2) >= HOLD_TURNS => {
            Judgement::Solved { reply: None }
        }
        // The tables know nothing of the draw rules, so the win is played out: it must never be a dead end.
        _ => match if goal == Goal::Win { perfect_ending(tables, game) } else { None } {
            Some(Ending::Repetition) => wrong("drill-repeated", Vec::new()),
            Some(Ending::NoCaptures) => wrong("drill-too-slow", Vec::new()),
            _ => reply.map_or(Judgement::Solved { reply: None }, |reply| Judgement::Right { reply }),
        },
    }
}

/// The turns that keep the result, best first.
pub(crate) fn right_turns(tables: &Tables, goal: Goal, game: &Game) -> Vec<Turn> {
    let game = rewound(game, game.turns().len());
    let turns = turn_verdicts(tables, &game).unwrap_or_default().into_iter().map(|(turn, _)| turn);
    turns
        .filter(|turn| !matches!(judge(tables, goal, &after(&game, [turn])), Judgement::Wrong { .. }))
        .collect()
}

/// How the game ends if both sides play perfectly from here.
fn perfect_ending(tables: &Tables, game: &Game) -> Option<Ending> {
    let mut game = game.clone();
    while let Some(turn) = perfect_turn(tables, &game) {
        game.play_turn(&turn).ok()?;
    }
    Some(game.outcome()?.reason)
}

/// The quickest win, the longest defence, or the draw that leaves the most ways to go wrong.
fn perfect_turn(tables: &Tables, game: &Game) -> Option<Turn> {
    let verdicts = turn_verdicts(tables, game)?;
    let (first, best) = verdicts.first()?;
    if *best != Verdict::Draw {
        return Some(first.clone());
    }
    let draws = verdicts.iter().filter(|(_, verdict)| verdict == best).map(|(turn, _)| turn);
    let danger =
        |turn: &&Turn| losing_percent(&turn_verdicts(tables, &after(game, [*turn])).unwrap_or_default());
    draws.max_by_key(danger).cloned()
}

fn losing_percent(verdicts: &[(Turn, Verdict)]) -> usize {
    100 * verdicts.iter().filter(|(_, verdict)| matches!(verdict, Verdict::Loss(_))).count()
        / verdicts.len().max(1)
}

/// Perfect play up to the winner's first capture, or its beginning where that is far off.
fn winning_line(tables: &Tables, game: &Game) -> Vec<Turn> {
    let mut line: Vec<Turn> = Vec::new();
    while line.len() < SHOWN_TURNS
        && !line.iter().step_by(2).any(captures)
        && let Some(turn) = perfect_turn(tables, &after(game, &line))
    {
        line.push(turn);
    }
    line
}
