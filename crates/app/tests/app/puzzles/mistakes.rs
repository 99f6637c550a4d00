//! Mistakes that come back, and the attempts from which all records follow.

use longhouse_app::{Command, Event, Millis};
use longhouse_engine::prover::Goal;
use longhouse_rules::Variant;

use super::solving::find;
use crate::table::{Memory, Table};

const MINUTE: Millis = 60_000;
const DAY: Millis = 24 * 60 * MINUTE;
const MISTAKES: &str = "#puzzle=next&of=mistakes";

#[test]
fn a_failed_puzzle_comes_back_after_growing_intervals_until_it_is_solved() {
    let puzzle = find(Variant::Brandubh, Goal::Win, 2);
    let mut table = Table::at_puzzle(puzzle);
    for (interval, told) in [(10 * MINUTE, "10 minutes"), (DAY, "24 hours"), (3 * DAY, "3 days")] {
        table.press(Command::Reveal);
        table.follow(MISTAKES);
        assert!(
            table.notices().ends_with(&format!("comes back in {told}.")),
            "{}",
            table.notices()
        );
        // Solving it from memory does not clear it.
        table.follow(&format!("#puzzle={}", puzzle.id));
        table.solve();
        table.wait(interval);
        table.follow(MISTAKES);
        assert_eq!((table.puzzle(), table.puzzle_view().mistakes_due), (puzzle, 1));
    }
    table.solve();
    table.press(Command::Next);
    assert!(table.status().contains("the last of your mistakes"));
    table.wait(99 * DAY);
    table.follow(MISTAKES);
    assert!(table.notices().starts_with("No mistakes"));
}

#[test]
fn a_date_that_was_once_a_year_ahead_spoils_nothing() {
    let [missed, solved] = [2, 3].map(|moves| find(Variant::Brandubh, Goal::Win, moves));
    let [right, wrong] = [0, 365 * DAY].map(|error| {
        let mut table = Table::new();
        table.wait(error);
        table.follow(&format!("#puzzle={}", missed.id));
        table.press(Command::Reveal);
        table.now -= error;
        table.wait(10 * MINUTE);
        table.reload();
        table.follow(&format!("#puzzle={}", solved.id));
        table.solve();
        table.follow(MISTAKES);
        assert_eq!(table.puzzle(), missed);
        table.press(Command::Reveal);
        table.press(Command::Leave);
        table.follow(MISTAKES);
        assert!(table.notices().ends_with("comes back in 24 hours."), "{}", table.notices());
        table.wait(DAY);
        table.follow(MISTAKES);
        table.solve();
        table.wait(400 * DAY);
        table.follow(MISTAKES);
        assert!(table.notices().starts_with("No mistakes"), "{}", table.notices());
        table.puzzle_stats()
    });
    assert_eq!(wrong, right);
}

#[test]
fn a_mistake_in_a_reviewed_game_comes_back_unrated() {
    let puzzle = find(Variant::Brandubh, Goal::Win, 1);
    let start = *puzzle.solved().unwrap().start();
    let goes_on = |mv| start.after(mv).unwrap().0.outcome().is_none();
    let wrong = start.legal_moves().into_iter().find(|&mv| goes_on(mv)).unwrap();
    // Turned over, so that it is no puzzle's position.
    let mirror = longhouse_rules::Symmetry::all()
        .into_iter()
        .find(|it| it.of_position(&start) != start)
        .unwrap();
    let (start, [wrong, right]) =
        (mirror.of_position(&start), [wrong, puzzle.solution[0]].map(|mv| mirror.of_move(mv, 7)));
    let link = format!("#game=brandubh&computer=defenders&position={start}&moves={wrong}");
    let mut table = Table::at(&link);
    table.press(Command::Resign);
    table.press(Command::Review);
    table.let_engine_work();

    table.reload();
    table.follow(MISTAKES);
    assert!(table.status().ends_with(&format!("{} was a mistake here.", wrong.label())));
    table.play(&wrong.to_string());
    table.let_engine_work();
    assert!(
        table.status().contains("misses the capture of the king in one move"),
        "{}",
        table.status()
    );
    table.wait(10 * MINUTE);
    table.follow(MISTAKES);
    table.play(&right.to_string());
    assert_eq!((table.puzzle_view().mistakes_due, table.puzzle_stats().len()), (0, 0));
}

#[test]
fn the_mistakes_of_two_players_are_not_kept_as_the_owner_s() {
    let mut played = Table::at("#game=brandubh&moves=b4b5,d5c5&resigned=attackers");
    let mut imported = Table::new();
    imported.import("[rules:dim:7 name:Brandubh]\n[result:-1]\n1. b4-b5 d5-c5", None);
    for table in [&mut played, &mut imported] {
        table.press(Command::Review);
        table.let_engine_work();
        assert!(!table.review_view().review.mistakes().is_empty());
        table.follow(MISTAKES);
        assert!(table.notices().starts_with("No mistakes"), "{}", table.notices());
    }
}

#[test]
fn attempts_merge_between_tabs_and_from_backups_and_count_once() {
    let store = Memory::default();
    let mut tabs = [1, 2].map(|seed| Table::on(&store, seed));
    store.fill();
    for (table, moves) in tabs.iter_mut().zip([2, 3]) {
        for puzzle in
            [find(Variant::Brandubh, Goal::Win, moves), find(Variant::Flip8, Goal::Gain, 1)]
        {
            table.follow(&format!("#puzzle={}", puzzle.id));
            table.solve();
        }
    }
    store.free();
    [0, 1, 0].into_iter().for_each(|tab| tabs[tab].send(Event::StoreChanged(None)));
    let (mut restored, backup) = (Table::new(), tabs[0].app.backup().text());
    for _ in 0..2 {
        restored.send(Event::Restore(backup.clone()));
    }
    assert_eq!(restored.puzzle_stats()[1], "Solved at the first try: 3 of 3");
    assert!(tabs.iter().all(|table| table.puzzle_stats() == restored.puzzle_stats()));
    assert!(store.snapshot()["longhouse.puzzles"].len() < 200);
}

#[test]
fn a_line_that_cannot_be_read_is_carried_along() {
    let entry = r#"{"version":1,"tries":"0,x,z,1,1;18446744073709551615,y,f,9,9;?","mistakes":"1,flip-8,/,a1,b2"}"#;
    let mut table =
        Table::on(&Memory::holding([("longhouse.puzzles".into(), entry.into())].into()), 1);
    table.follow("#puzzle=next");
    table.solve();
    let stored = &table.store.snapshot()["longhouse.puzzles"];
    assert!(["0,x,z,1,1", "?", "1,flip-8,/,a1,b2"].iter().all(|line| stored.contains(line)));
    assert_eq!(table.puzzle_stats()[1], "Solved at the first try: 1 of 2");
}
