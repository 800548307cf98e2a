//! The four fields that version 2 adds: `IDENTITY.STANDING.WHITE.BLACK`.

use fanorona_engine::{BySide, Side};

/// In characters. A longer name is cut short.
pub const MAX_NAME_CHARS: usize = 40;

// The orders below are part of the format.
const SENDERS: [Option<Side>; 3] = [None, Some(Side::White), Some(Side::Black)];
const EVENTS: [Option<LinkEvent>; 7] = [
    None,
    Some(LinkEvent::DrawOffered),
    Some(LinkEvent::DrawAgreed),
    Some(LinkEvent::Resigned(Side::White)),
    Some(LinkEvent::Resigned(Side::Black)),
    Some(LinkEvent::OutOfTime(Side::White)),
    Some(LinkEvent::OutOfTime(Side::Black)),
];

/// What a link says beside the turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkMeta {
    /// The same in every link of one game, whoever sends it.
    pub identity: u64,
    /// The sender's seat. `None` if the game is only being shown.
    pub sender: Option<Side>,
    pub event: Option<LinkEvent>,
    /// Empty where one is not known.
    pub names: BySide<String>,
}

/// What has happened off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkEvent {
    /// By the sender.
    DrawOffered,
    DrawAgreed,
    Resigned(Side),
    OutOfTime(Side),
}

impl LinkMeta {
    pub fn new(
        identity: u64,
        sender: Option<Side>,
        event: Option<LinkEvent>,
        names: BySide<String>,
    ) -> LinkMeta {
        LinkMeta { identity, sender, event, names: names.map(|name| tidy(&name)) }
    }

    pub(super) fn write(&self) -> String {
        let sender = SENDERS.iter().take_while(|&&sender| sender != self.sender).count();
        let event = EVENTS.iter().take_while(|&&event| event != self.event).count();
        let [white, black] = Side::ALL.map(|side| escape(&tidy(&self.names[side])));
        format!("{:x}.{sender}{event}.{white}.{black}", self.identity)
    }

    pub(super) fn read(identity: &str, standing: &str, [white, black]: [&str; 2]) -> Option<LinkMeta> {
        let (sender, event) = standing.split_at_checked(1)?;
        let (sender, event) =
            (SENDERS.get(sender.parse::<usize>().ok()?)?, EVENTS.get(event.parse::<usize>().ok()?)?);
        let names = BySide::new(unescape(white)?, unescape(black)?);
        Some(LinkMeta::new(u64::from_str_radix(identity, 16).ok()?, *sender, *event, names))
    }
}

/// One short line.
fn tidy(name: &str) -> String {
    let words: Vec<_> =
        name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()).collect();
    words.join(" ").chars().take(MAX_NAME_CHARS).collect::<String>().trim_end().to_owned()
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
