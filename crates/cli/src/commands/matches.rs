//! `match`: two players against each other.

use std::time::Duration;

use anyhow::Result;

use crate::arena::{Budget, Entrant, Match, Sprt};
use crate::report::say;
use crate::setup::{JobsArgs, RulesArgs};

#[derive(clap::Args)]
#[command(
    after_help = "A player is random, a level (novice to sovereign), a rating (500 to 2200), full, or ugi:COMMAND.\n\
                        A level or full may add settings: full,threads=2 or master,network=FILE."
)]
pub struct Args {
    /// The player whose score is given
    #[arg(value_parser = entrant)]
    first: Entrant,
    /// Its opponent
    #[arg(value_parser = entrant)]
    second: Entrant,
    /// How many openings to play, each with both colours
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
    pairs: u64,
    /// How many random turns make an opening
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u32).range(..=100))]
    opening_turns: u32,
    /// Nodes a turn, for full and ugi players
    #[arg(long, default_value_t = 20_000, group = "allowance")]
    nodes: u64,
    /// Time a turn, instead of nodes
    #[arg(long, value_name = "MS", group = "allowance")]
    movetime: Option<u64>,
    /// Processor time a turn, which a busy machine does not disturb
    #[arg(long, value_name = "MS", group = "allowance")]
    cputime: Option<u64>,
    /// Stop once the first player is shown to be nearer one of these Elo differences, such as 0,20
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// End a game as soon as the endgame tables know its result
    #[arg(long)]
    adjudicate: bool,
    /// Picks the openings and the players' seeds
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    jobs: JobsArgs,
    #[command(flatten)]
    rules: RulesArgs,
}

/// Keeps the whole chain of causes, of which clap would show only the first.
fn entrant(text: &str) -> Result<Entrant, String> {
    text.parse().map_err(|error| format!("{error:#}"))
}

pub fn run(args: Args) -> Result<()> {
    args.jobs.apply()?;
    let Args { pairs, opening_turns, adjudicate, sprt, seed, .. } = args;
    let budget = match (args.movetime, args.cputime) {
        (Some(time), _) => Budget::Time(Duration::from_millis(time)),
        (_, Some(time)) => Budget::ProcessorTime(Duration::from_millis(time)),
        _ => Budget::Nodes(args.nodes),
    };
    let title = format!("{} v {}", args.first, args.second);
    let (entrants, rules) = ([args.first, args.second], args.rules.rules()?);
    let tally = Match { entrants, rules, pairs, opening_turns, budget, adjudicate, sprt, seed }.play()?;
    say!("{title}: {tally}")?;
    if let Some(sprt) = sprt {
        let finding = match sprt.decision(&tally) {
            Some(true) => format!("nearer {} Elo", sprt.high),
            Some(false) => format!("nearer {} Elo", sprt.low),
            None => "undecided".to_owned(),
        };
        say!(
            "sequential test: {finding} (evidence {:.2}, bounds ±{:.2})",
            sprt.evidence(&tally),
            Sprt::BOUND
        )?;
    }
    Ok(())
}
