//! The lower-case names of options and levels, as the protocol and the command line spell them.

use crate::text::excerpt;

/// A word that is none of an option's values.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{found}` is not one of {expected}")]
pub struct NameError {
    found: String,
    expected: String,
}

impl NameError {
    pub(crate) fn new(found: &str, expected: &[&str]) -> NameError {
        NameError { found: excerpt(found), expected: expected.join(", ") }
    }
}

/// Gives a field-less enum `ALL`, `Display`, and a `FromStr` that takes any letter case.
macro_rules! named {
    ($type:ident { $($variant:ident => $name:literal),+ $(,)? }) => {
        impl $type {
            pub const ALL: [$type; [$($name),+].len()] = [$($type::$variant),+];
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(match self { $($type::$variant => $name),+ })
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::NameError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                match text.to_ascii_lowercase().as_str() {
                    $($name => Ok($type::$variant),)+
                    _ => Err($crate::NameError::new(text, &[$($name),+])),
                }
            }
        }
    };
}
pub(crate) use named;
