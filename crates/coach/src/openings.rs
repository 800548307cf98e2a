//! Teaching from the opening tree: where a game left it, and practice against its replies.

use std::sync::Arc;

use fanorona_engine::{Engine, Game, Limits, Line, OpeningTree, Proved, Turn};
use fanorona_message::Message;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::choices::{after, captures, rewound, takings};
use crate::exercise::quick_answer;
use crate::explain::answer_message;
use crate::proved::{rank_by_proof, what_is_proved};
use crate::{Exercise, Grade, Judgement, PuzzleId};

/// How deep the tree goes.
const OPENING_TURNS: usize = 8;
/// For the one turn that punishes a reply which has left the tree.
const BEYOND_THE_TREE: Limits = Limits { depth: None, nodes: Some(60_000), lines: usize::MAX };
/// One reply in this many is a tempting mistake, where there is one.
const TEMPTING_ONE_IN: u32 = 3;

type Valued = (Line, Proved);

/// How a game left the opening tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Departure {
    /// The index of the last turn that the tree has a value for.
    pub index: usize,
    /// That turn's grade by the tree's values.
    pub grade: Grade,
    /// The tree goes no deeper, or the game ended in it.
    pub stayed_to_the_end: bool,
}

/// `None` for a game that never was in the tree.
pub fn departure(tree: &OpeningTree, game: &Game) -> Option<Departure> {
    let values = |index| tree.look_up(&rewound(game, index));
    let index = (0..game.turns().len()).take_while(|&index| values(index).is_some()).last()?;
    let played = tree.look_up_turn(&rewound(game, index), &game.turns()[index])?;
    Some(Departure {
        index,
        grade: Grade::of(played.score, values(index)?.lines.first()?.score),
        stayed_to_the_end: index + 1 >= OPENING_TURNS || values(index + 1).is_some(),
    })
}

/// Practice from the end of `game`, for the side to move or, if `answers`, for the other. `None` outside the tree.
pub fn opening_exercise(tree: Arc<OpeningTree>, game: &Game, answers: bool, seed: u64) -> Option<Exercise> {
    tree.look_up(game)?;
    let partner = Partner { tree, seed };
    let reply = if answers { Some(partner.reply(game)?) } else { None };
    Some(Exercise::in_opening(after(game, &reply), partner))
}

/// Judges by the tree, and replies from it.
#[derive(Clone, Debug)]
pub(crate) struct Partner {
    tree: Arc<OpeningTree>,
    seed: u64,
}

impl Partner {
    /// Judges the player's turn that ends `game`.
    pub fn judge(&self, game: &Game) -> Judgement {
        let before = rewound(game, game.turns().len().saturating_sub(1));
        let lines = self.values(&before);
        match played(&lines, &before, game).filter(|played| !is_sound(played, &lines)) {
            Some((played, proved)) => {
                let line = refutation(game, &played.turns[1..]);
                let mut why = answer_message(game, &line);
                if *proved == Proved::LOSS {
                    why = Message::new("opening-proved-loss").with("answer", why);
                }
                Judgement::Wrong { why, line }
            }
            None if self.tree.look_up(&before).is_none() => Judgement::Solved { reply: None },
            None => match self.reply(game) {
                Some(reply) if after(game, [&reply]).outcome().is_none() => Judgement::Right { reply },
                reply => Judgement::Solved { reply },
            },
        }
    }

    /// What is proved of the player's turn that ends `game`.
    pub fn proof(&self, game: &Game) -> Option<Message> {
        let before = rewound(game, game.turns().len().checked_sub(1)?);
        let lines = self.tree.look_up_proved(&before)?;
        let (line, proved) = played(&lines, &before, game)?;
        what_is_proved(*proved, line.score, before.position().side_to_move())
    }

    /// Best first.
    pub fn sound_turns(&self, game: &Game) -> Vec<Turn> {
        let lines = self.values(&rewound(game, game.turns().len()));
        lines.iter().filter(|line| is_sound(line, &lines)).map(|(line, _)| line.turns[0].clone()).collect()
    }

    fn values(&self, game: &Game) -> Vec<Valued> {
        self.tree.look_up_proved(game).map(rank_by_proof).unwrap_or_else(|| {
            let searched = Engine::new(1).analyse(game, BEYOND_THE_TREE, &|| false, &mut |_| {});
            searched.lines.into_iter().map(|line| (line, Proved::NOTHING)).collect()
        })
    }

    /// A sound turn, or now and then the unsound one that takes most. The same position gets the same reply.
    fn reply(&self, game: &Game) -> Option<Turn> {
        let lines = rank_by_proof(self.tree.look_up_proved(game)?);
        let mut rng =
            Xoshiro256PlusPlus::seed_from_u64(self.seed ^ u64::from(PuzzleId::of(game.position()).0));
        let (sound, unsound): (Vec<_>, Vec<_>) = lines.iter().partition(|line| is_sound(line, &lines));
        let tempting =
            unsound.into_iter().max_by_key(|(line, _)| (takings(game, &line.turns[..1]), line.score));
        let (chosen, _) = match tempting {
            Some(tempting) if rng.random_ratio(1, TEMPTING_ONE_IN) => tempting,
            _ => sound.choose(&mut rng)?,
        };
        Some(chosen.turns[0].clone())
    }
}

/// The line whose turn leads from `before` to `game`.
fn played<'a>(lines: &'a [Valued], before: &Game, game: &Game) -> Option<&'a Valued> {
    lines.iter().find(|(line, _)| after(before, &line.turns[..1]).position() == game.position())
}

/// A proof decides where it can, and the engine elsewhere. In a lost position every turn loses, so the engine picks.
fn is_sound((line, proved): &Valued, all: &[Valued]) -> bool {
    let best = all.iter().map(|other| other.1).fold(Proved::LOSS, Proved::or);
    let is_proved_best = proved.least == best.most && best != Proved::LOSS;
    proved.most >= best.least && (is_proved_best || Grade::of(line.score, all[0].0.score) < Grade::Inaccuracy)
}

/// The tree's answer, followed for as long as it goes on taking stones.
fn refutation(game: &Game, answer: &[Turn]) -> Vec<Turn> {
    let Some(first) = answer.first() else { return quick_answer(game) };
    let next =
        answer.get(1).map(|own| [vec![own.clone()], quick_answer(&after(game, [first, own]))].concat());
    let sequel = next.filter(|sequel| sequel.iter().skip(1).any(captures)).unwrap_or_default();
    [vec![first.clone()], sequel].concat()
}
