//! How to play: the rules with pictures, the board's marks and the notation, tips, controls, the ladder's figures, and the game's story.

mod marks;

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Ui, vec2};
use fanorona_engine::{Game, Level, Position, Rules};
use serde::Deserialize;

use crate::{
    base::{BINDINGS, Binding, Host, Locale, Shortcut},
    kit::{self, Control, Sheet, diagram, text, theme},
};

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(super) enum Page {
    #[default]
    Rules,
    Marks,
    Controls,
    About,
}

/// What `fanorona-cli ladder` measured.
#[derive(Deserialize)]
pub(super) struct Ladder {
    rungs: Vec<Rung>,
    mirror: Mirror,
}

#[derive(Deserialize)]
struct Rung {
    level: Level,
    games: usize,
    wins: usize,
    draws: usize,
}

#[derive(Deserialize)]
struct Mirror {
    games: usize,
    white: usize,
    draws: usize,
    black: usize,
}

impl Default for Ladder {
    fn default() -> Self {
        ron::from_str(include_str!("../../../assets/ladder.ron"))
            .expect("the ladder's table is built in, and tested")
    }
}

pub(super) fn draw(
    mut sheet: Sheet,
    locale: Res<Locale>,
    host: Res<Host>,
    mut page: Local<Page>,
    ladder: Local<Ladder>,
) {
    let tabs = [
        (Page::Rules, say!(locale, "rules")),
        (Page::Marks, say!(locale, "help-marks")),
        (Page::Controls, say!(locale, "help-controls")),
        (Page::About, say!(locale, "help-about")),
    ];
    sheet.show_tabs(&say!(locale, "how-to-play"), None, (&mut *page, tabs), |ui, page| {
        match page {
            Page::Rules => rules(ui, &locale),
            Page::Marks => {
                marks::explain(ui, &locale);
                table(ui, &say!(locale, "help-notation"), &say!(locale, "help-notation-text"));
            }
            Page::Controls => controls(ui, &locale, &host),
            Page::About => about(ui, &locale, &ladder),
        }
        None
    });
}

fn paragraphs(ui: &mut Ui, title: &str, lines: &str) {
    kit::heading(ui, title);
    for line in lines.lines() {
        kit::paragraph(ui, line);
    }
}

/// A turn drawn on a small board, with its victims worked out by the rules.
fn example(ui: &mut Ui, position: &str, turn: &str) {
    let game =
        Position::parse(position, None).and_then(|position| Game::from_position(Rules::STANDARD, position));
    let game = game.expect("the examples are fixed, and drawn by a test");
    let turn = game.parse_turn(turn).expect("the examples are fixed, and drawn by a test");
    let width = ui.available_width().min(300.0);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), width * 5.0 / 9.0));
    let rect = Align2::CENTER_CENTER.align_size_within_rect(vec2(width, row.height()), row);
    diagram::turn(ui, rect, &game, &turn);
}

fn rules(ui: &mut Ui, locale: &Locale) {
    paragraphs(ui, &say!(locale, "help-goal"), &say!(locale, "help-goal-text"));
    paragraphs(ui, &say!(locale, "help-approach"), &say!(locale, "help-approach-text"));
    example(ui, "8B/9/2W1BBB2/9/9 w", "c3-d3A");
    paragraphs(ui, &say!(locale, "help-withdrawal"), &say!(locale, "help-withdrawal-text"));
    example(ui, "8B/9/2BBW4/9/9 w", "e3-f3W");
    paragraphs(ui, &say!(locale, "help-chains"), &say!(locale, "help-chains-text"));
    example(ui, "3B4B/3B5/9/2W1BB3/9 w", "c2-d2A-d3A");
    paragraphs(ui, &say!(locale, "help-end"), &say!(locale, "help-end-text"));
    paragraphs(ui, &say!(locale, "help-tips"), &say!(locale, "help-tips-text"));
    paragraphs(ui, &say!(locale, "vela"), &say!(locale, "help-vela-text"));
    paragraphs(ui, &say!(locale, "help-small-boards"), &say!(locale, "help-small-boards-text"));
}

fn controls(ui: &mut Ui, locale: &Locale, host: &Host) {
    paragraphs(ui, &say!(locale, "help-pointer"), &say!(locale, "help-pointer-text"));
    let with_bindings = |moving: String, name: fn(Binding) -> Option<&'static str>| {
        let row = |&binding: &Binding| {
            Some(format!("\n{} | {}", name(binding)?, locale.say(&binding.shortcut.label())))
        };
        let works =
            |binding: &&Binding| !(binding.shortcut == Shortcut::FullScreen && host.lacks_full_screen);
        moving + &BINDINGS.iter().filter(works).filter_map(row).collect::<String>()
    };
    table(
        ui,
        &say!(locale, "help-keys"),
        &with_bindings(say!(locale, "help-keys-text"), |binding| Some(binding.key)),
    );
    table(
        ui,
        &say!(locale, "help-gamepad"),
        &with_bindings(say!(locale, "help-gamepad-text"), Binding::button_name),
    );
}

/// Lines of the form `term | meaning`.
fn table(ui: &mut Ui, title: &str, lines: &str) {
    kit::heading(ui, title);
    let column = (ui.available_width() * 0.34).min(150.0);
    for (term, meaning) in lines.lines().filter_map(|line| line.split_once(" | ")) {
        let left = text::wrapped(ui, term, theme::strong(14.0), column - theme::GAP);
        let right =
            text::wrapped(ui, meaning, theme::body(14.0).ink(theme::MUTED), ui.available_width() - column);
        let size = vec2(ui.available_width(), left.size().y.max(right.size().y));
        let control = Control::allocate(ui, size, format!("{term}: {meaning}")).text();
        let rect = control.rect;
        if kit::interact(ui, control).focused {
            kit::ring(ui, rect.expand(2.0), 4.0);
        }
        text::place(ui, rect, Align2::LEFT_TOP, left);
        text::place(ui, rect.with_min_x(rect.left() + column), Align2::LEFT_TOP, right);
    }
}

fn about(ui: &mut Ui, locale: &Locale, ladder: &Ladder) {
    paragraphs(ui, &say!(locale, "help-story"), &say!(locale, "help-story-text"));
    let rows = ladder.rungs.iter().map(|rung| {
        let (percent, games) =
            ((100 * rung.wins + 50 * rung.draws + rung.games / 2) / rung.games, rung.games);
        let score = match (rung.level as usize).checked_sub(1) {
            Some(below) => {
                say!(locale, "ladder-score", percent = percent, games = games, level = Level::ALL[below])
            }
            None => say!(locale, "ladder-score-random", percent = percent, games = games),
        };
        format!("{} | {score}\n", say!(locale, "character", level = rung.level))
    });
    table(ui, &say!(locale, "help-ladder"), &rows.collect::<String>());
    let Mirror { games, white, draws, black } = ladder.mirror;
    kit::paragraph(
        ui,
        &say!(locale, "ladder-mirror", games = games, white = white, draws = draws, black = black),
    );
    paragraphs(ui, &say!(locale, "help-credits"), &say!(locale, "help-credits-text"));
    text::add(
        ui,
        concat!("Fanorona ", env!("CARGO_PKG_VERSION")),
        theme::CAPTION.ink(theme::FAINT),
        Align::Min,
    );
}
