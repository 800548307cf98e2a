//! `settle`: marks the turns of the opening tree whose results are proved.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fanorona_engine::{Game, Position, Proved, Rules, Score, Side};
use fanorona_proof::{Endings, Error, Proof, Solver, check};

use super::check::{QUICK_STONES, accept, endings};
use super::solve::MAX_MEMORY_MIB;
use crate::report::{progress_bar, say};
use crate::setup::{JobsArgs, after, check_writable, read_tree, up_to, write_file};

/// Of a side this far ahead, in hundredths of a stone, it is only asked whether it wins.
const CLEAR_LEAD: i32 = 150;

#[derive(clap::Args)]
pub struct Args {
    /// The tree to rewrite, such as assets/openings.txt. The marks that it has are kept
    tree: PathBuf,
    /// Files written by solve --proof. Each is checked, and gives all that it covers
    proofs: Vec<PathBuf>,
    /// Nodes to search after each turn that is still open
    #[arg(long, default_value_t = 0)]
    nodes: u64,
    /// Search only this many turns into the game, both sides' counted
    #[arg(long, default_value_t = 9)]
    turns: u32,
    /// Memory for the searches
    #[arg(long, value_name = "MIB", default_value_t = 1024, value_parser = up_to::<MAX_MEMORY_MIB>)]
    memory: usize,
    #[command(flatten)]
    jobs: JobsArgs,
}

/// The position after a turn of the tree.
struct Outcome {
    position: Position,
    /// For the side that played the turn.
    score: Score,
    /// For the side to move.
    proved: Proved,
}

pub fn run(args: Args, tables: Option<&Path>) -> Result<()> {
    check_writable(&args.tree)?;
    args.jobs.apply()?;
    let (tree, mut outcomes) = (read_tree(&args.tree)?, Vec::new());
    for position in tree.positions() {
        let game = Game::from_position(Rules::STANDARD, position)?;
        for (line, proved) in tree.look_up_proved(&game).into_iter().flatten() {
            let position = after(&game, &line.turns[0])?.position();
            outcomes.push(Outcome { position, score: line.score, proved: proved.reversed() });
        }
    }
    // The deepest first, so that the others find them in the hash table.
    outcomes.sort_by_key(|it| std::cmp::Reverse((turns_played(it.position), it.position.board())));

    let endings = endings(tables, Rules::STANDARD, QUICK_STONES)?;
    for path in &args.proofs {
        take_from(path, &endings, &mut outcomes).with_context(|| format!("cannot use {}", path.display()))?;
    }
    if args.nodes > 0 {
        let mut solver = Solver::new(Rules::STANDARD, &endings, args.memory << 20)?;
        let is_open =
            |it: &&mut Outcome| it.proved.exact().is_none() && turns_played(it.position) <= args.turns;
        let open: Vec<_> = outcomes.iter_mut().filter(is_open).collect();
        let bar = progress_bar(open.len() as u64).with_message("turns");
        for outcome in bar.wrap_iter(open.into_iter()) {
            outcome.proved = outcome.proved.and(search(&mut solver, &endings, outcome, args.nodes)?);
        }
        bar.finish_and_clear();
    }

    let mut proved = HashMap::new();
    for outcome in &outcomes {
        let known = proved.entry(outcome.position).or_insert(Proved::NOTHING);
        *known = outcome.proved.and(*known);
    }
    write_file(&args.tree, tree.marked(|position| proved[&position]))?;
    let exact = outcomes.iter().filter(|it| proved[&it.position].exact().is_some()).count();
    let bounded = outcomes.iter().filter(|it| proved[&it.position] != Proved::NOTHING).count() - exact;
    Ok(say!("of {} turns, {exact} have a proved result and {bounded} a bound", outcomes.len())?)
}

fn turns_played(position: Position) -> u32 {
    2 * position.move_number().saturating_sub(1) + u32::from(position.side_to_move() == Side::Black)
}

fn take_from(path: &Path, endings: &Endings, outcomes: &mut [Outcome]) -> Result<()> {
    let proof = Proof::read(path)?;
    ensure!(proof.rules == Rules::STANDARD, "it is not for the Standard rules");
    let accepted = accept(&proof, endings)?;
    for outcome in outcomes {
        outcome.proved = outcome.proved.and(accepted.value(outcome.position));
    }
    Ok(())
}

/// What the checker accepts of a search of about `nodes` nodes.
fn search(solver: &mut Solver, endings: &Endings, outcome: &Outcome, nodes: u64) -> Result<Proved> {
    let Outcome { position, score, proved } = *outcome;
    let (mover, last_node) = (position.side_to_move(), solver.nodes() + nodes);
    let may_lose = [
        (mover, proved.least.is_lt() && score > Score::Stones(-CLEAR_LEAD)),
        (mover.other(), proved.most.is_gt() && score < Score::Stones(CLEAR_LEAD)),
    ];
    let sides: Vec<_> = may_lose.into_iter().filter_map(|(side, may)| may.then_some(side)).collect();
    let mut holds = Vec::new();
    let solved = solver.solve(position, &sides, &mut |solver, progress| {
        holds = progress.found.to_vec();
        if solver.nodes() < last_node { Ok(()) } else { Err(Error::Stopped) }
    });
    let claims = match solved {
        Err(Error::Stopped) => holds,
        other => other?,
    };
    if claims.is_empty() {
        return Ok(Proved::NOTHING);
    }
    let proof = solver.prove(position, &claims, &mut |_| Ok(()))?;
    Ok(check(&proof, endings, &|_| {}).context("the proof is refused")?.value(position))
}
