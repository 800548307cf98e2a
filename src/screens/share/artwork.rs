//! What a game's picture and its best chain's animation show.

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::{Align2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use fanorona_engine::{BySide, Game, Point, Position, Side, Step};
use fanorona_portraits::Expression;

use crate::{
    base::{Host, Locale},
    kit::{
        self,
        diagram::{self, Colours},
        text, theme,
    },
    rules::GameRecord,
    view::{Computer, Player, words},
};

/// In points.
pub(super) const SIZE: Vec2 = vec2(480.0, 480.0);
const MARGIN: f32 = 18.0;
const SLIDE_FRAMES: u8 = 4;
const FADE_FRAMES: u8 = 3;

/// The words are in the player's language, and are for other people to read.
pub(super) struct Artwork {
    names: BySide<String>,
    computers: BySide<Option<Computer>>,
    winner: Option<Side>,
    headline: String,
    reason: String,
    figures: String,
    site: String,
    position: Position,
    pub chain: Option<Chain>,
}

pub(super) struct Chain {
    headline: String,
    whose: String,
    side: Side,
    before: Position,
    steps: Vec<(Step, Vec<Point>)>,
}

/// One frame of a chain.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    step: usize,
    /// How far the stone has come, and how far its victims have gone, from 0 to 1.
    slid: f32,
    faded: f32,
    pub centiseconds: u16,
}

impl Artwork {
    pub fn of(record: &GameRecord, position: Position, own_name: &str, host: &Host, locale: &Locale) -> Self {
        let (game, mut players, own_name) = (record.game(), record.players(), own_name.trim());
        let me = record.lone_person().filter(|_| own_name.is_empty());
        if let Some(side) = record.lone_person() {
            let name = if me.is_some() { phrase!("share-me") } else { phrase!("named", name = own_name) };
            players[side] = Player { name: Some(name), ..Player::default() };
        }
        let (end, names) =
            (record.table.conclusion(), BySide::from_fn(|side| locale.say(&words::player(&players, side))));
        let winner = end.and_then(|end| end.winner());
        let headline = match (end, winner) {
            (None, _) => say!(locale, "status-side-to-move", side = position.side_to_move()),
            (_, None) => say!(locale, "result-draw"),
            _ if winner == me => say!(locale, "share-i-won"),
            (_, Some(side)) if players[side].name.is_none() && players[side].computer.is_none() => {
                say!(locale, "result-side-wins", side = side)
            }
            (_, Some(side)) => say!(locale, "result-name-wins", name = names[side].as_str()),
        };
        let chain = best_turn(record).map(|index| {
            let (side, count) = (record.table.side_of_turn(index), record.taken_by(index));
            let whose = if me == Some(side) {
                say!(locale, "share-my-chain")
            } else {
                say!(locale, "share-chain-by", name = names[side].as_str())
            };
            Chain::of(game, index, side, [say!(locale, "share-chain-title", count = count), whose])
        });
        let turns = game.turns().len().div_ceil(2);
        let mut figures = Vec::from_iter(
            (turns > 0).then(|| format!("{turns} {}", say!(locale, "figure-turns", count = turns))),
        );
        figures.extend(chain.as_ref().map(|chain| chain.headline.clone()));
        let site = host
            .site_address
            .as_deref()
            .and_then(|site| site.split_once("://"))
            .map(|(_, rest)| rest.trim_end_matches('/'));
        Self {
            names,
            computers: BySide::from_fn(|side| players[side].computer),
            winner,
            headline,
            reason: end
                .map(|end| locale.say(&words::reason(end, game.position().side_to_move())))
                .unwrap_or_default(),
            figures: figures.join("  ·  "),
            site: site.unwrap_or_default().to_owned(),
            position: if end.is_some() { game.board() } else { position },
            chain,
        }
    }

    pub fn paint_result(&self, ui: &Ui, rect: Rect) {
        kit::gradient(ui, rect, [theme::BUTTON, theme::GROUND]);
        kit::glow(
            ui.painter(),
            rect.center_top() + vec2(0.0, 36.0),
            vec2(300.0, 130.0),
            theme::ACTION.gamma_multiply(0.22),
        );
        let board = self.paint_frame(ui, rect, &self.headline, &self.reason, self.winner);
        _ = diagram::position(ui, board, self.position);
        let foot = rect.shrink(MARGIN).with_min_y(board.bottom() + 2.0).with_max_y(board.bottom() + 24.0);
        text::paint(ui, foot, Align2::CENTER_CENTER, &self.figures, theme::strong(15.0));
    }

    pub fn paint_chain(&self, ui: &Ui, rect: Rect, chain: &Chain, moment: Moment) {
        // A plain ground is quick to paint, and takes few of an animation's 256 colours.
        ui.painter().rect_filled(rect.expand(1.0), 0.0, theme::CARD);
        let (board, colours) =
            (self.paint_frame(ui, rect, &chain.headline, &chain.whose, Some(chain.side)), Colours::default());
        let (unit, at) = diagram::board(ui, board, chain.before.variant(), colours);
        let (done, (step, victims)) = (&chain.steps[..moment.step], &chain.steps[moment.step]);
        let (start, here) = (chain.steps[0].0.from, at(step.from).lerp(at(step.to), moment.slid));
        let trail =
            done.iter().map(|(step, _)| at(step.from)).chain([at(step.from), here]).collect::<Vec<_>>();
        for ends in trail.windows(2) {
            ui.painter()
                .add(Shape::line_segment([ends[0], ends[1]], Stroke::new(unit * 0.12, theme::ACTION_LIT)));
            ui.painter().circle_filled(ends[0], unit * 0.12, theme::ACTION_LIT);
        }
        let mut taken = 0;
        for side in Side::ALL {
            for point in chain.before.stones(side).iter().filter(|&point| point != start) {
                let is_gone = done.iter().any(|(_, victims)| victims.contains(&point));
                let faded = if is_gone {
                    1.0
                } else if victims.contains(&point) {
                    moment.faded
                } else {
                    0.0
                };
                if faded > 0.0 {
                    taken += 1;
                    ui.painter().circle_stroke(
                        at(point),
                        unit * (0.42 - 0.22 * faded),
                        (unit * 0.06, theme::CAPTURE),
                    );
                }
                diagram::stone(ui, at(point), unit * (1.0 - faded), colours.stones[side]);
            }
        }
        diagram::stone(ui, here, unit, colours.stones[chain.side]);
        ui.painter().circle_stroke(here, unit * 0.41, (unit * 0.07, theme::ACTION_LIT));
        if taken > 0 {
            text::centred(ui, here, taken, theme::display(20.0).ink(colours.stones[chain.side.other()]));
        }
    }

    /// All that is round the board. Returns the board's room.
    fn paint_frame(&self, ui: &Ui, rect: Rect, headline: &str, line: &str, ahead: Option<Side>) -> Rect {
        let inner = rect.shrink(MARGIN);
        let row = |top: f32, height: f32| inner.with_min_y(top).with_max_y(top + height);
        let centred = |row: Rect, words: &str, style| {
            text::place(ui, row, Align2::CENTER_CENTER, text::label(ui, words, style, row.size()))
        };
        text::paint(
            ui,
            row(12.0, 50.0),
            Align2::CENTER_CENTER,
            headline,
            theme::display(36.0).ink(theme::ACTION),
        );
        centred(row(60.0, 22.0), line, theme::NOTE);
        let (left, right) = row(92.0, 54.0).split_left_right_at_fraction(0.5);
        for (side, half, end) in
            [(Side::White, left, Align2::LEFT_CENTER), (Side::Black, right, Align2::RIGHT_CENTER)]
        {
            let face = end.align_size_within_rect(Vec2::splat(half.height()), half);
            match self.computers[side] {
                Some(computer) => {
                    let expression = match ahead {
                        None => Expression::Calm,
                        Some(winner) if winner == side => Expression::Pleased,
                        Some(_) => Expression::Dismayed,
                    };
                    kit::portrait(ui, face, computer, expression, 1.0);
                    kit::stone(ui, face.right_bottom() - Vec2::splat(8.0), 9.0, side);
                }
                None => kit::stone(ui, face.center(), 20.0, side),
            }
            let room = if side == Side::White {
                half.with_min_x(face.right() + 8.0)
            } else {
                half.with_max_x(face.left() - 8.0)
            };
            text::place(ui, room, end, text::label(ui, &self.names[side], theme::display(20.0), room.size()));
        }
        let foot = row(442.0, 28.0);
        let title = text::paint(ui, foot, Align2::LEFT_CENTER, "Fanorona", theme::display(20.0));
        let room = foot.with_min_x(title.right() + theme::GAP);
        text::place(ui, room, Align2::RIGHT_CENTER, text::label(ui, &self.site, theme::CAPTION, room.size()));
        row(154.0, 256.0)
    }
}

/// The index of the turn that took most: the player's own, if they took any.
fn best_turn(record: &GameRecord) -> Option<usize> {
    let captures = (0..record.game().turns().len()).filter(|&index| record.taken_by(index) > 0);
    captures.max_by_key(|&index| {
        let is_own = record.lone_person() == Some(record.table.side_of_turn(index));
        (is_own, record.taken_by(index), record.game().turns()[index].steps().len())
    })
}

impl Chain {
    fn of(game: &Game, index: usize, side: Side, [headline, whose]: [String; 2]) -> Self {
        let (mut replay, mut steps) = (game.clone(), Vec::new());
        replay.truncate(index);
        for &step in game.turns()[index].steps() {
            steps.push((step, replay.victims(step)));
            replay.play_step(step).expect("it has been played before");
        }
        Self { headline, whose, side, before: game.position_before(index), steps }
    }

    /// It waits on its first frame and its last.
    pub fn moments(&self) -> Vec<Moment> {
        let mut moments = vec![Moment { step: 0, slid: 0.0, faded: 0.0, centiseconds: 90 }];
        for step in 0..self.steps.len() {
            for frame in 1..=SLIDE_FRAMES {
                let slid =
                    EaseFunction::SmoothStep.sample_clamped(f32::from(frame) / f32::from(SLIDE_FRAMES));
                moments.push(Moment { step, slid, faded: 0.0, centiseconds: 6 });
            }
            for frame in 1..=FADE_FRAMES {
                let centiseconds = match frame {
                    FADE_FRAMES if step + 1 == self.steps.len() => 220,
                    FADE_FRAMES => 24,
                    _ => 7,
                };
                moments.push(Moment {
                    step,
                    slid: 1.0,
                    faded: f32::from(frame) / f32::from(FADE_FRAMES),
                    centiseconds,
                });
            }
        }
        moments
    }
}
