//! One model for lessons, puzzles, drills, openings and retried mistakes.

use fanorona_engine::{Engine, Game, Limits, Side, Tables, Turn};
use fanorona_message::Message;

use crate::choices::{after, captures};
use crate::counting::richest_turns;
use crate::drills::{self, Goal};
use crate::explain::{Explanation, MistakeCause, answer_message};
use crate::illustration::Illustration;
use crate::openings::Partner;

/// Little enough for the frame loop: the search only picks the answer to show, never the verdict.
const ANSWER_LIMITS: Limits = Limits { depth: Some(3), nodes: Some(2_000), lines: 1 };
const ANSWER_TURNS: usize = 3;

/// A position, and a judge of what is played from it.
///
/// It keeps no state. Play on a clone of [`start`](Self::start), and pass that game to [`judge`](Self::judge)
/// after each of the player's turns.
#[derive(Clone, Debug)]
pub struct Exercise {
    start: Game,
    judge: Judge,
}

#[derive(Clone, Debug)]
enum Judge {
    Script(Script),
    Tables(Tables, Goal),
    Opening(Partner),
}

#[derive(Clone, Debug)]
struct Script {
    /// Both sides' turns. A line that ends with the opponent's turn shows it after the exercise is solved.
    lines: Vec<Vec<Turn>>,
    refutation: Refutation,
}

/// How a wrong try is answered.
#[derive(Clone, Debug)]
pub(crate) enum Refutation {
    /// By a quick search, put into words.
    Searched,
    /// The same, but for this mistake, which a longer search has explained already.
    Reviewed(Explanation),
    /// By a lesson's sentence, and the reply that takes the most within `foresight` turns of the start.
    Taught { why: Message, foresight: usize },
}

/// Every turn in it is to be played on from the game that was judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// Play `reply`, and the player goes on.
    Right { reply: Turn },
    /// Done. A last `reply`, if any, shows what the turn achieved.
    Solved { reply: Option<Turn> },
    /// Show `line`, which may be empty, then take it back along with the player's turn.
    Wrong { why: Message, line: Vec<Turn> },
}

impl Exercise {
    pub(crate) fn scripted(start: Game, lines: Vec<Vec<Turn>>, refutation: Refutation) -> Exercise {
        Exercise { start, judge: Judge::Script(Script { lines, refutation }) }
    }

    pub(crate) fn against_tables(start: Game, tables: Tables, goal: Goal) -> Exercise {
        Exercise { start, judge: Judge::Tables(tables, goal) }
    }

    pub(crate) fn in_opening(start: Game, partner: Partner) -> Exercise {
        Exercise { start, judge: Judge::Opening(partner) }
    }

    /// An opening's or a retried mistake's has the earlier turns of its game.
    pub fn start(&self) -> &Game {
        &self.start
    }

    pub fn player(&self) -> Side {
        self.start.position().side_to_move()
    }

    /// Judges the turn that the player has just finished. Any path to a right position is right.
    pub fn judge(&self, game: &Game) -> Judgement {
        let script = match &self.judge {
            Judge::Script(script) => script,
            Judge::Tables(tables, goal) => return drills::judge(tables, *goal, game),
            Judge::Opening(partner) => return partner.judge(game),
        };
        match script.lines.iter().find_map(|line| self.rest_of(line, game)) {
            Some([reply, _, ..]) => Judgement::Right { reply: reply.clone() },
            Some(rest) => Judgement::Solved { reply: rest.first().cloned() },
            None if game.outcome().is_some_and(|end| end.winner == Some(self.player())) => {
                Judgement::Solved { reply: None }
            }
            None => self.refute(script, game),
        }
    }

    /// What is proved of the turn that the player has just finished, in an opening.
    pub fn proof(&self, game: &Game) -> Option<Message> {
        let Judge::Opening(partner) = &self.judge else { return None };
        partner.proof(game)
    }

    /// A right turn where it is the player's move: one that goes on with the chain under way, if any does.
    pub fn hint(&self, game: &Game) -> Option<Turn> {
        let turns: Vec<Turn> = match &self.judge {
            Judge::Script(script) => {
                script.lines.iter().filter_map(|line| self.rest_of(line, game)?.first().cloned()).collect()
            }
            Judge::Tables(tables, goal) => drills::right_turns(tables, *goal, game),
            Judge::Opening(partner) => partner.sound_turns(game),
        };
        turns.into_iter().min_by_key(|turn| !turn.steps().starts_with(game.chain()))
    }

    /// Both sides' turns from the start, following the hints.
    pub fn solution(&self) -> Vec<Turn> {
        let mut game = self.start.clone();
        while let Some(turn) = self.hint(&game) {
            game = after(&game, [&turn]);
            match self.judge(&game) {
                Judgement::Right { reply } => game = after(&game, [&reply]),
                Judgement::Solved { reply } => {
                    game = after(&game, &reply);
                    break;
                }
                Judgement::Wrong { .. } => break,
            }
        }
        game.turns()[self.start.turns().len()..].to_vec()
    }

    /// What is left of `line`, if it passes through the position that `game` has reached.
    fn rest_of<'a>(&self, line: &'a [Turn], game: &Game) -> Option<&'a [Turn]> {
        let (done, rest) =
            line.split_at_checked(game.turns().len().checked_sub(self.start.turns().len())?)?;
        (after(&self.start, done).position() == game.position()).then_some(rest)
    }

    fn refute(&self, script: &Script, game: &Game) -> Judgement {
        let (why, line) = match &script.refutation {
            Refutation::Taught { why, foresight } => {
                let played = game.turns().len().saturating_sub(self.start.turns().len());
                let replies = richest_turns(game, foresight.saturating_sub(played));
                (why.clone(), replies.into_iter().take(1).collect())
            }
            Refutation::Reviewed(mistake) if let Some(line) = self.rest_of(&mistake.played, game) => {
                // The line goes no further than the sentence does.
                let illustration = mistake.illustrate(&self.start).filter(Illustration::shows_answer);
                let line: Vec<_> = line
                    .iter()
                    .take(illustration.map_or(0, |illustration| illustration.played.len() - 1))
                    .cloned()
                    .collect();
                (
                    if mistake.cause == MistakeCause::Weaker {
                        answer_message(game, &line)
                    } else {
                        mistake.warning()
                    },
                    line,
                )
            }
            _ => {
                let line = quick_answer(game);
                (answer_message(game, &line), line)
            }
        };
        Judgement::Wrong { why, line }
    }
}

/// The opponent's best answer, up to its last capture or its win. Empty if it has neither.
pub(crate) fn quick_answer(game: &Game) -> Vec<Turn> {
    let analysis = Engine::new(0).analyse(game, ANSWER_LIMITS, &|| false, &mut |_| {});
    let end = after(game, analysis.lines.iter().flat_map(|line| &line.turns).take(ANSWER_TURNS));
    let line = &end.turns()[game.turns().len()..];
    let is_won = end.outcome().is_some_and(|end| end.winner == Some(game.position().side_to_move()));
    let hurts = |index: &usize| captures(&line[*index]);
    let shown = (0..line.len()).step_by(2).rfind(hurts).map_or(0, |last| last + 1);
    line[..if is_won { line.len() } else { shown }].to_vec()
}
