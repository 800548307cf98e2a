//! Following a club, when the test is its server.

use fanorona_client::{ClientEvent, ClubAccess, ClubTicket, FollowedClub};
use fanorona_engine::Side;
use fanorona_protocol::{
    Cause, Refused, Reply, Request,
    club::{ClubAct, ClubAction, ClubPatch, ClubState, MemberId},
};
use serde_json::{Value, json};

use crate::fixture::Fixture;

const KEY: &str = "a key of some length";

fn state(member: Option<u32>) -> Reply {
    let member_named = |name| json!({"name": name, "rating": 1500, "provisional": true, "games": 0, "device": true, "here": true});
    let view = json!({
        "title": "Thursday\nclub", "code": "ABCDEF", "terms": {}, "games": {}, "challenges": [], "claims": [],
        "members": {"0": member_named("Soa"), "1": member_named("Koto")},
    });
    Reply::ClubState(ClubState {
        club: "club".into(),
        member: member.map(MemberId),
        organiser: false,
        claim: None,
        view,
    })
}

fn patch(patch: Value) -> Reply {
    Reply::ClubPatch(ClubPatch { club: "club".into(), patch })
}

impl Fixture {
    fn in_club(member: Option<u32>) -> Self {
        let fixture = Self::new();
        let ticket = ClubTicket {
            server: fixture.at.server.clone(),
            key: KEY.into(),
            access: ClubAccess::Code("ABCDEF".into()),
        };
        fixture.client.lock().follow_club(Some(ticket));
        fixture.connect();
        fixture.answer("follow-club", &state(member));
        fixture.sent();
        fixture
    }

    fn club(&self) -> FollowedClub {
        self.client.lock().club().unwrap().clone()
    }

    fn follows(&self) -> usize {
        self.sent().iter().filter(|request| matches!(request, Request::FollowClub(_))).count()
    }
}

#[test]
fn a_member_no_longer_needs_the_code_and_is_told_of_each_game_once() {
    let fixture = Fixture::in_club(None);
    assert_eq!(fixture.club().ticket.access, ClubAccess::Code("ABCDEF".into()));
    fixture.reply(&state(Some(1)));
    assert_eq!(fixture.club().ticket.access, ClubAccess::Id("club".into()));

    let game = json!({"white": 0, "black": 1, "occasion": "challenge", "game": "game", "live": true});
    fixture.reply(&patch(json!([{"op": "add", "path": "/games/0", "value": game}])));
    fixture.reply(&patch(json!([{"op": "replace", "path": "/members/0/here", "value": false}])));
    assert_eq!(fixture.client.lock().take_events(), [ClientEvent::ClubGameBegan(fixture.at.clone())]);
    let [Request::Follow(follow)] = &fixture.sent()[..] else { panic!("the game is not followed") };
    assert_eq!(
        (follow.credentials.key.clone(), fixture.game().side()),
        (Some(KEY.into()), Some(Side::Black))
    );
    assert_eq!(fixture.club().seen.unwrap().view.title, "Thursdayclub");
}

#[test]
fn a_patch_that_makes_no_club_changes_nothing_and_the_club_is_asked_for_again() {
    let no_players = json!({"id": "t", "format": {"system": "round-robin"}, "terms": {}, "real_boards": false,
        "players": [], "latecomers": [], "withdrawn": [], "rounds": [], "ended": false, "over": false});
    for bad in [
        json!("nonsense"),
        json!([{"op": "remove", "path": "/members/7"}]),
        json!([{"op": "replace", "path": "/members", "value": 3}]),
        json!([{"op": "copy", "from": "", "path": "/twice"}]),
        json!([{"op": "add", "path": "/tournament", "value": no_players}]),
    ] {
        let fixture = Fixture::in_club(Some(0));
        let before = fixture.club().seen;
        fixture.reply(&patch(bad.clone()));
        fixture.wait(2);
        assert_eq!((fixture.club().seen, fixture.follows()), (before, 1), "{bad}");
    }
}

#[test]
fn a_request_goes_out_once_and_its_loss_is_told() {
    let fixture = Fixture::in_club(Some(0));
    let request =
        Request::ClubAct(ClubAct { club: "club".into(), key: KEY.into(), action: ClubAction::NewCode });
    for _ in 0..2 {
        assert!(fixture.client.lock().ask_club(request.clone()));
    }
    assert_eq!(fixture.sent(), std::slice::from_ref(&request));
    fixture.reconnect();
    let events = fixture.client.lock().take_events();
    let [ClientEvent::ClubAnswered(_, reply)] = &events[..] else { panic!("{events:?}") };
    assert!(matches!(&**reply, Reply::Error(refused) if refused.cause == Cause::Unconfirmed));
    assert!(!fixture.client.lock().ask_club(request.clone()), "the club may have moved on");
    assert!(!fixture.sent().contains(&request));
}

#[test]
fn one_who_is_removed_sees_no_more_and_stops_asking() {
    let fixture = Fixture::in_club(Some(0));
    fixture.reply(&Reply::Error(Refused {
        club: Some("another".into()),
        ..Refused::new(Cause::UnknownClub, "")
    }));
    assert!(fixture.club().is_synced());
    fixture
        .reply(&Reply::Error(Refused { club: Some("club".into()), ..Refused::new(Cause::NotAMember, "") }));
    fixture.wait(60);
    assert_eq!((fixture.club().denial(), fixture.club().seen), (Some(Cause::NotAMember), None));
    assert_eq!(fixture.traffic.lock().unwrap().opened.len(), 1);
}
