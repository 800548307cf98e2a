//! What the organiser can do with one member.

use bevy::prelude::*;
use fanorona_protocol::club::{ClubAction, MemberId};

use super::{commands::act, menu::confirmed, naming::Naming, words};
use crate::{
    base::{Dialog, Locale, Navigation, Phase},
    kit::{self, Sheet, UiAction, add_dialog},
    online::Online,
};

const MEMBER: Dialog = Dialog::new("ClubMember");

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OpenMember>().init_resource::<Chosen>().add_systems(Update, open.in_set(Phase::Direct));
    add_dialog(app, MEMBER, draw);
}

#[derive(Message, Debug, Clone, Copy)]
pub(super) struct OpenMember(pub MemberId);

#[derive(Resource, Default)]
struct Chosen(Option<MemberId>);

fn open(
    mut requests: MessageReader<OpenMember>,
    mut chosen: ResMut<Chosen>,
    mut navigation: ResMut<Navigation>,
) {
    if let Some(&OpenMember(member)) = requests.read().last() {
        chosen.0 = Some(member);
        navigation.open(MEMBER);
    }
}

fn draw(mut sheet: Sheet, chosen: Res<Chosen>, online: Res<Online>, locale: Res<Locale>) {
    let found =
        online.own_club().zip(chosen.0).and_then(|(club, id)| Some((club, id, club.view.members.get(&id)?)));
    let Some((club, id, member)) = found.filter(|(.., member)| !member.removed) else {
        return sheet.navigation.close();
    };
    let buttons = [
        confirmed(
            &locale,
            phrase!("club-remove"),
            phrase!("club-remove-about", name = member.name.as_str()),
            ClubAction::Remove(id),
        ),
        UiAction::send_and_stay(Naming::Member(id)).labelled(say!(locale, "club-rename")),
    ];
    sheet.show(&say!(locale, "club-member"), Sheet::NARROW, buttons, |ui| {
        let rating = locale.say(&words::rating(member));
        let about = format!("{rating} · {}", say!(locale, "club-rated-games", count = member.games as usize));
        kit::text_card(ui, (&member.name, kit::theme::ACTION), &about, false);
        kit::paragraph(ui, &say!(locale, "club-new-device-about"));
        let is_playing =
            club.view.tournament.as_ref().filter(|tournament| tournament.takes_entries())?.is_playing(id);
        let change = if is_playing { ClubAction::Withdraw(id) } else { ClubAction::Enter(id) };
        kit::toggle(ui, &say!(locale, "club-plays-next-round"), is_playing).then(|| act(change))
    });
}
