//! The real window, played through AT-SPI alone, as a screen reader on Linux reaches it. It has buses of its own.
#![cfg(target_os = "linux")]

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use bevy::tasks::block_on;
use fanorona::platform::open_library;
use fanorona_engine::Level;
use serde::{Serialize, de::DeserializeOwned};
use zbus::{
    Connection,
    zvariant::{DynamicType, OwnedObjectPath, OwnedValue, Type},
};

use crate::rig::{
    Rig, TestServer,
    display::{Display, GAME, Killed, Running, TIMEOUT, light_folder},
};

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
/// From `AtspiRole`.
const DIALOG: u32 = 16;
const BUTTON: u32 = 43;
const CELL: u32 = 56;
const STATUS: u32 = 54;

/// A bus name and a path.
type Object = (String, OwnedObjectPath);

#[derive(Debug, Clone)]
struct Node {
    object: Object,
    role: u32,
    name: String,
}

struct Reader {
    bus: Connection,
    game: Running,
    launcher: Killed,
    _daemon: Killed,
}

impl Drop for Reader {
    /// Killed outright, the launcher would leave its bus running.
    fn drop(&mut self) {
        if Command::new("kill").arg(self.launcher.0.id().to_string()).status().is_ok() {
            self.launcher.0.wait().ok();
        }
    }
}

#[track_caller]
fn until<T>(mut find: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = find() {
            return found;
        }
        assert!(began.elapsed() < TIMEOUT, "never found");
        std::thread::sleep(Duration::from_millis(50));
    }
}

fn call<T: DeserializeOwned + Type>(
    bus: &Connection,
    (name, path): &Object,
    (interface, method): (&str, &str),
    arguments: impl Serialize + DynamicType,
) -> Option<T> {
    let reply = block_on(bus.call_method(Some(name.as_str()), path, Some(interface), method, &arguments));
    reply.ok()?.body().deserialize().ok()
}

fn connect(address: &str) -> Connection {
    block_on(zbus::connection::Builder::address(address).unwrap().build()).unwrap()
}

impl Reader {
    fn start(display: &Display, folder: &std::path::Path) -> Self {
        let mut daemon = Command::new("dbus-daemon");
        daemon
            .args(["--session", "--nofork", "--print-address"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut daemon = Killed(daemon.spawn().expect("dbus-daemon is installed"));
        let session = BufReader::new(daemon.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let on_the_bus = |program: &str| {
            let mut command = Command::new(program);
            command.env("DBUS_SESSION_BUS_ADDRESS", &session).env("DISPLAY", &display.name);
            command
                .env("XDG_RUNTIME_DIR", folder)
                .env("GSETTINGS_BACKEND", "memory")
                .env_remove("AT_SPI_BUS_ADDRESS");
            command
        };
        let mut launcher = on_the_bus("/usr/libexec/at-spi-bus-launcher");
        launcher.args(["--launch-immediately", "--a11y=1", "--screen-reader=1"]);
        let launcher = Killed(launcher.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
        let (session_bus, service) = (connect(&session), "org.a11y.Bus");
        let daemon_itself = ("org.freedesktop.DBus".to_owned(), "/".try_into().unwrap());
        // Asked too soon, the bus would start a launcher of its own.
        until(|| {
            call(&session_bus, &daemon_itself, (&daemon_itself.0, "NameHasOwner"), service)
                .filter(|&is_up: &bool| is_up)
        });
        let object = (service.to_owned(), "/org/a11y/bus".try_into().unwrap());
        let address: String = until(|| call(&session_bus, &object, (service, "GetAddress"), ()));
        let game = display.start_with(on_the_bus(GAME), folder, &["--seed", "1"]);
        drop(game.focus(display));
        Self { bus: connect(&address), game, launcher, _daemon: daemon }
    }

    /// `None` if the tree changed while it was read.
    fn nodes(&self) -> Option<Vec<Node>> {
        let desktop =
            ("org.a11y.atspi.Registry".to_owned(), "/org/a11y/atspi/accessible/root".try_into().unwrap());
        let (mut waiting, mut nodes) = (vec![desktop], Vec::new());
        while let Some(object) = waiting.pop() {
            let children: Vec<Object> = call(&self.bus, &object, (ACCESSIBLE, "GetChildren"), ())?;
            waiting.extend(children.into_iter().rev());
            let name: OwnedValue =
                call(&self.bus, &object, ("org.freedesktop.DBus.Properties", "Get"), (ACCESSIBLE, "Name"))?;
            let role = call(&self.bus, &object, (ACCESSIBLE, "GetRole"), ())?;
            nodes.push(Node { object, role, name: name.try_into().ok()? });
        }
        Some(nodes)
    }

    #[track_caller]
    fn find(&self, is_it: impl Fn(&Node) -> bool) -> Node {
        until(|| self.nodes()?.into_iter().find(&is_it))
    }

    /// Waits for the game to come to rest.
    fn press(&self, node: &Node) {
        self.game.log.try_iter().for_each(drop);
        assert_eq!(call(&self.bus, &node.object, ("org.a11y.atspi.Action", "DoAction"), 0), Some(true));
        self.game.expect(" layout ");
    }

    #[track_caller]
    fn press_buttons(&self, names: &[&str]) {
        for name in names {
            self.press(&self.find(|node| node.role == BUTTON && node.name == *name));
        }
    }

    #[track_caller]
    fn hear(&self, words: &str) -> String {
        self.find(|node| node.role == STATUS && node.name.contains(words)).name
    }

    /// Presses the first cell that leads on. `other` is whatever else must run meanwhile. Gives the result's title.
    fn play_to_end(&self, mut other: impl FnMut()) -> String {
        loop {
            let next = until(|| {
                other();
                let nodes = self.nodes()?;
                let cell =
                    |words: &&str| nodes.iter().find(|node| node.role == CELL && node.name.contains(words));
                let cell = ["choose it", "step here", "can capture", "can move"].iter().find_map(cell);
                cell.or(nodes.iter().find(|node| node.role == DIALOG)).cloned()
            });
            if next.role == DIALOG {
                return next.name;
            }
            self.press(&next);
        }
    }
}

#[test]
#[ignore = "it draws two whole games in software"]
fn a_lesson_a_game_and_a_live_game_are_played_through_the_tree() {
    let (display, folder, server) = (Display::new(), light_folder(), TestServer::new());
    {
        let mut library = open_library(Some(folder.path().to_owned()));
        let mut settings = library.settings().unwrap();
        settings.server.clone_from(&server.proxy.address);
        library.write("settings", &settings);
    }
    let reader = Reader::start(&display, folder.path());

    reader.find(|node| node.name.starts_with("New to Fanorona? Six animals"));
    reader.press_buttons(&["Learn the basics", "Hint"]);
    let hint = reader.hear("Step from ");
    let (_, step) = hint.split_once("Step from ").unwrap();
    for point in [&step[..2], &step[6..8]] {
        reader.press(&reader.find(|node| node.role == CELL && node.name.starts_with(point)));
    }
    reader.press_buttons(&["Next"]);
    reader.hear("2 of 15");

    reader.press_buttons(&["Menu", "Home", "Play Sokina as White", "Read out the position"]);
    reader.hear("White to move. White, 22: a1, b1");
    assert!(reader.play_to_end(|| {}).contains("win"));

    let mut host = server.player("Soa");
    let link = host.invite(&["None"]);
    let code = link.split_once("#join=").unwrap().1[..6].chars().map(String::from).collect::<Vec<_>>();
    reader.press_buttons(&["More", "Home"]);
    reader.press(&reader.find(|node| node.role == BUTTON && node.name.starts_with("Play a friend")));
    reader.press_buttons(&["Enter a code"]);
    reader.press_buttons(&code.iter().map(String::as_str).collect::<Vec<_>>());
    reader.press_buttons(&["See the invitation", "Play"]);
    host.wait_for(Rig::is_playing_live);
    let result = reader.play_to_end(|| {
        host.settle();
        if host.live().is_some_and(|game| game.is_own_turn() && game.unsent().count() == 0) {
            host.play(&host.turn_of(Level::Master));
        }
    });
    assert_eq!(result, "Soa wins");
}
