//! The window: its icon and title, and a size and mode that are remembered.

use std::time::Duration;

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::NonSendMarker,
    image::{CompressedImageFormats, ImageSampler, ImageType},
    prelude::*,
    time::common_conditions::on_real_timer,
    window::{WindowCloseRequested, WindowCreated, WindowMode, WindowResizeConstraints},
    winit::WINIT_WINDOWS,
};
use winit::window::Icon;

use crate::{
    base::{Locale, Phase, Settings},
    online::Online,
};

const TITLE: &str = "Fanorona";
const SMALLEST: u32 = 320;
/// Past any screen, and within what every graphics card can draw to.
pub(super) const LARGEST: u32 = 8192;

pub(super) fn plugin(app: &mut App) {
    // Not on every resize: dragging an edge would write to the disk sixty times a second.
    let now_and_then = on_real_timer(Duration::from_secs(1)).or_else(on_message::<WindowCloseRequested>);
    app.add_systems(
        Update,
        (set_icon, set_title, follow_full_screen, remember_size.run_if(now_and_then)).before(Phase::React),
    );
}

pub(super) fn describe(settings: &Settings) -> Window {
    let (width, height) = settings.window_size;
    Window {
        title: TITLE.to_owned(),
        name: Some("fanorona".to_owned()),
        resolution: (width.clamp(SMALLEST, LARGEST), height.clamp(SMALLEST, LARGEST)).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST as f32,
            min_height: SMALLEST as f32,
            ..default()
        },
        mode: mode(settings),
        ..default()
    }
}

fn mode(settings: &Settings) -> WindowMode {
    if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    }
}

fn follow_full_screen(settings: Res<Settings>, mut window: Single<&mut Window>) {
    if window.mode != mode(&settings) {
        window.mode = mode(&settings);
    }
}

fn set_title(online: Res<Online>, locale: Res<Locale>, mut window: Single<&mut Window>) {
    let title = match online.games().iter().filter(|game| game.is_own_turn()).count() {
        0 => TITLE.to_owned(),
        count => format!("({count}) {} · {TITLE}", say!(locale, "status-your-turn")),
    };
    if window.title != title {
        window.title = title;
    }
}

fn remember_size(window: Single<&Window>, mut settings: ResMut<Settings>) {
    let size = window.size().round().as_uvec2();
    if !settings.full_screen && size.min_element() >= SMALLEST && settings.window_size != size.into() {
        settings.window_size = size.into();
    }
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) -> Result {
    for event in created.read() {
        let image = Image::from_buffer(
            include_bytes!("../../../web/icon-192.png"),
            ImageType::Extension("png"),
            CompressedImageFormats::NONE,
            true,
            ImageSampler::Default,
            RenderAssetUsages::MAIN_WORLD,
        )?;
        let size = image.size();
        let icon = Icon::from_rgba(image.data.unwrap_or_default(), size.x, size.y)?;
        WINIT_WINDOWS.with_borrow(|windows| {
            windows.get_window(event.window).map(|window| window.set_window_icon(Some(icon)))
        });
    }
    Ok(())
}
