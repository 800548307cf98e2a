//! The places. Each is a line here, and a data file, a shader and a landmark in `assets/places`.

use fanorona_engine::Level;
use serde::{Deserialize, Serialize};

use super::Phrase;

macro_rules! places {
    ($($place:ident: $file:literal, $first_level:ident;)+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Place {
            $($place),+
        }

        impl Place {
            pub const ALL: [Self; [$($file),+].len()] = [$(Self::$place),+];

            /// Where this level's character plays.
            pub fn of(level: Level) -> Self {
                Self::ALL[[$(Level::$first_level),+].partition_point(|&first| first <= level) - 1]
            }

            pub fn name(self) -> Phrase {
                Phrase::new([$(concat!("place-", $file)),+][self as usize])
            }

            pub fn ron(self) -> &'static str {
                [$(include_str!(concat!("../../assets/places/", $file, ".ron"))),+][self as usize]
            }

            /// The compiled picture of it from outside.
            pub fn landmark(self) -> &'static [u8] {
                [$(include_bytes!(concat!("../../assets/places/", $file, ".bin")).as_slice()),+][self as usize]
            }

            /// Its path among the assets, and its text.
            pub fn shader(self) -> (&'static str, &'static str) {
                [$((
                    concat!("places/", $file, ".wgsl"),
                    include_str!(concat!("../../assets/places/", $file, ".wgsl")),
                )),+][self as usize]
            }
        }
    };
}

// In the order in which they are won: what the settings store, the files' name, and the first level played there.
places! {
    Veranda: "veranda", Novice;
    Rock: "rock", Player;
    Palace: "palace", Master;
}

impl Default for Place {
    fn default() -> Self {
        Self::ALL[0]
    }
}
