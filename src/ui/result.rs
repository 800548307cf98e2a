//! The end of a game: who won and why, what it earned, and the way on.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Shape, Stroke, Ui, Vec2, pos2, vec2};
use fanorona_engine::{Game, Level, Side};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Action, add_dialog,
    kit::{self, Canvas, Sheet, icon, text, theme},
    words,
};
use crate::{
    Phase,
    board::Choreography,
    input::Shortcut,
    locale::Locale,
    navigation::{Dialog, Dialogs, Screen},
    rules::{GameEvent, GameKind, Progress, Reward, Seat, Session, Setup},
    say,
    study::StudyCommand,
};

const CONFETTI_SECONDS: f32 = 2.6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ending>().add_systems(Update, open_when_shown.after(Phase::Show));
    add_dialog(app, Dialog::Result, draw);
}

#[derive(Resource, Default)]
struct Ending {
    reward: Reward,
    /// The dialog waits for the last stone to fall.
    waiting: bool,
    opened_at: f32,
}

fn open_when_shown(
    mut events: MessageReader<GameEvent>,
    choreography: Res<Choreography>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
    mut ending: ResMut<Ending>,
    mut dialogs: ResMut<Dialogs>,
) {
    for event in events.read() {
        *ending = match event {
            GameEvent::Ended { reward, .. } => Ending { reward: *reward, waiting: true, ..default() },
            _ => Ending::default(),
        };
    }
    if ending.waiting && choreography.is_idle() && dialogs.top().is_none() {
        (ending.waiting, ending.opened_at) = (false, time.elapsed_secs());
        if *screen == Screen::Play {
            dialogs.open(Dialog::Result);
        }
    }
}

fn draw(
    mut sheet: Sheet,
    locale: Res<Locale>,
    session: Res<Session>,
    progress: Res<Progress>,
    ending: Res<Ending>,
    time: Res<Time<Real>>,
) {
    let Some(verdict) = session.verdict() else { return sheet.dialogs.close() };
    let (this, vela) = (|| Box::new(session.clone()), Setup::vela(&session));
    let start = |setup| Action::Start(Box::new(setup));
    let ladder_level = session.opponent().filter(|_| session.kind == GameKind::Ladder);
    let onward = match (
        ladder_level.map(|level| ending.reward.unlocked.unwrap_or(level)),
        session.score,
        vela.clone(),
    ) {
        (Some(level), ..) => {
            let setup = Setup::against(
                Seat::Computer(level),
                progress.next_side(),
                Game::new(session.game.rules()),
                GameKind::Ladder,
            );
            start(setup).primary(say!(locale, "play-level", level = level, side = progress.next_side()))
        }
        (_, Some(_), Some(vela)) => start(vela).primary(say!(locale, "play-vela")),
        (_, Some(_), None) => start(Setup::rematch(&session)).primary(say!(locale, "next-game")),
        (_, None, _) => start(Setup::rematch(&session)).primary(say!(locale, "play-again")),
    };
    sheet.show(&locale.say(&words::verdict(&session, verdict)), Sheet::NARROW, [onward], |ui| {
        text::add(
            ui,
            &locale.say(&words::reason(&session, verdict)),
            theme::body(16.0),
            theme::MUTED,
            Align::Min,
        );
        if let Some(level) = ending.reward.unlocked {
            unlocked(ui, &locale, level);
        }
        if ending.reward.star {
            prize(ui, icon::STAR, &say!(locale, "star-earned"), &say!(locale, "star-about"));
        }
        if let Some(score) = session.match_score() {
            let [white, black] = Side::ALL
                .map(|side| format!("{} {}", locale.say(&words::player(&session, side)), score.wins(side)));
            prize(
                ui,
                icon::SWORD,
                &format!("{white} – {black}"),
                &say!(locale, "match-draws", count = score.draws as usize),
            );
        }
        let review = Action::Study(StudyCommand::Review(this()))
            .offered_if(!session.game.turns().is_empty(), say!(locale, "review"));
        let undo = Action::Shortcut(Shortcut::Undo)
            .offered_if(session.turns_after_undo().is_some(), say!(locale, "undo"));
        let share = Action::OpenAbout(Dialog::Share, this()).labelled(say!(locale, "share"));
        let chosen = kit::add_rows(
            ui,
            [[review, undo], [share, Action::Go(Screen::Home).labelled(say!(locale, "home"))]],
        );
        let Some((eater, vela)) = vela.and_then(|vela| Some((vela.game.rules().vela?, vela))) else {
            return chosen;
        };
        kit::note(ui, &say!(locale, "vela-offer", side = eater));
        kit::add_rows(ui, session.score.is_none().then(|| [start(vela).labelled(say!(locale, "play-vela"))]))
            .or(chosen)
    });
    if verdict.winner().is_some() && session.lone_person().is_none_or(|side| Some(side) == verdict.winner()) {
        let pieces = if ending.reward.unlocked.is_some() { 140 } else { 60 };
        confetti(&sheet.canvas, time.elapsed_secs() - ending.opened_at, pieces);
    }
}

fn unlocked(ui: &mut Ui, locale: &Locale, level: Level) {
    let title = say!(locale, "level-unlocked", level = level);
    prize(ui, kit::level_emblem(level), &title, &say!(locale, "level-about", level = level));
}

fn prize(ui: &mut Ui, sign: &str, title: &str, about: &str) {
    let control = kit::Control::allocate(ui, vec2(ui.available_width(), 68.0), format!("{title}. {about}"));
    let card = control.rect;
    ui.painter().rect_filled(card, theme::ROUND, theme::GROUND);
    if kit::interact(ui, kit::Control { pressable: false, ..control }).focused {
        kit::ring(ui, card, theme::ROUND);
    }
    let badge = pos2(card.left() + 34.0, card.center().y);
    ui.painter().circle_filled(badge, 22.0, theme::ACTION);
    ui.painter().text(badge, Align2::CENTER_CENTER, sign, theme::body(25.0), theme::INK);
    let words = card.shrink2(vec2(8.0, 2.0)).with_min_x(card.left() + 66.0);
    let (above, below) = words.split_top_bottom_at_y(card.center().y - 1.0);
    text::paint(ui, above, Align2::LEFT_BOTTOM, title, theme::display(18.0), theme::ACTION);
    text::paint(ui, below, Align2::LEFT_TOP, about, theme::body(13.0), theme::MUTED);
}

/// Triangles, as on the board's frame, thrown up from behind the title.
fn confetti(canvas: &Canvas, seconds: f32, pieces: usize) {
    if canvas.reduced_motion || seconds > CONFETTI_SECONDS {
        return;
    }
    canvas.context.request_repaint();
    let ui = canvas.overlay("confetti", canvas.rect);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let fade = ((CONFETTI_SECONDS - seconds) * 1.5).min(1.0);
    for colour in [theme::ACTION, theme::HINT, theme::CAPTURE, theme::TEXT].into_iter().cycle().take(pieces) {
        let throw = Vec2::angled(random.random_range(-2.9..-0.25)) * random.random_range(0.15..0.62);
        let flown = throw * (1.0 - (-3.0 * seconds).exp()) + vec2(0.0, 0.11 * seconds * seconds - 0.12);
        let centre = canvas.rect.center() + flown * canvas.rect.size();
        let (spin, size) = (random.random_range(-7.0..7.0) * seconds, random.random_range(4.0..9.0));
        let corners = [0.0, 2.1, 4.2].map(|corner: f32| centre + Vec2::angled(spin + corner) * size);
        ui.painter().add(Shape::convex_polygon(corners.into(), colour.gamma_multiply(fade), Stroke::NONE));
    }
}
