//! The compiled format, which `examples/compile` writes.
//!
//! A number is an unsigned LEB128, and a list is its length and then its items. After `FPo2` come:
//!
//! | Part | Each item |
//! |---|---|
//! | list of outlines | a list of degrees, then each point as zigzag steps in x and y, in 16ths of a unit |
//! | list of transforms | six little-endian `f32` |
//! | list of paints | 0 and RGBA; or 1 (linear) or 2 (radial), two RGBA, the start in 256ths and a transform |
//! | list of views | a list of steps: 0, outline, transform and paint (fill); 1, outline and transform (clip); or 2 (unclip) |

use crate::{
    Picture, ReadError,
    drawing::{Colour, DrawCommand, Gradient, Outline, Paint, SIDE, Transform},
};

type Result<T> = std::result::Result<T, ReadError>;

pub fn picture(bytes: &[u8]) -> Result<Picture> {
    let mut reader = Reader(bytes.strip_prefix(b"FPo2").ok_or(ReadError::NotAPicture)?);
    let outlines = reader.list(Reader::outline)?;
    let transforms = reader.list(Reader::transform)?;
    let paints = reader.list(Reader::paint)?;
    let views =
        reader.list(|reader| reader.list(|reader| reader.step(&outlines, &transforms, paints.len())))?;
    if !reader.0.is_empty() {
        return Err(ReadError::Damaged);
    }
    Ok(Picture { outlines, paints, views })
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn byte(&mut self) -> Result<u8> {
        self.0.split_off_first().copied().ok_or(ReadError::CutShort)
    }

    fn word(&mut self) -> Result<[u8; 4]> {
        let (word, rest) = self.0.split_first_chunk().ok_or(ReadError::CutShort)?;
        self.0 = rest;
        Ok(*word)
    }

    fn number(&mut self) -> Result<usize> {
        let mut number = 0;
        for shift in [0, 7, 14] {
            let byte = self.byte()?;
            number |= usize::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(ReadError::Damaged)
    }

    fn below(&mut self, limit: usize) -> Result<usize> {
        let number = self.number()?;
        if number < limit { Ok(number) } else { Err(ReadError::Damaged) }
    }

    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut list = Vec::new();
        for _ in 0..self.number()? {
            list.push(item(self)?);
        }
        Ok(list)
    }

    fn outline(&mut self) -> Result<Outline> {
        let degrees = self.list(|reader| Ok(reader.below(4)? as u8))?;
        if degrees.first() != Some(&0) {
            return Err(ReadError::Damaged);
        }
        let (mut points, mut point) = (Vec::new(), [0.0; 2]);
        for _ in 0..degrees.iter().map(|&degree| usize::from(degree.max(1))).sum() {
            for coordinate in &mut point {
                let zigzag = self.number()? as i32;
                *coordinate += ((zigzag >> 1) ^ -(zigzag & 1)) as f32 / 16.0;
            }
            points.push(point);
        }
        Ok(Outline { degrees, points })
    }

    fn transform(&mut self) -> Result<Transform> {
        let mut numbers = [0.0; 6];
        for number in &mut numbers {
            *number = f32::from_le_bytes(self.word()?);
        }
        Ok(Transform(numbers))
    }

    fn colour(&mut self) -> Result<Colour> {
        let [red, green, blue, alpha] = self.word()?.map(f32::from);
        let share = alpha / 255.0;
        Ok([red * share, green * share, blue * share, alpha])
    }

    fn paint(&mut self) -> Result<Paint> {
        Ok(match self.below(3)? {
            0 => Paint::Flat(self.colour()?),
            kind => Paint::Gradient(Gradient {
                radial: kind == 2,
                colours: [self.colour()?, self.colour()?],
                start: f32::from(self.byte()?) / 256.0,
                space: self.transform()?,
            }),
        })
    }

    fn step(&mut self, outlines: &[Outline], transforms: &[Transform], paints: usize) -> Result<DrawCommand> {
        let kind = self.below(3)?;
        if kind == 2 {
            return Ok(DrawCommand::Unclip);
        }
        let outline = self.below(outlines.len())?;
        let place = transforms[self.below(transforms.len())?];
        // An outline is filled in a buffer of its own size, so a stray point could ask for any amount of memory.
        let near = |coordinate: f32| (-0.5 * SIDE..1.5 * SIDE).contains(&coordinate);
        if !outlines[outline].points.iter().all(|&point| place.apply(point).into_iter().all(near)) {
            return Err(ReadError::Damaged);
        }
        Ok(match kind {
            0 => DrawCommand::Fill { outline, place, paint: self.below(paints)? },
            _ => DrawCommand::Clip { outline, place },
        })
    }
}
