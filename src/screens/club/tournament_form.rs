//! Setting up a tournament. As it opens, it is ready to start with whoever is here.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use fanorona_protocol::{
    Request,
    club::{ClubView, Format, MAX_SWISS_ROUNDS, Member, MemberId, System},
};

use super::{
    commands::{Answered, ClubCommand},
    naming::Naming,
    terms::TermsForm,
};
use crate::{
    base::{Dialog, Locale, Navigation, Phase},
    kit::{self, Sheet, UiAction, add_dialog},
    online::Online,
};

pub(super) const TOURNAMENT_FORM: Dialog = Dialog::new("Tournament");
/// Up to this many, everyone can meet everyone in an evening.
const FEW_PLAYERS: usize = 6;
const USUAL_ROUNDS: u8 = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Draft>().add_systems(Update, close_when_started.in_set(Phase::Show));
    add_dialog(app, TOURNAMENT_FORM, draw);
}

#[derive(Resource, Default)]
struct Draft(Option<Form>);

struct Form {
    /// `None` follows the number of players.
    is_swiss: Option<bool>,
    rounds: u8,
    is_double: bool,
    real_boards: bool,
    terms: TermsForm,
    /// Those who have been switched on or off.
    chosen: BTreeMap<MemberId, bool>,
}

fn close_when_started(
    mut answers: MessageReader<Answered>,
    mut navigation: ResMut<Navigation>,
    mut draft: ResMut<Draft>,
) {
    if answers.read().filter(|answer| matches!(answer, Answered(Request::StartTournament(_), Ok(_)))).count()
        > 0
    {
        navigation.dismiss(TOURNAMENT_FORM);
        draft.0 = None;
    }
}

impl Form {
    fn new(view: &ClubView) -> Self {
        let (terms, chosen) = (TermsForm::new(&view.terms), BTreeMap::new());
        Self { is_swiss: None, rounds: USUAL_ROUNDS, is_double: false, real_boards: false, terms, chosen }
    }

    /// It notes those who are here, so that a phone that falls asleep meanwhile drops nobody.
    fn plays(&mut self, id: MemberId, member: &Member) -> bool {
        if member.here || !member.device {
            self.chosen.entry(id).or_insert(true);
        }
        self.chosen.get(&id) == Some(&true)
    }

    /// Nobody meets an opponent twice.
    fn most_rounds(players: usize) -> u8 {
        players.next_multiple_of(2).saturating_sub(1).clamp(1, MAX_SWISS_ROUNDS.into()) as u8
    }

    fn system(&self, players: usize) -> System {
        if self.is_swiss.unwrap_or(players > FEW_PLAYERS) {
            System::Swiss { rounds: self.rounds.min(Self::most_rounds(players)) }
        } else {
            System::RoundRobin
        }
    }

    fn show_format(&mut self, ui: &mut Ui, locale: &Locale, players: usize) {
        let system = self.system(players);
        let systems = [(true, say!(locale, "club-swiss")), (false, say!(locale, "club-all-play-all"))];
        self.is_swiss = kit::choice(ui, &say!(locale, "club-system"), system != System::RoundRobin, systems)
            .or(self.is_swiss);
        if let System::Swiss { rounds } = system {
            kit::note(ui, &say!(locale, "club-swiss-about"));
            let stepped = kit::stepper(
                ui,
                &say!(locale, "club-rounds"),
                (rounds.into(), ""),
                1..=Self::most_rounds(players).into(),
                1,
            );
            self.rounds = stepped.map_or(self.rounds, |rounds| rounds as u8);
        } else {
            kit::note(
                ui,
                &say!(locale, "club-all-play-all-about", count = players.max(2).next_multiple_of(2) - 1),
            );
        }
        self.is_double ^= kit::toggle(ui, &say!(locale, "club-double"), self.is_double);
        self.real_boards ^= kit::toggle(ui, &say!(locale, "club-real-boards"), self.real_boards);
    }
}

fn draw(mut sheet: Sheet, online: Res<Online>, locale: Res<Locale>, mut draft: ResMut<Draft>) {
    let Some(club) = online.own_club() else { return sheet.navigation.close() };
    let form = draft.0.get_or_insert_with(|| Form::new(&club.view));
    let members = || club.view.members.iter().filter(|(_, member)| !member.removed);
    let players =
        Vec::from_iter(members().filter(|(id, member)| form.plays(**id, member)).map(|(&id, _)| id));
    let count = players.len();
    let format = Format { system: form.system(count), is_double: form.is_double };
    let start = ClubCommand::StartTournament {
        format,
        terms: form.terms.terms(),
        real_boards: form.real_boards,
        players,
    };
    let (start, button) =
        UiAction::send_and_stay(start).primary(say!(locale, "club-start-with", count = count));
    sheet.show(&say!(locale, "club-tournament"), Sheet::WIDE, [(start, button.enabled(count >= 2))], |ui| {
        form.show_format(ui, &locale, count);
        form.terms.show(ui, &locale);
        kit::heading(ui, &say!(locale, "club-who-plays"));
        for (&id, member) in members() {
            let plays = form.plays(id, member);
            let name = match member {
                Member { device: false, .. } => {
                    say!(locale, "club-name-no-phone", name = member.name.as_str())
                }
                Member { here: false, .. } => say!(locale, "club-name-away", name = member.name.as_str()),
                _ => member.name.clone(),
            };
            if kit::toggle(ui, &name, plays) {
                form.chosen.insert(id, !plays);
            }
        }
        kit::add_row(ui, [UiAction::send_and_stay(Naming::Player).labelled(say!(locale, "club-add-player"))])
    });
}
