//! `book`: builds the opening book from the opening tree, or by deep analysis.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::Result;
use fanorona_engine::{Analysis, Game, Limits, Line, OpeningTree, Proved, Rules, Score, Turn};
use rayon::prelude::*;

use crate::growing_tree::ALL_TURNS_UNTIL;
use crate::report::{progress_bar, say};
use crate::setup::{self, DEFAULT_HASH_MIB, JobsArgs, check_writable, read_tree, write_file};

/// The book offers up to this many turns, each within this many hundredths of a stone of the best.
const MAX_CHOICES: usize = 3;
const MARGIN: i32 = 25;

/// Past a score this large the search needs no help.
const DECIDED: i32 = 250;

#[derive(clap::Args)]
pub struct Args {
    /// The file to write; the engine's own is crates/engine/data/book.txt
    out: PathBuf,
    /// How many turns of the game to cover, both sides' counted
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=12))]
    turns: u8,
    /// Take the values from this opening tree, such as assets/openings.txt, and search nothing
    #[arg(long, value_name = "FILE", conflicts_with = "nodes")]
    tree: Option<PathBuf>,
    /// Nodes to search in each position
    #[arg(long, default_value_t = 5_000_000)]
    nodes: u64,
    #[command(flatten)]
    jobs: JobsArgs,
}

pub fn run(args: Args) -> Result<()> {
    check_writable(&args.out)?;
    args.jobs.apply()?;
    let tree = args.tree.as_deref().map(read_tree).transpose()?;
    let limits = Limits { depth: None, nodes: Some(args.nodes), lines: MAX_CHOICES };
    let (mut games, mut seen) = (vec![Game::new(Rules::STANDARD)], HashSet::new());
    let mut text =
        "# Written by `fanorona-cli book`. Position; depth; each good turn and its score.\n".to_owned();
    for played in 0..usize::from(args.turns) {
        games.retain(|game| game.legal_turns().len() > 1 && seen.insert(game.position()));
        let bar = progress_bar(games.len() as u64).with_message(format!("positions after {played} turns"));
        let analyse = |game| match &tree {
            Some(tree) => tree.look_up(game).unwrap_or_default(),
            None => setup::engine(DEFAULT_HASH_MIB).analyse(game, limits, &|| false, &mut |_| {}),
        };
        let analyses: Vec<_> = games.par_iter().map(analyse).inspect(|_| bar.inc(1)).collect();
        bar.finish_and_clear();
        let mut next = Vec::new();
        for (game, analysis) in games.iter().zip(&analyses) {
            // A loss leaves no room for a worse turn: if nothing good is left, the search plays.
            let losses = tree.as_ref().map(|tree| proved_losses(tree, game)).unwrap_or_default();
            let mut choices = good_lines(analysis);
            choices.retain(|(line, _)| !losses.contains(line));
            if !choices.is_empty() {
                let lines = choices
                    .iter()
                    .map(|(line, _)| Line { score: line.score, turns: line.turns[..1].to_vec() });
                text +=
                    &OpeningTree::entry(game.position(), &Analysis { lines: lines.collect(), ..*analysis });
            }
            let undecided = choices.iter().filter(|(_, score)| score.abs() < DECIDED);
            let followed = undecided.map(|(line, _)| line.turns[0].clone()).collect();
            for turn in if played < ALL_TURNS_UNTIL { game.legal_turns() } else { followed } {
                if let Some(reached) = after(game, &turn)? {
                    next.push(reached);
                }
            }
        }
        games = next;
    }
    write_file(&args.out, &text)?;
    Ok(say!("wrote {} positions to {}", text.lines().count() - 1, args.out.display())?)
}

fn proved_losses(tree: &OpeningTree, game: &Game) -> Vec<Line> {
    let lines = tree.look_up_proved(game).into_iter().flatten();
    lines.filter_map(|(line, proved)| (proved == Proved::LOSS).then_some(line)).collect()
}

/// The game after `turn`, and after any forced turns that follow it.
fn after(game: &Game, turn: &Turn) -> Result<Option<Game>> {
    let game = setup::after(game, turn)?;
    match game.legal_turns().as_slice() {
        [] => Ok(None),
        [forced] => after(&game, forced),
        _ => Ok(Some(game)),
    }
}

fn good_lines(analysis: &Analysis) -> Vec<(&Line, i32)> {
    let scored = analysis.lines.iter().map_while(|line| match line.score {
        Score::Stones(score) => Some((line, score)),
        Score::Win(_) | Score::Loss(_) => None,
    });
    let best = scored.clone().next().map_or(0, |(_, score)| score);
    scored.filter(|(_, score)| best - score <= MARGIN).take(MAX_CHOICES).collect()
}
