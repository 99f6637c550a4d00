//! The search's signature. A change that is meant to leave it alone must leave these counts alone.

use longhouse_rules::Variant;

use crate::engine;

#[test]
fn the_bench_visits_the_same_nodes_as_ever() {
    let counts = Variant::ALL.map(|variant| engine(variant).bench());
    let tafl = [118_548, 226_331, 398_067, 486_561, 178_317, 341_292, 313_842];
    let ruinlink = [82_715, 157_008, 281_531, 76_311, 120_114, 205_234];
    assert_eq!(counts[..], [&tafl[..], &ruinlink].concat());
}

#[test]
fn earlier_searches_do_not_change_it() {
    let mut engine = engine(Variant::Brandubh);
    assert_eq!(engine.bench(), engine.bench());
}
