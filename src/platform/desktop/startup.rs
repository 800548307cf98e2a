//! Starts Bevy's own plugins. They panic where there is no display or no driver, which a player should read
//! as a sentence.

use std::panic::{self, AssertUnwindSafe};

use bevy::{app::PluginGroupBuilder, prelude::*};

/// On Windows the game has no console of its own, so it writes to that of the terminal that started it, if one did.
pub(super) fn attach_console() {
    #[cfg(windows)]
    // SAFETY: it takes no pointer, and only fails where there is no such console.
    unsafe {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}

pub(super) fn add_engine(app: &mut App, plugins: PluginGroupBuilder) -> Result<(), String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let started = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins)));
    panic::set_hook(usual_hook);
    started.map_err(|panic| match panic.downcast_ref::<String>().map_or("", String::as_str) {
        cause if cause.contains("event loop") => {
            "Fanorona needs a display, and could not open one. To play in a terminal, run `fanorona-cli play`.".to_owned()
        }
        cause if cause.contains("GPU") => {
            "Fanorona found no graphics driver that it can use: it needs Vulkan, Metal or DirectX 12.".to_owned()
        }
        cause => format!("Fanorona could not start its window or graphics. {cause}"),
    })
}
