//! A file's bytes as text. A library for this would bring every East Asian encoding's tables into the site's download.

use std::borrow::Cow;

/// Reads UTF-8, or UTF-16 with a byte-order mark. Also tells whether any bytes were not text, and became U+FFFD.
pub fn decode_text(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    match bytes {
        [0xff, 0xfe, rest @ ..] => decode_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => decode_utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => {
            let text = String::from_utf8_lossy(rest);
            let has_bad_bytes = matches!(text, Cow::Owned(_));
            (text, has_bad_bytes)
        }
    }
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (Cow<'_, str>, bool) {
    let (pairs, odd_byte) = bytes.as_chunks();
    let characters = char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok);
    let characters = characters.chain(odd_byte.iter().map(|_| None));
    let has_bad_bytes = characters.clone().any(|character| character.is_none());
    (characters.map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)).collect(), has_bad_bytes)
}
