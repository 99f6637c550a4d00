//! Setting up a position.

use longhouse_app::{Availability, Command, Event, Gesture, SceneView, Setup};
use longhouse_rules::{Family, Piece, Variant};

use crate::table::Table;

fn editing(game: &str) -> Table {
    let mut table = Table::at(&format!("#game={game}"));
    table.press(Command::SetUp);
    table
}

fn position(table: &Table) -> String {
    table.stage().board.position.to_string()
}

fn put(table: &mut Table, tool: Option<Piece>, squares: &str) {
    table.gesture(Gesture::Pick(tool));
    squares.split(' ').for_each(|square| table.send(Event::Touch(square.parse().unwrap())));
}

#[test]
fn pieces_are_put_down_taken_off_and_dragged() {
    let mut table = editing("brandubh");
    table.press(Command::ClearBoard);
    put(&mut table, Some(Piece::Attacker), "b1 c1 d1 e1 c1");
    put(&mut table, Some(Piece::King), "b2 c3");
    put(&mut table, None, "d1");
    let (broken_off, discarded) = (Event::Drop(None), Event::Gesture(Gesture::Discard));
    for (from, end) in
        [("b1", Event::Drop("f7".parse().ok())), ("f7", broken_off), ("e1", discarded)]
    {
        table.send(Event::Grab(from.parse().unwrap()));
        table.send(end);
    }
    table.gesture(Gesture::SwitchMover);
    assert_eq!(position(&table), "/7/7/2K4/7/7/7/5t1/ d");
}

#[test]
fn a_position_that_cannot_be_played_says_why_and_stays() {
    for (tool, square, cause) in [
        (None, "d4", "There is no king."),
        (Some(Piece::Defender), "a7", "Only the king may stand on a7, a corner."),
        (Some(Piece::King), "g1", "The game is already over: the king is in a corner."),
    ] {
        let mut table = editing("brandubh");
        put(&mut table, tool, square);
        let entered = position(&table);
        assert_eq!(table.app.availability(Command::Analyse), Availability::Disabled);
        table
            .send(Event::Start(Setup { game: Variant::Brandubh, ..table.app.setup(Family::Tafl) }));
        assert!(table.status().ends_with(cause) && position(&table) == entered, "{cause}");
    }
    let mut table = editing("brandubh");
    put(&mut table, Some(Piece::King), "b2");
    put(&mut table, Some(Piece::Attacker), "d4");
    assert!(table.status().ends_with("Only the king may stand on the throne."));
}

#[test]
fn a_bad_paste_changes_nothing_and_a_good_one_can_be_undone() {
    let mut table = editing("flip-8");
    put(&mut table, Some(Piece::Black), "a1");
    let entered = position(&table);
    table.gesture(Gesture::Paste("/8/8/8/8/8/8/8/9/ w".to_owned()));
    assert_eq!(table.answer, "Rank 8 of the position is not 8 squares long.");
    table.gesture(Gesture::Paste("/7/7/2K4/7/7/7/5t1/ d".to_owned()));
    assert_eq!(table.stage().game.variant(), Variant::Brandubh);
    table.press(Command::Undo);
    assert_eq!(position(&table), entered);
}

#[test]
fn what_was_entered_outlasts_a_reload() {
    let mut table = editing("brandubh");
    put(&mut table, None, "d4 d1");
    let entered = position(&table);
    table.reload();
    assert_eq!(position(&table), entered);
    table.press(Command::Leave);
    table.press(Command::SetUp);
    assert!(table.status().starts_with("Your last set-up is back.") && position(&table) == entered);
    table.press(Command::Undo);
    assert_eq!(table.app.availability(Command::ResetBoard), Availability::Disabled);
}

#[test]
fn a_handicap_game_is_played_and_does_not_count() {
    let mut table = editing("brandubh");
    put(&mut table, None, "c4 d5");
    let entered = position(&table);
    table.send(Event::Start(Setup { game: Variant::Brandubh, ..table.app.setup(Family::Tafl) }));
    assert_eq!((table.is_playing(), position(&table)), (true, entered.clone()));
    table.play("d2c2");
    table.computer_plays("d3e3");
    table.press(Command::Resign);
    assert_eq!((table.listed(), table.app.stats().total.games()), (vec!["Lost".into()], 0));
    table.press(Command::Rematch);
    assert_eq!(position(&table), entered);
    table.press(Command::SetUp);
    assert_eq!(table.app.availability(Command::Undo), Availability::Disabled);
}

#[test]
fn an_analysed_position_is_kept_and_leads_back_to_the_editor() {
    let mut table = editing("destroy-10");
    put(&mut table, Some(Piece::White), "e5");
    let entered = position(&table);
    table.press(Command::Analyse);
    assert!(table.app.games_and_analyses()[0].is_analysis());
    table.play("e6");
    table.press(Command::Leave);
    assert!(matches!(table.scene(), Some(SceneView::Editor(_))) && position(&table) == entered);
}

#[test]
fn each_family_has_its_own_draft() {
    let mut table = Table::new();
    let drafts = [("brandubh", Piece::Attacker), ("flip-8", Piece::Black)].map(|(game, piece)| {
        table.follow(&format!("#game={game}"));
        table.press(Command::SetUp);
        assert_eq!(table.game().variant().id(), game);
        put(&mut table, Some(piece), "b2");
        (game, position(&table))
    });
    for (game, draft) in drafts {
        table.follow(&format!("#game={game}"));
        table.press(Command::SetUp);
        assert_eq!(position(&table), draft);
    }
}
