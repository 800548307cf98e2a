//! The real program, in a window under Xvfb.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, channel},
    thread,
    time::Duration,
};

use fanorona::{
    base::{Settings, View},
    platform::open_library,
};

pub const GAME: &str = env!("CARGO_BIN_EXE_fanorona");
/// Only so that a failure ends: software rendering on a busy machine is slow.
pub const TIMEOUT: Duration = Duration::from_secs(180);

pub struct Killed(pub Child);

impl Drop for Killed {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Display {
    pub name: String,
    _server: Killed,
}

impl Display {
    pub fn new() -> Self {
        let mut server = Command::new("Xvfb");
        server
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "640x480x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Killed(server.spawn().expect("Xvfb is installed"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { name: format!(":{number}"), _server: server }
    }

    pub fn xdotool(&self, words: &str) {
        let status = Command::new("xdotool").env("DISPLAY", &self.name).args(words.split(' ')).status();
        assert!(status.unwrap().success());
    }

    pub fn start(&self, folder: &Path, flags: &[&str]) -> Running {
        self.start_with(Command::new(GAME), folder, flags)
    }

    pub fn start_with(&self, mut game: Command, folder: &Path, flags: &[&str]) -> Running {
        game.env("DISPLAY", &self.name)
            .env_remove("WAYLAND_DISPLAY")
            .env("NO_COLOR", "1")
            .stderr(Stdio::piped());
        let mut game =
            Killed(game.arg("--trace-layout").arg("--data-dir").arg(folder).args(flags).spawn().unwrap());
        let (sender, log) = channel();
        let lines = BufReader::new(game.0.stderr.take().unwrap()).lines();
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Running { game, log }
    }
}

pub struct Running {
    pub game: Killed,
    pub log: Receiver<String>,
}

impl Running {
    /// What follows these words in the next line that has them.
    pub fn expect(&self, words: &str) -> String {
        loop {
            let line =
                self.log.recv_timeout(TIMEOUT).unwrap_or_else(|_| panic!("{words:?} was never logged"));
            assert!(!line.contains("panicked") && !line.contains("saving:"), "{line}");
            if let Some((_, rest)) = line.split_once(words) {
                return rest.to_owned();
            }
        }
    }

    /// Waits for the first picture and takes the keys. Gives the words for xdotool that drag a step, such as `a1 b1`.
    pub fn focus(&self, display: &Display) -> impl Fn(&str) -> String + use<> {
        let layout = self.expect(" layout ");
        display.xdotool("search --sync --onlyvisible --name Fanorona windowmove 0 0 windowfocus --sync");
        move |step| {
            let [from, to] = [&step[..2], &step[3..]].map(|point| {
                let (_, rest) = layout.split_once(&format!("[\"{point}\",")).unwrap();
                rest.split_once(']').unwrap().0.replace(',', " ")
            });
            format!("mousemove {from} mousedown 1 mousemove {to} mouseup 1")
        }
    }
}

pub fn light_folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let settings = Settings {
        window_size: (568, 320),
        view: View::Flat,
        reduced_motion: Some(true),
        ..Settings::default()
    };
    open_library(Some(folder.path().to_owned())).write("settings", &settings);
    folder
}
