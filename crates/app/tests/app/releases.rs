//! A store and a backup of each format, as the released site wrote them in Chromium: version 1 by
//! cb7a049 and version 2 by 6a83604. Only the reserve's filler is left out. The figures are those
//! that each site showed.

use longhouse_app::{Command, Event, GameId, Theme, words};
use longhouse_rules::{Family, Variant};
use serde_json::Value;

use crate::table::{Memory, Table};

struct Sample {
    store: &'static str,
    backup: &'static str,
}

const VERSION_1: Sample = Sample {
    store: include_str!("../fixtures/played-store-v1.json"),
    backup: include_str!("../fixtures/played-backup-v1.json"),
};
const VERSION_2: Sample = Sample {
    store: include_str!("../fixtures/played-store-v2.json"),
    backup: include_str!("../fixtures/played-backup-v2.json"),
};
const VERSION_3: Sample = Sample {
    store: include_str!("../fixtures/played-store-v3.json"),
    backup: include_str!("../fixtures/played-backup-v3.json"),
};

impl Sample {
    fn stored(&self) -> Table {
        Table::on(&Memory::holding(serde_json::from_str(self.store).unwrap()), 1)
    }

    fn restored(&self) -> Table {
        let mut table = Table::new();
        table.send(Event::Restore(self.backup.to_owned()));
        table
    }

    fn both(&self) -> [Table; 2] {
        [self.stored(), self.restored()]
    }
}

fn open(table: &mut Table, id: &str) {
    table.send(Event::Open(GameId::parse(id).unwrap()));
}

/// A backup without what says how it was written, and with its games in a fixed order.
fn contents(backup: &str) -> Value {
    let mut backup: Value = backup.parse().unwrap();
    backup["version"].take();
    let games = backup["games"].as_array_mut().unwrap();
    games.sort_by_key(|game| game["id"].to_string());
    for game in games {
        game.as_object_mut().unwrap().retain(|field, value| {
            !matches!(field.as_str(), "version" | "revision") && *value != "here"
        });
    }
    backup
}

#[test]
fn every_field_is_kept_and_every_game_opens() {
    for sample in [VERSION_1, VERSION_2, VERSION_3] {
        let written = contents(sample.backup);
        for mut table in sample.both() {
            assert_eq!(contents(&table.app.backup().text()), written);
            for game in written["games"].as_array().unwrap() {
                let Some(moves) = game["moves"].as_str() else { continue };
                open(&mut table, game["id"].as_str().unwrap());
                assert_eq!([table.notices(), table.moves()], ["", moves]);
            }
        }
    }
}

#[test]
fn a_backup_adds_nothing_to_its_own_store_even_after_the_old_release_played_on() {
    for sample in [VERSION_1, VERSION_2] {
        let mut table = sample.stored();
        let key = format!("longhouse.game.{}", table.app.open_game());
        let mut game: Value = table.store.snapshot()[&key].parse().unwrap();
        game["moves"] = format!("{} g7g9 a7b7", game["moves"].as_str().unwrap()).into();
        table.store.entries.borrow_mut().insert(key, game.to_string());
        table.reload();
        let before = table.lines();
        table.send(Event::Restore(sample.backup.to_owned()));
        assert!(table.answer.ends_with("in the backup was already here."), "{}", table.answer);
        assert_eq!((table.lines(), table.game().plies()), (before, 9));
    }
}

#[test]
fn version_1_keeps_its_results_settings_and_lessons() {
    for table in VERSION_1.both() {
        let (stats, settings) = (table.app.stats(), table.app.settings());
        assert_eq!((stats.total.wins, stats.total.losses), (2, 2));
        assert_eq!((settings.theme, settings.sound, settings.warnings), (Theme::Dark, false, true));
        assert!(table.app.has_done("open-three"));
    }
    assert_eq!(VERSION_1.stored().app.setup(Family::RuinLink).game.id(), "destroy-10");
}

#[test]
fn version_2_keeps_its_ratings_and_its_game_by_link_goes_on() {
    for mut table in VERSION_2.both() {
        let stats = table.app.stats();
        assert_eq!((stats.total.wins, stats.total.losses, stats.total.best_streak), (7, 2, 4));
        let ratings = stats.rating(Variant::Brandubh).history.into_iter().map(|(_, it)| it);
        assert_eq!(Vec::from_iter(ratings), [727, 845, 1137, 1269, 1163, 1280, 1278]);
        assert_eq!(
            table.puzzle_stats()[..2],
            ["Puzzle rating: 732", "Solved at the first try: 3 of 4"]
        );
        table.follow("#game=copenhagen&friend=defenders&id=65a15c340933d107&moves=d1d3,f4c4");
        assert_eq!(table.status(), "Your move. Bjørn moved f4 to c4.");
        assert_eq!(table.app.games_and_analyses().len(), 16);
    }
}

#[test]
fn version_3_keeps_its_clocks_match_names_and_draw() {
    for mut table in VERSION_3.both() {
        let stats = table.app.stats();
        assert_eq!((stats.total.wins, stats.total.losses), (1, 4), "one of a deleted game");
        assert_eq!(words::pair_figures(&stats)[0].1, "Åsa 1, Bjørn 1, drawn 1");
        open(&mut table, "b0c239cb2aa86ed0");
        assert_eq!(table.clocks(), "10:04 10:06");
        open(&mut table, "33e774b1dea05ddc");
        assert!(table.heading().starts_with("Game 2 of 2"), "{}", table.heading());
        assert!(table.status().ends_with("Bjørn ran out of time."), "{}", table.status());
        open(&mut table, "599a1c49efc9c96d");
        assert!(table.app.record().contains("[termination:draw agreed]"));
        open(&mut table, "fdfeae08a45c0229");
        assert!(table.app.record().contains("Opens the file"));
    }
}

/// Whether the stored review is used depends on its edition, which new weights change.
#[test]
fn version_3_keeps_what_its_reviews_found() {
    for mut table in VERSION_3.both() {
        let weaknesses = table.app.weaknesses();
        assert_eq!((weaknesses.games, weaknesses.mistakes), (3, 3));
        open(&mut table, "6829dce6c167318e");
        table.press(Command::Review);
        table.let_engine_work();
        assert!(table.review_view().review.is_complete());
        assert_eq!(table.notices(), "");
    }
}
