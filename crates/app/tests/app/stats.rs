//! What counts, and how.

use longhouse_app::{Command, Event, words};

use crate::table::{AGAINST_COMPUTER, Table, WINNING_LINE};

fn totals(table: &Table) -> (u32, u32) {
    let total = table.app.stats().total;
    (total.wins, total.losses)
}

#[test]
fn streaks_rates_and_bests_follow_from_the_results() {
    let mut table = Table::new();
    table.win();
    table.win();
    table.press(Command::Rematch);
    table.lose();
    table.win();
    table.reload();
    let stats = table.app.stats();
    let (tally, bests) = (stats.boards[0].bands[0].2, stats.boards[0].bests);
    assert_eq!(
        (tally.games(), tally.win_percent(), tally.streak, tally.best_streak),
        (4, 75, 1, 2)
    );
    assert_eq!(
        (bests.level_beaten, bests.fastest_win, bests.most_taken),
        ("easy".parse().ok(), Some(6), Some(1))
    );
    assert!(stats.history.iter().map(|&(_, lead)| lead).eq([1, 2, 1, 2]));
}

#[test]
fn a_game_counts_once_however_it_ends_again() {
    let mut table = Table::new();
    table.win();
    table.press(Command::Undo);
    table.press(Command::Resign);
    assert_eq!(totals(&table), (1, 0));
    table.press(Command::Undo);
    table.send(Event::Delete(table.app.open_game().clone()));
    assert_eq!((totals(&table), table.lines()), ((1, 0), vec![WINNING_LINE.to_owned()]));
}

#[test]
fn a_helped_win_counts_but_sets_no_best() {
    let explore = |table: &mut Table| table.press(Command::Analyse);
    for help in [Table::take_hint, explore] {
        let mut table = Table::at(AGAINST_COMPUTER);
        let (opening, rest) = WINNING_LINE.split_at(10);
        table.play_against_computer(opening);
        help(&mut table);
        table.press(Command::Continue);
        table.reload();
        table.play_against_computer(rest);
        let stats = table.app.stats();
        assert_eq!((stats.total.wins, stats.total.helped_wins), (1, 1));
        assert_eq!(stats.boards[0].bests, Default::default());
    }
}

#[test]
fn linked_moves_stay_out_and_two_players_are_tallied_apart() {
    let mut table = Table::at(&format!("{AGAINST_COMPUTER}&moves=d2c2,d3e3"));
    table.press(Command::Resign);
    table.follow("#game=brandubh");
    table.press(Command::Resign);
    assert_eq!(totals(&table), (0, 0));
    assert_eq!(table.app.stats().boards[0].two_players.losses, 1);
}

#[test]
fn a_reset_erases_results_and_keeps_unfinished_games() {
    let mut table = Table::at("#game=flip-8&moves=a1");
    table.win();
    table.win();
    table.press(Command::Undo);
    table.press(Command::ResetStats);
    table.reload();
    assert_eq!(table.listed(), ["5 moves", "1 move"]);
    table.play("f2e2");
    assert_eq!(totals(&table), (0, 0));
}

#[test]
fn a_reset_erases_the_open_game_too() {
    let mut table = Table::new();
    table.win();
    table.press(Command::ResetStats);
    assert_eq!((table.listed().len(), table.moves().as_str()), (0, ""));
    table.reload();
    assert!(table.listed().is_empty());
}

#[test]
fn a_resignation_that_was_undone_stays_lost_and_the_win_says_that_it_does_not_count() {
    let mut table = Table::at(AGAINST_COMPUTER);
    table.lose();
    table.press(Command::Undo);
    table.press(Command::Undo);
    table.play_winning_line();
    assert!(table.status().ends_with("A copy, which Progress does not count."));
    assert_eq!(
        (totals(&table), table.listed()),
        ((0, 1), ["Won with help", "Lost"].map(String::from).into())
    );
}

#[test]
fn games_records_and_the_status_number_moves_as_the_list_does() {
    let mut table = Table::new();
    table.win();
    table.send(Event::ShowPly(10));
    assert!(table.status().starts_with("Move 5 of 6, Defenders."));
    assert_eq!(table.app.stats().boards[0].bests.fastest_win, Some(6));
    table.follow(&format!("#game=brandubh&moves={}", &WINNING_LINE[..49]));
    assert_eq!(table.listed()[0], "5 moves");

    table.follow("#game=flip-8&position=/8/8/8/8/8/8/8/8/ b&moves=a1,b2");
    table.press(Command::PreviousMove);
    let states = table.play_view().players.map(|player| words::player_state(player.state));
    assert_eq!(states, ["Looking back", "Waiting"]);
    assert_eq!(
        (&table.status()[..19], table.listed()[0].as_str()),
        ("Move 1 of 1, Black.", "1 move")
    );
}
