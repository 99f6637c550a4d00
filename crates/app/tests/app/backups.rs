//! Saving and restoring a backup.

use longhouse_app::{Availability, Command, Event, GameId, Theme, file_text};

use crate::table::{Memory, Table, WINNING_LINE};

/// A table whose store holds so many won games.
fn with_wins(count: usize, seed: u64) -> Table {
    let mut table = Table::on(&Memory::default(), seed);
    (0..count).for_each(|_| table.win());
    table
}

fn restore(table: &mut Table, from: &mut Table) {
    table.send(Event::Restore(from.app.backup().text()));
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
    assert_eq!(here.lines(), ["a1 b2", "a1 b2", "a1 c3 d4", WINNING_LINE]);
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
        (good.replacen("\"version\":2", "\"version\":99", 1), "newer version"),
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
fn a_backup_that_does_not_fit_changes_nothing() {
    let (mut here, mut there) = (with_wins(10, 1), with_wins(20, 2));
    there.change_settings(|settings| settings.theme = Theme::Dark);
    here.store.quota.replace(Some(here.store.used() + 4_000));
    let before = here.store.snapshot();
    restore(&mut here, &mut there);
    assert!(here.answer.starts_with("Nothing was changed"), "{}", here.answer);
    assert_eq!((here.listed().len(), here.app.settings().theme), (10, Theme::System));
    assert!(here.store.snapshot() == before);
    assert_eq!(here.notices(), "");
}

#[test]
fn a_backup_given_to_import_offers_to_restore_it() {
    let backup = with_wins(2, 2).app.backup().text();
    let mut table = Table::new();
    table.import(&backup[..backup.len() - 9], None);
    assert!(table.answer.contains("is damaged"), "{}", table.answer);
    assert_eq!(table.app.availability(Command::RestoreBackup), Availability::Hidden);
    table.import(&backup, None);
    assert!(table.answer.starts_with("That is a backup of 2 games."), "{}", table.answer);
    assert!(table.listed().is_empty());
    table.press(Command::RestoreBackup);
    assert_eq!(table.listed(), ["Won", "Won"]);
}

#[test]
fn a_backup_in_another_encoding_is_read_exactly_or_refused_by_its_cause() {
    let backup = include_str!("../fixtures/backup-v1.json").replace("Иван", "Bjørn \u{fffd}");
    let with_mark = format!("\u{feff}{backup}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| with_mark.encode_utf16().flat_map(bytes).collect();
    for bytes in [with_mark.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
    {
        assert_eq!(file_text(&bytes).as_ref(), Ok(&backup));
    }
    let windows_1252 =
        |text: &str| Vec::from_iter(text.chars().map(|c| c.try_into().unwrap_or(b'?')));
    let refusal = file_text(&windows_1252(&backup)).unwrap_err();
    assert!(refusal.to_string().contains("Windows-1252"));

    let mut table = Table::new();
    table.import(&file_text(&windows_1252("[game:flip-8]\n[white:Åsa]\n1. a1 b2")).unwrap(), None);
    assert_eq!(table.moves(), "a1 b2");
}

#[test]
fn with_storage_blocked_a_backup_lasts_for_the_visit_and_says_so() {
    let store = Memory::default();
    store.is_blocked.set(true);
    let mut table = Table::on(&store, 2);
    restore(&mut table, &mut with_wins(2, 1));
    assert!(table.answer.contains("for this visit only") && !table.answer.contains("restored"));
    assert_eq!(table.listed(), ["Won", "Won"]);
}

#[test]
fn the_longer_line_wins_however_often_the_other_was_saved() {
    let mut a = Table::at("#game=flip-8&moves=a1");
    let mut b = Table::on(&Memory::default(), 2);
    restore(&mut b, &mut a);
    b.send(Event::Open(a.app.open_game().clone()));
    b.play("b2");
    for _ in 0..3 {
        a.play("h8");
        a.press(Command::Undo);
    }
    restore(&mut a, &mut b);
    assert_eq!((a.lines(), a.moves()), (vec!["a1 b2".to_owned()], "a1 b2".to_owned()));
    a.press(Command::Resign);
    assert_eq!(a.app.stats().boards[0].two_players.games(), 1);
}

#[test]
fn a_game_that_parted_ways_counts_once_on_both_devices() {
    let mut a = Table::at("#game=flip-8&id=g&moves=a1,b2,c3");
    let mut b = Table::on(&Memory::default(), 2);
    b.follow("#game=flip-8&id=g&moves=a1,h8");
    b.press(Command::Resign);
    restore(&mut a, &mut b);
    a.press(Command::Resign);
    assert!(a.status().ends_with("A copy, which Progress does not count."), "{}", a.status());
    restore(&mut b, &mut a);
    for table in [&a, &b] {
        assert_eq!(table.lines(), ["a1 b2 c3", "a1 h8"]);
        assert_eq!(table.app.stats().boards[0].two_players.games(), 1);
    }
}

#[test]
fn games_from_a_newer_release_are_left_out_and_the_rest_is_restored() {
    let backup = with_wins(3, 1).app.backup().text();
    let backup = backup.replacen("brandubh", "tablut", 1).replacen("king-captured", "swept", 2);
    let mut table = Table::on(&Memory::default(), 2);
    table.send(Event::Restore(backup));
    assert_eq!(
        table.answer,
        "Your settings and 1 game were restored. Left out, as coming from a newer version of Longhouse: 2 games."
    );
    assert_eq!(table.listed(), ["Won"]);
}

#[test]
fn a_game_restored_beside_its_damaged_entry_counts_once() {
    let mut table = with_wins(1, 1);
    let (backup, key) =
        (table.app.backup().text(), format!("longhouse.game.{}", table.app.open_game()));
    table.follow("#game=flip-8");
    table.store.entries.borrow_mut().insert(key, "{".to_owned());
    table.reload();
    for _ in 0..2 {
        table.send(Event::Restore(backup.clone()));
        assert_eq!(table.app.stats().total.wins, 1);
        table.press(Command::DiscardUnreadable);
    }
}

#[test]
fn a_backup_mends_a_game_with_illegal_moves() {
    for damage in ["a1 b2 a1", "a1 a1"] {
        let mut table = Table::at("#game=flip-8&id=g&moves=a1,b2");
        let backup = table.app.backup().text();
        let damaged = table.store.snapshot()["longhouse.game.g"].replace("a1 b2", damage);
        table.store.entries.borrow_mut().insert("longhouse.game.g".to_owned(), damaged);
        table.reload();
        table.send(Event::Restore(backup));
        table.send(Event::Open(GameId::parse("g").unwrap()));
        assert_eq!(table.moves(), "a1 b2");
    }
}
