//! How many nodes a claim will take to prove, at a glance. It steers the search, and cannot make a result wrong.

use std::sync::{Arc, LazyLock};

use fanorona_engine::Variant;
use fanorona_engine::bitboard::{Phase, evaluate};
use fanorona_engine::network::{Network, SCORE_SCALE};

use super::Solver;
use super::node::Node;
use crate::{Claim, Goal};

/// A network's scale runs from one node to 2 to this power, which stands for a claim that is false.
pub const MAX_BITS: f32 = 48.0;

const FEWEST_GUIDED_STONES: u32 = 8;

/// Two networks of the engine's shape that have learned the cost of one goal on 9x5.
pub struct Guide {
    /// For positions where the claiming side moves.
    pub ours: Arc<Network>,
    pub theirs: Arc<Network>,
}

impl Guide {
    /// A hold has one for each size of tables: with the wrong one, the search sinks into endings that it takes for easy.
    pub fn built_in(goal: Goal, table_stones: usize) -> &'static Guide {
        macro_rules! shipped {
            ($name:literal) => {{
                static GUIDE: LazyLock<Guide> = LazyLock::new(|| {
                    Guide::read(
                        include_bytes!(concat!("../../data/", $name, "-ours.bin")),
                        include_bytes!(concat!("../../data/", $name, "-theirs.bin")),
                    )
                });
                &GUIDE
            }};
        }
        match (goal, table_stones) {
            (Goal::Win, _) => shipped!("win"),
            (Goal::Hold, ..8) => shipped!("hold7"),
            (Goal::Hold, _) => shipped!("hold8"),
        }
    }

    fn read(ours: &[u8], theirs: &[u8]) -> Guide {
        let read = |bytes| Arc::new(Network::from_bytes(bytes).expect("the shipped networks fit"));
        Guide { ours: read(ours), theirs: read(theirs) }
    }
}

impl Solver<'_> {
    /// Whether the networks know positions like this one.
    #[inline(always)]
    pub(super) fn is_guided(&self, Node { board, mover, .. }: Node) -> bool {
        self.generator.rules.variant == Variant::Tsivy
            && self.generator.phase(board, mover) == Phase::Chaining
            && board.stones().count_ones() >= FEWEST_GUIDED_STONES
    }

    pub(super) fn estimate(&self, claim: Claim, node: Node) -> f32 {
        let (generator, Node { board, mover, .. }) = (&self.generator, node);
        let is_ours = mover == claim.side;
        let for_claimant = |hundredths: i32| hundredths as f32 / if is_ours { 100.0 } else { -100.0 };
        if self.is_guided(node) {
            let guide = self.guides[claim.goal as usize];
            let network = if is_ours { &guide.ours } else { &guide.theirs };
            let bits = MAX_BITS * doubt(for_claimant(network.plain_output(generator, board)));
            return (bits * staleness(node.quiet)).min(MAX_BITS).exp2();
        }
        // Otherwise the cost grows with the stones that have to go before the tables, and as the engine's opinion falls.
        let (phase, stones) = (generator.phase(board, mover), board.stones().count_ones() as usize);
        let needed = if claim.goal == Goal::Win { 2.0 } else { 0.0 };
        let doubt = doubt(for_claimant(evaluate(generator, board, phase)) - needed);
        let surplus = stones.saturating_sub(self.endings.stones()).max(1) as f32;
        let replies = if is_ours { 1 } else { generator.count_children(board, phase) };
        replies as f32 * (surplus.sqrt() * (2.0 + 4.0 * doubt) + 8.0 * doubt).exp2()
    }
}

/// From 0 for a score far above nothing, to 1 for one far below.
fn doubt(score: f32) -> f32 {
    1.0 / (1.0 + (score / SCORE_SCALE).exp())
}

/// What a network's bits are multiplied by. Where neither side has captured for a while it is likely that neither can
/// be made to, and such a stand-off is far too wide to prove.
pub(super) fn staleness(quiet: u32) -> f32 {
    1.0 + 0.06 * quiet.saturating_sub(1) as f32
}
