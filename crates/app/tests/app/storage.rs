//! Stores that are full, blocked or damaged.

use longhouse_app::{App, Command, Event, Theme, lessons, worker::Reply};
use longhouse_rules::Family;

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
fn what_cannot_be_read_is_kept_and_reported() {
    let mut table = Table::at("#game=flip-8&moves=a1");
    let odd = [
        ("longhouse.game.x", "{\"vers"),
        ("longhouse.game.y", r#"{"version":99}"#),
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
    table.computer_plays("d1d3");
    table.play("f4c4");
    assert_eq!(table.game().plies(), 2);
    assert_eq!(table.store.snapshot()["longhouse.game.g"], damaged);
}

#[test]
fn stored_games_are_not_read_while_a_move_is_in_motion() {
    let mut table = Table::at("#game=flip-8&moves=a1");
    table.app = App::start(Box::new(table.store.clone()), None, 2, table.now);
    table.press(Command::Continue);
    table.play("b2");
    table.wait(500);
    assert_eq!(table.app.store_revision(), None);
    table.wait(500);
    assert!(table.app.store_revision().is_some());
}

#[test]
fn nothing_is_promised_to_be_kept_while_it_is_not() {
    let mut table = Table::at(AGAINST_COMPUTER);
    table.store.fill();
    table.play("d2c2");
    table.send(Event::UpdateReady);
    for _ in 0..3 {
        table.send(Event::Worker(Reply::Failed("it crashed".to_owned())));
    }
    assert!(table.notices().contains("updating would lose"));
    assert!(!(table.notices() + &table.status()).contains("kept"), "{}", table.notices());
    table.store.free();
    table.send(Event::StoreChanged(Some("another site's key".to_owned())));
    assert!(table.notices().ends_with("Your game will be kept."));
    assert_eq!(table.status(), "The computer has stopped. Your game is kept.");
}

#[test]
fn settings_and_lessons_are_saved_beside_damaged_ones_until_those_are_erased() {
    let keys = ["longhouse.settings", "longhouse.lessons", "longhouse.recent"];
    let store = Memory::holding(keys.map(|key| (key.to_owned(), "[]".to_owned())).into());
    let mut table = Table::on(&store, 1);
    table.change_settings(|settings| settings.theme = Theme::Dark);
    table.finish_lesson("edge");
    for erases in [false, true] {
        if erases {
            store.fill();
            table.press(Command::DiscardUnreadable);
        }
        table.reload();
        assert_eq!((table.app.settings().theme, table.app.has_done("edge")), (Theme::Dark, true));
        assert_eq!(keys.map(|key| store.snapshot()[key] == "[]"), [!erases; 3]);
    }
    assert!(!table.notices().contains("could not be read"));
    assert!(store.snapshot().keys().all(|key| !key.ends_with(".2")));
}

#[test]
fn looking_reads_nothing_from_the_store() {
    let mut table = Table::at("#game=brandubh&moves=d2c2,d3e3");
    let reads = table.store.reads.get();
    table.send(Event::Hover("c2".parse().ok()));
    table.click("c2");
    table.press(Command::PreviousMove);
    table.send(Event::ShowPly(2));
    table.send(Event::Wake);
    assert_eq!(table.store.reads.get(), reads);
}

#[test]
fn a_game_in_which_only_the_computer_moved_is_not_kept() {
    let mut table = Table::new();
    for _ in 0..3 {
        table.follow("#game=brandubh&computer=attackers");
        table.computer_plays("d2c2");
    }
    assert_eq!(table.store.games().len(), 1);
    assert!(table.listed().is_empty());
    table.play("d3e3");
    assert_eq!(table.listed(), ["1 move"]);
}

#[test]
fn settings_saved_beside_damaged_ones_outlast_an_older_release_erasing_those() {
    let store = Memory::holding([("longhouse.settings".to_owned(), "[]".to_owned())].into());
    let mut table = Table::on(&store, 1);
    table.change_settings(|settings| settings.theme = Theme::Dark);
    store.entries.borrow_mut().remove("longhouse.settings");
    table.reload();
    assert_eq!(table.app.settings().theme, Theme::Dark);
}

#[test]
fn settings_that_do_not_fit_are_not_mistaken_for_games() {
    let mut table = Table::new();
    table.store.fill();
    table.change_settings(|settings| settings.sound = false);
    assert!(table.notices().starts_with("Your games are saved, but"), "{}", table.notices());
}

#[test]
fn a_familys_last_game_is_not_passed_over_in_silence_when_it_is_damaged() {
    let mut table = Table::at("#game=flip-8&id=g&moves=a1,b2");
    table.follow("#game=brandubh");
    let damaged = table.store.snapshot()["longhouse.game.g"].replace("a1 b2", "a1 a1");
    table.store.entries.borrow_mut().insert("longhouse.game.g".to_owned(), damaged);
    table.reload();
    let last = lessons::all().iter().rfind(|lesson| lesson.family == Family::RuinLink).unwrap();
    table.finish_lesson(last.id);
    assert!(table.notices().contains("its moves are damaged"));
}

#[test]
fn a_game_whose_entry_is_damaged_while_it_is_played_is_saved_again_beside_it() {
    let mut table = Table::at("#game=brandubh&id=g&moves=d2e2");
    let damaged = table.store.snapshot()["longhouse.game.g"].replace("d2e2", "d2e3");
    table.store.entries.borrow_mut().insert("longhouse.game.g".to_owned(), damaged.clone());
    table.play("d3b3");
    table.reload();
    assert_eq!(table.moves(), "d2e2 d3b3");
    assert_eq!(table.store.snapshot()["longhouse.game.g"], damaged);
}
