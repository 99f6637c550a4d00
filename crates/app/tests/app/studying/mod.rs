//! Hints, lessons, review, analysis and the editor.

mod analysis;
mod costs;
mod editor;
mod lesson_puzzles;
mod reasons;
mod review;
mod stored_reviews;

use longhouse_app::{Availability, Command, Effect, Event, lessons};

use crate::table::Table;

#[test]
fn a_hint_shows_a_move_with_its_reason() {
    let mut table = Table::at("#game=destroy-8&moves=c4,h4,d4,a4");
    table.press(Command::Hint);
    table.engine_says("e4", 70);
    assert_eq!(table.status(), "Hint: try e4, which destroys two pieces.");
    assert_eq!(table.stage().board.suggestion, "e4".parse().ok());
    table.play("e4");
    assert_eq!(table.moves(), "c4 h4 d4 a4 e4");
}

#[test]
fn every_lesson_can_be_clicked_through_and_stays_done() {
    let mut table = Table::at("#game=flip-8&moves=a1");
    for lesson in lessons::all() {
        table.send(Event::StartLesson(lesson.id.to_owned()));
        for step in &lesson.steps {
            assert_eq!(table.app.availability(Command::Next), Availability::Disabled);
            table.press(Command::Reveal);
            let shown = table.status().replace('-', "");
            assert!(shown.contains(&format!("Play {}", step.solution())), "{shown}");
            table.play(&step.solution().to_string());
            assert!(table.status().contains("Well done!"), "{}", table.status());
            table.wait(1000);
            table.press(Command::Next);
        }
    }
    assert_eq!(table.moves(), "a1");
    table.reload();
    assert!(lessons::all().iter().all(|lesson| table.app.has_done(lesson.id)));
    assert_eq!(table.listed(), ["1 move"]);
}

#[test]
fn starting_a_lesson_animates_nothing_of_the_game_that_waits() {
    let mut table = Table::at("#game=flip-8&moves=a1,h8");
    table.press(Command::PreviousMove);
    let effects = table.app.handle(Event::StartLesson("moving".to_owned()), table.now);
    assert_eq!(effects, [Effect::CloseDialogs]);
}
