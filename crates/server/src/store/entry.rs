//! One row of a game's log.

use std::time::Duration;

use fanorona_engine::{BySide, Side};
use fanorona_protocol::{GameId, Status};

pub struct Logged {
    pub seq: u64,
    pub at: Duration,
    pub change: String,
}

/// A change, with what the index of games should say after it.
pub struct Entry {
    pub game: GameId,
    pub logged: Logged,
    pub standing: Standing,
    pub deadline: Option<Duration>,
    pub expires: Duration,
    /// The hashes of the players' keys, if the change seats anyone.
    pub players: BySide<Option<String>>,
}

/// With the side to move.
pub type Standing = (Status, Option<Side>);

const STANDINGS: [(&str, Standing); 5] = [
    ("waiting", (Status::Waiting, None)),
    ("white", (Status::Playing, Some(Side::White))),
    ("black", (Status::Playing, Some(Side::Black))),
    ("over", (Status::Over, None)),
    ("cancelled", (Status::Cancelled, None)),
];

pub fn write_standing(standing: Standing) -> &'static str {
    STANDINGS.iter().find(|(_, known)| *known == standing).expect("every standing has a name").0
}

pub fn read_standing(text: &str) -> Option<Standing> {
    STANDINGS.iter().find(|(name, _)| *name == text).map(|&(_, standing)| standing)
}

pub fn millis(time: Duration) -> i64 {
    time.as_millis() as i64
}

/// Appends entries in one statement, and gives the games whose entries went in. One stays out if another has taken its
/// place in the log, or if its game has expired.
macro_rules! append {
    ($connection:expr, $entries:expr) => {{
        use $crate::store::entry::{Entry, millis, write_standing};
        let mut query = sqlx::QueryBuilder::new(
            "INSERT INTO changes (game, seq, at, change, standing, deadline, expires, white, black) SELECT * FROM (",
        );
        query.push_values($entries, |mut row, entry: &Entry| {
            row.push_bind(entry.game.as_str())
                .push_bind(entry.logged.seq as i64)
                .push_bind(millis(entry.logged.at))
                .push_bind(entry.logged.change.as_str())
                .push_bind(write_standing(entry.standing))
                .push_bind(entry.deadline.map(millis))
                .push_bind(millis(entry.expires))
                .push_bind(entry.players[fanorona_engine::Side::White].as_deref())
                .push_bind(entry.players[fanorona_engine::Side::Black].as_deref());
        });
        query.push(") AS entries WHERE EXISTS (SELECT 1 FROM games WHERE id = column1) ON CONFLICT DO NOTHING RETURNING game");
        query.build_query_scalar::<String>().fetch_all($connection).await
    }};
}
pub(super) use append;
