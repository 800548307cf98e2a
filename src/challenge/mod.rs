//! A character's challenge: a position and a goal, played against that character on a board of its own.

mod screen;

use bevy::prelude::*;
use fanorona_coach::{CHALLENGE_SEED, Challenge, Standing, challenges};
use fanorona_engine::Game;
use fanorona_portraits::Expression;
use fanorona_worker::{Job, JobReply};

use crate::{
    ai::{Answer, JobId, Thinker},
    base::{Navigation, Phase, Publishing, Screen, Settings, StoneSet, Switching, on_screen},
    board::Choreography,
    requests::ChallengeRequest,
    rules::Progress,
    storage::{Library, Returned, add_bookmark},
    view::{BoardCommand, BoardCommands, BoardEvent, BoardUse, BoardView, Computer, Cue, Refused, WorkBoard},
};

pub const SCREEN: Screen = Screen("Challenge");

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<ChallengeCommand>().add_plugins(screen::plugin);
    add_bookmark(app, SCREEN, ChallengeRequest);
    app.add_systems(Update, take_requests.in_set(Switching));
    let on_show = (
        (follow_other_tab.run_if(on_message::<Returned>), take_commands).chain().in_set(Phase::Direct),
        (answer, judge).chain().in_set(Phase::React),
        publish.in_set(Publishing),
    );
    app.add_systems(Update, on_show.distributive_run_if(on_screen(SCREEN)));
    let is_left = resource_exists::<ChallengeGame>.and_then(not(on_screen(SCREEN)));
    let cancel =
        |mut game: ResMut<ChallengeGame>, mut thinker: ResMut<Thinker>| game.cancel_search(&mut thinker);
    app.add_systems(Update, cancel.run_if(is_left).in_set(Phase::React));
}

#[derive(Message, Debug, Clone, Copy)]
enum ChallengeCommand {
    Restart,
    UseStones(StoneSet),
}

#[derive(Resource)]
pub struct ChallengeGame {
    challenge: &'static Challenge,
    board: WorkBoard,
    search: Option<JobId>,
    /// The game as it was last judged and stored.
    judged: Game,
    stones_won: Option<StoneSet>,
}

impl ChallengeGame {
    fn new(challenge: &'static Challenge, begun: Option<Game>) -> Self {
        let game = begun.unwrap_or_else(|| challenge.start.clone());
        Self { challenge, judged: game.clone(), board: WorkBoard::new(game), search: None, stones_won: None }
    }

    /// The game, from its first step until it is decided.
    fn to_keep(&self) -> Option<Game> {
        (self.standing() == Standing::Open && self.has_begun()).then(|| self.game().clone())
    }

    pub fn game(&self) -> &Game {
        self.board.game()
    }

    pub fn standing(&self) -> Standing {
        self.challenge.goal.standing(self.game())
    }

    fn is_players_turn(&self) -> bool {
        self.standing() == Standing::Open && self.game().position().side_to_move() == self.challenge.player()
    }

    fn has_begun(&self) -> bool {
        *self.game() != self.challenge.start
    }

    fn cancel_search(&mut self, thinker: &mut Thinker) {
        if let Some(id) = self.search.take() {
            thinker.cancel(id);
        }
    }

    fn go_back_to(&mut self, turns: usize, thinker: &mut Thinker) {
        let mut game = self.game().clone();
        game.truncate(turns);
        self.cancel_search(thinker);
        (self.board, self.stones_won) = (WorkBoard::new(game), None);
    }
}

fn take_requests(
    mut requests: MessageReader<ChallengeRequest>,
    mut last: Option<ResMut<ChallengeGame>>,
    mut thinker: ResMut<Thinker>,
    mut library: ResMut<Library>,
    mut navigation: ResMut<Navigation>,
    mut commands: Commands,
) {
    let Some(ChallengeRequest(id)) = requests.read().last() else { return };
    let Some(challenge) = challenges().iter().find(|challenge| challenge.id == id) else { return };
    if let Some(last) = &mut last {
        last.cancel_search(&mut thinker);
    }
    commands.insert_resource(ChallengeGame::new(challenge, library.challenge_begun(challenge)));
    navigation.go(SCREEN);
}

/// Another tab may have played on, ended it or begun it again.
fn follow_other_tab(
    mut game: ResMut<ChallengeGame>,
    mut thinker: ResMut<Thinker>,
    mut library: ResMut<Library>,
) {
    let stored = library.challenge_begun(game.challenge);
    if stored != game.to_keep() && library.error().is_none() {
        game.cancel_search(&mut thinker);
        *game = ChallengeGame::new(game.challenge, stored);
    }
}

fn take_commands(
    board: Res<BoardCommands>,
    mut buttons: MessageReader<ChallengeCommand>,
    mut game: ResMut<ChallengeGame>,
    mut thinker: ResMut<Thinker>,
    mut settings: ResMut<Settings>,
    mut refusals: MessageWriter<Refused>,
) {
    for command in board.iter() {
        match command {
            BoardCommand::Move(played) if game.is_players_turn() => {
                if let Err(refusal) = game.board.play(played) {
                    refusals.write(Refused(refusal));
                }
            }
            BoardCommand::Undo if game.has_begun() && game.standing() != Standing::Met => {
                // The player's turns have even indices.
                let latest = game.game().turns().len() - usize::from(game.game().chain().is_empty());
                game.go_back_to(latest / 2 * 2, &mut thinker);
            }
            _ => {}
        }
    }
    for command in buttons.read() {
        match *command {
            ChallengeCommand::Restart => game.go_back_to(0, &mut thinker),
            ChallengeCommand::UseStones(set) => settings.stones = Some(set),
        }
    }
}

fn answer(mut answers: MessageReader<Answer>, mut game: ResMut<ChallengeGame>, mut thinker: ResMut<Thinker>) {
    for Answer { id, reply } in answers.read() {
        if let JobReply::Turn(turn) = reply
            && game.search == Some(*id)
        {
            game.search = None;
            game.board.act_out([turn.clone()]);
        }
    }
    if game.search.is_none() && game.standing() == Standing::Open && !game.is_players_turn() {
        let job =
            Job::ChooseTurn { game: game.game().clone(), level: game.challenge.level, seed: CHALLENGE_SEED };
        game.search = Some(thinker.ask(job));
    }
}

fn judge(
    mut game: ResMut<ChallengeGame>,
    mut progress: ResMut<Progress>,
    mut library: ResMut<Library>,
    settings: Res<Settings>,
) {
    if game.judged == *game.game() {
        return;
    }
    let (challenge, standing) = (game.challenge, game.standing());
    game.judged = game.game().clone();
    library.keep_challenge(challenge, game.to_keep());
    if standing == Standing::Open {
        return;
    }
    if standing == Standing::Met {
        game.stones_won = progress.meet(challenge);
        game.board.add(BoardEvent::Triumph(challenge.player()));
    } else {
        game.board.add(BoardEvent::Sound(Cue::Loss));
    }
    if settings.remarks {
        game.board.add(BoardEvent::Sound(Cue::Voice(challenge.level, mood(standing))));
    }
}

fn mood(standing: Standing) -> Expression {
    match standing {
        Standing::Open => Expression::Calm,
        Standing::Met => Expression::Dismayed,
        Standing::TooSlow | Standing::StoneLost | Standing::GameOver => Expression::Pleased,
    }
}

fn publish(
    navigation: Res<Navigation>,
    choreography: Res<Choreography>,
    mut game: ResMut<ChallengeGame>,
    mut library: ResMut<Library>,
    mut view: ResMut<BoardView>,
) {
    let (challenge, standing) = (game.challenge, game.standing());
    if navigation.is_changed() {
        library.set_bookmark(SCREEN, &challenge.id);
    }
    *view = game.board.take_view(if standing == Standing::Open { BoardUse::Play } else { BoardUse::Watch });
    // It is the goal that decides, so a drawn game may be a success.
    view.happened.retain(|board_event| !matches!(board_event, BoardEvent::Ended { .. }));
    if !game.is_players_turn() {
        view.choices = None;
    }
    view.near = challenge.player();
    view.players[challenge.player()].is_you = true;
    let is_shown = view.happened.is_empty() && !choreography.is_behind();
    let opponent = &mut view.players[challenge.player().other()];
    opponent.computer = Some(Computer::Character(challenge.level));
    opponent.thinking = game.search.is_some();
    opponent.mood = if is_shown { mood(standing) } else { Expression::Calm };
}
