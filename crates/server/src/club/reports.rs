//! A club's results as files: JSON, CSV, and the tags of its records.

use std::ops::Range;

use fanorona_engine::{Game, Rules, Side};
use fanorona_protocol::GameId;
use fanorona_protocol::club::{ClubGame, GameNumber, GameResult, MemberId, Standing, TournamentView};
use fanorona_records::Record;
use serde_json::{Value, json};

use super::Club;
use crate::game::set_date;

/// In seconds. A longer pause between two games ends an evening.
const LONGEST_PAUSE: u64 = 8 * 3600;

/// A spreadsheet takes whatever does not begin with a letter for a formula, a number or a date.
fn as_text(name: &str) -> String {
    if name.starts_with(char::is_alphabetic) { name.to_owned() } else { format!("'{name}") }
}

fn csv(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    // Without this mark, Excel reads accents wrongly. Quotes keep a name whole where columns are split at semicolons.
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::from("\u{feff}"));
    for row in [header.iter().map(|&name| name.to_owned()).collect()].into_iter().chain(rows) {
        writer.write_record(row).expect("every row has the header's length");
    }
    String::from_utf8(writer.into_inner().expect("it writes to memory")).expect("it was given text")
}

/// Whole points are written with no fraction.
fn points(points: f64) -> Value {
    if points.fract() == 0.0 { json!(points as u64) } else { json!(points) }
}

impl Club {
    pub fn tournament_json(&self, tournament: &TournamentView) -> Value {
        let game = |game: &ClubGame| {
            let result = game.result.map_or(json!("*"), |result| json!(result));
            json!({"white": self.name(game.white), "black": self.name(game.black), "game": game.game, "result": result})
        };
        let rounds = tournament.rounds.iter().map(|round| {
            let byes = round.byes.iter().map(|&member| json!({"white": self.name(member), "black": null}));
            round
                .games
                .clone()
                .filter_map(|number| self.game(number))
                .map(game)
                .chain(byes)
                .collect::<Value>()
        });
        let standings = self.build(tournament).standings().into_iter().map(|standing| {
            json!({
                "place": standing.place,
                "name": self.name(standing.player),
                "points": points(standing.points),
                "sonneborn_berger": points(standing.sonneborn_berger),
                "wins": standing.wins,
                "withdrawn": standing.has_left,
            })
        });
        json!({
            "status": if tournament.over { "over" } else { "playing" },
            "rounds": rounds.collect::<Value>(),
            "standings": standings.collect::<Value>(),
        })
    }

    pub fn standings_csv<'a>(&self, tournaments: impl IntoIterator<Item = &'a TournamentView>) -> String {
        let rows = tournaments.into_iter().flat_map(|tournament| {
            let number = self.number_of(tournament);
            self.build(tournament).standings().into_iter().map(move |standing| {
                let Standing { place, player, points, sonneborn_berger, wins, .. } = standing;
                let (rating, name) = (self.ratings.of(player).rating, as_text(self.name(player)));
                let figures = [points, sonneborn_berger, wins.into(), rating.into(), number as f64];
                [place.to_string(), name]
                    .into_iter()
                    .chain(figures.map(|figure| figure.to_string()))
                    .collect()
            })
        });
        csv(&["place", "name", "points", "sonneborn_berger", "wins", "rating", "tournament"], rows)
    }

    fn ratings_csv(&self) -> String {
        let members = self.members.iter().filter(|(_, member)| !member.is_removed).map(|(&id, _)| id);
        let row = |(member, place): (MemberId, usize)| {
            let rating = self.ratings.of(member);
            let provisional = if rating.is_provisional { "yes" } else { "no" }.to_owned();
            vec![
                place.to_string(),
                as_text(self.name(member)),
                rating.rating.to_string(),
                provisional,
                rating.games.to_string(),
            ]
        };
        let rows = self.strongest_first(members.collect()).into_iter().zip(1..).map(row);
        csv(&["place", "name", "rating", "provisional", "games"], rows)
    }

    /// The standings of the tournaments that have a game from this one on, or else the ratings.
    pub fn csv_from(&self, first: GameNumber) -> String {
        let tournaments =
            &self.tournaments[self.tournaments.partition_point(|it| it.latest_games().end <= first)..];
        if tournaments.is_empty() { self.ratings_csv() } else { self.standings_csv(tournaments) }
    }

    /// The games of the latest evening, or else all from this one on.
    pub fn games_from(&self, first: Option<GameNumber>) -> Range<GameNumber> {
        let is_pause = |pair: &[(ClubGame, u64)]| pair[1].1 > pair[0].1 + LONGEST_PAUSE;
        let evening =
            || self.games.windows(2).rposition(is_pause).map_or(0, |before| before as GameNumber + 1);
        first.unwrap_or_else(evening)..self.games.len() as GameNumber
    }

    pub fn refereed_game(&self, number: GameNumber) -> Option<&GameId> {
        self.game(number)?.game.as_ref()
    }

    /// Counts the club's tournaments, from 1.
    fn number_of(&self, tournament: &TournamentView) -> usize {
        1 + self.tournaments.iter().take_while(|earlier| earlier.id != tournament.id).count()
    }

    /// From the server's own record, if it refereed the game. `None` if nothing was played.
    pub fn record(&self, number: GameNumber, refereed: Option<Record>) -> Option<Record> {
        use fanorona_records::GameResult::{Draw, Win};
        let (game, date) = self.games.get(number as usize)?;
        let place = self.tournaments.iter().rev().find_map(|it| Some((it, it.place_of(number)?)));
        let has_turns = refereed.as_ref().is_some_and(|record| !record.game().turns().is_empty());
        if !has_turns && !game.result.is_some_and(GameResult::was_played) {
            return None;
        }
        let rules = place.map_or(Rules::STANDARD, |(tournament, _)| tournament.terms.rules);
        let mut record = refereed.unwrap_or_else(|| Record::new(&Game::new(rules)));
        let counted = match game.result {
            Some(GameResult::WhiteWins | GameResult::BlackAbsent) => Some(Win(Side::White)),
            Some(GameResult::BlackWins | GameResult::WhiteAbsent) => Some(Win(Side::Black)),
            Some(GameResult::Draw) => Some(Draw),
            Some(GameResult::BothAbsent) | None => None,
        };
        match counted.filter(|&counted| counted != record.result) {
            // A reader believes the board before the result.
            Some(counted) if record.game().outcome().is_some() => {
                record.set_tag("CountedAs", &counted.to_string())
            }
            Some(counted) => {
                record.result = counted;
                record.set_tag("Termination", "entered by the organiser");
            }
            None => {}
        }
        set_date(&mut record, *date);
        record.set_tag("Event", self.title());
        if let Some((tournament, (round, _))) = place {
            record.set_tag("Tournament", &self.number_of(tournament).to_string());
            record.set_tag("Round", &round.to_string());
        }
        for side in Side::ALL {
            record.set_tag(&side.to_string(), self.name(game.player(side)));
        }
        Some(record)
    }
}
