//! A position that the organiser sends to everyone: sending it, and playing it against the computer.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};
use fanorona_engine::{BySide, Game};
use fanorona_protocol::{
    Request, Terms,
    club::{ClubAct, ClubAction},
};
use fanorona_table::{Seat, Table};

use super::commands::{Answered, act};
use crate::{
    base::{Dialog, Locale, Navigation, Phase, Screen},
    kit::{self, Sheet, UiAction, add_dialog},
    online::Online,
    requests::{PlayRequest, SendToClub},
    rules::{GameKind, GameRecord, Progress},
};

const SEND_POSITION: Dialog = Dialog::new("SendPosition");
pub(super) const SENT_POSITION: Dialog = Dialog::new("SentPosition");

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlayPosition>().init_resource::<Outgoing>();
    app.add_systems(Update, (open, play).in_set(Phase::Direct))
        .add_systems(Update, go_back_once_sent.in_set(Phase::React));
    add_dialog(app, SEND_POSITION, draw_sending);
    add_dialog(app, SENT_POSITION, draw_sent);
}

/// The club's, against the computer.
#[derive(Message, Debug, Clone, Copy)]
pub(super) struct PlayPosition;

#[derive(Resource, Default)]
struct Outgoing(Option<Game>);

fn open(
    mut requests: MessageReader<SendToClub>,
    mut outgoing: ResMut<Outgoing>,
    mut navigation: ResMut<Navigation>,
) {
    if let Some(SendToClub(game)) = requests.read().last() {
        outgoing.0 = Some(Game::clone(game));
        navigation.open(SEND_POSITION);
    }
}

fn go_back_once_sent(mut answers: MessageReader<Answered>, mut navigation: ResMut<Navigation>) {
    for answer in answers.read() {
        if matches!(
            answer,
            Answered(Request::ClubAct(ClubAct { action: ClubAction::SendPosition { .. }, .. }), Ok(_))
        ) && navigation.is_open(SEND_POSITION)
        {
            navigation.go(Screen::CLUB);
        }
    }
}

fn sent_game(online: &Online) -> Option<Game> {
    online.own_club()?.view.position.as_ref()?.terms.start().ok()
}

/// The player has the side to move, against their next opponent on the climb.
fn play(
    mut requests: MessageReader<PlayPosition>,
    online: Res<Online>,
    progress: Res<Progress>,
    mut games: MessageWriter<PlayRequest>,
) {
    if requests.read().count() > 0
        && let Some(game) = sent_game(&online)
    {
        let computer = Seat::Computer(progress.next_level(game.rules().variant));
        let table = Table::new(BySide::seen_by(game.position().side_to_move(), Seat::Person, computer), game);
        games.write(PlayRequest::Offer(Box::new(GameRecord::new(GameKind::Free, table, 0))));
    }
}

fn show_position(ui: &mut Ui, game: &Game, locale: &Locale) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 140.0));
    _ = kit::diagram::position(ui, rect, game.position());
    kit::paragraph(ui, &say!(locale, "status-side-to-move", side = game.position().side_to_move()));
}

fn draw_sending(mut sheet: Sheet, outgoing: Res<Outgoing>, online: Res<Online>, locale: Res<Locale>) {
    let Some((game, club)) = outgoing.0.as_ref().zip(online.own_club()) else {
        return sheet.navigation.close();
    };
    let terms =
        Terms { rules: game.rules(), position: Some(game.position().to_string()), ..club.view.terms.clone() };
    let send = |in_pairs| act(ClubAction::SendPosition { terms: terms.clone(), in_pairs });
    let (in_pairs, alone) = (
        send(true).primary(say!(locale, "club-in-pairs")),
        send(false).labelled(say!(locale, "club-against-computer")),
    );
    sheet.show_with_main(
        &say!(locale, "club-send-here"),
        (Sheet::NARROW, None),
        in_pairs,
        vec![alone],
        |ui| {
            show_position(ui, game, &locale);
            kit::paragraph(ui, &say!(locale, "club-send-about"));
            None
        },
    );
}

fn draw_sent(mut sheet: Sheet, online: Res<Online>, locale: Res<Locale>) {
    let Some(game) = sent_game(&online) else { return sheet.navigation.close() };
    let play = UiAction::send(PlayPosition).primary(say!(locale, "club-play-computer"));
    sheet.show(&say!(locale, "club-position"), Sheet::NARROW, [play], |ui| {
        show_position(ui, &game, &locale);
        None
    });
}
