//! The `go` command: its limits, and the search that keeps to them.

use std::cell::Cell;
use std::io;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use fanorona_engine::{Analysis, Engine, Game, Level, Limits, Score, Side, Turn, perft};

use super::options::Options;
use crate::commands::MAX_PERFT_DEPTH;
use crate::report::{per_second, say, turn_list};
use crate::setup::CONTEMPT;

/// Kept in hand on a clock, for the pipe and the program at its other end.
const CLOCK_RESERVE_MS: u64 = 30;

#[derive(Clone, Copy)]
pub struct GoCommand {
    received: Instant,
    limits: Limits,
    time: Option<Duration>,
    pub infinite: bool,
    perft: Option<u32>,
}

impl GoCommand {
    pub fn parse(arguments: &[&str], mover: Side) -> Result<GoCommand> {
        let mut request = GoCommand {
            received: Instant::now(),
            limits: Limits::default(),
            time: None,
            infinite: false,
            perft: None,
        };
        let (mut clocks, mut increments, mut move_time) = ([None; 2], [0; 2], None);
        let mut words = arguments.iter();
        while let Some(&name) = words.next() {
            let mut number = || {
                let number = words.next().and_then(|word| word.parse::<i64>().ok());
                // A clock that has run out may be sent as a negative time.
                let number = number.filter(|&number| number >= 0 || matches!(name, "p1time" | "p2time"));
                number
                    .map(|number| number.max(0) as u64)
                    .with_context(|| format!("{name} needs a whole number"))
            };
            match name {
                "depth" => request.limits.depth = Some(number()?.try_into().unwrap_or(u32::MAX)),
                "nodes" => request.limits.nodes = Some(number()?),
                "movetime" => move_time = Some(number()?),
                "p1time" => clocks[0] = Some(number()?),
                "p2time" => clocks[1] = Some(number()?),
                "p1inc" => increments[0] = number()?,
                "p2inc" => increments[1] = number()?,
                "infinite" => request.infinite = true,
                "perft" => {
                    let depth = number()?;
                    ensure!(
                        depth <= MAX_PERFT_DEPTH.into(),
                        "perft goes at most {MAX_PERFT_DEPTH} turns deep"
                    );
                    ensure!(arguments.len() == 2, "perft takes no other limit");
                    request.perft = Some(depth as u32);
                }
                _ => bail!("go has no limit `{name:.40}`"),
            }
        }
        let share = clocks[mover as usize].map(|left| share_of_clock(left, increments[mover as usize]));
        request.time = move_time.into_iter().chain(share).min().map(Duration::from_millis);
        Ok(request)
    }

    /// Does the work, printing `info` lines, and returns the last line of the answer.
    pub fn run(self, engine: &mut Engine, options: Options, game: &Game, stop: &dyn Fn() -> bool) -> String {
        if let Some(depth) = self.perft {
            let paths = perft(game, depth, stop);
            return paths.map_or("info string perft stopped".to_owned(), |paths| format!("nodes {paths}"));
        }
        let stop = || stop() || self.time.is_some_and(|time| self.received.elapsed() >= time);
        let is_analysis = self.infinite || self.limits != Limits::default();
        engine.set_book(options.own_book);
        let turn = if is_analysis {
            self.search(engine, game, 0, &stop)
        } else if options.opponent().is_some() || self.time.is_none() {
            engine.think(game, options.opponent().unwrap_or(Level::Sovereign.into()), options.seed, &stop)
        } else {
            self.play_in_time(engine, options, game, &stop)
        };
        turn.map_or("bestmove none".to_owned(), |turn| format!("bestmove {turn}"))
    }

    fn play_in_time(
        self,
        engine: &mut Engine,
        options: Options,
        game: &Game,
        stop: &dyn Fn() -> bool,
    ) -> Option<Turn> {
        if let Some(known) = engine.prepared(game, options.seed) {
            _ = self.print(&known);
            return known.best_turn().cloned();
        }
        let is_forced = game.legal_steps().len() == 1 && game.legal_turns().len() == 1;
        let limits = Limits { depth: is_forced.then_some(2), ..self.limits };
        GoCommand { limits, ..self }.search(engine, game, CONTEMPT, stop)
    }

    fn search(
        self,
        engine: &mut Engine,
        game: &Game,
        contempt: i32,
        stop: &dyn Fn() -> bool,
    ) -> Option<Turn> {
        engine.set_contempt(contempt);
        let (mut printed, nobody_listens) = (Vec::new(), Cell::new(false));
        let analysis =
            engine.analyse(game, self.limits, &|| stop() || nobody_listens.get(), &mut |analysis| {
                nobody_listens.set(self.print(analysis).is_err());
                printed.clone_from(&analysis.lines);
            });
        if analysis.lines != printed {
            _ = self.print(&analysis);
        }
        analysis.best_turn().cloned()
    }

    fn print(self, analysis: &Analysis) -> io::Result<()> {
        let (Analysis { depth, nodes, lines }, elapsed) = (analysis, self.received.elapsed());
        let (speed, time) = (per_second(*nodes, elapsed), elapsed.as_millis());
        lines.iter().try_for_each(|line| {
            let score = match line.score {
                Score::Stones(hundredths) => format!("cp {hundredths}"),
                Score::Win(turns) => format!("mate {turns}"),
                Score::Loss(turns) => format!("mate -{turns}"),
            };
            let turns = turn_list(&line.turns);
            say!("info depth {depth} score {score} nodes {nodes} nps {speed} time {time} pv {turns}")
        })
    }
}

/// Games are mostly decided in the first dozen turns, so those get the larger shares.
fn share_of_clock(left: u64, increment: u64) -> u64 {
    let spendable = left.saturating_sub(CLOCK_RESERVE_MS);
    (spendable / 14 + increment / 4 * 3).min(spendable / 2)
}
