//! Brings games to the table, asking first where one is under way.

use bevy::prelude::*;
use fanorona_engine::{BySide, Game};
use fanorona_table::{Clock, Seat, Table};

use crate::{
    base::{Dialog, Locale, Navigation, Screen, Seeds, Switching},
    kit::{self, Sheet, UiAction, add_dialog},
    requests::PlayRequest,
    rules::{Entrance, GameKind, GameRecord, InPlay, Intent, Progress},
    storage::Library,
};

pub const LEAVE: Dialog = Dialog::new("Leave");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextGame>().add_systems(Update, take_requests.in_set(Switching));
    add_dialog(app, LEAVE, ask_about_leaving);
}

/// The game that waits while the player is asked about leaving the last.
#[derive(Resource, Default)]
struct NextGame(Option<Box<GameRecord>>);

fn take_requests(
    mut requests: MessageReader<PlayRequest>,
    in_play: Res<InPlay>,
    progress: Res<Progress>,
    mut library: ResMut<Library>,
    mut seeds: ResMut<Seeds>,
    mut next: ResMut<NextGame>,
    mut navigation: ResMut<Navigation>,
    mut intents: MessageWriter<Intent>,
) {
    // A game by link is left after every turn.
    let is_under_way =
        |record: &GameRecord| record.is_unfinished() && record.has_own_move() && record.friend().is_none();
    for request in requests.read() {
        let (mut record, entrance) = match request.clone() {
            PlayRequest::Ladder(level, rules, control) => {
                let seats = BySide::seen_by(progress.next_side(), Seat::Person, Seat::Computer(level));
                let table = Table::new(seats, Game::new(rules)).with_clock(control.map(Clock::new));
                (Box::new(GameRecord::new(GameKind::Ladder, table, 0)), Entrance::New)
            }
            PlayRequest::Offer(record) | PlayRequest::Begin(record) => (record, Entrance::New),
            PlayRequest::Resume(record) => {
                (library.game(record.id).map_or(record, Box::new), Entrance::Resumed)
            }
            PlayRequest::Receive(record) => (record, Entrance::Received),
        };
        if matches!(request, PlayRequest::Ladder(..) | PlayRequest::Offer(_))
            && in_play.get().is_some_and(is_under_way)
        {
            next.0 = Some(record);
            navigation.open(LEAVE);
            continue;
        }
        if entrance == Entrance::New {
            record.seed = seeds.take();
        }
        intents.write(Intent::Open(record, entrance));
        navigation.go(Screen::PLAY);
    }
}

fn ask_about_leaving(mut sheet: Sheet, locale: Res<Locale>, next: Res<NextGame>, in_play: Res<InPlay>) {
    let (Some(next), Some(current)) = (next.0.clone(), in_play.get()) else {
        return sheet.navigation.close();
    };
    let stay = match sheet.navigation.screen() {
        Screen::PLAY => UiAction::close_all(),
        _ => UiAction::send(PlayRequest::Resume(Box::new(current.clone()))),
    };
    let leave = UiAction::send(PlayRequest::Begin(next)).primary(say!(locale, "new-game"));
    sheet.show(
        &say!(locale, "leave-title"),
        Sheet::NARROW,
        [stay.labelled(say!(locale, "keep-playing")), leave],
        |ui| {
            kit::note(ui, &say!(locale, "leave-about"));
            None
        },
    );
}
