//! The settings dialog.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::{
    base::{BoardMaterial, Host, Keeping, Language, Locale, Settings, Speed, View},
    hud::install_button,
    kit::{self, Sheet},
    say,
    view::Cue,
};

pub(super) fn draw(
    mut sheet: Sheet,
    locale: Res<Locale>,
    host: Res<Host>,
    mut settings: ResMut<Settings>,
    mut cues: MessageWriter<Cue>,
) {
    let (mut edited, shown_percent) = (settings.clone(), sheet.canvas.scale_percent);
    sheet.show(&say!(locale, "settings"), Sheet::WIDE, None, |ui| {
        language(ui, &locale, &mut edited);
        board(ui, &locale, &mut edited);
        motion_and_sound(ui, &locale, &host, &mut edited);
        display(ui, &locale, &host, shown_percent, &mut edited);
        if host.keeping != Keeping::ForGood {
            kit::heading(ui, &say!(locale, "settings-saves"));
            kit::paragraph(ui, &say!(locale, "storage-evictable"));
        }
        kit::add_rows(ui, install_button(&host, &locale).map(|button| [button]))
    });
    if (edited.volume_percent, edited.muted) != (settings.volume_percent, settings.muted) {
        cues.write(Cue::Capture { link: 0 });
    }
    settings.set_if_neq(edited);
}

fn language(ui: &mut Ui, locale: &Locale, settings: &mut Settings) {
    let options =
        Language::ALL.map(|language| (language, say!(locale, "language-name", language = language.code())));
    settings.language =
        kit::choice(ui, &say!(locale, "language"), locale.language(), options).or(settings.language);
}

fn board(ui: &mut Ui, locale: &Locale, settings: &mut Settings) {
    kit::heading(ui, &say!(locale, "settings-board"));
    let views = [(View::Solid, say!(locale, "view-solid")), (View::Flat, say!(locale, "view-flat"))];
    kit::choose(ui, &say!(locale, "view"), &mut settings.view, views);
    let materials = [
        (BoardMaterial::Rosewood, say!(locale, "material-rosewood")),
        (BoardMaterial::Granite, say!(locale, "material-granite")),
        (BoardMaterial::Contrast, say!(locale, "material-contrast")),
    ];
    kit::choose(ui, &say!(locale, "material"), &mut settings.material, materials);
    settings.on_end ^= kit::toggle(ui, &say!(locale, "on-end"), settings.on_end);
    settings.coach ^= kit::toggle(ui, &say!(locale, "coach"), settings.coach);
    kit::note(ui, &say!(locale, "coach-about"));
}

fn motion_and_sound(ui: &mut Ui, locale: &Locale, host: &Host, settings: &mut Settings) {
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
    settings.muted ^= kit::toggle(ui, &say!(locale, "mute"), settings.muted);
    let volume = kit::stepper(ui, &say!(locale, "volume"), settings.volume_percent, 0..=100, 10);
    settings.volume_percent = volume.unwrap_or(settings.volume_percent);
    if host.can_vibrate {
        settings.vibration ^= kit::toggle(ui, &say!(locale, "vibration"), settings.vibration);
    }
}

fn display(ui: &mut Ui, locale: &Locale, host: &Host, shown_percent: u16, settings: &mut Settings) {
    kit::heading(ui, &say!(locale, "settings-display"));
    let scale = kit::stepper(ui, &say!(locale, "interface-scale"), settings.scale_percent, 100..=200, 25);
    settings.scale_percent = scale.unwrap_or(settings.scale_percent);
    if scale.is_none() && settings.scale_percent > shown_percent {
        kit::paragraph(ui, &say!(locale, "interface-scale-limited", percent = usize::from(shown_percent)));
    }
    if !host.lacks_full_screen {
        settings.full_screen ^= kit::toggle(ui, &say!(locale, "full-screen"), settings.full_screen);
    }
}
