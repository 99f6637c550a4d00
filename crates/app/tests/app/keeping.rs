//! Nothing is lost: full and damaged stores, two tabs, backups and the released format.

use longhouse_app::{App, Backup, Command, Event, Theme};

use crate::table::{AGAINST_COMPUTER, Memory, Table};

#[test]
fn a_full_store_is_reported_and_catches_up_when_there_is_room() {
    let mut table = Table::at("#game=flip-8&moves=a1");
    table.store.quota.replace(Some(0));
    table.play("b2 c3");
    assert!(table.notices().starts_with("Your games are not being saved"));
    table.store.quota.replace(None);
    table.play("d4");
    assert_eq!(table.notices(), "");
    table.reload();
    assert_eq!(table.moves(), "a1 b2 c3 d4");
}

#[test]
fn the_oldest_move_lists_make_room_and_results_stay() {
    let mut table = Table::new();
    table.win();
    table.win();
    table.follow("#game=flip-8&moves=a1");
    table.store.quota.replace(Some(table.store.used()));
    table.play("b2");
    assert!(table.notices().contains("move lists of your oldest finished games were dropped"));
    table.reload();
    assert!(table.app.games().iter().map(|game| game.has_moves()).eq([true, true, false]));
    assert_eq!((table.moves().as_str(), table.app.records().total.wins), ("a1 b2", 2));
}

#[test]
fn what_cannot_be_read_is_kept_and_reported() {
    let mut table = Table::at("#game=flip-8&moves=a1");
    let odd = [
        ("longhouse.game.x", "{\"vers"),
        ("longhouse.game.y", r#"{"version":2}"#),
        ("longhouse.settings", "[]"),
    ];
    table
        .store
        .entries
        .borrow_mut()
        .extend(odd.map(|(key, text)| (key.to_owned(), text.to_owned())));
    table.reload();
    assert!(
        table.notices().starts_with(
            "2 saved entries could not be read. 1 saved entry came from a newer version"
        )
    );
    assert_eq!(table.moves(), "a1");
    table.send(Event::Settings(table.app.settings()));
    table.follow("#game=flip-8&id=y&moves=c3");
    assert!(odd.iter().all(|&(key, text)| table.store.snapshot()[key] == text));
}

#[test]
fn a_save_with_an_illegal_move_is_kept_and_reported() {
    let mut table = Table::at("#game=flip-8&id=g&moves=a1,b2");
    let damaged = table.store.snapshot()["longhouse.game.g"].replace("b2", "a1");
    table.store.entries.borrow_mut().insert("longhouse.game.g".to_owned(), damaged.clone());
    table.reload();
    assert!(table.notices().contains("could not be read"));
    assert!(table.app.view().board.is_movable);
    assert_eq!(table.store.snapshot()["longhouse.game.g"], damaged);
}

#[test]
fn two_tabs_on_one_game_follow_each_other_and_count_it_once() {
    let mut first = Table::at(AGAINST_COMPUTER);
    let mut second = Table::on(&first.store, 2);
    first.play("d2c2");
    second.send(Event::StoreChanged(None));
    assert_eq!((second.moves().as_str(), &second.request), ("d2c2", &None));
    first.press(Command::Resign);
    second.press(Command::Resign);
    second.wait(0);
    assert_eq!((first.app.records().total.losses, second.app.records().total.losses), (1, 1));
}

#[test]
fn a_tap_aimed_at_an_outdated_board_is_dropped() {
    let mut first = Table::at("#game=flip-8");
    let mut second = Table::on(&first.store, 2);
    first.play("a1");
    second.play("b2");
    assert_eq!(second.moves(), "a1");
}

#[test]
fn moves_made_at_the_same_instant_in_two_tabs_are_both_kept() {
    let mut first = Table::at("#game=flip-8&moves=a1");
    let mut second = Table::on(&Memory::holding(first.store.snapshot()), 2);
    first.play("b2");
    second.play("c3");
    first.store.entries.replace(second.store.snapshot());
    first.send(Event::StoreChanged(None));
    first.wait(0);
    let mut kept: Vec<_> = first
        .app
        .games()
        .iter()
        .map(|game| game.replay().unwrap().turns()[1].to_string())
        .collect();
    kept.sort();
    assert_eq!(kept, ["b2", "c3"]);
}

#[test]
fn restoring_merges_and_restoring_twice_changes_nothing() {
    let mut there = Table::at("#game=flip-8&id=longer&moves=a1,b2");
    there.follow("#game=flip-8&id=other&moves=a1,b2");
    there.win();
    let backup = there.app.backup().text();

    let mut here = Table::at("#game=flip-8&id=longer&moves=a1");
    here.follow("#game=flip-8&id=other&moves=a1,c3,d4");
    here.send(Event::Restore(format!("\u{feff}{backup}\r\n")));
    let mut listed = here.listed();
    listed.sort();
    assert_eq!(listed, ["2 moves", "2 moves", "3 moves", "Won"]);
    let once = here.store.snapshot();
    here.send(Event::Restore(backup));
    assert_eq!(here.store.snapshot(), once);
}

#[test]
fn a_bad_backup_changes_nothing_and_is_told_why() {
    let mut table = Table::new();
    table.win();
    let good = table.app.backup().text();
    for (text, why) in [
        ("hello".to_owned(), "not a Longhouse backup"),
        (good[..good.len() / 2].to_owned(), "not a Longhouse backup, or is damaged"),
        (good.replacen("\"version\":1", "\"version\":2", 1), "newer version"),
        (good.replace("d2c2", "d2d4"), "game 1 in the backup is damaged"),
        (" ".repeat(21 << 20), "over 20 MB"),
    ] {
        let mut fresh = Table::new();
        let before = fresh.store.snapshot();
        fresh.send(Event::Restore(text));
        assert!(fresh.answer.contains(why), "{}", fresh.answer);
        assert_eq!(fresh.store.snapshot(), before);
    }
}

#[test]
fn version_1_opens_whole() {
    let store =
        Memory::holding(serde_json::from_str(include_str!("../fixtures/store-v1.json")).unwrap());
    let backup = include_str!("../fixtures/backup-v1.json");
    let (mut stored, mut restored) = (Table::on(&store, 1), Table::new());
    restored.send(Event::Restore(backup.to_owned()));
    assert_eq!(stored.app.backup(), Backup::parse(backup).unwrap());
    for table in [&stored, &restored] {
        assert_eq!(table.notices(), "");
        assert_eq!(table.listed(), ["2 moves", "3 moves", "Attackers won", "Lost", "Won"]);
        assert_eq!(
            (table.app.records().total.games(), table.app.settings().theme),
            (2, Theme::Dark)
        );
        assert!(table.app.has_done(longhouse_app::lessons::all()[0].id));
    }
    assert_eq!(stored.moves(), "e4 f5");
}

#[test]
fn no_move_list_is_dropped_for_a_save_that_still_would_not_fit() {
    let mut table = Table::new();
    table.win();
    table.store.quota.replace(Some(table.store.used()));
    let text = format!("[game:flip-8]\n1. a1 b2\n[{}]", "long ".repeat(1000));
    table.send(Event::Import { text, assumed: None });
    assert!(table.notices().starts_with("Your games are not being saved"));
    assert!(table.app.games().iter().map(|game| game.has_moves()).eq([true, true]));
}

#[test]
fn a_backup_brings_back_moves_that_are_gone() {
    let mut table = Table::new();
    table.win();
    let backup = table.app.backup().text();
    table.press(Command::Undo);
    table.send(Event::Delete(table.app.open_game().clone()));
    table.send(Event::Restore(backup));
    assert_eq!(table.app.games()[0].replay().unwrap().plies(), 11);
    assert_eq!(table.app.records().total.games(), 1);
}

#[test]
fn stored_games_are_not_read_while_a_move_is_in_motion() {
    let mut table = Table::at("#game=flip-8&moves=a1");
    table.app = App::start(Box::new(table.store.clone()), None, 2, table.now);
    table.play("b2");
    table.wait(500);
    assert_eq!(table.app.store_revision(), None);
    table.wait(500);
    assert!(table.app.store_revision().is_some());
}
