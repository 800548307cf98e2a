//! What an opponent likes. A bonus is worth part of a stone, so it settles close choices and the search the rest.

use std::collections::HashMap;

use crate::board::{Board, Generator, Phase, STRONG, mix, spread};
use crate::{Game, Side, Step, Turn};

/// How an opponent chooses between turns that are about as good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    /// Plays the best it finds.
    Plain,
    /// Takes the most stones in sight, with no thought for the reply.
    Grabbing,
    /// Cannot resist a long chain.
    Chaining,
    /// Keeps its stones close, and waits with traps.
    Waiting,
    /// Hunts the strong points and open lines.
    Roaming,
    /// Takes away the other side's safe steps, and trades down when ahead.
    Pressing,
}

// In hundredths of a stone.
const FOR_A_FURTHER_STEP: i32 = 160;
const FOR_A_STONE_WITH_A_NEIGHBOUR: i32 = 30;
const FOR_A_TRAP_WITH_NO_WAY_OUT: i32 = 120;
const FOR_AN_OPEN_LINE: i32 = 20;
const FOR_A_STRONG_POINT: i32 = 15;
const FOR_A_SAFE_STEP_DENIED: i32 = 28;
const FOR_A_TRADE: i32 = 90;
const FOR_A_STONE_SWAPPED: i32 = 55;

/// For each board that the turn can leave, the path there that is liked best, and how much.
pub(crate) struct StyleBonuses(HashMap<Board, (i32, Vec<Step>)>);

impl StyleBonuses {
    /// Stopping a chain that could go on costs `reluctance`: misjudging alone should not leave a stone standing.
    pub fn new(game: &Game, style: Style, reluctance: i32) -> StyleBonuses {
        let position = game.position();
        let (generator, mover) = (Generator::new(game.rules()), position.side_to_move());
        let scorer = StyleScorer { generator, before: position.board(), mover };
        let (mut turns, mut bonuses) = (Vec::new(), HashMap::new());
        game.cursor()
            .each_turn(&mut game.chain().to_vec(), &mut |path, board| turns.push((path.to_vec(), board)));
        let mut turns = turns.into_iter().peekable();
        while let Some((path, board)) = turns.next() {
            // A path is followed at once by those that go on from it.
            let stops_short = turns.peek().is_some_and(|(next, _)| next.starts_with(&path));
            let bonus = scorer.bonus(style, &path, board) - reluctance * i32::from(stops_short);
            if bonuses.get(&board).is_none_or(|&(other, _)| bonus > other) {
                bonuses.insert(board, (bonus, path));
            }
        }
        StyleBonuses(bonuses)
    }

    /// Fancies or dislikes each board by up to `turn_noise`, as `seed` has it.
    pub fn with_noise(mut self, turn_noise: i32, seed: u64) -> StyleBonuses {
        for (board, (bonus, _)) in &mut self.0 {
            *bonus += (mix(board.key() ^ !seed) % (2 * turn_noise as u64 + 1)) as i32 - turn_noise;
        }
        self
    }

    pub fn bonus(&self, board: Board) -> i32 {
        self.0.get(&board).map_or(0, |&(bonus, _)| bonus)
    }

    pub fn turn_to(mut self, board: Board) -> Option<Turn> {
        self.0.remove(&board).map(|(_, path)| Turn(path))
    }
}

struct StyleScorer {
    generator: Generator,
    before: Board,
    mover: Side,
}

impl StyleScorer {
    /// `after` is as the other side sees it.
    fn bonus(&self, style: Style, path: &[Step], after: Board) -> i32 {
        let (own, empty) = (after.foe, self.generator.empty(after));
        let count = |set: u64| set.count_ones() as i32;
        let is_paika = after.own == self.before.foe;
        match style {
            Style::Plain | Style::Grabbing => 0,
            Style::Chaining => FOR_A_FURTHER_STEP * (path.len() as i32 - 1),
            Style::Waiting => {
                let (traps, replies) = if is_paika { self.punished(after, 1) } else { (0, 0) };
                FOR_A_STONE_WITH_A_NEIGHBOUR * count(own & spread(own))
                    + FOR_A_TRAP_WITH_NO_WAY_OUT * traps / replies.max(1)
            }
            Style::Roaming => {
                FOR_AN_OPEN_LINE * after.swapped().count_steps(empty) as i32
                    + FOR_A_STRONG_POINT * count(own & STRONG)
            }
            Style::Pressing => {
                let havens = spread(after.own) & empty & !after.swapped().attacked(empty);
                let is_ahead = count(self.before.own) > count(self.before.foe);
                let for_trades = if is_ahead { self.trade_bonus(after) } else { 0 };
                for_trades - FOR_A_SAFE_STEP_DENIED * count(havens)
            }
        }
    }

    /// A capture that the other side can answer in kind, or a paika that gives stones and takes as many back.
    fn trade_bonus(&self, after: Board) -> i32 {
        let taken = (self.before.foe ^ after.own).count_ones();
        let given = self.generator.largest_capture(after, self.reply_phase(after));
        if taken > 0 || given == 0 {
            return FOR_A_STONE_SWAPPED * taken.min(given).min(2) as i32;
        }
        let (retaken, replies) = self.punished(after, 0);
        FOR_A_TRADE * i32::from(retaken == replies)
    }

    /// How many of the replies lose `margin` more stones at once than they take, and how many replies there are.
    fn punished(&self, after: Board, margin: u32) -> (i32, i32) {
        let (mut punished, mut replies) = (0, 0);
        self.generator.children(after, self.reply_phase(after), &mut |reply| {
            let retaken = self.generator.largest_capture(reply, self.generator.phase(reply, self.mover));
            punished += i32::from(retaken >= (after.foe ^ reply.own).count_ones() + margin);
            replies += 1;
        });
        (punished, replies)
    }

    fn reply_phase(&self, after: Board) -> Phase {
        self.generator.phase(after, self.mover.other())
    }
}
