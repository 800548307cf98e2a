//! The lessons of `assets/lessons.ron`.

use std::error::Error;
use std::sync::LazyLock;

use fanorona_engine::{Game, Point, Position, Rules, Side, Turn};
use fanorona_message::Message;
use serde::Deserialize;

use crate::Exercise;
use crate::exercise::Refutation;

#[derive(Debug)]
pub struct Lesson {
    /// It never changes, so progress can be saved under it.
    pub id: &'static str,
    /// Whether it is one of those offered to a first-time player.
    pub basics: bool,
    /// A Fluent key.
    pub title: &'static str,
    pub tasks: Vec<LessonTask>,
}

/// One exercise of a lesson, with the Fluent keys of what is said before and after it.
#[derive(Debug)]
pub struct LessonTask {
    pub prompt: &'static str,
    pub success: &'static str,
    /// Points that the prompt names, to mark on the board.
    pub marks: Vec<Point>,
    pub exercise: Exercise,
}

/// In teaching order, the basics first.
pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let written: Vec<WrittenLesson> =
            ron::from_str(include_str!("../../../assets/lessons.ron")).expect("the lessons are well formed");
        written.into_iter().map(WrittenLesson::build).collect()
    });
    &LESSONS
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenLesson {
    id: &'static str,
    #[serde(default)]
    basics: bool,
    tasks: Vec<WrittenTask>,
}

/// `docs/coach.md` describes the fields.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WrittenTask {
    position: String,
    eater: Option<Side>,
    marks: Vec<Point>,
    foresight: usize,
    right: Vec<String>,
}

impl WrittenLesson {
    fn build(self) -> Lesson {
        let tasks = (1..).zip(self.tasks).map(|(number, task)| {
            let name = format!("{}-{number}", self.id);
            task.build(&name).unwrap_or_else(|error| panic!("lesson {name}: {error}"))
        });
        Lesson { id: self.id, basics: self.basics, title: key(self.id, "title"), tasks: tasks.collect() }
    }
}

impl WrittenTask {
    fn build(self, name: &str) -> Result<LessonTask, Box<dyn Error>> {
        let rules = Rules { vela: self.eater, ..Rules::STANDARD };
        let start = Game::from_position(rules, Position::parse(&self.position, None)?)?;
        let lines = self.right.iter().map(|line| turns(line)).collect::<Result<_, _>>()?;
        let why = Message::new(key(name, "wrong"));
        let exercise =
            Exercise::scripted(start, lines, Refutation::Taught { why, foresight: self.foresight });
        Ok(LessonTask {
            prompt: key(name, "prompt"),
            success: key(name, "success"),
            marks: self.marks,
            exercise,
        })
    }
}

fn turns(line: &str) -> Result<Vec<Turn>, fanorona_engine::TurnError> {
    line.split_whitespace().map(str::parse).collect()
}

/// Made once, and kept for as long as the lessons are.
fn key(name: &str, part: &str) -> &'static str {
    format!("lesson-{name}-{part}").leak()
}
