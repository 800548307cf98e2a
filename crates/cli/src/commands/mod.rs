//! The subcommands, one file each.

mod analyse;
mod bench;
mod book;
mod check;
mod forcing;
mod ladder;
mod matches;
mod perft;
mod play;
mod practise;
mod puzzles;
mod replay;
mod scale;
mod selfplay;
mod settle;
mod solve;
mod tables;
mod train;
mod tree;

use std::path::Path;

pub use perft::MAX_PERFT_DEPTH;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Show the best lines in a position
    Analyse(analyse::Args),
    /// Play a game in the terminal
    Play(play::Args),
    /// Check a game record, and print each game's final position and result
    Replay(replay::Args),
    /// Count the paths of whole turns from a position
    Perft(perft::Args),
    /// Search fixed positions; the node count fingerprints the search
    Bench(bench::Args),
    /// Count the wins by forced captures that the search finds, or mine more
    Forcing(forcing::Args),
    /// Play two players against each other, and give the score with its error
    Match(matches::Args),
    /// Measure each level against the one below, and its style
    Ladder(ladder::Args),
    /// Measure the scale of ratings, and place the levels on it
    Scale(scale::Args),
    /// Build the endgame tables
    Tables(tables::Args),
    /// Prove a position's value: the last line is win, draw or loss, for the side to move
    Solve(solve::Args),
    /// Accept or refuse a proof that solve has written
    Check(check::Args),
    /// Build the opening tree
    Tree(tree::Args),
    /// Mark the turns of the opening tree whose results are proved
    Settle(settle::Args),
    /// Build the opening book
    Book(book::Args),
    /// Mine puzzles from self-play
    Puzzles(puzzles::Args),
    /// Make training positions by self-play
    Selfplay(selfplay::Args),
    /// Make training positions for the networks that guide the solver
    Practise(practise::Args),
    /// Train a network on those positions
    Train(train::Args),
}

impl Command {
    pub fn run(self, tables: Option<&Path>) -> anyhow::Result<()> {
        match self {
            Command::Solve(args) => solve::run(args, tables),
            Command::Check(args) => check::run(args, tables),
            Command::Settle(args) => settle::run(args, tables),
            Command::Practise(args) => practise::run(args, tables),
            _ if tables.is_some() => anyhow::bail!("this subcommand does not take --tables"),
            Command::Analyse(args) => analyse::run(args),
            Command::Play(args) => play::run(args),
            Command::Replay(args) => replay::run(args),
            Command::Perft(args) => perft::run(args),
            Command::Bench(args) => bench::run(args),
            Command::Forcing(args) => forcing::run(args),
            Command::Match(args) => matches::run(args),
            Command::Ladder(args) => ladder::run(args),
            Command::Scale(args) => scale::run(args),
            Command::Tables(args) => tables::run(args),
            Command::Tree(args) => tree::run(args),
            Command::Book(args) => book::run(args),
            Command::Puzzles(args) => puzzles::run(args),
            Command::Selfplay(args) => selfplay::run(args),
            Command::Train(args) => train::run(args),
        }
    }
}
