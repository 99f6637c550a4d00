//! What My games lists, and what New game opens on.

use longhouse_app::{Command, GameFilter, Section};
use longhouse_rules::{Family, Side, Variant};

use crate::table::Table;

fn found(table: &Table, section: Section, variant: Option<Variant>, search: &str) -> Vec<String> {
    let games = table.app.listed_games();
    let filter = GameFilter { variant, search: search.to_owned(), fold: str::to_lowercase };
    let id = |index: usize| games[index].id().as_str().to_owned();
    filter.select(section, &games).into_iter().map(id).collect()
}

#[test]
fn games_that_wait_for_the_player_come_first_and_are_found_by_name() {
    let mut table = Table::at("#game=brandubh&friend=attackers&id=unsent&first=Astrid&moves=d2e2");
    table.play("d3b3");
    table.follow("#game=flip-8&friend=white&id=mine&first=Bjorn&moves=d4");
    table.follow("#game=flip-10&moves=d4");

    assert_eq!(found(&table, Section::ByLink, None, ""), ["unsent", "mine"]);
    assert_eq!(found(&table, Section::ByLink, None, "link BJO"), ["mine"]);
    assert_eq!(found(&table, Section::ByLink, Some(Variant::Brandubh), ""), ["unsent"]);
    assert_eq!(found(&table, Section::Unfinished, None, "").len(), 1);
    table.press(Command::Resign);
    let counts = [Section::Unfinished, Section::Analyses, Section::Finished]
        .map(|section| found(&table, section, None, "").len());
    assert_eq!(counts, [0, 0, 1]);
}

#[test]
fn random_gives_either_side() {
    let mut table = Table::new();
    let sides: Vec<Side> = (0..20).map(|_| table.app.new_game_form().random_side).collect();
    assert!(Side::BOTH.iter().all(|side| sides.contains(side)));
}

#[test]
fn from_the_editor_a_game_starts_on_its_board() {
    let mut table = Table::at("#game=flip-12&moves=d4");
    table.press(Command::NewAnalysis);
    assert!(!table.app.new_game_form().is_set_up);
    table.press(Command::SetUp);
    let form = table.app.new_game_form();
    assert!(form.is_set_up);
    assert_eq!(form.setups[Family::RuinLink as usize].game, Variant::Flip12);
}
