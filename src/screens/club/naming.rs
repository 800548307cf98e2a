//! Asking for one name: a club's, or a player's.

use bevy::prelude::*;
use fanorona_protocol::{
    Request,
    club::{ClubAct, ClubAction, MemberId},
};

use super::commands::{Answered, ClubCommand, act};
use crate::{
    base::{Dialog, Host, Locale, Navigation, Notice, Phase, Settings},
    kit::{self, Sheet, UiAction, add_dialog},
    online::Online,
    screens::friend::LobbyCommand,
};

const NAMING: Dialog = Dialog::new("ClubNaming");

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Naming>().init_resource::<Form>();
    app.add_systems(Update, open.in_set(Phase::Direct)).add_systems(Update, take_answers.in_set(Phase::Show));
    add_dialog(app, NAMING, draw);
}

/// Whose name is asked for.
#[derive(Message, Debug, Clone, Copy, Default)]
pub(super) enum Naming {
    #[default]
    NewClub,
    Title,
    /// One with no phone.
    Player,
    Member(MemberId),
    /// Who is going to play too.
    Organiser,
}

#[derive(Resource, Default)]
struct Form {
    naming: Naming,
    name: String,
}

fn open(
    mut requests: MessageReader<Naming>,
    online: Res<Online>,
    settings: Res<Settings>,
    mut form: ResMut<Form>,
    mut navigation: ResMut<Navigation>,
) {
    let Some(&naming) = requests.read().last() else { return };
    let name = match (naming, online.own_club()) {
        (Naming::Title, Some(club)) => &club.view.title,
        (Naming::Member(member), Some(club)) => club.view.name(member),
        (Naming::Organiser, _) => &settings.name,
        _ => "",
    };
    *form = Form { naming, name: name.to_owned() };
    navigation.open(NAMING);
}

/// Players are added one after another, so for them the dialog stays.
fn take_answers(
    mut answers: MessageReader<Answered>,
    mut form: ResMut<Form>,
    mut navigation: ResMut<Navigation>,
    mut notices: MessageWriter<Notice>,
) {
    for Answered(request, _) in answers.read().filter(|Answered(_, answer)| answer.is_ok()) {
        match request {
            Request::ClubAct(ClubAct { action: ClubAction::AddPlayer(name), .. }) => {
                notices.write(Notice(phrase!("club-added", name = name.as_str())));
                // A quick typist may have begun the next.
                if let Some(rest) = form.name.trim_start().strip_prefix(name.as_str()) {
                    form.name = rest.trim_start().to_owned();
                }
            }
            Request::JoinClub(_)
            | Request::ClubAct(ClubAct {
                action: ClubAction::Rename { .. } | ClubAction::Retitle(_), ..
            }) => navigation.dismiss(NAMING),
            _ => {}
        }
    }
}

fn draw(mut sheet: Sheet, host: Res<Host>, locale: Res<Locale>, mut form: ResMut<Form>) {
    let name = form.name.trim().to_owned();
    let is_empty = name.is_empty();
    let (title, label, action) = match form.naming {
        Naming::NewClub => (
            phrase!("club-start"),
            phrase!("club-make"),
            UiAction::send_and_stay(LobbyCommand::NewClub(name)),
        ),
        Naming::Title => (phrase!("club-retitle"), phrase!("club-rename"), act(ClubAction::Retitle(name))),
        Naming::Player => (phrase!("club-add-player"), phrase!("club-add"), act(ClubAction::AddPlayer(name))),
        Naming::Member(member) => {
            (phrase!("club-rename"), phrase!("club-rename"), act(ClubAction::Rename { member, name }))
        }
        Naming::Organiser => (
            phrase!("club-play-too"),
            phrase!("club-join"),
            UiAction::send_and_stay(ClubCommand::Join { name, claim: false }),
        ),
    };
    let (field, about) = match form.naming {
        Naming::NewClub => (phrase!("club-type-title"), Some(phrase!("club-start-about"))),
        Naming::Title => (phrase!("club-type-title"), None),
        Naming::Player => (phrase!("club-type-name"), Some(phrase!("club-add-player-about"))),
        Naming::Member(_) => (phrase!("club-type-name"), None),
        Naming::Organiser => (phrase!("live-type-name"), None),
    };
    let (submit, button) = action.clone().primary(locale.say(&label));
    sheet.show(
        &locale.say(&title),
        Sheet::NARROW,
        [(submit, button.enabled(!is_empty).first(false))],
        |ui| {
            if let Some(about) = about {
                kit::note(ui, &locale.say(&about));
            }
            kit::answer_field(ui, &locale, &host, &locale.say(&field), &mut form.name, action)
        },
    );
}
