//! Choosing a preset, or each rule on its own.

use bevy_egui::egui::Ui;
use fanorona_engine::{Blocked, Chain, FirstCapture, Rules};

use crate::{base::Locale, kit, say};

#[derive(Debug, Clone, Copy, PartialEq)]
enum Preset {
    Standard,
    Rulebook,
    Custom,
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
