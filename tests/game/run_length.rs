//! How much a test does. `scripts/test long` sets `FANORONA_TESTS=long`.

pub fn is_long() -> bool {
    std::env::var("FANORONA_TESTS").is_ok_and(|length| length == "long")
}

/// The number in this variable, or else the one for this run's length.
pub fn setting(variable: &str, short: u64, long: u64) -> u64 {
    std::env::var(variable).map_or(if is_long() { long } else { short }, |text| text.parse().unwrap())
}
