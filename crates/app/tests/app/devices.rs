//! Devices that stay in step by backups.

use longhouse_app::{Availability, Command, Event, Gesture, Sent};
use serde_json::json;

use crate::table::{Memory, Table, line_of};

fn device(seed: u64) -> Table {
    Table::on(&Memory::default(), seed)
}

fn carry(from: &mut Table, to: &mut Table) {
    to.send(Event::Restore(from.app.backup().text()));
}

/// Restores `a` on a new device, and opens the same game there.
fn second_device(a: &mut Table) -> Table {
    let mut b = device(2);
    carry(a, &mut b);
    b.send(Event::Open(a.app.open_game().clone()));
    b
}

fn exchange(a: &mut Table, b: &mut Table) {
    for _ in 0..3 {
        carry(a, b);
        carry(b, a);
    }
}

fn results(table: &Table) -> u32 {
    table.app.stats().boards.iter().map(|board| board.two_players.games()).sum()
}

#[test]
fn a_move_taken_back_on_one_device_is_taken_back_on_the_other() {
    let old = json!({"version": 1, "id": "g", "revision": 9, "game": "flip-8", "moves": "a1 b2"});
    let old = Memory::holding([("longhouse.game.g".to_owned(), old.to_string())].into());
    for mut a in [Table::at("#game=flip-8&moves=a1,b2"), Table::on(&old, 1)] {
        let mut b = second_device(&mut a);
        b.press(Command::Undo);
        b.play("c3");
        exchange(&mut a, &mut b);
        assert_eq!([a.lines(), b.lines()], [["a1 c3"]; 2]);
        assert_eq!(a.moves(), "a1 c3");
        a.press(Command::Resign);
        assert_eq!(results(&a), 1);
    }
}

#[test]
fn a_fork_makes_one_copy_however_the_two_go_on() {
    for finisher in 0..2 {
        let mut a = Table::at("#game=flip-8&moves=a1");
        let mut b = second_device(&mut a);
        a.play("b2 c3");
        b.play("h8");
        carry(&mut b, &mut a);
        assert!(a.answer.contains("1 game went two ways"), "{}", a.answer);
        b.play("g7 f6");
        carry(&mut b, &mut a);
        [&mut a, &mut b][finisher].press(Command::Resign);
        exchange(&mut a, &mut b);
        assert_eq!([a.lines(), b.lines()], [["a1 b2 c3", "a1 h8 g7 f6"]; 2]);
        assert_eq!(results(&a), results(&b));
    }
}

#[test]
fn an_edited_comment_keeps_its_new_text() {
    let mut a = Table::at("#game=flip-8&moves=a1");
    a.press(Command::Analyse);
    a.write_comment("A fine start");
    let (mut b, old) = (second_device(&mut a), a.app.backup().text());
    b.press(Command::Analyse);
    b.write_comment("A fine");
    exchange(&mut a, &mut b);
    a.play("b2");
    a.send(Event::Restore(old));
    exchange(&mut a, &mut b);
    for table in [&mut a, &mut b] {
        let backup = table.app.backup().text();
        assert!(backup.contains(r#""moves":"a1 b2","comments":[[1,"A fine"]]"#), "{backup}");
    }
}

#[test]
fn a_game_by_link_keeps_its_friend() {
    let mut a = Table::at("#game=flip-8&friend=black&second=Bo");
    a.play("a1");
    let mut b = second_device(&mut a);
    b.press(Command::Undo);
    b.play("c3");
    b.gesture(Gesture::Sent(Sent::Copied));
    exchange(&mut a, &mut b);
    for table in [&a, &b] {
        assert_eq!(table.lines(), ["c3"]);
        assert!(table.app.games()[0].awaiting().is_some());
    }
}

#[test]
fn a_deleted_game_comes_back_only_when_asked_and_is_deleted_nowhere_else() {
    for reset in [false, true] {
        let mut a = device(1);
        a.win();
        let mut b = second_device(&mut a);
        let id = a.app.open_game().clone();
        a.send(if reset { Event::Command(Command::ResetStats) } else { Event::Delete(id) });
        exchange(&mut a, &mut b);
        assert_eq!((a.lines().len(), b.lines().len()), (0, 1));
        assert_eq!([&a, &b].map(|it| it.app.stats().total.wins), [u32::from(!reset), 1]);
        assert_eq!(a.answer, "Your settings were restored. Left out, as deleted here: 1 game.");
        a.press(Command::RestoreDeleted);
        a.reload();
        assert_eq!((a.lines().len(), a.app.stats().total.wins), (1, 1));
        assert_eq!(a.app.availability(Command::RestoreDeleted), Availability::Hidden);
    }
}

#[test]
fn the_result_of_a_deleted_game_travels_and_counts_once() {
    let mut a = Table::at("#game=flip-8&moves=a1");
    let (mut b, mut c) = (second_device(&mut a), device(3));
    a.press(Command::Resign);
    a.send(Event::Delete(a.app.open_game().clone()));
    exchange(&mut a, &mut b);
    carry(&mut a, &mut c);
    assert_eq!([&a, &b, &c].map(results), [1; 3]);
    b.press(Command::Resign);
    exchange(&mut b, &mut c);
    assert_eq!(([&b, &c].map(results), c.lines()), ([1; 2], vec!["a1".to_owned()]));
}

/// Two devices in one analysis, at its comment "old".
fn analysts() -> [Table; 2] {
    let mut a = Table::at("#game=flip-8&moves=a1");
    a.press(Command::Analyse);
    a.write_comment("old");
    a.gesture(Gesture::Name("Old".to_owned()));
    let mut b = second_device(&mut a);
    b.press(Command::Analyse);
    [a, b]
}

/// On the board, after a1.
fn comment(table: &Table) -> String {
    let tree = table.analysis_view().tree;
    tree.comment(tree.children(0)[0]).to_owned()
}

#[test]
fn a_text_edited_on_one_device_stays_edited_whatever_else_the_other_changed() {
    let edits = [&["new"][..], &["ol"], &[""], &["o", "", "new"], &["new", "old"]];
    for (texts, elsewhere) in edits.into_iter().flat_map(|it| [(it, "b2"), (it, "b2 c3 d4 e5 f6")])
    {
        let [mut a, mut b] = analysts();
        for text in texts {
            a.write_comment(text);
            a.gesture(Gesture::Name((*text).to_owned()));
        }
        b.play(elsewhere);
        b.write_comment("old");
        exchange(&mut a, &mut b);
        for table in [&a, &b] {
            let (last, backup) = (texts[texts.len() - 1], table.store.snapshot());
            assert_eq!((comment(table).as_str(), table.analysis_view().name), (last, last));
            let end = format!(r#"[{},"old"]"#, elsewhere.split(' ').count() + 1);
            assert!(backup.values().any(|it| it.contains(elsewhere) && it.contains(&end)));
        }
    }
}

#[test]
fn a_comment_changed_back_stays_changed_back() {
    let [mut a, mut b] = analysts();
    a.write_comment("new");
    exchange(&mut a, &mut b);
    b.write_comment("old");
    a.play("b2");
    exchange(&mut a, &mut b);
    assert_eq!([&a, &b].map(comment), ["old"; 2]);
}

#[test]
fn a_comment_edited_on_both_devices_keeps_both_texts() {
    for texts in [[["x", "yes"], ["z", "no"]], [["no", "yes"], ["yes", "no"]]] {
        let mut tables = analysts();
        for (table, texts) in tables.iter_mut().zip(texts) {
            texts.into_iter().for_each(|text| table.write_comment(text));
        }
        let [a, b] = &mut tables;
        exchange(a, b);
        assert!(["yes\nno", "no\nyes"].contains(&comment(a).as_str()), "{}", comment(a));
        assert_eq!(comment(a), comment(b));
    }
}

#[test]
fn a_stray_resignation_on_a_stale_device_does_not_take_the_friend_from_the_live_game() {
    let mut a = Table::at("#game=flip-8&id=g&friend=white&moves=a1");
    let mut b = second_device(&mut a);
    a.press(Command::Resign);
    b.follow("#game=flip-8&id=g&friend=white&moves=a1,b2,c3");
    exchange(&mut a, &mut b);
    for table in [&a, &b] {
        let live = table.app.games().into_iter().find(|game| game.awaiting().is_some()).unwrap();
        assert_eq!(
            (line_of(&live.replay().unwrap()).as_str(), table.lines().len()),
            ("a1 b2 c3", 2)
        );
    }
}

#[test]
fn versions_that_parted_before_there_was_ancestry_make_one_copy_and_the_later_counts() {
    let [mut a, mut b] = [(1, "a1 b2"), (2, "a1 c3")].map(|(updated, moves)| {
        let old =
            json!({"version": 1, "id": "g", "updated": updated, "game": "flip-8", "moves": moves});
        let store = Memory::holding([("longhouse.game.g".to_owned(), old.to_string())].into());
        Table::on(&store, updated)
    });
    exchange(&mut a, &mut b);
    b.play("d4");
    b.press(Command::Resign);
    a.press(Command::Resign);
    exchange(&mut a, &mut b);
    assert_eq!([a.lines(), b.lines()], [["a1 b2", "a1 c3 d4"]; 2]);
    assert_eq!([&a, &b].map(results), [1; 2]);
}

#[test]
fn a_reset_takes_no_result_from_another_device_and_gets_none_back() {
    let reopened =
        json!({"version": 1, "id": "g", "game": "flip-8", "moves": "a1", "score": {"at": 1}});
    let [mut a, mut b] = [1, 2].map(|seed| {
        let entries = [("longhouse.game.g".to_owned(), reopened.to_string())];
        Table::on(&Memory::holding(entries.into()), seed)
    });
    a.press(Command::ResetStats);
    a.play("b2");
    exchange(&mut a, &mut b);
    assert_eq!(([&a, &b].map(results), a.lines()), ([0, 1], vec!["a1 b2".to_owned()]));
}

#[test]
fn a_move_that_crossed_a_resignation_stays_noted_whichever_device_changed_more() {
    let mut a = Table::at("#game=flip-8&id=g&friend=white&moves=a1");
    let (mut b, mut friend) = (second_device(&mut a), device(3));
    friend.follow("#game=flip-8&id=g&friend=black&moves=a1");
    friend.press(Command::Resign);
    let resignation = friend.send_move();
    a.play("b2");
    b.play("c3");
    b.press(Command::Undo);
    [&mut a, &mut b].into_iter().for_each(|table| table.follow(&resignation));
    exchange(&mut a, &mut b);
    assert!([a, b].iter().all(|table| table.app.record().contains("b2 crossed the resignation")));
}
