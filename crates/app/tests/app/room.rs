//! A store that runs out of room: nothing is erased unasked.

use std::collections::BTreeMap;

use longhouse_app::{Command, Event, GameId, Millis, Notice, Theme};
use serde_json::{Value, json};

use crate::table::{AGAINST_COMPUTER, Memory, RESERVE_KEY, Table, WINNING_LINE};

const QUOTA: usize = 300_000;
const DAY: Millis = 24 * 3_600_000;

/// A won game as version 1 stored it.
fn old_win(index: u64) -> Value {
    let at = 1_700_000_000_000 + index;
    json!({
        "version": 1, "id": format!("old{index}"), "revision": 12, "updated": at,
        "game": "brandubh", "origin": "here", "computer": {"side": "second", "level": "easy"},
        "moves": WINNING_LINE, "ending": {"winner": "first", "reason": "king-captured"},
        "score": {"at": at, "winner": "first", "helped": false, "moves": 6, "margin": 4, "most_taken": 1},
    })
}

/// With no reserve and not a character to spare.
fn brimful(games: impl IntoIterator<Item = Value>) -> Memory {
    let key = |game: &Value| format!("longhouse.game.{}", game["id"].as_str().unwrap());
    let mut entries: BTreeMap<_, _> =
        games.into_iter().map(|game| (key(&game), game.to_string())).collect();
    let fixture: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../fixtures/store-v1.json")).unwrap();
    entries.extend(fixture.into_iter().filter(|(key, _)| !key.starts_with("longhouse.game.")));
    let store = Memory::holding(entries);
    store.fill();
    store
}

/// Filled with imports until one is refused.
fn filled_by_imports() -> Table {
    let store = Memory::default();
    store.quota.replace(Some(QUOTA));
    let mut table = Table::on(&store, 1);
    (0..3).for_each(|_| table.win());
    for length in [50_000, 5_000, 500, 1] {
        table.answer.clear();
        while table.answer.is_empty() {
            let comment = format!("{}{}", table.now, "x".repeat(length));
            table.import(&format!("[game:flip-8]\n1. a1 b2\n[{comment}]"), None);
        }
    }
    table
}

#[test]
fn a_record_or_a_link_that_does_not_fit_is_refused_and_changes_nothing() {
    let mut table = filled_by_imports();
    let before = table.store.snapshot();
    table.import(&format!("[game:flip-8]\n1. a1 b2\n[{}]", "long ".repeat(100_000)), None);
    assert!(table.answer.contains("no room for this record"), "{}", table.answer);
    let diagonals = "a1,b2,c3,d4,e5,f6,g7,h8,a8,b7,c6,d5,e4,f3,g2,h1";
    table.follow(&format!("#game=flip-12&moves={diagonals},l1,l3,l5,l7,l9,l11,a12,c12,e12,g12"));
    assert!(table.notices().contains("no room for the game in this link"), "{}", table.notices());
    assert!(table.store.snapshot() == before);
}

#[test]
fn the_reserve_saves_play_settings_and_lessons_and_its_use_is_told() {
    let mut table = filled_by_imports();
    let games = table.lines().len();
    assert_eq!(table.notices(), "");
    (0..3).for_each(|_| table.win());
    table.change_settings(|settings| settings.theme = Theme::Dark);
    table.finish_lesson("edge");
    assert!(!table.app.has_unsaved_work());
    table.reload();
    assert_eq!((table.lines().len(), table.app.stats().total.wins), (games + 3, 6));
    assert!(table.app.settings().theme == Theme::Dark && table.app.has_done("edge"));
    assert_eq!(table.app.view().notices, [Notice::StorageLow]);

    let first_import = table.app.games().iter().rev().nth(3).unwrap().id().clone();
    table.send(Event::Delete(first_import));
    assert_eq!(table.notices(), "");
    assert!(table.store.snapshot().contains_key(RESERVE_KEY));
}

#[test]
fn a_friends_next_move_comes_in_when_only_the_reserve_is_left() {
    let mut table = Table::at("#game=flip-8&id=g&moves=a1,b2");
    table.store.quota.replace(Some(table.store.used()));
    table.follow("#game=flip-8&id=g&moves=a1,b2,c3");
    table.reload();
    assert_eq!(table.moves(), "a1 b2 c3");
}

#[test]
fn a_store_that_an_earlier_release_filled_opens_whole_and_stays_playable() {
    let mut table = Table::on(&brimful((0..200).map(old_win)), 1);
    assert_eq!((table.lines().len(), table.app.stats().total.wins), (200, 200));
    table.win();
    table.change_settings(|settings| settings.sound = false);
    table.reload();
    assert_eq!(table.lines(), [WINNING_LINE; 201]);
    assert_eq!((table.app.stats().total.wins, table.app.settings().sound), (201, false));
    assert_eq!(table.app.view().notices, [Notice::StorageLow]);
}

#[test]
fn the_backup_of_such_a_store_restores_whole_into_an_empty_browser() {
    let commented = |index| {
        let mut game = old_win(index);
        game["comments"] = json!([[1, "x".repeat(100_000)]]);
        game
    };
    for games in [Vec::from_iter((0..400).map(old_win)), (0..2).map(commented).collect()] {
        let full = brimful(games.clone());
        let as_written_then = json!({"version": 1, "games": games}).to_string();
        for backup in [as_written_then, Table::on(&full, 1).app.backup().text()] {
            let empty = Memory::default();
            empty.quota.replace(*full.quota.borrow());
            let mut table = Table::on(&empty, 2);
            table.send(Event::Restore(backup));
            table.reload();
            assert_eq!(table.lines(), vec![WINNING_LINE; games.len()], "{}", table.answer);
            assert_eq!(table.app.stats().total.wins as usize, games.len());
        }
    }
}

#[test]
fn a_game_that_an_earlier_release_shortened_counts_and_a_backup_fills_it_in() {
    let mut shortened = old_win(0);
    shortened.as_object_mut().unwrap().remove("moves");
    let store = brimful([shortened]);
    store.free();
    let mut table = Table::on(&store, 1);
    assert_eq!((table.app.stats().total.wins, table.notices().as_str()), (1, ""));
    table.send(Event::Restore(json!({"version": 1, "games": [old_win(0)]}).to_string()));
    assert_eq!((table.app.stats().total.wins, table.lines()), (1, vec![WINNING_LINE.to_owned()]));
}

#[test]
fn deleting_keeps_results_unless_the_player_says_otherwise() {
    let mut table = Table::on(&brimful((0..10).map(old_win)), 1);
    let state = |table: &Table| (table.lines().len(), table.app.stats().total.wins);
    table.send(Event::Delete(table.app.games()[0].id().clone()));
    assert_eq!(state(&table), (9, 10));
    table.send(Event::DeleteGameAndResult(table.app.games()[1].id().clone()));
    assert_eq!(state(&table), (8, 9));
    table.send(Event::DeleteOldest { count: 3, with_results: false });
    assert_eq!(table.answer, "Deleted: 3 games. Results still count.");
    table.send(Event::DeleteOldest { count: 2, with_results: true });
    table.reload();
    assert_eq!((state(&table), table.app.count_old_games()), ((3, 7), 3));
    let left = table.app.games().into_iter().filter(|game| game.has_moves());
    assert!(left.map(|game| game.id().as_str()).eq(["old7", "old6", "old5"]));
}

#[test]
fn only_what_the_player_has_made_counts_as_unsaved() {
    let acts: [fn(&mut Table); 3] = [
        |table| table.play("d2c2"),
        |table| table.finish_lesson("edge"),
        |table| table.change_settings(|settings| settings.sound = false),
    ];
    for act in acts {
        let store = Memory::default();
        store.is_blocked.set(true);
        let mut table = Table::on(&store, 1);
        table.follow(AGAINST_COMPUTER);
        assert!(!table.app.has_unsaved_work());
        act(&mut table);
        assert!(table.app.has_unsaved_work());
        store.is_blocked.set(false);
        table.send(Event::StoreChanged(None));
        assert!(!table.app.has_unsaved_work());
    }
}

#[test]
fn a_browser_that_may_erase_the_store_is_told_of_once_there_is_something_to_lose_and_rarely() {
    let mut table = Table::at(AGAINST_COMPUTER);
    let warns = |table: &mut Table| {
        table.reload();
        table.press(Command::Home);
        table.send(Event::StoreUnprotected);
        table.app.view().notices == [Notice::StorageAtRisk]
    };
    assert!(!warns(&mut table));
    table.press(Command::Continue);
    table.play_winning_line();
    // Away from Home it is neither shown nor spent.
    table.send(Event::StoreUnprotected);
    assert_eq!(table.notices(), "");
    assert!(warns(&mut table));
    table.wait(29 * DAY);
    assert!(!warns(&mut table));
    table.wait(DAY);
    assert!(warns(&mut table));
    table.press(Command::NewAnalysis);
    assert_eq!(table.notices(), "");
}

#[test]
fn the_offer_to_back_up_waits_for_home_and_stays_there() {
    let mut table = Table::new();
    table.win();
    table.send(Event::StoreUnprotected);
    table.reload();
    for (command, is_offered) in
        [(Command::Review, false), (Command::Home, true), (Command::Continue, false)]
    {
        table.press(command);
        assert_eq!(table.app.view().notices.contains(&Notice::StorageAtRisk), is_offered);
    }
}

#[test]
fn deleting_a_game_saves_at_once_what_was_waiting_for_room() {
    // Games are written in the order of their ids.
    for id in ["0", "z"] {
        let mut large = old_win(0);
        (large["id"], large["comments"]) = (json!(id), json!([[1, "x".repeat(5_000)]]));
        let mut table = Table::on(&brimful([large]), 1);
        table.win();
        table.change_settings(|settings| settings.sound = false);
        assert!(table.app.has_unsaved_work());
        table.send(Event::Delete(GameId::parse(id).unwrap()));
        assert!(!table.app.has_unsaved_work());
        table.reload();
        assert_eq!((table.app.stats().total.wins, table.app.settings().sound), (2, false));
    }
}

#[test]
fn a_store_full_of_shortened_games_stays_playable_and_can_be_emptied() {
    let shortened = |index| {
        let mut game = old_win(index);
        game.as_object_mut().unwrap().remove("moves");
        game
    };
    let mut table = Table::on(&brimful((0..100).map(shortened)), 1);
    table.win();
    table.change_settings(|settings| settings.sound = false);
    table.reload();
    assert_eq!((table.app.stats().total.wins, table.app.settings().sound), (101, false));
    table.press(Command::ResetStats);
    table.reload();
    assert!(
        table.app.games().is_empty() && table.store.used() < table.store.quota.take().unwrap() / 2
    );
}
