//! Data that the first move does not need. The desktop has it built in; the site fetches it when it is first wanted.

use std::borrow::Cow;

use super::Language;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Download {
    Tables,
    Puzzles,
    Openings,
    Words(Language),
    /// The two weights of the text font, with all of Latin, Greek and Cyrillic.
    RegularFont,
    StrongFont,
}

/// Gives a download's contents if they are here now. Otherwise ask with [`PlatformRequest::Fetch`](super::PlatformRequest::Fetch).
#[derive(Debug, Clone, Copy)]
pub struct Downloaded(pub fn(Download) -> Option<Cow<'static, [u8]>>);

impl Download {
    /// `web/tools/assemble.js` puts these in the site.
    pub fn file_name(self) -> String {
        match self {
            Self::Tables => "endings.bin".to_owned(),
            Self::Puzzles => "puzzles.ron.xz".to_owned(),
            Self::Openings => "openings.txt.xz".to_owned(),
            Self::Words(language) => format!("{}.ftl.xz", language.code()),
            Self::RegularFont => "Inter-Regular-Extended.ttf.xz".to_owned(),
            Self::StrongFont => "Inter-SemiBold-Extended.ttf.xz".to_owned(),
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn built_in(self) -> &'static [u8] {
        match self {
            Self::Tables => include_bytes!("../../assets/endings.bin"),
            Self::Puzzles => include_bytes!("../../assets/puzzles.ron"),
            Self::Openings => include_bytes!("../../assets/openings.txt"),
            Self::Words(language) => language.ftl().as_bytes(),
            Self::RegularFont => include_bytes!("../../assets/fonts/Inter-Regular-Extended.ttf"),
            Self::StrongFont => include_bytes!("../../assets/fonts/Inter-SemiBold-Extended.ttf"),
        }
    }
}

impl Default for Downloaded {
    /// Whatever is built in.
    fn default() -> Self {
        #[cfg(not(target_arch = "wasm32"))]
        return Self(|download| Some(download.built_in().into()));
        #[cfg(target_arch = "wasm32")]
        return Self(|_| None);
    }
}
