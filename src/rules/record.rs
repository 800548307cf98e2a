//! One game with everything kept about it: its table, its names and its notes.

use std::{collections::BTreeSet, time::Duration};

use chrono::Utc;
use fanorona_engine::{BySide, Game, Position, Side};
use fanorona_table::{Action, Actor, Allowed, MatchScore, Seat, Table, TakeBacks};
use serde::{Deserialize, Serialize};

use super::{Score, stored::StoredGame};
use crate::{
    base::random,
    view::{Computer, Player},
};

/// Random, or a hash of an imported record, so that games from different tabs and devices never clash.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameId(pub u64);

impl GameId {
    pub fn random() -> Self {
        Self(random())
    }
}

/// Only a win of the first kind counts on the ladder.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameKind {
    Ladder,
    /// What was played on from a ladder win that was then undone.
    AfterWin,
    Free,
    /// Two people send it back and forth.
    ByLink,
    Imported,
    /// It was played through a server. It is kept once it has ended there.
    Live,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredGame", into = "StoredGame")]
pub struct GameRecord {
    pub id: GameId,
    /// Seconds since 1970, UTC.
    pub started: i64,
    pub kind: GameKind,
    pub table: Table,
    pub seed: u64,
    /// The side at the bottom of the screen, unless the board turns.
    pub near: Side,
    pub turns_board: bool,
    /// A hint, an undo, the coach or the analysis board was used, so a win earns no star.
    pub helped: bool,
    pub title: String,
    /// From a record or a link. Empty where there is none.
    pub names: BySide<String>,
    /// Tags, comments and side lines, as the text of a record.
    pub notes: String,
    /// What both people's links call a game by link. One begun with version 1 links has none.
    pub identity: Option<u64>,
    /// The remarks and offers already made, by their messages' keys, so that none is made twice.
    pub said: BTreeSet<String>,
}

/// A change that leaves the play as it is.
#[derive(Debug, Clone, PartialEq)]
pub enum Amendment {
    Title(String),
    Notes(String),
    Helped,
    /// Its link has been handed out.
    Sent,
    Said(&'static str),
}

impl GameRecord {
    pub fn new(kind: GameKind, table: Table, seed: u64) -> Self {
        let (id, first) = (GameId::random(), table.game().position().side_to_move());
        let near = [first, first.other()].into_iter().find(|&side| table.seats()[side] == Seat::Person);
        Self {
            id,
            started: Utc::now().timestamp(),
            kind,
            table,
            seed,
            near: near.unwrap_or(Side::White),
            turns_board: false,
            helped: false,
            title: String::new(),
            names: BySide::default(),
            notes: String::new(),
            identity: (kind == GameKind::ByLink).then_some(id.0),
            said: BTreeSet::new(),
        }
    }

    /// A free game with both sides played at this device.
    pub fn between_people(game: Game) -> Self {
        Self::new(GameKind::Free, Table::new(BySide::new(Seat::Person, Seat::Person), game), 0)
    }

    pub fn amend(&mut self, amendment: &Amendment) {
        match amendment {
            Amendment::Title(title) => self.title.clone_from(title),
            Amendment::Notes(notes) => self.notes.clone_from(notes),
            Amendment::Helped => self.helped = true,
            Amendment::Said(key) => _ = self.said.insert((*key).to_owned()),
            Amendment::Sent => _ = self.table.apply(Actor::Host, &Action::MarkSent, Duration::ZERO),
        }
    }

    pub fn game(&self) -> &Game {
        self.table.game()
    }

    /// Whether this is `earlier` as it was, or played on.
    pub fn continues(&self, earlier: &Self) -> bool {
        let (now, then) = (self.game(), earlier.game());
        (now.rules(), now.start()) == (then.rules(), then.start())
            && now.turns().starts_with(then.turns())
            && earlier.table.concession().is_none_or(|end| self.table.concession() == Some(end))
    }

    /// Whether this is `earlier` played on.
    pub fn is_beyond(&self, earlier: &Self) -> bool {
        self.continues(earlier) && !earlier.continues(self)
    }

    /// The sides played at this device, the one to move first.
    pub fn people(&self) -> impl Iterator<Item = Side> + use<> {
        let (seats, next) = (self.table.seats(), self.game().position().side_to_move());
        [next, next.other()].into_iter().filter(move |&side| seats[side] == Seat::Person)
    }

    /// The side at this device that is allowed this, if any is.
    pub fn person_who(&self, may: impl Fn(Allowed) -> bool) -> Option<Side> {
        self.people().find(|&side| may(self.table.allowed(Actor::Player(side))))
    }

    /// The side at this device with the latest thing to take back.
    pub fn undoer(&self) -> Option<Side> {
        let may = |&side: &Side| self.table.allowed(Actor::Player(side)).take_back;
        self.people().filter(may).max_by_key(|&side| self.table.turns_after_take_back(side))
    }

    /// The side of the one person here, if there is exactly one.
    pub fn lone_person(&self) -> Option<Side> {
        self.people().next().filter(|_| self.people().count() == 1)
    }

    /// The computer that a lone person faces.
    pub fn opponent(&self) -> Option<Computer> {
        self.computer(self.lone_person()?.other())
    }

    pub fn computer(&self, side: Side) -> Option<Computer> {
        Computer::in_seat(self.table.seats()[side])
    }

    /// How it ended for a lone person.
    pub fn score(&self) -> Option<Score> {
        let own = self.lone_person()?;
        Some(match self.table.conclusion()?.winner() {
            Some(winner) if winner == own => Score::Won,
            Some(_) => Score::Lost,
            None => Score::Drawn,
        })
    }

    /// Whether someone won, and it was not against the one person here.
    pub fn is_won_here(&self) -> bool {
        self.table.conclusion().is_some_and(|end| end.winner().is_some()) && self.score() != Some(Score::Lost)
    }

    /// How many stones the turn with this index took.
    pub fn taken_by(&self, index: usize) -> usize {
        let victim = self.table.side_of_turn(index).other();
        let stones = |index| self.game().position_before(index).stones(victim).len();
        stones(index).saturating_sub(stones(index + 1))
    }

    /// The most stones that this side took in one turn.
    pub fn best_chain(&self, side: Side) -> usize {
        let turns = (0..self.game().turns().len()).filter(|&index| self.table.side_of_turn(index) == side);
        turns.map(|index| self.taken_by(index)).max().unwrap_or(0)
    }

    /// A lone person's best chain, if it can be a record: anything can be had in a position set up for it.
    pub(super) fn own_best_chain(&self) -> usize {
        let counts = self.kind != GameKind::Imported && self.is_from_the_set_up();
        self.lone_person().filter(|_| counts).map_or(0, |side| self.best_chain(side))
    }

    /// Whether it is a riatra, begun with every stone in its usual place.
    pub fn is_from_the_set_up(&self) -> bool {
        self.game().rules().vela.is_none() && self.has_usual_stones()
    }

    fn has_usual_stones(&self) -> bool {
        let (start, usual) = (self.game().start(), Position::start(self.game().rules()));
        Side::ALL.iter().all(|&side| start.stones(side) == usual.stones(side))
    }

    /// The side of the person elsewhere whom a lone person faces.
    pub fn friend(&self) -> Option<Side> {
        self.lone_person().map(Side::other).filter(|&side| self.table.seats()[side] == Seat::Remote)
    }

    /// The same, in a game by link.
    pub fn correspondent(&self) -> Option<Side> {
        self.friend().filter(|_| self.kind == GameKind::ByLink)
    }

    /// In a game by link, whether the friend has yet to be sent what was last done here.
    pub fn is_unsent(&self) -> bool {
        self.table.take_backs() == TakeBacks::UntilSent { unsent: true }
    }

    pub fn players(&self) -> BySide<Player> {
        BySide::from_fn(|side| {
            let (name, is_you) = (&self.names[side], self.lone_person() == Some(side));
            let name = if name.is_empty() {
                (self.friend() == Some(side)).then(|| phrase!("your-friend"))
            } else {
                Some(phrase!("named", name = name.as_str()))
            };
            let role = self
                .game()
                .rules()
                .vela
                .map(|eater| if eater == side { phrase!("eater") } else { phrase!("giver") });
            let wins = self.table.score().map(|score| score.wins(side) as usize);
            Player { is_you, name, computer: self.computer(side), role, wins, ..Player::default() }
        })
    }

    pub fn is_unfinished(&self) -> bool {
        self.table.conclusion().is_none()
    }

    /// Unfinished, with a result still to send, or part of a match, which always has a next game. A live
    /// game goes on only at its server.
    pub fn can_be_continued(&self) -> bool {
        self.kind != GameKind::Live
            && (self.is_unfinished() || self.is_unsent() || self.table.score().is_some())
    }

    /// Whether someone here has played a step in it.
    pub fn has_own_move(&self) -> bool {
        let begun = self.game().turns().len() + usize::from(!self.game().chain().is_empty());
        (0..begun.min(2)).any(|index| self.table.seats()[self.table.side_of_turn(index)] == Seat::Person)
    }

    /// Whether it holds nothing that starting again would not give, and so is not worth keeping once it is left.
    pub fn is_blank(&self) -> bool {
        let is_untouched = match self.kind {
            GameKind::ByLink => self.is_unsent() && !self.has_own_move(),
            GameKind::Imported | GameKind::Live => false,
            _ if self.people().next().is_none() => self.game().turns().is_empty(),
            _ => !self.has_own_move(),
        };
        is_untouched
            && self.is_unfinished()
            && self.has_usual_stones()
            && self.table.score().is_none_or(|score| score == MatchScore::default())
            && self.title.is_empty()
            && self.notes.is_empty()
    }
}
