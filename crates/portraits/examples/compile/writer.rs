//! Turns parsed SVG into the format described in `src/read.rs`.

use usvg::{
    Color, FillRule, Group, Node, Paint, Stop, Transform, Tree,
    tiny_skia_path::{Path, PathSegment},
};

use crate::Result;

#[derive(Default)]
pub struct Writer {
    outlines: List,
    transforms: List,
    paints: List,
    steps: List,
    views: List,
}

#[derive(Default)]
struct List(Vec<Vec<u8>>);

impl List {
    /// The item's index. Views share most of their parts, and each is stored once.
    fn share(&mut self, item: Vec<u8>) -> Vec<u8> {
        number(self.0.iter().position(|known| *known == item).unwrap_or_else(|| {
            self.0.push(item);
            self.0.len() - 1
        }))
    }

    fn bytes(self) -> Vec<u8> {
        [number(self.0.len()), self.0.concat()].concat()
    }
}

impl Writer {
    pub fn view(&mut self, layers: &[&Tree]) -> Result<()> {
        for layer in layers {
            self.group(layer.root(), Transform::identity())?;
        }
        self.views.0.push(std::mem::take(&mut self.steps).bytes());
        Ok(())
    }

    pub fn finish(self) -> Vec<u8> {
        [
            b"FPo2".to_vec(),
            self.outlines.bytes(),
            self.transforms.bytes(),
            self.paints.bytes(),
            self.views.bytes(),
        ]
        .concat()
    }

    fn group(&mut self, group: &Group, outer: Transform) -> Result<()> {
        if group.opacity().get() < 1.0 || group.mask().is_some() || !group.filters().is_empty() {
            return Err(
                "opacity, masks and filters cannot be drawn: use fill-opacity or stroke-opacity".into()
            );
        }
        let place = outer.pre_concat(group.transform());
        if let Some(clip) = group.clip_path() {
            let (path, place) = only_path(clip.root(), place.pre_concat(clip.transform()))?;
            self.step(1, path, place, None);
        }
        for node in group.children() {
            match node {
                Node::Group(inner) => self.group(inner, place)?,
                Node::Path(path) => self.path(path, place)?,
                _ => return Err("pictures and text cannot be drawn".into()),
            }
        }
        if group.clip_path().is_some() {
            self.steps.0.push(vec![2]);
        }
        Ok(())
    }

    fn path(&mut self, path: &usvg::Path, place: Transform) -> Result<()> {
        if let Some(fill) = path.fill() {
            if fill.rule() == FillRule::EvenOdd {
                return Err("evenodd cannot be drawn: wind a hole the other way".into());
            }
            self.step(0, path.data(), place, Some(paint(fill.paint(), fill.opacity().get())?));
        }
        if let Some(stroke) = path.stroke() {
            let pen = stroke.to_tiny_skia();
            let dashed = pen.dash.as_ref().and_then(|dash| path.data().dash(dash, 1.0));
            let edge = dashed.as_ref().unwrap_or(path.data()).stroke(&pen, 1.0).ok_or("a stroke is empty")?;
            self.step(0, &edge, place, Some(paint(stroke.paint(), stroke.opacity().get())?));
        }
        Ok(())
    }

    fn step(&mut self, kind: u8, path: &Path, place: Transform, paint: Option<Vec<u8>>) {
        let outline = self.outlines.share(outline(path));
        let place = self.transforms.share(transform(place));
        let paint = paint.map(|paint| self.paints.share(paint)).unwrap_or_default();
        self.steps.0.push([vec![kind], outline, place, paint].concat());
    }
}

fn only_path(group: &Group, outer: Transform) -> Result<(&Path, Transform)> {
    let place = outer.pre_concat(group.transform());
    match group.children() {
        [Node::Path(path)] => Ok((path.data(), place)),
        [Node::Group(inner)] => only_path(inner, place),
        _ => Err("a clip path must be one shape".into()),
    }
}

fn number(number: usize) -> Vec<u8> {
    if number < 0x80 {
        vec![number as u8]
    } else {
        [vec![number as u8 | 0x80], self::number(number >> 7)].concat()
    }
}

fn outline(path: &Path) -> Vec<u8> {
    let degree = |segment| match segment {
        PathSegment::MoveTo(..) => Some(0),
        PathSegment::LineTo(..) => Some(1),
        PathSegment::QuadTo(..) => Some(2),
        PathSegment::CubicTo(..) => Some(3),
        PathSegment::Close => None,
    };
    let degrees: Vec<u8> = path.segments().filter_map(degree).collect();
    let mut bytes = [number(degrees.len()), degrees].concat();
    let mut last = [0; 2];
    for point in path.points() {
        for (last, coordinate) in last.iter_mut().zip([point.x, point.y]) {
            let step = (coordinate * 16.0).round() as i32 - *last;
            *last += step;
            bytes.extend(number(((step << 1) ^ (step >> 31)) as usize));
        }
    }
    bytes
}

/// Drops the last byte of each number, which no eye could see and no compressor could pack.
fn transform(Transform { sx, ky, kx, sy, tx, ty }: Transform) -> Vec<u8> {
    [sx, ky, kx, sy, tx, ty]
        .iter()
        .flat_map(|number| ((number.to_bits() + 0x80) & !0xff).to_le_bytes())
        .collect()
}

fn colour(colour: Color, opacity: f32) -> Vec<u8> {
    vec![colour.red, colour.green, colour.blue, (opacity * 255.0).round() as u8]
}

fn paint(paint: &Paint, opacity: f32) -> Result<Vec<u8>> {
    let (kind, stops, space): (u8, &[Stop], _) = match paint {
        Paint::Color(flat) => return Ok([vec![0], colour(*flat, opacity)].concat()),
        Paint::LinearGradient(line) => {
            let (x, y) = (line.x2() - line.x1(), line.y2() - line.y1());
            (
                1,
                line.stops(),
                line.transform().pre_concat(Transform::from_row(x, y, -y, x, line.x1(), line.y1())),
            )
        }
        Paint::RadialGradient(round) => {
            let radius = round.r().get();
            (
                2,
                round.stops(),
                round.transform().pre_translate(round.cx(), round.cy()).pre_scale(radius, radius),
            )
        }
        Paint::Pattern(_) => return Err("patterns cannot be drawn".into()),
    };
    let [from, to] = stops else { return Err("a gradient must have two stops".into()) };
    let end = to.offset().get();
    Ok([
        vec![kind],
        colour(from.color(), from.opacity().get() * opacity),
        colour(to.color(), to.opacity().get() * opacity),
        vec![(from.offset().get() / end * 256.0) as u8],
        transform(space.pre_scale(end, end).invert().ok_or("a gradient has no extent")?),
    ]
    .concat())
}
