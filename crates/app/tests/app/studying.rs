//! Hints, lessons, review, second tries and exploration.

use longhouse_app::{Activity, Availability, Command, Effect, Event, lessons, worker::Reply};

use crate::table::Table;

/// White's second move loses 40 points of winning chances.
fn reviewed() -> Table {
    let mut table = Table::at("#game=flip-8&computer=black&level=1&moves=a1,b2,c3,d4");
    table.press(Command::Resign);
    table.press(Command::Review);
    for (best, chance) in [("a1", 50), ("b2", 50), ("e5", 60), ("d4", 80), ("h8", 20)] {
        table.engine_says(best, chance);
    }
    table
}

#[test]
fn a_hint_shows_a_move_with_its_reason() {
    let mut table = Table::at("#game=destroy-8&moves=c4,h4,d4,a4");
    table.press(Command::Hint);
    table.engine_says("e4", 70);
    assert_eq!(table.status(), "Hint: try e4, which destroys two pieces.");
    assert_eq!(table.app.view().board.suggestion, "e4".parse().ok());
}

#[test]
fn every_lesson_can_be_clicked_through_and_stays_done() {
    let mut table = Table::at("#game=flip-8&moves=a1");
    for lesson in lessons::all() {
        table.send(Event::StartLesson(lesson.id.to_owned()));
        for step in &lesson.steps {
            assert_eq!(table.app.availability(Command::Next), Availability::Disabled);
            table.play(&step.solution().to_string());
            table.wait(1000);
            table.press(Command::Next);
        }
    }
    table.reload();
    assert!(lessons::all().iter().all(|lesson| table.app.has_done(lesson.id)));
    assert_eq!(table.listed(), ["1 move"]);
}

#[test]
fn a_review_marks_the_blunder_and_draws_the_better_move() {
    let mut table = reviewed();
    assert_eq!(table.app.view().review.unwrap().chances(), [50, 50, 60, 20, 20]);
    assert_eq!(table.status(), "Review finished. You made 1 blunder.");
    table.send(Event::ShowPly(3));
    assert!(
        table.status().starts_with("c3 was a blunder. Chances fell from 60% to 20%. Better was e5")
    );
    assert_eq!(table.app.view().board.suggestion, "e5".parse().ok());
}

#[test]
fn a_cancelled_review_asks_no_more_until_resumed() {
    let mut table = Table::at("#game=flip-8&moves=a1,b2");
    for command in [Command::Resign, Command::Review, Command::CancelReview] {
        table.press(command);
    }
    table.engine_says("a1", 50);
    assert_eq!(table.request, None);
    table.press(Command::ResumeReview);
    assert!(table.request.is_some());
}

#[test]
fn a_second_try_accepts_what_is_nearly_as_good_as_the_best() {
    let mut table = reviewed();
    table.press(Command::TryAgain);
    assert_eq!(table.moves(), "a1 b2");
    table.play("c3");
    assert_eq!(table.status(), "That is the move from the game. Try another.");
    table.play("f6");
    table.engine_says("a2", 60);
    assert!(table.status().starts_with("f6 falls short."));
    table.play("g7");
    table.engine_says("a2", 44);
    assert!(table.status().starts_with("That works too!"));
    table.press(Command::Next);
    assert_eq!(table.app.view().activity, Activity::Review);
}

#[test]
fn exploring_and_playing_on_leave_the_stored_game_alone() {
    let mut table = reviewed();
    let key = format!("longhouse.game.{}", table.app.open_game());
    let before = table.store.snapshot()[&key].clone();
    table.send(Event::ShowPly(1));
    table.play("h1");
    table.engine_says("h2", 35);
    assert!(
        table.status().starts_with("White to move. Winning chances: 65% for Black. Best is h2")
    );
    table.press(Command::PlayOn);
    table.play("h2");
    table.computer_plays("h3");
    assert_eq!((table.moves().as_str(), &table.store.snapshot()[&key]), ("a1 h1 h2 h3", &before));
}

#[test]
fn playing_on_from_a_mistake_keeps_the_side_and_takes_the_mistake_back() {
    let mut table = reviewed();
    table.send(Event::ShowPly(3));
    table.press(Command::PlayOn);
    assert_eq!((table.moves().as_str(), table.app.view().board.is_movable), ("a1 b2", true));
}

#[test]
fn opening_the_kings_road_is_a_blunder_even_in_a_bad_position() {
    let mut table = Table::at("#game=brandubh&moves=d2c2,d3e3");
    table.press(Command::Resign);
    table.press(Command::Review);
    table.engine_says("d2e2", 3);
    table.engine_proves("d3e3", 1);
    table.engine_proves("c2c1", -2);
    let faults = table.app.view().review.unwrap().faults();
    assert!(faults.iter().map(|fault| (fault.ply, fault.is_blunder)).eq([(0, true)]));
    table.press(Command::TryAgain);
    table.play("d2b2");
    table.engine_proves("d3e3", 1);
    assert!(table.status().starts_with("d2-b2 falls short."));
}

#[test]
fn a_failed_worker_is_told_of_in_a_review_too() {
    let mut table = Table::at("#game=flip-8&moves=a1");
    table.press(Command::Resign);
    table.press(Command::Review);
    for _ in 0..3 {
        table.send(Event::Worker(Reply::Failed("it crashed".to_owned())));
    }
    assert_eq!(table.status(), "The computer has stopped. Your game is kept.");
}

#[test]
fn a_review_that_was_left_is_not_made_again() {
    let mut table = reviewed();
    table.press(Command::Leave);
    table.press(Command::Review);
    assert_eq!(
        (table.status().as_str(), &table.request),
        ("Review finished. You made 1 blunder.", &None)
    );
}

#[test]
fn second_tries_begun_early_do_not_claim_to_have_covered_the_game() {
    let mut table = Table::at("#game=flip-8&moves=a1,b2,c3&resigned=black");
    table.press(Command::Review);
    table.engine_says("e5", 60);
    table.engine_says("b2", 80);
    table.press(Command::TryAgain);
    table.press(Command::Next);
    assert_eq!(table.status(), "That was the last one so far. The review has not reached the end.");
}

#[test]
fn starting_a_lesson_animates_nothing_of_the_game_that_waits() {
    let mut table = Table::at("#game=flip-8&moves=a1,h8");
    table.press(Command::Back);
    let effects = table.app.handle(Event::StartLesson("moving".to_owned()), table.now);
    assert_eq!(effects, [Effect::CloseDialogs]);
}
