//! The status line, undo and stepping.

use longhouse_app::{Availability, Command, Event, Setup};
use longhouse_rules::{Family, Variant};

use crate::table::{AGAINST_COMPUTER, Table, WINNING_LINE};

#[test]
fn undo_returns_to_the_players_turn_even_after_the_end() {
    let mut table = Table::new();
    table.win();
    assert_eq!(
        table.status(),
        "You win as the attackers! You moved f2 to e2. The king was captured on d2."
    );
    for plies in [10, 8, 6, 4, 2, 0] {
        table.press(Command::Undo);
        assert_eq!(table.stage().ply, plies);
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
    table.press(Command::PreviousMove);
    table.computer_plays("d3e3");
    assert_eq!((table.stage().ply, table.moves().as_str()), (0, "d2c2 d3e3"));
    table.click("c2");
    assert_eq!(table.stage().ply, 2);
}

#[test]
fn choices_are_remembered() {
    let mut table = Table::at("#game=brandubh&moves=d2c2");
    let choices =
        Setup { game: Variant::Flip12, two_players: true, ..table.app.setup(Family::RuinLink) };
    table.send(Event::Start(choices));
    table.reload();
    assert_eq!(table.app.setup(Family::RuinLink), choices);
    assert_eq!(table.stage().game.variant(), Variant::Flip12);
    assert_eq!(table.listed(), ["1 move"]);
}

#[test]
fn the_move_that_ends_a_game_is_told() {
    for (link, mv, told) in [
        (
            "brandubh&position=/3t3/4Kt1/7/7/7/7/7/ a",
            "d1d2",
            "The attackers win. The attackers moved d1 to d2. The king was captured on e2.",
        ),
        (
            "brandubh&position=/3t3/1tT1Kt1/7/7/7/7/7/ a",
            "d1d2",
            "The attackers win. The attackers moved d1 to d2 and captured the defender on c2. The king was captured on e2.",
        ),
        (
            &format!("flip-8&position=/1BBBBBBB{}/ w", "/BBBBBBBB".repeat(7)),
            "a1",
            "Black wins. White played a1. The board is full: White has 1 piece and Black has 63.",
        ),
    ] {
        let mut table = Table::at(&format!("#game={link}"));
        table.play(mv);
        assert_eq!(table.status(), told);
    }
}

#[test]
fn undo_says_what_it_took_back() {
    let mut table = Table::at(&format!("{AGAINST_COMPUTER}&moves=d2c2,d3e3,c2c1"));
    for told in ["c2-c1", "d2-c2 and d3-e3"] {
        table.press(Command::Undo);
        assert_eq!(table.status(), format!("Your move. Took back {told}."));
    }
}

#[test]
fn looking_at_a_game_never_costs_its_moves() {
    let mut table = Table::new();
    table.win();
    let won = table.app.open_game().clone();
    table.import("d2-e2 d3-c3 {bold}", Some(Variant::Brandubh));
    let imported = table.app.open_game().clone();
    table.follow("#game=brandubh&moves=d2b2&resigned=defenders");
    let linked = table.app.open_game().clone();
    let stored = table.store.games();
    for id in [won, imported, linked] {
        table.send(Event::Open(id));
        table.press(Command::First);
        assert_eq!(table.app.availability(Command::Undo), Availability::Disabled);
        table.press(Command::Last);
        table.press(Command::Undo);
        assert!(table.status().ends_with("You are now in a copy, which Progress does not count."));
        table.press(Command::Undo);
    }
    assert!(stored.iter().all(|game| table.store.games().contains(game)));
}

#[test]
fn trying_an_ending_again_and_again_makes_one_copy() {
    let mut table = Table::new();
    table.win();
    for _ in 0..3 {
        table.press(Command::Undo);
        table.play("f2e2");
    }
    assert_eq!(table.lines(), [WINNING_LINE; 2]);
}

#[test]
fn an_import_keeps_its_own_moves_when_undo_goes_past_those_played_since() {
    let mut table = Table::new();
    table.import("[game:flip-8] a1 b2", None);
    table.play("c3");
    (0..3).for_each(|_| table.press(Command::Undo));
    assert_eq!((table.moves().as_str(), table.lines()), ("", vec!["a1 b2".to_owned()]));
}

#[test]
fn undoing_the_same_finished_game_twice_leaves_one_copy() {
    let mut table = Table::new();
    table.win();
    let won = table.app.open_game().clone();
    for _ in 0..2 {
        table.send(Event::Open(won.clone()));
        table.press(Command::Undo);
    }
    assert_eq!(table.listed(), ["5 moves", "Won"]);
}

#[test]
fn each_way_to_capture_or_to_end_a_game_of_copenhagen_is_told() {
    for (told, position, mv) in [
        ("exit fort", "/3TK1T4/4T6/11/11/t4T5/11/10t/11/11/11/11/ d", "f5f2"),
        ("with a shieldwall", "/2tTT6/3tt6/11/5t5/11/5K5/11/11/11/11/11/ a", "f4f1"),
        ("The king was captured on e6", "/11/9T1/11/11/4t6/1t2K6/4t6/11/11/11/11/ a", "b6d6"),
        ("the ring is closed", "/11/11/11/2t2t5/4t1t4/3t3t3/3tTK1t3/4t1t4/5t5/11/11/ a", "c4c3"),
        ("no legal move", "/4tKt4/11/5t5/11/11/11/11/11/11/11/11/ a", "f3f2"),
    ] {
        let mut table = Table::at(&format!("#game=copenhagen&position={position}"));
        table.play(mv);
        assert!(table.status().contains(told), "{}", table.status());
    }
}

#[test]
fn two_players_play_a_whole_game_take_every_move_back_and_get_a_rematch() {
    const ESCAPE: &str = "a8a9 f4c4 a9a10 f5f3 a10b10 f3c3 b10b9 f6f3 b9c9 f3k3 c9c10 k3k1";
    let mut table = Table::at("#game=copenhagen");
    table.play(ESCAPE);
    assert_eq!(
        table.status(),
        "The defenders win. The defenders moved the king from k3 to k1. The king escaped to the corner k1."
    );
    let moves = Vec::from_iter(ESCAPE.split(' '));
    for left in (0..moves.len()).rev() {
        table.press(Command::Undo);
        assert_eq!(table.moves(), moves[..left].join(" "));
    }
    assert_eq!(table.app.availability(Command::Undo), Availability::Disabled);
    table.play(ESCAPE);
    table.press(Command::Rematch);
    assert_eq!((table.moves().as_str(), table.status().starts_with("Attackers to")), ("", true));
}
