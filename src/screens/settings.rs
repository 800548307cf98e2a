//! The settings dialog.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::SERVER;
use crate::{
    base::{BoardMaterial, Host, Language, Locale, Persistence, Place, Quality, Settings, Speed, View},
    board::FrameRate,
    hud::install_button,
    kit::{self, Button, Sheet, UiAction, icon},
    rules::Progress,
    view::Cue,
};

pub(super) fn draw(
    mut sheet: Sheet,
    locale: Res<Locale>,
    host: Res<Host>,
    progress: Res<Progress>,
    frame_rate: Res<FrameRate>,
    gamepads: Query<(), With<Gamepad>>,
    mut settings: ResMut<Settings>,
    mut cues: MessageWriter<Cue>,
) {
    let (mut edited, shown_percent) = (settings.clone(), sheet.canvas.scale_percent);
    sheet.show(&say!(locale, "settings"), Sheet::WIDE, None, |ui| {
        language(ui, &locale, &mut edited);
        board(ui, &locale, progress.furthest_place(), &mut edited);
        sound(ui, &locale, host.can_vibrate || !gamepads.is_empty(), &mut edited);
        motion(ui, &locale, &host, &mut edited);
        quality(ui, &locale, &frame_rate, &mut edited);
        display(ui, &locale, &host, shown_percent, &mut edited);
        kit::heading(ui, &say!(locale, "live-games"));
        edited.phrases ^= kit::toggle(ui, &say!(locale, "live-phrases"), edited.phrases);
        let server = kit::add_row(ui, [UiAction::open(SERVER).labelled(say!(locale, "live-server"))]);
        if host.persistence != Persistence::Granted {
            kit::heading(ui, &say!(locale, "settings-saves"));
            kit::paragraph(ui, &say!(locale, "storage-evictable"));
        }
        kit::add_rows(ui, install_button(&host, &locale).map(|button| [button])).or(server)
    });
    if (edited.volume_percent, edited.muted) != (settings.volume_percent, settings.muted) {
        cues.write(Cue::Capture { link: 0, stones: 1 });
    }
    settings.set_if_neq(edited);
}

fn language(ui: &mut Ui, locale: &Locale, settings: &mut Settings) {
    let options = Language::ALL.map(|language| (language, language.name().to_owned()));
    settings.language =
        kit::choice(ui, &say!(locale, "language"), locale.language(), options).or(settings.language);
}

fn place(ui: &mut Ui, locale: &Locale, furthest: Place, settings: &mut Settings) {
    kit::note(ui, &say!(locale, "place"));
    let current = settings.place.filter(|&place| place <= furthest);
    let button = |place: Option<Place>| {
        let name = place.map_or_else(|| say!(locale, "place-of-opponent"), |place| locale.say(&place.name()));
        let is_won = place <= Some(furthest);
        let name = if is_won { name } else { format!("{}  {name}", icon::LOCK) };
        (place, Button::new(name).selected(place == current).enabled(is_won))
    };
    let buttons: Vec<_> = [None].into_iter().chain(Place::ALL.map(Some)).map(button).collect();
    settings.place = kit::add_rows(ui, buttons.chunks(2).map(<[_]>::to_vec)).unwrap_or(settings.place);
    if Place::ALL.last() != Some(&furthest) {
        kit::note(ui, &say!(locale, "places-about"));
    }
}

fn board(ui: &mut Ui, locale: &Locale, furthest: Place, settings: &mut Settings) {
    kit::heading(ui, &say!(locale, "settings-board"));
    let views = [(View::Solid, say!(locale, "view-solid")), (View::Flat, say!(locale, "view-flat"))];
    kit::choose(ui, &say!(locale, "view"), &mut settings.view, views);
    place(ui, locale, furthest, settings);
    let materials = [
        (BoardMaterial::OfThePlace, say!(locale, "material-of-the-place")),
        (BoardMaterial::Rosewood, say!(locale, "material-rosewood")),
        (BoardMaterial::Granite, say!(locale, "material-granite")),
        (BoardMaterial::Contrast, say!(locale, "material-contrast")),
    ];
    kit::choose(ui, &say!(locale, "material"), &mut settings.material, materials);
    settings.on_end ^= kit::toggle(ui, &say!(locale, "on-end"), settings.on_end);
    settings.remarks ^= kit::toggle(ui, &say!(locale, "remarks"), settings.remarks);
    settings.coach ^= kit::toggle(ui, &say!(locale, "coach"), settings.coach);
    kit::note(ui, &say!(locale, "coach-about"));
}

fn sound(ui: &mut Ui, locale: &Locale, can_vibrate: bool, settings: &mut Settings) {
    kit::heading(ui, &say!(locale, "settings-sound"));
    settings.muted ^= kit::toggle(ui, &say!(locale, "mute"), settings.muted);
    kit::percent_stepper(ui, &say!(locale, "volume"), &mut settings.volume_percent, 0..=100, 10);
    kit::percent_stepper(ui, &say!(locale, "music"), &mut settings.music_percent, 0..=100, 20);
    kit::percent_stepper(ui, &say!(locale, "ambience"), &mut settings.ambience_percent, 0..=100, 20);
    settings.music_in_games ^= kit::toggle(ui, &say!(locale, "music-in-games"), settings.music_in_games);
    if can_vibrate {
        settings.vibration ^= kit::toggle(ui, &say!(locale, "vibration"), settings.vibration);
    }
}

fn quality(ui: &mut Ui, locale: &Locale, frame_rate: &FrameRate, settings: &mut Settings) {
    let qualities = [
        (Quality::Automatic, say!(locale, "quality-automatic")),
        (Quality::High, say!(locale, "quality-high")),
        (Quality::Low, say!(locale, "quality-low")),
    ];
    kit::choose(ui, &say!(locale, "quality"), &mut settings.quality, qualities);
    if settings.quality == Quality::Automatic && frame_rate.is_slow() {
        kit::paragraph(ui, &say!(locale, "quality-lowered"));
    }
}

fn motion(ui: &mut Ui, locale: &Locale, host: &Host, settings: &mut Settings) {
    kit::heading(ui, &say!(locale, "settings-motion"));
    let speeds = [
        (Speed::Slow, say!(locale, "speed-slow")),
        (Speed::Normal, say!(locale, "speed-normal")),
        (Speed::Fast, say!(locale, "speed-fast")),
    ];
    kit::choose(ui, &say!(locale, "speed"), &mut settings.speed, speeds);
    let reduced = settings.motion_is_reduced(host);
    if kit::toggle(ui, &say!(locale, "reduced-motion"), reduced) {
        settings.set_reduced_motion(!reduced, host);
    }
}

fn display(ui: &mut Ui, locale: &Locale, host: &Host, shown_percent: u16, settings: &mut Settings) {
    kit::heading(ui, &say!(locale, "settings-display"));
    let scale =
        kit::stepper(ui, &say!(locale, "interface-scale"), (settings.scale_percent, "%"), 100..=200, 25);
    settings.scale_percent = scale.unwrap_or(settings.scale_percent);
    if scale.is_none() && settings.scale_percent > shown_percent {
        kit::paragraph(ui, &say!(locale, "interface-scale-limited", percent = usize::from(shown_percent)));
    }
    if !host.lacks_full_screen {
        settings.full_screen ^= kit::toggle(ui, &say!(locale, "full-screen"), settings.full_screen);
    }
}
