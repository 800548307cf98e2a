//! A club that a game hosts on loopback, and members who are only a client.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use fanorona::{
    accessibility::AccessibilityTree,
    base::{NodeAction, Screen},
    launch::Launch,
    online::Online,
    platform::HostingPlugin,
    storage::MemoryStore,
};
use fanorona_client::{ClubAccess, ClubTicket, SeenClub, SharedClient, ThreadTransport};
use fanorona_protocol::{
    Invitation, LiveAction, Request,
    club::{ClubAct, ClubAction, JoinClub},
};
use fanorona_server::HostOptions;

use super::{Rig, library_in};

pub struct ClubNight {
    pub host: Rig,
    pub store: MemoryStore,
    pub link: String,
    pub folder: tempfile::TempDir,
}

impl Rig {
    /// A desktop that can host, with its database in this folder.
    pub fn desktop(store: &MemoryStore, folder: PathBuf) -> Self {
        std::fs::create_dir_all(folder.join("site")).unwrap();
        std::fs::write(folder.join("site/index.html"), "").unwrap();
        let options = HostOptions {
            site: Some(folder.join("site")),
            folder: Some(folder),
            listen: "127.0.0.1:0".parse().ok(),
        };
        Self::with(library_in(store), Launch::default(), HostingPlugin(options))
    }

    pub fn club(&self) -> Option<&SeenClub> {
        self.get::<Online>().own_club()
    }

    pub fn is_in_club(&self) -> bool {
        self.screen() == Screen::CLUB && self.club().is_some()
    }

    /// Waits for a button.
    #[track_caller]
    pub fn press_when_there(&mut self, label: &str) {
        self.wait_for(|rig| rig.has(label));
        self.press(label);
    }

    /// Into the field with this label.
    #[track_caller]
    pub fn fill_in(&mut self, label: &str, text: &str) {
        self.get_mut::<AccessibilityTree>().is_wanted = true;
        self.settle();
        self.ask_node(label, NodeAction::SetText(text.to_owned()));
    }

    /// As far as the field for a name.
    #[track_caller]
    pub fn scan(&mut self, link: &str) {
        self.paste(link);
        if self.has("See the invitation") {
            self.press("See the invitation");
        }
        self.wait_for(|rig| rig.get::<Online>().club().is_some_and(|club| club.seen.is_some()));
    }
}

impl ClubNight {
    pub fn new() -> Self {
        let (store, folder) = (MemoryStore::default(), tempfile::tempdir().unwrap());
        let mut host = Rig::desktop(&store, folder.path().to_owned());
        host.press_all(&["Skip", "Play a friend", "Host a club"]);
        host.wait_for(Rig::is_in_club);
        let link = host.copy_link();
        Self { host, store, link, folder }
    }

    pub fn phone(&self, name: &str) -> Rig {
        self.phone_on(name, &MemoryStore::default())
    }

    pub fn phone_on(&self, name: &str, store: &MemoryStore) -> Rig {
        let mut rig = Rig::on(store);
        rig.scan(&self.link);
        rig.fill_in("Type your name", name);
        rig.press("Join");
        rig.wait_for(Rig::is_in_club);
        rig
    }

    pub fn guest(&self, name: &str) -> Guest {
        let Some(Invitation::Club(code, server)) = Invitation::read(&self.link) else {
            panic!("{}", self.link)
        };
        let (client, key) = (
            SharedClient::new(|listener| ThreadTransport::new(listener, || {})),
            format!("the secret key of {name}"),
        );
        client.lock().follow_club(Some(ClubTicket {
            server,
            key: key.clone().into(),
            access: ClubAccess::Code(code.clone()),
        }));
        let join = Request::JoinClub(JoinClub { code, name: name.to_owned(), key: key.into(), claim: false });
        until(|| client.lock().ask_club(join.clone()).then_some(()));
        until(|| client.lock().club()?.seen.as_ref()?.member);
        Guest(client)
    }
}

/// A member with no screen.
pub struct Guest(SharedClient);

#[track_caller]
fn until<T>(mut find: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = find() {
            return found;
        }
        assert!(began.elapsed() < super::server::TIMEOUT, "a guest waited in vain");
        std::thread::sleep(Duration::from_millis(2));
    }
}

impl Guest {
    pub fn challenge(&self, name: &str) {
        let request = until(|| {
            let followed = self.0.lock().club()?.clone();
            let seen = followed.seen?;
            let (&other, _) = seen.view.members.iter().find(|(_, member)| member.name == name)?;
            Some(Request::ClubAct(ClubAct {
                club: seen.id,
                key: followed.ticket.key,
                action: ClubAction::Challenge(other),
            }))
        });
        assert!(self.0.lock().ask_club(request));
    }

    /// In the game that they are playing, once they have one. `None` plays any turn, if it is theirs.
    pub fn act(&self, action: Option<LiveAction>) {
        let game = until(|| {
            self.0.lock().games().iter().find(|game| game.is_playing() && !game.is_ending()).cloned()
        });
        let turn = || {
            game.is_own_turn()
                .then(|| LiveAction::Turn(game.shown().unwrap().game().legal_turns()[0].clone()))
        };
        if let Some(action) = action.or_else(turn) {
            self.0.lock().act(game.at(), action).unwrap();
        }
    }

    pub fn resign(&self) {
        self.act(Some(LiveAction::Resign));
    }
}
