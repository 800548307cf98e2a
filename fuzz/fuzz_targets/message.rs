//! Each line is a message, from either end. It is refused, or writes back unchanged and can be put to a table.

#![no_main]

use std::time::Duration;

use fanorona_engine::{BySide, Side};
use fanorona_protocol::{Invitation, Reply, Request, State, Terms};
use fanorona_table::{Action, Actor, Seat};

const SEATS: BySide<Seat> = BySide::new(Seat::Remote, Seat::Remote);

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut terms = Terms::default();
    let (mut table, mut now) = (terms.table(SEATS).unwrap(), Duration::ZERO);
    for line in text.lines() {
        if let Some(invitation) = Invitation::read(line) {
            assert_eq!(Invitation::read(&invitation.to_string()), Some(invitation));
        }
        if let Ok(Reply::State(state)) = Reply::from_json(line)
            && let Ok(sent) = state.table(SEATS, now)
        {
            (terms, table) = (state.terms, sent);
        }
        let Ok(request) = Request::from_json(line) else { continue };
        assert_eq!(serde_json::from_str(&request.to_json()).ok().as_ref(), Some(&request));
        match request {
            Request::Create(create) => {
                let Ok(empty) = create.terms.table(SEATS) else { continue };
                (terms, table) = (create.terms, empty);
                table.apply(Actor::Host, &Action::Resume, now).unwrap();
            }
            // Its token chooses the side, and its `seq` the time that has passed.
            Request::Act(act) => {
                let Ok(action) = act.action.at_table(&table) else { continue };
                now += Duration::from_millis(act.seq % (1 << 32));
                let side = Side::ALL[act.credentials.token.map_or(0, |token| token.as_str().len()) % 2];
                table.apply(Actor::Player(side), &action, now).ok();
            }
            _ => {}
        }
        let copy = State::new("game".into(), 0, terms.clone(), &table, now).table(SEATS, now).unwrap();
        assert_eq!((copy.game(), copy.conclusion()), (table.game(), table.conclusion()));
    }
});
