//! The ways to pass one game on: as a picture, an animation, a link or a record.

mod artwork;
mod files;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Rect, Ui, Vec2, vec2};

use self::{
    artwork::Artwork,
    files::{File, Files},
};
use super::in_app_browser;
use crate::{
    base::{Budget, Dialog, Host, Locale, Navigation, Pace, Phase, PlatformRequest, Settings, Switching},
    exchange::{Handover, Outgoing, file_name},
    kit::{self, Canvas, Control, Sheet, UiAction, add_dialog, chart, text, theme},
    requests::Share,
};

const SHARE: Dialog = Dialog::new("Share");
const CAPTION_HEIGHT: f32 = 36.0;
const WIDEST_PREVIEW: f32 = 170.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open.in_set(Switching));
    app.add_systems(Update, make_files.run_if(resource_exists::<Sharing>).in_set(Phase::Show));
    add_dialog(app, SHARE, draw);
}

#[derive(Resource)]
struct Sharing {
    request: Share,
    files: Files,
}

fn open(
    mut requests: MessageReader<Share>,
    canvas: Res<Canvas>,
    settings: Res<Settings>,
    host: Res<Host>,
    locale: Res<Locale>,
    mut navigation: ResMut<Navigation>,
    mut commands: Commands,
) {
    if let Some(request) = requests.read().last().cloned() {
        let artwork = Artwork::of(&request.record, request.position, &settings.name, &host, &locale);
        commands.insert_resource(Sharing { request, files: Files::new(artwork, &canvas.context) });
        navigation.open(SHARE);
    }
}

fn make_files(
    mut sharing: ResMut<Sharing>,
    canvas: Res<Canvas>,
    navigation: Res<Navigation>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    if !navigation.is_open(SHARE) {
        return commands.remove_resource::<Sharing>();
    }
    let mut budget = Budget::default();
    // The dialog is shown first.
    while !sharing.files.is_done() && canvas.dialog == Some(SHARE) {
        pace.keep_drawing();
        sharing.files.advance(&canvas.context);
        if !budget.spend() {
            break;
        }
    }
}

fn draw(mut sheet: Sheet, locale: Res<Locale>, host: Res<Host>, sharing: Option<Res<Sharing>>) {
    let Some(Sharing { request: Share { record, position }, files }) = sharing.as_deref() else { return };
    let send = UiAction::send_and_stay;
    sheet.show(&say!(locale, "share"), Sheet::NARROW, None, |ui| {
        let mut chosen = show_files(ui, files, &host, &locale);
        if host.is_in_app {
            kit::paragraph(ui, &say!(locale, "in-app-files"));
            chosen = kit::add_row(ui, [in_app_browser::button(&locale)]).or(chosen);
        }
        kit::note(ui, &say!(locale, "share-about"));
        let link = |handover| send(Outgoing::Link(record.clone(), handover));
        let (copy, copy_label) = (link(Handover::Clipboard), say!(locale, "copy-link"));
        let links = if host.can_share {
            vec![link(Handover::ShareSheet).primary(say!(locale, "send-link")), copy.labelled(copy_label)]
        } else {
            vec![copy.primary(copy_label)]
        };
        let rows = [
            links,
            vec![send(Outgoing::RecordFile(record.clone())).labelled(say!(locale, "save-record"))],
            vec![
                send(Outgoing::RecordText(record.clone())).labelled(say!(locale, "copy-record")),
                send(Outgoing::Position(*position)).labelled(say!(locale, "copy-position")),
            ],
        ];
        kit::add_rows(ui, rows).or(chosen)
    });
}

fn show_files(ui: &mut Ui, files: &Files, host: &Host, locale: &Locale) -> Option<UiAction> {
    let has_sheet = Handover::usual(host) == Handover::ShareSheet;
    let (picture, animation) = if has_sheet {
        (say!(locale, "send-picture"), say!(locale, "send-animation"))
    } else {
        (say!(locale, "save-picture"), say!(locale, "save-animation"))
    };
    let mut cards = vec![(picture, &files.picture, ".png", 0.0)];
    cards.extend(files.animation_progress().map(|part| (animation, &files.animation, "-chain.gif", part)));
    let pitch = (ui.available_width() + theme::GAP) / cards.len() as f32;
    let side = (pitch - theme::GAP).min(WIDEST_PREVIEW).min(ui.clip_rect().height().max(200.0) * 0.5);
    let (id, row) = ui.allocate_space(vec2(ui.available_width(), side + CAPTION_HEIGHT));
    let mut chosen = None;
    for ((label, file, ending, part), index) in cards.into_iter().zip(0u8..) {
        let rect = Rect::from_min_size(
            row.min + vec2(pitch * f32::from(index), 0.0),
            vec2(pitch - theme::GAP, row.height()),
        );
        let control = Control { pressable: file.is_some(), ..Control::new(id.with(index), rect, &label) };
        let (_, state) = kit::tile(ui, control, theme::RAISED);
        let square = Align2::CENTER_TOP.align_size_within_rect(Vec2::splat(side), rect).shrink(6.0);
        text::paint(
            ui,
            rect.with_min_y(square.bottom()).shrink(4.0),
            Align2::CENTER_CENTER,
            &label,
            theme::LABEL,
        );
        let Some(File { bytes, preview }) = file else {
            chart::bar(
                ui,
                Rect::from_center_size(square.center(), vec2(side * 0.6, 6.0)),
                part,
                [theme::ACTION, theme::GROUND],
            );
            continue;
        };
        ui.painter().image(preview.id(), square, kit::WHOLE, Color32::WHITE);
        if state.pressed {
            let (name, bytes) = (file_name(ending), bytes.clone());
            let request = if has_sheet {
                PlatformRequest::ShareFile { name, bytes }
            } else {
                PlatformRequest::SaveFile { name, bytes }
            };
            chosen = Some(UiAction::send_and_stay(request));
        }
    }
    chosen
}
