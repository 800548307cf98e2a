//! Network files.

use fanorona_engine::network::{HEADS, Network};

#[test]
fn a_small_network_of_an_earlier_version_keeps_its_weights() {
    let numbers = 456 * 64 + 2 * 16 * (64 + 2);
    let file: Vec<_> = (0..numbers).flat_map(|nth: i16| nth.to_le_bytes()).collect();
    let weights = Network::from_bytes(&file).unwrap().weights();
    for set in [0, 456] {
        assert_eq!(weights.inputs[set + 2][62..66], [190.0 / 256.0, 191.0 / 256.0, 0.0, 0.0]);
    }
    assert!(weights.inputs[2 * 456..].as_flattened().iter().all(|&weight| weight == 0.0));
    for head in (1..HEADS).step_by(2) {
        assert_eq!(weights.heads[head].output[15], f32::from(numbers - 1) / 512.0);
    }
    assert!(Network::from_bytes(&file[2..]).is_err());
}
