//! The end of a game: who won and why, what it earned, and the way on.

use bevy::prelude::*;
use bevy_egui::egui::Align;
use fanorona_table::{Event, Table};

use super::{
    confetti::confetti,
    prizes::{prizes, show_prizes},
    status::{as_primary, link_button},
};
use crate::{
    base::{Dialog, Host, Locale, Navigation, Phase, Screen, Shortcut},
    board::Choreography,
    hud::install_button,
    kit::{self, Action, Item, Sheet, add_dialog, text, theme},
    requests::{PlayRequest, Share, StudyRequest},
    rules::{Entrance, GameEvent, GameKind, GameRecord, InPlay, Progress, Reward},
    say,
    storage::EvictionWarning,
    view::words,
};

pub const RESULT: Dialog = Dialog::passing_keys("Result");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Celebration>().add_systems(Update, open_when_shown.after(Phase::Show));
    add_dialog(app, RESULT, draw);
}

#[derive(Resource, Default)]
struct Celebration {
    reward: Reward,
    /// The dialog waits for the last stone to fall.
    waiting: bool,
    opened_at: Option<f32>,
}

fn open_when_shown(
    mut events: MessageReader<GameEvent>,
    choreography: Res<Choreography>,
    in_play: Res<InPlay>,
    time: Res<Time<Real>>,
    mut celebration: ResMut<Celebration>,
    mut navigation: ResMut<Navigation>,
) {
    for event in events.read() {
        let is_over = in_play.get().is_some_and(|record| !record.is_unfinished());
        *celebration = match event {
            GameEvent::Rewarded(reward) => Celebration { reward: *reward, ..*celebration },
            GameEvent::Table(Event::Ended(_)) | GameEvent::Opened(Entrance::Received) => {
                Celebration { waiting: is_over, ..default() }
            }
            _ => default(),
        };
    }
    if celebration.waiting && choreography.is_idle() && navigation.dialog().is_none() {
        (celebration.waiting, celebration.opened_at) = (false, Some(time.elapsed_secs()));
        if navigation.screen() == Screen::PLAY {
            navigation.open(RESULT);
        }
    }
}

/// Starts the next game between the same players.
fn follow_with(record: &GameRecord, table: Table) -> Action {
    let kind = if record.kind == GameKind::ByLink { GameKind::ByLink } else { GameKind::Free };
    let has_swapped = table.game().rules().vela.is_none();
    let names = if has_swapped { record.names.clone().swapped() } else { record.names.clone() };
    let next = GameRecord { names, turns_board: record.turns_board, ..GameRecord::new(kind, table, 0) };
    Action::send(PlayRequest::Begin(Box::new(next)))
}

fn onward(record: &GameRecord, has_won: bool, progress: &Progress, host: &Host, locale: &Locale) -> Item {
    let (table, rules) = (&record.table, record.game().rules());
    let on_ladder =
        record.opponent().filter(|_| matches!(record.kind, GameKind::Ladder | GameKind::AfterWin));
    match (on_ladder, table.score(), table.vela()) {
        _ if record.is_unsent() => as_primary(link_button(record, host, locale)),
        _ if record.kind == GameKind::ByLink && record.friend().is_none() => {
            Action::open(Dialog::NEW_GAME).primary(say!(locale, "new-game"))
        }
        (Some(level), ..) => {
            let level = if has_won { progress.next_level(rules.variant) } else { level };
            Action::send(PlayRequest::Challenge(level, rules)).primary(say!(
                locale,
                "play-level",
                level = level,
                side = progress.next_side()
            ))
        }
        (_, Some(_), Some(vela)) => follow_with(record, vela).primary(say!(locale, "play-vela")),
        (_, Some(_), None) => follow_with(record, table.rematch()).primary(say!(locale, "next-game")),
        (_, None, _) => follow_with(record, table.rematch()).primary(say!(locale, "play-again")),
    }
}

fn draw(
    mut sheet: Sheet,
    locale: Res<Locale>,
    host: Res<Host>,
    in_play: Res<InPlay>,
    progress: Res<Progress>,
    eviction: Res<EvictionWarning>,
    celebration: Res<Celebration>,
    time: Res<Time<Real>>,
) {
    let Some((record, end)) = in_play.get().and_then(|record| Some((record, record.table.conclusion()?)))
    else {
        return sheet.navigation.close();
    };
    let (game, players, reward) = (record.game(), record.players(), celebration.reward);
    let has_won = end.winner().is_some_and(|winner| !players[winner.other()].is_you);
    let onward = onward(record, has_won, &progress, &host, &locale);
    sheet.show(&locale.say(&words::result(&players, end)), Sheet::NARROW, [onward], |ui| {
        let reason = locale.say(&words::reason(end, game.position().side_to_move()));
        text::add(ui, &reason, theme::body(16.0), theme::MUTED, Align::Min);
        if record.is_unsent() {
            text::add(ui, &say!(locale, "advice-send-result"), theme::body(16.0), theme::ACTION, Align::Min);
        }
        show_prizes(ui, &prizes(record, reward, &locale));
        let review = Action::send(StudyRequest::Review(Box::new(record.clone())))
            .offered_if(!game.turns().is_empty(), say!(locale, "review"));
        let undo =
            Action::shortcut(Shortcut::Undo, &locale, |button| button.enabled(record.undoer().is_some()));
        let share = Action::send_and_stay(Share::of(record)).labelled(say!(locale, "share"));
        let mut rows =
            vec![vec![review, undo], vec![share, Action::go(Screen::HOME).labelled(say!(locale, "home"))]];
        let is_early_win = has_won && record.lone_person().is_some() && progress.total_wins() <= 1;
        rows.extend(install_button(&host, &locale).filter(|_| is_early_win).map(|button| vec![button]));
        let chosen = kit::add_rows(ui, rows);
        if eviction.is_due {
            kit::paragraph(ui, &say!(locale, "storage-evictable"));
        }
        let has_players = record.kind != GameKind::ByLink || record.friend().is_some() && !record.is_unsent();
        let vela = record.table.vela().filter(|_| has_players);
        let Some((eater, vela)) = vela.and_then(|vela| Some((vela.game().rules().vela?, vela))) else {
            return chosen;
        };
        kit::note(ui, &say!(locale, "vela-offer", side = eater));
        let offer = record
            .table
            .score()
            .is_none()
            .then(|| [follow_with(record, vela).labelled(say!(locale, "play-vela"))]);
        kit::add_rows(ui, offer).or(chosen)
    });
    if let Some(opened_at) = celebration.opened_at.filter(|_| has_won) {
        confetti(
            &sheet.canvas,
            time.elapsed_secs() - opened_at,
            if reward.unlocked.is_some() { 140 } else { 60 },
        );
    }
}
