//! The server that Host a club runs inside the game. Nothing listens until that is pressed.

use bevy::prelude::*;
use fanorona_protocol::Invitation;
use fanorona_server::{HostOptions, HostThread};

use crate::{
    base::{Alert, Host, Hosting, Mailbox, Pace, Phase, Waker},
    online::Online,
    requests::{HostingRequest, Invited},
    storage::Library,
};

/// It comes after the game's own plugins.
pub struct HostingPlugin(pub HostOptions);

#[derive(Resource)]
struct ClubHost {
    options: HostOptions,
    thread: Option<HostThread>,
    /// The organiser's link, or why there is none.
    answers: Mailbox<Result<Invitation, String>>,
}

impl Plugin for HostingPlugin {
    fn build(&self, app: &mut App) {
        let answers = Mailbox::new(app.world().resource::<Waker>().clone());
        app.insert_resource(ClubHost { options: self.0.clone(), thread: None, answers });
        app.world_mut().resource_mut::<Host>().hosting = Hosting::Off;
        app.add_systems(Update, (take_requests, take_answers).chain().in_set(Phase::Direct));
    }
}

fn take_requests(
    mut requests: MessageReader<HostingRequest>,
    mut club_host: ResMut<ClubHost>,
    mut host: ResMut<Host>,
) {
    let ClubHost { options, thread, answers } = &mut *club_host;
    for request in requests.read() {
        match request {
            HostingRequest::Start(title) => {
                let thread = thread.get_or_insert_with(|| {
                    host.hosting = Hosting::Starting;
                    let answers = answers.clone();
                    HostThread::start(options.clone(), move |answer| {
                        answers
                            .post(answer.map(|hosted| hosted.organiser).map_err(|error| format!("{error:#}")))
                    })
                });
                thread.host_club(title.clone());
            }
            HostingRequest::Stop => (*thread, host.hosting) = (None, Hosting::Off),
        }
    }
}

fn take_answers(
    mut club_host: ResMut<ClubHost>,
    mut host: ResMut<Host>,
    mut online: ResMut<Online>,
    mut library: ResMut<Library>,
    mut invitations: MessageWriter<Invited>,
    mut alerts: MessageWriter<Alert>,
    mut pace: ResMut<Pace>,
) {
    for answer in club_host.answers.take_all() {
        pace.keep_drawing();
        match answer {
            Ok(invitation) => {
                host.hosting = Hosting::On { has_site: club_host.options.site.is_some() };
                // So that the player is not asked whether to contact their own computer.
                online.use_server(invitation.server(), &mut library);
                invitations.write(Invited::ByLink(invitation));
            }
            Err(cause) => {
                (club_host.thread, host.hosting) = (None, Hosting::Off);
                alerts.write(Alert(phrase!("club-cannot-host", cause = cause)));
            }
        }
    }
}
