//! A change with its checksum: the key, the text if there is one, and 16 hexadecimal digits.

use xxhash_rust::xxh3::xxh3_64;

use crate::Change;

// Neither byte occurs in UTF-8, so the next record can be found after any damage.
const END_OF_FIELD: u8 = 0xFE;
const END_OF_RECORD: u8 = 0xFF;
/// The bytes that a record adds to a key and its text.
pub const OVERHEAD: usize = 19;

pub fn encode<'a>(changes: impl IntoIterator<Item = Change<'a>>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (key, text) in changes {
        let start = bytes.len();
        for field in [Some(key), text].into_iter().flatten() {
            bytes.extend_from_slice(field.as_bytes());
            bytes.push(END_OF_FIELD);
        }
        bytes.extend_from_slice(checksum(&bytes[start..]).as_bytes());
        bytes.push(END_OF_RECORD);
    }
    bytes
}

/// Gives `None` for each damaged stretch.
pub fn decode(bytes: &[u8]) -> impl Iterator<Item = Option<Change<'_>>> {
    bytes.split_inclusive(|&byte| byte == END_OF_RECORD).map(|record| {
        let (body, sum) = record.strip_suffix(&[END_OF_RECORD])?.split_last_chunk::<16>()?;
        if checksum(body).as_bytes() != sum {
            return None;
        }
        let mut fields = body.strip_suffix(&[END_OF_FIELD])?.splitn(2, |&byte| byte == END_OF_FIELD);
        Some((str::from_utf8(fields.next()?).ok()?, fields.next().map(str::from_utf8).transpose().ok()?))
    })
}

fn checksum(bytes: &[u8]) -> String {
    format!("{:016x}", xxh3_64(bytes))
}
