//! `ladder`: each level against the one below, the Player against itself, and the figures of each style.

use std::path::PathBuf;

use anyhow::Result;
use fanorona_engine::{Level, Opponent, Rules, Style};
use ron::ser::PrettyConfig;
use serde::Serialize;

use crate::arena::{Entrant, Match};
use crate::report::say;
use crate::setup::{JobsArgs, RulesArgs, check_writable, write_file};
use crate::style_stats::{self, HEADINGS, LEGEND, StyleStats};

#[derive(clap::Args)]
pub struct Args {
    /// Openings for each rung, each played with both colours
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    pairs: u64,
    /// The same for the Sovereign, whose games are slow; 0 leaves it out
    #[arg(long, default_value_t = 39, value_parser = clap::value_parser!(u64).range(..=1_000_000))]
    sovereign_pairs: u64,
    /// Write the table here; the game's help reads assets/ladder.ron
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Picks the openings and the players' seeds
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    jobs: JobsArgs,
    #[command(flatten)]
    rules: RulesArgs,
}

#[derive(Serialize)]
struct Ladder {
    rungs: Vec<Rung>,
    mirror: Mirror,
}

/// A level's results against the one below; the Novice's are against random turns.
#[derive(Serialize)]
struct Rung {
    level: Level,
    games: u32,
    wins: u32,
    draws: u32,
    losses: u32,
}

/// Wins by colour when the Player plays itself.
#[derive(Serialize)]
struct Mirror {
    games: u32,
    white: u32,
    draws: u32,
    black: u32,
}

pub fn run(args: Args) -> Result<()> {
    if let Some(path) = &args.out {
        check_writable(path)?;
    }
    args.jobs.apply()?;
    let rules = args.rules.rules()?;
    let (mut rungs, mut below) = (Vec::new(), Entrant::random());
    for level in Level::ALL {
        let pairs = if level == Level::Sovereign { args.sovereign_pairs } else { args.pairs };
        if pairs > 0 {
            let tally =
                Match::between_opponents([Entrant::level(level), below.clone()], rules, pairs, args.seed)
                    .play()?;
            say!("{level:>10} v {below:<10}  {tally}")?;
            rungs.push(Rung {
                level,
                games: tally.games(),
                wins: tally.wins,
                draws: tally.draws,
                losses: tally.losses,
            });
        }
        below = Entrant::level(level);
    }

    // From the set-up, since random openings would hand one colour the game. So would a favourite one.
    let mut player = Opponent::from(Level::Player);
    player.openings = &[];
    let mirror = Match::between_opponents(
        [player; 2].map(|player| Entrant::opponent(Level::Player, player)),
        rules,
        args.pairs,
        args.seed,
    );
    let tally = Match { opening_turns: 0, ..mirror }.play()?;
    let (white, draws) = (tally.white_wins, tally.draws);
    let mirror = Mirror { games: tally.games(), white, draws, black: tally.games() - white - draws };
    say!("player v player: White won {white}, Black won {}, {draws} drawn", mirror.black)?;
    if let Some(path) = args.out {
        let text = ron::ser::to_string_pretty(&Ladder { rungs, mirror }, PrettyConfig::new().depth_limit(2))?;
        write_file(&path, text + "\n")?;
    }
    print_styles(rules, 2 * args.pairs, args.seed)
}

/// The Sovereign has no style, and would be slow to ask.
fn print_styles(rules: Rules, games: u64, seed: u64) -> Result<()> {
    let positions = style_stats::positions(rules, games, seed)?;
    say!(
        "\nIn the same {} positions, with its style and without:\n{:10}  {}",
        positions.len(),
        "",
        HEADINGS.join("  ")
    )?;
    for level in Level::ALL.into_iter().filter(|&level| level != Level::Sovereign) {
        let mut opponent = Opponent::from(level);
        say!("{level:>10}{}", StyleStats::of(opponent, &positions, seed)?)?;
        opponent.style = Style::Plain;
        say!("{:>10}{}", "without", StyleStats::of(opponent, &positions, seed)?)?;
    }
    say!("{LEGEND}")?;
    if rules == Rules::STANDARD {
        say!("\nFirst turns:")?;
        for level in Level::ALL {
            say!("{level:>10}  {}", style_stats::openings(level, seed)?)?;
        }
    }
    Ok(())
}
