//! Draws only while something moves. At rest the camera is off, and the loop wakes only now and then.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    input::gamepad::GamepadEvent,
    platform::time::Instant,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{CachedPipeline, PipelineCache, PipelineDescriptor},
    },
    window::{RequestRedraw, WindowEvent},
    winit::{EventLoopProxyWrapper, RawWinitWindowEvent, UpdateMode, WinitSettings, WinitUserEvent},
};

use super::{Navigation, Phase, Settings};

/// The interface lays itself out one frame, and the board follows the next.
const SETTLING_FRAMES: u32 = 3;
/// A longer step would skip most of a stone's glide.
const LONGEST_STEP: Duration = Duration::from_millis(100);
/// How long the loop sleeps at rest: with nothing to wait for, while seconds are counted, and while a clock runs.
const IDLE_POLL: Duration = Duration::from_secs(4);
const SLOW_POLL: Duration = Duration::from_secs(1);
const QUICK_POLL: Duration = Duration::from_millis(80);

pub(super) fn plugin(app: &mut App) {
    let compiling = Arc::new(AtomicBool::new(false));
    app.insert_resource(Pace {
        frames_wanted: 2 * SETTLING_FRAMES,
        frames_to_first_picture: SETTLING_FRAMES + 1,
        resting: false,
        poll: IDLE_POLL,
        compiling: compiling.clone(),
    });
    app.insert_resource(polling_every(IDLE_POLL));
    app.add_message::<RawWinitWindowEvent>().init_resource::<Waker>();
    app.add_systems(Update, (notice_activity, rest_or_draw, choose_poll).chain().after(Phase::Show));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        let watch_pipelines = move |cache: Res<PipelineCache>| {
            // Bevy queues a compute pipeline that these limits never let it finish.
            let is_drawn = |pipeline: &CachedPipeline| {
                matches!(pipeline.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_))
            };
            let waiting = cache.waiting_pipelines().filter_map(|id| cache.pipelines().nth(id)).any(is_drawn);
            compiling.store(waiting, Ordering::Relaxed);
        };
        render_app.add_systems(Render, watch_pipelines.in_set(RenderSystems::Cleanup));
    }
}

#[derive(Resource)]
pub struct Pace {
    frames_wanted: u32,
    frames_to_first_picture: u32,
    resting: bool,
    poll: Duration,
    compiling: Arc<AtomicBool>,
}

impl Pace {
    /// Call on each frame in which something visible changes. `RUST_LOG=fanorona=debug` shows who does.
    #[track_caller]
    pub fn keep_drawing(&mut self) {
        debug!("drawing for {}", std::panic::Location::caller());
        self.frames_wanted = self.frames_wanted.max(SETTLING_FRAMES);
    }

    /// For a change that moves nothing else, such as a clock's next second.
    pub fn draw_once(&mut self) {
        self.frames_wanted = self.frames_wanted.max(1);
    }

    /// Call on each frame in which something is being timed, such as a clock, so that the loop wakes often.
    pub fn keep_time(&mut self) {
        self.poll = QUICK_POLL;
    }

    /// The same, for something that can wait a second.
    pub fn count_seconds(&mut self) {
        self.poll = self.poll.min(SLOW_POLL);
    }

    pub fn is_resting(&self) -> bool {
        self.resting
    }

    /// Whether the renderer is still making shaders, and so leaves things out of the picture.
    fn is_compiling(&self) -> bool {
        self.compiling.load(Ordering::Relaxed)
    }

    /// Whether a whole picture has been drawn since the start.
    pub fn has_shown_a_picture(&self) -> bool {
        self.frames_to_first_picture == 0
    }

    /// Seconds to move animations on by. The time spent at rest does not count.
    pub fn step(&self, time: &Time<Real>) -> f32 {
        if self.resting { 0.0 } else { time.delta().min(LONGEST_STEP).as_secs_f32() }
    }
}

/// One frame's share of a long job, so that the window goes on answering.
pub struct Budget {
    began: Instant,
    items_left: usize,
}

impl Default for Budget {
    fn default() -> Self {
        Self { began: Instant::now(), items_left: 1000 }
    }
}

impl Budget {
    const TIME: Duration = Duration::from_millis(60);

    /// Counts one item as done, and says whether there is room for another.
    pub fn spend(&mut self) -> bool {
        self.items_left = self.items_left.saturating_sub(1);
        self.items_left > 0 && self.began.elapsed() < Self::TIME
    }
}

/// Wakes the loop from another thread or a browser callback.
#[derive(Resource, Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn wake(&self) {
        self.0();
    }
}

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        let proxy = world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
        Self(Arc::new(move || {
            if let Some(proxy) = &proxy {
                // This fails only once the window has closed.
                proxy.send_event(WinitUserEvent::WakeUp).ok();
            }
        }))
    }
}

fn polling_every(wait: Duration) -> WinitSettings {
    let mode = UpdateMode::reactive_low_power(wait);
    WinitSettings { focused_mode: mode, unfocused_mode: mode }
}

fn notice_activity(
    mut pace: ResMut<Pace>,
    mut window: MessageReader<WindowEvent>,
    mut gamepad: MessageReader<GamepadEvent>,
    settings: Res<Settings>,
    navigation: Res<Navigation>,
) {
    // Raw mouse motion arrives even while the pointer is over another program.
    let ours = |event: &&WindowEvent| !matches!(event, WindowEvent::MouseMotion(_));
    let events = window.read().filter(ours).count() + gamepad.read().count();
    if events > 0 || settings.is_changed() || navigation.is_changed() || pace.is_compiling() {
        pace.keep_drawing();
    }
}

fn rest_or_draw(
    mut pace: ResMut<Pace>,
    mut camera: Single<&mut Camera>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if !pace.has_shown_a_picture() {
        pace.frames_to_first_picture =
            if pace.is_compiling() { SETTLING_FRAMES } else { pace.frames_to_first_picture - 1 };
    }
    pace.resting = pace.frames_wanted == 0;
    pace.frames_wanted = pace.frames_wanted.saturating_sub(1);
    if camera.is_active == pace.resting {
        camera.is_active = !pace.resting;
    }
    if !pace.resting {
        redraw.write(RequestRedraw);
    }
}

fn choose_poll(mut pace: ResMut<Pace>, mut winit: ResMut<WinitSettings>) {
    *winit = polling_every(std::mem::replace(&mut pace.poll, IDLE_POLL));
}
