//! `scale`: each rating against the one a step below, and each level against its own rating.

use anyhow::Result;
use fanorona_engine::{Level, Rating};

use crate::arena::{Entrant, Match};
use crate::report::say;
use crate::setup::{JobsArgs, RulesArgs};

#[derive(clap::Args)]
pub struct Args {
    /// Openings for each match, each played with both colours
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    pairs: u64,
    /// The same for the Sovereign, whose games are slow; 0 leaves it out
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(..=1_000_000))]
    sovereign_pairs: u64,
    /// Picks the openings and the players' seeds
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    jobs: JobsArgs,
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn run(args: Args) -> Result<()> {
    args.jobs.apply()?;
    let rules = args.rules.rules()?;
    let play = |entrants, pairs| Match::between_opponents(entrants, rules, pairs, args.seed).play();
    for points in (Rating::MIN.get()..=Rating::MAX.get() - 200).step_by(100) {
        let [higher, lower] = [points + 200, points].map(|points| Rating::nearest(points.into()));
        say!("{higher:>10} v {lower:<4}  {}", play([higher, lower].map(Entrant::rated), args.pairs)?)?;
    }
    for level in Level::ALL {
        let pairs = if level == Level::Sovereign { args.sovereign_pairs } else { args.pairs };
        if pairs > 0 {
            let (rating, tally) =
                (level.rating(), play([Entrant::level(level), Entrant::rated(level.rating())], pairs)?);
            say!(
                "{level:>10} v {rating:<4}  {tally}, which is {:.0}",
                f64::from(rating.get()) + tally.elo()
            )?;
        }
    }
    Ok(())
}
