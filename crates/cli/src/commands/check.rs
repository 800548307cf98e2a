//! `check`: accepts or refuses a proof.

use std::cmp::Ordering;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fanorona_engine::{Proved, Rules};
use fanorona_proof::{Accepted, Endings, Proof, check};

use crate::report::{progress_bar, say, value_name};
use crate::setup::JobsArgs;

/// Tables of this many stones take seconds, so they are built in memory when no folder is given.
pub const QUICK_STONES: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// A file written by solve --proof
    proof: PathBuf,
    #[command(flatten)]
    jobs: JobsArgs,
}

pub fn run(args: Args, tables: Option<&Path>) -> Result<()> {
    args.jobs.apply()?;
    let proof = Proof::read(&args.proof)?;
    let (Rules { variant, chain, first_capture, blocked, vela }, stones) = (proof.rules, proof.table_stones);
    ensure!(
        tables.is_some() || stones <= QUICK_STONES,
        "this proof needs tables of {stones} stones: give --tables DIR"
    );
    let endings = endings(tables, proof.rules, stones)?;
    say!("{}", proof.position)?;
    let vela = vela.map_or(String::new(), |eater| format!(", a vela that {eater} eats"));
    say!("Rules: {variant}, chain {chain}, first capture {first_capture}, blocked {blocked}{vela}.")?;
    check_and_report(&proof, &endings)
}

/// The tables in `folder`, or else new ones of `stones` stones.
pub fn endings(folder: Option<&Path>, rules: Rules, stones: usize) -> Result<Endings> {
    let Some(folder) = folder else { return Ok(Endings::build(rules, stones)?) };
    let endings = Endings::open(folder)?;
    ensure!(
        endings.fit(rules),
        "--tables is only for tsivy, with optional chains and a blocked side that loses"
    );
    Ok(endings)
}

/// Prints each claim and then the value, but only if the checker accepts them all.
pub fn check_and_report(proof: &Proof, endings: &Endings) -> Result<()> {
    let Proved { least, most } = accept(proof, endings)?.value(proof.position);
    for strategy in &proof.strategies {
        let count = strategy.lemmas.len();
        say!("Checked: {}, by {count} lemma{}.", strategy.claim, if count == 1 { "" } else { "s" })?;
    }
    let values = [Ordering::Greater, Ordering::Equal, Ordering::Less].into_iter();
    let values: Vec<_> = values.filter(|value| (least..=most).contains(value)).map(value_name).collect();
    Ok(say!("{}", values.join(" or "))?)
}

pub fn accept<'a>(proof: &'a Proof, endings: &'a Endings) -> Result<Accepted<'a>> {
    let lemmas = proof.strategies.iter().map(|strategy| strategy.lemmas.len() as u64).sum();
    let bar = progress_bar(lemmas).with_message("lemmas checked");
    let verdict = check(proof, endings, &|checked| bar.inc(checked as u64));
    bar.finish_and_clear();
    verdict.context("the proof is refused")
}
