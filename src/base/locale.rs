//! Every word the player reads, from the Fluent files in `assets/locales`.

use bevy::prelude::*;
use fanorona_engine::Refusal;
use fanorona_message::Arg;
/// A message and its arguments, not yet in any language. Make one with `phrase!`.
pub use fanorona_message::Message as Phrase;
use fluent::{FluentArgs, FluentResource, concurrent::FluentBundle};

use super::{Delivery, Download, Host, Language, Notice, Phase, PlatformRequest, Settings};

/// Always built in, and spoken until another language has been downloaded.
const ENGLISH: &str = include_str!("../../assets/locales/en.ftl");

pub(super) fn plugin(app: &mut App) {
    let language = Language::chosen(app.world().resource::<Settings>());
    app.insert_resource(
        Locale::if_downloaded(language, app.world().resource()).unwrap_or_else(Locale::english),
    );
    app.add_systems(Update, follow_setting.in_set(Phase::React));
}

fn follow_setting(
    mut deliveries: MessageReader<Delivery>,
    settings: Res<Settings>,
    host: Res<Host>,
    mut locale: ResMut<Locale>,
    mut platform: MessageWriter<PlatformRequest>,
    mut notices: MessageWriter<Notice>,
) {
    let is_words = |delivery: &&Delivery| matches!(delivery, Delivery::Fetched(Download::Words(_)));
    let fetched: Vec<&Delivery> = deliveries.read().filter(is_words).collect();
    if !settings.is_changed() && fetched.is_empty() {
        return;
    }
    let language = Language::chosen(&settings);
    if language == locale.language {
        return;
    }
    match Locale::if_downloaded(language, &host) {
        Some(ready) => *locale = ready,
        None if fetched.contains(&&Delivery::Fetched(Download::Words(language))) => {
            notices.write(Notice(phrase!("language-unavailable")));
        }
        None => _ = platform.write(PlatformRequest::Fetch(Download::Words(language))),
    }
}

#[derive(Resource)]
pub struct Locale {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Locale {
    pub fn english() -> Self {
        Self::new(Language::English, ENGLISH.to_owned())
    }

    pub fn if_downloaded(language: Language, host: &Host) -> Option<Self> {
        if language == Language::English {
            return Some(Self::english());
        }
        let text = host.downloaded.0(Download::Words(language))?;
        Some(Self::new(language, String::from_utf8_lossy(&text).into_owned()))
    }

    fn new(language: Language, source: String) -> Self {
        let id = language.code().parse().expect("language codes are well formed");
        let mut bundle = FluentBundle::new_concurrent(vec![id]);
        // The languages all run left to right, and the fonts lack the isolation marks.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest);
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
