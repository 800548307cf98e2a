//! People's names, in any script.

use std::borrow::Cow;

use fanorona::{
    base::{Delivery, Download, Downloaded, Host},
    kit::{Canvas, drawable, theme},
};

use crate::rig::Rig;

fn drawn(rig: &Rig, name: &str) -> String {
    drawable(&rig.get::<Canvas>().context, name, theme::display(20.0)).0.into_owned()
}

#[test]
fn the_font_for_a_name_is_fetched_when_needed_and_other_scripts_are_told_apart() {
    let mut rig = Rig::at_home();
    rig.get_mut::<Host>().downloaded = Downloaded(|_| None);
    rig.paste("[White \"Zoé\"]\n[Black \"Łukasz\"]\n\n1. f2-e3A *");
    assert_eq!(rig.platform().fetches, []);
    rig.paste("[White \"Иван\"]\n[Black \"Nguyễn\"]\n\n1. d2-e3A *");
    assert_eq!(rig.platform().fetches, [Download::RegularFont, Download::StrongFont]);
    assert_ne!(drawn(&rig, "Иван"), drawn(&rig, "Пётр"), "even with no network");

    rig.get_mut::<Host>().downloaded = Downloaded(|download| Some(Cow::Borrowed(download.built_in())));
    rig.deliver(Delivery::Fetched(Download::StrongFont));
    for name in
        ["Иван", "Ґанна", "Nguyễn", "Nguye\u{302}\u{303}n", "Man\u{308}ara", "Ἀλέξης", "Ștefan", "Ɗanjuma"]
    {
        assert_eq!(drawn(&rig, name), name);
    }
    let others = ["李明", "王芳", "محمد", "أحمد"].map(|name| drawn(&rig, name));
    assert!(
        others
            .iter()
            .all(|name| name.starts_with('□') && others.iter().filter(|other| *other == name).count() == 1)
    );
}
