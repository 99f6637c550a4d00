//! What goes around a game: its goal, its players, and the last two moves in words.

use longhouse_app::{Command, Event, PlayerState, Tone};

use crate::table::{AGAINST_COMPUTER, Table};

fn goal(table: &Table) -> Option<String> {
    table.play_view().goal.map(|goal| goal.text)
}

fn news(table: &Table) -> Vec<String> {
    table.play_view().news.into_iter().flatten().map(|news| news.text).collect()
}

#[test]
fn the_goal_is_the_player_s_own_and_its_squares_are_marked() {
    for (link, text, squares) in [
        ("#game=brandubh&computer=attackers", "Get your king to a corner", 4),
        ("#game=copenhagen&computer=defenders", "Capture the king before he escapes", 4),
        ("#game=brandubh&moves=d2c2", "Defenders: king to a corner", 4),
        ("#game=flip-8", "Most pieces on a full board wins", 0),
    ] {
        let table = Table::at(link);
        assert_eq!(
            (goal(&table).unwrap().as_str(), table.stage().board.goals.len()),
            (text, squares)
        );
    }
}

#[test]
fn the_goal_is_told_until_the_third_win() {
    let mut table = Table::new();
    for wins in 0..=3 {
        table.follow(AGAINST_COMPUTER);
        table.play("d2c2");
        assert_eq!(goal(&table).is_some(), wins < 3);
        table.win();
    }
}

#[test]
fn the_last_two_moves_are_told_and_the_captures_counted() {
    let mut table =
        Table::at("#game=brandubh&computer=defenders&position=/7/tT5/7/3K3/7/2tT3/1T4t/ a");
    table.change_settings(|settings| settings.warnings = false);
    table.play("c6c2");
    assert_eq!(
        table.play_view().players.map(|it| it.state),
        [PlayerState::Thinking, PlayerState::Waiting]
    );
    table.computer_plays("d4e4");
    assert_eq!(news(&table), ["You took a defender on b2.", "Computer moved the king to e4."]);
    assert_eq!(table.play_view().players.map(|player| player.count), [0, 1]);
    assert_eq!(table.stage().status.tone, Tone::Routine);
    table.press(Command::Undo);
    assert_eq!(table.stage().status.tone, Tone::Plain);
}

#[test]
fn a_warning_is_shown_under_the_move_that_brought_it() {
    let table = Table::at("#game=destroy-8&moves=c4,h4,a8,g4,d4");
    assert_eq!(
        news(&table),
        ["White played d4.", "White can destroy two pieces by playing b4 or e4."]
    );
}

#[test]
fn the_score_bar_shows_what_a_previewed_move_would_gain() {
    let mut table = Table::at("#game=flip-8&computer=black&position=/8/8/8/2WW2BB/8/8/8/8/ w");
    assert_eq!(table.play_view().share, [50, 50]);
    table.send(Event::Touch("e4".parse().unwrap()));
    assert_eq!(table.play_view().share, [50, 100]);
}

#[test]
fn the_status_line_tells_the_result_while_a_notice_may_cover_the_verdict() {
    let mut table = Table::new();
    table.win();
    assert_eq!(table.stage().status.tone, Tone::Routine);
    table.send(Event::UpdateReady);
    assert_eq!(table.stage().status.tone, Tone::Plain);
}
