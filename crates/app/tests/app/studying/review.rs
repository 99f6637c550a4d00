//! The review and second tries.

use longhouse_app::{
    Arrow, Availability, Command, Event, Gesture, Tint,
    worker::{Reply, Task},
};

use crate::table::{Table, Verdict::*, game_of};

const FLIP: &str = "#game=flip-8&computer=black&level=1&moves=a1,b2,c3,d4,h1,h2";
const BRANDUBH: &str = "#game=brandubh&computer=defenders&level=medium\
                        &moves=d2c2,d3d2,f4f5,e4e7,f5f7,d5f5,b4b3,d4e4,f7f6,e4e1,d6d3,e1g1";

fn reviewing(link: &str) -> Table {
    let mut table = Table::at(link);
    table.press(Command::Resign);
    table.press(Command::Review);
    table
}

/// As far as White's second move, which is a blunder.
fn half_reviewed() -> Table {
    let mut table = reviewing(FLIP);
    for (line, odds) in [("a1", 0), ("b2", 0), ("e5 e4 e3", 200), ("d4 d5", 900)] {
        table.engine_finds(line, Odds(odds));
    }
    table
}

/// White's third move is another, and so is Black's.
fn reviewed() -> Table {
    let mut table = half_reviewed();
    for (line, odds) in [("g7", 900), ("a8", 900), ("b7", 900)] {
        table.engine_finds(line, Odds(odds));
    }
    table
}

fn board(table: &Table) -> usize {
    table.stage().board.position.pieces().count()
}

#[test]
fn the_move_that_lets_the_king_out_is_found_in_a_game_that_looked_lost_all_along() {
    let mut table = reviewing(BRANDUBH);
    table.let_engine_work();
    table.send(Event::ShowPly(7));
    assert!(
        table.status().starts_with("b4-b3 is a blunder. It lets the king out in three. Better was")
    );
    assert!((20..50).contains(&table.review_view().review.chances()[0]));
}

#[test]
fn a_mistake_is_shown_before_it_is_made_with_both_moves_drawn() {
    let mut table = reviewed();
    assert_eq!(table.status(), "Review finished. You made 2 blunders.");
    table.send(Event::ShowPly(3));
    let view = table.stage();
    assert_eq!((board(&table), table.review_view().chosen_ply, view.game.plies()), (2, 3, 6));
    assert_eq!(view.board.suggestion, "e5".parse().ok());
    assert_eq!(view.board.arrows, [Arrow::of("c3".parse().unwrap(), Tint::Blunder)]);
    assert!(table.status().contains("for no one plain reason. Better was e5"));
    assert_eq!(table.app.game_link().game.plies(), 6);
}

#[test]
fn each_line_can_be_stepped_through_and_the_better_move_played() {
    let mut table = reviewed();
    table.send(Event::ShowPly(3));
    table.gesture(Gesture::FollowLine(0));
    table.press(Command::Forward);
    assert_eq!(table.status(), "What it allows. Black played d4.");
    table.gesture(Gesture::FollowLine(1));
    table.press(Command::Back);
    table.play("e5 e4");
    table.press(Command::Forward);
    assert_eq!((table.status().as_str(), board(&table)), ("The better line. White played e3.", 5));
    assert_eq!(table.app.availability(Command::Forward), Availability::Disabled);
    table.play("g1");
    assert_eq!(table.moves(), "a1 b2 e5 e4 e3 g1");
}

#[test]
fn the_buttons_go_through_the_player_s_own_mistakes() {
    let mut table = reviewed();
    let mut go = |command| {
        table.press(command);
        table.review_view().chosen_ply
    };
    let [next, previous] = [Command::NextMistake, Command::PreviousMistake];
    assert_eq!([next, next, next, previous, previous].map(&mut go), [3, 5, 5, 3, 3]);
    let view = table.review_view();
    let own = view.review.mistakes().iter().map(|mistake| (mistake.ply, view.is_own(mistake)));
    assert_eq!(Vec::from_iter(own), [(2, true), (4, true), (5, false)]);
}

#[test]
fn a_forced_loss_is_blamed_on_a_move_only_after_a_second_look() {
    let mut table = reviewing("#game=brandubh&moves=d2c2,d3e3,c2c1");
    for (line, verdict) in [("d2b2", Odds(-900)), ("d3e3", Odds(900)), ("c2d2", Odds(-900))] {
        table.engine_finds(line, verdict);
    }
    table.engine_finds("d4d1", Win(3));
    for (ply, line, verdict) in [(2, "c2d2", Loss(6)), (0, "d2b2", Odds(-900))] {
        let request = table.request.as_ref().unwrap();
        assert_eq!((game_of(request).plies(), request.task), (ply, Task::Study { nodes: 800_000 }));
        table.engine_finds(line, verdict);
    }
    let review = table.review_view().review;
    assert!(review.is_complete() && review.mistakes().iter().map(|mistake| mistake.ply).eq([0]));
}

#[test]
fn a_cancelled_review_asks_no_more_until_resumed() {
    let mut table = reviewing(FLIP);
    table.press(Command::CancelReview);
    table.engine_finds("a1", Odds(0));
    assert_eq!(table.request, None);
    table.press(Command::ResumeReview);
    assert!(table.request.is_some());
}

#[test]
fn a_second_try_says_why_it_fails_and_accepts_what_is_nearly_as_good() {
    let mut table = reviewed();
    table.press(Command::TryAgain);
    assert_eq!(table.moves(), "a1 b2");
    table.play("c3");
    assert!(table.status().starts_with("That is the move from the game. c3 lowers"));
    table.press(Command::TryAgain);
    table.play("f6");
    table.engine_finds("a2", Win(21));
    assert_eq!(table.status(), "Not that one. f6 lets Black force a win.");
    table.wait(1_000);
    assert_eq!(table.moves(), "a1 b2 f6 a2");
    table.click("h8");
    table.play("g7");
    table.engine_finds("a2", Odds(-190));
    assert!(table.status().starts_with("That works too!"));
    table.press(Command::PlayOn);
    table.computer_plays("a2");
    assert_eq!(table.moves(), "a1 b2 g7 a2");
}

#[test]
fn second_tries_start_from_the_mistake_on_the_board_and_cover_them_all() {
    let mut table = reviewed();
    table.send(Event::ShowPly(5));
    table.press(Command::TryAgain);
    assert_eq!((table.heading().as_str(), board(&table)), ("Try again · Flip 8×8 · 1 of 2", 4));
    table.press(Command::Skip);
    assert_eq!(board(&table), 2);
    table.press(Command::Skip);
    assert_eq!(table.status(), "That was the last one. You have been through every mistake.");
    assert_eq!(table.review_view().chosen_ply, 3);
}

#[test]
fn second_tries_begun_early_wait_for_the_rest_of_the_review() {
    let mut table = half_reviewed();
    table.press(Command::TryAgain);
    table.press(Command::Skip);
    assert!(table.status().starts_with("Looking for another mistake…"));
    table.engine_finds("g7", Odds(900));
    table.engine_finds("a8", Odds(900));
    assert!(table.status().starts_with("h1 was a blunder. Find a better move for White."));
}

#[test]
fn playing_on_from_a_mistake_keeps_the_side_and_takes_the_mistake_back() {
    let mut table = reviewed();
    table.send(Event::ShowPly(3));
    table.press(Command::PlayOn);
    assert_eq!((table.moves().as_str(), table.stage().board.is_movable), ("a1 b2", true));
}

#[test]
fn a_failed_worker_is_told_of_in_a_review_too() {
    let mut table = reviewing(FLIP);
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
    assert!(table.status().starts_with("Review finished.") && table.request.is_none());
}

#[test]
fn a_second_try_gives_a_hint_shows_the_answer_and_outlasts_a_reload() {
    let mut table = reviewed();
    table.press(Command::TryAgain);
    table.reload();
    for (line, odds) in [("a1", 0), ("b2", 0), ("e5 e4 e3", 200), ("d4 d5", 900)] {
        table.engine_finds(line, Odds(odds));
    }
    table.press(Command::Hint);
    assert_eq!(table.status(), "Hint: play on rank 5.");
    table.press(Command::Reveal);
    table.wait(1_000);
    assert_eq!(table.moves(), "a1 b2 e5");
}
