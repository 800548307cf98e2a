//! The live game on show, as a view of the board.

use bevy::prelude::*;
use fanorona_client::{GameAddress, events_between};
use fanorona_engine::{Game, Rules, Side};
use fanorona_table::{Event, Table};

use super::{SCREEN, chatter::Chatter};
use crate::{
    base::{Navigation, Pace, Publishing},
    hud::{Celebration, Recalled},
    online::{LiveGame, Online},
    view::{Arrangement, BoardUse, BoardView, ClockFace, Happening, last_turn_again},
};

/// Further behind than this, the board jumps.
const MOST_TURNS_ACTED_OUT: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, publish.in_set(Publishing));
}

/// What the board was last given.
struct Seen {
    at: GameAddress,
    table: Table,
    was_recalled: bool,
    seconds: [Option<ClockFace>; 2],
}

fn publish(
    online: Res<Online>,
    navigation: Res<Navigation>,
    chatter: Res<Chatter>,
    mut recalled: ResMut<Recalled>,
    mut celebration: ResMut<Celebration>,
    mut view: ResMut<BoardView>,
    mut pace: ResMut<Pace>,
    mut seen: Local<Option<Seen>>,
) {
    if navigation.screen() != SCREEN {
        return *seen = None;
    }
    let Some((game, record)) = online.shown().and_then(|game| Some((game, game.record.as_ref()?))) else {
        *seen = None;
        recalled.end();
        return *view =
            BoardView { to_move: None, ..BoardView::of(&Game::new(Rules::STANDARD), BoardUse::Watch) };
    };
    let (table, before) = (&record.table, seen.take().filter(|seen| seen.at == *game.at()));
    let mut happened = happenings(game, table, before.as_ref());
    happened.iter().for_each(|happening| log(happening, table));
    if !happened.is_empty() {
        recalled.end();
        let has_ended = matches!(happened.last(), Some(Happening::Ended { .. }));
        *celebration = if has_ended { Celebration::on(SCREEN) } else { default() };
    }
    if before.as_ref().is_some_and(|before| before.was_recalled) && !recalled.is_on() {
        happened.retain(|happening| !matches!(happening, Happening::Stepped(_)));
        happened.insert(0, Happening::Jumped(Arrangement::of(table.game())));
    }

    let mut players = record.players();
    for side in Side::ALL {
        players[side].name.take_if(|_| game.side() == Some(side));
        players[side].remark = chatter.saying(side);
        players[side].clock = game.confirmed().and_then(|table| ClockFace::of(table, side, online.now()));
    }
    let seconds = Side::ALL.map(|side| players[side].clock);
    if seconds.iter().flatten().any(|clock| clock.running) {
        pace.keep_time();
    }
    if before.is_some_and(|before| before.seconds != seconds) {
        pace.draw_once();
    }
    *seen =
        Some(Seen { at: game.at().clone(), table: table.clone(), was_recalled: recalled.is_on(), seconds });

    // The keys stay with the board between turns, unless a button needs them.
    let is_asked = game.allowed().answer && !game.is_own_turn();
    let usage =
        if game.is_on() && game.side().is_some() && !is_asked { BoardUse::Play } else { BoardUse::Watch };
    let whole = BoardView::of(table.game(), usage);
    let choices = whole.choices.filter(|_| game.is_own_turn());
    let (near, to_move) = (game.side().unwrap_or(Side::White), table.to_move().filter(|_| game.is_on()));
    *view = recalled.view_over(BoardView { near, to_move, choices, players, happened, ..whole });
}

fn happenings(game: &LiveGame, table: &Table, before: Option<&Seen>) -> Vec<Happening> {
    let (now, stones) = (table.game(), Arrangement::of(table.game()));
    let Some(Seen { table: before, .. }) = before else {
        return match now.turns().is_empty() && now.chain().is_empty() && table.conclusion().is_none() {
            true => vec![Happening::LaidOut(stones)],
            false if game.is_end_seen() => vec![Happening::Jumped(stones)],
            false => last_turn_again(table, game.side()),
        };
    };
    let mut happened = match before.game() == now {
        true => Vec::new(),
        false if now.turns().len() > before.game().turns().len() + MOST_TURNS_ACTED_OUT => {
            return last_turn_again(table, game.side());
        }
        false => events_between(before.game(), now)
            .map_or(vec![Happening::Jumped(stones), Happening::TakenBack], |events| {
                acted_out(events, game.side(), now)
            }),
    };
    let end = table.conclusion().filter(|_| before.conclusion().is_none());
    happened.extend(end.and_then(|end| Happening::of(Event::Ended(end), now)));
    happened
}

/// The other side's steps wait for each other, however close together they arrive.
fn acted_out(events: Vec<Event>, own: Option<Side>, game: &Game) -> Vec<Happening> {
    let mut happened = Vec::new();
    for mut event in events {
        if let Event::Stepped(stepped) = &mut event {
            stepped.by_hand = own == Some(stepped.side);
            happened.extend((!stepped.by_hand && stepped.link == 0).then_some(Happening::Pause));
        }
        happened.extend(Happening::of(event, game));
    }
    happened
}

/// The same lines as for the game in play.
fn log(happening: &Happening, table: &Table) {
    match happening {
        Happening::LaidOut(_) | Happening::Jumped(_) => info!("game {}", table.game().position()),
        Happening::TurnEnded { turn, .. } => info!("turn {turn}"),
        Happening::Ended { conclusion, .. } => info!("result {conclusion}"),
        _ => {}
    }
}
