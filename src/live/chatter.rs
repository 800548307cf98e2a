//! What the players say, and passing news of the game, each for a few seconds.

use std::time::Duration;

use bevy::prelude::*;
use fanorona_client::{GameAddress, News};
use fanorona_engine::{BySide, Side};
use fanorona_protocol::{Action as Deed, Phrase as Saying};

use super::{LiveCommand, SCREEN};
use crate::{
    base::{Announcement, Dialog, Locale, Pace, Phase, Phrase, Settings},
    kit::{self, Action, Sheet, add_dialog_over},
    online::{self, LiveGame, LiveNews, Online},
    phrase, say,
    view::{BoardView, Cue, words},
};

pub const SAY: Dialog = Dialog::new("Say");
const SHOWN_FOR: Duration = Duration::from_secs(6);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chatter>().add_systems(Update, listen.in_set(Phase::React));
    add_dialog_over(app, SCREEN, SAY, draw);
}

/// Words, and when they go.
type Passing = Option<(Phrase, Duration)>;

#[derive(Resource, Default)]
pub(super) struct Chatter {
    game: Option<GameAddress>,
    sayings: BySide<Passing>,
    news: Passing,
}

impl Chatter {
    pub fn tell(&mut self, news: Phrase, now: Duration) {
        self.news = Some((news, now + SHOWN_FOR));
    }

    pub fn saying(&self, side: Side) -> Option<Phrase> {
        self.sayings[side].clone().map(|(words, _)| words)
    }

    pub fn news(&self) -> Option<Phrase> {
        self.news.clone().map(|(words, _)| words)
    }

    /// The latest saying with its speaker, for where there is no room for a bubble.
    pub fn quotation(&self, view: &BoardView) -> Option<Phrase> {
        let said = Side::ALL.into_iter().filter_map(|side| Some((side, self.sayings[side].as_ref()?)));
        let (side, (saying, _)) = said.max_by_key(|(_, (_, until))| *until)?;
        Some(phrase!("spoken-remark", name = words::player(&view.players, side), words = saying.clone()))
    }
}

fn words_of(saying: Saying) -> Phrase {
    match saying {
        Saying::Hello => phrase!("say-hello"),
        Saying::GoodLuck => phrase!("say-good-luck"),
        Saying::WellPlayed => phrase!("say-well-played"),
        Saying::Oops => phrase!("say-oops"),
        Saying::OneMoment => phrase!("say-one-moment"),
        Saying::Thanks => phrase!("say-thanks"),
        Saying::GoodGame => phrase!("say-good-game"),
        _ => phrase!("say-goodbye"),
    }
}

/// What the board and the status would not show by themselves.
fn news_of(game: &LiveGame, side: Side, deed: &Deed) -> Option<Phrase> {
    let name = game.friend();
    Some(match (deed, side == game.side()?) {
        (Deed::GiveTime, true) => phrase!("live-time-given"),
        (Deed::GiveTime, false) => phrase!("live-time-received", name = name),
        (Deed::Decline, false) => phrase!("live-declined", name = name),
        (Deed::AcceptTakeBack, _) => phrase!("live-taken-back"),
        (Deed::DeclineNext, false) => phrase!("live-next-declined"),
        _ => return None,
    })
}

fn listen(
    mut news: MessageReader<LiveNews>,
    online: Res<Online>,
    settings: Res<Settings>,
    view: Res<BoardView>,
    locale: Res<Locale>,
    mut chatter: ResMut<Chatter>,
    mut pace: ResMut<Pace>,
    mut cues: MessageWriter<Cue>,
    mut announcements: MessageWriter<Announcement>,
) {
    let (chatter, now) = (&mut *chatter, online.now());
    if chatter.game.as_ref() != online.on_show() {
        *chatter = Chatter { game: online.on_show().cloned(), ..default() };
    }
    let is_over = |(_, until): &mut (Phrase, Duration)| *until <= now;
    let gone = Side::ALL.map(|side| chatter.sayings[side].take_if(is_over));
    if chatter.news.take_if(is_over).is_some() || gone.iter().any(Option::is_some) {
        pace.keep_drawing();
    }
    let Some(game) = online.shown() else { return news.clear() };
    for news in news.read() {
        match &**news {
            News::Said(at, side, saying)
                if at == game.at() && (settings.phrases || game.side() == Some(*side)) =>
            {
                chatter.sayings[*side] = Some((words_of(*saying), now + SHOWN_FOR));
                announcements
                    .write_batch(chatter.quotation(&view).map(|words| Announcement(locale.say(&words))));
                cues.write_batch((game.side() != Some(*side)).then_some(Cue::Button));
            }
            News::Did(at, deed) if at == game.at() => {
                news_of(game, deed.side, &deed.action).into_iter().for_each(|news| chatter.tell(news, now));
                cues.write_batch(game.allowed().answer.then_some(Cue::Button));
            }
            News::Refused(at, cause) if at == game.at() => chatter.tell(online::cause(*cause), now),
            _ => {}
        }
    }
}

fn draw(mut sheet: Sheet, locale: Res<Locale>, mut settings: ResMut<Settings>) {
    let mut shows = settings.phrases;
    sheet.show(&say!(locale, "live-say"), Sheet::NARROW, None, |ui| {
        let button = |&saying: &Saying| {
            Action::send_and_close(LiveCommand::Say(saying)).labelled(locale.say(&words_of(saying)))
        };
        let chosen = kit::add_rows(ui, Saying::ALL.chunks(2).map(|pair| pair.iter().map(button)));
        shows ^= kit::toggle(ui, &say!(locale, "live-phrases"), shows);
        chosen
    });
    if settings.phrases != shows {
        settings.phrases = shows;
    }
}
