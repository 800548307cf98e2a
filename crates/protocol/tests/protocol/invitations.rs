//! Servers' addresses, and links to their games.

use fanorona_protocol::{Identity, Invitation, ServerAddress};

#[test]
fn an_address_leads_to_its_socket() {
    let server: ServerAddress = " HTTPS://Example.org/Play/ ".parse().unwrap();
    assert_eq!(server.socket(), "wss://example.org/Play/v1/socket");
    assert_eq!("http://[::1]:8080".parse::<ServerAddress>().unwrap().socket(), "ws://[::1]:8080/v1/socket");
}

#[test]
fn an_address_that_could_mislead_is_refused() {
    for text in [
        "example.org",
        "https://",
        "https:///path",
        "file://example.org",
        "https://example.org@example.net",
        "https://example.org\\.example.net",
        "https://exаmple.org",
        "https://example.org/?a=<b>",
    ] {
        assert!(text.parse::<ServerAddress>().is_err(), "{text}");
    }
}

#[test]
fn an_invitation_is_found_in_a_message() {
    let server: ServerAddress = "http://192.168.1.20:8080".parse().unwrap();
    let identity = Identity {
        name: "Nguyễn & #1, 100%".into(),
        keys: vec!["a".repeat(32).into(), "b".repeat(32).into()],
    };
    for invitation in [
        Invitation::Join("ABCDEF".into(), server.clone()),
        Invitation::Watch("g1".into(), server.clone()),
        Invitation::Continue(identity, server.clone()),
    ] {
        let message = format!("Come and play (https://example.org/#{invitation}). Now!");
        assert_eq!(Invitation::read(&message), Some(invitation.clone()));
        assert_eq!(invitation.server(), &server);
    }
    for text in
        ["#v1.00..EFdCMLUC.0fd7d8", "#join=ABC&at=https://example.org", "#watch=../x&at=https://example.org"]
    {
        assert_eq!(Invitation::read(text), None);
    }
}

#[test]
fn a_link_opens_as_chat_apps_pass_it_on() {
    let meant = Invitation::Join("ABCDEF".into(), "https://example.org:8443/play".parse().unwrap());
    for text in [
        "#join=ABCDEF&at=https%3A%2F%2Fexample.org%3A8443%2Fplay",
        "#join=ABCDEF&at=https%3a//example.org:8443/play%2F",
        "https://site.example/%23join%3DABCDEF%26at%3Dhttps%3A%2F%2Fexample.org%3A8443%2Fplay",
        "#join=ABCDEF&amp;at=https://example.org:8443/play",
        "#join=ABCDEF&at=https://example.org:8443/play&fbclid=x1",
        "#join=ABCDEF&at=https://example.org:8443/play/?fbclid=x1",
    ] {
        assert_eq!(Invitation::read(text).as_ref(), Some(&meant), "{text}");
    }
    assert_eq!(Invitation::read("#join=ABCDEF&at=https://example.org%40example.net"), None);
}
