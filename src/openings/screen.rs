//! The explorer's screen, its menu, and the choice of a side to practise.

use bevy::prelude::*;
use bevy_egui::egui::{ScrollArea, Ui};
use fanorona_engine::Side;

use super::{Explorer, ExplorerCommand, OwnResults, SCREEN, Values, list};
use crate::{
    base::{Browse, Dialog, Locale, Shortcut},
    hud::{Guide, Hud, Menu, add_menu},
    kit::{self, Button, Item, Sheet, UiAction, add_dialog_over, add_screen, icon},
    requests::{ExploreRequest, PlayFrom, PracticeRequest, StudyRequest},
    rules::GameRecord,
    view::words,
};

const PRACTISE: Dialog = Dialog::new("Practise");
/// With less, the button that goes to the start is left out.
const WIDTH_FOR_BOTH_ARROWS: f32 = 280.0;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, SCREEN, draw);
    add_dialog_over(app, SCREEN, PRACTISE, draw_sides);
    add_menu(app, SCREEN, draw_menu);
}

fn draw(
    mut hud: Hud,
    guide: Guide,
    explorer: Res<Explorer>,
    own_results: Res<OwnResults>,
    locale: Res<Locale>,
) {
    let ((layout, room), game) = (hud.lay_out_with_list(), explorer.game());
    let corner = hud.header(&layout);
    hud.title(
        corner,
        &game.opening().map_or(say!(locale, "openings"), |opening| words::opening_name(opening).to_owned()),
    );
    hud.bars(&layout);

    let mut chosen = None;
    let area = ScrollArea::vertical().id_salt(game.position());
    kit::scroll(&mut hud.canvas.region("turns", room), room, area, |ui| {
        if let Some(refusal) = guide.refusal() {
            kit::warning(ui, &refusal);
        }
        chosen = show_values(ui, &explorer, &own_results, &locale);
    });
    hud.send(chosen);

    let has_begun = !game.turns().is_empty() || !game.chain().is_empty();
    let arrow = |way, sign| {
        UiAction::shortcut(Shortcut::Browse(way), &locale, |button| button.icon(sign).enabled(has_begun))
    };
    let mut arrows = vec![arrow(Browse::First, icon::FIRST), arrow(Browse::Previous, icon::PREVIOUS)];
    if layout.tools.width() < WIDTH_FOR_BOTH_ARROWS && !layout.has_two_tool_rows() {
        arrows.remove(0);
    }
    let mut main = guide.buttons();
    if main.is_empty() {
        let practise = Button::new(say!(locale, "practise-opening")).primary();
        main.push((UiAction::open(PRACTISE), practise.enabled(matches!(explorer.values, Values::Known(_)))));
    } else if !layout.has_two_tool_rows() {
        arrows.drain(..arrows.len() - 1);
    }
    hud.tools(&layout, vec![arrows, main]);
}

fn show_values(
    ui: &mut Ui,
    explorer: &Explorer,
    own_results: &OwnResults,
    locale: &Locale,
) -> Option<UiAction> {
    let game = explorer.at_turn_start();
    let (note, button) = match &explorer.values {
        Values::Known(lines) => {
            kit::note(ui, &say!(locale, "explorer-about", side = game.position().side_to_move()));
            let list::RowInput { pressed, pointed } = list::show(ui, &game, lines, own_results, locale);
            let preview =
                (pointed != explorer.previewed.as_ref()).then(|| ExplorerCommand::Preview(pointed.cloned()));
            return pressed.cloned().map(ExplorerCommand::Play).or(preview).map(UiAction::send_and_stay);
        }
        Values::Withheld => (phrase!("explorer-withheld"), None),
        Values::Fetching => (phrase!("explorer-fetching"), None),
        Values::Unavailable => {
            let again = UiAction::send(ExploreRequest(Box::new(game))).labelled(say!(locale, "try-again"));
            (phrase!("download-failed"), Some(again))
        }
        Values::Beyond(Some(_)) => (phrase!("explorer-beyond-answered"), Some(analyse(explorer, locale))),
        Values::Beyond(None) => (phrase!("explorer-beyond"), Some(analyse(explorer, locale))),
    };
    kit::paragraph(ui, &locale.say(&note));
    kit::add_row(ui, [button?])
}

fn analyse(explorer: &Explorer, locale: &Locale) -> Item {
    let record = GameRecord::between_people(explorer.at_turn_start());
    let is_allowed = !matches!(explorer.values, Values::Withheld);
    UiAction::send(StudyRequest::Analyse(Box::new(record))).offered_if(is_allowed, say!(locale, "analyse"))
}

fn draw_sides(mut sheet: Sheet, explorer: Res<Explorer>, locale: Res<Locale>) {
    let sides = Side::ALL.map(|side| {
        let request = PracticeRequest::Opening(Box::new(explorer.at_turn_start()), side);
        (
            UiAction::send(request),
            Button::new(say!(locale, "as-side", side = side)).first(side == explorer.near),
        )
    });
    sheet.show(&say!(locale, "practise-opening"), Sheet::NARROW, sides, |ui| {
        kit::paragraph(ui, &say!(locale, "opening-practice-about"));
        None
    });
}

fn draw_menu(mut menu: Menu, explorer: Res<Explorer>, locale: Res<Locale>) {
    let play = UiAction::send_and_stay(PlayFrom(Box::new(explorer.at_turn_start())));
    let may_play = explorer.game().outcome().is_none() && !matches!(explorer.values, Values::Withheld);
    menu.show([
        analyse(&explorer, &locale),
        UiAction::send(ExplorerCommand::TurnBoard).labelled(say!(locale, "turn-board")),
        play.offered_if(may_play, say!(locale, "play-from-here")),
    ]);
}
