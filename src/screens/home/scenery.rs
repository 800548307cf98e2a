//! The board behind Home plays a few turns, and then rests.

use bevy::prelude::*;
use fanorona_engine::{Game, Rules, Side};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{Chosen, WELCOME, to_continue};
use crate::{
    base::{Host, Navigation, Screen, Settings, random},
    rules::InPlay,
    view::{BoardEvent, BoardUse, BoardView, Computer, WorkBoard},
};

const TURNS_SHOWN: usize = 3;

/// An opening with no long chain, so that the board is still well filled afterwards.
fn opening(rules: Rules) -> Game {
    let (mut game, mut generator) = (Game::new(rules), Xoshiro256PlusPlus::seed_from_u64(random()));
    for _ in 0..TURNS_SHOWN {
        let turns = game.legal_turns();
        let short: Vec<_> = turns.iter().filter(|turn| turn.steps().len() <= 2).collect();
        if let Some(turn) = short.choose(&mut generator) {
            game.play_turn(turn).expect("it is one of the legal turns");
        }
    }
    game
}

/// The board, what it was set out for, and the game that it has yet to play up to.
pub(super) struct Scenery {
    subject: Game,
    board: WorkBoard,
    ending: Option<Game>,
}

impl Scenery {
    /// A game under way plays its last turns again, and a new one plays an opening.
    fn new(subject: Game, is_under_way: bool, moves: bool) -> Self {
        let ending = match is_under_way {
            _ if !moves || !subject.chain().is_empty() => None,
            true => Some(subject.clone()),
            false => Some(opening(subject.rules())),
        };
        let mut start = subject.clone();
        if ending.is_some() {
            start.truncate(subject.turns().len().saturating_sub(TURNS_SHOWN - 1));
        }
        Self { subject, board: WorkBoard::new(start), ending }
    }
}

pub(super) fn publish(
    in_play: Res<InPlay>,
    settings: Res<Settings>,
    host: Res<Host>,
    navigation: Res<Navigation>,
    chosen: Res<Chosen>,
    mut view: ResMut<BoardView>,
    mut scenery: Local<Option<Scenery>>,
) {
    if navigation.screen() != Screen::HOME {
        return *scenery = None;
    }
    let record = to_continue(&in_play);
    let subject = record.map_or_else(|| Game::new(settings.rules), |record| record.game().clone());
    scenery.take_if(|scenery| scenery.subject != subject);
    let scenery = scenery
        .get_or_insert_with(|| Scenery::new(subject, record.is_some(), !settings.motion_is_reduced(&host)));
    if navigation.dialog().is_none_or(|dialog| dialog == WELCOME)
        && let Some(ending) = scenery.ending.take()
    {
        scenery.board.add(BoardEvent::Pause);
        scenery.board.act_out(ending.turns()[scenery.board.game().turns().len()..].to_vec());
    }
    let near = record.map_or(Side::White, |record| record.near);
    *view = BoardView { near, ..scenery.board.take_view(BoardUse::Scenery) };
    view.players[near.other()].computer = Some(Computer::Character(chosen.0));
}
