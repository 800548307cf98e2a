//! The result of a live game, and agreeing on the next.

use bevy::prelude::*;
use fanorona_client::Contact;
use fanorona_protocol::{Action as Deed, Sequel};
use fanorona_table::Table;

use super::{LiveCommand, SCREEN, chatter::Chatter, screen::say_button};
use crate::{
    base::{Locale, Navigation, Phrase, Screen},
    hud::{MORE, RESULT, ResultCard},
    kit::{self, Action, Item, Sheet, add_dialog_over, add_screen},
    online::{LiveGame, Online},
    phrase,
    requests::{Share, StudyRequest},
    rules::GameRecord,
    say,
    view::BoardView,
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, SCREEN, draw);
    add_dialog_over(app, SCREEN, RESULT, || {});
    add_dialog_over(app, SCREEN, MORE, draw_more);
}

fn finished(online: &Online) -> Option<(&LiveGame, &GameRecord)> {
    let game = online.shown()?;
    Some((game, game.record.as_ref().filter(|record| !record.is_unfinished())?))
}

fn act_here(deed: Deed) -> Action {
    Action::send_and_stay(LiveCommand::Act(deed))
}

/// What stands between this game and another.
pub(super) fn news_of_next(game: &LiveGame) -> Option<Phrase> {
    let (own, name) = (game.side().filter(|_| !game.is_gone())?, game.friend());
    Some(match game.asked_next() {
        Some(_) if game.contact != Contact::Good => phrase!("live-reconnecting"),
        Some((Sequel::Vela, asker)) if asker != own => phrase!("live-wants-vela", name = name),
        Some((_, asker)) if asker != own => phrase!("live-wants-rematch", name = name),
        _ if game.is_away(own.other()) => phrase!("live-away", name = name),
        Some(_) => phrase!("live-next-asked"),
        None => return None,
    })
}

/// In a match, a loss is paid for with a vela.
fn usual_sequel(table: &Table, locale: &Locale) -> Item {
    let (kind, label) = match (table.score(), table.vela()) {
        (Some(_), Some(_)) => (Sequel::Vela, say!(locale, "play-vela")),
        (Some(_), None) => (Sequel::Rematch, say!(locale, "next-game")),
        (None, _) => (Sequel::Rematch, say!(locale, "rematch")),
    };
    act_here(Deed::AskNext(kind)).primary(label)
}

fn may_go_on(game: &LiveGame) -> bool {
    let has_led_on =
        game.state().and_then(|state| state.next.as_ref()).is_some_and(|next| next.game.is_some());
    game.side().is_some() && !game.is_gone() && !has_led_on
}

fn buttons(game: &LiveGame, record: &GameRecord, locale: &Locale) -> (Item, Vec<Item>) {
    let review = Action::send(StudyRequest::Review(Box::new(record.clone())))
        .offered_if(!record.game().turns().is_empty(), say!(locale, "review"));
    let (home, more) = (Action::go(Screen::HOME), Action::open(MORE).labelled(say!(locale, "more")));
    match game.asked_next() {
        _ if !may_go_on(game) => (home.primary(say!(locale, "home")), vec![review, more]),
        Some((kind, asker)) if Some(asker) != game.side() => (
            act_here(Deed::AskNext(kind)).primary(say!(locale, "draw-accept")),
            vec![act_here(Deed::DeclineNext).labelled(say!(locale, "live-decline")), review, more],
        ),
        Some(_) => (
            act_here(Deed::DeclineNext).labelled(say!(locale, "live-withdraw")),
            vec![say_button(game, locale), review, more],
        ),
        None => (usual_sequel(&record.table, locale), vec![say_button(game, locale), review, more]),
    }
}

fn draw(
    mut card: ResultCard,
    online: Res<Online>,
    chatter: Res<Chatter>,
    view: Res<BoardView>,
    locale: Res<Locale>,
    navigation: Res<Navigation>,
) {
    let Some((game, record)) = finished(&online).filter(|_| navigation.is_open(RESULT)) else { return };
    let news = [
        chatter.quotation(&view),
        chatter.news().filter(|_| game.asked_next().is_none()).or(news_of_next(game)),
    ];
    let news: Vec<String> = news.iter().flatten().map(|words| locale.say(words)).collect();
    card.show(record, (!news.is_empty()).then(|| news.join("\n")), buttons(game, record, &locale), |_| None);
}

fn draw_more(mut sheet: Sheet, online: Res<Online>, locale: Res<Locale>) {
    let Some((game, record)) = finished(&online) else { return sheet.navigation.close_all() };
    let home = Action::go(Screen::HOME).labelled(say!(locale, "home"));
    sheet.show(&say!(locale, "more"), Sheet::NARROW, [home], |ui| {
        let shared =
            kit::add_row(ui, [Action::send_and_stay(Share::of(record)).labelled(say!(locale, "share"))]);
        let eater = record.table.vela().and_then(|vela| vela.game().rules().vela);
        let Some(eater) = eater.filter(|_| may_go_on(game) && game.asked_next().is_none()) else {
            return shared;
        };
        let ask = |kind, label| Action::send_and_close(LiveCommand::Act(Deed::AskNext(kind))).labelled(label);
        let asked = kit::add_row(
            ui,
            [ask(Sequel::Rematch, say!(locale, "rematch")), ask(Sequel::Vela, say!(locale, "play-vela"))],
        );
        kit::paragraph(ui, &say!(locale, "vela-offer", side = eater));
        asked.or(shared)
    });
}
