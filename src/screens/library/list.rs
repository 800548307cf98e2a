//! The list of kept games. It reads one page at a time, and a filter looks through them a few each frame.

use bevy::{platform::collections::HashSet, prelude::*};
use bevy_egui::egui::{Align2, Rect, ScrollArea, Ui, vec2};

use fanorona_engine::{Position, Rules};

use super::{describe, filter::Filter, game::GameCommand, transfer::TRANSFER};
use crate::{
    base::{Budget, Dialog, Host, Locale, Navigation, Pace, Phase, Switching},
    kit::{self, Button, Grid, Page, PictureCard, UiAction, add_page, diagram, icon, text, theme},
    requests::ShowLibrary,
    rules::{GameId, GameRecord},
    storage::Library,
};

const PAGE_LENGTH: usize = 12;
const GRID: Grid = Grid { narrowest: 240.0, words: 72.0 };

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Wanted>()
        .init_resource::<Listing>()
        .add_systems(Update, keep_listing.in_set(Phase::Show));
    app.add_systems(Update, show_all.run_if(on_message::<ShowLibrary>).in_set(Switching));
    add_page(app, Dialog::LIBRARY, draw);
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
    if is_current && listing.unseen.is_empty() && !wanted.is_changed() {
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
    mut page: Page,
    locale: Res<Locale>,
    host: Res<Host>,
    library: Res<Library>,
    listing: Res<Listing>,
    mut wanted: ResMut<Wanted>,
    mut shows_filter: Local<bool>,
) {
    let mut edited = wanted.clone();
    page.show(|ui, room| {
        let (tools, mut list) = room.split_top_bottom_at_y(room.top() + theme::TOUCH);
        list.min.y += 4.0;
        let mut chosen = None;
        match show_tools(ui, tools, &locale, edited.only_unfinished, *shows_filter) {
            Some(Tool::Show { only_unfinished }) => edited.only_unfinished = only_unfinished,
            Some(Tool::Filter) => (*shows_filter, edited.filter) = (!*shows_filter, Filter::default()),
            Some(Tool::Transfer) => chosen = Some(UiAction::open(TRANSFER)),
            None => {}
        }
        let is_beside = *shows_filter && list.width() > 760.0;
        if is_beside {
            let (left, right) = list.split_left_right_at_x(list.left() + 300.0);
            kit::scroll(ui, left, ScrollArea::vertical().id_salt("filter"), |ui| {
                edited.filter.show(ui, &locale, &host)
            });
            list = right.with_min_x(right.left() + 24.0);
        }
        let area = ScrollArea::vertical().id_salt((listing.page, edited.only_unfinished));
        kit::scroll(ui, list, area, |ui| {
            if *shows_filter && !is_beside {
                edited.filter.show(ui, &locale, &host);
            }
            if let Some(trouble) = library.error() {
                kit::warning(ui, &locale.say(&trouble.phrase()));
            }
            if !listing.unseen.is_empty() {
                kit::note(ui, &say!(locale, "filter-looking"));
            } else if wanted.filter != Filter::default() {
                kit::note(ui, &say!(locale, "filter-found", count = listing.found.len()));
            }
            if let Some(id) = listing.last_deleted {
                let button = Button::new(say!(locale, "games-restore")).about(id);
                chosen = kit::add_row(ui, [(UiAction::send_and_stay(GameCommand::Restore(id)), button)])
                    .or(chosen.take());
            }
            if listing.pages() > 1 {
                edited.page = turn_page(ui, &locale, listing.page, listing.pages()).unwrap_or(edited.page);
            }
            if listing.games.is_empty() && wanted.filter == Filter::default() {
                chosen = show_none(ui, list, &locale).or(chosen.take());
            }
            let cards =
                GRID.allocate(ui, listing.games.len(), list.bottom() - ui.cursor().top() - theme::GAP);
            for (record, rect) in listing.games.iter().zip(cards) {
                if card(&locale, record).show(ui, ui.id().with(record.id), rect, |ui, frame| {
                    _ = diagram::position(ui, frame, record.game().board())
                }) {
                    chosen = Some(UiAction::send_and_stay(GameCommand::Open(Box::new(record.clone()))));
                }
            }
        });
        chosen
    });
    if (edited.only_unfinished, &edited.filter) != (wanted.only_unfinished, &wanted.filter) {
        edited.page = 0;
    }
    wanted.set_if_neq(edited);
}

#[derive(Clone, Copy)]
enum Tool {
    Show { only_unfinished: bool },
    Filter,
    Transfer,
}

fn show_tools(
    ui: &mut Ui,
    row: Rect,
    locale: &Locale,
    only_unfinished: bool,
    shows_filter: bool,
) -> Option<Tool> {
    let tab = |shown, label| {
        (Tool::Show { only_unfinished: shown }, Button::new(label).selected(shown == only_unfinished))
    };
    let tabs = [tab(false, say!(locale, "games-all")), tab(true, say!(locale, "games-unfinished"))];
    let tools = [
        (Tool::Filter, Button::new(say!(locale, "filter")).selected(shows_filter)),
        (Tool::Transfer, Button::new(say!(locale, "transfer"))),
    ];
    if row.width() < 700.0 {
        return kit::show_row(ui, row, tabs.into_iter().chain(tools));
    }
    kit::show_row(ui, row.with_max_x(row.left() + 300.0), tabs).or(kit::show_row(
        ui,
        row.with_min_x(row.right() - 340.0),
        tools,
    ))
}

fn turn_page(ui: &mut Ui, locale: &Locale, page: usize, pages: usize) -> Option<usize> {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), theme::TOUCH));
    let (words, buttons) = row.split_left_right_at_x(row.right() - 4.0 * theme::TOUCH - 3.0 * theme::GAP);
    text::paint(
        ui,
        words,
        Align2::LEFT_CENTER,
        &say!(locale, "games-page", number = page + 1, total = pages),
        theme::NOTE,
    );
    let to = |target: usize, sign, label| (target, Button::new(label).icon(sign).enabled(target != page));
    kit::show_row(
        ui,
        buttons,
        [
            to(0, icon::FIRST, say!(locale, "browse-first")),
            to(page.saturating_sub(1), icon::PREVIOUS, say!(locale, "games-newer")),
            to((page + 1).min(pages - 1), icon::NEXT, say!(locale, "games-older")),
            to(pages - 1, icon::LAST, say!(locale, "browse-last")),
        ],
    )
}

fn card(locale: &Locale, record: &GameRecord) -> PictureCard {
    let needs_you = describe::needs_you(record);
    let is_live = needs_you || record.is_unfinished() && record.friend().is_none();
    let card = PictureCard::new(describe::title(record, locale))
        .caption(locale.say(&describe::standing(record)), if is_live { theme::ACTION } else { theme::TEXT })
        .caption(describe::facts(record, locale), theme::MUTED);
    PictureCard { stands_out: needs_you, is_named: true, ..card }
}

fn show_none(ui: &mut Ui, list: Rect, locale: &Locale) -> Option<UiAction> {
    let (_, room) = ui.allocate_space(vec2(
        ui.available_width(),
        (list.bottom() - ui.cursor().top() - theme::GAP).max(150.0),
    ));
    let block = Align2::CENTER_CENTER.align_size_within_rect(room.size().min(vec2(400.0, 350.0)), room);
    let (picture, rest) = block.split_top_bottom_at_y(block.bottom() - 100.0);
    _ = diagram::position(ui, picture, Position::start(Rules::STANDARD));
    let (words, button) = rest.split_top_bottom_at_y(rest.bottom() - theme::TOUCH);
    text::paint(ui, words, Align2::CENTER_CENTER, &say!(locale, "games-none"), theme::NOTE);
    kit::show_row(ui, button, [UiAction::open(Dialog::NEW_GAME).primary(say!(locale, "new-game"))])
}
