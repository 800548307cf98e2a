//! A game as the fragment of an address: `v1.RULES.START.TURNS.CHECKSUM`. See `docs/records.md`.

use crc::{CRC_24_OPENPGP, Crc, NoTable};
use fanorona_engine::{
    Blocked, Capture, Chain, FirstCapture, Game, Point, Position, Rules, Side, Step, Variant,
};

/// Over three times what the longest possible game needs.
pub const MAX_LINK_BYTES: usize = 16 << 10;

/// Letters and figures only, since chat programs take `_` for emphasis.
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_24_OPENPGP);
const CHECKSUM_DIGITS: usize = 6;

// The orders below are part of the format, so none is borrowed from the engine.
const VARIANTS: [Variant; 4] = [Variant::Tsivy, Variant::Dimy, Variant::Telo, Variant::TeloCapture];
const EATERS: [Option<Side>; 3] = [None, Some(Side::White), Some(Side::Black)];
const DIRECTIONS: [(i8, i8); 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
/// A step's capture, and whether its chain goes on.
const KINDS: [(Option<Capture>, bool); 5] = [
    (None, false),
    (Some(Capture::Approach), false),
    (Some(Capture::Withdrawal), false),
    (Some(Capture::Approach), true),
    (Some(Capture::Withdrawal), true),
];
const PLACEMENT: usize = KINDS.len() * DIRECTIONS.len();

/// Why a link does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// Nothing in the text looks like a link, so it may be a record or a position.
    #[error("this is not a link to a game")]
    NotALink,
    #[error("the link is damaged or cut short")]
    Damaged,
    #[error("the link was made by a newer version of the game")]
    NewerVersion,
    #[error("the link is too long to be a game")]
    TooLong,
}

/// What follows the `#` in a link to the game's finished turns.
pub fn to_fragment(game: &Game) -> String {
    let rules = game.rules();
    let start = match game.start() {
        usual if usual == Position::start(rules) => String::new(),
        start => start.to_string().replace(['/', ' '], "-"),
    };
    let mut turns = String::new();
    for steps in game.turns().iter().map(|turn| turn.steps()) {
        turns.push(digit(usize::from(steps[0].from.rank() * 9 + steps[0].from.file())));
        turns.extend((1..).zip(steps).map(|(count, &step)| digit(step_value(step, count < steps.len()))));
    }
    let body = format!("v1.{}.{start}.{turns}", String::from_iter(rules_values(rules).map(digit)));
    format!("{body}.{}", checksum(&body))
}

/// Reads a whole address or a bare fragment. Words around it and line breaks within it do no harm.
pub fn from_link(text: &str) -> Result<Game, LinkError> {
    let after_hashes = text.split('#').chain(text.split("%23"));
    let fragment = after_hashes.map(str::trim).find(|part| version(part).is_some());
    let fragment = fragment.ok_or(LinkError::NotALink)?;
    match version(fragment) {
        Some(2..) => Err(LinkError::NewerVersion),
        _ if fragment.len() > MAX_LINK_BYTES => Err(LinkError::TooLong),
        _ => decode(&fragment.split_whitespace().collect::<String>()).ok_or(LinkError::Damaged),
    }
}

fn version(fragment: &str) -> Option<u32> {
    fragment.strip_prefix('v')?.split('.').next()?.parse().ok()
}

fn decode(fragment: &str) -> Option<Game> {
    let fields: Vec<_> = fragment.splitn(5, '.').collect();
    let &["v1", rules, start, turns, rest] = fields.as_slice() else { return None };
    if rest.get(..CHECKSUM_DIGITS)? != checksum(&fields[..4].join(".")) {
        return None;
    }
    let rules = read_rules(&values(rules)?)?;
    let mut game = if start.is_empty() {
        Game::new(rules)
    } else {
        let text = start.replacen('-', "/", usize::from(rules.variant.ranks()) - 1).replace('-', " ");
        Game::from_position(rules, Position::parse(&text, Some(rules.variant)).ok()?).ok()?
    };
    let mut values = values(turns)?.into_iter();
    while let Some(origin) = values.next() {
        play_turn(&mut game, point((origin % 9) as u8, (origin / 9) as u8)?, &mut values)?;
    }
    Some(game)
}

fn play_turn(game: &mut Game, mut from: Point, values: &mut impl Iterator<Item = usize>) -> Option<()> {
    loop {
        let (step, goes_on) = read_step(from, values.next()?)?;
        game.play_step(step).ok()?;
        match (goes_on, game.chain().is_empty()) {
            (true, false) => from = step.to,
            (true, true) => return None,
            (false, false) => return game.end_turn().ok(),
            (false, true) => return Some(()),
        }
    }
}

fn rules_values(rules: Rules) -> [usize; 2] {
    [
        index_of(&VARIANTS, rules.variant) + VARIANTS.len() * index_of(&EATERS, rules.vela),
        usize::from(rules.chain == Chain::Compulsory)
            + 2 * usize::from(rules.first_capture == FirstCapture::Single)
            + 4 * usize::from(rules.blocked == Blocked::Draws),
    ]
}

fn read_rules(values: &[usize]) -> Option<Rules> {
    let &[game, options @ 0..8] = values else { return None };
    Some(Rules {
        variant: VARIANTS[game % VARIANTS.len()],
        vela: *EATERS.get(game / VARIANTS.len())?,
        chain: if options & 1 == 0 { Chain::Optional } else { Chain::Compulsory },
        first_capture: if options & 2 == 0 { FirstCapture::Free } else { FirstCapture::Single },
        blocked: if options & 4 == 0 { Blocked::Loses } else { Blocked::Draws },
    })
}

fn step_value(step: Step, goes_on: bool) -> usize {
    if step.is_placement() {
        return PLACEMENT;
    }
    let direction =
        (step.to.file() as i8 - step.from.file() as i8, step.to.rank() as i8 - step.from.rank() as i8);
    index_of(&KINDS, (step.capture, goes_on)) * DIRECTIONS.len() + index_of(&DIRECTIONS, direction)
}

fn read_step(from: Point, value: usize) -> Option<(Step, bool)> {
    if value == PLACEMENT {
        return Some((Step::place(from), false));
    }
    let (capture, goes_on) = *KINDS.get(value / DIRECTIONS.len())?;
    let (files, ranks) = DIRECTIONS[value % DIRECTIONS.len()];
    let to = point(from.file().checked_add_signed(files)?, from.rank().checked_add_signed(ranks)?)?;
    Some((Step { from, to, capture }, goes_on))
}

fn point(file: u8, rank: u8) -> Option<Point> {
    (file < 9 && rank < 5).then(|| Point::new(file, rank))
}

fn index_of<T: PartialEq>(list: &[T], item: T) -> usize {
    list.iter().take_while(|&other| *other != item).count()
}

fn digit(value: usize) -> char {
    DIGITS[value].into()
}

fn values(digits: &str) -> Option<Vec<usize>> {
    digits.bytes().map(|byte| DIGITS.iter().position(|&digit| digit == byte)).collect()
}

fn checksum(body: &str) -> String {
    format!("{:0CHECKSUM_DIGITS$x}", CHECKSUM.checksum(body.as_bytes()))
}
