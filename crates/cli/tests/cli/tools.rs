//! The subcommands that measure the engine and make its data.

use fanorona_engine::Tables;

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
