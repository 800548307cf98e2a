//! The settings that are switches, numbers and words.

use bevy_egui::egui::Ui;

use crate::{
    base::{
        Fetch, FetchState, Host, Language, Locale, Persistence, PlatformRequest, Quality, Settings, Speed,
    },
    board::FrameRate,
    hud::install_button,
    kit::{self, UiAction},
    screens::{SERVER, in_app_browser},
};

pub(super) fn play(ui: &mut Ui, locale: &Locale, host: &Host, settings: &mut Settings) -> Option<UiAction> {
    settings.remarks ^= kit::toggle(ui, &say!(locale, "remarks"), settings.remarks);
    settings.coach ^= kit::toggle(ui, &say!(locale, "coach"), settings.coach);
    kit::note(ui, &say!(locale, "coach-about"));
    kit::heading(ui, &say!(locale, "settings-friends"));
    kit::text_field(ui, locale, host, &say!(locale, "your-name"), &mut settings.name);
    settings.phrases ^= kit::toggle(ui, &say!(locale, "live-phrases"), settings.phrases);
    kit::add_row(ui, [UiAction::open(SERVER).labelled(say!(locale, "live-server"))])
}

pub(super) fn saves(ui: &mut Ui, locale: &Locale, host: &Host) -> Option<UiAction> {
    if host.is_in_app {
        kit::heading(ui, &say!(locale, "settings-saves"));
        kit::paragraph(ui, &say!(locale, "in-app-about"));
        return kit::add_row(ui, [in_app_browser::button(locale)]);
    }
    if host.persistence != Persistence::Granted {
        kit::heading(ui, &say!(locale, "settings-saves"));
        kit::paragraph(ui, &say!(locale, "storage-evictable"));
        if host.install_method.is_some() {
            kit::paragraph(ui, &say!(locale, "storage-or-install"));
        }
    }
    kit::add_rows(ui, install_button(host, locale).map(|button| [button]))
}

pub(super) fn downloads(ui: &mut Ui, locale: &Locale, host: &Host) -> Option<UiAction> {
    let copy = host.offline_copy?;
    kit::heading(ui, &say!(locale, "settings-offline"));
    let size = copy.megabytes();
    let standing = match copy.state {
        FetchState::Offered => say!(locale, "offline-about"),
        FetchState::Running => say!(locale, "offline-fetching", size = size.clone()),
        FetchState::Failed => say!(locale, "offline-failed"),
        FetchState::Done => say!(locale, "offline-complete"),
    };
    kit::paragraph(ui, &standing);
    let waits = |fetch: &Fetch| matches!(fetch.state, FetchState::Offered | FetchState::Failed);
    let mut buttons = Vec::new();
    if waits(&copy) {
        buttons.push(UiAction::send_and_stay(PlatformRequest::KeepOffline).labelled(say!(
            locale,
            "offline-keep",
            size = size
        )));
    }
    if let Some(update) = host.update.filter(waits) {
        let label = say!(locale, "update-now", size = update.megabytes());
        buttons.push(UiAction::send_and_stay(PlatformRequest::AcceptUpdate).labelled(label));
    }
    kit::add_rows(ui, buttons.into_iter().map(|button| [button]))
}

pub(super) fn language(ui: &mut Ui, locale: &Locale, settings: &mut Settings) {
    let options = Language::ALL.map(|language| (language, language.name().to_owned()));
    settings.language =
        kit::choice(ui, &say!(locale, "language"), locale.language(), options).or(settings.language);
}

pub(super) fn sound(ui: &mut Ui, locale: &Locale, can_vibrate: bool, settings: &mut Settings) {
    settings.muted ^= kit::toggle(ui, &say!(locale, "mute"), settings.muted);
    kit::percent_stepper(ui, &say!(locale, "volume"), &mut settings.volume_percent, 0..=100, 10);
    kit::percent_stepper(ui, &say!(locale, "music"), &mut settings.music_percent, 0..=100, 20);
    kit::percent_stepper(ui, &say!(locale, "ambience"), &mut settings.ambience_percent, 0..=100, 20);
    settings.music_in_games ^= kit::toggle(ui, &say!(locale, "music-in-games"), settings.music_in_games);
    if can_vibrate {
        settings.vibration ^= kit::toggle(ui, &say!(locale, "vibration"), settings.vibration);
    }
}

pub(super) fn quality(ui: &mut Ui, locale: &Locale, frame_rate: &FrameRate, settings: &mut Settings) {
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

pub(super) fn motion(ui: &mut Ui, locale: &Locale, host: &Host, settings: &mut Settings) {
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

pub(super) fn display(
    ui: &mut Ui,
    locale: &Locale,
    host: &Host,
    shown_percent: u16,
    settings: &mut Settings,
) {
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
