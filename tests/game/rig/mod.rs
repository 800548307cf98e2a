//! The whole game without a window, and a player's hands and eyes.

mod club;
mod devices;
#[cfg(target_os = "linux")]
pub mod display;
mod platform;
mod screen_reader;
mod server;
mod steering;

use std::time::Duration;

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    audio::AudioPlugin,
    camera::CameraPlugin,
    core_pipeline::CorePipelinePlugin,
    ecs::component::Mutable,
    gilrs::GilrsPlugin,
    input::keyboard::Key,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    winit::WinitPlugin,
};
use fanorona::{
    GamePlugin,
    ai::Thinker,
    base::{Delivery, Dialog, Inbox, Language, Navigation, Pace, Screen, Settings},
    board::{Home, Mark, Marker, Stone, Surface},
    challenge::{self, ChallengeGame},
    exchange::{Backup, Outgoing},
    input::CommandQueue,
    kit::{Canvas, Controls, UiAction},
    launch::Launch,
    openings::{self, Explorer},
    platform::engine_plugins,
    practice::{self, Attempt},
    requests::PlayRequest,
    rules::{GameKind, GameRecord, InPlay},
    screens::Banner,
    storage::{Library, MemoryStore},
    study::{self, Study},
    view::{Lens, Selection, place},
};
use fanorona_engine::{BySide, Capture, Engine, Game, Level, Point, Points, Position, Rules, Step, Turn};
use fanorona_table::{Seat, Table};

pub use self::{club::ClubNight, platform::FakePlatform, server::TestServer};

pub const FRAME: Duration = Duration::from_millis(100);
/// White takes d2 by b2-c2, and may go on to take c4 by c2-c3. Black keeps i5.
pub const CHAIN: &str = "8B/2B6/9/1W1B5/9 w";
/// c3-d3 takes e3 by approach, or b3 and a3 by withdrawal.
pub const BOTH_WAYS: &str = "8B/9/BBW1B4/9/9 w";
/// a1-b1 takes Black's last stone.
pub const WIN_IN_ONE: &str = "9/9/9/9/W1B6 w";

pub struct Rig {
    pub app: App,
    window: Entity,
    pad: Entity,
}

pub fn library_in(store: &MemoryStore) -> Library {
    Library::new(Ok(Box::new(store.clone())))
}

pub fn from_position(position: &str, opponent: &str) -> Launch {
    Launch {
        position: Some(position.parse().unwrap()),
        opponent: Some(opponent.parse().unwrap()),
        ..default()
    }
}

pub fn game_at(position: &str) -> Game {
    Game::from_position(Rules::STANDARD, Position::parse(position, None).unwrap()).unwrap()
}

impl Rig {
    pub fn new(library: Library, launch: Launch) -> Self {
        Self::with(library, launch, |_: &mut App| {})
    }

    fn with(library: Library, launch: Launch, extra: impl Plugin) -> Self {
        let mut app = App::new();
        app.insert_resource(library).insert_resource(Launch { seed: launch.seed.or(Some(1)), ..launch });
        let no_renderer = RenderPlugin {
            render_creation: WgpuSettings { backends: None, ..default() }.into(),
            ..default()
        };
        let plugins = engine_plugins(Window { resolution: (1280, 800).into(), ..default() }).set(no_renderer);
        let plugins = plugins.disable::<WinitPlugin>().disable::<AudioPlugin>().disable::<GilrsPlugin>();
        // Only the renderer reads what these work out, and they would take half of the tests' time.
        let plugins =
            plugins.disable::<CorePipelinePlugin>().disable::<CameraPlugin>().disable::<TransformPlugin>();
        app.register_required_components::<Mesh3d, Visibility>();
        app.add_plugins((
            plugins.disable::<LogPlugin>().disable::<TerminalCtrlCHandlerPlugin>(),
            platform::services,
            GamePlugin,
            extra,
        ));
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.world_mut().resource_mut::<Settings>().language = Some(Language::English);
        app.finish();
        app.cleanup();
        let window = app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let pad = app.world_mut().spawn_empty().id();
        let mut rig = Self { app, window, pad };
        rig.settle();
        rig
    }

    /// A first launch, at the offer of the basics.
    pub fn first_launch() -> Self {
        Self::on(&MemoryStore::default())
    }

    pub fn on(store: &MemoryStore) -> Self {
        Self::new(library_in(store), Launch::default())
    }

    pub fn at_home() -> Self {
        let mut rig = Self::first_launch();
        rig.press("Skip");
        rig
    }

    pub fn playing(position: &str, opponent: &str) -> Self {
        Self::playing_on(&MemoryStore::default(), position, opponent)
    }

    pub fn playing_on(store: &MemoryStore, position: &str, opponent: &str) -> Self {
        Self::new(library_in(store), from_position(position, opponent))
    }

    pub fn get_mut<T: Resource<Mutability = Mutable>>(&mut self) -> Mut<'_, T> {
        self.app.world_mut().resource_mut()
    }

    pub fn get<T: Resource>(&self) -> &T {
        self.app.world().resource()
    }

    pub fn library(&mut self) -> Mut<'_, Library> {
        self.app.world_mut().resource_mut()
    }

    pub fn settings(&mut self) -> Mut<'_, Settings> {
        self.app.world_mut().resource_mut()
    }

    pub fn platform(&mut self) -> Mut<'_, FakePlatform> {
        self.app.world_mut().resource_mut()
    }

    /// The game in play.
    pub fn record(&self) -> GameRecord {
        self.get::<InPlay>().get().expect("a game is in play").clone()
    }

    /// The game of the activity on show, if it has one, or else the game in play.
    pub fn shown_game(&self) -> Option<&Game> {
        match self.screen() {
            study::SCREEN => Some(self.get::<Study>().shown()),
            Screen::LIVE => self.live()?.record.as_ref().map(GameRecord::game),
            openings::SCREEN => Some(self.get::<Explorer>().game()),
            challenge::SCREEN => Some(self.get::<ChallengeGame>().game()),
            practice::SCREEN => Some(self.get::<Attempt>().game()),
            _ => self.get::<InPlay>().get().map(GameRecord::game),
        }
    }

    pub fn game(&self) -> &Game {
        self.shown_game().expect("a game is on show")
    }

    pub fn turns(&self) -> Vec<String> {
        self.game().turns().iter().map(Turn::to_string).collect()
    }

    pub fn screen(&self) -> Screen {
        self.get::<Navigation>().screen()
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.get::<Navigation>().dialog()
    }

    /// Whether these words were put before the player since the last time of asking.
    #[track_caller]
    pub fn assert_said(&mut self, words: &str) {
        let speech = std::mem::take(&mut self.platform().speech);
        assert!(speech.iter().any(|line| line.contains(words)), "{words:?} is not in {speech:#?}");
    }

    /// The points that carry this marker, as they are drawn.
    pub fn marks(&mut self, mark: Mark) -> Vec<String> {
        let variant = self.get::<Lens>().variant;
        let mut markers =
            self.app.world_mut().query_filtered::<(&Surface, &Transform, &Visibility), With<Marker>>();
        let shown = markers
            .iter(self.app.world())
            .filter(|(surface, _, seen)| **surface == Surface::Mark(mark) && **seen != Visibility::Hidden);
        let under = |at: Vec3| {
            variant.points().iter().find(|&point| place(variant, point).distance(at.with_y(0.0)) < 0.3)
        };
        let mut points: Vec<String> =
            shown.map(|(_, at, _)| under(at.translation).unwrap().to_string()).collect();
        points.sort();
        points
    }

    /// The stones as they are drawn.
    pub fn shown_stones(&mut self) -> BySide<Points> {
        let stones: Vec<&Stone> = self.app.world_mut().query::<&Stone>().iter(self.app.world()).collect();
        let on_board = |stone: &&Stone| if let Home::Board(point) = stone.home { Some(point) } else { None };
        BySide::from_fn(|side| {
            stones.iter().filter(|stone| stone.side == side).filter_map(on_board).collect()
        })
    }

    #[track_caller]
    pub fn run_until(&mut self, done: impl Fn(&Self) -> bool) {
        let mut idle_frames = 0;
        while !done(self) {
            if self.get::<Thinker>().is_idle() {
                self.app.update();
                idle_frames += 1;
                assert!(idle_frames < 20_000, "the game never got there");
            } else {
                // No time passes while the engine thinks, or a busy machine would run its clock out.
                std::thread::sleep(Duration::from_millis(2));
                self.skip(0);
            }
        }
    }

    /// Runs until nothing moves and nobody thinks.
    #[track_caller]
    pub fn settle(&mut self) {
        self.frames(2);
        self.run_until(|rig| {
            rig.get::<Pace>().is_resting()
                && rig.get::<Thinker>().is_idle()
                && rig.get::<CommandQueue>().is_empty()
                && !rig.get::<Canvas>().expects_second_tap
        });
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    pub fn place(&self, point: &str) -> Vec2 {
        self.get::<Lens>().project_point(point.parse::<Point>().unwrap())
    }

    pub fn has(&self, label: &str) -> bool {
        self.get::<Controls>().all.iter().any(|control| control.pressable && control.label.starts_with(label))
    }

    pub fn labels(&self) -> Vec<String> {
        self.get::<Controls>().all.iter().map(|control| control.label.clone()).collect()
    }

    #[track_caller]
    pub fn label_with(&self, start: &str) -> String {
        let found = self.labels().into_iter().find(|label| label.starts_with(start));
        found.unwrap_or_else(|| panic!("no {start:?} in {:#?}", self.labels()))
    }

    pub fn shows(&self, words: &str) -> bool {
        self.labels().iter().any(|label| label.contains(words))
    }

    pub fn banner(&self) -> &str {
        self.get::<Banner>().shown().unwrap_or_default()
    }

    pub fn has_said(&self, words: &str) -> bool {
        self.get::<FakePlatform>().speech.iter().any(|line| line.contains(words))
    }

    pub fn focused(&self) -> &str {
        self.get::<Controls>().focused.as_ref().map_or("", |control| &control.label)
    }

    /// Where the button is, once it has been scrolled to if need be.
    #[track_caller]
    pub fn find(&mut self, label: &str) -> Vec2 {
        for _ in 0..=self.get::<Controls>().all.len() {
            let all = &self.get::<Controls>().all;
            let matching = all.iter().filter(|control| control.pressable && control.label.starts_with(label));
            let Some(control) = matching.min_by_key(|control| control.label != label) else { break };
            if control.window.contains_rect(control.rect) {
                return self.get::<Canvas>().to_window(control.rect).center();
            }
            self.key(Key::Tab);
        }
        panic!("no button {label:?} in {:#?}", self.labels());
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let place = self.find(label);
        self.click_at(place);
        self.settle();
    }

    #[track_caller]
    pub fn press_all(&mut self, labels: &[&str]) {
        for label in labels {
            self.press(label);
        }
    }

    #[track_caller]
    pub fn resign(&mut self) {
        self.press_all(&["Menu", "Resign", "Resign"]);
    }

    /// Clicks each point in turn.
    pub fn click(&mut self, points: &str) {
        for point in points.split_whitespace() {
            self.click_at(self.place(point));
            self.settle();
        }
    }

    /// Plays one step by mouse.
    pub fn step(&mut self, step: Step) {
        if !step.is_placement() && self.get::<Selection>().held != Some(step.from) {
            self.click(&step.from.to_string());
        }
        self.click(&step.to.to_string());
        if self.has("Approach") {
            self.press(if step.capture == Some(Capture::Approach) { "Approach" } else { "Withdraw" });
        }
    }

    pub fn play(&mut self, turn: &Turn) {
        turn.steps().iter().for_each(|&step| self.step(step));
        if self.has("End turn") {
            self.press("End turn");
        }
    }

    pub fn turn_of(&self, level: Level) -> Turn {
        Engine::new(1).think(self.game(), level, 1, &|| false).unwrap()
    }

    /// Plays by mouse as this level would, until the game ends.
    pub fn play_out(&mut self, level: Level) {
        while self.record().is_unfinished() {
            self.play(&self.turn_of(level));
        }
    }

    /// Puts a game of this kind on the board, with the player to move.
    pub fn begin(&mut self, kind: GameKind, opponent: Seat, game: Game) {
        let seats = BySide::seen_by(game.position().side_to_move(), Seat::Person, opponent);
        self.send(PlayRequest::Begin(Box::new(GameRecord::new(kind, Table::new(seats, game), 0))));
    }

    /// A win on the ladder, in one step.
    pub fn win_against(&mut self, level: Level) {
        self.begin(GameKind::Ladder, Seat::Computer(level), game_at(WIN_IN_ONE));
        self.click("a1 b1");
    }

    pub fn act(&mut self, action: UiAction) {
        self.come_to_front();
        self.app.world_mut().write_message(action);
        self.app.world_mut().resource_mut::<Pace>().keep_drawing();
        self.settle();
    }

    /// As a button would.
    pub fn send(&mut self, message: impl Message + Clone) {
        self.act(UiAction::send(message));
    }

    pub fn paste(&mut self, text: &str) {
        self.deliver(Delivery::Text(text.to_owned()));
    }

    #[track_caller]
    pub fn copy_link(&mut self) -> String {
        self.press("Copy the link");
        std::mem::take(&mut self.platform().clipboard)
    }

    pub fn backup(&mut self) -> Backup {
        Backup::read(self.backup_text().as_bytes()).unwrap()
    }

    pub fn backup_text(&mut self) -> String {
        self.act(UiAction::send_and_stay(Outgoing::Backup));
        self.platform().files.pop().expect("a file is saved").1
    }

    pub fn deliver(&mut self, delivery: Delivery) {
        self.get::<Inbox>().post(delivery);
        self.settle();
    }
}
