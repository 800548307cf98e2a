//! A club's games as one record file.

use fanorona_protocol::Refused;
use fanorona_protocol::club::GameNumber;

use crate::club::Club;
use crate::limits::Visitor;
use crate::node::Node;

pub async fn records(
    node: &Node,
    club: &Club,
    games: Vec<GameNumber>,
    asker: &Visitor,
) -> Result<String, Refused> {
    asker.pay(games.len());
    let mut records = Vec::new();
    for number in games {
        let refereed = match club.refereed_game(number) {
            Some(id) => node.stored_game(id).await?.map(|game| game.record()),
            None => None,
        };
        records.extend(club.record(number, refereed));
    }
    Ok(fanorona_records::write(&records))
}
