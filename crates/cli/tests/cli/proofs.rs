//! The larger tables, the solver and the checker.

use std::path::Path;

use fanorona_proof::Endings;

use crate::program::output;

/// Six stones are in the long tests.
fn small_tables(name: &str) {
    Endings::build_in(&Path::new(env!("CARGO_TARGET_TMPDIR")).join(name), 3, &mut |_| {}).unwrap();
}

#[test]
fn a_folder_of_tables_is_checked_when_it_is_named() {
    small_tables("My Tables");
    let ask = "position fen BB7/9/9/3W5/9 w\nquery table\nposition fen 6B2/7BW/9/9/W5W2 w\nquery table\n";
    assert_eq!(output(&["--tables", "My Tables"], ask), "response loss\nresponse win\n");
    std::fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join("My Tables/2v1.table"), "x").unwrap();
    let text = output(&[], "setoption name Tables value My Tables\n");
    assert!(text.contains("error: option Tables") && text.contains("2v1.table"), "{text}");
}

#[test]
#[ignore = "takes about a minute"]
fn six_stones_have_their_known_totals_and_answer_queries() {
    _ = std::fs::remove_dir_all(Path::new(env!("CARGO_TARGET_TMPDIR")).join("six"));
    let text = output(&["tables", "--stones", "6", "--out", "six"], "");
    // The engine's own builder, stretched to six stones, gives the same.
    for totals in [
        "3v3 win 24137779 draw 13955354 loss 2644731",
        "4v2 win 30097633 draw 426456 loss 32523",
        "2v4 win 4180296 draw 7926870 loss 18449446",
    ] {
        assert!(text.contains(totals), "{text}");
    }
    let ask = "position fen B8/9/9/9/WWWWW4 w\nquery table\nsetoption name Tables value six\nquery table\n\
               setoption name Tables value <empty>\nquery table\n";
    assert_eq!(output(&[], ask), "response unknown\nresponse win\nresponse unknown\n");
}
