use fanorona_portraits::{Expression, Picture, Pose, ReadError};

const NAMES: [&str; 7] = ["sokina", "maki", "tanalahy", "hay-hay", "fosa", "voromahery", "sparring"];

fn bytes(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../assets/portraits/{name}.bin", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn portrait(name: &str) -> Picture {
    Picture::read(&bytes(name)).unwrap()
}

fn plainly_different_pixels(one: &[u8], other: &[u8]) -> usize {
    let differ = |(one, other): &(&[u8], &[u8])| one.iter().zip(*other).any(|(a, b)| a.abs_diff(*b) > 40);
    one.chunks(4).zip(other.chunks(4)).filter(differ).count()
}

#[test]
fn expressions_differ_even_when_small() {
    for name in NAMES {
        let pictures =
            Expression::ALL.map(|expression| portrait(name).render(Pose::Framed(expression).view(), 56));
        for later in 1..pictures.len() {
            for earlier in 0..later {
                let count = plainly_different_pixels(&pictures[earlier], &pictures[later]);
                // A blink that moved more than the eyes would look like a twitch.
                let expected = if later == Expression::Blink as usize { 15..200 } else { 200..56 * 56 };
                assert!(expected.contains(&count), "{name}: {count} pixels between {earlier} and {later}");
            }
        }
    }
}

#[test]
fn a_picture_is_a_solid_premultiplied_disc_with_a_smooth_edge() {
    const SIDE: usize = 120;
    for (name, expression) in NAMES.into_iter().flat_map(|name| Expression::ALL.map(|each| (name, each))) {
        let mut soft = 0;
        for (index, pixel) in
            portrait(name).render(Pose::Framed(expression).view(), SIDE as u32).chunks(4).enumerate()
        {
            let middle = (SIDE - 1) as f32 / 2.0;
            let beyond =
                ((index % SIDE) as f32 - middle).hypot((index / SIDE) as f32 - middle) - SIDE as f32 / 2.0;
            assert!(pixel[..3].iter().all(|&channel| channel <= pixel[3]), "{name} {expression:?}");
            assert!(beyond < 0.75 || pixel[3] == 0, "{name} {expression:?} leaves the roundel");
            assert!(beyond > -1.0 || pixel[3] == 255, "{name} {expression:?} has a hole");
            soft += usize::from((1..255).contains(&pixel[3]));
        }
        assert!(soft > 2 * SIDE, "{name} {expression:?}");
    }
}

#[test]
fn every_size_shows_the_same_picture() {
    let maki = portrait("maki");
    let red = |side: u32| {
        let picture = maki.render(Pose::Framed(Expression::Calm).view(), side);
        picture.chunks(4).map(|pixel| f32::from(pixel[0])).sum::<f32>() / (side * side) as f32
    };
    for side in [33, 56, 301] {
        assert!((red(side) - red(200)).abs() < 3.0, "{side}");
    }
    for side in 0..4 {
        assert_eq!(maki.render(Pose::Framed(Expression::Calm).view(), side).len() as u32, side * side * 4);
    }
}

#[test]
fn a_file_of_the_wrong_kind_or_length_is_refused() {
    let whole = bytes("fosa");
    assert_eq!(Picture::read(b"<svg/>").unwrap_err(), ReadError::NotAPicture);
    assert_eq!(Picture::read(&[&whole[..], &[0]].concat()).unwrap_err(), ReadError::Damaged);
    for length in (4..whole.len()).step_by(13) {
        assert_eq!(Picture::read(&whole[..length]).unwrap_err(), ReadError::CutShort);
    }
}

#[test]
fn a_changed_byte_is_refused_or_still_draws() {
    let whole = bytes("tanalahy");
    let (mut refused, mut drawn) = (0, 0);
    for (turn, index) in (0..whole.len()).step_by(11).enumerate() {
        let mut damaged = whole.clone();
        damaged[index] ^= [0x01, 0x40, 0x80, 0xff][turn % 4];
        match Picture::read(&damaged) {
            Ok(portrait) => {
                assert_eq!(
                    portrait.render(Pose::Framed(Expression::ALL[turn % 5]).view(), 12).len(),
                    12 * 12 * 4
                );
                drawn += 1;
            }
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 100 && drawn > 100, "{refused} refused, {drawn} drawn");
}

#[test]
fn a_seated_figure_has_nothing_behind_it_and_only_its_eyes_follow_the_board() {
    const SIDE: u32 = 100;
    for name in NAMES {
        let [framed, seated, left, right] = [
            Pose::Framed(Expression::Calm),
            Pose::Seated(Expression::Calm),
            Pose::Watching(-2),
            Pose::Watching(2),
        ]
        .map(|pose| portrait(name).render(pose.view(), SIDE));
        let covered = |picture: &[u8]| picture.chunks(4).filter(|pixel| pixel[3] > 0).count();
        assert!((covered(&framed) / 3..covered(&framed) * 3 / 4).contains(&covered(&seated)), "{name}");
        assert!((15..250).contains(&plainly_different_pixels(&left, &right)), "{name}");
    }
}
