//! How messages are written.

use fanorona_engine::{Rules, Side, Variant};
use fanorona_protocol::{Cause, Code, Create, Reply, Request, SideChoice, Terms};
use fanorona_table::TimeControl;

#[test]
fn each_request_writes_back_as_it_was_read() {
    let act = |action| format!(r#"{{"type":"act","game":"g","token":"t","seq":3,"action":{action}}}"#);
    let actions = [
        r#"{"turn":"b2-c2A-c3W"}"#,
        r#"{"step":"b2-c2W"}"#,
        r#"{"step":"b2"}"#,
        r#"{"ask-next":"vela"}"#,
        r#""resign""#,
        r#""offer-draw""#,
        r#""accept-draw""#,
    ];
    let others = [
        r#"{"type":"ping"}"#,
        r#"{"type":"join","name":"Koto","code":"ABCDEF"}"#,
        r#"{"type":"follow","game":"g"}"#,
        r#"{"type":"peek","code":"ABCDEF"}"#,
        r#"{"type":"mine","key":"0123456789abcdef"}"#,
        r#"{"type":"act","game":"g","key":"0123456789abcdef","seq":3,"action":"end-turn","thought":250,"after":{"step":"b2-c2W"}}"#,
        r#"{"type":"say","game":"g","token":"t","phrase":"good-game"}"#,
    ];
    for text in actions.map(act).into_iter().chain(others.map(String::from)) {
        assert_eq!(Request::from_json(&text).unwrap().to_json(), text);
    }
}

#[test]
fn what_a_create_leaves_out_is_standard() {
    let text =
        r#"{"type":"create","side":"black","clock":{"seconds":90},"rules":{"variant":"dimy"},"later":1}"#;
    let rules = Rules { variant: Variant::Dimy, ..Rules::STANDARD };
    let terms = Terms::new(rules, Some(TimeControl::new(1, 0).and_seconds(30)));
    assert_eq!(
        Request::from_json(text),
        Ok(Request::Create(Create { name: String::new(), side: SideChoice::Black, terms, key: None }))
    );

    let vela = Terms::new(Rules { vela: Some(Side::Black), ..Rules::RULEBOOK }, None);
    let request =
        Request::Create(Create { name: "Soa".into(), side: SideChoice::Random, terms: vela, key: None });
    assert!(request.to_json().contains(r#""blocked":"draws","vela":"black""#));
    assert_eq!(Request::from_json(&request.to_json()), Ok(request));
}

#[test]
fn an_unreadable_request_is_told_why() {
    for (text, why) in [
        (r#"["ping"]"#, "JSON object"),
        (r#"{"type":"dance"}"#, "unknown variant `dance`"),
        (r#"{"type":"act","game":"g","seq":1,"action":"resign"}"#, "`token` or `key`"),
        (r#"{"type":"join"}"#, "missing field `code`"),
        (r#"{"type":"create","rules":{"variant":"chess"}}"#, "`chess` is not one of tsivy"),
        (r#"{"type":"create","clock":{"seconds":-1}}"#, "-1"),
        (r#"{"type":"act","game":"g","token":"t","seq":1,"action":{"step":"b2-c2A-c3A"}}"#, "two points"),
    ] {
        let refused = Request::from_json(text).unwrap_err();
        assert!(refused.cause == Cause::Unreadable && refused.detail.contains(why), "{text}: {refused:?}");
    }
}

#[test]
fn what_a_newer_server_adds_is_no_error() {
    assert_eq!(Reply::from_json(r#"{"type":"fireworks","many":3}"#).unwrap(), Reply::Unknown);
    let reply = Reply::from_json(r#"{"type":"error","cause":"raining"}"#).unwrap();
    assert!(matches!(reply, Reply::Error(refused) if refused.cause == Cause::Unknown));
}

#[test]
fn secrets_stay_out_of_debug_output() {
    let request =
        Request::from_json(r#"{"type":"join","code":"ABCDEF","key":"hush, and hush again"}"#).unwrap();
    let shown = format!("{request:?}");
    assert!(!shown.contains("ABCDEF") && !shown.contains("hush"), "{shown}");
}

#[test]
fn a_code_is_read_as_people_type_it() {
    assert_eq!(Code::read(" abc-def "), Some("ABCDEF".into()));
    assert_eq!(["ABCDE", "ABCDEFG", "ABCDE0", "ABCDÉ"].map(Code::read), [const { None }; 4]);
}
