//! Makes ids, tokens and codes, and the hashes that are stored in their place.

use fanorona_protocol::{Cause, Code, GameId, Refused, Token};
use sha2::{Digest, Sha256};

const ID_BYTES: usize = 8;
const MIN_KEY_CHARS: usize = 16;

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

pub fn new_id() -> GameId {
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

/// Makes a seat's token. With the client's own key it makes the same one again, though only its hash is kept.
pub struct TokenSource(String);

impl TokenSource {
    pub fn new(key: Option<&Token>) -> Result<TokenSource, Refused> {
        match key.map(Token::as_str) {
            None => Ok(TokenSource(hex(&random::<16>()))),
            Some(key) if key.len() >= MIN_KEY_CHARS => Ok(TokenSource(key.to_owned())),
            Some(_) => Err(Refused::new(
                Cause::Unreadable,
                format!("a key needs {MIN_KEY_CHARS} characters or more"),
            )),
        }
    }

    pub fn token(&self, game: &GameId) -> Token {
        hash(&format!("token {game} {}", self.0))[..32].into()
    }
}
