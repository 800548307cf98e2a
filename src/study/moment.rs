//! One turn held up for a close look: a mistake's picture, or the player's best find.

use fanorona_coach::{Find, Telling};
use fanorona_engine::Game;

use super::{Mode, Study};
use crate::view::{BoardUse, BoardView, Branch, Walk};

/// The find, its answer, and the blow that a sacrifice is for.
const FIND_TURNS: usize = 3;

pub(super) struct Moment {
    pub index: usize,
    pub subject: Subject,
    /// Its place among the key moments, if those are being gone through.
    pub place: Option<usize>,
}

pub(super) enum Subject {
    Mistake(Box<Telling>),
    Find(Find),
}

impl Study {
    pub(super) fn key_moments(&self) -> Vec<usize> {
        self.finished_review().map_or(Vec::new(), |review| review.key_moments(self.source.lone_person()))
    }

    /// Says whether there is a key moment at this place.
    pub(super) fn go_to_key_moment(&mut self, place: usize) -> bool {
        let index = self.key_moments().get(place).copied();
        index.inspect(|&index| self.look_at(index, Some(place))).is_some()
    }

    /// A turn about which there is nothing to tell is simply gone to.
    pub(super) fn look_at(&mut self, index: usize, place: Option<usize>) {
        let Some(&node) = self.played.get(index + 1) else { return };
        self.mode = Mode::Replay;
        self.go_to(node);
        let find = self.find.clone().filter(|find| find.index == index);
        let (subject, board) = match (self.telling.clone(), find) {
            (Some(telling), _) => (Subject::Mistake(Box::new(telling.clone())), telling.picture.game),
            (None, Some(find)) => (Subject::Find(find), self.before(index)),
            (None, None) => return,
        };
        self.set_board(node, board);
        self.moment = Some(Moment { index, subject, place });
    }

    pub(super) fn before(&self, index: usize) -> Game {
        self.record.tree.game_at(self.played[index])
    }

    /// Steps through whatever is being said of the turn on show.
    pub(super) fn start_walk(&mut self) {
        self.walk = match &self.moment {
            Some(Moment { index, subject: Subject::Find(_), .. }) => {
                let line = &self.game.turns()[*index..];
                Walk::new(&self.before(*index), &[(Branch::Find, &line[..line.len().min(FIND_TURNS)])], 0)
            }
            _ => self.telling.as_ref().and_then(Walk::of),
        };
    }

    /// The board, with the marks of what is being said of it.
    pub(super) fn take_marked_view(&mut self) -> BoardView {
        if let Some(walk) = &mut self.walk {
            return walk.take_view();
        }
        let mut view =
            self.board.take_view(if self.moment.is_some() { BoardUse::Watch } else { BoardUse::Browse });
        match (self.moment.as_ref().map(|moment| &moment.subject), &self.telling) {
            (Some(Subject::Mistake(telling)), _) => view.draw(&telling.picture),
            (Some(Subject::Find(find)), _) => {
                view.marks.arrows.push(self.game.turns()[find.index].steps().to_vec())
            }
            (None, Some(telling)) if telling.shows_answer() && view.chain.is_empty() => {
                view.draw(&telling.picture)
            }
            (None, Some(telling)) if view.chain.is_empty() => {
                view.marks.arrows.push(telling.better[0].steps().to_vec())
            }
            (None, _) => {}
        }
        view
    }
}
