//! The list of kept games. It reads one page at a time, and a filter looks through them a few each frame.

use bevy::{platform::collections::HashSet, prelude::*};
use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{describe, filter::Filter, game::GameCommand, transfer::TRANSFER};
use crate::{
    base::{Budget, Dialog, Host, Locale, Navigation, Pace, Phase, Switching},
    kit::{self, Button, Control, Sheet, UiAction, add_dialog, diagram, icon, text, theme},
    requests::ShowLibrary,
    rules::{GameId, GameRecord},
    storage::Library,
};

const PAGE_LENGTH: usize = 12;
const PICTURE_WIDTH: f32 = 90.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Wanted>()
        .init_resource::<Listing>()
        .add_systems(Update, keep_listing.in_set(Phase::Show));
    app.add_systems(Update, show_all.run_if(on_message::<ShowLibrary>).in_set(Switching));
    add_dialog(app, Dialog::LIBRARY, draw);
}

#[derive(Resource, Debug, Clone, Default, PartialEq)]
struct Wanted {
    only_unfinished: bool,
    filter: Filter,
    page: usize,
}

#[derive(Resource, Default)]
struct Listing {
    /// What it was made for, and the library's revision then.
    made_for: Option<(Wanted, u64)>,
    /// Newest first.
    found: Vec<GameId>,
    /// Those that the filter has yet to see, newest last.
    unseen: Vec<GameId>,
    page: usize,
    games: Vec<GameRecord>,
    last_deleted: Option<GameId>,
}

impl Listing {
    fn begin(library: &mut Library, wanted: &Wanted) -> Self {
        let mut ids = library.game_ids();
        if wanted.only_unfinished {
            let unfinished: HashSet<GameId> = library.unfinished_ids().into_iter().collect();
            ids.retain(|id| unfinished.contains(id));
        }
        let (found, unseen) = if wanted.filter == Filter::default() {
            (ids.into_iter().rev().collect(), Vec::new())
        } else {
            (Vec::new(), ids)
        };
        Self { found, unseen, last_deleted: library.bin().last().map(|record| record.id), ..default() }
    }

    fn pages(&self) -> usize {
        self.found.len().div_ceil(PAGE_LENGTH).max(1)
    }
}

fn show_all(mut wanted: ResMut<Wanted>, mut navigation: ResMut<Navigation>) {
    *wanted = Wanted::default();
    navigation.open(Dialog::LIBRARY);
}

fn keep_listing(
    navigation: Res<Navigation>,
    wanted: Res<Wanted>,
    mut listing: ResMut<Listing>,
    mut library: ResMut<Library>,
    mut pace: ResMut<Pace>,
) {
    if !navigation.is_open(Dialog::LIBRARY) {
        // Another tab may change the games before it is opened again.
        return listing.made_for = None;
    }
    let search = (Wanted { page: 0, ..wanted.clone() }, library.revision());
    let is_current = listing.made_for.as_ref() == Some(&search);
    if navigation.dialog() != Some(Dialog::LIBRARY)
        || is_current && listing.unseen.is_empty() && !wanted.is_changed()
    {
        return;
    }
    pace.keep_drawing();
    if !is_current {
        *listing = Listing { made_for: Some(search), ..Listing::begin(&mut library, &wanted) };
    }
    let mut budget = Budget::default();
    while budget.spend()
        && let Some(id) = listing.unseen.pop()
    {
        listing.found.extend(library.game(id).filter(|record| wanted.filter.passes(record)).map(|_| id));
    }
    listing.page = wanted.page.min(listing.pages() - 1);
    let shown = listing.found.iter().skip(listing.page * PAGE_LENGTH).take(PAGE_LENGTH);
    listing.games = shown.filter_map(|&id| library.game(id)).collect();
}

fn draw(
    mut sheet: Sheet,
    locale: Res<Locale>,
    host: Res<Host>,
    library: Res<Library>,
    listing: Res<Listing>,
    mut wanted: ResMut<Wanted>,
    mut shows_filter: Local<bool>,
) {
    let mut edited = wanted.clone();
    let transfer = UiAction::open(TRANSFER).labelled(say!(locale, "transfer"));
    let tabs = [(false, say!(locale, "games-all")), (true, say!(locale, "games-unfinished"))];
    sheet.show_tabs(&say!(locale, "games"), [transfer], (&mut edited.only_unfinished, tabs), |ui, _| {
        if kit::toggle(ui, &say!(locale, "filter"), *shows_filter) {
            (*shows_filter, edited.filter) = (!*shows_filter, Filter::default());
        }
        if *shows_filter {
            edited.filter.show(ui, &locale, &host);
        }
        if let Some(trouble) = library.error() {
            kit::warning(ui, &locale.say(&trouble.phrase()));
        }
        if !listing.unseen.is_empty() {
            kit::note(ui, &say!(locale, "filter-looking"));
        } else if wanted.filter != Filter::default() {
            kit::note(ui, &say!(locale, "filter-found", count = listing.found.len()));
        } else if listing.games.is_empty() {
            kit::note(ui, &say!(locale, "games-none"));
        }
        if listing.pages() > 1 {
            edited.page = turn_page(ui, &locale, listing.page, listing.pages()).unwrap_or(edited.page);
        }
        let restored = listing.last_deleted.and_then(|id| {
            let button = Button::new(say!(locale, "games-restore")).about(id);
            kit::add_row(ui, [(UiAction::send_and_stay(GameCommand::Restore(id)), button)])
        });
        let chosen = listing
            .games
            .iter()
            .fold(None, |chosen, record| row(ui, &locale, record).then_some(record).or(chosen));
        chosen.map(|record| UiAction::send_and_stay(GameCommand::Open(Box::new(record.clone())))).or(restored)
    });
    if (edited.only_unfinished, &edited.filter) != (wanted.only_unfinished, &wanted.filter) {
        edited.page = 0;
    }
    wanted.set_if_neq(edited);
}

fn turn_page(ui: &mut Ui, locale: &Locale, page: usize, pages: usize) -> Option<usize> {
    kit::note(ui, &say!(locale, "games-page", number = page + 1, total = pages));
    let to = |target: usize, sign, label| (target, Button::new(label).icon(sign).enabled(target != page));
    kit::add_row(
        ui,
        [
            to(0, icon::FIRST, say!(locale, "browse-first")),
            to(page.saturating_sub(1), icon::PREVIOUS, say!(locale, "games-newer")),
            to((page + 1).min(pages - 1), icon::NEXT, say!(locale, "games-older")),
            to(pages - 1, icon::LAST, say!(locale, "browse-last")),
        ],
    )
}

/// Says whether it was pressed.
fn row(ui: &mut Ui, locale: &Locale, record: &GameRecord) -> bool {
    let (title, facts, needs_you) =
        (describe::title(record, locale), describe::facts(record, locale), describe::needs_you(record));
    let standing = [Some(describe::standing(record)), describe::reason(record)];
    let standing = standing.iter().flatten().map(|words| locale.say(words)).collect::<Vec<_>>().join(". ");
    let label = format!("{title}. {standing} {facts}");
    let width = ui.available_width() - PICTURE_WIDTH - 28.0;
    let is_live = needs_you || record.is_unfinished() && record.friend().is_none();
    let lines = [
        text::wrapped(
            ui,
            &standing,
            theme::CAPTION.ink(if is_live { theme::ACTION } else { theme::TEXT }),
            width,
        ),
        text::wrapped(ui, &facts, theme::body(12.0).ink(theme::MUTED), width),
    ];
    let height = (38.0 + lines.iter().map(|line| line.size().y).sum::<f32>()).max(72.0);
    let control = Control::allocate(ui, vec2(ui.available_width(), height), label);
    let (rect, state) = kit::tile(ui, control, theme::RAISED);
    if needs_you {
        kit::outline(ui, rect);
    }
    if ui.is_rect_visible(rect) {
        let (board, words) = rect.shrink(8.0).split_left_right_at_x(rect.left() + 8.0 + PICTURE_WIDTH);
        _ = diagram::position(ui, board, record.game().board());
        let mut line = Rect::from_min_size(words.min + vec2(12.0, 0.0), vec2(width, 22.0));
        text::paint_label(ui, line, &title, theme::LABEL);
        for galley in lines {
            line = text::place(
                ui,
                words.with_min_x(line.left()).with_min_y(line.bottom()),
                Align2::LEFT_TOP,
                galley,
            );
        }
    }
    state.pressed
}
