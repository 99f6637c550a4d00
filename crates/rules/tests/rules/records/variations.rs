//! Variations, in a tree and in a record.

use longhouse_rules::{
    Game, Variant,
    record::{Record, RecordError},
    tree::{MAX_NESTING, MAX_VARIATIONS, Tree, TreeError},
};
use proptest::prelude::*;

use super::{brandubh, notices, played};

const COMMENTS: &str = "([a-z|\\[\\]]{1,6})?";

/// Each step goes back some moves, plays one, and may comment on it.
pub fn trees(comments: impl Strategy<Value = String>) -> impl Strategy<Value = Tree> {
    let steps = prop::collection::vec((0..12usize, any::<usize>(), comments), 0..40);
    (prop::sample::select(Variant::ALL.to_vec()), steps).prop_map(|(variant, steps)| {
        let mut tree = Tree::new(*Game::new(variant).start());
        for (back, choice, comment) in steps {
            for _ in 0..back.saturating_sub(8) {
                tree.go_to(tree.parent(tree.current()));
            }
            let moves = tree.game().legal_moves();
            if !moves.is_empty() {
                tree.play(moves[choice % moves.len().min(5)]).unwrap();
                tree.set_comment(&comment);
            }
        }
        tree
    })
}

fn record_of(tree: &Tree) -> Record {
    let (mut variations, mut game) = (tree.lines(), Game::from_position(*tree.game().start()));
    let main = variations.remove(0);
    for mv in main.moves {
        game.play(mv).unwrap();
    }
    let mut record = Record::new(game);
    (record.comments, record.variations) = (main.comments, variations);
    record
}

fn tree_of(record: &Record) -> Tree {
    Tree::of(&record.game, &record.comments, &record.variations).unwrap()
}

/// Each variation as the plies before it and its moves.
pub fn outline(record: &Record) -> Vec<String> {
    let lines = record.variations.iter();
    lines
        .map(|line| {
            line.moves.iter().fold(line.after.to_string(), |text, mv| format!("{text} {mv}"))
        })
        .collect()
}

proptest! {
    #[test]
    fn a_tree_survives_export_and_import(tree in trees(COMMENTS)) {
        let read = Record::parse(&record_of(&tree).to_string(), None).unwrap();
        prop_assert_eq!(tree_of(&read).lines(), tree.lines());
    }

    #[test]
    fn promoting_makes_the_present_line_the_main_one_and_loses_no_move(mut tree in trees(COMMENTS)) {
        let size = |tree: &Tree| tree.lines().iter().map(|line| line.moves.len()).sum::<usize>();
        let before = size(&tree);
        tree.promote().unwrap();
        prop_assert!(tree.lines()[0].moves.starts_with(&Vec::from_iter(tree.game().moves())));
        prop_assert_eq!(size(&tree), before);
    }

    #[test]
    fn absorbing_a_tree_brings_back_what_was_deleted(tree in trees(COMMENTS)) {
        let mut pruned = tree.clone();
        pruned.delete();
        pruned.absorb(&tree).unwrap();
        let moves = |tree: &Tree| {
            let mut moves: Vec<_> = tree.lines().into_iter().flat_map(|line| line.moves).collect();
            moves.sort_by_key(ToString::to_string);
            moves
        };
        prop_assert_eq!(moves(&pruned), moves(&tree));
    }
}

#[test]
fn variations_are_read_from_round_brackets_as_from_addresses() {
    let bracketed =
        brandubh("1. d2-c2 d3-e3 (1... d3-c3 2. c2-c1 (2. c2-b2 {odd})) 2. c2-c1 (good)");
    let addressed = brandubh(
        "1. d2-c2 d3-e3\n2. c2-c1\n1b.1.1a. ..... d3-c3\n1b.1.2a. c2-c1\n\
         1b.1.2a.1.1a. c2-b2\n[odd|]",
    );
    assert_eq!(outline(&bracketed), ["1 d3c3 c2c1", "2 c2b2"]);
    assert_eq!(bracketed.variations[1].comments, [(3, "odd".to_owned())]);
    assert_eq!(bracketed.variations, addressed.variations);
    assert_eq!(bracketed.game, played(Variant::Brandubh, "d2c2 d3e3 c2c1"));
}

#[test]
fn a_faulty_variation_costs_only_its_own_moves_and_is_named() {
    let record = brandubh("1. d2-c2 d3-e3\n(1... d3-c3 2. a1-a2)\n2. c2-c1");
    assert_eq!((record.game.plies(), outline(&record)), (3, vec!["1 d3c3".to_owned()]));
    assert!(notices(&record)[0].starts_with("Line 2: a variation was left out"));
}

#[test]
fn a_tree_refuses_to_pass_its_limits() {
    let start = Game::new(Variant::Flip12);
    let (mut wide, mut deep) = (Tree::new(*start.start()), Tree::new(*start.start()));
    let pairs = start.legal_moves().into_iter().flat_map(|first| {
        let others = start.legal_moves().into_iter().filter(move |&second| second != first);
        others.map(move |second| [first, second])
    });
    let refusal = pairs.into_iter().find_map(|[first, second]| {
        wide.go_to(Tree::ROOT);
        wide.play(first).and_then(|_| wide.play(second)).err()
    });
    assert_eq!((refusal, wide.lines().len()), (Some(TreeError::TooLarge), MAX_VARIATIONS + 1));

    for _ in 0..MAX_NESTING + 1 {
        let moves = deep.game().legal_moves();
        deep.play(moves[0]).unwrap();
        deep.go_to(deep.parent(deep.current()));
        let expected =
            if deep.nesting() < MAX_NESTING { Ok(true) } else { Err(TreeError::TooLarge) };
        assert_eq!(deep.play(moves[moves.len() / 2]), expected);
    }
}

#[test]
fn a_record_past_those_limits_is_refused_at_its_line() {
    let text = format!("[game:flip-8]\n1. a1 {}{}", "(b1 ".repeat(40), ")".repeat(40));
    assert_eq!(Record::parse(&text, None), Err(RecordError::TooManyVariations { line: 2 }.into()));
}
