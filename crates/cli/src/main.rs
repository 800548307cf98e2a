//! The engine on the command line: UGI with no arguments, and a subcommand for each tool.

mod arena;
mod commands;
mod forced_wins;
mod growing_tree;
mod learning;
mod report;
mod setup;
mod style_stats;
mod ugi;

use std::io::ErrorKind;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Option<commands::Command>,
    /// A folder of tables of six stones or more, for UGI, solve, check, settle and practise
    #[arg(long, global = true, value_name = "DIR")]
    tables: Option<PathBuf>,
}

fn main() -> ExitCode {
    let Cli { command, tables } = Cli::parse();
    let tables = tables.as_deref();
    match command.map_or_else(|| ugi::run(tables), |command| command.run(tables)) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, `head` perhaps, has seen enough.
        Err(error)
            if error
                .downcast_ref::<std::io::Error>()
                .is_some_and(|io| io.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
