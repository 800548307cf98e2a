//! Every word the player reads, from the Fluent files in `assets/locales`.

use bevy::prelude::*;
use fanorona_engine::Refusal;
use fanorona_message::Arg;
/// A message and its arguments, not yet in any language. Make one with [`phrase!`](crate::phrase).
pub use fanorona_message::Message as Phrase;
use fluent::{FluentArgs, FluentResource, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};

use super::{Phase, Settings};

pub(super) fn plugin(app: &mut App) {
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
            Self::English => include_str!("../../assets/locales/en.ftl"),
            Self::French => include_str!("../../assets/locales/fr.ftl"),
            Self::Malagasy => include_str!("../../assets/locales/mg.ftl"),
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

/// `phrase!("stones", count = 3)` is a [`Phrase`]. A test finds each key used and checks every language.
#[macro_export]
macro_rules! phrase {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::base::Phrase::new($key)$(.with(stringify!($name), $value))*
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
        for (name, value) in &phrase.args {
            match value {
                Arg::Text(text) => arguments.set(*name, text.as_str()),
                Arg::Count(count) => arguments.set(*name, *count),
                Arg::Message(inner) => arguments.set(*name, self.say(inner)),
                Arg::Refusal(rule) => arguments.set(*name, self.say(&refusal(*rule))),
            }
        }
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", phrase.key);
        text
    }
}

pub fn refusal(refusal: Refusal) -> Phrase {
    match refusal {
        Refusal::GameOver => phrase!("refusal-game-over"),
        Refusal::OffBoard => phrase!("refusal-off-board"),
        Refusal::NoStone => phrase!("refusal-no-stone"),
        Refusal::NotYourStone => phrase!("refusal-not-your-stone"),
        Refusal::StoneBlocked => phrase!("refusal-stone-blocked"),
        Refusal::MustCapture => phrase!("refusal-must-capture"),
        Refusal::Occupied => phrase!("refusal-occupied"),
        Refusal::NotAdjacent => phrase!("refusal-not-adjacent"),
        Refusal::NoDiagonal => phrase!("refusal-no-diagonal"),
        Refusal::SameDirection => phrase!("refusal-same-direction"),
        Refusal::AlreadyVisited => phrase!("refusal-already-visited"),
        Refusal::ChainMustCapture => phrase!("refusal-chain-must-capture"),
        Refusal::OtherStoneInChain | Refusal::DifferentChain => phrase!("refusal-other-stone"),
        Refusal::ChainMustContinue => phrase!("refusal-chain-must-continue"),
        Refusal::NoChain => phrase!("refusal-no-chain"),
        Refusal::NoSuchCapture => phrase!("refusal-no-such-capture"),
        Refusal::MustChoose => phrase!("refusal-must-choose"),
        Refusal::MustFeedEater => phrase!("refusal-must-feed"),
        Refusal::MustPlace => phrase!("refusal-must-place"),
        Refusal::NothingToPlace => phrase!("refusal-nothing-to-place"),
        Refusal::CannotChain => phrase!("refusal-cannot-chain"),
    }
}
