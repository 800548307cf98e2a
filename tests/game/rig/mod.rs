//! The whole game without a window, and a player's hands and eyes.

mod devices;

use std::time::Duration;

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    audio::AudioPlugin,
    gilrs::GilrsPlugin,
    input::keyboard::Key,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    winit::WinitPlugin,
};
use fanorona::{
    GamePlugin, Phase,
    ai::Thinker,
    board::{Home, Lens, Stone},
    exchange::Exchange,
    inbox::{Delivery, Inbox},
    input::CommandQueue,
    launch::Launch,
    locale::Language,
    navigation::{Dialog, Dialogs, Screen},
    notice::Announcement,
    pacing::Pace,
    platform,
    rules::{GameRecord, Session},
    settings::Settings,
    storage::{Library, MemoryStore},
    ui::{
        Action,
        kit::{Canvas, Controls},
    },
};
use fanorona_engine::{Capture, Engine, Game, Level, Point, Points, Side, Turn};

pub const FRAME: Duration = Duration::from_millis(100);
/// White takes d2 by b2-c2, and may go on to take c4 by c2-c3. Black keeps i5.
pub const CHAIN: &str = "8B/2B6/9/1W1B5/9 w";
/// c3-d3 takes e3 by approach, or b3 and a3 by withdrawal.
pub const BOTH_WAYS: &str = "8B/9/BBW1B4/9/9 w";
/// a1-b1 takes Black's last stone.
pub const WIN_IN_ONE: &str = "9/9/9/9/W1B6 w";

#[derive(Resource, Default)]
struct Overheard {
    speech: Vec<String>,
    /// Kept from the system's own dialogs and clipboard.
    exchanges: Vec<Exchange>,
}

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

impl Rig {
    pub fn new(library: Library, launch: Launch) -> Self {
        let mut app = App::new();
        app.insert_resource(library).insert_resource(Launch { seed: Some(1), ..launch });
        let no_renderer = RenderPlugin {
            render_creation: WgpuSettings { backends: None, ..default() }.into(),
            ..default()
        };
        let plugins =
            platform::engine_plugins(Window { resolution: (1280, 800).into(), ..default() }).set(no_renderer);
        let plugins = plugins.disable::<WinitPlugin>().disable::<AudioPlugin>().disable::<GilrsPlugin>();
        app.add_plugins((plugins.disable::<LogPlugin>().disable::<TerminalCtrlCHandlerPlugin>(), GamePlugin));
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME)).init_resource::<Overheard>();
        app.add_systems(Update, overhear.after(Phase::Intend).before(Phase::Direct));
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
        Self::new(library_in(&MemoryStore::default()), from_position(position, opponent))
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

    pub fn record(&self) -> GameRecord {
        GameRecord::clone(self.get::<Session>())
    }

    pub fn game(&self) -> &Game {
        &self.get::<Session>().game
    }

    pub fn turns(&self) -> Vec<String> {
        self.game().turns().iter().map(Turn::to_string).collect()
    }

    pub fn screen(&self) -> Screen {
        *self.get::<State<Screen>>().get()
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.get::<Dialogs>().top()
    }

    /// Whether these words were put before the player since the last time of asking.
    #[track_caller]
    pub fn assert_said(&mut self, words: &str) {
        let speech = std::mem::take(&mut self.app.world_mut().resource_mut::<Overheard>().speech);
        assert!(speech.iter().any(|line| line.contains(words)), "{words:?} is not in {speech:#?}");
    }

    pub fn last_exchange(&self) -> Option<&Exchange> {
        self.get::<Overheard>().exchanges.last()
    }

    /// The stones as they are drawn: White's, then Black's.
    pub fn shown_stones(&mut self) -> [Points; 2] {
        let stones: Vec<&Stone> = self.app.world_mut().query::<&Stone>().iter(self.app.world()).collect();
        let on_board = |stone: &&Stone| if let Home::Board(point) = stone.home { Some(point) } else { None };
        Side::ALL.map(|side| stones.iter().filter(|stone| stone.side == side).filter_map(on_board).collect())
    }

    #[track_caller]
    pub fn run_until(&mut self, done: impl Fn(&Self) -> bool) {
        let mut idle_frames = 0;
        while !done(self) {
            self.app.update();
            if self.get::<Thinker>().is_idle() {
                idle_frames += 1;
                assert!(idle_frames < 20_000, "the game never got there");
            } else {
                std::thread::sleep(Duration::from_millis(2));
            }
        }
    }

    /// Runs until nothing moves and nobody thinks.
    #[track_caller]
    pub fn settle(&mut self) {
        self.app.update();
        self.run_until(|rig| {
            rig.get::<Pace>().is_resting()
                && rig.get::<Thinker>().is_idle()
                && rig.get::<CommandQueue>().is_empty()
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
        panic!(
            "no button {label:?} in {:#?}",
            self.get::<Controls>().all.iter().map(|c| &c.label).collect::<Vec<_>>()
        );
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

    /// Clicks each point in turn.
    pub fn click(&mut self, points: &str) {
        for point in points.split_whitespace() {
            self.click_at(self.place(point));
            self.settle();
        }
    }

    /// Plays a whole turn by mouse.
    pub fn play(&mut self, turn: &Turn) {
        let steps = turn.steps();
        if !steps[0].is_placement() {
            self.click(&steps[0].from.to_string());
        }
        for step in steps {
            self.click(&step.to.to_string());
            if self.has("Approach") {
                self.press(if step.capture == Some(Capture::Approach) { "Approach" } else { "Withdraw" });
            }
        }
        if self.has("End turn") {
            self.press("End turn");
        }
    }

    pub fn turn_of(&self, level: Level) -> Turn {
        Engine::new(1).think(self.game(), level, 1, &|| false).unwrap()
    }

    /// Plays by mouse as this level would, until the game ends.
    pub fn play_out(&mut self, level: Level) {
        while self.get::<Session>().verdict().is_none() {
            self.play(&self.turn_of(level));
        }
    }

    pub fn act(&mut self, action: Action) {
        self.app.world_mut().write_message(action);
        self.app.world_mut().resource_mut::<Pace>().keep_drawing();
        self.settle();
    }

    pub fn deliver(&mut self, delivery: Delivery) {
        self.get::<Inbox>().post(delivery);
        self.settle();
    }
}

fn overhear(
    mut announcements: MessageReader<Announcement>,
    mut exchanges: ResMut<Messages<Exchange>>,
    mut heard: ResMut<Overheard>,
) {
    heard.speech.extend(announcements.read().map(|announcement| announcement.0.clone()));
    let excess = heard.speech.len().saturating_sub(200);
    heard.speech.drain(..excess);
    heard.exchanges.extend(exchanges.drain());
}
