//! The opponents' portraits and the places' landmarks, drawn at any size without an SVG renderer.
//!
//! The sources are the SVG files in `assets/portraits` and `assets/places`. After editing one, compile it and look at
//! the result:
//!
//! ```text
//! cargo run -p fanorona-portraits --example compile
//! cargo run -p fanorona-portraits --example sheet -- sheet.png 256
//! ```
//!
//! ```
//! use fanorona_portraits::{Expression, Picture, Pose};
//!
//! let maki = Picture::read(include_bytes!("../../../assets/portraits/maki.bin"))?;
//! assert_eq!(maki.render(Pose::Framed(Expression::Pleased).view(), 56).len(), 56 * 56 * 4);
//! # Ok::<(), fanorona_portraits::ReadError>(())
//! ```

mod canvas;
mod drawing;
mod pose;
mod read;

use canvas::Canvas;
use drawing::{DrawCommand, Outline, Paint};
pub use pose::{Expression, Pose};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("not a picture, or one in another version of the format")]
    NotAPicture,
    #[error("the picture is cut short")]
    CutShort,
    #[error("the picture is damaged")]
    Damaged,
}

/// One subject in all of its views. A portrait has one for each [`Pose`], and a landmark only one.
#[derive(Clone, Debug)]
pub struct Picture {
    outlines: Vec<Outline>,
    paints: Vec<Paint>,
    views: Vec<Vec<DrawCommand>>,
}

impl Picture {
    /// Reads a `.bin` file that `examples/compile` has written.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        read::picture(bytes)
    }

    /// A square `pixels` wide, top row first, as premultiplied sRGB RGBA. A view that it lacks is empty.
    pub fn render(&self, view: usize, pixels: u32) -> Vec<u8> {
        let mut canvas = Canvas::new(pixels as usize);
        for step in self.views.get(view).into_iter().flatten() {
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
