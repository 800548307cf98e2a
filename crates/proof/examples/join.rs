//! Joins proofs of holds after the first turns into one for the set-up. Only `check` can say whether they are enough.
//!
//!     cargo run --release -p fanorona-proof --example join -- OUT PROOF...

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use fanorona_engine::bitboard::Generator;
use fanorona_engine::{Position, Rules, Side};
use fanorona_proof::{Claim, Goal, Lemma, Proof, Strategy};

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run() -> Result<(), Box<dyn Error>> {
    let paths: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [out, parts @ ..] = paths.as_slice() else {
        return Err("give the file to write, then the proofs".into());
    };
    let rules = Rules::STANDARD;
    let (position, generator) = (Position::start(rules), Generator::new(rules));
    let (board, mut openings) = (position.board(), Vec::new());
    generator.children(board, generator.phase(board, Side::White), &mut |next| openings.push(next));
    openings.sort_unstable();

    let mut strategies =
        Side::ALL.map(|side| Strategy { claim: Claim { side, goal: Goal::Hold }, lemmas: vec![] });
    let mut table_stones = 0;
    for path in parts {
        let part = Proof::read(path)?;
        let turn = openings.iter().position(|&next| next == part.position.board() && part.rules == rules);
        let turn = turn.ok_or_else(|| {
            format!("{} is not about a first turn under the Standard rules", path.display())
        })?;
        table_stones = table_stones.max(part.table_stones);
        for Strategy { claim, mut lemmas } in part.strategies {
            if claim.side == Side::White {
                lemmas.push(Lemma::new(board, 0, turn));
            }
            strategies[usize::from(claim.side == Side::Black)].lemmas.append(&mut lemmas);
        }
    }
    for Strategy { lemmas, .. } in &mut strategies {
        // A board keeps the lemma with the lowest count, which covers the others.
        lemmas.sort_unstable();
        lemmas.dedup_by_key(|lemma| lemma.board());
    }
    let strategies = strategies.into_iter().filter(|strategy| !strategy.lemmas.is_empty()).collect();
    Ok(Proof { rules, position, table_stones, strategies }.write(out)?)
}
