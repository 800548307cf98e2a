//! Network files.

use fanorona_engine::network::Network;

const FILE: &[u8] = include_bytes!("../../data/network.bin");

#[test]
fn a_network_is_written_as_it_was_read_and_another_length_is_refused() {
    assert!(Network::from_bytes(FILE).unwrap().weights().to_bytes() == FILE);
    let error = Network::from_bytes(&FILE[2..]).err().unwrap();
    assert_eq!(error.to_string(), format!("a network file has {} bytes, not {}", FILE.len(), FILE.len() - 2));
}
