//! What has been chosen for a new game, and the game that it makes.

use fanorona_engine::{BySide, Game, Level, Position, Rating, Rules, Side, Variant};
use fanorona_table::{Clock, MatchScore, Seat, Table, TakeBacks, TimeControl};

use crate::{
    base::Phrase,
    requests::PlayRequest,
    rules::{GameKind, GameRecord},
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Who {
    Character(Level),
    Sparring,
    Friend,
    /// Two of the characters play, and the player watches.
    Nobody,
}

#[derive(bevy::prelude::Resource)]
pub(super) struct NewGameForm {
    /// `None` is the next on the ladder.
    pub who: Option<Who>,
    pub watched: BySide<Level>,
    /// `None` takes turns.
    pub colour: Option<Side>,
    pub first: Side,
    pub time_control: Option<TimeControl>,
    pub turns_board: bool,
    pub by_link: bool,
    pub is_match: bool,
    pub eater: Option<Side>,
    pub custom_rules: bool,
    pub shows_more: bool,
}

impl Default for NewGameForm {
    fn default() -> Self {
        Self {
            who: None,
            watched: BySide::new(Level::Expert, Level::Player),
            colour: None,
            first: Side::White,
            time_control: None,
            turns_board: false,
            by_link: false,
            is_match: false,
            eater: None,
            custom_rules: false,
            shows_more: false,
        }
    }
}

/// The form with all that it leaves open filled in.
#[derive(Clone, Copy)]
pub(super) struct Choice<'a> {
    pub who: Who,
    pub colour: Side,
    pub strength: Rating,
    pub rules: Rules,
    /// The game or position to play on from, in place of the usual set-up.
    pub origin: Option<&'a Game>,
}

impl NewGameForm {
    /// Most of these are folded away, where they would keep a later game off the ladder unseen.
    pub fn forget_choices_for_one_game(&mut self) {
        (self.colour, self.first, self.is_match, self.eater) = (None, Side::White, false, None);
    }

    /// Why a win over one of the characters would unlock nothing.
    pub fn off_ladder(&self, choice: Choice) -> Option<Phrase> {
        Some(match self {
            _ if choice.origin.is_some() => phrase!("off-ladder-position"),
            Self { colour: Some(_), .. } => phrase!("off-ladder-colour"),
            Self { first: Side::Black, .. } => phrase!("off-ladder-first"),
            Self { is_match: true, .. } => phrase!("off-ladder-match"),
            _ => return None,
        })
    }

    pub fn request(&self, choice: Choice) -> Option<PlayRequest> {
        Some(match choice.who {
            Who::Character(level) if self.off_ladder(choice).is_none() => {
                PlayRequest::Ladder(level, choice.rules, self.time_control)
            }
            _ => PlayRequest::Offer(Box::new(self.record(choice, self.game(choice)?))),
        })
    }

    fn game(&self, Choice { rules, origin, .. }: Choice) -> Option<Game> {
        let (position, vela) = match origin {
            Some(game) if !game.turns().is_empty() => return Some(game.clone()),
            Some(game) => (game.start(), self.eater.filter(|_| rules.variant == Variant::Tsivy)),
            None => {
                let [white, black] = Side::ALL.map(|side| Position::start(rules).stones(side));
                (Position::new(rules.variant, white, black, self.first).ok()?, None)
            }
        };
        Game::from_position(Rules { vela, ..rules }, position).ok()
    }

    fn record(&self, choice: Choice, game: Game) -> GameRecord {
        let against = |opponent| BySide::seen_by(choice.colour, Seat::Person, opponent);
        let free = |table| GameRecord::new(GameKind::Free, table, 0);
        let here = |opponent, game| {
            let table =
                Table::new(against(opponent), game).with_score(self.is_match.then(MatchScore::default));
            free(table.with_clock(self.time_control.map(Clock::new)))
        };
        match choice.who {
            Who::Character(level) => here(Seat::Computer(level), game),
            Who::Sparring => here(Seat::Sparring(choice.strength), game),
            Who::Friend if self.by_link => {
                let table = Table::new(against(Seat::Remote), game)
                    .with_take_backs(TakeBacks::UntilSent { unsent: true });
                GameRecord::new(GameKind::ByLink, table, 0)
            }
            Who::Friend => GameRecord { turns_board: self.turns_board, ..here(Seat::Person, game) },
            Who::Nobody => free(Table::new(self.watched.map(Seat::Computer), game)),
        }
    }
}
