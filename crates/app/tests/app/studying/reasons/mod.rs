//! Every reason that a review gives is true of its lines, by the rules alone.

mod oracle;

use std::collections::BTreeSet;

use longhouse_app::marks::marks;
use longhouse_rules::{Variant, record::Record};
use oracle::{check, engine, game_at};

#[test]
fn every_reason_is_true_of_its_line() {
    use Variant::*;
    let mut kinds = BTreeSet::new();
    for (variant, seed) in [(Brandubh, 1), (Copenhagen, 1), (Destroy8, 1), (Flip8, 1)] {
        let game = game_at(700, variant, seed, 26);
        kinds.extend(marks(&game, &mut engine(variant)).iter().map(|mark| check(&game, mark)));
    }
    let overlooked = "d2c2 d3e3 c2c1 d4d2 c1c2 e3e2 b4b2 e2e3 f4f2 e3f3 a4a5";
    let game = Record::parse(overlooked, Some(Brandubh)).unwrap().game;
    kinds.extend(marks(&game, &mut engine(Brandubh)).iter().map(|mark| check(&game, mark)));
    for kind in ["forced loss", "missed win", "lost pieces", "given pieces", "missed pieces"] {
        assert!(kinds.contains(kind), "{kinds:?}");
    }
}
