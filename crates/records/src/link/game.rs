//! The three fields that hold a game in every version of the link: `RULES.START.TURNS`.

use fanorona_engine::{
    Blocked, Capture, Chain, FirstCapture, Game, Point, Position, Rules, Side, Step, Variant,
};

/// Letters and figures only, since chat programs take `_` for emphasis.
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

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

pub(super) fn write(game: &Game) -> String {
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
    format!("{}.{start}.{turns}", String::from_iter(rules_values(rules).map(digit)))
}

pub(super) fn read(rules: &str, start: &str, turns: &str) -> Option<Game> {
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
