//! The stored formats: those released, and those to come.

use longhouse_app::{Backup, Command, Event, Theme, dial};
use longhouse_rules::{Family, Variant};
use serde_json::{Value, json};

use crate::table::{Memory, Table};

fn table_on(entries: &[(&str, &Value)]) -> Table {
    let entries = entries.iter().map(|(key, json)| (format!("longhouse.{key}"), json.to_string()));
    Table::on(&Memory::holding(entries.collect()), 1)
}

fn stored(table: &Table, key: &str) -> Value {
    table.store.snapshot()[&format!("longhouse.{key}")].parse().unwrap()
}

fn game() -> Value {
    json!({"version": 1, "id": "g", "game": "flip-8", "moves": "a1 b2"})
}

#[test]
fn version_1_opens_whole() {
    let store =
        Memory::holding(serde_json::from_str(include_str!("../fixtures/store-v1.json")).unwrap());
    let backup = include_str!("../fixtures/backup-v1.json");
    let (mut stored, mut restored) = (Table::on(&store, 1), Table::new());
    restored.send(Event::Restore(backup.to_owned()));
    assert_eq!(stored.app.backup(), Backup::parse(backup).unwrap());
    for table in [&stored, &restored] {
        assert_eq!(table.notices(), "");
        assert_eq!(table.listed(), ["1 move", "2 moves", "Åsa won", "Lost", "Won"]);
        assert_eq!((table.app.stats().total.games(), table.app.settings().theme), (2, Theme::Dark));
        assert!(table.app.has_done(longhouse_app::lessons::all()[0].id));
    }
    assert_eq!(stored.moves(), "e4 f5");
}

#[test]
fn opening_version_1_rewrites_no_game() {
    let store =
        Memory::holding(serde_json::from_str(include_str!("../fixtures/store-v1.json")).unwrap());
    let before = store.snapshot();
    let mut table = Table::on(&store, 1);
    for game in store.games() {
        table.send(Event::Open(game.id().clone()));
    }
    let mut games = before.iter().filter(|(key, _)| key.starts_with("longhouse.game."));
    assert!(games.all(|(key, text)| store.snapshot()[key] == *text));
}

#[test]
fn version_2_opens_whole() {
    let store =
        Memory::holding(serde_json::from_str(include_str!("../fixtures/store-v2.json")).unwrap());
    let (stored, mut restored) = (Table::on(&store, 1), Table::new());
    restored.send(Event::Restore(include_str!("../fixtures/backup-v2.json").to_owned()));
    restored.send(Event::Open(stored.app.open_game().clone()));
    for table in [&stored, &restored] {
        assert_eq!(table.notices(), "");
        assert_eq!(table.listed(), ["Åsa won on time", "1 move", "Won"]);
        assert_eq!(table.app.games()[2].describe_players(), "You as White · Auto (650)");
        assert_eq!(table.status(), "Åsa wins as the attackers. Иван ran out of time.");
        assert!(table.app.record().contains("[date:2016.06.11]"));
    }
}

#[test]
fn an_analysis_of_version_2_opens_whole() {
    let mut table = Table::new();
    table.send(Event::Restore(include_str!("../fixtures/analysis-v2.json").to_owned()));
    table.send(Event::Open(table.app.games()[0].id().clone()));
    table.send(Event::Command(longhouse_app::Command::Analyse));
    let variation = "2a.1.1a. f4-f3 c4-c5\n[|Guards the corner]\n";
    assert!(table.app.record().ends_with(&format!("2. f4-f5\n{variation}")));
}

#[test]
fn puzzles_and_a_game_by_link_of_version_2_open_whole() {
    let store = include_str!("../fixtures/puzzles-and-friend-store-v2.json");
    let backup = include_str!("../fixtures/puzzles-and-friend-backup-v2.json");
    let mut stored = Table::on(&Memory::holding(serde_json::from_str(store).unwrap()), 1);
    let mut restored = Table::new();
    restored.send(Event::Restore(backup.to_owned()));
    restored.send(Event::Open(stored.app.open_game().clone()));
    assert_eq!(stored.app.backup(), Backup::parse(backup).unwrap());
    for mut table in [stored, restored] {
        assert_eq!((table.notices().as_str(), table.moves().as_str()), ("", "d2e2"));
        assert!(table.status().starts_with("Waiting for Bjørn."), "{}", table.status());
        assert_eq!(
            table.puzzle_stats()[1..3],
            ["Solved at the first try: 1 of 2", "Taking the king: 1 of 1"]
        );
        table.follow("#puzzle=next&of=mistakes");
        assert!(table.puzzle_view().mistakes_due >= 2);
    }
}

#[test]
fn version_3_opens_whole() {
    let store = serde_json::from_str(include_str!("../fixtures/store-v3.json")).unwrap();
    let backup = include_str!("../fixtures/backup-v3.json");
    let (mut stored, mut restored) = (Table::on(&Memory::holding(store), 1), Table::new());
    restored.send(Event::Restore(backup.to_owned()));
    assert_eq!(stored.app.backup(), Backup::parse(backup).unwrap());
    for table in [&stored, &restored] {
        assert_eq!(table.notices(), "");
        assert_eq!(table.lines(), ["a1 b2 c3", "a1 h8", "d2c2 d5g5", "d4"]);
        // The game by link was played while the date was a year ahead, and this one after it.
        assert_eq!(table.app.games()[0].id().as_str(), "0d0f5baff13058a0");
        assert_eq!(table.app.stats().boards[0].two_players.games(), 1, "of a deleted game");
    }
}

#[test]
fn clocks_a_match_and_an_agreed_draw_of_version_3_open_whole() {
    let store = include_str!("../fixtures/clocks-and-match-store-v3.json");
    let stored = Table::on(&Memory::holding(serde_json::from_str(store).unwrap()), 1);
    let mut restored = Table::new();
    restored.send(Event::Restore(
        include_str!("../fixtures/clocks-and-match-backup-v3.json").to_owned(),
    ));
    restored.send(Event::Open(stored.app.open_game().clone()));
    for table in [&stored, &restored] {
        assert_eq!([table.notices(), table.clocks()], ["", "4:58 0:59"]);
        assert_eq!(table.listed(), ["2 moves", "Bjørn won", "Drawn"]);
        assert_eq!(table.heading(), "Game 2 of 2 · Brandubh · 1+0 vs 5+3 · Bjørn leads 1–0");
    }
    assert!(
        stored.play_view().face_to_face && stored.app.setup(stored.app.variant().family()).is_match
    );
}

#[test]
fn games_under_other_rules_of_version_3_open_whole() {
    let store = include_str!("../fixtures/rulesets-store-v3.json");
    let stored = Table::on(&Memory::holding(serde_json::from_str(store).unwrap()), 1);
    let mut restored = Table::new();
    restored.send(Event::Restore(include_str!("../fixtures/rulesets-backup-v3.json").to_owned()));
    restored.send(Event::Open(stored.app.open_game().clone()));
    for table in [&stored, &restored] {
        assert_eq!(
            [table.notices(), table.heading(), table.moves()],
            ["", "Tablut · 9×9", "e3h3 d1c1"]
        );
        assert_eq!(table.listed(), ["1 move", "Drawn"]);
        assert_eq!(table.app.stats().total.draws, 1);
    }
    assert_eq!(stored.app.setup(Family::Tafl).game, Variant::Tablut);
}

/// It rises as the engine improves, and an old game must not rise with it.
#[test]
fn the_top_level_of_a_later_game_is_stored_with_its_rating() {
    let table = Table::at("#game=tablut&computer=attackers&level=hard&moves=e3h3");
    let game = stored(&table, &format!("game.{}", table.app.open_game()));
    assert_eq!(game["computer"]["rating"], dial::top(Variant::Tablut).rating(Variant::Tablut));
}

#[test]
fn what_is_written_is_always_the_current_version() {
    let mut table = table_on(&[("game.g", &game()), ("recent", &json!({"version": 1}))]);
    table.play("c3");
    let backup: Value = table.app.backup().text().parse().unwrap();
    let versions = [stored(&table, "game.g"), stored(&table, "recent"), backup];
    assert_eq!(versions.map(|json| json["version"].clone()), [3, 2, 2]);
}

#[test]
fn missing_fields_have_defaults() {
    let (bare, dark) = (json!({"version": 1}), json!({"version": 1, "theme": "dark"}));
    let table = table_on(&[
        ("game.g", &game()),
        ("settings", &dark),
        ("recent", &bare),
        ("lessons", &bare),
    ]);
    assert_eq!((table.notices().as_str(), table.moves().as_str()), ("", "a1 b2"));
    assert_eq!((table.app.settings().theme, table.app.settings().sound), (Theme::Dark, true));
}

#[test]
fn unknown_fields_survive_a_save_and_a_backup() {
    let mut game = game();
    game["clock"] = json!({"left": 30});
    game["computer"] = json!({"side": "second", "level": "1", "style": "bold"});
    let extra = json!({"version": 1, "extra": [1]});
    let mut table = table_on(&[
        ("game.g", &game),
        ("settings", &extra),
        ("recent", &extra),
        ("lessons", &extra),
    ]);
    table.play("c3");
    table.change_settings(|settings| settings.sound = false);
    table.finish_lesson("edge");
    let mut other = Table::on(&Memory::default(), 2);
    other.send(Event::Restore(table.app.backup().text()));
    for table in [&table, &other] {
        let saved = stored(table, "game.g");
        assert_eq!((&saved["clock"], &saved["computer"]), (&game["clock"], &game["computer"]));
        assert_eq!(saved["moves"], "a1 b2 c3");
        assert_eq!(
            ["settings", "lessons"].map(|key| stored(table, key)["extra"].clone()),
            [json!([1]), json!([1])]
        );
    }
    assert_eq!(stored(&table, "recent")["extra"], json!([1]));
}

#[test]
fn an_unknown_name_is_newer_and_a_wrong_shape_is_damaged() {
    for (field, value, told) in [
        ("game", json!("alea-evangelii"), "newer version"),
        ("computer", json!({"side": "first", "level": "fiendish"}), "newer version"),
        ("computer", json!({"side": "first", "level": 31_000}), "newer version"),
        ("ending", json!({"winner": "first", "reason": "swept"}), "newer version"),
        ("origin", json!("tournament"), "newer version"),
        ("game", json!([]), "could not be read"),
        ("moves", json!(7), "could not be read"),
        ("computer", json!({"side": "first", "level": "easy"}), "could not be read"),
    ] {
        let mut game = game();
        game[field] = value;
        let table = table_on(&[("game.g", &game)]);
        assert!(table.notices().contains(told), "{game}: {}", table.notices());
        assert_eq!(stored(&table, "game.g"), game);
    }
}

/// Version 1 could reopen a game that had counted.
#[test]
fn a_result_from_before_an_undo_is_named_and_outlives_its_game() {
    let mut game = game();
    game["computer"] = json!({"side": "second", "level": "1"});
    game["score"] = json!({"winner": "first"});
    let mut table = table_on(&[("game.g", &game)]);
    table.press(Command::Resign);
    assert!(table.status().ends_with("You resigned. Progress keeps its first result: Won."));

    let mut table = table_on(&[("game.g", &game)]);
    table.send(Event::Delete(table.app.open_game().clone()));
    assert_eq!((table.app.stats().total.wins, table.lines().len()), (1, 0));
}
