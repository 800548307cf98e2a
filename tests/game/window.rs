//! The real program in a real window, under Xvfb. `KILLS` sets how often it is killed while saving.
#![cfg(target_os = "linux")]

use std::{os::unix::fs::PermissionsExt, path::Path, process::Command, thread, time::Duration};

use fanorona::{exchange::Backup, platform::open_library};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    rig::{CHAIN, WIN_IN_ONE, display::*},
    run_length::setting,
};

#[test]
fn a_game_is_dragged_killed_resumed_and_won_by_keys() {
    let (display, folder) = (Display::new(), light_folder());
    let game = display.start(folder.path(), &["--position", "9/2B6/9/1W1B5/9 w", "--opponent", "novice"]);
    assert_eq!(game.expect(": game "), "9/2B6/9/1W1B5/9 w 0 1");
    let drag = game.focus(&display);
    display.xdotool(&drag("b2 c2"));
    game.expect("\"board\":\"9/2B6/9/2W6/9 w");
    drop(game);

    let game = display.start(folder.path(), &[]);
    drop(game.focus(&display));
    display.xdotool("key Left Left Return");
    assert_eq!(game.expect(": turn "), "b2-c2A-c3A");
    assert_eq!(game.expect(": result "), "1-0");
}

#[test]
fn a_kill_while_saving_loses_at_most_the_last_step() {
    let (display, folder) = (Display::new(), light_folder());
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for kill in 0..setting("KILLS", 2, 20) {
        let game = display.start(folder.path(), &["--position", "8B/9/9/9/W8 w", "--opponent", "human"]);
        let drag = game.focus(&display);
        let steps = "a1 b1,i5 h5,b1 c1,h5 g5,c1 d1,g5 f5,d1 e1,f5 e5,e1 f1,e5 d5,f1 g1,d5 c5";
        display.xdotool(&Vec::from_iter(steps.split(',').map(drag)).join(" "));
        let mut logged = random.random_range(1..=6);
        (0..logged).for_each(|_| _ = game.expect(": turn "));
        // A turn is logged in the frame that saves it, so the kill lands in or near the write.
        thread::sleep(Duration::from_micros(random.random_range(0..4_000)));
        let Running { game, log } = game;
        drop(game);
        logged += log.iter().filter(|line| line.contains(": turn ")).count();

        let mut library = open_library(Some(folder.path().to_owned()));
        let kept = library.current_game().unwrap().game().turns().len();
        assert!(kept + 1 >= logged, "kill {kill}: {kept} turns kept of {logged}");
        assert_eq!((library.games().len() as u64, library.error()), (kill + 1, None));
    }
}

fn without_vulkan() -> Command {
    let mut game = Command::new(GAME);
    game.env("VK_ICD_FILENAMES", "none").env("VK_DRIVER_FILES", "none").env_remove("WAYLAND_DISPLAY");
    game
}

#[test]
fn without_vulkan_it_plays_by_opengl() {
    let (display, folder) = (Display::new(), light_folder());
    let game = display.start_with(without_vulkan(), folder.path(), &["--position", WIN_IN_ONE]);
    assert!(game.expect(": graphics ").ends_with("by gl"));
    let drag = game.focus(&display);
    display.xdotool(&drag("a1 b1"));
    game.expect("\"dialog\":\"Result\"");
}

#[test]
fn what_cannot_start_says_why_in_a_sentence() {
    let (display, folder) = (Display::new(), tempfile::tempdir().unwrap());
    let record = folder.path().join("bad.fgn");
    std::fs::write(&record, "1. a1-a2").unwrap();
    // The program that shows a message box on Linux.
    let zenity = folder.path().join("zenity");
    std::fs::write(&zenity, "#!/bin/sh\necho \"$@\" >> \"$0.log\"\n").unwrap();
    std::fs::set_permissions(&zenity, PermissionsExt::from_mode(0o755)).unwrap();
    let cases: [(&[&str], &str, &str); 5] = [
        (&[], "", "needs a display"),
        (&[], &display.name, "no graphics driver"),
        (&["--position", &CHAIN[1..]], "", "rank 5"),
        (&["--position", "9/9/9/BB7/WB7 w"], "", "over already"),
        (&[record.to_str().unwrap()], "", "line 1"),
    ];
    for (flags, screen, sentence) in cases {
        let mut game = without_vulkan();
        game.env("DISPLAY", screen)
            .env("__EGL_VENDOR_LIBRARY_FILENAMES", "none")
            .env("PATH", folder.path())
            .env("LC_ALL", "C");
        let output = game.arg("--data-dir").arg(folder.path()).args(flags).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && said.contains(sentence) && !said.contains("panicked"), "{said}");
    }
    let boxes = std::fs::read_to_string(zenity.with_extension("log")).unwrap();
    assert!(boxes.lines().count() == 1 && boxes.contains("no graphics driver"), "{boxes}");
}

#[test]
fn the_backup_flag_needs_no_window_and_says_what_is_missing() {
    let (folder, fixtures) =
        (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1"));
    let (saves, file) = (folder.path().join("saves"), folder.path().join("all.ron"));
    let back_up = || {
        let mut game = Command::new(GAME);
        game.env_remove("DISPLAY").arg("--data-dir").arg(&saves).arg("--backup").arg(&file);
        let output = game.output().unwrap();
        let backup: Backup = Backup::read(&std::fs::read(&file).unwrap()).unwrap();
        (output.status.code().unwrap(), backup.games.len(), String::from_utf8(output.stderr).unwrap())
    };
    std::fs::create_dir(&saves).unwrap();
    std::fs::copy(fixtures.join("saves.redb"), saves.join("saves.redb")).unwrap();
    assert_eq!(back_up(), (0, 4, String::new()));
    assert!(std::fs::read_to_string(&file).unwrap().contains("turns: \"a1-b1 d1-c1A\""));

    let mut running = open_library(Some(saves.clone()));
    let (status, games, said) = back_up();
    assert!((status, games) == (1, 4) && said.contains("was not written: another copy"), "{said}");
    let first = running.game_ids()[0];
    running.write(&format!("game/{}", first.0), &"not a game");
    drop(running);
    for _ in 0..2 {
        let (status, games, said) = back_up();
        assert!((status, games) == (1, 3) && said.contains("1 game was lost"), "{said}");
    }

    std::fs::remove_file(saves.join("saves.log")).unwrap();
    std::fs::write(saves.join("saves.redb"), "").unwrap();
    for _ in 0..2 {
        let (status, games, said) = back_up();
        assert!(
            (status, games) == (1, 3) && said.contains("was not written: the saves are damaged"),
            "{said}"
        );
    }
    std::fs::remove_dir_all(&saves).unwrap();
    let (status, games, said) = back_up();
    assert!((status, games) == (1, 3) && said.contains("there are no saves in") && !saves.exists(), "{said}");
}
