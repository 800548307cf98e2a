//! Compiles each `assets/portraits/<name>.svg` into the `<name>.bin` that the game reads.
//!
//! A source defines a group for each expression and ends by showing `#calm`. It is drawn over `frame.svg`, and may
//! use flat colours, gradients of two stops, strokes, and clip paths of one shape.

mod writer;

use std::{error::Error, fs, path::PathBuf};

use writer::Writer;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/portraits");
const SHOWN: &str = "\n  <use href=\"#calm\"/>";

fn main() -> Result<()> {
    for source in sources()? {
        let bytes = compile(&fs::read_to_string(&source)?)
            .map_err(|error| format!("{}: {error}", source.display()))?;
        fs::write(source.with_extension("bin"), &bytes)?;
        println!("{:>6} bytes  {}", bytes.len(), source.file_stem().unwrap_or_default().display());
    }
    Ok(())
}

fn sources() -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        paths.push(entry?.path());
    }
    paths.retain(|path| {
        path.extension().is_some_and(|ending| ending == "svg") && !path.ends_with("frame.svg")
    });
    paths.sort();
    Ok(paths)
}

fn compile(source: &str) -> Result<Vec<u8>> {
    let parse = |text: &str| usvg::Tree::from_str(text, &usvg::Options::default());
    let frame = parse(&fs::read_to_string(format!("{FOLDER}/frame.svg"))?)?;
    if !source.contains(SHOWN) {
        return Err("it does not show #calm".into());
    }
    let mut writer = Writer::default();
    for name in ["calm", "blink", "thinking", "pleased", "dismayed"] {
        if !source.contains(&format!("id=\"{name}\"")) {
            return Err(format!("it has no group called {name}").into());
        }
        let face = parse(&source.replace(SHOWN, &SHOWN.replace("calm", name)))?;
        writer.expression(&[&frame, &face])?;
    }
    let bytes = writer.finish();
    fanorona_portraits::Portrait::read(&bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_compiled_portraits_match_their_sources() {
        let sources = sources().unwrap();
        assert_eq!(sources.len(), 7);
        for source in sources {
            let fresh = compile(&fs::read_to_string(&source).unwrap()).unwrap();
            assert!(
                fresh == fs::read(source.with_extension("bin")).unwrap(),
                "{} has changed: cargo run -p fanorona-portraits --example compile",
                source.display()
            );
        }
    }

    #[test]
    fn a_source_that_cannot_be_drawn_as_written_is_refused() {
        let maki = fs::read_to_string(format!("{FOLDER}/maki.svg")).unwrap();
        let refusal = |from, to| compile(&maki.replace(from, to)).unwrap_err().to_string();
        assert!(refusal("id=\"pleased\"", "id=\"glad\"").contains("pleased"));
        assert!(refusal("</radialGradient>", "<stop offset=\"1\"/></radialGradient>").contains("two stops"));
        assert!(refusal("</svg>", "<circle r=\"9\" opacity=\".5\"/></svg>").contains("opacity"));
    }
}
