//! One turn held up for a close look: a mistake's picture, or the player's best highlight.

use fanorona_coach::{Highlight, Illustration};
use fanorona_engine::Game;

use super::{Mode, Study};
use crate::view::{BoardUse, BoardView, Branch, Walk};

/// The highlight, its answer, and the blow that a sacrifice is for.
const HIGHLIGHT_TURNS: usize = 3;

pub(super) struct Moment {
    pub index: usize,
    pub subject: Subject,
    /// Its place among the key moments, if those are being gone through.
    pub place: Option<usize>,
}

pub(super) enum Subject {
    Mistake(Box<Illustration>),
    Highlight(Highlight),
}

impl Study {
    /// Says whether there is a key moment at this place.
    pub(super) fn go_to_key_moment(&mut self, place: usize) -> bool {
        let index = self.key_moments.get(place).copied();
        index.inspect(|&index| self.look_at(index, Some(place))).is_some()
    }

    /// A turn about which there is nothing to tell is simply gone to.
    pub(super) fn look_at(&mut self, index: usize, place: Option<usize>) {
        let Some(&node) = self.played.get(index + 1) else { return };
        self.mode = Mode::Replay;
        self.go_to(node);
        let highlight = self.highlight.clone().filter(|highlight| highlight.index == index);
        let (subject, board) = match (self.illustration.clone(), highlight) {
            (Some(illustration), _) => {
                (Subject::Mistake(Box::new(illustration.clone())), illustration.diagram.game)
            }
            (None, Some(highlight)) => (Subject::Highlight(highlight), self.before(index)),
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
            Some(Moment { index, subject: Subject::Highlight(_), .. }) => {
                let line = &self.game.turns()[*index..];
                Walk::new(
                    &self.before(*index),
                    &[(Branch::Highlight, &line[..line.len().min(HIGHLIGHT_TURNS)])],
                    0,
                )
            }
            _ => self.illustration.as_ref().and_then(Walk::of),
        };
    }

    /// The board, with the marks of what is being said of it.
    pub(super) fn take_marked_view(&mut self) -> BoardView {
        if let Some(walk) = &mut self.walk {
            return walk.take_view();
        }
        let mut view =
            self.board.take_view(if self.moment.is_some() { BoardUse::Watch } else { BoardUse::Browse });
        match (self.moment.as_ref().map(|moment| &moment.subject), &self.illustration) {
            (Some(Subject::Mistake(illustration)), _) => view.draw(&illustration.diagram),
            (Some(Subject::Highlight(highlight)), _) => {
                view.marks.arrows.push(self.game.turns()[highlight.index].steps().to_vec())
            }
            (None, Some(illustration)) if illustration.shows_answer() && view.chain.is_empty() => {
                view.draw(&illustration.diagram)
            }
            (None, Some(illustration)) if view.chain.is_empty() => {
                view.marks.arrows.push(illustration.better[0].steps().to_vec())
            }
            (None, _) => {}
        }
        view
    }
}
