//! Any bytes are refused, or are games that read back from their clean form with nothing changed.

#![no_main]

use fanorona_records::{read, write};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(import) = read(bytes) else { return };
    let clean = write(&import.records);
    let copy = read(clean.as_bytes()).unwrap_or_else(|error| panic!("{error}:\n{clean}"));
    assert_eq!(copy.warnings, [], "{clean}");
    assert_eq!(write(&copy.records), clean);
    for (copy, original) in copy.records.iter().zip(&import.records) {
        assert_eq!((copy.game(), copy.result), (original.game(), original.result));
    }
});
