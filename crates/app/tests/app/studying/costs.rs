//! The engine gives no answer away, and costs no rating, unless the player has agreed.

use longhouse_app::{Command, Effect, Event, SceneView, worker::Task};

use crate::table::{AGAINST_COMPUTER, Table};

fn in_rated_game() -> Table {
    let mut table = Table::at(AGAINST_COMPUTER);
    table.play_against_computer("d2c2 d3e3");
    table
}

fn is_still_rated(mut table: Table) -> bool {
    table.press(Command::Continue);
    table.play_view().would_help_cost
}

fn is_analysing(table: &Table) -> bool {
    table.request.as_ref().is_some_and(|it| matches!(it.task, Task::Deepen { .. }))
}

#[test]
fn a_game_that_has_not_begun_is_analysed_for_nothing() {
    let mut table = Table::at(AGAINST_COMPUTER);
    table.press(Command::Analyse);
    table.press(Command::Leave);
    table.play("d2c2");
    assert!(is_still_rated(table));
}

#[test]
fn the_editor_asks_before_analysing_a_rated_game_s_position() {
    for agrees in [false, true] {
        let mut table = in_rated_game();
        table.press(Command::SetUp);
        assert!(table.decline(Command::Analyse).ends_with("a win would not be rated."));
        if agrees {
            table.press(Command::Analyse);
        }
        assert_eq!((is_analysing(&table), is_still_rated(table)), (agrees, !agrees));
    }
}

#[test]
fn an_analysis_that_comes_to_that_position_waits_and_asks() {
    for agrees in [false, true] {
        let mut table = in_rated_game();
        table.press(Command::NewAnalysis);
        table.play("d2c2 d3e3");
        table.reload();
        assert_eq!(table.analysis_view().engine.switch, "Start engine");
        table.decline(Command::ToggleEngine);
        if agrees {
            table.press(Command::ToggleEngine);
        }
        assert_eq!((is_analysing(&table), is_still_rated(table)), (agrees, !agrees));
    }
}

#[test]
fn analysis_asks_until_an_exercise_is_solved() {
    for (link, solution) in [("#puzzle=f54ac415", "e2a2 a2a1"), ("#lesson=moving", "")] {
        let mut table = Table::at(link);
        let stored = table.store.snapshot();
        assert!(table.decline(Command::Analyse).starts_with("Analysis gives the answer away"));
        assert!(!matches!(table.scene(), Some(SceneView::Analysis(_))));
        assert_eq!(table.store.snapshot(), stored);

        for mv in solution.split_whitespace() {
            table.play(mv);
            table.wait(2_000);
        }
        table.press(Command::Reveal);
        let effects = table.app.handle(Event::Command(Command::Analyse), table.now);
        assert!(!effects.iter().any(|effect| matches!(effect, Effect::Confirm(..))), "{link}");
    }
}
