//! Every screen of a club fits, in every size and language, with the longest names.

use fanorona::{base::Screen, screens::WALL};

use crate::{
    fit::SMALLEST,
    rig::{ClubNight, Rig},
    run_length::is_long,
};

const LONG_NAME: &str = "Andrianampoinimerina Rakotomalalanirina";

#[track_caller]
fn assert_fits(rig: &mut Rig) {
    if is_long() {
        rig.assert_fits();
    } else {
        rig.assert_fits_in(&[SMALLEST[0], SMALLEST[1], (1280.0, 800.0)]);
    }
}

/// Opens a dialog by these buttons, and closes it again.
#[track_caller]
fn look_at(rig: &mut Rig, buttons: &[&str]) {
    rig.press_all(buttons);
    assert_fits(rig);
    while rig.dialog().is_some() {
        rig.press("Close");
    }
}

#[track_caller]
fn look_at_the_wall(host: &mut Rig) {
    host.press("Screen for the wall");
    assert_eq!(host.screen(), WALL);
    assert_fits(host);
    host.press("Close");
}

#[test]
fn the_organisers_screens_fit() {
    let mut night = ClubNight::new();
    look_at_the_wall(&mut night.host);
    let guests = [LONG_NAME, "Koto", "Soa", "Lova"].map(|name| night.guest(name));
    let host = &mut night.host;
    host.wait_for(|rig| rig.shows("Lova. free"));
    assert_fits(host);
    for buttons in [
        &["Organise"][..],
        &["Nobody arrives"],
        &[LONG_NAME],
        &[LONG_NAME, "Remove"],
        &["Organise", "Clock for"],
    ] {
        look_at(host, buttons);
    }
    host.press("Add a player with no phone");
    assert_fits(host);
    host.fill_in("Type their name", "Naina");
    host.press_all(&["Add", "Close", "Start a tournament", "Swiss"]);
    assert_fits(host);
    host.press_when_there("Start with 5 players");
    host.wait_for(|rig| rig.has("Watch"));
    for guest in &guests {
        guest.act(None);
    }
    assert_fits(host);
    look_at_the_wall(host);
    look_at(host, &[&format!("1. {LONG_NAME}")]);
    for board in ["1. ", "2. "] {
        host.press_all(&[board, "A draw"]);
    }
    host.wait_for(|rig| rig.has("Pair round 2"));
    look_at_the_wall(host);
    host.press_all(&["Organise", "End the tournament", "End the tournament"]);
    host.wait_for(|rig| rig.has("Save the evening"));
    assert_fits(host);
    look_at_the_wall(host);
    host.press_all(&["Organise", "Send a position"]);
    assert_fits(host);
    look_at(host, &["Send to the club"]);
}

#[test]
fn a_members_screens_fit() {
    let mut night = ClubNight::new();
    let (guest, mut fara) = (night.guest(LONG_NAME), Rig::at_home());
    fara.scan(&night.link);
    assert_fits(&mut fara);
    fara.fill_in("Type your name", LONG_NAME);
    fara.press("Join");
    fara.wait_for(|rig| rig.has("That is me"));
    assert_fits(&mut fara);
    fara.press("That is me");
    night.host.wait_for(|rig| rig.has("Refuse"));
    assert_fits(&mut night.host);
    fara.wait_for(|rig| rig.shows("Your number is"));
    assert_fits(&mut fara);
    night.host.press("Refuse");
    fara.hear("That place was not given to you");
    fara.fill_in("Type your name", "Fara");
    fara.press("Join");
    fara.wait_for(Rig::is_in_club);
    guest.challenge("Fara");
    fara.wait_for(|rig| rig.has("Accept"));
    assert_fits(&mut fara);
    fara.resize(360.0, 640.0);
    look_at(&mut fara, &["Invite someone"]);

    night.host.press_all(&["Start a tournament", "All on real boards", "Start with 2 players"]);
    fara.wait_for(|rig| rig.shows("real board 1"));
    assert_eq!(fara.screen(), Screen::CLUB);
    look_at(&mut fara, &["Standings"]);
    look_at(&mut fara, &["More"]);
    look_at(&mut fara, &["Home"]);
    look_at(&mut fara, &["Play a friend"]);
}
