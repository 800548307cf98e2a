//! The languages. Each is a line here and a file in `assets/locales`.

use serde::{Deserialize, Serialize};

use super::Settings;

macro_rules! languages {
    ($($language:ident: $code:literal, $name:literal;)+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Language {
            $($language),+
        }

        impl Language {
            pub const ALL: [Self; [$($code),+].len()] = [$(Self::$language),+];

            pub fn code(self) -> &'static str {
                [$($code),+][self as usize]
            }

            /// In the language itself.
            pub fn name(self) -> &'static str {
                [$($name),+][self as usize]
            }

            #[cfg(not(target_arch = "wasm32"))]
            pub(super) fn ftl(self) -> &'static str {
                [$(include_str!(concat!("../../assets/locales/", $code, ".ftl"))),+][self as usize]
            }
        }
    };
}

// The first word is what the settings store, so it never changes.
languages! {
    English: "en", "English";
    French: "fr", "Français";
    Malagasy: "mg", "Malagasy";
}

impl Language {
    /// The first of the system's language tags, such as `fr-MG`, that the game speaks.
    pub fn best_of(tags: impl IntoIterator<Item = String>) -> Self {
        tags.into_iter()
            .find_map(|tag| Self::ALL.into_iter().find(|known| tag.split('-').next() == Some(known.code())))
            .unwrap_or(Self::English)
    }

    pub fn chosen(settings: &Settings) -> Self {
        settings.language.unwrap_or_else(|| Self::best_of(sys_locale::get_locales()))
    }
}
