//! The result of the game in play.

use bevy::prelude::*;
use fanorona_table::Event;

use super::onward::Ways;
use crate::{
    base::{Locale, Navigation, Phase, Screen},
    hud::{Celebration, MORE, RESULT, ResultCard},
    kit::{self, Action, Sheet, add_dialog_over, add_screen},
    rules::{Entrance, GameEvent, InPlay},
    say,
    storage::EvictionWarning,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_game.in_set(Phase::React));
    add_screen(app, Screen::PLAY, draw);
    add_dialog_over(app, Screen::PLAY, RESULT, || {});
    add_dialog_over(app, Screen::PLAY, MORE, draw_more);
}

fn follow_game(
    mut events: MessageReader<GameEvent>,
    in_play: Res<InPlay>,
    mut celebration: ResMut<Celebration>,
) {
    let is_over = in_play.get().is_some_and(|record| !record.is_unfinished());
    for event in events.read() {
        match event {
            GameEvent::Rewarded(reward) => celebration.reward = *reward,
            GameEvent::Table(Event::Ended(_)) | GameEvent::Opened(Entrance::Received) if is_over => {
                *celebration = Celebration::on(Screen::PLAY);
            }
            _ => *celebration = default(),
        }
    }
}

fn draw(
    mut card: ResultCard,
    ways: Ways,
    locale: Res<Locale>,
    in_play: Res<InPlay>,
    navigation: Res<Navigation>,
    eviction: Res<EvictionWarning>,
) {
    let Some(record) = in_play.get().filter(|_| navigation.is_open(RESULT)) else { return };
    let news = record.is_unsent().then(|| say!(locale, "advice-send-result"));
    card.show(record, news, ways.buttons(record, card.reward()), |ui| {
        let install = kit::add_rows(ui, ways.install(record).map(|button| [button]));
        if eviction.is_due {
            kit::paragraph(ui, &say!(locale, "storage-evictable"));
        }
        install
    });
}

fn draw_more(mut sheet: Sheet, ways: Ways, locale: Res<Locale>, in_play: Res<InPlay>) {
    let Some(record) = in_play.get() else { return sheet.navigation.close_all() };
    let home = Action::go(Screen::HOME).labelled(say!(locale, "home"));
    sheet.show(&say!(locale, "more"), Sheet::NARROW, [home], |ui| ways.show_more(ui, record));
}
