//! Choosing the clock, the board and the rules of a club's games.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use fanorona_engine::{Rules, Variant};
use fanorona_protocol::{Terms, club::ClubAction};
use fanorona_table::TimeControl;

use super::commands::ClubCommand;
use crate::{
    base::{Dialog, Locale, Navigation, Phase},
    kit::{Sheet, UiAction, add_dialog},
    online::Online,
    screens::new_game::{choose_board, choose_clock, choose_rules, more_options},
};

pub(super) const CHALLENGE_TERMS: Dialog = Dialog::new("ChallengeTerms");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Draft>().add_systems(Update, forget_draft.in_set(Phase::React));
    add_dialog(app, CHALLENGE_TERMS, draw);
}

pub(super) struct TermsForm {
    clock: Option<TimeControl>,
    rules: Rules,
    custom_rules: bool,
    shows_more: bool,
}

impl TermsForm {
    pub fn new(terms: &Terms) -> Self {
        Self { clock: terms.control(), rules: terms.rules, custom_rules: false, shows_more: false }
    }

    pub fn terms(&self) -> Terms {
        Terms::new(self.rules, self.clock)
    }

    pub fn show(&mut self, ui: &mut Ui, locale: &Locale) {
        choose_clock(ui, locale, &mut self.clock);
        more_options(ui, locale, self.rules.variant, &mut self.shows_more);
        if self.shows_more {
            choose_board(ui, locale, &mut self.rules.variant);
            if self.rules.variant != Variant::Telo {
                choose_rules(ui, locale, &mut self.rules, &mut self.custom_rules);
            }
        }
    }
}

#[derive(Resource, Default)]
struct Draft(Option<TermsForm>);

fn forget_draft(navigation: Res<Navigation>, mut draft: ResMut<Draft>) {
    if !navigation.is_open(CHALLENGE_TERMS) {
        draft.0 = None;
    }
}

fn draw(mut sheet: Sheet, online: Res<Online>, locale: Res<Locale>, mut draft: ResMut<Draft>) {
    let Some(club) = online.own_club() else { return sheet.navigation.close() };
    let form = draft.0.get_or_insert_with(|| TermsForm::new(&club.view.terms));
    let done =
        UiAction::send(ClubCommand::Act(ClubAction::SetTerms(form.terms()))).primary(say!(locale, "done"));
    sheet.show(&say!(locale, "club-challenge-terms"), Sheet::WIDE, [done], |ui| {
        form.show(ui, &locale);
        None
    });
}
