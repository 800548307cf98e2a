//! Choosing an opponent and the rules, and starting the game.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align, Ui};
use fanorona_engine::{Blocked, Chain, FirstCapture, Game, Level, Rules};

use super::{
    add_dialog,
    kit::{self, Button, Sheet, icon, text, theme},
};
use crate::{
    locale::Locale,
    navigation::{Dialog, Dialogs, Screen},
    rules::{GameKind, Intent, Progress, Seat, Session, Setup},
    say,
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Offered>();
    add_dialog(app, Dialog::NewGame, draw);
}

/// The game that waits while the player is asked about leaving the last.
#[derive(Resource, Default)]
struct Offered(Option<Setup>);

#[derive(SystemParam)]
pub struct Starter<'w> {
    session: Res<'w, Session>,
    progress: Res<'w, Progress>,
    offered: ResMut<'w, Offered>,
    screen: ResMut<'w, NextState<Screen>>,
    intents: MessageWriter<'w, Intent>,
}

impl Starter<'_> {
    pub fn ladder_game(&self, level: Level, rules: Rules) -> Setup {
        Setup::against(Seat::Computer(level), self.progress.next_side(), Game::new(rules), GameKind::Ladder)
    }

    /// Starts a game, asking first if another is under way.
    pub fn offer(&mut self, setup: Setup, dialogs: &mut Dialogs) {
        self.offered.0 = Some(setup);
        if self.session.is_under_way() { dialogs.open(Dialog::Leave) } else { self.accept(dialogs) }
    }

    pub fn accept(&mut self, dialogs: &mut Dialogs) {
        if let Some(setup) = self.offered.0.take() {
            self.intents.write(Intent::Start(Box::new(setup)));
            self.go_to(Screen::Play);
        }
        dialogs.close_all();
    }

    pub fn go_to(&mut self, screen: Screen) {
        self.screen.set(screen);
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Preset {
    Standard,
    Rulebook,
    Custom,
}

#[derive(Default)]
struct Form {
    /// `None` is the next on the ladder.
    level: Option<Level>,
    custom: bool,
}

fn draw(
    mut sheet: Sheet,
    locale: Res<Locale>,
    progress: Res<Progress>,
    mut settings: ResMut<Settings>,
    mut starter: Starter,
    mut form: Local<Form>,
) {
    let mut rules = settings.rules;
    let highest = progress.next_level(rules.variant);
    let level = form.level.unwrap_or(highest).min(highest);
    let play = Button::new(say!(locale, "play-level", level = level, side = progress.next_side())).primary();
    let pressed = sheet.show(&say!(locale, "new-game"), Sheet::WIDE, [((), play)], |ui| {
        text::add(ui, &say!(locale, "opponent"), theme::body(14.0), theme::MUTED, Align::Min);
        for row in Level::ALL.chunks(if ui.available_width() < 420.0 { 2 } else { 3 }) {
            let buttons = row.iter().map(|&option| {
                let sign = if option > highest { icon::LOCK } else { kit::level_emblem(option) };
                let button = Button::new(format!("{sign}  {}", say!(locale, "level", level = option)));
                (option, button.selected(option == level).enabled(option <= highest))
            });
            form.level = kit::add_row(ui, buttons).or(form.level);
        }
        choose_rules(ui, &locale, &mut rules, &mut form.custom);
    });
    if rules != settings.rules {
        settings.rules = rules;
    }
    if pressed.is_some() {
        form.level = None;
        starter.offer(starter.ladder_game(level, rules), &mut sheet.dialogs);
    }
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
    text::add(ui, &about, theme::body(14.0), theme::MUTED, Align::Min);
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
