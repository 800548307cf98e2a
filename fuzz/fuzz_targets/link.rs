//! Any text is refused, or is a game whose own link opens it again.

#![no_main]

use crc::{CRC_24_OPENPGP, Crc};
use fanorona_records::Link;

const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_24_OPENPGP);

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Chance would never pass the checksum, so each text is also tried with the right one.
    let sealed = format!("{text}.{:06x}", CHECKSUM.checksum(text.as_bytes()));
    for link in [text, &sealed].into_iter().flat_map(Link::read) {
        assert_eq!(Link::read(&link.fragment()), Ok(link));
    }
});
