//! Finding puzzles in the computer's own games.

use std::collections::HashSet;

use fanorona_engine::{Engine, Game, Level, Limits, Line, Position, Rules, Score, Side, Turn};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::describe::{gain, rating, themes};
use super::{Puzzle, PuzzleId, Theme, game_from};
use crate::advantage;
use crate::choices::{after, captures, choices, takings};

/// Weak players, since a puzzle is the punishment of a mistake.
const PLAYERS: [Level; 3] = [Level::Novice, Level::Apprentice, Level::Player];
/// Played at random, so that games differ.
const OPENING_TURNS: usize = 4;
const MAX_SOLUTION_TURNS: usize = 5;
/// For puzzles that are wanted for their length.
const MAX_FORCING_TURNS: usize = 9;
/// Of those, this many in a hundred may be of the shortest kind.
const SHORT_PERCENT: usize = 60;
const MIN_CHOICES: usize = 3;

/// The nodes of the three searches that a puzzle must pass. Each is afresh and far deeper than the last.
const QUICK_NODES: u64 = 2_000;
const SOLVE_NODES: u64 = 25_000;
const CONFIRM_NODES: u64 = 400_000;

/// How far the solution must be above the next best turn: in advantage, and in hundredths of a stone.
const MIN_LEAD: (i32, i32) = (40, 150);
/// The solution must leave the player at least about level.
const MIN_ADVANTAGE: i32 = -10;
/// No theme is taken on its own merit while it has this many times the puzzles of the rarest.
const MAX_IMBALANCE: usize = 2;

/// Plays seeded games, and keeps the positions that make puzzles.
pub struct Miner {
    engine: Engine,
    rng: Xoshiro256PlusPlus,
    tried: HashSet<PuzzleId>,
    /// The same chain in two games is one idea, whatever stands around it.
    solutions: HashSet<Vec<Turn>>,
    found: [usize; Theme::ALL.len()],
    /// If only forcing lines are wanted, how many have been found of three turns, and how many in all.
    forcing: Option<(usize, usize)>,
}

impl Miner {
    pub fn new(engine: Engine, seed: u64) -> Miner {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Miner {
            engine,
            rng,
            tried: HashSet::new(),
            solutions: HashSet::new(),
            found: Default::default(),
            forcing: None,
        }
    }

    /// From now on, finds only puzzles of three turns or more whose every answer is a compulsory capture, and none of
    /// those `known`.
    #[must_use]
    pub fn only_forcing_lines(mut self, known: &[Puzzle]) -> Miner {
        self.tried.extend(known.iter().map(Puzzle::id));
        self.solutions.extend(known.iter().map(|puzzle| puzzle.solution.clone()));
        Miner { forcing: Some((0, 0)), ..self }
    }

    /// Plays one game and gives its puzzles, often none.
    pub fn mine_game(&mut self) -> Vec<Puzzle> {
        let game = self.play();
        let mut puzzles = Vec::new();
        let mut index = OPENING_TURNS;
        while index < game.turns().len() {
            if let Some(puzzle) = self.puzzle_at(game.position_before(index)) {
                puzzles.push(puzzle);
                // The positions just after a puzzle mostly repeat its idea.
                index += MAX_SOLUTION_TURNS;
            }
            index += 1;
        }
        puzzles
    }

    fn play(&mut self) -> Game {
        let levels = Side::ALL.map(|_| PLAYERS[self.rng.random_range(0..PLAYERS.len())]);
        let seed = self.rng.random();
        let mut game = Game::new(Rules::STANDARD);
        while game.position().quiet_turns() < 20 {
            let turn = if game.turns().len() < OPENING_TURNS {
                game.legal_turns().choose(&mut self.rng).cloned()
            } else {
                self.engine.think(&game, levels[game.position().side_to_move() as usize], seed, &|| false)
            };
            if turn.is_none_or(|turn| game.play_turn(&turn).is_err()) {
                break;
            }
        }
        game
    }

    fn puzzle_at(&mut self, position: Position) -> Option<Puzzle> {
        let [white, black] = Side::ALL.map(|side| position.stones(side));
        let position = Position::new(position.variant(), white, black, position.side_to_move()).ok()?;
        let game = game_from(position);
        if choices(&game).len() < MIN_CHOICES || !self.tried.insert(PuzzleId::of(position)) {
            return None;
        }
        let is_promising = if self.forcing.is_some() {
            // So few positions have one that the first search must see the whole line, or mining is slow.
            self.solve(&game, QUICK_NODES).is_some_and(|(line, _)| self.wants(&game, &line))
        } else {
            self.clear_best(&game, QUICK_NODES).is_some()
        };
        if !is_promising {
            return None;
        }
        let (draft, _) = self.solve(&game, SOLVE_NODES)?;
        if !self.wants(&game, &draft) {
            return None;
        }
        let (solution, depth) = self.solve(&game, CONFIRM_NODES)?;
        let themes = themes(&game, &solution);
        let has_changed = solution[0] != draft[0] || self.forcing.is_some() && !self.wants(&game, &solution);
        if has_changed || themes.is_empty() || !self.solutions.insert(solution.clone()) {
            return None;
        }
        themes.iter().for_each(|&theme| self.found[theme as usize] += 1);
        self.forcing = self.forcing.map(|(short, all)| (short + usize::from(solution.len() == 3), all + 1));
        Some(Puzzle { position, rating: rating(&game, &solution, depth), solution, also: Vec::new(), themes })
    }

    fn wants(&self, game: &Game, solution: &[Turn]) -> bool {
        if let Some((short, all)) = self.forcing {
            return solution.len() > 3 || solution.len() == 3 && 100 * short <= SHORT_PERCENT * all;
        }
        let rarest = self.found.iter().copied().fold(usize::MAX, usize::min);
        let is_rare = |&theme: &Theme| self.found[theme as usize] <= MAX_IMBALANCE * (rarest + 5);
        // Long solutions are the hard puzzles, and too rare to pass over.
        solution.len() == MAX_SOLUTION_TURNS || themes(game, solution).iter().any(is_rare)
    }

    /// The shortest run of clearly best turns that wins stones, and the depth that finds the first of them.
    fn solve(&mut self, game: &Game, nodes: u64) -> Option<(Vec<Turn>, u32)> {
        let (mut line, depth) = self.clear_best(game, nodes)?;
        let mut solution = vec![line.turns[0].clone()];
        loop {
            // The answer counts too, or a capture that is at once taken back would pass for a gain.
            let answered = [&solution[..], line.turns.get(1..2).unwrap_or_default()].concat();
            let stands = solution.last().is_some_and(captures) && gain(&takings(game, &answered)) > 0;
            if stands {
                return Some((solution, depth));
            }
            let goes_on = match self.forcing {
                Some(_) => solution.len() < MAX_FORCING_TURNS && answered.last().is_some_and(captures),
                None => solution.len() < MAX_SOLUTION_TURNS,
            };
            if answered.len() == solution.len() || !goes_on {
                return None;
            }
            (line, _) = self.clear_best(&after(game, &answered), nodes)?;
            solution = [&answered[..], &line.turns[..1]].concat();
        }
    }

    /// The best line if no other turn comes near it, and the least depth from which it stays the best.
    fn clear_best(&mut self, game: &Game, nodes: u64) -> Option<(Line, u32)> {
        self.engine.clear();
        let mut favourite = (None, 1);
        let limits = Limits { depth: None, nodes: Some(nodes), lines: 2 };
        let analysis = self.engine.analyse(game, limits, &|| false, &mut |so_far| {
            if so_far.best_turn() != favourite.0.as_ref() {
                favourite = (so_far.best_turn().cloned(), so_far.depth);
            }
        });
        let (best, others) = analysis.lines.split_first()?;
        let is_clear = others.iter().all(|other| is_far_above(best.score, other.score));
        (is_clear && advantage(best.score) >= MIN_ADVANTAGE).then(|| (best.clone(), favourite.1))
    }
}

fn is_far_above(best: Score, other: Score) -> bool {
    let is_close =
        matches!((best, other), (Score::Stones(best), Score::Stones(other)) if best - other < MIN_LEAD.1);
    !is_close && advantage(best) - advantage(other) >= MIN_LEAD.0
}
