//! What the status line warns of.

use longhouse_app::{Command, Event};

use crate::table::{Memory, Table};

fn warned(link: &str) -> Table {
    let mut table = Table::at(&format!("#game={link}"));
    table.change_settings(|settings| settings.warnings = true);
    table
}

fn is_warned(table: &Table) -> bool {
    table.play_view().news.iter().flatten().any(|news| news.piece.is_none())
}

#[test]
fn a_newcomer_is_warned_and_an_earlier_players_setting_stays() {
    let mut table = Table::new();
    table.reload();
    assert!(table.app.settings().warnings);
    for (key, text) in [
        ("longhouse.settings", r#"{"version": 1, "warnings": false}"#),
        ("longhouse.recent", r#"{"version": 1}"#),
    ] {
        let store = Memory::holding([(key.to_owned(), text.to_owned())].into());
        assert!(!Table::on(&store, 1).app.settings().warnings, "{key}");
    }
}

#[test]
fn a_second_occurrence_is_warned_of_and_a_third_ends_the_game() {
    let mut table = Table::at("#game=brandubh");
    table.play("d1c1 d3e3 c1d1 e3d3");
    assert!(table.status().ends_with("occurred twice: a third time and the attackers win."));
    table.play("d1c1 d3e3 c1d1 e3d3");
    assert_eq!(
        table.status(),
        "The attackers win. The defenders moved e3 to d3. Repetition: the same position occurred for the third time."
    );
}

#[test]
fn a_move_that_would_end_the_game_by_repetition_is_named_and_previewed() {
    let mut table = Table::at("#game=brandubh&moves=d1c1,d3e3,c1d1,e3d3,d1b1,d3c3,b1d1");
    assert!(table.status().ends_with("If you play c3-d3, the attackers win by repetition."));
    table.press(Command::Hint);
    table.engine_says("c3c2", 50);
    assert!(table.status().ends_with("If you play c3-d3, the attackers win by repetition."));
    table.click("c3");
    assert_eq!(table.stage().board.threatened, ["d3".parse().unwrap()]);
    table.send(Event::Hover("d3".parse().ok()));
    assert_eq!(
        table.status(),
        "c3-d3 would bring the same position a third time, and the attackers win."
    );
}

#[test]
fn a_move_that_lets_the_reply_win_by_repetition_is_named_marked_and_previewed() {
    let moves = "d2c2,d3e3,c2b2,e3d3,b2c2,d3f3,c2e2";
    let mut table = Table::at(&format!("#game=brandubh&computer=attackers&moves={moves}"));
    assert!(table.status().ends_with("If you play f3-d3, the attackers can win by repetition."));
    assert!(is_warned(&table));
    table.click("f3");
    assert_eq!(table.stage().board.threatened, ["d3".parse().unwrap()]);
    table.send(Event::Hover("d3".parse().ok()));
    assert!(table.status().starts_with("f3-d3 would let the reply bring the same position"));
    table.click("d3");
    table.computer_plays("e2c2");
    assert!(table.status().contains("Repetition"));
}

#[test]
fn a_repetition_that_the_player_would_win_is_no_danger() {
    for opponent in ["", "&computer=defenders"] {
        let moves = "d2c2,d3e3,c2b2,e3d3,b2c2,d3f3,c2e2,f3d3";
        let mut table = Table::at(&format!("#game=brandubh{opponent}&moves={moves}"));
        assert!(table.status().ends_with("If you play e2-c2, you win by repetition."));
        assert!(!is_warned(&table));
        table.click("e2");
        table.send(Event::Hover("c2".parse().ok()));
        assert!(table.status().starts_with("e2-c2 would bring the same position"));
        assert!(!is_warned(&table) && table.stage().board.threatened.is_empty());
    }
}

#[test]
fn the_computers_reply_does_not_sweep_a_repetition_warning_away() {
    let mut table = Table::at("#game=brandubh&computer=attackers&moves=d1c1,d3e3,c1d1");
    table.play("e3d3");
    table.computer_plays("d1b1");
    assert!(table.status().contains("The position after your move has occurred twice"));
}

#[test]
fn a_warning_names_every_way_to_the_danger() {
    for (link, warning, marked) in [
        (
            "brandubh&position=/7/7/K6/7/7/5t1/7/ a",
            "The king has two open roads, to a1 and a7.",
            "[a1, a2, a4, a5, a6, a7]",
        ),
        (
            "brandubh&position=/7/Tt1tT2/7/3K3/7/2T2t1/7/ a",
            "The defenders can capture two pieces by playing c6-c2.",
            "[b2, d2]",
        ),
        (
            "destroy-8&position=/8/8/8/2WW2BB/8/8/8/8/ b",
            "White can destroy two pieces by playing b4 or e4.",
            "[g4, h4]",
        ),
    ] {
        let table = warned(link);
        assert!(table.status().ends_with(warning), "{}", table.status());
        assert_eq!(format!("{:?}", table.stage().board.threatened), marked);
    }
}

#[test]
fn a_ruinlink_warning_shows_each_whole_line() {
    let threats = warned("destroy-8&position=/8/8/8/2WW2BB/8/8/8/8/ b").stage().board.threats;
    let lines = threats.iter().map(|turn| format!("{} {:?}", turn.mv, turn.chains[0].line));
    assert_eq!(lines.collect::<Vec<_>>(), ["b4 [a4, h4]", "e4 [a4, h4]"]);
}

#[test]
fn a_single_ruinlink_piece_is_not_warned_of() {
    let table = warned("flip-8&position=/8/8/8/2WW3B/8/8/8/8/ b");
    assert!(!is_warned(&table) && table.stage().board.threats.is_empty());
}

#[test]
fn only_the_two_lines_that_are_named_are_drawn_and_none_under_a_preview() {
    let mut table = warned("flip-8&position=/8/8/8/2WW2BB/8/8/8/2WW2BB/ b");
    let board = table.stage().board;
    let [first, second] = &board.threats[..] else { panic!("{:?}", board.threats) };
    assert!(table.status().ends_with(&format!("{}, {} or elsewhere.", first.mv, second.mv)));
    let is_hit =
        |square| [first, second].iter().flat_map(|it| &it.captures).any(|it| it.square == square);
    assert!(board.threatened.iter().copied().all(is_hit));
    table.send(Event::Touch("a1".parse().unwrap()));
    assert!(table.stage().board.threats.is_empty());
}

#[test]
fn a_warning_s_lines_stay_with_its_words_while_the_mouse_looks_for_the_block() {
    let mut table = warned("destroy-8&position=/8/8/8/2WW2BB/8/8/8/8/ b");
    for (square, is_shown) in [("a1", true), ("e4", true), ("f4", false)] {
        table.send(Event::Hover(square.parse().ok()));
        assert_eq!(table.status().ends_with("by playing b4 or e4."), is_shown, "{square}");
        assert_eq!(table.stage().board.threats.len(), if is_shown { 2 } else { 0 }, "{square}");
    }
}

#[test]
fn there_is_no_warning_of_a_move_that_can_never_be_played() {
    for game in ["flip-8", "destroy-8"] {
        let table = warned(&format!("{game}&position=/1BBBWWWW{}/ w", "/WWWWWWWW".repeat(7)));
        assert!(!is_warned(&table), "{}", table.status());
    }
}

#[test]
fn a_hint_in_a_proved_loss_says_that_the_game_is_lost() {
    let mut table = Table::at("#game=brandubh&position=/7/7/K6/7/7/5t1/7/ a");
    table.press(Command::Hint);
    table.engine_proves("f6a6", -2);
    assert!(table.status().ends_with("Against best play, the game is lost."));
}
