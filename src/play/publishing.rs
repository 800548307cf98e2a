//! The game on show, as a view of the board.

use bevy::prelude::*;
use fanorona_engine::{Game, Rules, Side};
use fanorona_table::Event;

use super::{
    live::Phrases,
    local::Computers,
    recall::Recalled,
    referee::{Referee, RefereeEvents, Referees, ShownGame},
};
use crate::{
    base::{Navigation, Pace, Publishing},
    rules::{Entrance, GameEvent, GameRecord},
    view::{Arrangement, BoardEvent, BoardUse, BoardView, last_turn_again},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, publish.in_set(Publishing));
}

/// It reads the events on every screen, so that none is acted out late.
fn publish(
    mut events: RefereeEvents,
    referees: Referees,
    navigation: Res<Navigation>,
    computers: Computers,
    phrases: Res<Phrases>,
    mut recalled: ResMut<Recalled>,
    mut view: ResMut<BoardView>,
    mut pace: ResMut<Pace>,
    mut on_board: Local<Option<Referee>>,
) {
    let (referee, was_on_board) = (Referee::of(navigation.screen()), on_board.take());
    let events = events.read(referee.unwrap_or(Referee::Device));
    let Some(game) = referees.game_on(navigation.screen()) else {
        if referee.is_some() {
            recalled.end();
            *view =
                BoardView { to_move: None, ..BoardView::of(&Game::new(Rules::STANDARD), BoardUse::Watch) };
        }
        return;
    };
    let mut present = view_of(game);
    match game.live {
        Some(live) => phrases.add_to(&mut present, live),
        None => computers.add_to(&mut present, game.record, &view),
    }

    if game.is_clock_running() {
        pace.keep_time();
    }
    if Side::ALL.into_iter().any(|side| present.players[side].clock != view.players[side].clock) {
        pace.draw_once();
    }

    if !events.is_empty() {
        recalled.end();
    }
    present.happened = board_events(&events, game.record);
    // After any other board, steps would be acted out on the wrong stones.
    let is_set_out = matches!(present.happened.first(), Some(BoardEvent::Jumped(_) | BoardEvent::LaidOut(_)));
    if was_on_board != referee && !is_set_out {
        present.happened.retain(|board_event| !matches!(board_event, BoardEvent::Stepped(_)));
        present.happened.insert(0, BoardEvent::Jumped(present.stones));
    }
    *on_board = referee.filter(|_| !recalled.is_on());
    *view = recalled.view_over(present);
}

fn view_of(game: ShownGame) -> BoardView {
    let record = game.record;
    let whole = BoardView::of(record.game(), game.board_use());
    let mut players = record.players();
    for side in Side::ALL {
        players[side].clock = game.clock(side);
    }
    BoardView {
        near: if record.turns_board { record.game().position().side_to_move() } else { record.near },
        to_move: game.to_move(),
        choices: whole.choices.filter(|_| game.who_may(|allowed| allowed.play).is_some()),
        players,
        ..whole
    }
}

fn board_events(events: &[&GameEvent], record: &GameRecord) -> Vec<BoardEvent> {
    let (game, mut happened) = (record.game(), Vec::new());
    let stones = Arrangement::of(game);
    // A jump goes to where the game stands by now, past any steps that followed it.
    let mut has_jumped = false;
    for event in events {
        match event {
            GameEvent::Opened(Entrance::New) => happened = vec![BoardEvent::LaidOut(stones)],
            GameEvent::Opened(Entrance::Resumed) => happened = vec![BoardEvent::Jumped(stones)],
            GameEvent::Opened(Entrance::Received) => {
                happened = last_turn_again(&record.table, record.lone_person())
            }
            GameEvent::Table(Event::TakenBack) => {
                happened = vec![BoardEvent::Jumped(stones), BoardEvent::TakenBack]
            }
            GameEvent::Table(Event::Stepped(_)) if has_jumped => {}
            GameEvent::Table(event) => {
                if matches!(event, Event::Stepped(stepped) if !stepped.by_hand && stepped.link == 0) {
                    happened.push(BoardEvent::Pause);
                }
                happened.extend(BoardEvent::of(event.clone(), game));
            }
            GameEvent::Rewarded(reward) => {
                if let Some(BoardEvent::Ended { unlocks, .. }) = happened.last_mut() {
                    *unlocks = reward.unlocked.is_some();
                }
            }
            GameEvent::PersonalBest(stones) => happened.push(BoardEvent::PersonalBest(*stones)),
            GameEvent::Left(_) => {}
        }
        has_jumped |= matches!(event, GameEvent::Opened(_) | GameEvent::Table(Event::TakenBack));
    }
    happened
}
