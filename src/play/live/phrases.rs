//! What the players say, and passing news of the game, each for a few seconds.

use std::time::Duration;

use bevy::prelude::*;
use fanorona_client::{ClientEvent, GameAddress};
use fanorona_engine::{BySide, Side};
use fanorona_protocol::{Cause, LiveAction, Phrase as Saying, Proposal, Status};

use super::LiveCommand;
use crate::{
    base::{Announcement, Dialog, Locale, Pace, Phase, Phrase, Screen, Settings},
    kit::{self, Item, Sheet, UiAction, add_dialog_over},
    online::{self, LiveGame, Online, OnlineEvent},
    view::{BoardView, Cue, words},
};

const SAY: Dialog = Dialog::new("Say");
const SHOWN_FOR: Duration = Duration::from_secs(6);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Phrases>().add_systems(Update, listen.in_set(Phase::React));
    add_dialog_over(app, Screen::LIVE, SAY, draw);
}

/// Words, and when they go.
type Passing = Option<(Phrase, Duration)>;

#[derive(Resource, Default)]
pub struct Phrases {
    game: Option<GameAddress>,
    sayings: BySide<Passing>,
    news: Passing,
}

impl Phrases {
    pub fn tell(&mut self, news: Phrase, now: Duration) {
        self.news = Some((news, now + SHOWN_FOR));
    }

    /// Puts each saying beside its speaker, who is "You" at their own device.
    pub fn add_to(&self, view: &mut BoardView, game: &LiveGame) {
        for side in Side::ALL {
            view.players[side].remark = self.sayings[side].clone().map(|(words, _)| words);
        }
        if let Some(own) = game.side() {
            (view.players[own].name, view.players[own.other()].name) = (None, Some(game.friend()));
        }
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

pub fn say_button(game: &LiveGame, locale: &Locale) -> Item {
    let has_company = matches!(game.status(), Some(Status::Playing | Status::Over)) && !game.is_gone();
    UiAction::open(SAY).offered_if(has_company, say!(locale, "live-say"))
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
        Saying::Goodbye => phrase!("say-goodbye"),
    }
}

/// What the board and the status would not show by themselves.
fn news_of(game: &LiveGame, side: Side, action: &LiveAction) -> Option<Phrase> {
    let name = game.friend();
    Some(match (action, side == game.side()?) {
        (LiveAction::GiveTime, true) => phrase!("live-time-given"),
        (LiveAction::GiveTime, false) => phrase!("live-time-received", name = name),
        (LiveAction::Decline, false) => phrase!("live-declined", name = name),
        (LiveAction::AcceptTakeBack, _) => phrase!("live-taken-back"),
        (LiveAction::DeclineNext, false) => phrase!("live-next-declined"),
        _ => return None,
    })
}

fn listen(
    mut events: MessageReader<OnlineEvent>,
    online: Res<Online>,
    settings: Res<Settings>,
    view: Res<BoardView>,
    locale: Res<Locale>,
    mut phrases: ResMut<Phrases>,
    mut pace: ResMut<Pace>,
    mut cues: MessageWriter<Cue>,
    mut announcements: MessageWriter<Announcement>,
) {
    let (phrases, now) = (&mut *phrases, online.now());
    if phrases.game.as_ref() != online.on_show() {
        *phrases = Phrases { game: online.on_show().cloned(), ..default() };
    }
    let is_over = |(_, until): &mut (Phrase, Duration)| *until <= now;
    let gone = Side::ALL.map(|side| phrases.sayings[side].take_if(is_over));
    if phrases.news.take_if(is_over).is_some() || gone.iter().any(Option::is_some) {
        pace.keep_drawing();
    }
    let Some(game) = online.shown() else { return events.clear() };
    for event in events.read() {
        match &**event {
            ClientEvent::Said(at, side, saying)
                if at == game.at() && (settings.phrases || game.side() == Some(*side)) =>
            {
                phrases.sayings[*side] = Some((words_of(*saying), now + SHOWN_FOR));
                if let Some(words) = phrases.quotation(&view) {
                    announcements.write(Announcement(locale.say(&words)));
                }
                if game.side() != Some(*side) {
                    cues.write(Cue::Button);
                }
            }
            ClientEvent::Acted(at, last) if at == game.at() => {
                if let Some(words) = news_of(game, last.side, &last.action) {
                    phrases.tell(words, now);
                }
                if game.allowed().answer {
                    cues.write(Cue::Button);
                }
            }
            ClientEvent::DeclinedByMove(at, offer) if at == game.at() => {
                let words = match offer {
                    Proposal::TakeBack(_) => phrase!("live-take-back-played-on", name = game.friend()),
                    Proposal::Draw(_) => phrase!("live-draw-played-on", name = game.friend()),
                };
                phrases.tell(words, now);
            }
            ClientEvent::Overtaken(at, LiveAction::TakeBack) if at == game.at() => {
                phrases.tell(phrase!("live-take-back-crossed", name = game.friend()), now)
            }
            ClientEvent::Overtaken(at, LiveAction::AcceptTakeBack) if at == game.at() => {
                phrases.tell(online::cause(Cause::Stale), now)
            }
            ClientEvent::Refused(at, cause) if at == game.at() => phrases.tell(online::cause(*cause), now),
            _ => {}
        }
    }
}

fn draw(mut sheet: Sheet, locale: Res<Locale>, mut settings: ResMut<Settings>) {
    let mut shows = settings.phrases;
    sheet.show(&say!(locale, "live-say"), Sheet::NARROW, None, |ui| {
        let button = |&saying: &Saying| {
            UiAction::send_and_close(LiveCommand::Say(saying)).labelled(locale.say(&words_of(saying)))
        };
        let chosen = kit::add_rows(ui, Saying::ALL.chunks(2).map(|pair| pair.iter().map(button)));
        shows ^= kit::toggle(ui, &say!(locale, "live-phrases"), shows);
        chosen
    });
    if settings.phrases != shows {
        settings.phrases = shows;
    }
}
