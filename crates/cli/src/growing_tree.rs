//! An opening tree as it is built: it grows along the lines that give least away, and values flow back to the root.

use std::cmp::Reverse;
use std::collections::HashMap;

use anyhow::Result;
use fanorona_engine::{Analysis, Game, Line, OpeningTree, Points, Position, Rules, Score, Side, Turn};

use crate::setup::after;

/// Every position this near the start is covered, however it was reached.
pub const ALL_TURNS_UNTIL: usize = 2;

/// The turns kept of each line: the turn itself, its answer, and the answer to that.
const LINE_TURNS: usize = 3;

/// Each turn of depth counts as giving this much away, in hundredths of a stone, and each stone of a side's lead as
/// this much more: a decided game needs no more theory.
const DEPTH_COST: i32 = 5;
const LEAD_COST: i32 = 15;

/// The stones and the side to move.
type Key = (Points, Points, Side);

struct Node {
    game: Game,
    analysis: Analysis,
    /// Where each line's first turn leads.
    children: HashMap<Turn, Key>,
}

#[derive(Default)]
pub struct GrowingTree {
    /// In the order added.
    nodes: Vec<Node>,
    places: HashMap<Key, usize>,
}

impl GrowingTree {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn add(&mut self, game: Game, mut analysis: Analysis) -> Result<()> {
        let mut children = HashMap::new();
        for line in &mut analysis.lines {
            line.turns.truncate(LINE_TURNS);
            children.insert(line.turns[0].clone(), key(after(&game, &line.turns[0])?.position()));
        }
        self.places.insert(key(game.position()), self.nodes.len());
        self.nodes.push(Node { game, analysis, children });
        Ok(())
    }

    /// Gives each turn that leads to a position of the tree that position's value and best line.
    pub fn back_up(&mut self) {
        for place in self.by_depth().into_iter().rev() {
            let mut lines = std::mem::take(&mut self.nodes[place].analysis.lines);
            for line in &mut lines {
                if let Some(child) = self.child(place, line) {
                    let answer = &self.nodes[child].analysis.lines[0];
                    line.turns.truncate(1);
                    line.turns.extend(answer.turns.iter().take(LINE_TURNS - 1).cloned());
                    line.score = match answer.score {
                        Score::Stones(lead) => Score::Stones(-lead),
                        Score::Win(turns) => Score::Loss(turns),
                        Score::Loss(turns) => Score::Win(turns + 1),
                    };
                }
            }
            lines.sort_by_key(|line| Reverse(line.score));
            self.nodes[place].analysis.lines = lines;
        }
    }

    /// The games one turn outside the tree and at most `deepest` turns long, each with what it gives away.
    pub fn frontier(&self, deepest: usize) -> Result<Vec<(i32, Game)>> {
        if self.nodes.is_empty() {
            return Ok(vec![(0, Game::new(Rules::STANDARD))]);
        }
        let (mut costs, mut frontier) = (vec![i32::MAX; self.len()], Vec::new());
        costs[0] = 0;
        for place in self.by_depth() {
            let Node { game, analysis, children } = &self.nodes[place];
            let (Score::Stones(best), played) = (analysis.lines[0].score, game.turns().len()) else {
                continue;
            };
            if played >= deepest {
                continue;
            }
            for line in &analysis.lines {
                let Score::Stones(score) = line.score else { continue };
                let loss = if played < ALL_TURNS_UNTIL { 0 } else { best - score + DEPTH_COST };
                let cost = costs[place].saturating_add(loss);
                if let Some(child) = self.child(place, line) {
                    costs[child] = costs[child].min(cost);
                } else if !self.places.contains_key(&children[&line.turns[0]]) {
                    let for_lead = if played < ALL_TURNS_UNTIL { 0 } else { LEAD_COST * score.abs() / 100 };
                    frontier.push((cost.saturating_add(for_lead), place, &line.turns[0]));
                }
            }
        }
        frontier
            .into_iter()
            .map(|(cost, place, turn)| Ok((cost, after(&self.nodes[place].game, turn)?)))
            .collect()
    }

    pub fn entries(&self) -> impl Iterator<Item = String> {
        let nodes = self.by_depth().into_iter().map(|place| &self.nodes[place]);
        nodes.map(|node| OpeningTree::entry(node.game.position(), &node.analysis))
    }

    /// Only one that lies deeper, so that values cannot go round in a circle.
    fn child(&self, place: usize, line: &Line) -> Option<usize> {
        let child = *self.places.get(&self.nodes[place].children[&line.turns[0]])?;
        (self.nodes[child].game.turns().len() > self.nodes[place].game.turns().len()).then_some(child)
    }

    fn by_depth(&self) -> Vec<usize> {
        let mut places: Vec<_> = (0..self.len()).collect();
        places.sort_by_key(|&place| self.nodes[place].game.turns().len());
        places
    }
}

pub fn key(position: Position) -> Key {
    (position.stones(Side::White), position.stones(Side::Black), position.side_to_move())
}
