//! The four fields that version 2 adds: `IDENTITY.STANDING.WHITE.BLACK`.

use fanorona_engine::{BySide, Side};

/// In characters. A longer name is cut short.
pub const LONGEST_NAME: usize = 40;

// The orders below are part of the format.
const SENDERS: [Option<Side>; 3] = [None, Some(Side::White), Some(Side::Black)];
const NEWS: [Option<News>; 7] = [
    None,
    Some(News::DrawOffered),
    Some(News::DrawAgreed),
    Some(News::Resigned(Side::White)),
    Some(News::Resigned(Side::Black)),
    Some(News::OutOfTime(Side::White)),
    Some(News::OutOfTime(Side::Black)),
];

/// What a link says beside the turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sending {
    /// The same in every link of one game, whoever sends it.
    pub identity: u64,
    /// The sender's seat. `None` if the game is only being shown.
    pub sender: Option<Side>,
    pub news: Option<News>,
    /// Empty where one is not known.
    pub names: BySide<String>,
}

/// What has happened off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// By the sender.
    DrawOffered,
    DrawAgreed,
    Resigned(Side),
    OutOfTime(Side),
}

impl Sending {
    pub fn new(identity: u64, sender: Option<Side>, news: Option<News>, names: BySide<String>) -> Sending {
        Sending { identity, sender, news, names: names.map(|name| tidy(&name)) }
    }

    pub(super) fn write(&self) -> String {
        let sender = SENDERS.iter().take_while(|&&sender| sender != self.sender).count();
        let news = NEWS.iter().take_while(|&&news| news != self.news).count();
        let [white, black] = Side::ALL.map(|side| escape(&tidy(&self.names[side])));
        format!("{:x}.{sender}{news}.{white}.{black}", self.identity)
    }

    pub(super) fn read(identity: &str, standing: &str, [white, black]: [&str; 2]) -> Option<Sending> {
        let (sender, news) = standing.split_at_checked(1)?;
        let (sender, news) =
            (SENDERS.get(sender.parse::<usize>().ok()?)?, NEWS.get(news.parse::<usize>().ok()?)?);
        let names = BySide::new(unescape(white)?, unescape(black)?);
        Some(Sending::new(u64::from_str_radix(identity, 16).ok()?, *sender, *news, names))
    }
}

/// One short line.
fn tidy(name: &str) -> String {
    let words: Vec<_> =
        name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()).collect();
    words.join(" ").chars().take(LONGEST_NAME).collect::<String>().trim_end().to_owned()
}

/// Not percent signs, which browsers and chat programs rewrite, and so would break the checksum.
fn escape(name: &str) -> String {
    let written = |byte: u8| {
        if byte.is_ascii_alphanumeric() { char::from(byte).into() } else { format!("-{byte:02x}") }
    };
    name.bytes().map(written).collect()
}

fn unescape(field: &str) -> Option<String> {
    let mut pieces = field.split('-');
    let mut bytes = Vec::from(pieces.next()?);
    for piece in pieces {
        let (escaped, plain) = piece.split_at_checked(2)?;
        bytes.push(u8::from_str_radix(escaped, 16).ok()?);
        bytes.extend(plain.bytes());
    }
    String::from_utf8(bytes).ok()
}
