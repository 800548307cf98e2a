//! The Universal Game Interface. This thread reads and answers; a worker searches.

mod go;
mod options;
mod search_thread;

use std::cmp::Ordering;
use std::io::{BufRead, Read, stdin};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use fanorona_engine::{Game, Side, Verdict};
use fanorona_proof::Endings;
use options::Options;
use search_thread::SearchThread;

use crate::report::{say, turn_list, value_name};
use crate::setup::{self, TABLES};

/// Far more than the longest game needs.
const MAX_LINE: u64 = 1 << 20;

pub fn run(tables: Option<&Path>) -> Result<()> {
    let mut session = Session::new(tables.map(Endings::open).transpose()?);
    let (mut input, mut line) = (stdin().lock(), Vec::new());
    while input.by_ref().take(MAX_LINE).read_until(b'\n', &mut line)? > 0 {
        if line.len() as u64 == MAX_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            say!("info string error: the line is longer than 1 MiB")?;
        } else {
            let text = String::from_utf8_lossy(&line);
            let text = text.trim_start_matches('\u{feff}').trim();
            if text == "quit" {
                session.search_thread.stop();
                break;
            }
            if let Err(error) = session.execute(text) {
                say!("info string error: {error:#}")?;
            }
        }
        line.clear();
    }
    session.search_thread.finish();
    Ok(())
}

struct Session {
    options: Options,
    game: Game,
    /// The arguments of the last `position`, to replay when a rule changes.
    position: Vec<String>,
    search_thread: SearchThread,
    /// The tables of the `Tables` option.
    endings: Option<Endings>,
}

impl Session {
    fn new(endings: Option<Endings>) -> Session {
        let options = Options::default();
        let position = vec!["startpos".to_owned()];
        Session {
            options,
            game: Game::new(options.rules),
            position,
            search_thread: SearchThread::start(options),
            endings,
        }
    }

    fn execute(&mut self, line: &str) -> Result<()> {
        let words: Vec<_> = line.split_whitespace().collect();
        match *words {
            [] => {}
            ["ugi"] => {
                let version = env!("CARGO_PKG_VERSION");
                say!("id name Fanorona {version}\nid author the Fanorona developers")?;
                say!("{}\nugiok", options::declarations())?;
            }
            ["isready"] => {
                self.search_thread.wait_unless_searching();
                say!("readyok")?;
            }
            ["uginewgame"] => {
                self.set_position(&["startpos"])?;
                self.search_thread.forget();
            }
            ["stop"] => self.search_thread.stop(),
            ["setoption", "name", name, "value", ..] if name.eq_ignore_ascii_case("tables") => {
                // A path keeps its spaces and its letter case.
                self.set_tables(line.split_once("value").unwrap_or_default().1.trim_start())?;
            }
            ["setoption", ref arguments @ ..] => self.set_option(arguments)?,
            ["position", ref arguments @ ..] => self.set_position(arguments)?,
            ["go", ref arguments @ ..] => {
                let request = go::GoCommand::parse(arguments, self.game.position().side_to_move())?;
                self.search_thread.go(self.game.clone(), request)?;
            }
            ["query", question] => say!("{}", format!("response {}", self.answer(question)?).trim_end())?,
            ["query", ..] => bail!("query takes one of {QUESTIONS}"),
            [name @ ("ugi" | "isready" | "uginewgame" | "stop" | "quit"), ..] => {
                bail!("{name} takes no arguments")
            }
            [name, ..] => bail!("unknown command `{name:.40}`"),
        }
        Ok(())
    }

    fn set_option(&mut self, arguments: &[&str]) -> Result<()> {
        let ["name", name, "value", value] = *arguments else {
            bail!("expected setoption name NAME value VALUE")
        };
        let rules = self.options.rules;
        self.options.set(name, value)?;
        self.search_thread.configure(self.options);
        if self.options.rules != rules {
            let position = self.position.clone();
            let arguments: Vec<_> = position.iter().map(String::as_str).collect();
            self.set_position(&arguments).or_else(|_| self.set_position(&["startpos"]))?;
        }
        Ok(())
    }

    fn set_tables(&mut self, folder: &str) -> Result<()> {
        let folder = Some(folder).filter(|&folder| !folder.is_empty() && folder != options::NO_PATH);
        self.endings = folder.map(Path::new).map(Endings::open).transpose().context("option Tables")?;
        Ok(())
    }

    fn set_position(&mut self, arguments: &[&str]) -> Result<()> {
        let mut parts = arguments.splitn(2, |&word| word == "moves");
        let start = match parts.next().context("position needs startpos or fen")? {
            ["startpos"] => None,
            [kind, fields @ ..] => {
                ensure!(*kind == "fen", "expected position startpos|fen POSITION [moves TURN...]");
                Some(fields.join(" "))
            }
            [] => bail!("position needs startpos or fen"),
        };
        let turns = parts.next().unwrap_or_default().iter().copied();
        self.game = setup::game(self.options.rules, start.as_deref(), turns)?;
        self.position = arguments.iter().map(|&word| word.to_owned()).collect();
        Ok(())
    }

    fn answer(&self, question: &str) -> Result<String> {
        let (game, position) = (&self.game, self.game.position());
        Ok(match question {
            "p1turn" => (position.side_to_move() == Side::White).to_string(),
            "gameover" => game.outcome().is_some().to_string(),
            "result" => String::from(match game.outcome().map(|outcome| outcome.winner) {
                Some(Some(Side::White)) => "p1win",
                Some(Some(Side::Black)) => "p2win",
                Some(None) => "draw",
                None => "none",
            }),
            "fen" => position.to_string(),
            "turns" => turn_list(&game.legal_turns()),
            "table" => String::from(self.table_value().map_or("unknown", value_name)),
            _ => bail!("`{question:.40}` is not one of {QUESTIONS}"),
        })
    }

    fn table_value(&self) -> Option<Ordering> {
        let (rules, position) = (self.game.rules(), self.game.position());
        if let Some(entry) = self.endings.as_ref().and_then(|endings| endings.probe(rules, position)) {
            return Some(entry.unhurried());
        }
        Some(match TABLES.probe(rules, position)? {
            Verdict::Win(_) => Ordering::Greater,
            Verdict::Draw => Ordering::Equal,
            Verdict::Loss(_) => Ordering::Less,
        })
    }
}

const QUESTIONS: &str = "p1turn, gameover, result, fen, turns, table";
