//! Puts live games among the kept ones.

use fanorona_protocol::Status;

use super::{Keeping, LiveGame};
use crate::{
    base::stable_hash,
    rules::{GameId, GameRecord, Scorekeeper},
    storage::{Library, Unreadable},
};

/// A game that has been lost by its server, stopped in a club or given up here, is kept too, as far as it went.
pub(super) fn note_end(game: &mut LiveGame, now: i64, library: &mut Library, scorekeeper: &mut Scorekeeper) {
    let is_over = game.status() == Some(Status::Over);
    let is_stopped = game.status() == Some(Status::Cancelled) && game.is_in_a_club();
    if !(is_over || is_stopped || game.is_gone() || game.is_abandoned) {
        // Its server may have been put back as it was before.
        if game.status().is_some() {
            (game.seat.ended, game.seat.is_end_seen) = (None, false);
        }
    } else if game.seat.ended.is_none() {
        if let Some(record) =
            game.record.as_ref().filter(|record| is_over || !record.game().turns().is_empty())
        {
            let Ok(()) = keep(record, library) else { return };
            scorekeeper.game_ended(record);
        }
        game.seat.ended = Some(now);
    }
}

pub(super) fn keep_watched(game: &mut LiveGame, library: &mut Library) {
    if let Some(record) = game.record.as_ref().filter(|record| !record.is_unfinished())
        && game.keeping == Keeping::AtTheEnd
    {
        // A full store has said so itself.
        let is_stored = keep(record, library).is_ok() && library.has_store() && library.is_stored(record.id);
        game.keeping = if is_stored { Keeping::Done } else { Keeping::No };
    }
}

/// A server that was restored from a backup may have ended the game differently, and then both versions are kept.
fn keep(record: &GameRecord, library: &mut Library) -> Result<(), Unreadable> {
    match library.try_game(record.id)? {
        // Another tab may have kept it, and named it since.
        Some(kept) if record.continues(&kept) => {
            library.save_games(&[GameRecord { table: record.table.clone(), ..kept }])
        }
        Some(kept) => {
            let version =
                format!("{} {:?}", fanorona_records::to_fragment(kept.game()), kept.table.concession());
            let id = GameId(stable_hash(&format!("{} {version}", kept.id.0)));
            if let Some(review) = library.review(&kept) {
                library.save_review(id, &review);
            }
            library.save_games(&[GameRecord { id, ..kept }, record.clone()]);
        }
        None => library.save_games(std::slice::from_ref(record)),
    }
    Ok(())
}
