//! The game in play, as a view of the board.

use bevy::prelude::*;
use fanorona_coach::{Telling, stones_in_danger};
use fanorona_engine::Side;
use fanorona_table::Event;

use super::remarks::Voice;
use crate::{
    ai::{AskedTurn, Coach, ComputerTurn, Hint, is_coached},
    base::{Navigation, Now, Phase, Publishing, Screen, Settings, on_screen},
    hud::Recalled,
    rules::{Amendment, Entrance, GameEvent, GameRecord, InPlay, Intent},
    view::{Arrangement, BoardUse, BoardView, ClockFace, Happening, Marks, last_turn_again},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, count_coach_as_help.run_if(on_screen(Screen::PLAY)).in_set(Phase::React));
    app.add_systems(Update, publish.in_set(Publishing));
}

fn count_coach_as_help(in_play: Res<InPlay>, settings: Res<Settings>, mut intents: MessageWriter<Intent>) {
    let is_helping = in_play.get().is_some_and(|record| is_coached(&settings, record) && !record.helped);
    intents.write_batch(is_helping.then_some(Intent::Amend(Amendment::Helped)));
}

/// It reads the events on every screen, so that none is acted out late.
fn publish(
    mut events: MessageReader<GameEvent>,
    in_play: Res<InPlay>,
    navigation: Res<Navigation>,
    settings: Res<Settings>,
    now: Res<Now>,
    coach: Res<Coach>,
    hint: Res<Hint>,
    computer: Res<ComputerTurn>,
    voice: Res<Voice>,
    mut recalled: ResMut<Recalled>,
    mut view: ResMut<BoardView>,
    mut was_on_show: Local<bool>,
) {
    let Some(record) = in_play.get().filter(|_| navigation.screen() == Screen::PLAY) else {
        *was_on_show = false;
        return events.clear();
    };
    let (table, game) = (&record.table, record.game());
    let is_asked =
        matches!(*coach, Coach::Warning(_)) || record.person_who(|allowed| allowed.answer).is_some();
    let awaits_link = table.to_move().is_some() && table.to_move() == record.friend();
    let usage = if is_asked || awaits_link { BoardUse::Watch } else { BoardUse::Play };
    let whole = BoardView::of(game, usage);
    let choices = whole.choices.filter(|_| record.person_who(|allowed| allowed.play).is_some());

    let mut marks = Marks { is_hint: hint.turn().is_some(), ..default() };
    marks
        .arrows
        .extend(hint.turn().and_then(|turn| turn.steps().get(game.chain().len()..)).map(<[_]>::to_vec));
    if let Coach::Warning(explanation) = &*coach {
        let mut before = game.clone();
        before.truncate(game.turns().len().saturating_sub(1));
        // The warning keeps the better turn to itself.
        if let Some(telling) = explanation.tell(&before).filter(Telling::shows_answer) {
            marks = Marks { arrows: Vec::new(), ..(&telling.picture).into() };
        }
    } else if is_coached(&settings, record) && choices.is_some() {
        let is_same = view.position == whole.position && !settings.is_changed() && !in_play.is_changed();
        marks.in_danger =
            if is_same { view.marks.in_danger.clone() } else { stones_in_danger(game).iter().collect() };
    }

    let mut players = record.players();
    for side in Side::ALL {
        players[side].thinking = table.to_move() == Some(side) && **computer != AskedTurn::Unasked;
        if players[side].computer.is_some() {
            (players[side].mood, players[side].remark) = (voice.shown.mood, voice.shown.remark.clone());
        }
        players[side].clock = ClockFace::of(table, side, now.0);
    }
    let near = if record.turns_board { game.position().side_to_move() } else { record.near };
    if !events.is_empty() {
        recalled.end();
    }
    let mut happened = happenings(events.read(), record);
    // After any other board, steps would be acted out on the wrong stones.
    let is_set_out = matches!(happened.first(), Some(Happening::Jumped(_) | Happening::LaidOut(_)));
    if !std::mem::replace(&mut *was_on_show, !recalled.is_on()) && !is_set_out {
        happened.retain(|happening| !matches!(happening, Happening::Stepped(_)));
        happened.insert(0, Happening::Jumped(whole.stones));
    }
    *view = recalled.view_over(BoardView {
        near,
        to_move: table.to_move(),
        choices,
        marks,
        players,
        happened,
        ..whole
    });
}

fn happenings<'a>(events: impl Iterator<Item = &'a GameEvent>, record: &GameRecord) -> Vec<Happening> {
    let (game, mut happened) = (record.game(), Vec::new());
    let stones = Arrangement::of(game);
    // A jump goes to where the game stands by now, past any steps that followed it.
    let mut has_jumped = false;
    for event in events {
        match event {
            GameEvent::Opened(Entrance::New) => happened = vec![Happening::LaidOut(stones)],
            GameEvent::Opened(Entrance::Resumed) => happened = vec![Happening::Jumped(stones)],
            GameEvent::Opened(Entrance::Received) => {
                happened = last_turn_again(&record.table, record.lone_person())
            }
            GameEvent::Table(Event::TakenBack) => {
                happened = vec![Happening::Jumped(stones), Happening::TakenBack]
            }
            GameEvent::Table(Event::Stepped(_)) if has_jumped => {}
            GameEvent::Table(event) => {
                let begins_reply =
                    matches!(event, Event::Stepped(stepped) if !stepped.by_hand && stepped.link == 0);
                happened.extend(begins_reply.then_some(Happening::Pause));
                happened.extend(Happening::of(event.clone(), game));
            }
            GameEvent::Rewarded(reward) => {
                if let Some(Happening::Ended { unlocks, .. }) = happened.last_mut() {
                    *unlocks = reward.unlocked.is_some();
                }
            }
            GameEvent::PersonalBest(stones) => happened.push(Happening::PersonalBest(*stones)),
            GameEvent::Left(_) => {}
        }
        has_jumped |= matches!(event, GameEvent::Opened(_) | GameEvent::Table(Event::TakenBack));
    }
    happened
}
