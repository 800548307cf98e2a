//! The first screen: the ladder of opponents, beside the live board.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, ScrollArea, Stroke, StrokeKind, Ui, pos2, vec2};
use fanorona_engine::{Game, Level, Rules, Variant};

use crate::{
    base::{Dialog, Locale, Publishing, Screen, Settings, on_screen},
    kit::{self, Action, Canvas, Control, Item, add_screen, icon, text, theme},
    practice::LEARN,
    requests::PlayRequest,
    rules::{GameRecord, InPlay, Progress},
    say,
    view::{BoardUse, BoardView, Stage, words},
};

const ROW: f32 = 48.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, publish.run_if(on_screen(Screen::HOME)).in_set(Publishing));
    add_screen(app, Screen::HOME, draw);
}

fn to_continue(in_play: &InPlay) -> Option<&GameRecord> {
    in_play.get().filter(|record| record.can_be_continued())
}

/// The game or match that can be continued, or else the set-up of the chosen board.
fn publish(in_play: Res<InPlay>, settings: Res<Settings>, mut view: ResMut<BoardView>) {
    *view = match to_continue(&in_play) {
        Some(record) => BoardView { near: record.near, ..BoardView::of(record.game(), BoardUse::Scenery) },
        None => BoardView::of(&Game::new(settings.rules), BoardUse::Scenery),
    };
}

struct Places {
    title: Rect,
    ladder: Rect,
    buttons: Rect,
    board: Rect,
}

fn places(screen: Rect) -> Places {
    let rows = if screen.height() >= 760.0 && screen.width() > screen.height() { 3.0 } else { 2.0 };
    let buttons_height = rows * (ROW + theme::GAP) - theme::GAP;
    let stack = |column: Rect, title: f32| {
        let (title, rest) = column.split_top_bottom_at_y(column.top() + title);
        let (ladder, buttons) = rest.split_top_bottom_at_y(rest.bottom() - buttons_height);
        (title, ladder.with_max_y(ladder.bottom() - theme::GAP), buttons)
    };
    if screen.width() < screen.height() * 1.1 {
        let column = screen.shrink2(vec2(((screen.width() - 520.0) / 2.0).max(14.0), 12.0));
        let (title, rest, buttons) = stack(column, if screen.height() < 700.0 { 68.0 } else { 76.0 });
        let (board, ladder) =
            rest.split_top_bottom_at_y(rest.top() + (rest.height() - 376.0).max(rest.height() * 0.32));
        Places {
            title,
            ladder,
            buttons,
            board: Rect::from_x_y_ranges(screen.shrink(6.0).x_range(), board.y_range()),
        }
    } else if screen.height() < 540.0 {
        let (left, right) = screen.shrink2(vec2(16.0, 10.0)).split_left_right_at_fraction(0.52);
        let (title, board, buttons) = stack(left.with_max_x(left.right() - 16.0), 68.0);
        Places { title, ladder: right, buttons, board }
    } else {
        let margin = (screen.width() * 0.044).min(90.0);
        let size = vec2(
            (screen.width() * 0.38).clamp(340.0, 440.0),
            (screen.height() - 40.0).min(600.0 + (rows - 1.0) * ROW),
        );
        let column = Align2::LEFT_CENTER.align_size_within_rect(size, screen.shrink2(vec2(margin, 0.0)));
        let (title, ladder, buttons) = stack(column, if screen.height() < 680.0 { 80.0 } else { 116.0 });
        let board = Rect::from_x_y_ranges(
            column.right() + 24.0..=screen.right() - 12.0,
            screen.shrink(40.0).y_range(),
        );
        Places { title, ladder, buttons, board }
    }
}

fn draw(
    canvas: Res<Canvas>,
    locale: Res<Locale>,
    progress: Res<Progress>,
    in_play: Res<InPlay>,
    settings: Res<Settings>,
    mut stage: ResMut<Stage>,
    mut actions: MessageWriter<Action>,
) {
    let places = places(canvas.rect);
    *stage = Stage { area: canvas.to_window(places.board), ..default() };
    let mut ui = canvas.region("home", canvas.rect);
    let variant = settings.rules.variant;
    let (name, motto) = places.title.split_top_bottom_at_fraction(0.65);
    let page = |dialog, label| Action::open(dialog).labelled(label);
    let pages = vec![
        page(Dialog::NEW_GAME, say!(locale, "new-game")),
        page(LEARN, say!(locale, "learn")),
        page(Dialog::LIBRARY, say!(locale, "games")),
    ];
    let aside =
        [page(Dialog::HELP, say!(locale, "how-to-play")), page(Dialog::SETTINGS, say!(locale, "settings"))];
    let mut rows = vec![vec![main_button(&in_play, settings.rules, &progress, &locale)], pages];
    let mut name_room = name;
    if places.buttons.height() > 3.0 * ROW {
        rows.push(aside.into());
    } else {
        let corner = Align2::RIGHT_TOP
            .align_size_within_rect(vec2(2.0 * theme::TOUCH + theme::GAP, theme::TOUCH), name);
        let icons = aside
            .into_iter()
            .zip([icon::HELP, icon::SETTINGS])
            .map(|((action, button), sign)| (action, button.icon(sign)));
        actions.write_batch(kit::show_row(&mut ui, corner, icons));
        name_room.max.x = corner.left();
    }
    let size = name.height() * 0.78;
    text::paint(
        &ui,
        name_room,
        Align2::LEFT_BOTTOM,
        &say!(locale, "title"),
        theme::display(size.round()),
        theme::TEXT,
    );
    let about = if variant == Variant::Tsivy {
        say!(locale, "motto")
    } else {
        say!(locale, "ladder-of", board = words::board(variant))
    };
    let motto = motto.with_max_y(motto.top() + 24.0);
    text::paint(&ui, motto, Align2::LEFT_BOTTOM, &about, theme::body(17.0), theme::MUTED);

    let height = ((places.ladder.height() - 10.0 + theme::GAP) / 6.0 - theme::GAP).floor().clamp(52.0, 60.0);
    kit::scroll(&mut ui, places.ladder, ScrollArea::vertical(), |ui| {
        for level in Level::ALL {
            if rung(ui, height, level, variant, &progress, &locale) {
                actions.write(Action::send(PlayRequest::Challenge(level, settings.rules)));
            }
        }
    });

    actions.write_batch(kit::add_rows(&mut canvas.region("home buttons", places.buttons), rows));
}

fn main_button(in_play: &InPlay, rules: Rules, progress: &Progress, locale: &Locale) -> Item {
    let Some(record) = to_continue(in_play) else {
        let (level, side) = (progress.next_level(rules.variant), progress.next_side());
        return Action::send(PlayRequest::Challenge(level, rules)).primary(say!(
            locale,
            "play-level",
            level = level,
            side = side
        ));
    };
    let is_between_games = !record.is_unfinished() && record.table.score().is_some();
    let label = if is_between_games { say!(locale, "continue-match") } else { say!(locale, "continue-game") };
    Action::send(PlayRequest::Resume(Box::new(record.clone()))).primary(label)
}

/// One opponent. Says whether it was challenged.
fn rung(
    ui: &mut Ui,
    height: f32,
    level: Level,
    variant: Variant,
    progress: &Progress,
    locale: &Locale,
) -> bool {
    let next = progress.next_level(variant);
    let wins = progress.wins(variant, level);
    let (standing, accent) = if level > next {
        (say!(locale, "level-locked", level = Level::ALL[level as usize - 1]), theme::FAINT)
    } else if wins > 0 {
        (say!(locale, "level-beaten", count = wins), theme::HINT)
    } else {
        (say!(locale, "level-next"), theme::ACTION)
    };
    let (name, about) = (say!(locale, "level", level = level), say!(locale, "level-about", level = level));
    let control =
        Control::allocate(ui, vec2(ui.available_width(), height), format!("{name}. {about}. {standing}"));
    let rect = control.rect;
    let state = kit::interact(ui, Control { pressable: level <= next, ..control });
    let edge = if level == next { Stroke::new(2.0, theme::ACTION) } else { Stroke::NONE };
    let fill = if state.hovered || state.held_down { theme::BUTTON } else { theme::CARD };
    ui.painter().rect(rect, 14.0, fill, edge, StrokeKind::Inside);
    if state.focused {
        kit::ring(ui, rect, 14.0);
    }

    let badge = pos2(rect.left() + 29.0, rect.center().y);
    ui.painter().circle(badge, 17.0, theme::GROUND, Stroke::new(1.5, accent));
    ui.painter().text(badge, Align2::CENTER_CENTER, kit::level_emblem(level), theme::body(19.0), accent);
    let words = Rect::from_x_y_ranges(rect.left() + 58.0..=rect.right() - 14.0, rect.y_range());
    let (above, below) = words.split_top_bottom_at_y(rect.center().y + 2.0);
    let (ink, small_ink) =
        if level > next { (theme::MUTED, theme::FAINT) } else { (theme::TEXT, theme::MUTED) };
    let name = text::paint(ui, above, Align2::LEFT_BOTTOM, &name, theme::display(18.0), ink);
    text::paint(ui, below, Align2::LEFT_TOP, &about, theme::body(13.0), small_ink);
    let sign = match level > next {
        true => icon::LOCK,
        false if progress.has_star(variant, level) => icon::STAR,
        false => "",
    };
    let corner = Rect::from_x_y_ranges(name.right() + theme::GAP..=words.right(), name.y_range());
    let sign_ink = if level > next { theme::FAINT } else { theme::ACTION };
    let sign = text::paint(ui, corner, Align2::RIGHT_CENTER, sign, theme::body(14.0), sign_ink);
    // On the narrowest screens the lock has to speak for itself.
    if text::width(ui, &standing, theme::body(11.0)) < sign.left() - 5.0 - corner.left() {
        text::paint(
            ui,
            corner.with_max_x(sign.left() - 5.0),
            Align2::RIGHT_CENTER,
            &standing,
            theme::body(13.0),
            accent,
        );
    }
    state.pressed
}
