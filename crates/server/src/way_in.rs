//! What `--club` prints, and the organiser's page that it opens.

use std::io::Write;

use fanorona_protocol::Invitation;
use fanorona_server::HostedClub;
use qrcodegen::{QrCode, QrCodeEcc};

const CHECKS: &str = "If nobody arrives, check that:
  - the phones are on the same Wi-Fi or hotspot as this computer, with mobile data off;
  - this computer's firewall lets this program in;
  - the Wi-Fi lets its devices reach each other. A guest network may not, and a phone's hotspot does.";

pub fn show(hosted: &HostedClub, has_site: bool) {
    let page = format!("{}/#{}", hosted.organiser.server(), hosted.organiser);
    let mut parts = vec![way_in(hosted), CHECKS.to_owned()];
    if !has_site {
        parts.push("There is no site, so no browser can play. Keep the archive's folder `site` beside this program, or give --site.".into());
    }
    parts.push(format!("The organiser's page, for this computer alone. Show it to nobody:\n  {page}"));
    // A closed pipe is no reason to end a club's evening.
    writeln!(std::io::stdout(), "\n{}\n", parts.join("\n\n")).ok();
    if has_site
        && has_screen()
        && let Err(error) = open::that_detached(&page)
    {
        tracing::warn!(kind = %error.kind(), "cannot open a browser");
    }
}

fn has_screen() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(any(windows, target_os = "macos")) {
        !is_set("SSH_CONNECTION")
    } else {
        is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
    }
}

fn way_in(HostedClub { club, addresses, .. }: &HostedClub) -> String {
    let code = club.code.as_str();
    let Some((first, others)) = addresses.split_first() else {
        return format!(
            "This computer is on no network. Join a Wi-Fi or a hotspot, and the organiser's page will show the way in.\nCode: {code}"
        );
    };
    let link = format!("{first}/#{}", Invitation::Club(club.code.clone(), first.clone()));
    let mut lines = vec![qr(&link), format!("To join {}, scan this, or open {first}/{code}", club.title)];
    lines.extend([format!("Link: {link}"), format!("Code: {code}")]);
    lines
        .extend(others.iter().map(|other| format!("On another of this computer's networks: {other}/{code}")));
    lines.join("\n")
}

/// Two modules to a character, for light text on a dark ground. Cameras also read it the other way round.
fn qr(link: &str) -> String {
    const QUIET: i32 = 2;
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Low) else { return String::new() };
    let character = |x, y| match (code.get_module(x, y), code.get_module(x, y + 1)) {
        (false, false) => '█',
        (false, true) => '▀',
        (true, false) => '▄',
        (true, true) => ' ',
    };
    let span = || -QUIET..code.size() + QUIET;
    span().step_by(2).flat_map(|y| span().map(move |x| character(x, y)).chain(['\n'])).collect()
}
