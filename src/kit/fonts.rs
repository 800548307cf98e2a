//! The fonts, and what becomes of text that they cannot draw. Only what people type can need more than is built in.

use std::{borrow::Cow, sync::Arc};

use bevy::prelude::*;
use bevy_egui::egui::{Context, FontData, FontDefinitions, FontFamily, Id};

use super::{
    Canvas,
    theme::{DISPLAY, STRONG, TextStyle},
};
use crate::base::{Delivery, Download, Host, Navigation, Pace, PlatformRequest, stable_hash};

const EXTENDED: [Download; 2] = [Download::RegularFont, Download::StrongFont];
const WANTED: &str = "extended fonts wanted";

/// `extended` takes the place of the two weights of the text font.
pub(super) fn definitions(extended: Option<[Vec<u8>; 2]>) -> FontDefinitions {
    let [regular, strong] = extended.map_or(
        [
            FontData::from_static(include_bytes!("../../assets/fonts/Inter-Regular.ttf")),
            FontData::from_static(include_bytes!("../../assets/fonts/Inter-SemiBold.ttf")),
        ],
        |fonts| fonts.map(FontData::from_owned),
    );
    let mut fonts = FontDefinitions::empty();
    for (name, data) in [
        ("body", regular),
        (STRONG, strong),
        (DISPLAY, FontData::from_static(include_bytes!("../../assets/fonts/Fraunces-SemiBold.ttf"))),
        ("icons", FontData::from_static(include_bytes!("../../assets/fonts/Phosphor-Bold.ttf"))),
        ("emblems", FontData::from_static(include_bytes!("../../assets/fonts/Phosphor-Fill.ttf"))),
    ] {
        fonts.font_data.insert(name.to_owned(), Arc::new(data));
    }
    for (family, first) in [
        (FontFamily::Proportional, "body"),
        (FontFamily::Monospace, "body"),
        (FontFamily::Name(STRONG.into()), STRONG),
        (FontFamily::Name(DISPLAY.into()), DISPLAY),
    ] {
        fonts.families.insert(family, [first, "icons", "emblems", "body"].map(str::to_owned).into());
    }
    fonts
}

/// As `scripts/fonts` cuts them.
fn is_extended(letter: char) -> bool {
    matches!(letter, '\u{180}'..='\u{52f}' | '\u{1e00}'..='\u{1fff}')
}

/// The text and the style as they can be drawn. Each run of letters that no font has becomes a box and a code of its
/// own, so that two names in another script can still be told apart.
pub fn drawable<'a>(context: &Context, text: &'a str, mut style: TextStyle) -> (Cow<'a, str>, TextStyle) {
    let is_basic = |letter: char| letter < '\u{180}';
    if text.chars().all(is_basic) {
        return (text.into(), style);
    }
    if text.chars().any(is_extended) {
        context.data_mut(|data| data.insert_temp(Id::new(WANTED), true));
        // The display font has none of them, and a name should be in one font.
        style.face = style.face.map(|_| STRONG);
    }
    let letters: Vec<(char, bool)> = context.fonts_mut(|fonts| {
        let mut font = fonts.fonts.font(&style.font().family);
        let known = font.characters();
        text.chars().map(|letter| (letter, is_basic(letter) || known.contains_key(&letter))).collect()
    });
    let mut drawn = String::new();
    for run in letters.chunk_by(|(_, is_known), (_, is_next_known)| is_known == is_next_known) {
        let part: String = run.iter().map(|(letter, _)| letter).collect();
        drawn += &if run[0].1 { part } else { format!("□{:04X}", stable_hash(&part) as u16) };
    }
    (drawn.into(), style)
}

#[derive(Default, PartialEq)]
pub(super) enum Extended {
    #[default]
    Absent,
    /// If that fails, they are asked for again on the next screen or dialog.
    AskedFor,
    Installed,
}

pub(super) fn fetch_when_needed(
    mut deliveries: MessageReader<Delivery>,
    canvas: Res<Canvas>,
    host: Res<Host>,
    navigation: Res<Navigation>,
    mut platform: MessageWriter<PlatformRequest>,
    mut pace: ResMut<Pace>,
    mut extended: Local<Extended>,
) {
    let is_font =
        |delivery: &&Delivery| matches!(delivery, Delivery::Fetched(download) if EXTENDED.contains(download));
    let has_come = deliveries.read().filter(is_font).count() > 0;
    if *extended == Extended::AskedFor && navigation.is_changed() {
        *extended = Extended::Absent;
    }
    let is_wanted = || canvas.context.data_mut(|data| data.remove_temp::<bool>(Id::new(WANTED))).is_some();
    if *extended == Extended::Installed || !(has_come || *extended == Extended::Absent && is_wanted()) {
        return;
    }
    if let [Some(regular), Some(strong)] = EXTENDED.map(host.downloaded.0) {
        canvas.context.set_fonts(definitions(Some([regular.into_owned(), strong.into_owned()])));
        *extended = Extended::Installed;
        pace.keep_drawing();
    } else if !has_come {
        platform.write_batch(EXTENDED.map(PlatformRequest::Fetch));
        *extended = Extended::AskedFor;
    }
}
