//! Links open the game they were made from, or say why not.

use fanorona_engine::{BySide, Side};
use fanorona_records::{
    Link, LinkError, LinkEvent, LinkMeta, MAX_LINK_BYTES, MAX_NAME_CHARS, from_link, to_fragment,
};

use crate::common::{random_games, record};

/// Links that people have sent must open for ever. Never regenerate these.
const VERSION_1: [(&str, &str); 3] = [
    ("v1.00..EFdCMLUC.0fd7d8", "1. f2-e3A d5-d4A 2. e3-d2W d4-d3A"),
    (
        "v1.05.8B-2B6-9-1W1B5-9-w-3-12.AQ8.ed3989",
        "[Chain \"compulsory\"] [Blocked \"draws\"] [FEN \"8B/2B6/9/1W1B5/9 w 3 12\"] b2-c2A-c3A",
    ),
    ("v1.20..Ae0e.5d251c", "[Variant \"Fanoron-Telo\"] b2 a1"),
];

#[test]
fn version_1_links_keep_their_meaning() {
    for (fragment, text) in VERSION_1 {
        assert_eq!(from_link(fragment), Ok(record(text).game()));
        assert_eq!(to_fragment(&record(text).game()), fragment);
    }
}

#[test]
fn games_of_every_variant_and_rule_round_trip() {
    for game in random_games() {
        assert_eq!(from_link(&to_fragment(&game)), Ok(game));
    }
}

#[test]
fn a_link_is_found_in_what_was_pasted() {
    let (fragment, text) = VERSION_1[0];
    let (head, tail) = fragment.split_at(9);
    for pasted in [
        format!(" #{fragment}\n"),
        format!("Game #2, your turn: <https://example.org/play/?seed=1#{fragment}>. Enjoy!"),
        format!("https://example.org/%23{fragment}"),
        format!("https://example.org/#{head}\r\n{tail}"),
    ] {
        assert_eq!(from_link(&pasted), Ok(record(text).game()), "{pasted}");
    }
}

#[test]
fn every_changed_or_missing_character_is_noticed() {
    let fragment = VERSION_1[1].0;
    for at in 3..fragment.len() {
        let (head, tail) = (&fragment[..at], &fragment[at + 1..]);
        assert_eq!(from_link(head), Err(LinkError::Damaged));
        for other in ["", "0", "x", ".", "é"].into_iter().filter(|&other| other != &fragment[at..=at]) {
            assert_eq!(from_link(&format!("{head}{other}{tail}")), Err(LinkError::Damaged));
        }
    }
}

#[test]
fn other_failures_are_told_apart() {
    assert_eq!(from_link("https://example.org/#rules"), Err(LinkError::NotALink));
    assert_eq!(from_link("1. f2-e3A"), Err(LinkError::NotALink));
    assert_eq!(from_link("#v2.anything"), Err(LinkError::Damaged));
    assert_eq!(from_link("#v3.anything"), Err(LinkError::NewerVersion));
    assert_eq!(from_link(&format!("v1.00..{}", "0".repeat(MAX_LINK_BYTES))), Err(LinkError::TooLong));
}

const VERSION_2: &str = "v2.00..EFdC.c0ffee.11.Soa-20-c3-a9.Koto.e53b8c";

#[test]
fn a_version_2_link_keeps_its_meaning() {
    let names = BySide::new("Soa é".to_owned(), "Koto".to_owned());
    let meta = LinkMeta::new(0xc0ffee, Some(Side::White), Some(LinkEvent::DrawOffered), names);
    let link = Link { game: record("1. f2-e3A d5-d4A").game(), meta: Some(meta) };
    assert_eq!(link.fragment(), VERSION_2);
    assert_eq!(from_link(VERSION_2).as_ref(), Ok(&link.game));
    assert_eq!(Link::read(&format!("Paste this.\n#{VERSION_2}. Enjoy!")), Ok(link));
    assert_eq!(Link::read(VERSION_1[0].0).unwrap().meta, None);
    assert_eq!(Link::read("#v3.anything"), Err(LinkError::NewerVersion));
    for at in 3..VERSION_2.len() {
        assert_eq!(Link::read(&VERSION_2[..at]), Err(LinkError::Damaged));
        assert_eq!(Link::read(&[&VERSION_2[..at], &VERSION_2[at + 1..]].concat()), Err(LinkError::Damaged));
    }
}

#[test]
fn any_name_and_any_news_travel_in_letters_figures_dots_and_dashes() {
    let long = "é".repeat(MAX_NAME_CHARS + 1);
    let names = [
        ("", ""),
        ("a.b#v1.-_%20<i>", "a.b#v1.-_%20<i>"),
        (" two\r\n\0lines ", "two lines"),
        (&long, &long[2..]),
    ];
    let event = [
        None,
        Some(LinkEvent::DrawAgreed),
        Some(LinkEvent::Resigned(Side::Black)),
        Some(LinkEvent::OutOfTime(Side::White)),
    ];
    for ((given, kept), event) in names.into_iter().zip(event) {
        let meta = LinkMeta::new(u64::MAX, None, event, BySide::new(given.to_owned(), String::new()));
        assert_eq!(meta.names[Side::White], kept);
        let link = Link { game: record("1. f2-e3A").game(), meta: Some(meta) };
        assert!(link.fragment().chars().all(|c| c.is_ascii_alphanumeric() || ".-".contains(c)));
        assert_eq!(Link::read(&link.fragment()), Ok(link));
    }
}
