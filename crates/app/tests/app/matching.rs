//! The dial, the rating and Auto.

use longhouse_app::{
    Command, Difficulty, Event, Habits, Link, LinkError, Rating, Setup, dial, words,
    worker::{Answer, Reply, Task, Thinker},
};
use longhouse_engine::{StoppedClock, Strength, weights};
use longhouse_rules::{Family, Side, Variant};
use serde_json::{Value, json};

use crate::table::{AGAINST_COMPUTER, Memory, Table};

const GAME: Variant = Variant::Brandubh;
pub const AUTO: &str = "#game=brandubh&computer=defenders&level=match";

fn stored(table: &Table, key: &str) -> Value {
    table.store.snapshot()[&format!("longhouse.{key}")].parse().unwrap()
}

fn open_game(table: &Table) -> Value {
    stored(table, &format!("game.{}", table.app.open_game()))
}

pub fn opponent(table: &Table) -> u16 {
    let level = open_game(table)["computer"]["level"].clone();
    serde_json::from_value::<Strength>(level).unwrap().rating(GAME)
}

fn rating(table: &Table) -> Rating {
    table.app.stats().rating(GAME)
}

/// A store of the first release, with results by the computer's side, its level and the winner.
fn after(results: &[(&str, &str, &str)]) -> Table {
    let entries = results.iter().enumerate().map(|(at, (side, level, winner))| {
        let game = json!({
            "version": 1, "id": format!("g{at}"), "game": "brandubh",
            "computer": {"side": side, "level": level},
            "ending": {"winner": winner, "reason": null}, "score": {"at": at, "winner": winner},
        });
        (format!("longhouse.game.g{at}"), game.to_string())
    });
    Table::on(&Memory::holding(entries.collect()), 1)
}

#[test]
fn a_newcomer_is_offered_match_me_at_the_bottom_on_the_side_that_is_on_the_board() {
    let mut table = Table::new();
    assert_eq!(
        open_game(&table)["computer"],
        json!({"side": "first", "level": "easy", "matched": true})
    );
    for family in [Family::Tafl, Family::RuinLink] {
        assert_eq!(table.app.setup(family).difficulty, Difficulty::Auto);
    }
    assert_eq!(table.app.setup(Family::Tafl).side, Side::DEFENDERS);
    table.follow("#game=brandubh&computer=defenders");
    assert_eq!(table.app.setup(Family::Tafl).side, Side::ATTACKERS);
}

#[test]
fn match_me_climbs_by_ever_larger_steps_until_the_first_loss() {
    let (mut table, mut met) = (Table::at(AUTO), Vec::new());
    for _ in 0..3 {
        met.push(opponent(&table));
        table.play_winning_line();
        table.reload();
        table.press(Command::Rematch);
    }
    assert_eq!((met, opponent(&table)), (vec![600, 700, 900], 1200));
    table.lose();
    table.press(Command::Rematch);
    let own = i32::from(rating(&table).now().unwrap());
    let gap = |strength| dial::par(strength, GAME, Side::ATTACKERS).abs_diff(own);
    assert_eq!(
        Some(gap(Strength::at(opponent(&table), GAME))),
        dial::settings(GAME).map(gap).min()
    );
}

#[test]
fn a_helped_win_moves_match_me_but_not_the_rating_and_a_helped_loss_moves_both() {
    let mut table = Table::at(AUTO);
    table.take_hint();
    table.play_winning_line();
    table.press(Command::Rematch);
    assert_eq!((rating(&table).now(), rating(&table).strongest_beaten), (None, [None; 2]));
    assert_eq!(opponent(&table), 700);
    table.take_hint();
    table.lose();
    assert!(rating(&table).now().is_some_and(|now| now < 600));
}

#[test]
fn results_of_the_first_release_count_at_their_mark_and_allow_for_the_side() {
    let medium: Strength = "medium".parse().unwrap();
    let [as_first, as_second] = [("second", "first"), ("first", "second")]
        .map(|(computer, winner)| rating(&after(&[(computer, "medium", winner)])));
    let by_number = after(&[("second", &medium.rating(GAME).to_string(), "first")]);
    assert_eq!(as_first.history, rating(&by_number).history);
    assert_eq!(as_first.strongest_beaten, [Some(medium), None]);
    assert!(as_first.now() > rating(&after(&[("second", "easy", "first")])).now());
    assert_eq!(as_second.now().cmp(&as_first.now()), medium.advantage(GAME, Side::A).cmp(&0));
}

#[test]
fn a_game_against_the_top_level_keeps_the_rating_of_its_day() {
    let [earlier, by_number] = ["hard", "2000"].map(|level| after(&[("second", level, "first")]));
    assert_eq!(rating(&earlier), rating(&by_number));
    assert_eq!(words::band_title(earlier.app.stats().boards[0].bands[0].0), "Hard");

    let mut today = Table::at("#game=brandubh&computer=defenders&level=hard");
    today.play_winning_line();
    today.reload();
    assert_eq!(open_game(&today)["computer"]["rating"], dial::top(GAME).rating(GAME));
    assert_eq!(rating(&today).strongest_beaten[0], Some(dial::top(GAME)));
}

#[test]
fn beating_easy_for_ever_earns_next_to_nothing() {
    let history = rating(&after(&[("second", "easy", "first"); 100])).history;
    assert!(history[99].1 - history[89].1 < (history[0].1 - 600) / 4, "{history:?}");
}

#[test]
fn a_strength_between_the_levels_is_stored_shown_played_and_tallied() {
    let mut table = Table::at("#game=brandubh&computer=defenders&level=650");
    assert_eq!(table.play_view().players[0].detail, "Defenders · 650");
    table.play("d2c2");
    table.reload();
    assert_eq!(open_game(&table)["computer"]["level"], "650");
    let request = table.request.take().unwrap();
    assert!(matches!(request.task, Task::Play(strength) if strength.rating(GAME) == 650));
    let reply = Thinker::new(GAME, weights(GAME)).unwrap().answer(&request, &StoppedClock);
    assert!(matches!(reply, Reply::Done { answer: Answer::Move(_), .. }));
    table.press(Command::Resign);
    let board = &table.app.stats().boards[0];
    assert_eq!(words::band_title(board.bands[0].0), "Between Easy and Medium");
}

#[test]
fn a_link_keeps_its_strength_and_a_number_off_the_dial_is_brought_onto_it() {
    let parse = |level| Link::parse(&AGAINST_COMPUTER.replace("easy", level));
    for (level, written) in
        [("650", "650"), ("MATCH", "match"), ("600", "easy"), ("999999", "hard")]
    {
        assert_eq!(parse(level).unwrap().fragment(), AGAINST_COMPUTER.replace("easy", written));
    }
    for level in ["599", "3", "-700", "7e2", "matched"] {
        assert_eq!(parse(level), Err(LinkError::Level(level.to_owned())));
    }
}

#[test]
fn the_form_is_remembered() {
    for level in ["medium", "650", "match"] {
        let mut table = Table::new();
        let setup = Setup { difficulty: level.parse().unwrap(), ..table.app.setup(Family::Tafl) };
        table.send(Event::Start(setup));
        table.reload();
        assert_eq!(table.app.setup(Family::Tafl), setup);
    }
}

#[test]
fn new_game_remembers_a_friend_and_a_random_side() {
    let mut table = Table::new();
    let setup = Setup { game: Variant::Brandubh, ..table.app.setup(Family::Tafl) };
    for is_on in [true, false] {
        let habits = Habits { is_by_link: is_on, is_side_random: is_on };
        table.send(Event::Remember(setup, habits));
        table.reload();
        assert_eq!((table.app.setup(Family::Tafl), table.app.habits()), (setup, habits));
    }
}

#[test]
fn new_game_names_an_easier_side_only_where_it_clearly_is_one() {
    for variant in Variant::ALL {
        for (strength, side) in dial::settings(variant).zip(Side::BOTH.into_iter().cycle()) {
            let remark = words::side_remark(strength, variant).to_lowercase();
            match strength.advantage(variant, side) {
                ..=-100 => assert!(remark.ends_with((!side).name(variant.family())), "{remark}"),
                100.. => assert!(remark.ends_with(side.name(variant.family())), "{remark}"),
                _ => assert_eq!(remark, ""),
            }
        }
    }
}

#[test]
fn every_mark_has_a_line_of_its_own_and_is_a_setting() {
    for variant in Variant::ALL {
        let mut lines: Vec<_> =
            dial::marks(variant).map(|(level, _)| words::manner(level.into(), variant)).collect();
        lines.dedup();
        let named = dial::settings(variant).filter_map(Strength::level);
        assert!(named.eq(dial::marks(variant).map(|(level, _)| level)), "{variant}");
        assert_eq!(lines.len(), dial::marks(variant).count(), "{variant}");
    }
}
