//! Proofs that have been altered or forged, and their files.

use std::cmp::Ordering;

use fanorona_engine::bitboard::Board;
use fanorona_engine::{Position, Proved, Rules, Side, Variant};
use fanorona_proof::{Claim, Endings, Error, Flaw, Goal, Lemma, Proof, Solver, check};
use rand::RngExt;

use crate::common::{BruteForce, MEMORY, after_quiet_turns, prove, random_position, rng, rules_of};

const WHITE_WINS: Claim = Claim { side: Side::White, goal: Goal::Win };

fn no_tables() -> Endings {
    Endings::build(rules_of(Variant::Telo), 0).unwrap()
}

fn verdict(proof: &Proof) -> Result<(), Flaw> {
    check(proof, &no_tables(), &|_| {}).map(drop)
}

/// A proof in three in a row, where all play is quiet and so every drawn line goes round in circles.
fn telo(position: &str) -> Proof {
    let (rules, endings) = (rules_of(Variant::Telo), no_tables());
    let proof =
        prove(&mut Solver::new(rules, &endings, MEMORY).unwrap(), Position::parse(position, None).unwrap());
    assert_eq!(verdict(&proof), Ok(()));
    proof
}

fn won() -> Proof {
    telo("3/3/3 w")
}

fn drawn() -> Proof {
    telo("3/3/W2 b 1 1")
}

fn altered(proof: &Proof, alter: impl FnOnce(&mut Vec<Lemma>)) -> Proof {
    let mut proof = proof.clone();
    alter(&mut proof.strategies[0].lemmas);
    proof
}

#[test]
fn a_win_needs_every_one_of_its_lemmas() {
    let rules = rules_of(Variant::TeloCapture);
    let endings = Endings::build(rules, 0).unwrap();
    let proof = prove(&mut Solver::new(rules, &endings, MEMORY).unwrap(), Position::start(rules));
    let count = proof.strategies[0].lemmas.len();
    assert!(count > 2 && proof.strategies[0].claim == WHITE_WINS && verdict(&proof).is_ok());
    for nth in 0..count {
        let flaw = verdict(&altered(&proof, |lemmas| _ = lemmas.remove(nth)));
        assert!(matches!(flaw, Err(Flaw::Gap(..) | Flaw::Start(_))), "{nth}: {flaw:?}");
    }
}

#[test]
fn lemmas_must_be_legal_and_in_order() {
    let proof = won();
    let last = proof.strategies[0].lemmas.len() - 1;
    let lemma = proof.strategies[0].lemmas[last];
    let (board, quiet, turn) = (lemma.board(), lemma.quiet(), lemma.turn());
    for wrong in [
        Lemma::new(board, quiet, 99),
        Lemma::new(board, 50, turn),
        Lemma::new(Board { own: 1 << 40, foe: 1 }, quiet, 0),
        Lemma::new(Board { own: 1 << 40, foe: 1 << 40 }, quiet, 0),
    ] {
        let put = |lemmas: &mut Vec<Lemma>| {
            lemmas.retain(|lemma| lemma.board() != wrong.board());
            lemmas.push(wrong);
        };
        assert!(matches!(verdict(&altered(&proof, put)), Err(Flaw::Illegal(..))), "{wrong:?}");
    }
    assert_eq!(verdict(&altered(&proof, |lemmas| lemmas.swap(0, 1))), Err(Flaw::Disorder(WHITE_WINS)));
    assert_eq!(verdict(&altered(&proof, |lemmas| lemmas.push(lemma))), Err(Flaw::Disorder(WHITE_WINS)));
}

#[test]
fn a_proof_serves_no_other_claim_position_or_rules() {
    let proof = won();
    let mut for_black = proof.clone();
    for_black.strategies[0].claim.side = Side::Black;
    assert!(verdict(&for_black).is_err());
    assert_eq!(verdict(&Proof { position: drawn().position, ..proof.clone() }), Err(Flaw::Start(WHITE_WINS)));
    for quiet in [42, 50] {
        let position = after_quiet_turns(proof.position, quiet);
        assert_eq!(
            verdict(&Proof { position, ..proof.clone() }),
            Err(Flaw::Start(WHITE_WINS)),
            "it takes nine turns"
        );
    }
    assert_eq!(verdict(&Proof { rules: Rules::STANDARD, ..proof.clone() }), Err(Flaw::WrongBoard));
    assert_eq!(verdict(&Proof { table_stones: 3, ..proof.clone() }), Err(Flaw::NeedsTables(3)));
    assert_eq!(verdict(&Proof { strategies: vec![], ..proof }), Err(Flaw::NoClaim));
}

#[test]
fn going_round_in_circles_holds_but_does_not_win() {
    let proof = drawn();
    assert_eq!(proof.strategies.len(), 2);
    for (strategy, quiet) in proof.strategies.iter().flat_map(|strategy| [(strategy, 2), (strategy, 49)]) {
        let mut strategy = strategy.clone();
        strategy.lemmas.iter_mut().for_each(|lemma| *lemma = Lemma::new(lemma.board(), quiet, lemma.turn()));
        strategy.claim.goal = Goal::Win;
        assert!(matches!(
            verdict(&Proof { strategies: vec![strategy], ..proof.clone() }),
            Err(Flaw::Gap(..))
        ));
    }
}

/// Some alterations leave a true proof, so this asks brute force.
#[test]
fn no_alteration_gets_a_false_claim_accepted() {
    let (mut rng, mut refused) = (rng(4), 0);
    for rules in [rules_of(Variant::Telo), rules_of(Variant::TeloCapture)] {
        let (endings, mut brute_force) = (Endings::build(rules, 3).unwrap(), BruteForce::new(rules));
        let mut solver = Solver::new(rules, &endings, MEMORY).unwrap();
        for _ in 0..100 {
            let board = random_position(rules.variant, rng.random_range(4..=6), &mut rng);
            let proof = prove(&mut solver, after_quiet_turns(board, rng.random_range(43..50)));
            for _ in 0..20 {
                let mut forged = proof.clone();
                forged.strategies.truncate(1);
                let quiet = rng.random_range(40..50);
                forged.position = after_quiet_turns(board, quiet);
                let strategy = &mut forged.strategies[0];
                strategy.claim.goal = [Goal::Win, Goal::Hold][rng.random_range(0..2)];
                for lemma in &mut strategy.lemmas {
                    let quiet = if lemma.board() == board.board() { quiet } else { lemma.quiet() };
                    *lemma =
                        Lemma::new(lemma.board(), quiet, lemma.turn() ^ usize::from(rng.random_bool(0.05)));
                }
                let (Claim { side, goal }, value) = (strategy.claim, brute_force.value(forged.position));
                let value = if side == board.side_to_move() { value } else { value.reverse() };
                if value < if goal == Goal::Win { Ordering::Greater } else { Ordering::Equal } {
                    assert!(check(&forged, &endings, &|_| {}).is_err(), "{forged:?}");
                    refused += 1;
                }
            }
        }
    }
    assert!(refused > 300, "{refused}");
}

#[test]
fn an_accepted_proof_says_nothing_false_of_other_positions() {
    let (rules, endings, mut rng) = (rules_of(Variant::Telo), no_tables(), rng(5));
    let (mut brute_force, mut bounded) = (BruteForce::new(rules), 0);
    for proof in [won(), drawn()] {
        let accepted = check(&proof, &endings, &|_| {}).unwrap();
        for _ in 0..400 {
            let board = random_position(rules.variant, rng.random_range(2..=6), &mut rng);
            let position = after_quiet_turns(board, rng.random_range(0..50));
            let Proved { least, most } = accepted.value(position);
            assert!((least..=most).contains(&brute_force.value(position)), "{position}");
            bounded += usize::from(least.is_ge() || most.is_le());
        }
    }
    assert!((100..700).contains(&bounded), "{bounded}");
}

#[test]
fn a_file_gives_back_its_proof_or_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("proof");
    let vela = Rules { vela: Some(Side::Black), ..Rules::RULEBOOK };
    for proof in [drawn(), Proof { rules: vela, position: Position::start(vela), table_stones: 7, ..won() }] {
        proof.write(&path).unwrap();
        assert_eq!(Proof::read(&path).unwrap(), proof);
    }
    let whole = std::fs::read(&path).unwrap();
    for place in (0..200).chain([whole.len() - 1]) {
        let mut flipped = whole.clone();
        flipped[place] ^= 0x41;
        for bytes in [&flipped, &whole[..place]] {
            std::fs::write(&path, bytes).unwrap();
            assert!(
                matches!(Proof::read(&path), Err(Error::Damaged(_) | Error::WrongFormat { .. })),
                "{place}"
            );
        }
    }
}
