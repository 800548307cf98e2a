//! Compiles each SVG in `assets/portraits` and `assets/places` into the `.bin` beside it, which the game reads.
//!
//! A source may use flat colours, gradients of two stops, strokes, and clip paths of one shape. A portrait defines a
//! group for each expression and ends by showing `#calm`. Framed, it is drawn over `frame.svg`. Seated, it loses its
//! `scenery` and its `window`, and its `pupil` may be moved.

mod writer;

use std::{
    error::Error,
    fs,
    path::{Path, PathBuf},
};

use fanorona_portraits::{Expression, Picture, Pose};
use writer::Writer;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets");
const SHOWN: &str = "\n  <use href=\"#calm\"/>";
/// How far a pupil moves for each step of a gaze, and how far it is lowered.
const GAZE: [f32; 2] = [2.1, 3.2];

fn main() -> Result<()> {
    for source in sources()? {
        let bytes = compile(&source).map_err(|error| format!("{}: {error}", source.display()))?;
        fs::write(source.with_extension("bin"), &bytes)?;
        println!("{:>6} bytes  {}", bytes.len(), source.file_stem().unwrap_or_default().display());
    }
    Ok(())
}

fn sources() -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for folder in ["portraits", "places"] {
        for entry in fs::read_dir(Path::new(ASSETS).join(folder))? {
            paths.push(entry?.path());
        }
    }
    paths.retain(|path| {
        path.extension().is_some_and(|ending| ending == "svg") && !path.ends_with("frame.svg")
    });
    paths.sort();
    Ok(paths)
}

fn compile(path: &Path) -> Result<Vec<u8>> {
    let source = fs::read_to_string(path)?;
    let bytes =
        if path.with_file_name("frame.svg").exists() { portrait(&source)? } else { landmark(&source)? };
    Picture::read(&bytes)?;
    Ok(bytes)
}

fn parse(source: &str) -> Result<usvg::Tree> {
    Ok(usvg::Tree::from_str(source, &usvg::Options::default())?)
}

fn landmark(source: &str) -> Result<Vec<u8>> {
    let mut writer = Writer::default();
    writer.view(&[&parse(source)?])?;
    Ok(writer.finish())
}

fn portrait(source: &str) -> Result<Vec<u8>> {
    let frame = parse(&fs::read_to_string(format!("{ASSETS}/portraits/frame.svg"))?)?;
    if !source.contains(SHOWN) {
        return Err("it does not show #calm".into());
    }
    let seated =
        with_attribute(source, "scenery", "display=\"none\"")?.replace(" clip-path=\"url(#window)\"", "");
    let mut writer = Writer::default();
    for pose in Pose::all() {
        match pose {
            Pose::Framed(expression) => writer.view(&[&frame, &showing(source, expression)?])?,
            Pose::Seated(expression) => writer.view(&[&showing(&seated, expression)?])?,
            Pose::Watching(steps) => {
                let gaze = format!("transform=\"translate({} {})\"", f32::from(steps) * GAZE[0], GAZE[1]);
                writer.view(&[&parse(&with_attribute(&seated, "pupil", &gaze)?)?])?;
            }
        }
    }
    Ok(writer.finish())
}

fn showing(source: &str, expression: Expression) -> Result<usvg::Tree> {
    let name = format!("{expression:?}").to_lowercase();
    parse(&with_attribute(source, &name, "")?.replace(SHOWN, &SHOWN.replace("calm", &name)))
}

fn with_attribute(source: &str, id: &str, attribute: &str) -> Result<String> {
    let named = format!("id=\"{id}\"");
    if !source.contains(&named) {
        return Err(format!("it has no group called {id}").into());
    }
    Ok(source.replace(&named, &format!("{named} {attribute}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_compiled_pictures_match_their_sources() {
        let sources = sources().unwrap();
        assert_eq!(sources.len(), 10);
        for source in sources {
            let fresh = compile(&source).unwrap();
            assert!(
                fresh == fs::read(source.with_extension("bin")).unwrap(),
                "{} has changed: cargo run -p fanorona-portraits --example compile",
                source.display()
            );
        }
    }

    #[test]
    fn a_source_that_cannot_be_drawn_as_written_is_refused() {
        let maki = fs::read_to_string(format!("{ASSETS}/portraits/maki.svg")).unwrap();
        let refusal = |from, to| portrait(&maki.replace(from, to)).unwrap_err().to_string();
        assert!(refusal("id=\"pleased\"", "id=\"glad\"").contains("pleased"));
        assert!(refusal("</radialGradient>", "<stop offset=\"1\"/></radialGradient>").contains("two stops"));
        assert!(refusal("</svg>", "<circle r=\"9\" opacity=\".5\"/></svg>").contains("opacity"));
    }
}
