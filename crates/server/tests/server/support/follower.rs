//! A client who follows a club, and keeps its view by the patches.

use fanorona_protocol::club::{ClubState, ClubView};
use fanorona_protocol::{Cause, Reply};
use serde::Deserialize;
use serde_json::Value;

use super::Client;

pub struct Follower {
    pub client: Client,
    pub state: ClubState,
}

impl Follower {
    /// `fields` are a `follow-club`'s.
    pub async fn new(mut client: Client, mut fields: Value) -> Follower {
        fields["type"] = "follow-club".into();
        match client.ask(fields).await {
            Reply::ClubState(state) => Follower { client, state },
            other => panic!("{other:?} is no club"),
        }
    }

    pub fn view(&self) -> ClubView {
        ClubView::deserialize(&self.state.view).unwrap()
    }

    /// Reads one message, and gives it unless it was news of the club.
    pub async fn hear(&mut self) -> Option<Reply> {
        match self.client.next().await {
            Reply::ClubState(state) => self.state = state,
            Reply::ClubPatch(news) => {
                let patch = json_patch::Patch::deserialize(news.patch).unwrap();
                json_patch::patch(&mut self.state.view, &patch).unwrap();
            }
            other => return Some(other),
        }
        None
    }

    pub async fn until(&mut self, is_so: impl Fn(&ClubView) -> bool) -> ClubView {
        while !is_so(&self.view()) {
            assert_eq!(self.hear().await, None);
        }
        self.view()
    }

    pub async fn dismissal(&mut self) -> Cause {
        loop {
            match self.hear().await {
                Some(Reply::Error(refused)) if refused.club.as_ref() == Some(&self.state.club) => {
                    return refused.cause;
                }
                other => assert_eq!(other, None),
            }
        }
    }
}
