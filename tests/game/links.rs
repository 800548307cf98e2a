//! Games by link: each person has one seat, and each link finds its own game.

use fanorona::{
    base::{Delivery, Host},
    board::Mark,
    play::RESULT,
    rules::GameKind,
    storage::MemoryStore,
};
use fanorona_engine::{Level, Side};
use fanorona_records::{Link, to_fragment};
use fanorona_table::Concession;

use crate::rig::{CHAIN, Rig, WIN_IN_ONE};

fn named(name: &str) -> Rig {
    let mut rig = Rig::at_home();
    rig.settings().name = name.to_owned();
    rig
}

/// Begins a game as White, with havia.
fn invite(rig: &mut Rig) -> String {
    rig.press_all(&["New game", "A friend", "By link", "Start"]);
    rig.click("f2 e3");
    rig.copy_link()
}

fn reply(rig: &mut Rig, link: &str) -> String {
    rig.paste(link);
    rig.play(&rig.turn_of(Level::Player));
    rig.copy_link()
}

fn count(rig: &mut Rig) -> usize {
    rig.library().game_ids().len()
}

#[test]
fn a_whole_game_goes_back_and_forth_and_overwrites_no_other() {
    let (mut soa, mut koto) = (named("Soa"), Rig::playing(CHAIN, "novice"));
    koto.click("b2 c2");
    let interrupted = koto.record();
    let mut link = invite(&mut soa);
    for side in [Side::Black, Side::White].into_iter().cycle() {
        let rig = if side == Side::White { &mut soa } else { &mut koto };
        rig.paste(&link);
        if !rig.record().is_unfinished() {
            break;
        }
        rig.play(&rig.turn_of(if side == Side::White { Level::Expert } else { Level::Novice }));
        link = rig.copy_link();
    }
    koto.assert_said("Soa wins");
    assert_eq!((koto.dialog(), koto.game()), (Some(RESULT), soa.game()));
    koto.paste(&link);
    koto.assert_said("nothing new");
    assert_eq!((count(&mut soa), count(&mut koto)), (1, 2));
    assert_eq!(koto.library().game(interrupted.id), Some(interrupted));
}

#[test]
fn after_my_turn_i_can_do_nothing_for_the_other_side() {
    let (mut soa, mut koto) = (named("Soa"), named("Koto"));
    let link = invite(&mut soa);
    soa.assert_said("Waiting for your friend");
    soa.click("d5 d4");
    soa.letter("u");
    assert_eq!(soa.turns(), ["f2-e3A"]);
    assert!(soa.marks(Mark::Movable).is_empty() && !soa.has("Undo") && !soa.has("Hint"));
    soa.press_all(&["Menu", "More", "Offer a draw"]);
    assert!(!soa.has("Accept") && soa.record().is_unfinished());

    soa.platform().clipboard = reply(&mut koto, &link);
    soa.press("Paste the reply");
    soa.assert_said("Koto plays");
    soa.letter("u");
    assert_eq!(soa.turns().len(), 2);
}

#[test]
fn a_turn_can_be_taken_back_until_its_link_is_copied() {
    let mut rig = Rig::at_home();
    rig.press_all(&["New game", "A friend", "By link", "Start"]);
    rig.click("f2 e3");
    rig.assert_said("Send the link");
    rig.press("Undo");
    rig.click("d2 e3");
    rig.press_all(&["Menu", "More", "Share", "Copy the link", "Close", "Close"]);
    assert_eq!((rig.turns(), rig.has("Undo")), (vec!["d2-e3A".to_owned()], false));
}

#[test]
fn two_friends_with_one_opening_have_a_game_each_and_old_links_add_none() {
    let mut rig = named("Me");
    let (first, second) = (invite(&mut named("Soa")), invite(&mut named("Koto")));
    let own = reply(&mut rig, &first);
    rig.paste(&second);
    assert_eq!((rig.turns().len(), rig.record().names[Side::White].as_str()), (1, "Koto"));
    for (link, remark) in [(&first, "an earlier one"), (&own, "your own link")] {
        rig.paste(link);
        rig.assert_said(remark);
        assert_eq!((rig.turns().len(), count(&mut rig)), (2, 2));
    }
    rig.press_all(&["Menu", "Home", "Games"]);
    assert!(rig.has("Koto – You. Your turn") && rig.has("Soa – You. Waiting for Soa"));
}

#[test]
fn one_invitation_answered_twice_becomes_two_games() {
    let mut soa = named("Soa");
    let invitation = invite(&mut soa);
    let (mut koto, mut vola) = (named("Koto"), named("Vola"));
    let replies = [reply(&mut koto, &invitation), reply(&mut vola, &invitation)];
    soa.paste(&replies[0]);
    let next = reply(&mut soa, &replies[1]);
    soa.assert_said("both are kept");
    let next = reply(&mut vola, &next);
    soa.paste(&next);
    let games: Vec<_> = soa
        .library()
        .games()
        .iter()
        .map(|kept| (kept.names[Side::Black].clone(), kept.game().turns().len()))
        .collect();
    assert_eq!(games, [("Koto".to_owned(), 2), ("Vola".to_owned(), 4)]);
}

#[test]
fn a_resignation_arrives_even_if_it_crosses_a_reply() {
    let (mut soa, mut koto) = (named("Soa"), named("Koto"));
    let crossing = reply(&mut koto, &invite(&mut soa));
    soa.resign();
    koto.paste(&soa.copy_link());
    koto.assert_said("You win. White resigned.");
    soa.paste(&crossing);
    for rig in [&mut soa, &mut koto] {
        assert_eq!(
            (rig.record().table.concession(), count(rig)),
            (Some(Concession::Resigned(Side::White)), 1)
        );
        assert!(!rig.has("Undo"));
    }
}

#[test]
fn a_draw_is_offered_by_one_link_and_agreed_by_the_next() {
    let (mut soa, mut koto) = (named("Soa"), named("Koto"));
    invite(&mut soa);
    soa.press_all(&["Menu", "More", "Offer a draw"]);
    let offer = soa.copy_link();
    koto.paste(&offer);
    koto.assert_said("Soa offers a draw");
    koto.press("No, thanks");
    assert!(!koto.marks(Mark::Movable).is_empty());
    koto.paste(&offer);
    koto.press("Accept");
    soa.paste(&koto.copy_link());
    assert_eq!(soa.record().table.concession(), Some(Concession::DrawAgreed));
}

#[test]
fn a_link_cannot_play_my_turn_resign_for_me_or_agree_for_me() {
    let (mut soa, mut koto) = (named("Soa"), named("Koto"));
    let honest = Link::read(&reply(&mut koto, &invite(&mut soa))).unwrap();
    soa.paste(&honest.fragment());
    let mine = soa.record();
    for event in [fanorona_records::LinkEvent::Resigned(Side::White), fanorona_records::LinkEvent::DrawAgreed]
    {
        let mut forged = honest.clone();
        forged.meta.as_mut().unwrap().event = Some(event);
        soa.paste(&forged.fragment());
    }
    let mut forged = honest;
    forged.game.play_turn(&forged.game.legal_turns()[0]).unwrap();
    soa.paste(&forged.fragment());
    assert_eq!(soa.library().game(mine.id), Some(mine));
}

#[test]
fn a_version_1_link_seats_the_side_to_move_and_its_game_goes_on_in_version_2() {
    let (mut soa, mut koto) = (named("Soa"), named("Koto"));
    let mut game = fanorona_engine::Game::new(fanorona_engine::Rules::STANDARD);
    let set_up = to_fragment(&game);
    soa.paste(&set_up);
    soa.click("f2 e3");
    game = soa.game().clone();
    let answer = reply(&mut koto, &to_fragment(&game));
    assert_eq!(koto.record().lone_person(), Some(Side::Black));
    koto.paste(&to_fragment(&game));
    koto.paste(&reply(&mut soa, &answer));
    assert_eq!((koto.turns().len(), count(&mut koto), count(&mut soa)), (3, 1, 1));
}

#[test]
fn a_game_by_link_waits_through_a_restart() {
    let store = MemoryStore::default();
    let mut soa = Rig::on(&store);
    soa.press("Skip");
    let answer = reply(&mut named("Koto"), &invite(&mut soa));
    let mut soa = Rig::on(&store);
    assert!(soa.has("Paste the reply") && !soa.has("Undo"));
    soa.paste(&answer);
    assert_eq!((soa.turns().len(), count(&mut soa)), (2, 1));
}

#[test]
fn a_finished_game_that_is_only_shown_is_nobodys_and_is_kept_once() {
    let mut rig = Rig::playing(WIN_IN_ONE, "novice");
    rig.click("a1 b1");
    rig.press_all(&["More", "Share"]);
    let (link, mut other) = (rig.copy_link(), Rig::at_home());
    for link in [&link, &link, &to_fragment(rig.game()), &to_fragment(rig.game())] {
        other.paste(link);
        assert_eq!(other.record().lone_person(), None);
    }
    other.assert_said("White wins");
    assert_eq!(count(&mut other), 2, "one of each version");
}

#[test]
fn a_copied_link_is_an_address_or_says_how_to_open_it() {
    let mut rig = Rig::at_home();
    let text = invite(&mut rig);
    assert!(text.starts_with("A game of Fanorona. To open it") && text.contains("\n#v2."), "{text}");
    rig.get_mut::<Host>().site_address = Some("https://example.org/".to_owned());
    assert!(rig.copy_link().starts_with("https://example.org/#v2."));
    rig.paste(&text[..text.len() - 2]);
    rig.assert_said("damaged");
}

#[test]
fn a_pasted_position_is_played_here_unless_it_is_over() {
    let mut rig = Rig::at_home();
    rig.deliver(Delivery::Text("9/9/9/BB7/WB7 w".to_owned()));
    rig.assert_said("This game would be over already. White is blocked");
    assert_eq!(count(&mut rig), 0);
    rig.paste(&format!(" {CHAIN} 80 41\n"));
    assert_eq!(rig.game().position().to_string(), format!("{CHAIN} 0 41"));
    assert_eq!((rig.record().kind, rig.record().people().count()), (GameKind::Free, 2));
}
