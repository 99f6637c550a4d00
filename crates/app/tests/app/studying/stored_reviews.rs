//! Finished reviews are kept, in room that nothing else wants.

use std::hash::Hasher;

use fnv::FnvHasher;
use longhouse_app::{Command, Event};
use longhouse_engine::weights;
use longhouse_rules::Variant;

use crate::table::Table;

const CACHE: &str = "longhouse.cache";
const BRANDUBH: &str =
    "#game=brandubh&moves=d2c2,d3d2,f4f5,e4e7,f5f7,d5f5,b4b3,d4e4,f7f6,e4e1,d6d3,e1g1";
const FLIP: &str = "#game=flip-8&moves=c4,h4,d4,a4,e4&resigned=black";

fn review(table: &mut Table, link: &str) {
    table.follow(link);
    table.press(Command::Review);
    table.let_engine_work();
}

fn reviewed(link: &str) -> Table {
    let mut table = Table::new();
    review(&mut table, link);
    table
}

fn cache(table: &Table) -> Option<String> {
    table.store.snapshot().remove(CACHE)
}

#[test]
fn a_reload_shows_the_same_mistake_and_asks_the_engine_nothing() {
    let mut table = reviewed(BRANDUBH);
    for ply in [7, 1] {
        table.send(Event::ShowPly(ply));
        let before = (table.status(), table.heading(), table.stage().board);
        table.reload();
        assert_eq!((table.status(), table.heading(), table.stage().board), before);
        assert!(table.review_view().review.is_complete() && table.request.is_none());
    }
}

#[test]
fn a_damaged_one_is_made_again_with_no_fuss() {
    let mut table = reviewed(FLIP);
    let whole = cache(&table).unwrap();
    for damaged in [&whole[..whole.len() / 2], &whole.replacen("\\n", "\\n1", 1), "7"] {
        table.store.entries.borrow_mut().insert(CACHE.to_owned(), damaged.to_owned());
        table.reload();
        table.let_engine_work();
        assert_eq!((cache(&table).as_ref(), table.notices().as_str()), (Some(&whole), ""));
    }
}

#[test]
fn the_oldest_make_way_and_the_room_is_bounded() {
    let mut table = Table::new();
    let earlier = Vec::from_iter((0..39).map(|number| format!("{number:.<1022}")));
    let json = serde_json::to_string(&earlier).unwrap();
    table.store.entries.borrow_mut().insert(CACHE.to_owned(), json);
    review(&mut table, FLIP);
    let kept = cache(&table).unwrap();
    assert!(kept.len() <= 40_000 && kept.contains(&earlier[37]) && !kept.contains(&earlier[38]));
    table.reload();
    assert!(table.review_view().review.is_complete());
}

#[test]
fn they_give_way_to_a_game_before_the_reserve_does_and_never_use_it() {
    let mut table = reviewed(BRANDUBH);
    table.follow("#game=flip-8&moves=a1");
    table.store.quota.replace(Some(table.store.used()));
    table.play("b2");
    assert_eq!((cache(&table), table.notices().as_str()), (None, ""));
    assert!(table.store.snapshot().contains_key("longhouse.reserve"));

    table.store.quota.replace(Some(table.store.used()));
    table.play("c3");
    table.press(Command::Resign);
    table.press(Command::Review);
    table.let_engine_work();
    assert!(table.review_view().review.is_complete() && cache(&table).is_none());
}

#[test]
fn the_edition_changes_with_the_engine_and_the_reasoning() {
    let mut hasher = FnvHasher::default();
    Variant::ALL.into_iter().for_each(|variant| hasher.write(weights(variant)));
    for table in [BRANDUBH, FLIP].map(reviewed) {
        hasher.write(table.review_view().review.to_text(table.game()).unwrap().as_bytes());
    }
    let edition = format!("const EDITION: &str = \"{:08x}\";", hasher.finish() as u32);
    let source = include_str!("../../../src/saved/library/reviews.rs");
    assert!(source.contains(&edition), "stored reviews are out of date: write {edition}");
}
