//! A club's three lists: its people, its standings and its games.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use fanorona_client::{FollowedClub, SeenClub};
use fanorona_protocol::club::{
    Challenge, ClubAction, ClubGame, GameNumber, Member, MemberId, Occasion, TournamentView,
};

use super::{
    cards::show_game,
    commands::act,
    member::OpenMember,
    naming::Naming,
    result::{self, OpenResult},
    rows::{Lead, Row},
    words,
};
use crate::{
    base::Locale,
    kit::{self, Button, UiAction},
};

#[derive(Message, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Tab {
    #[default]
    People,
    Standings,
    Games,
}

impl Tab {
    pub fn buttons(self, locale: &Locale) -> [kit::Item; 3] {
        [
            (Self::People, say!(locale, "club-people")),
            (Self::Standings, say!(locale, "club-standings")),
            (Self::Games, say!(locale, "club-games")),
        ]
        .map(|(tab, name)| (UiAction::send(tab), Button::new(name).selected(tab == self)))
    }
}

pub(super) struct Lists<'a> {
    pub followed: &'a FollowedClub,
    pub club: &'a SeenClub,
    pub locale: &'a Locale,
}

impl Lists<'_> {
    /// `rounds_back` is how far the round on show is from the latest.
    pub fn show(&self, ui: &mut Ui, tab: Tab, rounds_back: &mut usize) -> Option<UiAction> {
        ui.spacing_mut().item_spacing.y = 4.0;
        match tab {
            Tab::People => self.people(ui),
            Tab::Standings => {
                self.standings(ui);
                None
            }
            Tab::Games => self.games(ui, rounds_back),
        }
    }

    /// By name within each group, so that a line moves only when someone comes or goes.
    fn people(&self, ui: &mut Ui) -> Option<UiAction> {
        let (club, locale) = (self.club, self.locale);
        let mut members = Vec::from_iter(club.view.members.iter().filter(|(_, member)| !member.removed));
        members.sort_by_cached_key(|(id, member)| {
            (!member.here, Some(**id) == club.member, member.name.to_lowercase())
        });
        if members.iter().all(|(id, _)| Some(**id) == club.member) {
            kit::paragraph(ui, &say!(locale, "club-nobody-yet"));
        }
        let chosen = members
            .into_iter()
            .fold(None, |chosen, (&id, member)| self.person(id, member).show(ui, id).or(chosen));
        if !club.is_organiser {
            return chosen;
        }
        ui.add_space(4.0);
        kit::add_row(ui, [UiAction::send_and_stay(Naming::Player).labelled(say!(locale, "club-add-player"))])
            .or(chosen)
    }

    fn person(&self, id: MemberId, member: &Member) -> Row {
        let (club, locale, is_own) = (self.club, self.locale, Some(id) == self.club.member);
        let (game, rating) = (club.view.live_game_of(id), words::rating(member));
        let is_challenged =
            club.member.is_some_and(|from| club.view.challenges.contains(&Challenge { from, to: id }));
        let may_challenge =
            member.here && !is_own && club.member.is_some_and(|own| club.view.live_game_of(own).is_none());
        let opponent = game.and_then(|game| Some(game.player(game.side_of(id)?.other())));
        let detail = match opponent {
            Some(other) => phrase!("club-playing", name = club.view.name(other)),
            None if is_challenged => phrase!("club-challenged"),
            None if is_own => phrase!("club-is-you", rating = rating),
            None if member.here => phrase!("club-free", rating = rating),
            None if member.device => phrase!("club-away", rating = rating),
            None => phrase!("club-no-phone", rating = rating),
        };
        let button = match game {
            Some(game) => self.watch_button(game),
            None if is_challenged => Some((act(ClubAction::Decline(id)), say!(locale, "cancel"))),
            None => may_challenge.then(|| (act(ClubAction::Challenge(id)), say!(locale, "invited-play"))),
        };
        Row {
            lead: Lead::Presence(member.here),
            title: member.name.clone(),
            detail: locale.say(&detail),
            is_own,
            opens: club.is_organiser.then(|| UiAction::send_and_stay(OpenMember(id))),
            button,
            ..default()
        }
    }

    /// A player's own game has its card.
    fn watch_button(&self, game: &ClubGame) -> Option<(UiAction, String)> {
        let is_own = self.club.member.is_some_and(|own| game.side_of(own).is_some());
        let was_played = game.live || game.result.is_some_and(|result| result.was_played());
        let show = show_game(self.followed, game).filter(|_| was_played && !(is_own && game.live))?;
        Some((show, if game.live { say!(self.locale, "live-watch") } else { say!(self.locale, "club-see") }))
    }

    fn standings(&self, ui: &mut Ui) {
        let (club, locale) = (self.club, self.locale);
        for standing in club.standings.iter() {
            let tie_break = standing.sonneborn_berger.to_string();
            let mut detail =
                say!(locale, "club-tie-break", count = standing.wins as usize, score = tie_break);
            if standing.has_left {
                detail += &format!(" · {}", say!(locale, "club-withdrawn"));
            }
            let (title, is_own) =
                (club.view.name(standing.player).to_owned(), Some(standing.player) == club.member);
            let (lead, figure) = (Lead::Number(standing.place), words::points(standing.points));
            Row { lead, title, detail, figure, is_own, ..default() }.show(ui, standing.player);
        }
        kit::heading(ui, &say!(locale, "club-ratings"));
        let own_name = club.member.map(|own| club.view.name(own));
        for (member, place) in words::by_rating(&club.view).into_iter().zip(1..) {
            let row = Row {
                lead: if member.games == 0 { Lead::Presence(member.here) } else { Lead::Number(place) },
                title: member.name.clone(),
                detail: say!(locale, "club-rated-games", count = member.games as usize),
                figure: locale.say(&words::rating(member)),
                is_own: own_name == Some(&member.name),
                ..default()
            };
            row.show(ui, &member.name);
        }
        kit::paragraph(ui, &say!(locale, "club-ratings-about"));
    }

    fn games(&self, ui: &mut Ui, rounds_back: &mut usize) -> Option<UiAction> {
        let (view, locale) = (&self.club.view, self.locale);
        let mut chosen =
            view.tournament.as_ref().and_then(|tournament| self.round(ui, tournament, rounds_back));
        let mut others =
            Vec::from_iter(view.games.iter().rev().filter(|(_, game)| game.occasion != Occasion::Tournament));
        others.sort_by_key(|(_, game)| !game.live);
        match (&view.tournament, others.is_empty()) {
            (None, true) => kit::paragraph(ui, &say!(locale, "club-no-games")),
            (Some(_), false) => kit::heading(ui, &say!(locale, "club-other-games")),
            _ => {}
        }
        for (&number, game) in others {
            chosen = self.game(number, game, Lead::None).show(ui, number).or(chosen);
        }
        chosen
    }

    fn round(&self, ui: &mut Ui, tournament: &TournamentView, rounds_back: &mut usize) -> Option<UiAction> {
        let (view, latest) = (&self.club.view, tournament.rounds.len());
        let shown = latest.saturating_sub(*rounds_back).max(1);
        if latest > 1
            && let Some(wanted) = kit::stepper(
                ui,
                &say!(self.locale, "club-round-shown"),
                (shown as u16, ""),
                1..=latest as u16,
                1,
            )
        {
            *rounds_back = latest - usize::from(wanted);
        }
        let (round, mut chosen) = (tournament.rounds.get(shown - 1)?, None);
        for (&number, game) in view.games.iter().filter(|(number, _)| round.games.contains(number)) {
            let lead = tournament.place_of(number).map_or(Lead::None, |(_, board)| Lead::Number(board));
            chosen = self.game(number, game, lead).show(ui, number).or(chosen);
        }
        for &member in &round.byes {
            let (title, detail) = (view.name(member).to_owned(), say!(self.locale, "club-bye"));
            Row { title, detail, is_own: Some(member) == self.club.member, ..default() }.show(ui, member);
        }
        chosen
    }

    fn game(&self, number: GameNumber, game: &ClubGame, lead: Lead) -> Row {
        let (club, locale) = (self.club, self.locale);
        let detail = match game.result {
            Some(result) => result::in_words(&club.view, game, result),
            None if game.live => phrase!("club-being-played"),
            None => phrase!("club-no-result-yet"),
        };
        let enter = UiAction::send_and_stay(OpenResult(number));
        let (opens, button) = if club.is_organiser && !game.live && game.result.is_none() {
            (None, Some((enter, say!(locale, "club-result"))))
        } else {
            (club.is_organiser.then_some(enter), self.watch_button(game))
        };
        let is_own = club.member.is_some_and(|own| game.side_of(own).is_some());
        Row {
            lead,
            title: words::pairing(&club.view, game),
            detail: locale.say(&detail),
            is_own,
            opens,
            button,
            ..default()
        }
    }
}
