//! Home, the way back, and what a reload comes back to.

use longhouse_app::{Command, Event, SceneView, lessons};

use crate::table::Table;

const GAME: &str = "#game=brandubh&moves=d2c2,d3e3";

fn place(table: &Table) -> &'static str {
    match table.scene() {
        None => "home",
        Some(SceneView::Play(_)) => "play",
        Some(SceneView::Review(_)) => "review",
        Some(SceneView::Retry(_)) => "retry",
        Some(SceneView::Puzzle(_)) => "puzzle",
        Some(SceneView::Lesson(_)) => "lesson",
        Some(SceneView::Analysis(_)) => "analysis",
        Some(SceneView::Editor(_)) => "editor",
        Some(SceneView::LinkConflict) => "contradiction",
        Some(SceneView::Loading) => "loading",
    }
}

/// Where the player is, and each place that Back leads to before Home.
fn way_back(table: &mut Table) -> Vec<&'static str> {
    let mut places = Vec::new();
    while table.scene().is_some() {
        assert!(table.app.view().depth > 0);
        places.push(place(table));
        table.press(Command::Leave);
    }
    places
}

fn at_home() -> Table {
    let mut table = Table::new();
    table.press(Command::Home);
    table
}

#[test]
fn back_from_a_lesson_s_puzzles_goes_to_the_lesson_and_then_home() {
    let mut table = at_home();
    let lesson = lessons::all().iter().find(|lesson| lesson.id == "shieldwall").unwrap();
    table.follow("#lesson=shieldwall&step=1");
    table.play(&lesson.steps[1].solution().to_string());
    table.press(Command::Practise);
    assert_eq!(way_back(&mut table), ["puzzle", "lesson"]);
}

#[test]
fn going_to_and_fro_keeps_the_way_back_short() {
    let mut table = at_home();
    for _ in 0..3 {
        table.follow("#puzzle=next");
        table.press(Command::NewAnalysis);
        table.press(Command::Continue);
    }
    assert_eq!(way_back(&mut table), ["play", "analysis", "puzzle"]);
}

#[test]
fn a_game_begun_in_an_analysis_leads_back_to_it() {
    let mut table = at_home();
    table.press(Command::NewAnalysis);
    table.press(Command::PlayOn);
    assert_eq!(way_back(&mut table), ["play", "analysis"]);
}

#[test]
fn deleting_the_open_game_from_home_stays_there() {
    let mut table = Table::at(GAME);
    table.press(Command::Home);
    table.send(Event::Delete(table.app.open_game().clone()));
    assert_eq!(place(&table), "home");
}

#[test]
fn a_reload_comes_back_to_the_same_board_with_the_same_way_back() {
    use Command::*;
    let friends = "#game=flip-8&friend=black&id=ours&moves=a1,";
    let journeys: [(&[&str], &[Command], &[&str]); 7] = [
        (&[GAME], &[Home], &[]),
        (&[GAME], &[Resign, Review, PreviousMove], &["review", "play"]),
        (&[GAME], &[PreviousMove, Analyse], &["analysis", "play"]),
        (&[GAME], &[SetUp, ClearBoard], &["editor", "play"]),
        (&[GAME], &[Home, NewAnalysis, SetUp], &["editor", "analysis"]),
        (
            &["#lesson=moving", "#puzzle=next"],
            &[Analyse],
            &["analysis", "puzzle", "lesson", "play"],
        ),
        (&[&format!("{friends}b2"), &format!("{friends}h8")], &[], &["contradiction", "play"]),
    ];
    for (links, commands, places) in journeys {
        let mut table = Table::new();
        links.iter().for_each(|link| table.follow(link));
        commands.iter().for_each(|&command| table.press(command));
        let before = table.app.still_board();
        table.reload();
        assert_eq!(table.app.still_board(), before, "{places:?}");
        assert_eq!(way_back(&mut table), places);
    }
}

#[test]
fn a_bookmark_that_makes_no_sense_leads_home() {
    let mut table = at_home();
    table.send(Event::RestoreBookmark("review -1\nanalysis #g=\n#puzzle=none\n\u{0}".to_owned()));
    assert_eq!(place(&table), "home");
}

#[test]
fn an_update_from_a_release_with_no_home_comes_back_to_the_board() {
    for (bookmark, shown) in [("", "play"), ("#lesson=moving&step=1", "lesson")] {
        let mut table = Table::at(GAME);
        table.press(Command::Home);
        table.reload();
        assert_eq!(place(&table), "home");
        table.send(Event::RestoreBookmark(bookmark.to_owned()));
        assert_eq!(way_back(&mut table), [shown]);
    }
}

#[test]
fn back_and_a_reload_return_to_the_page_on_which_a_board_was_chosen() {
    let mut table = Table::at(GAME);
    let game = Event::Open(table.app.open_game().clone());
    let lesson = Event::StartLesson("moving".to_owned());
    let puzzle = Event::FollowLink("#puzzle=next".to_owned());
    for (page, choice) in [("games", game), ("learn", lesson), ("records", puzzle)] {
        table.press(Command::Home);
        table.send(Event::PageShown(Some(page.to_owned())));
        table.reload();
        assert_eq!(table.page.as_deref(), Some(page));
        table.send(choice);
        table.reload();
        assert_eq!((table.page.as_deref(), table.app.view().depth), (None, 2));
        table.press(Command::Leave);
        assert_eq!((table.page.as_deref(), place(&table)), (Some(page), "home"));
    }
}

#[test]
fn a_page_over_a_lesson_is_still_there_after_a_reload() {
    let mut table = Table::at("#lesson=moving");
    table.send(Event::PageShown(Some("records".to_owned())));
    table.reload();
    assert_eq!((table.page.as_deref(), place(&table)), (Some("records"), "lesson"));
    assert_eq!(table.app.view().depth, 1);
}
