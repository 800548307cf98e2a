//! The opponents' portraits, drawn at any size without an SVG renderer.
//!
//! The sources are `assets/portraits/*.svg`. After editing one, compile it and look at the result:
//!
//! ```text
//! cargo run -p fanorona-portraits --example compile
//! cargo run -p fanorona-portraits --example sheet -- sheet.png 256
//! ```
//!
//! ```
//! use fanorona_portraits::{Expression, Portrait};
//!
//! let maki = Portrait::read(include_bytes!("../../../assets/portraits/maki.bin"))?;
//! assert_eq!(maki.render(Expression::Pleased, 56).len(), 56 * 56 * 4);
//! # Ok::<(), fanorona_portraits::ReadError>(())
//! ```

mod canvas;
mod drawing;
mod read;

use canvas::Canvas;
use drawing::{DrawCommand, Outline, Paint};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Expression {
    #[default]
    Calm,
    /// Calm, with the eyes shut.
    Blink,
    Thinking,
    Pleased,
    Dismayed,
}

impl Expression {
    pub const ALL: [Self; 5] = [Self::Calm, Self::Blink, Self::Thinking, Self::Pleased, Self::Dismayed];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("not a portrait, or one in another version of the format")]
    NotAPortrait,
    #[error("the portrait is cut short")]
    CutShort,
    #[error("the portrait is damaged")]
    Damaged,
}

/// One character, in all of its expressions.
#[derive(Clone, Debug)]
pub struct Portrait {
    outlines: Vec<Outline>,
    paints: Vec<Paint>,
    /// In the order of [`Expression::ALL`].
    expressions: Vec<Vec<DrawCommand>>,
}

impl Portrait {
    /// Reads one of `assets/portraits/*.bin`.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        read::portrait(bytes)
    }

    /// A square picture `pixels` wide, top row first, as premultiplied sRGB RGBA.
    pub fn render(&self, expression: Expression, pixels: u32) -> Vec<u8> {
        let mut canvas = Canvas::new(pixels as usize);
        for step in &self.expressions[expression as usize] {
            match *step {
                DrawCommand::Fill { outline, place, paint } => {
                    canvas.fill(&self.outlines[outline], place, &self.paints[paint]);
                }
                DrawCommand::Clip { outline, place } => canvas.clip(&self.outlines[outline], place),
                DrawCommand::Unclip => canvas.unclip(),
            }
        }
        canvas.into_bytes()
    }
}
