//! The further tafl games, each with a lesson and puzzles of its own.

use longhouse_app::{
    Cause, Command, Event, SceneView, Weakness, lessons,
    puzzles::{self, Theme},
};
use longhouse_engine::prover::Goal;
use longhouse_rules::{Reason, Side, Variant, tafl};

use crate::table::Table;

pub const FURTHER: [Variant; 5] =
    [Variant::Tablut, Variant::Tawlbwrdd, Variant::Fetlar, Variant::SeaBattle, Variant::Brandubh2];
/// One line on a narrow phone.
const LONGEST_GOAL: usize = 34;

/// Which of them come up among the next sixty puzzles.
fn offered(table: &mut Table, course: &str) -> Vec<Variant> {
    table.follow(&format!("#puzzle=next&of={course}"));
    let mut seen = Vec::new();
    for _ in 0..60 {
        seen.push(table.puzzle().game);
        table.press(Command::Skip);
    }
    FURTHER.into_iter().filter(|game| seen.contains(game)).collect()
}

fn at_end_of(id: &str) -> Table {
    let mut table = Table::at(&format!("#lesson={id}&step=9"));
    let lesson = lessons::all().iter().find(|lesson| lesson.id == id).unwrap();
    table.play(&lesson.steps.last().unwrap().solution().to_string());
    table
}

#[test]
fn their_puzzles_come_unasked_only_after_their_lesson_or_a_game() {
    let mut table = Table::new();
    for course in ["tafl", "two-roads", "ring"] {
        assert_eq!(offered(&mut table, course), [], "{course}");
    }
    assert_eq!(offered(&mut table, "fetlar"), [Variant::Fetlar]);
    table.finish_lesson("tablut");
    assert_eq!(offered(&mut table, "tafl"), [Variant::Tablut]);
    table.follow("#game=brandubh-2&moves=d2e2");
    assert_eq!(offered(&mut table, "tafl"), [Variant::Tablut, Variant::Brandubh2]);
    assert_eq!(offered(&mut table, "taking-the-king&taught=weak-king"), []);
}

#[test]
fn each_lesson_leads_to_its_own_puzzles_and_to_a_game_of_its_own() {
    for game in FURTHER {
        let mut table = at_end_of(game.id());
        table.press(Command::Practise);
        assert_eq!(table.puzzle().game, game);

        let mut table = at_end_of(game.id());
        table.press(Command::Next);
        assert!(matches!(table.scene(), Some(SceneView::Play(_))));
        assert_eq!(table.game().variant(), game);
    }
}

#[test]
fn a_game_under_those_rules_is_returned_to() {
    let mut table = Table::at("#game=brandubh-2&moves=d2e2");
    table.send(Event::StartLesson("brandubh-2".to_owned()));
    for mv in ["e2e5", "f7f4"] {
        table.play(mv);
        table.press(Command::Next);
    }
    assert_eq!(table.moves(), "d2e2");
}

#[test]
fn the_main_course_ends_before_them() {
    let mut table = at_end_of("brandubh-king");
    table.press(Command::Next);
    assert!(table.status().starts_with("That was the last lesson."), "{}", table.status());
}

#[test]
fn every_kind_can_be_solved_and_its_goal_line_says_the_rule_that_matters() {
    let mut kinds = Vec::new();
    for puzzle in puzzles::all().iter().filter(|it| FURTHER.contains(&it.game)) {
        let solver = puzzle.solved().unwrap().start().side_to_move();
        let kind = (puzzle.game, puzzle.themes[0], puzzle.moves, solver);
        if kinds.contains(&kind) {
            continue;
        }
        kinds.push(kind);
        let mut table = Table::at_puzzle(puzzle);
        let (line, small_print) = (table.puzzle_view().goal.text, table.stage().status.detail);
        table.solve();
        assert!(table.status().starts_with("Solved!"), "{}: {}", puzzle.id, table.status());
        let is_defending = solver == Side::DEFENDERS;
        let is_on_edge = puzzle.game.ruleset().unwrap().goal == tafl::Goal::Edge;
        assert!(!line.contains(if is_on_edge { "corner" } else { "edge" }), "{line}");
        assert!(!line.contains(["take your", "take the"][usize::from(is_defending)]), "{line}");
        assert!(!is_on_edge || !table.status().contains("corner"), "{}", table.status());
        assert!(line.len() <= LONGEST_GOAL, "{line}");
        let words = match (puzzle.game, puzzle.themes[0], puzzle.goal) {
            (_, Theme::Ring, _) => "close a ring",
            (Variant::Fetlar | Variant::SeaBattle, Theme::TakingTheKing, _) => "four take the king",
            (_, Theme::TakingTheKing, _) => "two take the king",
            (Variant::Fetlar | Variant::SeaBattle, _, Goal::Hold) if is_defending => "four can",
            (_, _, Goal::Hold) if is_defending => "two can take your king",
            (Variant::SeaBattle, _, Goal::Gain) => "unarmed",
            (Variant::Fetlar, _, Goal::Gain) => "no shieldwalls",
            _ if is_on_edge => "any edge",
            _ => "a corner",
        };
        assert!(line.contains(words), "{}: {line}", puzzle.id);
        let rest = match (puzzle.game, words) {
            (Variant::Brandubh2, "two take the king" | "two can take your king") => {
                "off the throne"
            }
            (Variant::Fetlar, "four take the king") => "Three and the throne",
            (_, "two take the king" | "four take the king" | "unarmed") => "escapes on any edge",
            _ => continue,
        };
        assert!(small_print.contains(rest), "{}: {small_print}", puzzle.id);
    }
    assert!(FURTHER.iter().all(|game| kinds.iter().any(|kind| kind.0 == *game)));
}

#[test]
fn the_defenders_win_each_by_the_escape_that_its_goal_line_asks_for() {
    let further = puzzles::all().iter().filter(|it| FURTHER.contains(&it.game));
    for puzzle in further.filter(|it| it.goal == Goal::Win) {
        let outcome = puzzle.solved().unwrap().outcome().unwrap();
        let has_escaped = outcome.reason == Reason::Escape;
        assert_eq!(outcome.winner == Some(Side::DEFENDERS), has_escaped, "{}", puzzle.id);
    }
}

#[test]
fn a_weakness_leads_to_no_lesson_that_is_untrue_of_its_game() {
    for (game, cause, lesson) in [
        (Variant::Tablut, Cause::Escape, "tablut"),
        (Variant::Tablut, Cause::Repetition, "repetition"),
        (Variant::Fetlar, Cause::Escape, "two-roads"),
        (Variant::Fetlar, Cause::Repetition, "fetlar"),
        (Variant::SeaBattle, Cause::KingCapture, "sea-battle"),
        (Variant::Brandubh2, Cause::MissedKing, "brandubh-2"),
    ] {
        let [link, puzzles] = Weakness { cause, game, count: 1 }.links();
        assert_eq!(link, format!("#lesson={lesson}&step=0"));
        assert_eq!(Table::at(&puzzles).puzzle().game, game);
    }
}
