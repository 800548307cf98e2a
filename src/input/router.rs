//! Hands each command to the board or the interface, in order.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_engine::Point;
use fanorona_table::Move;

use super::{Command, CommandQueue};
use crate::{
    base::{Browse, Device, MenuCommand, MenuInput, Navigation, Pace, RecentTap, Shortcut},
    view::{
        BoardCommand, BoardCommands, BoardUse, BoardView, Lens, Orbit, Refused, Selection, StepResult,
        Viewport,
    },
};

/// A press that strays less than this many pixels is a click, not a drag.
const DRAG_THRESHOLD: f32 = 8.0;

/// A press on the board that has not yet been released.
pub(super) struct Gesture {
    start: Vec2,
    point: Point,
    grabbed: bool,
    was_held: bool,
}

/// Whether later commands may follow in this frame, or must first see what this one changed.
#[derive(PartialEq)]
enum Flow {
    Continue,
    Wait,
}

#[derive(SystemParam)]
pub(super) struct Router<'w, 's> {
    gesture: Local<'s, Option<Gesture>>,
    /// The last tap, if it fell off the board, or on a point that it then filled.
    spent_tap: Local<'s, Option<(RecentTap, Option<Point>)>>,
    view: Res<'w, BoardView>,
    lens: Res<'w, Lens>,
    viewport: Res<'w, Viewport>,
    device: Res<'w, Device>,
    selection: ResMut<'w, Selection>,
    orbit: ResMut<'w, Orbit>,
    navigation: ResMut<'w, Navigation>,
    menu: ResMut<'w, MenuInput>,
    commands: ResMut<'w, BoardCommands>,
    refusals: MessageWriter<'w, Refused>,
    shortcuts: MessageWriter<'w, Shortcut>,
}

pub(super) fn route_commands(
    mut queue: ResMut<CommandQueue>,
    mut router: Router,
    mut pace: ResMut<Pace>,
    time: Res<Time<Real>>,
    mut waited: Local<bool>,
) {
    if queue.is_empty() {
        *router.spent_tap = router.spent_tap.and_then(|(tap, point)| Some((tap.aged(time.delta())?, point)));
    }
    // A command's effect takes a frame to reach the layout, which the next command may depend on.
    if std::mem::take(&mut *waited) {
        return;
    }
    while let Some(command) = queue.pop_front() {
        pace.keep_drawing();
        if router.route(command) == Flow::Wait {
            *waited = true;
            break;
        }
    }
}

impl Router<'_, '_> {
    fn board_is_open(&self) -> bool {
        self.view.usage.takes_keys() && self.navigation.dialog().is_none()
    }

    fn route(&mut self, command: Command) -> Flow {
        let on_board = self.board_is_open() && !self.menu.focused;
        match command {
            Command::Point(position) => self.point(position),
            Command::Press(position) => self.press(position),
            Command::Release(position) => return self.release(position),
            Command::Abandon => self.abandon(),
            Command::Orbit(by)
                if self.view.usage != BoardUse::Scenery && self.navigation.dialog().is_none() =>
            {
                self.orbit.nudge(by)
            }
            Command::Wheel(by) if self.selection.pointed.is_some() => return self.browse(IVec2::new(by, 0)),
            Command::Orbit(_) | Command::Wheel(_) => {}
            Command::Cycle(by) if self.navigation.turn_page(by) => return Flow::Wait,
            Command::Shortcut(Shortcut::Browse(Browse::Previous)) if self.navigation.turn_page(-1) => {
                return Flow::Wait;
            }
            Command::Shortcut(Shortcut::Browse(Browse::Next)) if self.navigation.turn_page(1) => {
                return Flow::Wait;
            }
            Command::Shortcut(shortcut) => return self.shortcut(shortcut),
            Command::Back => return self.back(),
            Command::Tab(by) => return self.for_menu(MenuCommand::Tab(by)),
            Command::Spell(letter) => return self.for_menu(MenuCommand::Spell(letter)),
            Command::Menu(command) => return self.for_menu(command),
            Command::FocusPoint(point) | Command::ChoosePoint(point) if self.board_is_open() => {
                (self.selection.cursor, self.selection.cursor_shown) = (point, true);
                if command == Command::ChoosePoint(point) {
                    self.activate(point);
                }
                return self.for_menu(MenuCommand::Leave);
            }
            Command::Play(turn) if self.board_is_open() => {
                self.selection.cursor = turn.steps().last().map_or(self.selection.cursor, |step| step.to);
                self.commands.push(BoardCommand::Move(Move::Turn(turn)));
                return Flow::Wait;
            }
            Command::FocusPoint(_) | Command::ChoosePoint(_) | Command::Play(_) => {}
            Command::SwitchFocus => {
                return self.for_menu(if on_board { MenuCommand::Tab(1) } else { MenuCommand::Leave });
            }
            _ if on_board => return self.for_cursor(command),
            Command::Arrow(direction) | Command::Aim { direction, .. } => {
                return self.for_menu(MenuCommand::Move(direction));
            }
            Command::Cycle(by) => return self.for_menu(MenuCommand::Tab(by)),
            Command::Confirm => return self.for_menu(MenuCommand::Confirm),
        }
        Flow::Continue
    }

    fn for_menu(&mut self, command: MenuCommand) -> Flow {
        self.menu.command = Some(command);
        Flow::Wait
    }

    fn shortcut(&mut self, shortcut: Shortcut) -> Flow {
        self.shortcuts.write(shortcut);
        Flow::Wait
    }

    /// Left and right go by turns, up and down by steps.
    fn browse(&mut self, direction: IVec2) -> Flow {
        self.shortcut(Shortcut::Browse(match (direction.x, direction.y) {
            (..0, _) => Browse::Previous,
            (1.., _) => Browse::Next,
            (0, ..0) => Browse::StepBack,
            (0, _) => Browse::StepOn,
        }))
    }

    fn for_cursor(&mut self, command: Command) -> Flow {
        if self.view.usage == BoardUse::Browse {
            return match command {
                Command::Arrow(direction) | Command::Aim { direction, .. } => self.browse(direction),
                Command::Cycle(by) => self.browse(IVec2::new(by, 0)),
                _ => self.for_menu(MenuCommand::Tab(1)),
            };
        }
        self.selection.cursor_shown = true;
        match command {
            Command::Arrow(direction) => self.selection.move_cursor(self.lens.board_direction(direction)),
            Command::Aim { direction, .. } => self.selection.aim(self.lens.board_direction(direction)),
            Command::Cycle(by) if let Some(choices) = &self.view.choices => {
                let rightwards = self.lens.board_direction(IVec2::X).element_sum();
                self.selection.cycle(choices, by * rightwards);
            }
            // With the game over there is nothing to pick up, so the buttons are next.
            Command::Confirm if self.view.to_move.is_none() => {
                return self.for_menu(MenuCommand::Tab(1));
            }
            Command::Confirm => return self.activate(self.selection.cursor),
            _ => {}
        }
        Flow::Continue
    }

    fn back(&mut self) -> Flow {
        if self.navigation.dialog().is_some() {
            self.navigation.close();
        } else if self.menu.focused && self.board_is_open() {
            return self.for_menu(MenuCommand::Leave);
        } else if !self.selection.put_down(&self.view) {
            return self.shortcut(Shortcut::Menu);
        }
        Flow::Wait
    }

    fn point_at(&self, position: Vec2) -> Option<Point> {
        (self.board_is_open() && self.viewport.is_clear_at(position))
            .then(|| self.lens.nearest_point(position))?
    }

    fn point(&mut self, position: Option<Vec2>) {
        self.selection.pointed = position.and_then(|position| self.point_at(position));
        if let (Some(gesture), Some(position)) = (&*self.gesture, position)
            && gesture.grabbed
            && self.selection.held == Some(gesture.point)
            && (self.selection.dragged_to.is_some() || gesture.start.distance(position) > DRAG_THRESHOLD)
        {
            self.selection.dragged_to = Some(self.lens.on_plane(position));
        }
    }

    fn press(&mut self, start: Vec2) {
        self.selection.cursor_shown = false;
        self.selection.pointed = self.point_at(start);
        let is_second_tap = |point: &Point| {
            self.spent_tap.is_some_and(|(tap, filled)| {
                tap.is_repeated_at(start) && filled.is_none_or(|at| at == *point)
            })
        };
        let Some(point) = self.selection.pointed else { return *self.gesture = None };
        let (was_held, is_second) = (self.selection.held == Some(point), is_second_tap(&point));
        // A stone in hand may be dragged on at once, as in a quick chain.
        if is_second && !was_held {
            return *self.gesture = None;
        }
        self.selection.refusal = None;
        let grabbed = self.view.choices.as_ref().is_some_and(|choices| self.selection.grab(choices, point));
        *self.gesture = Some(Gesture { start, point, was_held, grabbed });
    }

    /// Steps are played on release, so that a touch that is cancelled plays nothing.
    fn release(&mut self, position: Vec2) -> Flow {
        let (gesture, point) = (self.gesture.take(), self.point_at(position));
        self.abandon();
        let Some(gesture) = gesture else {
            if point.is_none() {
                *self.spent_tap = Some((RecentTap::at(position), None));
            }
            return Flow::Continue;
        };
        let (tapped, steps) = (gesture.start.distance(position) <= DRAG_THRESHOLD, self.commands.len());
        let flow = match point {
            _ if tapped && gesture.grabbed && !gesture.was_held => Flow::Continue,
            _ if tapped => self.activate(gesture.point),
            Some(point) if point == gesture.point && !gesture.grabbed => self.activate(point),
            Some(point) => {
                let result = self.selection.drag(&self.view, gesture.point, point);
                self.report(result)
            }
            None => Flow::Continue,
        };
        let filled = self.view.usage == BoardUse::Play
            && (self.commands.len() > steps || self.selection.choice.is_some());
        *self.spent_tap = (tapped && filled).then(|| (RecentTap::at(position), Some(gesture.point)));
        flow
    }

    fn abandon(&mut self) {
        *self.gesture = None;
        self.selection.dragged_to = None;
        if *self.device == Device::Touch {
            self.selection.pointed = None;
        }
    }

    fn activate(&mut self, point: Point) -> Flow {
        if self.view.usage == BoardUse::Points {
            self.commands.push(BoardCommand::Touch(point));
            return Flow::Wait;
        }
        self.selection.refusal = None;
        let result = self.selection.activate(&self.view, point);
        self.report(result)
    }

    fn report(&mut self, result: StepResult) -> Flow {
        match result {
            Ok(Some(step)) => self.commands.push(BoardCommand::Move(Move::Step(step))),
            Ok(None) => return Flow::Continue,
            Err(refusal) => _ = self.refusals.write(Refused(refusal)),
        }
        Flow::Wait
    }
}
