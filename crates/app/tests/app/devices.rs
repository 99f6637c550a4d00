//! Devices that stay in step by backups.

use std::collections::{BTreeMap, BTreeSet};

use longhouse_app::{Availability, Command, Event, GameId, Gesture, SavedGame, Sent};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

use crate::table::{Memory, Table};

fn device(seed: u64) -> Table {
    Table::on(&Memory::default(), seed)
}

fn carry(from: &mut Table, to: &mut Table) {
    to.send(Event::Restore(from.app.backup().text()));
}

/// Restores `a` on a new device, and opens the same game there.
fn second_device(a: &mut Table) -> Table {
    let mut b = device(2);
    carry(a, &mut b);
    b.send(Event::Open(a.app.open_game().clone()));
    b
}

fn exchange(a: &mut Table, b: &mut Table) {
    for _ in 0..3 {
        carry(a, b);
        carry(b, a);
    }
}

fn results(table: &Table) -> u32 {
    table.app.records().boards.iter().map(|board| board.two_players.games()).sum()
}

#[test]
fn a_move_taken_back_on_one_device_is_taken_back_on_the_other() {
    let old = json!({"version": 1, "id": "g", "revision": 9, "game": "flip-8", "moves": "a1 b2"});
    let old = Memory::holding([("longhouse.game.g".to_owned(), old.to_string())].into());
    for mut a in [Table::at("#game=flip-8&moves=a1,b2"), Table::on(&old, 1)] {
        let mut b = second_device(&mut a);
        b.press(Command::Undo);
        b.play("c3");
        exchange(&mut a, &mut b);
        assert_eq!([a.lines(), b.lines()], [["a1 c3"]; 2]);
        assert_eq!(a.moves(), "a1 c3");
        a.press(Command::Resign);
        assert_eq!(results(&a), 1);
    }
}

#[test]
fn a_fork_makes_one_copy_however_the_two_go_on() {
    for finisher in 0..2 {
        let mut a = Table::at("#game=flip-8&moves=a1");
        let mut b = second_device(&mut a);
        a.play("b2 c3");
        b.play("h8");
        carry(&mut b, &mut a);
        assert!(a.answer.contains("1 game went two ways"), "{}", a.answer);
        b.play("g7 f6");
        carry(&mut b, &mut a);
        [&mut a, &mut b][finisher].press(Command::Resign);
        exchange(&mut a, &mut b);
        assert_eq!([a.lines(), b.lines()], [["a1 b2 c3", "a1 h8 g7 f6"]; 2]);
        assert_eq!(results(&a), results(&b));
    }
}

#[test]
fn an_edited_comment_keeps_its_new_text() {
    let mut a = Table::at("#game=flip-8&moves=a1");
    a.press(Command::Explore);
    a.write_comment("A fine start");
    let (mut b, old) = (second_device(&mut a), a.app.backup().text());
    b.press(Command::Explore);
    b.write_comment("A fine");
    exchange(&mut a, &mut b);
    a.play("b2");
    a.send(Event::Restore(old));
    exchange(&mut a, &mut b);
    for table in [&mut a, &mut b] {
        let backup = table.app.backup().text();
        assert!(backup.contains(r#""moves":"a1 b2","comments":[[1,"A fine"]]"#), "{backup}");
    }
}

#[test]
fn a_game_by_link_keeps_its_friend() {
    let mut a = Table::at("#game=flip-8&friend=black&second=Bo");
    a.play("a1");
    let mut b = second_device(&mut a);
    b.press(Command::Undo);
    b.play("c3");
    b.gesture(Gesture::Sent(Sent::Copied));
    exchange(&mut a, &mut b);
    for table in [&a, &b] {
        assert_eq!(table.lines(), ["c3"]);
        assert!(table.app.games()[0].awaiting().is_some());
    }
}

#[test]
fn a_deleted_game_comes_back_only_when_asked_and_is_deleted_nowhere_else() {
    for reset in [false, true] {
        let mut a = device(1);
        a.win();
        let mut b = second_device(&mut a);
        let id = a.app.open_game().clone();
        a.send(if reset { Event::Command(Command::ResetRecords) } else { Event::Delete(id) });
        exchange(&mut a, &mut b);
        assert_eq!((a.lines().len(), b.lines().len()), (0, 1));
        assert_eq!([&a, &b].map(|it| it.app.records().total.wins), [u32::from(!reset), 1]);
        assert_eq!(a.answer, "Your settings were restored. Left out, as deleted here: 1 game.");
        a.press(Command::RestoreDeleted);
        a.reload();
        assert_eq!((a.lines().len(), a.app.records().total.wins), (1, 1));
        assert_eq!(a.app.availability(Command::RestoreDeleted), Availability::Hidden);
    }
}

#[test]
fn the_result_of_a_deleted_game_travels_and_counts_once() {
    let mut a = Table::at("#game=flip-8&moves=a1");
    let (mut b, mut c) = (second_device(&mut a), device(3));
    a.press(Command::Resign);
    a.send(Event::Delete(a.app.open_game().clone()));
    exchange(&mut a, &mut b);
    carry(&mut a, &mut c);
    assert_eq!([&a, &b, &c].map(results), [1; 3]);
    b.press(Command::Resign);
    exchange(&mut b, &mut c);
    assert_eq!(([&b, &c].map(results), c.lines()), ([1; 2], vec!["a1".to_owned()]));
}

/// Three devices, and all that their player has made and not taken back.
struct Household {
    devices: [Table; 3],
    random: Pcg32,
    backups: Vec<String>,
    /// Each move as the line that ends with it, and each comment.
    made: BTreeSet<String>,
    /// Another game may have made it again, so one device may yet lose it.
    taken_back: BTreeSet<String>,
    /// By device: the original ids of the games of which it has deleted a version.
    deleted: [BTreeSet<String>; 3],
}

fn entry(game: &SavedGame) -> Value {
    serde_json::to_value(game).unwrap()
}

fn original_id(entry: &Value) -> String {
    entry.get("forked_from").unwrap_or(&entry["id"]).as_str().unwrap().to_owned()
}

/// The games that have their moves, by id.
fn holdings(table: &Table) -> BTreeMap<GameId, Value> {
    let games = table.app.games_and_analyses().into_iter().filter(|game| game.has_moves());
    games.map(|game| (game.id().clone(), entry(game))).collect()
}

/// The moves and comments of a device, in the form of [`Household::made`].
fn contents(table: &Table) -> BTreeSet<String> {
    holdings(table).values().flat_map(contents_of).collect()
}

fn contents_of(entry: &Value) -> BTreeSet<String> {
    let mut contents = BTreeSet::new();
    let kind = if entry["origin"] == "analysis" { "analysis" } else { "game" };
    let mut lines = vec![Vec::from_iter(entry["moves"].as_str().unwrap().split_whitespace())];
    let variations = entry["variations"].as_array().map_or(&[][..], Vec::as_slice);
    for variation in variations {
        let [leaves, after] =
            ["leaves", "after"].map(|it| variation[it].as_u64().unwrap() as usize);
        let moves = variation["moves"].as_array().unwrap().iter().filter_map(Value::as_str);
        lines.push(lines[leaves][..after].iter().copied().chain(moves).collect());
    }
    for line in lines {
        contents.extend((1..=line.len()).map(|end| format!("{kind} {}", line[..end].join(" "))));
    }
    let comments = variations.iter().chain([entry]).filter_map(|it| it["comments"].as_array());
    let texts = comments.flatten().flat_map(|comment| comment[1].as_str().unwrap().lines());
    contents.extend(texts.map(str::to_owned));
    contents
}

impl Household {
    fn new(seed: u64) -> Self {
        Self {
            devices: [1, 2, 3].map(|index| device(3 * seed + index)),
            random: Pcg32::seed_from_u64(seed),
            backups: Vec::new(),
            made: BTreeSet::new(),
            taken_back: BTreeSet::new(),
            deleted: Default::default(),
        }
    }

    fn step(&mut self) {
        let [here, there] = [(); 2].map(|()| self.random.random_range(0..3));
        match self.random.random_range(0..10) {
            0..2 => self.backups.push(self.devices[there].app.backup().text()),
            2..5 if !self.backups.is_empty() => {
                let backup = match self.random.random_bool(0.7) {
                    true => self.devices[there].app.backup().text(),
                    false => self.backups[self.random.random_range(0..self.backups.len())].clone(),
                };
                self.restore(here, backup);
            }
            _ => self.work(here),
        }
    }

    fn restore(&mut self, here: usize, backup: String) {
        let table = &mut self.devices[here];
        let deleted = |table: &Table| {
            let games =
                table.store.games().into_iter().filter(|game| entry(game)["deleted"] == true);
            Vec::from_iter(games)
        };
        let (before, were_deleted, counted) = (contents(table), deleted(table), results(table));
        table.send(Event::Restore(backup));
        let after = contents(table);
        assert_eq!(
            before.difference(&after).find(|&it| !self.taken_back.contains(it)),
            None,
            "restoring lost it"
        );
        assert_eq!(deleted(table), were_deleted);
        assert!(results(table) >= counted);
    }

    /// Opens a game or an analysis, and does one thing to it.
    fn work(&mut self, here: usize) {
        let (table, random) = (&mut self.devices[here], &mut self.random);
        let games = Vec::from_iter(holdings(table));
        if games.is_empty() || random.random_ratio(1, 25) {
            table.follow("#game=flip-8");
        } else {
            let (id, game) = &games[random.random_range(0..games.len().min(4))];
            if random.random_ratio(1, 20) {
                // Any of its lines that another game shares is let go of too.
                let before = contents_of(game);
                self.made.retain(|it| !before.contains(it));
                self.deleted[here].insert(original_id(game));
                let with_result = random.random();
                return table.send(if with_result {
                    Event::DeleteWithResult
                } else {
                    Event::Delete
                }(id.clone()));
            }
            table.send(Event::Open(id.clone()));
        }
        let before = holdings(table);
        match random.random_range(0..20) {
            0..4 => table.press(Command::Undo),
            4 => table.press(Command::Resign),
            5 => table.reload(),
            6 => table.press(Command::DeleteMove),
            7..10 => {
                table.press(Command::Explore);
                table.write_comment(&format!("<{here} at {}>", table.now));
            }
            _ => {
                let moves = table.game().legal_moves();
                table.play(&moves[random.random_range(0..moves.len())].to_string());
            }
        }
        let after = holdings(table);
        for id in before.keys().chain(after.keys()).filter(|&id| before.get(id) != after.get(id)) {
            let [was, is] =
                [&before, &after].map(|it| it.get(id).map(contents_of).unwrap_or_default());
            self.made.retain(|it| !was.contains(it) || is.contains(it));
            self.taken_back.extend(was.difference(&is).cloned());
            self.made.extend(is.difference(&was).cloned());
        }
        table.follow("#game=brandubh");
    }

    /// Everything reaches the first device, and then the others.
    fn exchange(&mut self) {
        for (from, to) in
            [(1, 0), (2, 0), (0, 1), (0, 2), (1, 2), (2, 1), (1, 0), (2, 0), (0, 1), (0, 2)]
        {
            let backup = self.devices[from].app.backup().text();
            self.restore(to, backup);
        }
    }
}

#[test]
fn three_devices_agree_after_a_full_exchange_and_lose_nothing() {
    let mut forks = 0;
    for seed in 0..20 {
        let mut house = Household::new(seed);
        (0..120).for_each(|_| house.step());
        house.exchange();

        let held = house.devices.each_ref().map(holdings);
        let spared =
            |device: usize, game: &Value| !house.deleted[device].contains(&original_id(game));
        for (one, other) in [(0, 1), (1, 0), (1, 2), (2, 1), (2, 0), (0, 2)] {
            for (id, game) in &held[one] {
                if held[other].contains_key(id) || (spared(one, game) && spared(other, game)) {
                    assert_eq!(held[other].get(id), Some(game), "seed {seed}");
                }
            }
        }
        let kept = BTreeSet::from_iter(house.devices.iter().flat_map(contents));
        assert_eq!(house.made.difference(&kept).next(), None, "seed {seed}");

        let stores = house.devices.each_ref().map(|table| table.store.snapshot());
        house.exchange();
        assert!(stores == house.devices.each_ref().map(|it| it.store.snapshot()), "seed {seed}");
        forks += held[0].values().filter(|game| game.get("forked_from").is_some()).count();
    }
    assert!(forks > 0);
}

#[test]
fn devices_that_take_turns_never_make_a_copy_whatever_old_backups_they_restore() {
    for seed in 0..5 {
        let mut house = Household::new(seed);
        for _ in 0..40 {
            let here = house.random.random_range(0..3);
            let latest = house.devices.each_mut().map(|table| table.app.backup().text());
            house.backups.extend(latest.clone());
            let old = house.backups[house.random.random_range(0..house.backups.len())].clone();
            latest.into_iter().chain([old]).for_each(|backup| house.restore(here, backup));
            assert!(
                !house.devices[here].app.backup().text().contains("forked_from"),
                "seed {seed}"
            );
            house.work(here);
        }
    }
}
