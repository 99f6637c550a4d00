//! Taps, hovers and drags.

use longhouse_app::{Command, Event, Settings, Tone, worker::Reply};

use crate::table::{AGAINST_COMPUTER, Table};

fn hover(table: &mut Table, square: &str) {
    table.send(Event::Hover(square.parse().ok()));
}

#[test]
fn a_tap_selects_and_a_second_lets_go() {
    let mut table = Table::at("#game=brandubh");
    table.click("d2");
    assert_eq!(table.stage().board.destinations.len(), 6);
    assert_eq!(table.stage().board.describe("d2".parse().unwrap()), "d2, attacker, selected");
    assert_eq!(table.stage().board.describe("d4".parse().unwrap()), "d4, king, on the throne");
    table.click("d2");
    assert_eq!(table.stage().board.selected, None);
}

#[test]
fn a_refused_move_is_told_its_cause() {
    for (mv, cause) in [
        ("d1a1", "Not allowed. Only the king may stop on a corner."),
        ("d2e3", "Not allowed. Pieces do not move diagonally, only along a row or a column."),
        ("d3", "Choose one of the attackers. The piece on d3 belongs to the other side."),
        ("g3", "Choose one of the attackers. There is no piece on g3."),
        ("a4c4", "Not allowed. The piece on b4 blocks the way."),
        ("b4c4", "Not allowed. There is already a piece on c4."),
    ] {
        let mut table = Table::at("#game=brandubh");
        table.play(mv);
        assert_eq!(table.status(), cause);
        assert_eq!(table.moves(), "");
    }
}

#[test]
fn a_drag_moves_and_one_off_the_board_does_not() {
    let mut table = Table::at("#game=brandubh");
    for target in [None, "b2".parse().ok()] {
        table.send(Event::Grab("d2".parse().unwrap()));
        table.send(Event::Drop(target));
    }
    assert_eq!(table.moves(), "d2b2");
}

#[test]
fn a_touch_previews_and_a_second_plays_unless_switched_off() {
    let mut table = Table::at("#game=destroy-8&moves=c4,h4,d4,a1");
    let touch = |table: &mut Table, square: &str| table.send(Event::Touch(square.parse().unwrap()));
    touch(&mut table, "f7");
    touch(&mut table, "e4");
    assert_eq!(table.status(), "e4 makes a chain of 3 and destroys one piece. Tap again to place.");
    touch(&mut table, "e4");
    assert_eq!(table.status(), "Black to move. White played e4 and destroyed one piece.");

    let mut settings = Settings::default();
    settings.confirm_touch = false;
    table.send(Event::Settings(settings));
    table.reload();
    touch(&mut table, "a2");
    assert_eq!(table.moves(), "c4 h4 d4 a1 e4 a2");
}

#[test]
fn a_pen_may_wander_between_its_two_taps() {
    let mut table = Table::at("#game=flip-8");
    for _ in 0..2 {
        ["d3", "d4"].into_iter().for_each(|square| hover(&mut table, square));
        table.send(Event::Touch("d4".parse().unwrap()));
        ["d3", "off the board"].into_iter().for_each(|square| hover(&mut table, square));
    }
    assert_eq!(table.moves(), "d4");
}

#[test]
fn a_resting_mouse_gets_its_preview_when_the_turn_comes_and_the_reply_is_still_told() {
    let mut table = Table::at("#game=flip-8&computer=black&moves=c4,h4,d4");
    hover(&mut table, "e4");
    assert_eq!(table.stage().board.preview, None);
    table.computer_plays("a1");
    assert_eq!(table.stage().board.preview.unwrap().captures.len(), 1);
    assert_eq!(table.status(), "Your move. Black played a1.");
}

#[test]
fn a_piece_can_be_tapped_again_after_a_wrong_try() {
    for (step, wrong, right) in [(0, "d2c2", "d2b2"), (1, "f6e5", "f6f2")] {
        let mut table = Table::new();
        table.send(Event::StartLesson("moving".to_owned()));
        if step == 1 {
            table.play("d2b2");
            table.press(Command::Next);
        }
        table.play(wrong);
        assert_eq!(table.stage().status.tone, longhouse_app::Tone::Warning);
        table.play(right);
        assert!(table.status().starts_with("Well done!"), "{}", table.status());
    }
}

#[test]
fn a_drag_that_cannot_begin_is_told_why_in_place_of_an_old_refusal() {
    let mut table = Table::at(AGAINST_COMPUTER);
    let grab = |table: &mut Table, square: &str| {
        table.send(Event::Grab(square.parse().unwrap()));
        table.status()
    };
    table.play("d1a1");
    assert!(grab(&mut table, "d3").ends_with("The piece on d3 belongs to the other side."));
    assert!(grab(&mut table, "b2").starts_with("Your move."));
    table.play("d2c2");
    assert!(grab(&mut table, "c2").ends_with("It is not your turn yet."));
}

#[test]
fn the_same_refusal_twice_is_announced_twice() {
    let mut table = Table::at("#game=brandubh");
    let [first, second] = [(); 2].map(|()| {
        table.click("d3");
        (table.status(), table.stage().announcement)
    });
    assert!(first.0 == second.0 && first.1 != second.1);
}

#[test]
fn a_hint_starts_the_choice_of_a_move_afresh() {
    let mut table = Table::at("#game=flip-8");
    table.send(Event::Touch("a1".parse().unwrap()));
    table.press(Command::Hint);
    table.engine_says("d4", 50);
    assert_eq!(table.status(), "Hint: try d4.");
}

#[test]
fn a_refusal_is_told_even_while_the_computer_has_stopped() {
    let mut table = Table::at("#game=brandubh");
    table.press(Command::Analyse);
    (0..3).for_each(|_| table.send(Event::Worker(Reply::Failed("it crashed".to_owned()))));
    table.click("d3");
    assert!(table.status().starts_with("Choose one of the attackers."));
}

#[test]
fn only_the_king_may_stop_on_the_empty_throne() {
    let mut table = Table::at("#game=brandubh&position=/7/3t3/7/t6/1K5/t6/7/ a");
    table.play("d2d4");
    assert_eq!(table.status(), "Not allowed. Only the king may stop on the throne.");
    assert_eq!(table.moves(), "");
}

#[test]
fn a_stray_tap_on_an_empty_square_is_no_error() {
    let mut table = Table::at("#game=brandubh");
    let effects = table.app.handle(Event::Click("g3".parse().unwrap()), table.now);
    assert!(effects.is_empty() && table.stage().status.tone == Tone::Plain);
}

#[test]
fn ruinlink_names_what_a_chain_does_in_the_mode_that_is_played() {
    for verb in ["destroy", "flip"] {
        let mut table = Table::at(&format!("#game={verb}-8"));
        assert!(table.status().ends_with(&format!("to {verb} the enemies on that line.")));
        table.play("c4 a1 d4 h8");
        table.send(Event::Hover("e4".parse().ok()));
        assert_eq!(table.status(), format!("e4 makes a chain of 3, with nothing to {verb}."));
    }
}
