//! The subcommands that measure the engine and make its data.

use fanorona_engine::{Game, OpeningTree, Rules, Tables};

use crate::program::{PROGRAM, command, output, written};

/// The wins, draws and losses in a line such as `a v b: +3 =1 -0 (87.5% ± 9.1)`.
fn results(line: &str) -> [u32; 3] {
    [" +", " =", " -"]
        .map(|sign| line.rsplit_once(sign).unwrap().1.split(' ').next().unwrap().parse().unwrap())
}

#[test]
fn a_match_is_the_same_on_any_number_of_cores() {
    let text = command("match player novice --pairs 10 --jobs 1");
    assert_eq!(text, command("match player novice --pairs 10 --jobs 3"));
    let [wins, draws, losses] = results(&text);
    assert!(wins + draws + losses == 20 && wins > 15, "{text}");
}

#[test]
fn the_sequential_test_ends_a_clear_match_early() {
    let text = command("match novice player --pairs 5000 --sprt 0,50");
    let (score, finding) = text.split_once('\n').unwrap();
    assert!(results(score).iter().sum::<u32>() < 200 && finding.contains("nearer 0 Elo"), "{text}");
}

#[test]
fn another_program_can_play() {
    let program = format!("ugi:{PROGRAM}");
    let text =
        output(&["match", &program, "random", "--pairs", "1", "--nodes", "2000", "--variant", "dimy"], "");
    assert_eq!(results(&text), [2, 0, 0]);
}

#[test]
fn the_ladder_writes_the_table_it_prints() {
    let text = command("ladder --pairs 1 --sovereign-pairs 0 --out ladder.ron");
    let file = String::from_utf8(written("ladder.ron")).unwrap();
    for (line, level) in text.lines().zip(["Novice", "Apprentice", "Player", "Expert", "Master"]) {
        let [wins, draws, losses] = results(line);
        assert!(file.contains(&format!(
            "(level: {level}, games: 2, wins: {wins}, draws: {draws}, losses: {losses})"
        )));
    }
    assert!(file.contains("mirror"));
    assert!(text.matches("   without ").count() == 5 && text.contains("novice  VakyLoha"), "{text}");
}

#[test]
fn the_scale_has_every_step_and_places_the_levels() {
    let text = command("scale --pairs 1 --sovereign-pairs 0 --variant telo-capture");
    let steps: Vec<_> =
        text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>()[..3].join(" ")).collect();
    assert_eq!((&*steps[0], &*steps[15], steps.len()), ("700 v 500", "2200 v 2000", 16 + 5));
    assert!(text.lines().all(|line| results(line).iter().sum::<u32>() == 2), "{text}");
}

#[test]
fn a_tree_is_the_same_on_any_number_of_cores_and_feeds_the_book() {
    command("tree one.tree --positions 70 --nodes 1000 --jobs 1");
    command("tree two.tree --positions 70 --nodes 1000 --jobs 2");
    assert!(written("one.tree") == written("two.tree"));
    command("book fed.txt --tree one.tree --turns 2");
    let [tree, book] = ["one.tree", "fed.txt"]
        .map(|name| OpeningTree::parse(String::from_utf8(written(name)).unwrap()).unwrap());
    assert_eq!(tree.positions().len(), 70);
    let [in_tree, in_book] =
        [tree, book].map(|known| known.look_up(&Game::new(Rules::STANDARD)).unwrap().lines);
    assert_eq!(
        (in_tree.len(), in_tree[0].score, &in_tree[0].turns[..1]),
        (5, in_book[0].score, &in_book[0].turns[..])
    );
}

#[test]
fn mined_wins_are_found_with_nodes_and_missed_without() {
    let text = command("forcing mined.txt --mine 60 --seed 1");
    let wins = String::from_utf8(written("mined.txt")).unwrap().lines().count() - 1;
    assert!(wins > 0 && text.starts_with(&format!("found {wins} of {wins} wins")), "{text}");
    assert_eq!(command("forcing mined.txt --nodes 1").matches("missed ").count(), wins);
}

#[test]
fn tables_are_counted_and_written() {
    assert!(
        command("tables --stones 3 --out three.bin")
            .contains("table 2v1 win 10378 draw 400 loss 6 longest 27")
    );
    assert_eq!(Tables::from_bytes(written("three.bin")).unwrap().stones(), 3);
}

#[test]
fn a_book_covers_every_first_turn() {
    command("book book.txt --turns 2 --nodes 2000");
    let book = String::from_utf8(written("book.txt")).unwrap();
    assert_eq!(book.lines().filter(|line| line.contains(" w 0 1; ")).count(), 1);
    assert!(book.lines().filter(|line| line.contains(" b 0 1; ")).count() >= 4, "{book}");
}

#[test]
fn learning_repeats_from_its_seed_and_lowers_the_error() {
    command("selfplay one.samples --games 60 --nodes 100 --jobs 1");
    command("selfplay two.samples --games 60 --nodes 100 --jobs 2");
    assert!(written("one.samples") == written("two.samples"));

    let log = command("train one.samples --out one.network --epochs 12");
    command("train two.samples --out two.network --epochs 12");
    assert!(written("one.network") == written("two.network"));
    let error = |line: &str| line.split([' ', ',']).nth(4).unwrap().parse::<f32>().unwrap();
    let errors: Vec<_> = log.lines().map(error).collect();
    assert!(errors[11] < 0.9 * errors[0], "{log}");

    assert_eq!(results(&command("match full,network=one.network random --pairs 1 --nodes 2000")), [2, 0, 0]);
}
