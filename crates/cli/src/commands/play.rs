//! `play`: a game against a level, in the terminal.

use std::hash::{BuildHasher, RandomState};
use std::io::{Write, stdin, stdout};

use anyhow::Result;
use fanorona_engine::{Engine, Game, Level, Point, Position, Side};

use crate::report::{describe, say, turn_list};
use crate::setup::{self, GameArgs, parse_side};

const HELP: &str = "Type a turn, such as e2-e3A or b2-c2A-c3W (A approaches, W withdraws), \
                    or one of: turns, hint, undo, help, quit.";

#[derive(clap::Args)]
pub struct Args {
    /// novice, apprentice, player, expert, master or sovereign
    #[arg(long, default_value_t = Level::Player)]
    level: Level,
    /// Your side, white or black [default: the side to move]
    #[arg(long, value_parser = parse_side)]
    side: Option<Side>,
    /// The same seed and turns give the same game [default: by chance]
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    game: GameArgs,
}

struct TerminalGame {
    game: Game,
    engine: Engine,
    person: Side,
    seed: u64,
}

pub fn run(args: Args) -> Result<()> {
    let game = args.game.game()?;
    let person = args.side.unwrap_or(game.position().side_to_move());
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let mut terminal = TerminalGame { game, engine: setup::engine(0), person, seed };
    say!("You play {person} against the {}.\n{HELP}", args.level)?;
    loop {
        let position = terminal.game.position();
        if let Some(outcome) = terminal.game.outcome() {
            return Ok(say!("\n{}\n{}.", diagram(position), describe(outcome))?);
        }
        if position.side_to_move() == person {
            say!("\n{}", diagram(position))?;
            if !terminal.ask_until_changed()? {
                return Ok(());
            }
        } else if let Some(turn) = terminal.engine.think(&terminal.game, args.level, seed, &|| false) {
            terminal.game.play_turn(&turn)?;
            say!("The {} plays {turn}.", args.level)?;
        }
    }
}

impl TerminalGame {
    /// Reads lines until one changes the game. Returns false if the person leaves.
    fn ask_until_changed(&mut self) -> Result<bool> {
        loop {
            write!(stdout(), "{}> ", self.person)?;
            stdout().flush()?;
            let Some(line) = stdin().lines().next().transpose()? else { return Ok(false) };
            match line.trim().to_ascii_lowercase().as_str() {
                "quit" => return Ok(false),
                "" | "help" => say!("{HELP}")?,
                "turns" => say!("{}", turn_list(&self.game.legal_turns()))?,
                "hint" => {
                    let hint = self.engine.think(&self.game, Level::Master, self.seed, &|| false);
                    say!("The master would play {}.", turn_list(hint.as_slice()))?;
                }
                "undo" if self.undo() => return Ok(true),
                "undo" => say!("There is no turn of yours to take back.")?,
                _ => match self.game.parse_turn(line.trim()) {
                    Ok(turn) => return Ok(self.game.play_turn(&turn).map(|()| true)?),
                    Err(error) => say!("Refused: {error}.")?,
                },
            }
        }
    }

    /// Takes back the person's last turn and the reply.
    fn undo(&mut self) -> bool {
        let Some(kept) = self.game.turns().len().checked_sub(2) else { return false };
        self.game.truncate(kept);
        true
    }
}

fn diagram(position: Position) -> String {
    let variant = position.variant();
    let row =
        |cell: &dyn Fn(u8) -> String, gap: &str| (0..variant.files()).map(cell).collect::<Vec<_>>().join(gap);
    let mut text = String::new();
    for rank in (0..variant.ranks()).rev() {
        let stone = |file| match position.at(Point::new(file, rank)) {
            Some(Side::White) => "W".to_owned(),
            Some(Side::Black) => "B".to_owned(),
            None => ".".to_owned(),
        };
        text += &format!("{}  {}\n", rank + 1, row(&stone, " - "));
        if rank > 0 {
            let lines = |file| match Point::new(file, rank).is_strong() {
                _ if file + 1 == variant.files() => "|".to_owned(),
                true => "| \\".to_owned(),
                false => "| /".to_owned(),
            };
            text += &format!("   {}\n", row(&lines, " "));
        }
    }
    let counts = Side::ALL.map(|side| format!("{side} {}", position.stones(side).len()));
    format!("{text}   {}\n{}", row(&|file| char::from(b'a' + file).to_string(), "   "), counts.join(", "))
}
