//! Taps, the status line, undo and stepping.

use longhouse_app::{Availability, Choices, Command, Event, Settings};
use longhouse_rules::{Family, Variant};

use crate::table::{AGAINST_COMPUTER, Table};

#[test]
fn a_first_visit_is_ready_for_a_move_at_the_easy_level() {
    let table = Table::new();
    assert!(table.app.view().board.is_movable);
    assert_eq!(table.app.view().players[0].detail, "Defenders · Easy");
}

#[test]
fn a_tap_selects_and_a_second_lets_go() {
    let mut table = Table::at("#game=brandubh");
    table.click("d2");
    assert_eq!(table.app.view().board.destinations.len(), 6);
    assert_eq!(table.app.view().board.describe("d2".parse().unwrap()), "d2, attacker, selected");
    assert_eq!(table.app.view().board.describe("d4".parse().unwrap()), "d4, king, on the throne");
    table.click("d2");
    assert_eq!(table.app.view().board.selected, None);
}

#[test]
fn a_refused_move_is_told_its_cause() {
    for (mv, cause) in [
        ("d1a1", "Not allowed. Only the king may stop on a corner."),
        ("d2e3", "Not allowed. Pieces do not move diagonally, only along a row or a column."),
        ("d3", "Choose one of the attackers. The piece on d3 belongs to the other side."),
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
    assert_eq!(table.status(), "e4 makes a chain of 3 and destroys 1 piece. Tap again to place.");
    touch(&mut table, "e4");
    assert_eq!(table.status(), "Black to move. White played e4 and destroyed 1 piece.");

    let mut settings = Settings::default();
    settings.confirm_touch = false;
    table.send(Event::Settings(settings));
    table.reload();
    touch(&mut table, "a2");
    assert_eq!(table.moves(), "c4 h4 d4 a1 e4 a2");
}

#[test]
fn a_second_occurrence_is_warned_of_and_a_third_ends_the_game() {
    let mut table = Table::at("#game=brandubh");
    table.play("d1c1 d3e3 c1d1 e3d3");
    assert!(table.status().ends_with("occurred twice: a third time and the attackers win."));
    table.play("d1c1 d3e3 c1d1 e3d3");
    assert_eq!(
        table.status(),
        "The attackers win. Repetition: the same position occurred for the third time."
    );
}

#[test]
fn undo_returns_to_the_players_turn_even_after_the_end() {
    let mut table = Table::new();
    table.win();
    assert_eq!(table.status(), "You win as the attackers! The king was captured on d2.");
    for plies in [10, 8, 6, 4, 2, 0] {
        table.press(Command::Undo);
        assert_eq!(table.app.view().ply, plies);
    }
    assert_eq!(table.app.availability(Command::Undo), Availability::Disabled);
}

#[test]
fn undo_takes_one_move_between_two_players_and_a_resignation_first() {
    let mut table = Table::at("#game=flip-8&moves=a1,b2");
    table.press(Command::Resign);
    assert_eq!(table.status(), "Black wins. White resigned.");
    for left in ["a1 b2", "a1"] {
        table.press(Command::Undo);
        assert_eq!(table.moves(), left);
    }
}

#[test]
fn looking_back_undoes_nothing() {
    let mut table = Table::at(AGAINST_COMPUTER);
    table.play("d2c2");
    table.press(Command::Back);
    table.computer_plays("d3e3");
    assert_eq!((table.app.view().ply, table.moves().as_str()), (0, "d2c2 d3e3"));
    table.click("c2");
    assert_eq!(table.app.view().ply, 2);
}

#[test]
fn choices_are_remembered_and_each_tab_returns_to_its_game() {
    let mut table = Table::at("#game=brandubh&moves=d2c2");
    let choices =
        Choices { game: Variant::Flip12, two_players: true, ..table.app.choices(Family::RuinLink) };
    table.send(Event::NewGame(choices));
    table.reload();
    assert_eq!(table.app.choices(Family::RuinLink), choices);
    table.send(Event::SwitchTo(Family::Tafl));
    assert_eq!(table.moves(), "d2c2");
    table.send(Event::SwitchTo(Family::RuinLink));
    assert_eq!(table.app.view().game.variant(), Variant::Flip12);
    assert_eq!(table.listed(), ["1 move"]);
}
