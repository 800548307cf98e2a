//! Walking and editing a tree of turns.

use fanorona_engine::Refusal;
use fanorona_records::{MoveTree, NodeId, Record, write};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::common::{random_games, record, turns};

#[test]
fn side_lines_are_added_promoted_and_removed() {
    let mut record = record("f2-e3A d5-d4A");
    let tree = &mut record.tree;
    let main = tree.children(NodeId::ROOT)[0];
    assert_eq!(tree.add(NodeId::ROOT, "f2-e3A".parse().unwrap()), Ok(main));
    assert_eq!(tree.add(NodeId::ROOT, "a1-a2".parse().unwrap()), Err(Refusal::Occupied));
    let aside = tree.add(NodeId::ROOT, "d3-e3W".parse().unwrap()).unwrap();
    assert_eq!((tree.siblings(aside), tree.parent(aside)), (&[main, aside][..], Some(NodeId::ROOT)));
    assert!(write([&record]).ends_with("1. f2-e3A (1. d3-e3W) 1... d5-d4A *\n"));

    record.tree.promote(aside);
    assert!(write([&record]).ends_with("1. d3-e3W (1. f2-e3A d5-d4A) *\n"));
    record.tree.remove(aside);
    assert_eq!(turns(&record.game()), "f2-e3A d5-d4A");
}

#[test]
fn bushy_trees_survive_a_record() {
    fn outline(tree: &MoveTree, node: NodeId) -> String {
        let children: String = tree.children(node).iter().map(|&child| outline(tree, child)).collect();
        format!("({:?} {} {children})", tree.turn(node), tree.comment(node))
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    for game in random_games().iter().step_by(5) {
        let mut tree = MoveTree::new(game);
        let mut nodes = vec![NodeId::ROOT];
        for count in 0..60 {
            let &node = nodes.choose(&mut rng).unwrap();
            if let Some(turn) = tree.game_at(node).legal_turns().choose(&mut rng) {
                nodes.push(tree.add(node, turn.clone()).unwrap());
                tree.set_comment(node, &format!("note\n{count}"));
            }
        }
        let copy = record(&write([&Record::from_tree(tree.clone())])).tree;
        assert_eq!(outline(&copy, NodeId::ROOT), outline(&tree, NodeId::ROOT));
    }
}
