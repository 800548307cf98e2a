//! The frame that screens draw in: its safe area, its scale, and its link to input.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Context, Id, LayerId, Ui, UiBuilder},
};

use super::{Control, Listing, Prompt, Transition, WindowShape, focus, taps, theme};
use crate::{
    base::{Device, Dialog, Host, MenuInput, Navigation, Pace, Settings},
    view::{BoardView, Cue},
};

/// Every screen fits this many points, either way up. The interface scale stops where less would be left.
const SMALLEST_SCREEN: Vec2 = Vec2::new(320.0, 568.0);
/// In a window larger than this, the interface grows with it.
const USUAL_SCREEN: Vec2 = Vec2::new(800.0, 1280.0);

#[derive(Resource)]
pub struct Canvas {
    pub context: Context,
    /// The window less its notches, in interface points.
    pub rect: egui::Rect,
    /// The dialog drawn in this frame. Opening another takes effect in the next.
    pub dialog: Option<Dialog>,
    /// The page drawn in this frame, in the place of the screen. It may be under that dialog.
    pub page: Option<Dialog>,
    pub transition: Transition,
    pub reduced_motion: bool,
    /// As much of the chosen interface size as the window has room for.
    pub scale_percent: u16,
    /// A tap is so recent that the next one there may be taken for its double.
    pub expects_second_tap: bool,
    ready: bool,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            context: default(),
            rect: egui::Rect::ZERO,
            dialog: None,
            page: None,
            transition: default(),
            reduced_motion: false,
            scale_percent: 100,
            expects_second_tap: false,
            ready: false,
        }
    }
}

impl Canvas {
    pub fn is_ready(&self) -> bool {
        self.ready
    }

    pub fn shape(&self) -> WindowShape {
        WindowShape::of(self.rect)
    }

    /// A part of the screen or the page. It is deaf while a dialog is open over that.
    pub fn region(&self, name: &str, rect: egui::Rect) -> Ui {
        let mut ui = self.overlay(name, rect);
        ui.set_opacity(self.transition.opacity());
        if self.dialog != self.page {
            ui.disable();
        }
        ui
    }

    /// A part that stays live over a dialog.
    pub fn overlay(&self, name: impl std::hash::Hash + std::fmt::Debug, rect: egui::Rect) -> Ui {
        let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(rect);
        let mut ui = Ui::new(self.context.clone(), Id::new(name), builder);
        ui.set_clip_rect(self.context.viewport_rect());
        ui
    }

    pub fn to_window(&self, rect: egui::Rect) -> Rect {
        let rect = rect * self.context.zoom_factor();
        Rect::new(rect.min.x, rect.min.y, rect.max.x, rect.max.y)
    }

    pub fn to_interface(&self, position: Vec2) -> egui::Pos2 {
        egui::pos2(position.x, position.y) / self.context.zoom_factor()
    }
}

/// What could be pressed or read in the last frame, for tests and screen readers.
#[derive(Resource, Debug, Default)]
pub struct Controls {
    pub all: Vec<Control>,
    pub focused: Option<Control>,
    /// Those, with all the other words on screen.
    pub listing: Listing,
    /// Text that had to be cut short to fit.
    pub cut_short: Vec<String>,
    /// Where there are words, and whether they are a title.
    pub texts: Vec<(egui::Rect, bool)>,
    /// The gamepad's buttons that were pictured.
    pub prompts: Vec<&'static str>,
    pub was_pressed: bool,
}

/// Whether the window is as short and wide as a phone held sideways.
pub(super) fn is_sideways(context: &Context) -> bool {
    let size = context.viewport_rect().size();
    size.y < 480.0 && size.x > size.y
}

/// Run condition: this dialog is the one to draw.
pub(super) fn drawing(dialog: Dialog) -> impl Fn(Res<Canvas>) -> bool {
    move |canvas| canvas.dialog == Some(dialog)
}

pub(super) fn begin_frame(
    mut contexts: EguiContexts,
    mut canvas: ResMut<Canvas>,
    mut menu: ResMut<MenuInput>,
    navigation: Res<Navigation>,
    host: Res<Host>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
    device: Res<Device>,
    settings: Res<Settings>,
    window: Single<&Window>,
    mut installed: Local<bool>,
) -> Result {
    let context = contexts.ctx_mut()?;
    // Fonts arrive a frame after they are set, and nothing can be drawn without them.
    canvas.ready = std::mem::replace(&mut *installed, true);
    if !canvas.ready {
        theme::install(context);
    }
    let sides = Vec2::new(window.size().min_element(), window.size().max_element());
    // By steps, since each new size has all its letters drawn again.
    let growth = (((sides / USUAL_SCREEN).min_element() * 20.0).floor() / 20.0).max(1.0);
    let most = (sides / SMALLEST_SCREEN).min_element().max(0.5);
    let zoom = (growth * f32::from(settings.scale_percent.clamp(50, 200)) / 100.0).min(most);
    context.set_zoom_factor(zoom);
    canvas.scale_percent = (zoom / growth * 100.0).round() as u16;

    let [top, right, bottom, left] = host.safe_area_insets.map(|inset| inset / context.zoom_factor());
    let size = window.size() / context.zoom_factor();
    canvas.rect = egui::Rect::from_x_y_ranges(left..=size.x - right, top..=size.y - bottom);
    canvas.context = context.clone();
    canvas.dialog = navigation.dialog();
    canvas.page = navigation.page();
    canvas.reduced_motion = settings.motion_is_reduced(&host);
    let is_instant = canvas.reduced_motion || !pace.has_shown_a_picture();
    canvas.transition.advance(navigation.screen(), navigation.page(), time.delta_secs(), is_instant);
    if !canvas.transition.is_over() {
        pace.keep_drawing();
    }
    focus::begin(context, &mut menu, *device, canvas.dialog);
    canvas.expects_second_tap = taps::begin(context, canvas.dialog, time.delta());
    if canvas.expects_second_tap {
        pace.keep_time();
    }
    Ok(())
}

pub(super) fn end_frame(
    canvas: Res<Canvas>,
    view: Res<BoardView>,
    mut menu: ResMut<MenuInput>,
    mut controls: ResMut<Controls>,
    mut cues: MessageWriter<Cue>,
    mut pace: ResMut<Pace>,
) {
    let context = &canvas.context;
    *controls = focus::end(context, canvas.dialog.is_some() || !view.usage.takes_keys());
    if controls.was_pressed {
        cues.write(Cue::Button);
    }
    if let Some(control) = controls.focused.as_ref().filter(|control| control.pressable) {
        Prompt::CONFIRM.paint_on_corner(
            &canvas.overlay("confirm", canvas.rect),
            control.rect.intersect(control.window),
            egui::Align2::LEFT_TOP,
        );
    }
    menu.focused = controls.focused.is_some();
    menu.spelling = focus::take_is_spelling(context);
    menu.typing = context.text_edit_focused();
    if context.requested_repaint_last_pass() {
        pace.keep_drawing();
    }
}
