//! Narrowing the list by opponent, result and name.

use bevy_egui::egui::Ui;
use fanorona_engine::{Level, Side};

use crate::{
    base::{Host, Locale},
    kit,
    rules::GameRecord,
};

#[derive(Debug, Clone, Copy, PartialEq)]
enum OpponentFilter {
    Level(Level),
    Sparring,
    Friend,
    /// Both sides were played at this device, or by others.
    Nobody,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum OutcomeFilter {
    Won,
    Lost,
    Drawn,
    WonBy(Side),
}

/// By default it lets every game through.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Filter {
    opponent: Option<OpponentFilter>,
    outcome: Option<OutcomeFilter>,
    name: String,
}

impl Filter {
    pub fn passes(&self, record: &GameRecord) -> bool {
        let computer = record
            .opponent()
            .map(|computer| computer.level().map_or(OpponentFilter::Sparring, OpponentFilter::Level));
        let opponent = computer.or(record.friend().map(|_| OpponentFilter::Friend));
        let (winner, own) = (record.table.conclusion().map(|end| end.winner()), record.lone_person());
        let has_outcome = |outcome| match outcome {
            OutcomeFilter::Won => own.is_some() && winner == Some(own),
            OutcomeFilter::Lost => own.is_some() && winner == Some(own.map(Side::other)),
            OutcomeFilter::Drawn => winner == Some(None),
            OutcomeFilter::WonBy(side) => winner == Some(Some(side)),
        };
        let sought = self.name.trim().to_lowercase();
        let names = [&record.title, &record.names[Side::White], &record.names[Side::Black]];
        self.opponent.is_none_or(|wanted| wanted == opponent.unwrap_or(OpponentFilter::Nobody))
            && self.outcome.is_none_or(has_outcome)
            && names.iter().any(|name| name.to_lowercase().contains(&sought))
    }

    pub fn show(&mut self, ui: &mut Ui, locale: &Locale, host: &Host) {
        let levels = Level::ALL
            .map(|level| (Some(OpponentFilter::Level(level)), say!(locale, "character", level = level)));
        let others = [
            (None, say!(locale, "filter-anyone")),
            (Some(OpponentFilter::Friend), say!(locale, "a-friend")),
            (Some(OpponentFilter::Sparring), say!(locale, "mode-sparring")),
            (Some(OpponentFilter::Nobody), say!(locale, "filter-others")),
        ];
        kit::choose(ui, &say!(locale, "opponent"), &mut self.opponent, others.into_iter().chain(levels));
        let outcomes = [
            (None, say!(locale, "filter-any-result")),
            (Some(OutcomeFilter::Won), say!(locale, "filter-won")),
            (Some(OutcomeFilter::Lost), say!(locale, "filter-lost")),
            (Some(OutcomeFilter::Drawn), say!(locale, "filter-drawn")),
        ];
        let by_side = Side::ALL
            .map(|side| (Some(OutcomeFilter::WonBy(side)), say!(locale, "result-side-wins", side = side)));
        kit::choose(
            ui,
            &say!(locale, "filter-result"),
            &mut self.outcome,
            outcomes.into_iter().chain(by_side),
        );
        kit::text_field(ui, locale, host, &say!(locale, "filter-name"), &mut self.name);
    }
}
