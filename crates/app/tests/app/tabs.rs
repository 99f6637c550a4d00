//! Two tabs on one store.

use longhouse_app::{Command, Event};

use crate::table::{AGAINST_COMPUTER, Memory, Table};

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
    assert_eq!((first.app.stats().total.losses, second.app.stats().total.losses), (1, 1));
}

#[test]
fn a_tap_aimed_at_an_outdated_board_is_dropped() {
    let mut first = Table::at("#game=flip-8");
    let mut second = Table::on(&first.store, 2);
    first.play("a1");
    second.play("b2");
    assert_eq!(second.moves(), "a1");
    first.reload();
    assert_eq!(first.moves(), "a1");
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
fn two_lines_played_in_a_full_store_are_both_kept_whichever_tab_finds_the_room() {
    for (finisher_is_first, has_moved_on) in
        [(false, false), (false, true), (true, false), (true, true)]
    {
        let mut finisher = Table::at("#game=flip-8&moves=a1");
        let mut other = Table::on(&finisher.store, 2);
        finisher.store.quota.replace(Some(0));
        finisher.play("b2");
        finisher.press(Command::Resign);
        if has_moved_on {
            finisher.follow("#game=brandubh");
        }
        other.play("c3 d4 e5 f6");
        finisher.store.free();
        let mut tabs = [&mut other, &mut finisher];
        tabs.rotate_left(finisher_is_first.into());
        for index in [0, 1, 0] {
            tabs[index].send(Event::StoreChanged(None));
            tabs[index].wait(0);
        }

        assert_eq!(other.moves(), "a1 c3 d4 e5 f6");
        assert!(other.notices().contains("Both are under My games"), "{}", other.notices());
        let later = Table::on(&other.store, 3);
        assert_eq!(later.lines(), ["a1 b2", "a1 c3 d4 e5 f6"]);
        assert_eq!(later.app.stats().boards[0].two_players.games(), 1);
    }
}

#[test]
fn lessons_done_in_two_tabs_with_a_full_store_add_up() {
    let mut first = Table::new();
    let mut second = Table::on(&first.store, 2);
    first.store.fill();
    first.finish_lesson("edge");
    second.finish_lesson("moving");
    first.store.free();
    for tab in [&mut first, &mut second] {
        tab.send(Event::StoreChanged(None));
    }
    first.reload();
    assert!(first.app.has_done("edge") && first.app.has_done("moving"));
}

#[test]
fn a_lesson_goes_on_when_another_tab_moves_and_a_review_does_not() {
    let mut first = Table::at("#game=flip-8");
    let mut second = Table::on(&first.store, 2);
    second.send(Event::StartLesson("moving".to_owned()));
    first.play("a1");
    second.send(Event::StoreChanged(None));
    assert_eq!(second.heading(), "Moving · 1 of 2");

    first.import("[game:flip-8] a1", None);
    second.send(Event::Open(first.app.open_game().clone()));
    second.press(Command::Review);
    first.play("b2");
    second.send(Event::StoreChanged(None));
    assert_eq!((second.is_playing(), second.moves().as_str()), (true, "a1 b2"));
}

#[test]
fn a_result_outlasts_a_lagging_tab_that_saved_more_often() {
    let mut first = Table::at("#game=flip-8&moves=a1");
    let mut second = Table::on(&Memory::holding(first.store.snapshot()), 2);
    first.play("b2");
    first.press(Command::Resign);
    second.play("c3 d4 e5");
    first.store.entries.replace(second.store.snapshot());
    first.send(Event::StoreChanged(None));
    first.reload();
    assert_eq!(first.lines(), ["a1 b2", "a1 c3 d4 e5"]);
    assert_eq!(first.app.stats().boards[0].two_players.games(), 1);
}

#[test]
fn a_tab_of_an_earlier_release_is_followed_and_overwrites_no_move() {
    let mut table = Table::new();
    let write_as_version_1 = |table: &mut Table, moves: &str| {
        let entry = format!(r#"{{"version":1,"id":"g","game":"flip-8","moves":"{moves}"}}"#);
        table.store.entries.borrow_mut().insert("longhouse.game.g".to_owned(), entry);
        table.send(Event::StoreChanged(Some("longhouse.game.g".to_owned())));
    };
    write_as_version_1(&mut table, "a1 b2");
    table.send(Event::Open(table.app.games()[0].id().clone()));
    write_as_version_1(&mut table, "a1 c3");
    assert_eq!((table.moves(), table.lines()), ("a1 c3".to_owned(), vec!["a1 c3".to_owned()]));
    table.play("d4");
    write_as_version_1(&mut table, "a1 c3 h8");
    table.reload();
    assert_eq!(table.lines(), ["a1 c3 d4", "a1 c3 h8"]);
}

#[test]
fn an_open_analysis_shows_what_another_tab_wrote_so_that_nobody_types_over_it_unseen() {
    let mut first = Table::at("#game=flip-8&moves=a1");
    let mut second = Table::on(&first.store, 2);
    [&mut first, &mut second].into_iter().for_each(|tab| tab.press(Command::Analyse));
    for text in ["A fine start", "A start"] {
        first.write_comment(text);
        second.send(Event::StoreChanged(None));
        second.wait(0);
        let tree = second.analysis_view().tree;
        assert_eq!(tree.comment(tree.current()), text);
    }
}
