//! Which games the wall shows, and the large one as a view of the board.

use std::time::Duration;

use bevy::prelude::*;
use fanorona_client::{GameAddress, events_between};
use fanorona_engine::{Game, Rules, Side};
use fanorona_protocol::club::{ClubView, GameNumber};
use fanorona_table::{Event, Table};

use super::{WALL, page_of};
use crate::{
    base::{Navigation, Pace, Phase, Publishing},
    online::{LiveGame, Online},
    view::{Arrangement, BoardEvent, BoardUse, BoardView, ClockFace},
};

const SMALL_BOARDS: usize = 5;
const TIME_FOR_A_PAGE: Duration = Duration::from_secs(12);
/// The large game stays this long after its end.
const TIME_FOR_A_RESULT: Duration = Duration::from_secs(8);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Feature>().init_resource::<Lineup>();
    app.add_systems(Update, choose.in_set(Phase::React)).add_systems(Update, publish.in_set(Publishing));
}

/// Makes this the large game.
#[derive(Message, Debug, Clone, Copy)]
pub(super) struct Feature(pub GameNumber);

#[derive(Resource, Default, PartialEq)]
pub(super) struct Lineup {
    pub featured: Option<GameNumber>,
    pub small: Vec<GameNumber>,
    /// It counts on, for any list that is too long.
    pub page: usize,
}

fn address(online: &Online, number: GameNumber) -> Option<GameAddress> {
    let game = online.own_club()?.view.games.get(&number)?.game.clone()?;
    Some(GameAddress { server: online.club()?.ticket.server.clone(), game })
}

pub(super) fn live_game(online: &Online, number: GameNumber) -> Option<&LiveGame> {
    online.game(&address(online, number)?)
}

/// The latest round's, the top board first, and then any others that are being played.
fn current_games(view: &ClubView) -> Vec<GameNumber> {
    let round =
        view.tournament.as_ref().filter(|tournament| !tournament.over).map_or(0..0, |it| it.latest_games());
    let mut games =
        Vec::from_iter(view.games.iter().filter(|(number, game)| game.live || round.contains(number)));
    if view.tournament.as_ref().is_some_and(|tournament| tournament.format.is_double) {
        // Of a pair's two, the first until it has a result.
        games.retain(|&(&number, game)| {
            match number.checked_sub(round.start).filter(|_| round.contains(&number)) {
                Some(place) if place.is_multiple_of(2) => game.result.is_none(),
                Some(_) => view.games.get(&(number - 1)).is_some_and(|first| first.result.is_some()),
                None => true,
            }
        });
    }
    games.sort_by_key(|(number, _)| !round.contains(number));
    games.into_iter().map(|(&number, _)| number).collect()
}

fn choose(
    mut choices: MessageReader<Feature>,
    navigation: Res<Navigation>,
    mut online: ResMut<Online>,
    mut lineup: ResMut<Lineup>,
    mut pace: ResMut<Pace>,
    mut featured_until: Local<Duration>,
) {
    let (now, mut wanted) = (online.now(), Lineup::default());
    if let Some(club) = online.own_club().filter(|_| navigation.screen() == WALL) {
        let is_live = |number: &GameNumber| club.view.games.get(number).is_some_and(|game| game.live);
        let (mut games, mut featured) = (current_games(&club.view), lineup.featured);
        if let Some(&Feature(number)) = choices.read().last() {
            (featured, *featured_until) = (Some(number), now + TIME_FOR_A_RESULT);
        }
        if !featured.is_some_and(|number| {
            is_live(&number) || now < *featured_until && club.view.games.contains_key(&number)
        }) {
            featured = games.iter().copied().find(is_live);
        }
        if featured.as_ref().is_some_and(is_live) {
            *featured_until = now + TIME_FOR_A_RESULT;
        }
        games.retain(|&number| featured.is_some_and(|featured| featured != number));
        let page = (now.as_secs() / TIME_FOR_A_PAGE.as_secs()) as usize;
        wanted = Lineup { featured, small: page_of(&games, SMALL_BOARDS, page).to_vec(), page };
        pace.count_seconds();
    }
    if lineup.set_if_neq(wanted) {
        pace.keep_drawing();
    }
    let watched =
        lineup.featured.iter().chain(&lineup.small).filter_map(|&number| address(&online, number)).collect();
    online.watch_on_the_wall(watched);
}

fn publish(
    navigation: Res<Navigation>,
    online: Res<Online>,
    lineup: Res<Lineup>,
    mut view: ResMut<BoardView>,
    mut pace: ResMut<Pace>,
    mut shown: Local<Option<(GameNumber, Table)>>,
) {
    if navigation.screen() != WALL {
        return *shown = None;
    }
    let found =
        lineup.featured.and_then(|number| Some((number, live_game(&online, number)?.record.as_ref()?)));
    let Some((number, record)) = found else {
        // The last game stays until the next has been heard.
        if shown.is_none() {
            *view = BoardView::of(&Game::new(Rules::STANDARD), BoardUse::Watch);
        }
        return view.happened.clear();
    };
    let (table, mut present) = (&record.table, BoardView::of(record.game(), BoardUse::Watch));
    present.players = record.players();
    for side in Side::ALL {
        present.players[side].clock = ClockFace::of(table, side, online.now());
        if present.players[side].clock != view.players[side].clock {
            pace.draw_once();
        }
    }
    if table.on_the_clock().is_some() {
        pace.keep_time();
    }
    present.to_move = table.to_move();
    let before = shown.as_ref().filter(|(before, _)| *before == number).map(|(_, table)| table);
    if before != Some(table) {
        present.happened =
            match before.and_then(|before| Some((before, events_between(before.game(), table.game())?))) {
                Some((before, events)) => {
                    let end = table.conclusion().filter(|_| before.conclusion().is_none()).map(Event::Ended);
                    events
                        .into_iter()
                        .chain(end)
                        .filter_map(|event| BoardEvent::of(event, table.game()))
                        .collect()
                }
                None => vec![BoardEvent::Jumped(Arrangement::of(table.game()))],
            };
        *shown = Some((number, table.clone()));
    }
    *view = present;
}
