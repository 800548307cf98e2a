//! A file read one game at a time.

use super::{
    MAX_BYTES, MAX_GAME_BYTES, MAX_GAMES, abstract_play::AbstractPlay, boardspace, fgn::Fgn, sgf::Sgf,
};
use crate::warning::Warnings;
use crate::{Record, RecordError, Warning};

/// Yields a file's games in order, each checked. It borrows nothing, so it can be kept from one frame to the next.
///
/// An error is the last item. A file without a game yields [`RecordError::NoGame`].
///
/// ```
/// let mut reader = fanorona_records::Reader::new(b"1. f2-e3A * 1. e2e3+ f4e5-,e4+ *")?;
/// assert_eq!(reader.next().unwrap()?.game().turns().len(), 1);
/// assert!(reader.progress() < 0.5);
/// assert_eq!(reader.count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reader {
    text: String,
    /// Bytes of `text` that have been read.
    at: usize,
    /// `None` once it has ended.
    form: Option<Form>,
    games: usize,
    warnings: Warnings,
}

enum Form {
    Fgn(Box<Fgn>),
    Sgf(Sgf),
    Json(AbstractPlay),
}

/// The text that the next game must lie within.
pub struct Window<'a> {
    /// Shortened as it is read.
    pub rest: &'a str,
    pub reaches_end: bool,
}

impl Reader {
    /// Only decodes the text and sees which form it has.
    pub fn new(bytes: &[u8]) -> Result<Reader, RecordError> {
        if bytes.len() > MAX_BYTES {
            return Err(RecordError::TooLarge);
        }
        let (text, has_bad_bytes) = crate::decode_text(bytes);
        // Some programs pad the end of a file with zeros.
        let mut text = text.trim_end_matches('\0').to_owned();
        for ending in ["\r\n", "\r", "\u{b}", "\u{85}", "\u{2028}", "\u{2029}"] {
            if text.contains(ending) {
                text = text.replace(ending, "\n");
            }
        }
        let line_of = |c| Some(1 + text[..text.find(c)?].matches('\n').count());
        if let Some(line) = line_of('\0') {
            return Err(RecordError::NotText { line });
        }
        let mut warnings = Warnings::default();
        if has_bad_bytes && let Some(line) = line_of(char::REPLACEMENT_CHARACTER) {
            warnings.add(Warning::LostLetters { line });
        }
        let opening = &text[..text.floor_char_boundary(4096)];
        let form = if Sgf::opens(opening) {
            Form::Sgf(Sgf::START)
        } else if AbstractPlay::opens(opening) {
            Form::Json(AbstractPlay::default())
        } else {
            Form::Fgn(Box::default())
        };
        Ok(Reader { text, at: 0, form: Some(form), games: 0, warnings })
    }

    /// The first [`MAX_WARNINGS`](crate::MAX_WARNINGS), of the games read so far.
    pub fn remarks(&self) -> &[Warning] {
        &self.warnings.0
    }

    /// How much of the file has been read, from 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.form.is_none() { 1.0 } else { self.at as f32 / self.text.len().max(1) as f32 }
    }

    fn next_game(&mut self) -> Result<Option<Record>, RecordError> {
        let end = self.text.floor_char_boundary(self.at + MAX_GAME_BYTES);
        let mut window = Window { rest: &self.text[self.at..end], reaches_end: end == self.text.len() };
        let record = match &mut self.form {
            None => return Ok(None),
            Some(Form::Fgn(fgn)) => fgn.next_game(&mut window, &mut self.warnings)?,
            Some(Form::Sgf(sgf)) => sgf
                .next_game(&mut window)?
                .map(|game| boardspace::record(&game, &mut self.warnings))
                .transpose()?,
            Some(Form::Json(json)) => json.next_game(&mut window, &mut self.warnings)?,
        };
        self.at = end - window.rest.len();
        self.games += usize::from(record.is_some());
        match self.games {
            0 => Err(RecordError::NoGame),
            games if games > MAX_GAMES => Err(RecordError::TooManyGames),
            _ => Ok(record),
        }
    }
}

impl Iterator for Reader {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = self.next_game().transpose();
        if !matches!(item, Some(Ok(_))) {
            self.form = None;
        }
        item
    }
}
