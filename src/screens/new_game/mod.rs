//! Choosing who to play. The rarer choices are folded away.

mod form;
mod rules;
mod who;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use fanorona_engine::{Game, Level, Position, Rating, Rules, Side, Variant};

use self::form::{Choice, NewGameForm, Who};
pub(super) use self::rules::{choose_board, choose_clock, choose_rules, more_options};
use super::INVITE;
use crate::{
    base::{Dialog, Host, Locale, Navigation, Settings, Switching},
    kit::{self, Button, Sheet, UiAction, add_dialog},
    online::Online,
    requests::{EditRequest, NewGameWith, PlayFrom, SendToClub},
    rules::Progress,
    view::Computer,
};

const STRENGTH_STEP: u16 = 50;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Origin>()
        .init_resource::<NewGameForm>()
        .add_systems(Update, take_requests.in_set(Switching));
    add_dialog(app, Dialog::NEW_GAME, draw);
}

/// The game or position to play on from, in place of the usual set-up.
#[derive(Resource, Default)]
pub(super) struct Origin(pub Option<Game>);

fn take_requests(
    mut origins: MessageReader<PlayFrom>,
    mut opponents: MessageReader<NewGameWith>,
    mut navigation: ResMut<Navigation>,
    mut origin: ResMut<Origin>,
    mut form: ResMut<NewGameForm>,
) {
    if let Some(PlayFrom(game)) = origins.read().last() {
        origin.0 = Some(*game.clone());
        navigation.open(Dialog::NEW_GAME);
    }
    if let Some(with) = opponents.read().last() {
        form.who = Some(Who::Friend);
        form.by_link = matches!(with, NewGameWith::FriendByLink);
        navigation.open(Dialog::NEW_GAME);
    }
    if !navigation.is_open(Dialog::NEW_GAME) {
        origin.0 = None;
        form.forget_choices_for_one_game();
    }
}

fn sides(locale: &Locale) -> [(Side, String); 2] {
    Side::ALL.map(|side| (side, say!(locale, "side", side = side)))
}

fn draw(
    mut sheet: Sheet,
    locale: Res<Locale>,
    host: Res<Host>,
    progress: Res<Progress>,
    origin: Res<Origin>,
    online: Res<Online>,
    mut settings: ResMut<Settings>,
    mut form: ResMut<NewGameForm>,
) {
    let (origin, mut edited) = (origin.0.as_ref(), settings.clone());
    let mut rules = Rules { variant: origin.map_or(settings.rules, Game::rules).variant, ..settings.rules };
    let highest = progress.next_level(rules.variant);
    let who = match form.who.unwrap_or(Who::Character(highest)) {
        Who::Character(level) => Who::Character(level.min(highest)),
        other => other,
    };
    let usual_colour = match (who, origin) {
        (_, Some(game)) => game.position().side_to_move(),
        (Who::Friend, _) => Side::White,
        _ => progress.next_side(),
    };
    let strength = settings.sparring.unwrap_or_else(|| progress.even_match());
    let choice = Choice { who, colour: form.colour.unwrap_or(usual_colour), strength, rules, origin };
    let label = match who {
        Who::Character(level) => say!(locale, "play-level", level = level, side = choice.colour),
        Who::Sparring => say!(locale, "play-sparring", side = choice.colour),
        Who::Friend | Who::Nobody => say!(locale, "start"),
    };
    let play = form.request(choice).map(|request| UiAction::send_and_stay(request).primary(label));
    let title = if origin.is_some() { say!(locale, "play-from-here") } else { say!(locale, "new-game") };
    let to_club = origin.filter(|_| online.organises_a_club()).map(|game| {
        UiAction::send(SendToClub(Box::new(game.clone()))).labelled(say!(locale, "club-send-here"))
    });
    let pressed = sheet.show(&title, Sheet::WIDE, to_club.into_iter().chain(play), |ui| {
        kit::note(ui, &say!(locale, "who-to-play"));
        if let Some(chosen) = who::choose_who(ui, &locale, who, rules.variant, &progress) {
            if (chosen == Who::Friend) != (who == Who::Friend) {
                form.colour = None;
            }
            form.who = Some(chosen);
        }
        let mut live = None;
        match who {
            Who::Character(level) => {
                let counts = locale.say(&form.off_ladder(choice).unwrap_or(phrase!("on-ladder")));
                kit::paragraph(
                    ui,
                    &format!("{} {counts}", locale.say(&Computer::Character(level).introduction())),
                );
            }
            Who::Sparring => choose_strength(ui, &locale, &progress, strength, &mut edited),
            Who::Friend => live = choose_friend(ui, &locale, &host, &mut form, &mut edited, origin.is_some()),
            Who::Nobody => choose_watched(ui, &locale, &mut form),
        }
        choose_colour_and_clock(ui, &locale, &mut form, choice);
        more_options(ui, &locale, rules.variant, &mut form.shows_more);
        form.shows_more.then(|| choose_more(ui, &locale, &mut form, choice, &mut rules)).flatten().or(live)
    });
    // Playing on from a position does not change the board of the ladder.
    edited.rules =
        Rules { variant: if origin.is_some() { settings.rules.variant } else { rules.variant }, ..rules };
    settings.set_if_neq(edited);
    if pressed && matches!(form.who, Some(Who::Character(_))) {
        form.who = None;
    }
}

fn choose_strength(
    ui: &mut Ui,
    locale: &Locale,
    progress: &Progress,
    strength: Rating,
    settings: &mut Settings,
) {
    kit::paragraph(ui, &say!(locale, "sparring-about"));
    if kit::toggle(ui, &say!(locale, "match-my-level"), settings.sparring.is_none()) {
        settings.sparring = settings.sparring.is_none().then_some(strength);
    }
    let range = Rating::MIN.get()..=Rating::MAX.get();
    let stepped = kit::stepper(ui, &say!(locale, "strength"), (strength.get(), ""), range, STRENGTH_STEP);
    settings.sparring = stepped.and_then(Rating::new).or(settings.sparring);
    let nearest = Level::ALL.into_iter().min_by_key(|level| level.rating().get().abs_diff(strength.get()));
    let (level, rating) = (nearest.unwrap_or(Level::Novice), progress.rating().to_string());
    kit::paragraph(
        ui,
        &say!(locale, "strength-about", level = level, theirs = level.rating().to_string(), rating = rating),
    );
}

/// A live game has dialogs of its own.
fn choose_friend(
    ui: &mut Ui,
    locale: &Locale,
    host: &Host,
    form: &mut NewGameForm,
    settings: &mut Settings,
    has_origin: bool,
) -> Option<UiAction> {
    let places = [
        (Some(false), say!(locale, "at-this-device")),
        (Some(true), say!(locale, "by-link")),
        (None, say!(locale, "live")),
    ];
    let chosen = kit::choice(ui, &say!(locale, "where"), Some(form.by_link), places);
    if let Some(by_link) = chosen.flatten().filter(|&by_link| by_link != form.by_link) {
        (form.by_link, form.colour) = (by_link, None);
    }
    if form.by_link {
        kit::note(ui, &say!(locale, "by-link-about"));
        kit::text_field(ui, locale, host, &say!(locale, "your-name"), &mut settings.name);
    }
    (chosen == Some(None)).then(|| UiAction::open(if has_origin { INVITE } else { Dialog::FRIEND }))
}

fn choose_watched(ui: &mut Ui, locale: &Locale, form: &mut NewGameForm) {
    for side in Side::ALL {
        let levels = Level::ALL.map(|level| (level, say!(locale, "character", level = level)));
        kit::choose(ui, &say!(locale, "side", side = side), &mut form.watched[side], levels);
    }
}

fn choose_colour_and_clock(ui: &mut Ui, locale: &Locale, form: &mut NewGameForm, choice: Choice) {
    let is_by_link = choice.who == Who::Friend && form.by_link;
    let is_against_computer = matches!(choice.who, Who::Character(_) | Who::Sparring);
    if is_by_link || is_against_computer && choice.origin.is_some() {
        form.colour =
            kit::choice(ui, &say!(locale, "your-colour"), choice.colour, sides(locale)).or(form.colour);
    }
    if !is_by_link && choice.who != Who::Nobody {
        choose_clock(ui, locale, &mut form.time_control);
    }
}

fn choose_more(
    ui: &mut Ui,
    locale: &Locale,
    form: &mut NewGameForm,
    choice: Choice,
    rules: &mut Rules,
) -> Option<UiAction> {
    let Choice { who, origin, .. } = choice;
    if origin.is_none() {
        choose_board(ui, locale, &mut rules.variant);
        if matches!(who, Who::Character(_) | Who::Sparring) {
            let colours = [(None, say!(locale, "colour-by-turns"))]
                .into_iter()
                .chain(sides(locale).map(|(side, name)| (Some(side), name)));
            kit::choose(ui, &say!(locale, "your-colour"), &mut form.colour, colours);
        }
        kit::choose(ui, &say!(locale, "who-starts"), &mut form.first, sides(locale));
    }
    if origin.is_none_or(|game| game.turns().is_empty()) && rules.variant != Variant::Telo {
        choose_rules(ui, locale, rules, &mut form.custom_rules);
        if origin.is_some() && rules.variant == Variant::Tsivy {
            let eaters = sides(locale).map(|(side, name)| (Some(side), name));
            let options = [(None, say!(locale, "vela-none"))].into_iter().chain(eaters);
            kit::choose(ui, &say!(locale, "vela-eater"), &mut form.eater, options);
        }
    }
    if who == Who::Friend && !form.by_link {
        form.turns_board ^= kit::toggle(ui, &say!(locale, "turns-board"), form.turns_board);
    }
    if who != Who::Nobody && !(who == Who::Friend && form.by_link) {
        form.is_match ^= kit::toggle(ui, &say!(locale, "as-match"), form.is_match);
    }
    if Button::new(say!(locale, "mode-watch")).selected(who == Who::Nobody).add_across(ui) {
        form.who = (who != Who::Nobody).then_some(Who::Nobody);
    }
    let edit = UiAction::send(EditRequest::of(Position::start(*rules))).labelled(say!(locale, "editor"));
    if origin.is_none() { kit::add_row(ui, [edit]) } else { None }
}
