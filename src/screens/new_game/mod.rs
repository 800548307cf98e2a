//! Choosing who plays, on which board, and by which rules.

mod rules;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use fanorona_engine::{BySide, Game, Level, Position, Rules, Side, Variant};
use fanorona_table::{Clock, MatchScore, Seat, Table, TakeBacks, TimeControl};

use crate::{
    base::{Dialog, Host, Locale, Navigation, Opening, Settings},
    kit::{self, Action, Button, Sheet, add_dialog, icon},
    requests::{EditRequest, PlayFrom, PlayRequest},
    rules::{GameKind, GameRecord, Progress},
    say,
    view::words,
};

const TIME_CONTROLS: [(u16, u16); 5] = [(1, 1), (3, 2), (5, 3), (10, 5), (20, 10)];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Origin>().add_systems(Update, follow_origin.in_set(Opening));
    add_dialog(app, Dialog::NEW_GAME, draw);
}

/// The game or position to play on from, in place of the usual set-up.
#[derive(Resource, Default)]
struct Origin(Option<Game>);

fn follow_origin(
    mut requests: MessageReader<PlayFrom>,
    mut navigation: ResMut<Navigation>,
    mut origin: ResMut<Origin>,
) {
    if let Some(PlayFrom(game)) = requests.read().last() {
        origin.0 = Some(*game.clone());
        navigation.open(Dialog::NEW_GAME);
    }
    origin.0.take_if(|_| !navigation.is_open(Dialog::NEW_GAME));
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Mode {
    Ladder,
    Free,
    TwoPeople,
    Watch,
}

struct Form {
    mode: Mode,
    /// `None` is the next on the ladder.
    level: Option<Level>,
    watched: BySide<Level>,
    colour: Side,
    first: Side,
    time_control: Option<TimeControl>,
    turns_board: bool,
    by_link: bool,
    is_match: bool,
    eater: Option<Side>,
    custom_rules: bool,
}

impl Default for Form {
    fn default() -> Self {
        Self {
            mode: Mode::Ladder,
            level: None,
            watched: BySide::new(Level::Expert, Level::Player),
            colour: Side::White,
            first: Side::White,
            time_control: None,
            turns_board: false,
            by_link: false,
            is_match: false,
            eater: None,
            custom_rules: false,
        }
    }
}

impl Form {
    fn game(&self, rules: Rules, origin: Option<&Game>) -> Option<Game> {
        let (position, vela) = match origin {
            Some(game) if !game.turns().is_empty() => return Some(game.clone()),
            Some(game) => (game.start(), self.eater.filter(|_| rules.variant == Variant::Tsivy)),
            None => {
                let [white, black] = Side::ALL.map(|side| Position::start(rules).stones(side));
                (Position::new(rules.variant, white, black, self.first).ok()?, None)
            }
        };
        Game::from_position(Rules { vela, ..rules }, position).ok()
    }

    fn record(&self, mode: Mode, level: Level, game: Game) -> GameRecord {
        let score = self.is_match.then(MatchScore::default);
        let against = |opponent| BySide::seen_by(self.colour, Seat::Person, opponent);
        let free = |table| GameRecord::new(GameKind::Free, table, 0);
        match mode {
            Mode::Ladder | Mode::Free => {
                free(Table::new(against(Seat::Computer(level)), game).with_score(score))
            }
            Mode::TwoPeople if self.by_link => {
                let table = Table::new(against(Seat::Remote), game)
                    .with_take_backs(TakeBacks::UntilSent { unsent: true });
                GameRecord::new(GameKind::ByLink, table, 0)
            }
            Mode::TwoPeople => {
                let table = Table::new(against(Seat::Person), game)
                    .with_score(score)
                    .with_clock(self.time_control.map(Clock::new));
                GameRecord { turns_board: self.turns_board, ..free(table) }
            }
            Mode::Watch => free(Table::new(self.watched.map(Seat::Computer), game)),
        }
    }

    fn choose_players(&mut self, ui: &mut Ui, locale: &Locale, mode: Mode, level: Level, highest: Level) {
        match mode {
            Mode::Ladder | Mode::Free => {
                self.level = levels(ui, locale, &say!(locale, "opponent"), level, highest).or(self.level)
            }
            Mode::Watch => {
                for side in Side::ALL {
                    let level = &mut self.watched[side];
                    *level = levels(ui, locale, &say!(locale, "side", side = side), *level, Level::Sovereign)
                        .unwrap_or(*level);
                }
            }
            Mode::TwoPeople => {
                let places = [(false, say!(locale, "at-this-device")), (true, say!(locale, "by-link"))];
                kit::choose(ui, &say!(locale, "where"), &mut self.by_link, places);
                if self.by_link {
                    kit::note(ui, &say!(locale, "by-link-about"));
                    return kit::choose(ui, &say!(locale, "your-colour"), &mut self.colour, sides(locale));
                }
                let controls = TIME_CONTROLS.map(|(minutes, increment)| TimeControl::new(minutes, increment));
                let controls = controls.map(|control| (Some(control), control.to_string()));
                let options = [(None, say!(locale, "clock-none"))].into_iter().chain(controls);
                kit::choose(ui, &say!(locale, "clock"), &mut self.time_control, options);
                self.turns_board ^= kit::toggle(ui, &say!(locale, "turns-board"), self.turns_board);
            }
        }
        if mode == Mode::Free {
            kit::choose(ui, &say!(locale, "your-colour"), &mut self.colour, sides(locale));
        }
        if matches!(mode, Mode::Free | Mode::TwoPeople) {
            self.is_match ^= kit::toggle(ui, &say!(locale, "as-match"), self.is_match);
        }
    }
}

fn sides(locale: &Locale) -> [(Side, String); 2] {
    Side::ALL.map(|side| (side, say!(locale, "side", side = side)))
}

fn levels(ui: &mut Ui, locale: &Locale, label: &str, current: Level, highest: Level) -> Option<Level> {
    kit::note(ui, label);
    let button = |&level: &Level| {
        let sign = if level > highest { icon::LOCK } else { kit::level_emblem(level) };
        let button = Button::new(format!("{sign}  {}", say!(locale, "level", level = level)));
        (level, button.selected(level == current).enabled(level <= highest))
    };
    let per_row = if ui.available_width() < 420.0 { 2 } else { 3 };
    kit::add_rows(ui, Level::ALL.chunks(per_row).map(|row| row.iter().map(button)))
}

fn draw(
    mut sheet: Sheet,
    locale: Res<Locale>,
    host: Res<Host>,
    progress: Res<Progress>,
    origin: Res<Origin>,
    mut settings: ResMut<Settings>,
    mut form: Local<Form>,
) {
    let origin = origin.0.as_ref();
    let mut rules = Rules { variant: origin.map_or(settings.rules, Game::rules).variant, ..settings.rules };
    let mode = if origin.is_some() && form.mode == Mode::Ladder { Mode::Free } else { form.mode };
    let highest = progress.next_level(rules.variant);
    let level = form.level.unwrap_or(highest).min(highest);
    let start = form
        .game(rules, origin)
        .map(|game| Action::send_and_stay(PlayRequest::Offer(Box::new(form.record(mode, level, game)))));
    let play = start.map(|start| match mode {
        Mode::Ladder => Action::send_and_stay(PlayRequest::Challenge(level, rules)).primary(say!(
            locale,
            "play-level",
            level = level,
            side = progress.next_side()
        )),
        Mode::Free => start.primary(say!(locale, "play-level", level = level, side = form.colour)),
        Mode::TwoPeople | Mode::Watch => start.primary(say!(locale, "start")),
    });
    let title = if origin.is_some() { say!(locale, "play-from-here") } else { say!(locale, "new-game") };
    let mut name = settings.name.clone();
    let pressed = sheet.show(&title, Sheet::WIDE, play, |ui| {
        let modes = [
            (Mode::Ladder, say!(locale, "mode-ladder")),
            (Mode::Free, say!(locale, "mode-free")),
            (Mode::TwoPeople, say!(locale, "mode-two-people")),
            (Mode::Watch, say!(locale, "mode-watch")),
        ];
        let modes = modes.into_iter().skip(usize::from(origin.is_some()));
        form.mode = kit::choice(ui, &say!(locale, "mode"), mode, modes).unwrap_or(form.mode);
        form.choose_players(ui, &locale, mode, level, highest);
        if mode == Mode::TwoPeople && form.by_link {
            kit::text_field(ui, &locale, &host, &say!(locale, "your-name"), &mut name);
        }
        if origin.is_none() {
            let boards = Variant::ALL.map(|variant| (variant, locale.say(&words::board(variant))));
            kit::choose(ui, &say!(locale, "board"), &mut rules.variant, boards);
            kit::note(ui, &say!(locale, "board-about", board = rules.variant.to_string()));
            if mode != Mode::Ladder {
                kit::choose(ui, &say!(locale, "who-starts"), &mut form.first, sides(&locale));
            }
        }
        if origin.is_none_or(|game| game.turns().is_empty()) && rules.variant != Variant::Telo {
            rules::choose_rules(ui, &locale, &mut rules, &mut form.custom_rules);
            if origin.is_some() && rules.variant == Variant::Tsivy {
                let eaters = sides(&locale).map(|(side, name)| (Some(side), name));
                let options = [(None, say!(locale, "vela-none"))].into_iter().chain(eaters);
                kit::choose(ui, &say!(locale, "vela-eater"), &mut form.eater, options);
            }
        }
        let edit = Action::send(EditRequest(Position::start(rules))).labelled(say!(locale, "editor"));
        kit::add_rows(ui, origin.is_none().then_some([edit]))
    });
    // Playing on from a position does not change the board of the ladder.
    let kept =
        Rules { variant: if origin.is_some() { settings.rules.variant } else { rules.variant }, ..rules };
    let edited = Settings { rules: kept, name, ..settings.clone() };
    settings.set_if_neq(edited);
    form.level.take_if(|_| pressed);
}
