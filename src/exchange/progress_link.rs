//! A backup in a link, which is the only way out of an app's own browser: it saves no files.

use std::io::Read;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use bevy::prelude::*;
use fanorona_records::LinkError;
use flate2::{
    Compression,
    read::{ZlibDecoder, ZlibEncoder},
};

use crate::{
    base::{Delivery, Dialog, Locale, Phase, Phrase},
    kit::{self, Sheet, UiAction, add_dialog},
};

pub const BRING_PROGRESS: Dialog = Dialog::new("BringProgress");
const START: &str = "#progress=";
/// Android passes no more than a few times this from one app to another.
const MAX_FRAGMENT_BYTES: usize = 150_000;
/// More than a backup that fits would ever unpack to.
const MAX_UNPACKED_BYTES: u64 = 16 << 20;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<IncomingProgress>().add_message::<Confirmed>();
    app.add_systems(Update, bring.run_if(on_message::<Confirmed>).in_set(Phase::Intend));
    add_dialog(app, BRING_PROGRESS, draw_question);
}

/// It waits for the player's word, since anyone can send a link.
#[derive(Resource, Default)]
pub(super) struct IncomingProgress(pub Vec<u8>);

#[derive(Message, Debug, Clone, Copy)]
struct Confirmed;

/// With its `#`. `None` if that would be too long.
pub(super) fn write(backup: &str) -> Option<String> {
    let mut packed = Vec::new();
    ZlibEncoder::new(backup.as_bytes(), Compression::best()).read_to_end(&mut packed).ok()?;
    Some(START.to_owned() + &URL_SAFE_NO_PAD.encode(packed))
        .filter(|fragment| fragment.len() <= MAX_FRAGMENT_BYTES)
}

/// The backup, if the text has such a link.
pub(super) fn read(text: &str) -> Result<Option<Vec<u8>>, Phrase> {
    let Some((_, rest)) = text.split_once(START) else { return Ok(None) };
    let is_of_it = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    let encoded = rest.split(|letter| !is_of_it(letter)).next().unwrap_or_default();
    let packed = URL_SAFE_NO_PAD.decode(encoded).map_err(|_| LinkError::Damaged.message())?;
    let mut backup = Vec::new();
    match ZlibDecoder::new(&packed[..]).take(MAX_UNPACKED_BYTES).read_to_end(&mut backup) {
        Ok(length) if length as u64 == MAX_UNPACKED_BYTES => Err(LinkError::TooLong.message()),
        Ok(_) if super::backup::is_backup(&backup) => Ok(Some(backup)),
        _ => Err(LinkError::Damaged.message()),
    }
}

fn bring(mut incoming: ResMut<IncomingProgress>, mut deliveries: MessageWriter<Delivery>) {
    deliveries.write(Delivery::File { name: String::new(), bytes: std::mem::take(&mut incoming.0) });
}

fn draw_question(mut sheet: Sheet, locale: Res<Locale>) {
    let buttons = [
        UiAction::close().labelled(say!(locale, "live-not-now")),
        UiAction::send(Confirmed).primary(say!(locale, "progress-bring")),
    ];
    sheet.show(&say!(locale, "progress-title"), Sheet::NARROW, buttons, |ui| {
        kit::paragraph(ui, &say!(locale, "progress-about"));
        None
    });
}
