//! Draws portraits in every pose on the game's background: `sheet <file.png> <pixels> [name]...`

use std::{env, error::Error, fs, time::Instant};

use fanorona_portraits::{Picture, Pose};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/portraits");
const NAMES: [&str; 7] = ["sokina", "maki", "tanalahy", "hay-hay", "fosa", "voromahery", "sparring"];
const GROUND: [u8; 3] = [0x16, 0x11, 0x0e];
const GAP: usize = 8;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [file, pixels, names @ ..] = arguments.as_slice() else {
        return Err("usage: sheet <file.png> <pixels> [name]...".into());
    };
    let names = if names.is_empty() { NAMES.map(String::from).to_vec() } else { names.to_vec() };
    let side = usize::from(pixels.parse::<std::num::NonZeroU16>()?.get());
    let (width, height) = (Pose::all().count() * (side + GAP) + GAP, names.len() * (side + GAP) + GAP);

    let mut sheet = vec![GROUND; width * height];
    for (row, name) in names.iter().enumerate() {
        let portrait = Picture::read(&fs::read(format!("{FOLDER}/{name}.bin"))?)?;
        let start = Instant::now();
        let pictures: Vec<_> = Pose::all().map(|pose| portrait.render(pose.view(), side as u32)).collect();
        println!("{name}: {:.1?} a picture", start.elapsed() / pictures.len() as u32);
        for (column, picture) in pictures.iter().enumerate() {
            let corner = (GAP + row * (side + GAP)) * width + GAP + column * (side + GAP);
            for (index, pixel) in picture.chunks(4).enumerate() {
                for (under, over) in sheet[corner + index / side * width + index % side].iter_mut().zip(pixel)
                {
                    *under = over + (u16::from(*under) * u16::from(255 - pixel[3]) / 255) as u8;
                }
            }
        }
    }

    let mut encoder = png::Encoder::new(fs::File::create(file)?, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    Ok(encoder.write_header()?.write_image_data(sheet.as_flattened())?)
}
