//! A challenge's screen and its menu.

use bevy::prelude::*;
use fanorona_coach::{Challenge, Standing, challenges};
use fanorona_table::Conclusion;

use super::{ChallengeCommand, ChallengeGame, SCREEN};
use crate::{
    base::{Dialog, Locale, Phrase, Settings, Shortcut, StoneSet, join_sentences},
    hud::{Guide, Hud, Menu, Status, Tone, add_menu},
    kit::{Button, Item, UiAction, add_screen, page_button},
    requests::ChallengeRequest,
    rules::Progress,
    view::{Computer, words},
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, SCREEN, draw);
    add_menu(app, SCREEN, draw_menu);
}

fn draw(
    mut hud: Hud,
    guide: Guide,
    game: Res<ChallengeGame>,
    progress: Res<Progress>,
    settings: Res<Settings>,
    locale: Res<Locale>,
) {
    let (layout, title) = (hud.lay_out_for_turns(true), locale.say(&game.challenge.title()));
    let corner = hud.header(&layout);
    hud.players(&layout, corner, &title);

    let mut facts = vec![(locale.say(&game.challenge.sentence()), true)];
    // Otherwise it is under the portrait.
    if hud.has_vista() {
        facts.push((locale.say(&Computer::Character(game.challenge.level).introduction()), false));
    }
    hud.facts(&layout, &facts);
    let status = match game.standing() {
        _ if guide.performer() == Some(game.challenge.player().other()) => {
            their_turn(&game, phrase!("status-playing"), &locale)
        }
        Standing::Open if game.is_players_turn() => own_turn(&game, &guide, &locale),
        Standing::Open => their_turn(&game, phrase!("status-thinking"), &locale),
        Standing::Met => met(&game, &progress, &settings, &locale),
        Standing::TooSlow => missed(phrase!("challenge-too-slow"), &game, &locale),
        Standing::StoneLost => missed(phrase!("challenge-stone-lost"), &game, &locale),
        Standing::GameOver => {
            let end = game.game().outcome().map(Conclusion::Played).expect("the game is over");
            missed(words::reason(end, game.game().position().side_to_move()), &game, &locale)
        }
    };
    hud.status(&layout, status);
    let may_undo = game.has_begun() && game.standing() != Standing::Met;
    let undo = UiAction::shortcut(Shortcut::Undo, &locale, |button| button.enabled(may_undo));
    let view = hud.view_button(&layout);
    hud.tools(&layout, vec![vec![restart(&game, &locale)], vec![undo, view]]);
}

fn restart(game: &ChallengeGame, locale: &Locale) -> Item {
    (
        UiAction::send(ChallengeCommand::Restart),
        Button::new(say!(locale, "challenge-restart")).enabled(game.has_begun()),
    )
}

fn their_turn(game: &ChallengeGame, title: Phrase, locale: &Locale) -> Status {
    let title = title.with("name", Computer::Character(game.challenge.level).name());
    Status { title: locale.say(&title), detail: locale.say(&game.challenge.sentence()), ..default() }
}

/// The goal is always in sight, unless the turn in hand needs the room.
fn own_turn(game: &ChallengeGame, guide: &Guide, locale: &Locale) -> Status {
    let mut status = guide.own_turn(game.game(), None, Some(game.challenge.sentence()));
    if let Some(total) = game.challenge.goal.turns().filter(|&total| total > 1 && status.buttons.is_empty()) {
        status.title =
            say!(locale, "challenge-turn", number = game.game().turns().len() / 2 + 1, total = total);
    }
    if status.tone == Tone::Plain {
        status.tone = Tone::Prompt;
    }
    status
}

fn missed(why: Phrase, game: &ChallengeGame, locale: &Locale) -> Status {
    Status {
        title: say!(locale, "challenge-missed"),
        detail: format!("{} {}", locale.say(&why), locale.say(&game.challenge.sentence())),
        tone: Tone::Bad,
        buttons: vec![UiAction::send(ChallengeCommand::Restart).primary(say!(locale, "try-again"))],
    }
}

fn met(game: &ChallengeGame, progress: &Progress, settings: &Settings, locale: &Locale) -> Status {
    let count = progress.challenges_met();
    let tally = say!(locale, "challenges-met", count = count, total = challenges().len());
    let prospect = match (game.stones_won, StoneSet::ALL.into_iter().find(|&set| !progress.has_stones(set))) {
        (Some(set), _) => say!(locale, "stones-won", name = set.name()),
        (None, Some(set)) => say!(locale, "stones-next", count = set.price() - count, name = set.name()),
        (None, None) => String::new(),
    };
    let is_next = |other: &&Challenge| other.level == game.challenge.level && !progress.has_met(other);
    let (climb, button) = page_button(Dialog::CLIMB, locale);
    let main = match (
        game.stones_won.filter(|&set| settings.stones != Some(set)),
        challenges().iter().find(is_next),
    ) {
        (Some(set), _) => {
            Some(UiAction::send(ChallengeCommand::UseStones(set)).primary(say!(locale, "stones-use")))
        }
        (None, next) => next
            .map(|next| UiAction::send(ChallengeRequest(next.id.to_owned())).primary(say!(locale, "next"))),
    };
    let buttons = match main {
        Some(main) => vec![(climb, button), main],
        None => vec![(climb, button.primary())],
    };
    Status {
        title: say!(locale, "challenge-met"),
        detail: join_sentences([tally, prospect]),
        tone: Tone::Good,
        buttons,
    }
}

fn draw_menu(mut menu: Menu, game: Res<ChallengeGame>, locale: Res<Locale>) {
    menu.show([restart(&game, &locale), page_button(Dialog::CLIMB, &locale)]);
}
