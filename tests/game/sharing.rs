//! A game's picture, and the animation of its best chain.

use std::io::Cursor;

use fanorona::base::{Host, Language};

use crate::rig::{CHAIN, Rig};

/// b2-c2-c3 takes both of Black's stones.
const WON_BY_A_CHAIN: &str = "9/2B6/9/1W1B5/9 w";

fn at_share() -> Rig {
    let mut rig = Rig::playing(WON_BY_A_CHAIN, "novice");
    rig.click("b2 c2 c3");
    rig.press("Share");
    rig
}

fn pixels_of_png(bytes: &[u8]) -> Vec<u8> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    assert_eq!((frame.width, frame.height), (960, 960));
    pixels
}

#[test]
fn the_picture_is_saved_in_the_players_language() {
    let mut rig = at_share();
    rig.assert_fits();
    rig.press_all(&["Save a picture", "Close"]);
    rig.settings().language = Some(Language::French);
    rig.settle();
    rig.press_all(&["Partager", "Enregistrer une image"]);
    let [(name, english), (_, french)] = &rig.platform().pictures.clone()[..] else { panic!("two files") };
    assert!(name.ends_with(".png") && english.len() < 200_000);
    let [english, french] = [english, french].map(|bytes| pixels_of_png(bytes));
    let rows = |top: usize, bottom: usize| top * 960 * 3..bottom * 960 * 3;
    assert_ne!(english[rows(20, 120)], french[rows(20, 120)], "the headline");
    assert_eq!(english[rows(320, 800)], french[rows(320, 800)], "the board");
}

#[test]
fn the_animation_takes_each_stone_of_the_chain_in_turn() {
    let mut rig = at_share();
    (rig.get_mut::<Host>().can_share, rig.get_mut::<Host>().touch_first) = (true, true);
    rig.settle();
    rig.press("Send the best chain");
    let (name, bytes) = rig.platform().pictures.pop().unwrap();
    assert!(name.ends_with(".gif") && rig.platform().shared == [name]);

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(&bytes[..]).unwrap();
    let (mut red, mut stones, mut time) = (vec![[0; 480]; 480], Vec::new(), 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            let width = usize::from(frame.width);
            red[usize::from(frame.top) + index / width][usize::from(frame.left) + index % width] = pixel[0];
        }
        // At d2 and c4.
        stones.push([(192, 330), (144, 234)].map(|(x, y)| red[y][x] < 80));
        time += frame.delay;
    }
    stones.dedup();
    assert_eq!(stones, [[true, true], [false, true], [false, false]]);
    assert!((300..600).contains(&time), "{time}");
}

#[test]
fn a_game_with_no_capture_has_a_picture_and_no_animation() {
    let mut rig = Rig::playing(CHAIN, "human");
    rig.press_all(&["Menu", "More", "Share"]);
    assert!(rig.has("Save a picture") && !rig.shows("best chain"));
}
