//! The explorer: the opening tree on a board of its own, with each turn's proved result or the engine's value.

mod list;
mod own_results;
mod screen;

use bevy::prelude::*;
use fanorona_coach::rank_by_proof;
use fanorona_engine::{Game, Line, Proved, Side, Turn};
use fanorona_table::Move;

use self::own_results::OwnResults;
use crate::{
    base::{
        Browse, Delivery, Download, Host, Navigation, Phase, PlatformRequest, Publishing, Screen, SharedTree,
        Switching, on_screen,
    },
    online::Online,
    requests::ExploreRequest,
    rules::{Amendment, GameRecord, InPlay, Intent},
    storage::{Library, add_bookmark},
    view::{BoardCommand, BoardCommands, BoardUse, BoardView, Refused, WorkBoard},
};

pub const SCREEN: Screen = Screen("Openings");

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<ExplorerCommand>().init_resource::<OwnResults>().add_plugins(screen::plugin);
    add_bookmark(app, SCREEN, ExploreRequest);
    app.add_systems(Update, take_requests.in_set(Switching));
    let on_show = (
        take_commands.in_set(Phase::Direct),
        (look_up, note_help, own_results::count).in_set(Phase::React),
        publish.in_set(Publishing),
    );
    app.add_systems(Update, on_show.distributive_run_if(on_screen(SCREEN)));
}

#[derive(Message, Debug, Clone)]
enum ExplorerCommand {
    Play(Turn),
    /// Draws this turn in the place of the best.
    Preview(Option<Turn>),
    TurnBoard,
}

#[derive(Resource)]
pub struct Explorer {
    board: WorkBoard,
    near: Side,
    values: Values,
    /// The finished turns that `values` follow.
    valued_turns: Option<Vec<Turn>>,
    previewed: Option<Turn>,
}

enum Values {
    Fetching,
    Unavailable,
    /// A live game of the player's stands here.
    Withheld,
    /// Best first.
    Known(Vec<(Line, Proved)>),
    /// Beyond the tree, with the answer that it gives to the turn that left it.
    Beyond(Option<Turn>),
}

impl Explorer {
    pub fn game(&self) -> &Game {
        self.board.game()
    }

    fn after_turns(&self, turns: usize) -> Game {
        let mut game = self.game().clone();
        game.truncate(turns);
        game
    }

    /// The game without the chain under way.
    fn at_turn_start(&self) -> Game {
        self.after_turns(self.game().turns().len())
    }

    fn best_turn(&self) -> Option<&Turn> {
        match &self.values {
            Values::Known(lines) => lines.first()?.0.turns.first(),
            Values::Beyond(answer) => answer.as_ref(),
            Values::Fetching | Values::Unavailable | Values::Withheld => None,
        }
    }
}

fn take_requests(
    mut requests: MessageReader<ExploreRequest>,
    mut library: ResMut<Library>,
    mut navigation: ResMut<Navigation>,
    mut commands: Commands,
) {
    let Some(ExploreRequest(game)) = requests.read().last() else { return };
    let board = WorkBoard::new(*game.clone());
    commands.insert_resource(Explorer {
        board,
        near: Side::White,
        values: Values::Fetching,
        valued_turns: None,
        previewed: None,
    });
    commands.insert_resource(OwnResults::of(library.game_ids()));
    navigation.go(SCREEN);
}

fn take_commands(
    board: Res<BoardCommands>,
    mut buttons: MessageReader<ExplorerCommand>,
    mut explorer: ResMut<Explorer>,
    mut refusals: MessageWriter<Refused>,
) {
    let mut play = |explorer: &mut Explorer, played| {
        if let Err(refusal) = explorer.board.play(&played) {
            refusals.write(Refused(refusal));
        }
    };
    for command in board.iter() {
        let turns =
            explorer.game().turns().len().saturating_sub(usize::from(explorer.game().chain().is_empty()));
        match command {
            BoardCommand::Move(played) => play(&mut explorer, played.clone()),
            BoardCommand::Undo | BoardCommand::Browse(Browse::Previous) => {
                explorer.board = WorkBoard::new(explorer.after_turns(turns))
            }
            BoardCommand::Browse(Browse::First) => explorer.board = WorkBoard::new(explorer.after_turns(0)),
            _ => {}
        }
    }
    for command in buttons.read() {
        match command {
            // A second tap may bring a turn of the position before.
            ExplorerCommand::Play(turn) if explorer.at_turn_start().play_turn(turn).is_ok() => {
                explorer.board = WorkBoard::new(explorer.at_turn_start());
                play(&mut explorer, Move::Turn(turn.clone()));
            }
            ExplorerCommand::Play(_) => {}
            ExplorerCommand::Preview(turn) => explorer.previewed.clone_from(turn),
            ExplorerCommand::TurnBoard => explorer.near = explorer.near.other(),
        }
    }
}

fn look_up(
    mut deliveries: MessageReader<Delivery>,
    host: Res<Host>,
    online: Res<Online>,
    mut tree: ResMut<SharedTree>,
    mut explorer: ResMut<Explorer>,
    mut platform: MessageWriter<PlatformRequest>,
) {
    let has_come =
        deliveries.read().filter(|&delivery| *delivery == Delivery::Fetched(Download::Openings)).count() > 0;
    if online.is_being_played(explorer.game().position()) {
        (explorer.values, explorer.valued_turns, explorer.previewed) = (Values::Withheld, None, None);
        return;
    }
    if explorer.valued_turns.as_deref() == Some(explorer.game().turns()) && !has_come {
        return;
    }
    let game = explorer.at_turn_start();
    (explorer.valued_turns, explorer.previewed) = (Some(game.turns().to_vec()), None);
    explorer.values = match tree.get(&host) {
        None if has_come => Values::Unavailable,
        None => {
            platform.write(PlatformRequest::Fetch(Download::Openings));
            Values::Fetching
        }
        Some(tree) => tree.look_up_proved(&game).map(rank_by_proof).map(Values::Known).unwrap_or_else(|| {
            let before = explorer.after_turns(game.turns().len().saturating_sub(1));
            let last = game.turns().last().and_then(|turn| tree.look_up_turn(&before, turn));
            Values::Beyond(last.and_then(|line| line.turns.get(1).cloned()))
        }),
    };
}

/// Looking up the very position of a game against the computer is a hint.
fn note_help(explorer: Res<Explorer>, in_play: Res<InPlay>, mut intents: MessageWriter<Intent>) {
    let is_helped = |record: &GameRecord| {
        let awaits_player = record.opponent().is_some() && record.table.to_move() == record.lone_person();
        awaits_player && !record.helped && record.game().position() == explorer.game().position()
    };
    if in_play.get().is_some_and(is_helped) {
        intents.write(Intent::Amend(Amendment::Helped));
    }
}

fn publish(
    navigation: Res<Navigation>,
    mut explorer: ResMut<Explorer>,
    mut library: ResMut<Library>,
    mut view: ResMut<BoardView>,
) {
    *view = BoardView { near: explorer.near, ..explorer.board.take_view(BoardUse::Play) };
    if !view.happened.is_empty() || navigation.is_changed() {
        library.set_bookmark(SCREEN, explorer.game());
    }
    let shown = explorer.previewed.as_ref().or(explorer.best_turn());
    view.marks
        .arrows
        .extend(shown.and_then(|turn| turn.steps().strip_prefix(explorer.game().chain())).map(<[_]>::to_vec));
}
