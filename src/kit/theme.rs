//! Colours, type and sizes.

use bevy_egui::egui::{Color32, Context, FontFamily, FontId, Stroke, Theme, style, vec2};

pub const GROUND: Color32 = Color32::from_rgb(0x16, 0x11, 0x0e);
/// Where a page's ground ends, at the bottom.
pub const DEEP: Color32 = Color32::from_rgb(0x0e, 0x0a, 0x08);
pub const CARD: Color32 = Color32::from_rgb(0x22, 0x1a, 0x15);
pub const BUTTON: Color32 = Color32::from_rgb(0x34, 0x29, 0x22);
pub const BUTTON_LIT: Color32 = Color32::from_rgb(0x44, 0x36, 0x2c);
pub const TEXT: Color32 = Color32::from_rgb(0xf3, 0xe9, 0xda);
pub const MUTED: Color32 = Color32::from_rgb(0xb5, 0xa5, 0x91);
/// For what is locked or disabled, and still has to be read.
pub const FAINT: Color32 = Color32::from_rgb(0x96, 0x88, 0x77);
pub const ACTION: Color32 = Color32::from_rgb(0xf0, 0xb5, 0x45);
pub const ACTION_LIT: Color32 = Color32::from_rgb(0xff, 0xc9, 0x63);
pub const CAPTURE: Color32 = Color32::from_rgb(0xff, 0x6a, 0x4d);
pub const HINT: Color32 = Color32::from_rgb(0x5f, 0xc7, 0xb0);
/// Text on anything bright.
pub const INK: Color32 = Color32::from_rgb(0x2a, 0x18, 0x08);

/// A tile's two fills.
pub const RAISED: [Color32; 2] = [BUTTON, BUTTON_LIT];
pub const SUNKEN: [Color32; 2] = [GROUND, BUTTON];

/// The least a finger can be sure to hit.
pub const TOUCH: f32 = 44.0;
pub const GAP: f32 = 8.0;
pub const ROUND: f32 = 12.0;
pub const CARD_ROUND: f32 = 16.0;

pub(super) const DISPLAY: &str = "display";
pub(super) const STRONG: &str = "strong";

pub const LABEL: TextStyle = strong(15.0);
pub const NOTE: TextStyle = body(15.0).ink(MUTED);
pub const CAPTION: TextStyle = body(13.0).ink(MUTED);

#[derive(Debug, Clone, Copy)]
pub struct TextStyle {
    /// `None` is the body's.
    pub(super) face: Option<&'static str>,
    pub size: f32,
    pub colour: Color32,
}

impl TextStyle {
    pub const fn ink(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    pub fn font(self) -> FontId {
        FontId::new(
            self.size,
            self.face.map_or(FontFamily::Proportional, |face| FontFamily::Name(face.into())),
        )
    }
}

/// From `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const fn body(size: f32) -> TextStyle {
    TextStyle { face: None, size, colour: TEXT }
}

pub const fn strong(size: f32) -> TextStyle {
    TextStyle { face: Some(STRONG), ..body(size) }
}

pub const fn display(size: f32) -> TextStyle {
    TextStyle { face: Some(DISPLAY), ..body(size) }
}

pub(super) fn install(context: &Context) {
    context.set_fonts(super::fonts::definitions(None));
    context.set_theme(Theme::Dark);
    context.options_mut(|options| {
        // A second pass would write every intent twice.
        options.max_passes = std::num::NonZeroUsize::MIN;
        options.zoom_with_keyboard = false;
        // On a slow device a quick tap can span more than egui allows a click.
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = 10.0;
    });
    context.all_styles_mut(|style| {
        style.spacing.item_spacing = vec2(GAP, GAP);
        style.spacing.scroll =
            style::ScrollStyle { floating_allocated_width: 0.0, ..style::ScrollStyle::thin() };
        style.spacing.scroll.foreground_color = true;
        style.spacing.scroll.dormant_handle_opacity = 0.5;
        style.interaction.selectable_labels = false;
        style.scroll_animation = style::ScrollAnimation::none();
        style.visuals.disabled_alpha = 1.0;
        style.visuals.extreme_bg_color = GROUND;
        style.visuals.override_text_color = Some(TEXT);
        style.visuals.selection.stroke = Stroke::new(2.0, ACTION);
        style.visuals.text_cursor.blink = false;
    });
}
