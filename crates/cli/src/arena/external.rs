//! Another program as a player, spoken to in UGI: an older build, say, to test a change against.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use fanorona_engine::{Game, Rules, Turn};

use super::Budget;
use crate::report::turn_list;

/// How long past its budget a program may stay silent.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct External {
    command: String,
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    go: String,
    patience: Duration,
}

impl External {
    pub fn start(command: &str, rules: Rules, budget: Budget) -> Result<External> {
        let (go, patience) = match budget {
            Budget::Nodes(nodes) => (format!("go nodes {nodes}"), PATIENCE + Duration::from_micros(nodes)),
            Budget::Time(time) => (format!("go movetime {}", time.as_millis()), PATIENCE + time),
            Budget::ProcessorTime(_) => {
                bail!("UGI has no limit on processor time: use --movetime or --nodes")
            }
        };
        let mut words = command.split_whitespace();
        let program = words.next().context("ugi: needs a command")?;
        let spawned = Command::new(program).args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.with_context(|| format!("cannot start `{command}`"))?;
        let (input, output) =
            child.stdin.take().zip(child.stdout.take()).context("the program has no pipes")?;
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            BufReader::new(output).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });

        let mut external = External { command: command.to_owned(), child, input, lines, go, patience };
        external.ask("ugi", "ugiok")?;
        let Rules { variant, chain, first_capture, blocked, vela } = rules;
        for (name, value) in [
            ("Variant", variant.to_string()),
            ("Chain", chain.to_string()),
            ("FirstCapture", first_capture.to_string()),
            ("Blocked", blocked.to_string()),
            ("Vela", vela.map_or("none".to_owned(), |eater| eater.to_string().to_lowercase())),
            ("OwnBook", "false".to_owned()),
        ] {
            external.send(&format!("setoption name {name} value {value}"))?;
        }
        Ok(external)
    }

    pub fn begin_game(&mut self, seed: u64) -> Result<()> {
        self.ask(&format!("setoption name Seed value {}\nuginewgame\nisready", seed >> 33), "readyok")
            .map(drop)
    }

    pub fn choose(&mut self, game: &Game) -> Result<Turn> {
        let request = format!("position startpos moves {}\n{}", turn_list(game.turns()), self.go);
        let answer = self.ask(&request, "bestmove")?;
        let turn = answer.split_whitespace().nth(1).unwrap_or_default();
        game.parse_turn(turn).with_context(|| format!("`{}` answered `{answer}`", self.command))
    }

    fn send(&mut self, text: &str) -> Result<()> {
        writeln!(self.input, "{text}").map_err(|_| anyhow!("`{}` has quit", self.command))
    }

    fn ask(&mut self, text: &str, awaited: &str) -> Result<String> {
        self.send(text)?;
        let began = Instant::now();
        loop {
            match self.lines.recv_timeout(self.patience.saturating_sub(began.elapsed())) {
                Ok(line) if line.starts_with(awaited) => return Ok(line),
                Ok(_) => {}
                Err(RecvTimeoutError::Timeout) => bail!("`{}` never answered {awaited}", self.command),
                Err(RecvTimeoutError::Disconnected) => bail!("`{}` has quit", self.command),
            }
        }
    }
}

impl Drop for External {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
