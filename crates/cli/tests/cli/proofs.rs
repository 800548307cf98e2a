//! The larger tables, the solver and the checker.

use std::path::{Path, PathBuf};

use fanorona_proof::{Endings, Proof};

use crate::program::{command, complaint, output, written};

/// A file in the folder that the program runs in.
fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Six stones are in the long tests.
fn small_tables(name: &str) {
    Endings::build_in(&scratch(name), 3, &mut |_| {}).unwrap();
}

#[test]
fn a_folder_of_tables_is_checked_when_it_is_named() {
    small_tables("My Tables");
    let ask = "position fen BB7/9/9/3W5/9 w\nquery table\nposition fen 6B2/7BW/9/9/W5W2 w\nquery table\n";
    assert_eq!(output(&["--tables", "My Tables"], ask), "response loss\nresponse win\n");
    std::fs::write(scratch("My Tables/2v1.table"), "x").unwrap();
    let text = output(&[], "setoption name Tables value My Tables\n");
    assert!(text.contains("error: option Tables") && text.contains("2v1.table"), "{text}");
}

#[test]
#[ignore = "takes about a minute"]
fn six_stones_have_their_known_totals_and_answer_queries() {
    _ = std::fs::remove_dir_all(scratch("six"));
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

fn solve(arguments: &[&str]) -> String {
    output(&[&["solve", "--memory", "8"], arguments].concat(), "")
}

#[test]
fn solve_ends_with_the_value_for_the_side_to_move() {
    for (arguments, value) in [
        (&["--variant", "telo-capture"][..], "win"),
        (&["--variant", "telo", "--turns", "a1"], "draw"),
        (&["--variant", "telo", "--turns", "b2"], "loss"),
        (&["BB7/9/9/3W5/9 w"], "loss"),
        (&["BB7/9/9/3W5/9 w 49 60"], "draw"),
        (&["9/9/9/9/W8 w"], "win"),
        (&["--variant", "telo-capture", "3/BB1/WB1 w"], "loss"),
        (&["--variant", "telo", "--turns", "a1", "--holds", "black"], "win or draw"),
        (&["--variant", "telo", "--turns", "a1", "--holds", "white"], "draw or loss"),
    ] {
        assert_eq!(solve(arguments).lines().last(), Some(value), "{arguments:?}");
    }
    assert!(solve(&["--variant", "telo-capture", "3/BB1/WB1 w", "--blocked", "draws"]).ends_with("\ndraw\n"));
    assert!(solve(&["--variant", "telo-capture"]).contains("White wins, by 1 lemma."));
}

#[test]
fn a_stopped_search_goes_on_and_its_proof_is_checked() {
    _ = std::fs::remove_file(scratch("telo.checkpoint"));
    let game =
        ["--variant", "telo", "--turns", "a1", "--checkpoint", "telo.checkpoint", "--proof", "telo.proof"];
    let stopped = complaint(&[&["solve", "--memory", "8", "--nodes", "500"], &game[..]].concat());
    assert!(stopped.contains("the same command goes on"), "{stopped}");
    let text = solve(&game);
    assert!(text.contains("Going on after") && text.ends_with("\ndraw\n"), "{text}");
    let text = output(&["check", "telo.proof"], "");
    assert!(text.contains("White does not lose") && text.ends_with("\ndraw\n"), "{text}");

    let mut proof = Proof::read(&scratch("telo.proof")).unwrap();
    proof.strategies[0].lemmas.clear();
    proof.write(&scratch("altered.proof")).unwrap();
    assert!(complaint(&["check", "altered.proof"]).contains("the proof is refused"));
    Proof { table_stones: 7, ..proof }.write(&scratch("large.proof")).unwrap();
    assert!(complaint(&["check", "large.proof"]).contains("give --tables DIR"));
}

#[test]
fn solve_refuses_what_it_cannot_answer_soundly() {
    small_tables("three");
    let back_and_forth = "a1-a2 i5-i4 a2-a1 i4-i5 a1-a2";
    for (arguments, cause) in [
        (&["solve", "8B/9/9/9/W8 w", "--turns", back_and_forth][..], "stood twice"),
        (&["solve", "--variant", "dimy", "--tables", "three"], "only for tsivy"),
        (&["solve", "8B/9/9/9/W8 w", "--checkpoint", "three/1v1.table"], "is not a checkpoint"),
        (&["solve", "--proof", "missing/proof"], "cannot write"),
        (&["check", "three/1v1.table"], "is not a proof"),
        (&["practise", "unused.ours", "unused.theirs"], "give --tables DIR"),
    ] {
        let text = complaint(arguments);
        assert!(text.contains(cause), "{arguments:?}: {text}");
    }
}

#[test]
fn practice_repeats_from_its_seed_and_trains_a_guide() {
    small_tables("practice");
    let practise = |name: &str, more: &str| {
        command(&format!(
            "practise {name}.ours {name}.theirs --tables practice --lines 30 --nodes 2 {more} --jobs 1"
        ));
        [written(&format!("{name}.ours")), written(&format!("{name}.theirs"))]
    };
    let first = practise("one", "--seed 1");
    assert!(practise("two", "--seed 1") == first);
    command("train one.ours --output plain --epochs 1 --out guide.network");
    for more in
        ["--networks guide.network guide.network", "--wins", "--turns e2-e3A --survey 100 --side white"]
    {
        assert!(practise("two", more)[0] != first[0], "{more}");
    }
}

#[test]
fn settle_marks_only_what_a_proof_or_a_search_shows() {
    Endings::build_in(&scratch("two"), 2, &mut |_| {}).unwrap();
    let tree = |[loss, draw]: [&str; 2]| {
        format!(
            "# Kept.\n9/9/W1B6/9/3B5 w 0 1; 1; a3-b3A 0{draw}\nBB7/9/9/3W5/9 w 0 1; 1; d2-e2 -300{loss}\n"
        )
    };
    let settle = |more: &str| {
        command(&format!("settle small.tree --tables two --memory 8 {more}"));
        String::from_utf8(written("small.tree")).unwrap()
    };
    std::fs::write(scratch("small.tree"), tree(["", ""])).unwrap();
    assert_eq!(settle("--nodes 0"), tree(["", ""]));
    solve(&["BB7/9/9/3W5/9 w", "--turns", "d2-e2", "--tables", "two", "--proof", "small.proof"]);
    assert_eq!(settle("small.proof"), tree(["/L", ""]));

    std::fs::write(scratch("small.tree"), tree(["", ""])).unwrap();
    assert_eq!(settle("--nodes 1"), tree(["", "/D"]));
    assert_eq!(settle("--nodes 100000"), tree(["/L", "/D"]));
    assert_eq!(settle("--nodes 0"), tree(["/L", "/D"]));

    let mut proof = Proof::read(&scratch("small.proof")).unwrap();
    proof.strategies[0].lemmas.clear();
    proof.write(&scratch("small.proof")).unwrap();
    assert!(complaint(&["settle", "small.tree", "small.proof", "--tables", "two"]).contains("is refused"));
}

#[test]
fn the_book_leaves_out_a_turn_that_is_proved_to_lose() {
    let set_up = "BBBBBBBBB/BBBBBBBBB/BWBW1BWBW/WWWWWWWWW/WWWWWWWWW w 0 1; 9;";
    std::fs::write(scratch("marked.tree"), format!("{set_up} e2-e3A 9/L, f2-e3A 1/D, d3-e3A -20\n")).unwrap();
    command("book marked.book --tree marked.tree --turns 1");
    let book = String::from_utf8(written("marked.book")).unwrap();
    assert!(book.ends_with(&format!("{set_up} f2-e3A 1\n")), "{book}");
}
