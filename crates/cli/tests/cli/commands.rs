//! The subcommands for players, and the errors of them all.

use crate::program::{command, complaint, output};

#[test]
fn perft_counts_under_the_rules_given() {
    assert!(command("perft 4").ends_with("nodes 18026\n"));
    assert!(command("perft 4 --variant dimy --chain compulsory").ends_with("nodes 601\n"));
}

#[test]
fn analyse_shows_lines_tables_and_results() {
    assert_eq!(command("analyse --depth 3 --lines 9").lines().count(), 2 + 5, "a heading and five openings");
    let text = output(&["analyse", "9/2B6/9/1W1B5/9 w", "--depth", "3"], "");
    assert!(text.contains("Tables: White wins") && text.contains("win in 1  b2-c2A-c3A"), "{text}");
    assert!(output(&["analyse", "9/9/9/9/W8 b"], "").contains("1-0, White wins"));
}

#[test]
fn play_explains_hints_takes_back_and_ends() {
    let text =
        output(&["play", "9/2B6/9/1W1B5/8W w", "--seed", "1"], "b2-b1\nundo\nhint\nb2c2\nundo\nb2c2c3\n");
    let mut rest = text.as_str();
    for said in
        ["must capture", "no turn of yours", "would play b2-c2A-c3A", "The player plays", "White wins"]
    {
        rest = rest.split_once(said).unwrap_or_else(|| panic!("no `{said}` in {text}")).1;
    }
}

#[test]
fn bench_counts_the_same_nodes_every_time() {
    let nodes = || command("bench --depth 6").rsplit_once(" nodes ").unwrap().0.to_owned();
    assert_eq!(nodes(), nodes());
}

#[test]
fn bad_arguments_fail_with_their_cause() {
    for (line, cause) in [
        ("perft 99", "99"),
        ("perft 2 9/9", "5 or 3 ranks"),
        ("perft 2 --variant dimy --vela white", "only tsivy has a vela"),
        ("analyse --turns a2-a3", "turn 1 (a2-a3)"),
        ("play --level wizard", "not one of novice"),
        ("match full wizard", "random, full, ugi:COMMAND"),
        ("match full,speed=3 random", "`speed=3`"),
        ("match full,network=missing.bin random", "cannot read the network missing.bin"),
        ("match full ugi:./missing", "cannot start `./missing`"),
        ("match full full --sprt 5,0", "the lower first"),
        ("ladder --out missing/ladder.ron", "cannot write missing/ladder.ron"),
        ("match 400 random", "from 500 to 2200"),
        ("forcing missing.txt", "cannot read missing.txt"),
        ("book unused.txt --tree missing.txt", "cannot read the tree missing.txt"),
        ("tables --stones 9", "2..=8"),
        ("tables --stones 6", "give --out DIR"),
        ("--tables missing", "cannot read missing"),
        ("bench --tables missing", "does not take --tables"),
        ("train missing.bin --out unused.bin", "cannot read samples from missing.bin"),
    ] {
        let text = complaint(&line.split(' ').collect::<Vec<_>>());
        assert!(text.contains(cause), "{line}: {text}");
    }
}
