//! Every word the player reads, from the Fluent files in `assets/locales`.

use bevy::prelude::*;
use fanorona_engine::{Level, Side};
use fluent::{FluentArgs, FluentResource, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};

use crate::{Phase, settings::Settings};

pub(crate) fn plugin(app: &mut App) {
    let language = Language::chosen(app.world().resource::<Settings>());
    app.insert_resource(Locale::new(language));
    app.add_systems(Update, follow_setting.run_if(resource_changed::<Settings>).in_set(Phase::React));
}

fn follow_setting(settings: Res<Settings>, mut locale: ResMut<Locale>) {
    let language = Language::chosen(&settings);
    if locale.language != language {
        *locale = Locale::new(language);
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    English,
    French,
    Malagasy,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::French, Self::Malagasy];

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::French => "fr",
            Self::Malagasy => "mg",
        }
    }

    pub fn source(self) -> &'static str {
        match self {
            Self::English => include_str!("../assets/locales/en.ftl"),
            Self::French => include_str!("../assets/locales/fr.ftl"),
            Self::Malagasy => include_str!("../assets/locales/mg.ftl"),
        }
    }

    /// The first of the system's language tags, such as `fr-MG`, that the game speaks.
    pub fn best_of(tags: impl IntoIterator<Item = String>) -> Self {
        tags.into_iter()
            .find_map(|tag| Self::ALL.into_iter().find(|known| tag.split('-').next() == Some(known.code())))
            .unwrap_or(Self::English)
    }

    fn chosen(settings: &Settings) -> Self {
        settings.language.unwrap_or_else(|| Self::best_of(sys_locale::get_locales()))
    }
}

/// A message and its arguments, not yet in any language. Make one with [`phrase!`](crate::phrase).
#[derive(Debug, Clone, PartialEq)]
pub struct Phrase {
    pub key: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Argument {
    Text(String),
    /// Chooses a plural form.
    Count(usize),
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<usize> for Argument {
    fn from(count: usize) -> Self {
        Self::Count(count)
    }
}

/// Levels and sides are selectors: each language words the whole sentence around them.
impl From<Level> for Argument {
    fn from(level: Level) -> Self {
        Self::Text(level.to_string())
    }
}

impl From<Side> for Argument {
    fn from(side: Side) -> Self {
        match side {
            Side::White => "white".into(),
            Side::Black => "black".into(),
        }
    }
}

/// `phrase!("stones", count = 3)` is a [`Phrase`]. A test finds each key used and checks every language.
#[macro_export]
macro_rules! phrase {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::locale::Phrase { key: $key, arguments: vec![$((stringify!($name), $value.into())),*] }
    };
}

/// `say!(locale, "stones", count = 3)` is that phrase in the player's language.
#[macro_export]
macro_rules! say {
    ($locale:expr, $($phrase:tt)+) => {
        $locale.say(&$crate::phrase!($($phrase)+))
    };
}

#[derive(Resource)]
pub struct Locale {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Locale {
    pub fn new(language: Language) -> Self {
        let id = language.code().parse().expect("language codes are well formed");
        let mut bundle = FluentBundle::new_concurrent(vec![id]);
        // All three languages run left to right, and the fonts lack the isolation marks.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(language.source().to_owned()).unwrap_or_else(|(rest, _)| rest);
        bundle.add_resource_overriding(resource);
        Self { language, bundle }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        let Some(pattern) = self.bundle.get_message(phrase.key).and_then(|message| message.value()) else {
            return phrase.key.to_owned();
        };
        let mut arguments = FluentArgs::new();
        for (name, value) in &phrase.arguments {
            match value {
                Argument::Text(text) => arguments.set(*name, text.as_str()),
                Argument::Count(count) => arguments.set(*name, *count),
            }
        }
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", phrase.key);
        text
    }
}
