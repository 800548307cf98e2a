//! Short ways to write a phrase, in scope everywhere.

/// `phrase!("stones", count = 3)` is a [`Phrase`]. A test finds each key used and checks every language.
macro_rules! phrase {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::base::Phrase::new($key)$(.with(stringify!($name), $value))*
    };
}

/// `say!(locale, "stones", count = 3)` is that phrase in the player's language.
macro_rules! say {
    ($locale:expr, $($phrase:tt)+) => {
        $locale.say(&phrase!($($phrase)+))
    };
}
