//! The screen while a line is stepped through: a caption for each turn, and a way on and back.

use fanorona_engine::Capture;
use fanorona_table::Conclusion;

use super::{Hud, Status, Tone};
use crate::{
    base::{Browse, Locale, Shortcut},
    kit::UiAction,
    view::{BoardView, Branch, Walk, words},
};

impl Hud<'_, '_> {
    /// Its buttons send [`Browse`]: the next stop, the one before, or the last to leave.
    pub fn walk(&mut self, walk: &Walk, locale: &Locale) {
        let ((number, total), layout) = (walk.progress(), self.lay_out_for_turns(true));
        let heading = match walk.stop().branch {
            Branch::Mistake => say!(locale, "walk-played"),
            Branch::Temptation => say!(locale, "walk-tempting"),
            Branch::Better => say!(locale, "walk-better"),
            Branch::Highlight => say!(locale, "find-title"),
        };
        let corner = self.header(&layout);
        self.title(corner, &heading);
        self.bars(&layout);
        let place = say!(locale, "walk-place", number = number, total = total);
        self.facts(&layout, &[(place, false)]);

        let go = |way| UiAction::send(Shortcut::Browse(way));
        let label = if number < total { say!(locale, "next") } else { say!(locale, "done") };
        let buttons =
            vec![go(Browse::Previous).labelled(say!(locale, "back")), go(Browse::Next).primary(label)];
        let caption = caption(walk, &self.view, locale);
        self.status(&layout, Status { buttons, ..caption });
        let view = self.view_button(&layout);
        self.tools(&layout, vec![vec![view], vec![go(Browse::Last).labelled(say!(locale, "close"))]]);
    }
}

fn caption(walk: &Walk, view: &BoardView, locale: &Locale) -> Status {
    let (stop, game, players) = (walk.stop(), walk.game(), &view.players);
    let tone = if matches!(stop.branch, Branch::Better | Branch::Highlight) { Tone::Good } else { Tone::Bad };
    if stop.is_still {
        return Status {
            title: say!(locale, "walk-instead"),
            detail: say!(locale, "walk-instead-about"),
            tone,
            buttons: Vec::new(),
        };
    }
    let mover = stop.before.position().side_to_move();
    let how = match (game.outcome().map(Conclusion::Played), stop.turn.steps()) {
        (Some(end), _) => words::reason(end, mover.other()),
        (_, [step]) => match step.capture {
            Some(Capture::Approach) => phrase!("walk-by-approach"),
            Some(Capture::Withdrawal) => phrase!("walk-by-withdrawal"),
            None => phrase!("walk-quiet"),
        },
        (_, steps) => phrase!("walk-by-chain", count = steps.len()),
    };
    let (own, other) = (walk.side(), walk.side().other());
    let count = say!(
        locale,
        "walk-count",
        name = words::player(players, own),
        took = walk.taken_by(own),
        other = words::player(players, other),
        lost = walk.taken_by(other)
    );
    let title = locale.say(&words::turn_taken(players, stop.before.position(), game.position()));
    Status { title, detail: format!("{}\n{count}", locale.say(&how)), tone, buttons: Vec::new() }
}
