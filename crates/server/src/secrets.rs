//! Makes ids, tokens and codes, and the hashes that are stored in their place.

use fanorona_protocol::{Code, GameId, Key, Token};
use sha2::{Digest, Sha256};

const ID_BYTES: usize = 8;

pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system gives random bytes");
    bytes
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A fast hash will do: a token has 128 random bits, so there is no likelier one to try first.
pub fn hash(secret: &str) -> String {
    hex(&Sha256::digest(secret))
}

pub fn new_id<Id: From<String>>() -> Id {
    hex(&random::<ID_BYTES>()).into()
}

/// The id of the game that follows this one, which every node works out alike.
pub fn id_after(game: &GameId) -> GameId {
    hash(&format!("after {game}"))[..2 * ID_BYTES].into()
}

pub fn new_code() -> Code {
    let (letters, mut number) = (Code::LETTERS.as_bytes(), u128::from_le_bytes(random()));
    let letter = |_| {
        let index = number % letters.len() as u128;
        number /= letters.len() as u128;
        char::from(letters[index as usize])
    };
    (0..Code::LENGTH).map(letter).collect::<String>().into()
}

/// With a key it makes the same one again, though only its hash is kept.
pub fn new_token(game: &GameId, key: Option<&Key>) -> Token {
    match key {
        Some(key) => hash(&format!("token {game} {}", key.as_str()))[..32].into(),
        None => hex(&random::<16>()).into(),
    }
}

pub fn new_key() -> Key {
    hex(&random::<16>()).into()
}

pub fn key_hash(key: &Key) -> String {
    hash(&format!("key {}", key.as_str()))
}
