//! The place in the activity on show, kept so that it outlives a reload.

use bevy::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

use super::{
    Library,
    keys::{BOOKMARK, SERIES},
};
use crate::base::{Navigation, Screen};

/// The launch sends it, unless it has been told to show something else.
#[derive(Message, Debug, Clone, Copy)]
pub struct OpenBookmark;

/// At launch, a bookmark of this screen becomes a request to its activity.
pub fn add_bookmark<Place: DeserializeOwned + 'static, Request: Message>(
    app: &mut App,
    screen: Screen,
    request: fn(Place) -> Request,
) {
    let open = move |mut library: ResMut<Library>, mut requests: MessageWriter<Request>| {
        if let Some(place) = library.bookmark(screen) {
            requests.write(request(place));
        }
    };
    app.add_message::<Request>().add_systems(PostStartup, open.run_if(on_message::<OpenBookmark>));
}

/// One is kept, and only until another screen is shown.
pub(super) fn drop_bookmark(
    navigation: Res<Navigation>,
    mut library: ResMut<Library>,
    mut shown: Local<Option<Screen>>,
) {
    let screen = navigation.screen();
    if shown.replace(screen).unwrap_or(Screen::HOME) != screen
        && library.bookmarked_screen().is_some_and(|name| name != screen.0)
    {
        library.remove(BOOKMARK);
    }
}

impl Library {
    pub fn bookmarked_screen(&mut self) -> Option<String> {
        self.read::<(String, String)>(BOOKMARK).map(|(screen, _)| screen)
    }

    fn bookmark<Place: DeserializeOwned>(&mut self, screen: Screen) -> Option<Place> {
        let (_, text) = self.read::<(String, String)>(BOOKMARK).filter(|(name, _)| name == screen.0)?;
        ron::from_str(&text).ok()
    }

    /// Unlike the bookmark, the place in a series of exercises is kept until that series ends or another begins.
    pub fn unfinished_series<Place: DeserializeOwned>(&mut self) -> Option<Place> {
        self.read(SERIES)
    }

    pub fn keep_series(&mut self, place: &impl Serialize) {
        self.write(SERIES, place);
    }

    pub fn end_series(&mut self) {
        self.remove(SERIES);
    }

    pub fn set_bookmark(&mut self, screen: Screen, place: &impl Serialize) {
        self.write(BOOKMARK, &(screen.0, ron::to_string(place).expect("bookmarks are plain data")));
    }
}
