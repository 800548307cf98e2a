//! The organiser enters or corrects a result.

use bevy::prelude::*;
use fanorona_protocol::club::{ClubAction, ClubGame, ClubView, GameNumber, GameResult, Occasion};

use super::{commands::ClubCommand, words};
use crate::{
    base::{Dialog, Locale, Navigation, Phase, Phrase},
    kit::{self, Button, Sheet, UiAction, add_dialog, theme},
    online::Online,
};

const CLUB_RESULT: Dialog = Dialog::new("ClubResult");
/// Of a name on a button.
const LETTERS_SHOWN: usize = 18;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OpenResult>().init_resource::<Chosen>().add_systems(Update, open.in_set(Phase::Direct));
    add_dialog(app, CLUB_RESULT, draw);
}

#[derive(Message, Debug, Clone, Copy)]
pub(super) struct OpenResult(pub GameNumber);

#[derive(Resource, Default)]
struct Chosen(GameNumber);

fn open(
    mut requests: MessageReader<OpenResult>,
    mut chosen: ResMut<Chosen>,
    mut navigation: ResMut<Navigation>,
) {
    if let Some(&OpenResult(game)) = requests.read().last() {
        chosen.0 = game;
        navigation.open(CLUB_RESULT);
    }
}

pub(super) fn in_words(view: &ClubView, game: &ClubGame, result: GameResult) -> Phrase {
    let [white, black] = [game.white, game.black].map(|member| {
        let name = view.name(member);
        name.char_indices()
            .nth(LETTERS_SHOWN)
            .map_or(name.to_owned(), |(end, _)| format!("{}…", &name[..end]))
    });
    match result {
        GameResult::WhiteWins => phrase!("club-won", name = white),
        GameResult::BlackWins => phrase!("club-won", name = black),
        GameResult::Draw => phrase!("club-drawn"),
        GameResult::WhiteAbsent => phrase!("club-absent", name = white),
        GameResult::BlackAbsent => phrase!("club-absent", name = black),
        GameResult::BothAbsent => phrase!("club-both-absent"),
    }
}

fn draw(mut sheet: Sheet, chosen: Res<Chosen>, online: Res<Online>, locale: Res<Locale>) {
    use GameResult::{BlackAbsent, BlackWins, BothAbsent, Draw, WhiteAbsent, WhiteWins};
    let found = online.own_club().and_then(|club| Some((&club.view, club.view.games.get(&chosen.0)?)));
    let Some((view, game)) = found else { return sheet.navigation.close() };
    let set = |result| UiAction::send(ClubCommand::Act(ClubAction::SetResult { game: chosen.0, result }));
    let button = |result| {
        [(
            set(Some(result)),
            Button::new(locale.say(&in_words(view, game, result))).selected(game.result == Some(result)),
        )]
    };
    let in_tournament = game.occasion == Occasion::Tournament;
    let clear = match game.result {
        // A game that was played here can be given another result, but cannot be left with none.
        Some(result) => (in_tournament && (game.game.is_none() || !result.was_played()))
            .then(|| say!(locale, "club-clear-result")),
        None => (game.live && !in_tournament).then(|| say!(locale, "live-call-off")),
    };
    sheet.show(
        &say!(locale, "club-result"),
        Sheet::NARROW,
        clear.map(|label| set(None).labelled(label)),
        |ui| {
            let about =
                if game.live { say!(locale, "club-result-stops") } else { say!(locale, "club-white-first") };
            kit::text_card(ui, (&words::pairing(view, game), theme::ACTION), &about, false);
            let played = kit::add_rows(ui, [WhiteWins, Draw, BlackWins].map(button));
            if !in_tournament {
                return played;
            }
            kit::note(ui, &say!(locale, "club-absent-about"));
            kit::add_rows(ui, [WhiteAbsent, BlackAbsent, BothAbsent].map(button)).or(played)
        },
    );
}
