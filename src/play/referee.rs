//! The two referees, this device and a server. Each gives a table, what may be done at it here, and its events.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_engine::Side;
use fanorona_table::{Action, Allowed, Table};

use super::live::LiveCommand;
use crate::{
    base::{Now, Screen},
    kit,
    online::{LiveEvent, LiveGame, Online},
    rules::{GameEvent, GameRecord, InPlay, Intent},
    view::{BoardUse, ClockFace},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Referee {
    Device,
    Server,
}

impl Referee {
    pub const SCREENS: [Screen; 2] = [Screen::PLAY, Screen::LIVE];

    pub fn of(screen: Screen) -> Option<Self> {
        match screen {
            Screen::PLAY => Some(Self::Device),
            Screen::LIVE => Some(Self::Server),
            _ => None,
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Referees<'w> {
    in_play: Res<'w, InPlay>,
    now: Res<'w, Now>,
    online: Res<'w, Online>,
}

impl Referees<'_> {
    /// A live game is there only once its server has been heard.
    pub fn game_on(&self, screen: Screen) -> Option<ShownGame<'_>> {
        Some(match Referee::of(screen)? {
            Referee::Device => ShownGame { record: self.in_play.get()?, live: None, now: self.now.0 },
            Referee::Server => {
                let live = self.online.shown()?;
                ShownGame { record: live.record.as_ref()?, live: Some(live), now: self.online.now() }
            }
        })
    }
}

#[derive(SystemParam)]
pub(super) struct RefereeEvents<'w, 's> {
    local: MessageReader<'w, 's, GameEvent>,
    live: MessageReader<'w, 's, LiveEvent>,
}

impl RefereeEvents<'_, '_> {
    /// The other referee's are dropped, so that none is acted on late.
    pub fn read(&mut self, referee: Referee) -> Vec<&GameEvent> {
        let local = self.local.read().collect();
        let live = self.live.read().map(|event| &**event).collect();
        match referee {
            Referee::Device => local,
            Referee::Server => live,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct ShownGame<'a> {
    pub record: &'a GameRecord,
    pub live: Option<&'a LiveGame>,
    /// The time that its clocks go by.
    pub now: Duration,
}

impl ShownGame<'_> {
    pub fn referee(&self) -> Referee {
        if self.live.is_some() { Referee::Server } else { Referee::Device }
    }

    /// A server takes no action before both players are there, or after one that will end the game.
    fn takes_actions(&self) -> bool {
        self.live.is_none_or(|live| live.is_playing() && !live.is_ending())
    }

    /// The side at this device that is allowed this, if any is.
    pub fn who_may(&self, may: impl Fn(Allowed) -> bool) -> Option<Side> {
        self.record.person_who(may).filter(|_| self.takes_actions())
    }

    pub fn undoer(&self) -> Option<Side> {
        self.record.undoer().filter(|_| self.takes_actions())
    }

    pub fn to_move(self) -> Option<Side> {
        self.record.table.to_move().filter(|_| self.live.is_none_or(|live| live.is_playing()))
    }

    /// In a live game a turn is an answer too, since the clock does not wait for another.
    pub fn may_ignore_offer(&self) -> bool {
        self.live.is_some_and(|live| live.is_own_turn())
    }

    /// The keys stay with the board between turns, unless a button needs them.
    pub fn board_use(&self) -> BoardUse {
        let must_answer = self.who_may(|allowed| allowed.answer).is_some() && !self.may_ignore_offer();
        let has_nothing_to_play = match self.live {
            Some(live) => !live.is_playing() || live.side().is_none(),
            None => self.to_move().is_some() && self.to_move() == self.record.friend(),
        };
        if must_answer || has_nothing_to_play { BoardUse::Watch } else { BoardUse::Play }
    }

    /// Steps that a server has yet to confirm do not stop its clock.
    fn timed_table(&self) -> Option<&Table> {
        self.live.map_or(Some(&self.record.table), |live| live.confirmed())
    }

    pub fn clock(&self, side: Side) -> Option<ClockFace> {
        let now = self.live.map_or(self.now, |live| live.clock_time(self.now));
        ClockFace::of(self.timed_table()?, side, now)
    }

    pub fn is_clock_running(&self) -> bool {
        self.timed_table().is_some_and(|table| {
            table.on_the_clock().is_some() && table.clock().is_some_and(|clock| !clock.is_paused())
        })
    }

    /// What a button does to put this to the referee.
    pub fn act(&self, side: Side, action: Action) -> kit::UiAction {
        match self.referee() {
            Referee::Device => kit::UiAction::send(Intent::Act(side, action)),
            Referee::Server => kit::UiAction::send(LiveCommand::AtTable(action)),
        }
    }
}
