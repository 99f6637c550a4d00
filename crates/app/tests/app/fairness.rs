//! What costs the player's rating, and what does not.

use longhouse_app::{Availability, Command, Event, worker::Reply};

use crate::table::{AGAINST_COMPUTER, Table};

#[test]
fn resigning_counts_only_once_the_player_has_moved() {
    let mut second = Table::at("#game=brandubh&computer=attackers&level=easy");
    second.computer_plays("d2c2");
    for (mut table, mv) in [(Table::at(AGAINST_COMPUTER), "d2c2"), (second, "d3e3")] {
        table.press(Command::Resign);
        table.reload();
        assert!(table.status().ends_with("You had not moved, so it does not count."));
        assert_eq!(
            [table.play_view().result.unwrap().headline, table.listed().remove(0)],
            ["Called off"; 2]
        );
        assert!(table.play_view().news[1].is_some());
        assert_eq!(table.app.stats(), Default::default());

        table.press(Command::Undo);
        table.play(mv);
        assert!(table.play_view().would_help_cost);
        table.press(Command::Resign);
        assert_ne!(table.app.stats(), Default::default());
    }
}

#[test]
fn a_hint_is_help_only_once_it_has_arrived() {
    let mut table = Table::at(AGAINST_COMPUTER);
    table.play_against_computer("d2c2 d3e3");
    table.press(Command::Hint);
    (0..3).for_each(|_| table.send(Event::Worker(Reply::Failed("it crashed".to_owned()))));
    assert!(table.play_view().would_help_cost);
    table.play_against_computer("c2c1 d4d2");
    table.reload();
    assert!(table.play_view().would_help_cost);

    table.press(Command::Hint);
    table.engine_says("c1c2", 50);
    table.reload();
    assert!(!table.play_view().would_help_cost);
}

#[test]
fn there_is_no_hint_on_an_earlier_position() {
    let mut table = Table::at(AGAINST_COMPUTER);
    table.play_against_computer("d2c2 d3e3");
    table.press(Command::PreviousMove);
    assert_eq!(table.app.availability(Command::Hint), Availability::Disabled);
    table.press(Command::Last);
    assert_eq!(table.app.availability(Command::Hint), Availability::Enabled);
}

#[test]
fn the_first_hint_in_a_rated_game_tells_its_cost() {
    let tells = |table: &mut Table| {
        table.take_hint();
        table.status().ends_with("With a hint, a win is not rated.")
    };
    let mut table = Table::at(AGAINST_COMPUTER);
    assert!(tells(&mut table));
    table.play_against_computer("d2c2 d3e3");
    assert!(!tells(&mut table) && !tells(&mut Table::at("#game=brandubh")));
}
