//! Phosphor icons, by code point. `scripts/fonts` cuts the fonts down to the ones named here.

// Solid.
pub const SWORD: &str = "\u{e5ba}";
pub const STAR: &str = "\u{e46a}";
pub const LOCK: &str = "\u{e308}";
pub const WARNING: &str = "\u{e4e0}";

// Outlined.
pub const CLOSE: &str = "\u{e4f6}";
pub const CHECK: &str = "\u{e182}";
pub const MENU: &str = "\u{e2f0}";
pub const MINUS: &str = "\u{e32a}";
pub const PLUS: &str = "\u{e3d4}";
pub const FIRST: &str = "\u{e132}";
pub const PREVIOUS: &str = "\u{e138}";
pub const NEXT: &str = "\u{e13a}";
pub const LAST: &str = "\u{e130}";
pub const FAST_BACK: &str = "\u{e128}";
pub const FAST_ON: &str = "\u{e12a}";
pub const HELP: &str = "\u{e3e8}";
pub const SETTINGS: &str = "\u{e272}";
pub const UNFOLD: &str = "\u{e136}";
pub const FOLD: &str = "\u{e13c}";
pub const CLIMB: &str = "\u{e7ae}";
pub const LEARN: &str = "\u{e62c}";
pub const GAMES: &str = "\u{e464}";
pub const YOU: &str = "\u{e4c2}";
pub const HOME: &str = "\u{e2c2}";
pub const BACK: &str = "\u{e058}";
pub const QUIT: &str = "\u{e3da}";
pub const RUSH: &str = "\u{e492}";
pub const SHARE: &str = "\u{e408}";
pub const AGAIN: &str = "\u{e038}";
