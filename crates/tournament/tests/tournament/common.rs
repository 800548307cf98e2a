//! Playing tournaments out.

use fanorona_tournament::{Format, GameResult, Pairing, PlayerId, System, Tournament};

pub fn begin(system: System, is_double: bool, players: u32) -> Tournament {
    Tournament::new(Format { system, is_double }, (0..players).map(PlayerId)).unwrap()
}

pub fn swiss(rounds: u8, players: u32) -> Tournament {
    begin(System::Swiss { rounds }, false, players)
}

/// Says whether there was a round to play.
pub fn play_round(tournament: &mut Tournament, mut result: impl FnMut(Pairing) -> GameResult) -> bool {
    let Ok(round) = tournament.pair() else { return false };
    let number = tournament.rounds().len();
    tournament.add_round(round.clone());
    for (board, game) in round.games.into_iter().enumerate() {
        tournament.set_result(number, board, Some(result(game))).unwrap();
    }
    true
}

pub fn higher_seed_wins(game: Pairing) -> GameResult {
    if game.white < game.black { GameResult::WhiteWins } else { GameResult::BlackWins }
}

pub fn games(tournament: &Tournament) -> impl Iterator<Item = &Pairing> {
    tournament.rounds().iter().flat_map(|round| &round.games)
}
