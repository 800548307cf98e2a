//! The real server on loopback, behind a proxy, and players who wait for it.

#[path = "../../../crates/client/tests/client/proxy.rs"]
mod proxy;

use std::{
    io::{BufRead, BufReader},
    net::SocketAddr,
    path::Path,
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use fanorona::{
    base::Screen,
    online::{LiveGame, Online},
    play,
    screens::INVITED,
    storage::MemoryStore,
};
use fanorona_client::ConnectionStatus;

use self::proxy::Proxy;
use super::Rig;

/// Only so that a failure ends.
pub(super) const TIMEOUT: Duration = Duration::from_secs(120);

pub struct TestServer {
    pub proxy: Proxy,
    server: Child,
    address: SocketAddr,
    folder: tempfile::TempDir,
}

fn program(folder: &Path, database: &str) -> Command {
    let mut program =
        Command::new(Path::new(env!("CARGO_BIN_EXE_fanorona")).with_file_name("fanorona-server"));
    program.current_dir(folder).args(["--database", &format!("sqlite:{database}")]);
    program
}

fn start(folder: &Path, database: &str) -> (Child, SocketAddr) {
    let mut server = program(folder, database)
        .args(["--listen", "127.0.0.1:0"])
        .stderr(Stdio::piped())
        .spawn()
        .expect("`cargo build` has been run");
    let mut log = BufReader::new(server.stderr.take().unwrap()).lines().map_while(Result::ok);
    let address = log.find_map(|line| line.split_once("listening on http://")?.1.trim().parse().ok());
    std::thread::spawn(|| log.count());
    (server, address.expect("the server starts"))
}

impl TestServer {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (server, address) = start(folder.path(), "games");
        Self { proxy: Proxy::to(address), server, address, folder }
    }

    pub fn cut(&self) {
        self.proxy.reroute(None);
    }

    pub fn reconnect(&self) {
        self.proxy.reroute(Some(self.address));
    }

    /// Kills the server, and starts another on the database of this name. The first has `games`.
    pub fn restart(&mut self, database: &str) {
        self.kill();
        (self.server, self.address) = start(self.folder.path(), database);
        self.reconnect();
    }

    /// Makes a database of this name from `games`.
    pub fn back_up(&self, name: &str) {
        assert!(program(self.folder.path(), "games").args(["--backup", name]).status().unwrap().success());
    }

    fn kill(&mut self) {
        self.server.kill().ok();
        self.server.wait().ok();
    }

    pub fn player(&self, name: &str) -> Rig {
        self.player_on(name, &MemoryStore::default())
    }

    /// At Home, with this server in the settings.
    pub fn player_on(&self, name: &str, store: &MemoryStore) -> Rig {
        let mut rig = Rig::on(store);
        rig.press("Skip");
        rig.settings().server.clone_from(&self.proxy.address);
        rig.settings().name = name.to_owned();
        rig.settle();
        rig
    }

    /// Soa with White and Rabe with Black, at the board. Soa presses these buttons as she invites him.
    pub fn pair(&self, choices: &[&str]) -> (Rig, Rig) {
        let [mut host, mut guest] = ["Soa", "Rabe"].map(|name| self.player(name));
        guest.accept(&host.invite(choices));
        for rig in [&mut guest, &mut host] {
            rig.wait_for(Rig::is_playing_live);
        }
        (host, guest)
    }
}

impl Drop for TestServer {
    fn drop(&mut self) {
        self.kill();
    }
}

impl Rig {
    /// The live game on show.
    pub fn live(&self) -> Option<&LiveGame> {
        self.get::<Online>().shown().filter(|_| self.screen() == Screen::LIVE)
    }

    pub fn is_playing_live(&self) -> bool {
        self.live().is_some_and(|game| game.is_playing())
    }

    /// For what takes real time, and not frames.
    #[track_caller]
    pub fn wait_for(&mut self, is_true: impl Fn(&Self) -> bool) {
        self.wait_only_for(is_true);
        self.settle();
    }

    /// Whether or not the screen then comes to rest.
    #[track_caller]
    pub fn wait_only_for(&mut self, is_true: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !is_true(self) {
            assert!(
                began.elapsed() < TIMEOUT,
                "never, on {:?} {:?}: {:#?}",
                self.screen(),
                self.dialog(),
                self.speech()
            );
            self.frames(1);
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    fn speech(&self) -> &[String] {
        &self.get::<super::FakePlatform>().speech
    }

    /// Waits until these words have been put before the player since the last time of asking.
    #[track_caller]
    pub fn hear(&mut self, words: &str) {
        self.wait_for(|rig| rig.has_said(words));
        let heard = self.speech().iter().position(|line| line.contains(words)).unwrap_or_default();
        self.platform().speech.drain(..=heard);
    }

    /// Waits until the server has confirmed this many turns, and all that was done here.
    #[track_caller]
    pub fn catch_up_to(&mut self, turns: usize) {
        let is_there = |game: &LiveGame| {
            let played = game.confirmed().map(|table| table.game().turns().len());
            (played, game.connection, game.unsent().count()) == (Some(turns), ConnectionStatus::Good, 0)
        };
        self.wait_for(|rig| rig.live().is_some_and(is_there));
    }

    /// Opens an invitation from a server that is known here.
    #[track_caller]
    pub fn open_invitation(&mut self, link: &str) {
        self.paste(link);
        self.wait_for(|rig| rig.screen() == INVITED && rig.dialog().is_none());
    }

    #[track_caller]
    pub fn accept(&mut self, link: &str) {
        self.open_invitation(link);
        self.press("Play");
    }

    /// From Home. Gives the link.
    pub fn invite(&mut self, choices: &[&str]) -> String {
        assert_eq!(self.screen(), Screen::HOME);
        self.press_all(&["Play a friend", "Invite a friend"]);
        self.press_all(choices);
        self.press("Make the invitation");
        self.wait_for(|rig| rig.dialog() == Some(play::INVITATION));
        self.copy_link()
    }
}
