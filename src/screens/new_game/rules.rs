//! Choosing the board, the clock, and a preset or each rule on its own.

use bevy_egui::egui::Ui;
use fanorona_engine::{Blocked, Chain, FirstCapture, Rules, Variant};
use fanorona_table::TimeControl;

use crate::{base::Locale, kit, view::words};

const TIME_CONTROLS: [(u16, u16); 5] = [(1, 1), (3, 2), (5, 3), (10, 5), (20, 10)];

#[derive(Debug, Clone, Copy, PartialEq)]
enum Preset {
    Standard,
    Rulebook,
    Custom,
}

pub fn choose_clock(ui: &mut Ui, locale: &Locale, clock: &mut Option<TimeControl>) {
    let controls = TIME_CONTROLS.map(|(minutes, increment)| TimeControl::new(minutes, increment));
    let controls = controls.map(|control| (Some(control), control.to_string()));
    kit::choose(
        ui,
        &say!(locale, "clock"),
        clock,
        [(None, say!(locale, "clock-none"))].into_iter().chain(controls),
    );
}

/// The fold that hides the rest. It names a board that is not the usual one.
pub fn more_options(ui: &mut Ui, locale: &Locale, variant: Variant, is_open: &mut bool) {
    let summary = (variant != Variant::Tsivy).then(|| format!(" · {}", locale.say(&words::board(variant))));
    kit::fold(ui, &(say!(locale, "more-options") + &summary.unwrap_or_default()), is_open);
}

pub fn choose_board(ui: &mut Ui, locale: &Locale, variant: &mut Variant) {
    let boards = Variant::ALL.map(|variant| (variant, locale.say(&words::board(variant))));
    kit::choose(ui, &say!(locale, "board"), variant, boards);
    kit::note(ui, &say!(locale, "board-about", board = variant.to_string()));
}

pub fn choose_rules(ui: &mut Ui, locale: &Locale, rules: &mut Rules, custom: &mut bool) {
    let on_this_board = |preset: Rules| Rules { variant: rules.variant, vela: rules.vela, ..preset };
    let (standard, rulebook) = (on_this_board(Rules::STANDARD), on_this_board(Rules::RULEBOOK));
    let preset = match *rules {
        current if !*custom && current == standard => Preset::Standard,
        current if !*custom && current == rulebook => Preset::Rulebook,
        _ => Preset::Custom,
    };
    let presets = [
        (Preset::Standard, say!(locale, "rules-standard")),
        (Preset::Rulebook, say!(locale, "rules-rulebook")),
        (Preset::Custom, say!(locale, "rules-custom")),
    ];
    if let Some(chosen) = kit::choice(ui, &say!(locale, "rules"), preset, presets) {
        *custom = chosen == Preset::Custom;
        *rules = match chosen {
            Preset::Standard => standard,
            Preset::Rulebook => rulebook,
            Preset::Custom => *rules,
        };
    }
    let about = match preset {
        Preset::Standard => say!(locale, "rules-standard-about"),
        Preset::Rulebook => say!(locale, "rules-rulebook-about"),
        Preset::Custom => {
            *custom = true;
            return choose_options(ui, locale, rules);
        }
    };
    kit::note(ui, &about);
}

fn choose_options(ui: &mut Ui, locale: &Locale, rules: &mut Rules) {
    if kit::toggle(ui, &say!(locale, "rule-chain"), rules.chain == Chain::Compulsory) {
        rules.chain = if rules.chain == Chain::Compulsory { Chain::Optional } else { Chain::Compulsory };
    }
    let single = rules.first_capture == FirstCapture::Single;
    if kit::toggle(ui, &say!(locale, "rule-first-capture"), single) {
        rules.first_capture = if single { FirstCapture::Free } else { FirstCapture::Single };
    }
    if kit::toggle(ui, &say!(locale, "rule-blocked"), rules.blocked == Blocked::Draws) {
        rules.blocked = if rules.blocked == Blocked::Draws { Blocked::Loses } else { Blocked::Draws };
    }
}
