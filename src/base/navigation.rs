//! Where the player is: one screen, with a stack of dialogs over it. The lowest may be a page, which fills the window.
//!
//! Each folder names its own screen and dialogs. Those named here are opened from folders that cannot see them.

use bevy::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Screen(pub &'static str);

impl Screen {
    pub const HOME: Self = Self("Home");
    /// The table in play. Its clock runs, and the computer moves, only here.
    pub const PLAY: Self = Self("Play");
    /// A game that a server referees.
    pub const LIVE: Self = Self("Live");
    pub const CLUB: Self = Self("Club");
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Dialog {
    pub name: &'static str,
    /// It offers the board's own actions, so their keys stay live.
    pub passes_keys: bool,
}

impl Dialog {
    /// Each activity draws its own menu and list of moves.
    pub const MENU: Self = Self::passing_keys("Menu");
    pub const MOVES: Self = Self::passing_keys("Moves");
    pub const NEW_GAME: Self = Self::new("NewGame");
    pub const HELP: Self = Self::new("Help");

    /// The way out of another app's own browser.
    pub const IN_APP: Self = Self::new("InApp");

    pub const FRIEND: Self = Self::new("Friend");
    pub const OTHER_DEVICE: Self = Self::new("OtherDevice");
    pub const ANYONE: Self = Self::new("Anyone");

    pub const CLIMB: Self = Self::new("Climb");
    pub const LEARN: Self = Self::new("Learn");
    pub const LIBRARY: Self = Self::new("Library");
    pub const YOU: Self = Self::new("You");
    pub const SETTINGS: Self = Self::new("Settings");
    /// In the order of their tabs. The screen under a page waits as it does under any dialog.
    pub const PAGES: [Self; 5] = [Self::CLIMB, Self::LEARN, Self::LIBRARY, Self::YOU, Self::SETTINGS];

    pub fn is_page(self) -> bool {
        Self::PAGES.contains(&self)
    }

    pub const fn new(name: &'static str) -> Self {
        Self { name, passes_keys: false }
    }

    pub const fn passing_keys(name: &'static str) -> Self {
        Self { name, passes_keys: true }
    }
}

/// It changes at once, unlike Bevy's states, so a screen and the board that it shows never differ by a frame.
#[derive(Resource, Debug)]
pub struct Navigation {
    screen: Screen,
    /// The screens that led here, from Home on, each with the page it was left from. None is there twice.
    trail: Vec<(Screen, Option<Dialog>)>,
    dialogs: Vec<Dialog>,
}

impl Default for Navigation {
    fn default() -> Self {
        Self { screen: Screen::HOME, trail: Vec::new(), dialogs: Vec::new() }
    }
}

impl Navigation {
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// The dialog that is drawn, and takes all input.
    pub fn dialog(&self) -> Option<Dialog> {
        self.dialogs.last().copied()
    }

    pub fn is_open(&self, dialog: Dialog) -> bool {
        self.dialogs.contains(&dialog)
    }

    pub fn page(&self) -> Option<Dialog> {
        self.dialogs.first().copied().filter(|dialog| dialog.is_page())
    }

    pub fn go(&mut self, screen: Screen) {
        self.trail.push((self.screen, self.page()));
        self.trail.truncate(self.trail.iter().take_while(|(earlier, _)| *earlier != screen).count());
        self.screen = screen;
        self.close_all();
    }

    /// Closes a dialog, or else returns to the screen or page before.
    pub fn back(&mut self) {
        if self.dialogs.pop().is_none() {
            let (screen, page) = self.trail.pop().unwrap_or((Screen::HOME, None));
            self.screen = screen;
            self.dialogs.extend(page);
        }
    }

    /// How many times [`back`](Self::back) would change something.
    pub fn depth(&self) -> usize {
        let pages = self.trail.iter().filter(|(_, page)| page.is_some()).count();
        self.trail.len() + pages + self.dialogs.len()
    }

    /// A page takes the place of whatever was open.
    pub fn open(&mut self, dialog: Dialog) {
        self.dialogs.retain(|&open| open != dialog && !dialog.is_page());
        self.dialogs.push(dialog);
    }

    /// Goes to a neighbouring page, if a page is on top. Says whether one is.
    pub fn turn_page(&mut self, by: i32) -> bool {
        let Some(index) = Dialog::PAGES.iter().position(|&page| Some(page) == self.dialog()) else {
            return false;
        };
        self.open(Dialog::PAGES[(index as i32 + by).rem_euclid(Dialog::PAGES.len() as i32) as usize]);
        true
    }

    /// Closes the dialog on top.
    pub fn close(&mut self) {
        self.dialogs.pop();
    }

    pub fn dismiss(&mut self, dialog: Dialog) {
        self.dialogs.retain(|&open| open != dialog);
    }

    pub fn close_all(&mut self) {
        self.dialogs.clear();
    }
}

/// The fragment of a link that is on show and has yet to be acted on. A page keeps it in its address, so that a chat
/// app's "Open in browser", or a reload, finds it.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct OpenLink(Option<(Screen, String)>);

impl OpenLink {
    pub fn fragment(&self) -> Option<&str> {
        self.0.as_ref().map(|(_, fragment)| fragment.as_str())
    }

    /// Sets or drops this screen's link, and leaves another's alone.
    pub fn hold(link: &mut ResMut<Self>, screen: Screen, fragment: Option<String>) {
        if fragment.is_some() || link.0.as_ref().is_some_and(|(holder, _)| *holder == screen) {
            link.set_if_neq(Self(fragment.map(|fragment| (screen, fragment))));
        }
    }
}

/// A run condition.
pub fn on_screen(screen: Screen) -> impl Fn(Res<Navigation>) -> bool + Clone {
    move |navigation| navigation.screen == screen
}
