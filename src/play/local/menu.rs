//! The menu of a game on this device.

use bevy::prelude::*;

use crate::{
    base::{Dialog, Locale, Phase, Screen, Settings, Shortcut},
    hud::{Menu, add_menu},
    kit::UiAction,
    play::referee::Referees,
    requests::{PlayFrom, Share, StudyRequest},
};

pub(super) fn plugin(app: &mut App) {
    let switch_coach = |mut settings: ResMut<Settings>| settings.coach ^= true;
    app.add_message::<SwitchCoach>()
        .add_systems(Update, switch_coach.run_if(on_message::<SwitchCoach>).in_set(Phase::Direct));
    add_menu(app, Screen::PLAY, draw);
}

#[derive(Message, Debug, Clone, Copy)]
struct SwitchCoach;

fn draw(mut menu: Menu, referees: Referees, locale: Res<Locale>, settings: Res<Settings>) {
    let Some(game) = referees.game_on(Screen::PLAY) else { return };
    let record = game.record;
    let mut entries = vec![
        UiAction::shortcut(Shortcut::NewGame, &locale, |button| button),
        game.resign_button(&locale),
        UiAction::open(Dialog::MOVES).labelled(say!(locale, "moves")),
        UiAction::send(StudyRequest::Analyse(Box::new(record.clone()))).labelled(say!(locale, "analyse")),
        UiAction::send_and_stay(Share::of(record)).labelled(say!(locale, "share")),
    ];
    if record.opponent().is_some() {
        let label = if settings.coach { say!(locale, "coach-stop") } else { say!(locale, "coach-start") };
        entries.push(UiAction::send(SwitchCoach).labelled(label));
    } else if game.may_resign() {
        let play_from = UiAction::send_and_stay(PlayFrom(Box::new(record.game().clone())));
        entries.extend([game.draw_button(&locale), play_from.labelled(say!(locale, "play-from-here"))]);
    }
    menu.show(entries);
}
