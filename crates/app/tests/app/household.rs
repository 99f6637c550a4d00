//! Three devices of one player, who plays, edits, deletes and restores in any order.

use std::collections::{BTreeMap, BTreeSet};

use longhouse_app::{Command, Event, GameId};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

use crate::table::{Memory, Table};

/// A stored game, as its JSON tells it.
#[derive(Clone, Debug, PartialEq)]
struct Version(Value);

impl Version {
    fn id(&self) -> &str {
        self.0["id"].as_str().unwrap()
    }

    /// What all sides of its forks share.
    fn game(&self) -> &str {
        self.0["forked_from"].as_str().unwrap_or(self.id())
    }

    fn has(&self, field: &str) -> bool {
        !self.0[field].is_null()
    }

    fn has_result(&self) -> bool {
        self.has("score") || (self.has("friend") && self.has("ending"))
    }

    fn is_or_follows(&self, other: &Self) -> bool {
        let has_run = |run: &Value| {
            let is_as_far = |own: &Value| own[0] == run[0] && own[1].as_u64() >= run[1].as_u64();
            run[1] == 0 || list(&self.0["ancestry"]).iter().any(is_as_far)
        };
        self.game() == other.game() && list(&other.0["ancestry"]).iter().all(has_run)
    }

    /// Each move as the line that ends with it, and each line of a comment.
    fn contents(&self) -> BTreeSet<String> {
        let main = self.0["moves"].as_str().unwrap_or_default();
        let (mut lines, variations) =
            (vec![Vec::from_iter(main.split_whitespace())], list(&self.0["variations"]));
        for variation in variations {
            let [leaves, after] =
                ["leaves", "after"].map(|it| variation[it].as_u64().unwrap() as usize);
            let moves = list(&variation["moves"]).iter().filter_map(Value::as_str);
            lines.push(lines[leaves][..after].iter().copied().chain(moves).collect());
        }
        let moves = lines.iter().flat_map(|line| (1..=line.len()).map(|end| line[..end].join(" ")));
        let comments = variations.iter().chain([&self.0]).flat_map(|it| list(&it["comments"]));
        let texts = comments.flat_map(|comment| comment[1].as_str().unwrap().lines());
        moves.chain(texts.map(str::to_owned)).collect()
    }
}

fn list(json: &Value) -> &[Value] {
    json.as_array().map_or(&[], Vec::as_slice)
}

/// By id, with the blank and the deleted.
fn stored(table: &Table) -> BTreeMap<String, Version> {
    let entries = table.store.entries.borrow();
    let games = entries.iter().filter_map(|(key, text)| {
        Some((key.strip_prefix("longhouse.game.")?.to_owned(), Version(text.parse().unwrap())))
    });
    games.collect()
}

fn versions_in(backup: &str) -> Vec<Version> {
    list(&backup.parse::<Value>().unwrap()["games"]).iter().cloned().map(Version).collect()
}

/// What an earlier release left, with no ancestry. The devices share some of it.
fn old_store(index: u64) -> Memory {
    let line = ["a1 b2", "a1 b2", "a1 c3"][index as usize];
    let entries = [
        json!({"version": 1, "id": "0", "game": "flip-8", "moves": "a1 b2"}),
        json!({"version": 1, "id": "00", "game": "flip-8", "moves": line, "updated": index / 2}),
        json!({"version": 2, "id": "000", "game": "flip-8", "moves": line, "updated": index,
            "origin": "analysis", "comments": [[1, "<old>"]]}),
    ];
    let key = |entry: &Value| format!("longhouse.game.{}", entry["id"].as_str().unwrap());
    Memory::holding(entries.iter().map(|entry| (key(entry), entry.to_string())).collect())
}

struct Household {
    seed: u64,
    devices: [Table; 3],
    friend: Table,
    random: Pcg32,
    backups: Vec<String>,
    friends_links: Vec<String>,
    /// Each move or comment, with the version in which the player made it.
    made: Vec<(String, Version)>,
    /// The same, with the version in which he took it back.
    taken_back: Vec<(String, Version)>,
    /// By device: the games of which it has deleted a version.
    deleted: [BTreeSet<String>; 3],
}

impl Household {
    fn new(seed: u64, store: fn(u64) -> Memory) -> Self {
        Self {
            seed,
            devices: [0, 1, 2].map(|index| Table::on(&store(index), 4 * seed + index)),
            friend: Table::on(&Memory::default(), 4 * seed + 3),
            random: Pcg32::seed_from_u64(seed),
            backups: Vec::new(),
            friends_links: Vec::new(),
            made: Vec::new(),
            taken_back: Vec::new(),
            deleted: Default::default(),
        }
    }

    fn step(&mut self) {
        let [here, there] = [(); 2].map(|()| self.random.random_range(0..3));
        match self.random.random_range(0..10) {
            0 => self.backups.push(self.devices[there].app.backup().text()),
            1..4 => {
                let old = self.backups.choose(&mut self.random).cloned();
                let old = old.filter(|_| self.random.random_bool(0.3));
                let backup = old.unwrap_or_else(|| self.devices[there].app.backup().text());
                self.restore(here, &backup);
            }
            _ => self.work(here),
        }
    }

    /// Whether each making of `item` that `version` comes from was taken back, in a version that one
    /// of those `held` comes from.
    fn was_taken_back(&self, item: &str, version: &Version, held: &[&Version]) -> bool {
        let is_heard = |it: &Version| {
            it.game() == version.game() && held.iter().any(|held| held.is_or_follows(it))
        };
        let undone = self.taken_back.iter().filter(|(what, it)| what == item && is_heard(it));
        let undone = Vec::from_iter(undone.map(|(_, it)| it));
        let mut made =
            self.made.iter().filter(|(what, it)| what == item && version.is_or_follows(it));
        !undone.is_empty() && made.all(|(_, made)| undone.iter().any(|it| it.is_or_follows(made)))
    }

    fn restore(&mut self, here: usize, backup: &str) {
        let (before, seed) = (stored(&self.devices[here]), self.seed);
        self.devices[here].send(Event::Restore(backup.to_owned()));
        let after = stored(&self.devices[here]);

        let mut arrived = versions_in(backup);
        arrived.retain(|it| !self.deleted[here].contains(it.game()));
        for version in before.values().chain(&arrived) {
            let held = Vec::from_iter(after.values().filter(|it| it.game() == version.game()));
            if held.contains(&version) {
                continue;
            }
            let kept = BTreeSet::from_iter(held.iter().flat_map(|it| it.contents()));
            for item in version.contents().difference(&kept) {
                let is_excused = self.was_taken_back(item, version, &held);
                assert!(is_excused, "seed {seed}: {item} is lost from {version:?} in {held:?}");
            }
            let results = held.iter().filter(|it| it.has_result()).count();
            // A friend's game may have ended by a resignation that was not sent, and is undone.
            let is_final = version.has("score") && !version.has("friend");
            assert!(
                results <= 1 && (results == 1 || !is_final),
                "seed {seed}: {version:?} {held:?}"
            );
            if version.has("friend") {
                assert!(after[version.id()].has("friend"), "seed {seed}: {version:?} {held:?}");
            }
        }
        for (id, version) in before.iter().filter(|(_, version)| version.has("deleted")) {
            // A line that was here may lose a fork, and take the id of a copy that was deleted.
            let was_here = |it: &Version| it.has("moves") && it.is_or_follows(&after[id]);
            let has_moved_in = after[id].has("forked_from") && before.values().any(was_here);
            assert!(after[id] == *version || has_moved_in, "seed {seed}: {:?}", after[id]);
        }
    }

    /// Does one thing on a device, and notes what that made, took back and deleted.
    fn work(&mut self, here: usize) {
        let before = stored(&self.devices[here]);
        let may_take_back = self.act(here);
        for (id, is) in stored(&self.devices[here]) {
            if is.has("deleted") {
                self.deleted[here].insert(is.game().to_owned());
                continue;
            }
            let (had, has) =
                (before.get(&id).map(Version::contents).unwrap_or_default(), is.contents());
            assert!(may_take_back || had.is_subset(&has), "seed {}: {is:?}", self.seed);
            self.made.extend(has.difference(&had).map(|it| (it.clone(), is.clone())));
            self.taken_back.extend(had.difference(&has).map(|it| (it.clone(), is.clone())));
        }
        self.devices[here].follow("#game=brandubh");
    }

    /// Tells whether it is something that takes moves or comments back.
    fn act(&mut self, here: usize) -> bool {
        let (table, random) = (&mut self.devices[here], &mut self.random);
        let games = table.app.games_and_analyses().into_iter().filter(|game| game.has_moves());
        let mut ids: Vec<GameId> = games.map(|game| game.id().clone()).collect();
        // A few games, so that the devices meet in them.
        ids.sort();
        ids.truncate(5);
        let Some(id) = ids.choose(random).cloned().filter(|_| !random.random_ratio(1, 15)) else {
            table.follow(["#game=flip-8", "#game=flip-8&friend=black"].choose(random).unwrap());
            play_at_random(table, random);
            return false;
        };
        table.send(Event::Open(id.clone()));
        let roll = random.random_range(0..60);
        match roll {
            0..8 => table.press(Command::Undo),
            8..11 => {
                table.press(Command::Last);
                table.press(Command::DeleteMove);
            }
            11..19 => {
                table.press(Command::Analyse);
                table.write_comment(&format!("<{here} at {}>", table.now));
            }
            // A resignation may cross a move.
            19..25 => {
                let links = &self.friends_links[self.friends_links.len().saturating_sub(3)..];
                links.choose(random).into_iter().for_each(|link| table.follow(link));
            }
            25..28 => table.press(Command::Resign),
            28 => table.reload(),
            29 => table.send(Event::Delete(id)),
            30 => table.send(Event::DeleteGameAndResult(id)),
            31 if random.random_ratio(1, 3) => table.press(Command::ResetStats),
            _ if table.can(Command::Send) => {
                let friend = &mut self.friend;
                friend.follow(&table.send_move());
                friend.press(Command::AcceptFriendsVersion);
                match random.random_ratio(1, 8) {
                    true => friend.press(Command::Resign),
                    false => play_at_random(friend, random),
                }
                self.friends_links.extend(friend.can(Command::Send).then(|| friend.send_move()));
            }
            _ => play_at_random(table, random),
        }
        roll < 25
    }

    /// Twice, since a restore may make a copy that the others have yet to get.
    fn exchange(&mut self) {
        for (from, to) in [(1, 0), (2, 0), (0, 1), (0, 2), (1, 2), (2, 1)].repeat(2) {
            let backup = self.devices[from].app.backup().text();
            self.restore(to, &backup);
        }
    }
}

fn play_at_random(table: &mut Table, random: &mut Pcg32) {
    if let Some(mv) = table.game().legal_moves().choose(random) {
        table.play(&mv.to_string());
    }
}

#[test]
fn three_devices_agree_after_a_full_exchange_and_lose_nothing() {
    let mut fields_met = BTreeSet::new();
    for seed in 0..20 {
        let mut house = Household::new(seed, [|_| Memory::default(), old_store][seed as usize % 2]);
        (0..120).for_each(|_| house.step());
        house.exchange();

        let held = house.devices.each_mut().map(|table| versions_in(&table.app.backup().text()));
        for (one, other) in [(0, 1), (1, 0), (1, 2), (2, 1), (2, 0), (0, 2)] {
            for version in held[one].iter().filter(|it| it.has("moves")) {
                let theirs = held[other].iter().find(|it| it.id() == version.id());
                let is_spared = |device: usize| !house.deleted[device].contains(version.game());
                if theirs.is_some_and(|it| it.has("moves")) || (is_spared(one) && is_spared(other))
                {
                    assert_eq!(theirs, Some(version), "seed {seed}");
                }
                fields_met.extend(version.0.as_object().unwrap().keys().cloned());
            }
        }

        let stores = house.devices.each_ref().map(|table| table.store.snapshot());
        house.exchange();
        assert!(stores == house.devices.each_ref().map(|it| it.store.snapshot()), "seed {seed}");
    }
    for field in ["forked_from", "friend", "score", "comments", "variations", "rewrites"] {
        assert!(fields_met.contains(field), "{field}");
    }
}

#[test]
fn devices_that_take_turns_hold_the_latest_and_make_no_copy_whatever_old_backups_they_restore() {
    for seed in 0..5 {
        let (mut house, mut last) = (Household::new(seed, |_| Memory::default()), 0);
        for _ in 0..30 {
            let here = house.random.random_range(0..3);
            let latest = house.devices.each_mut().map(|table| table.app.backup().text());
            house.backups.extend(latest.clone());
            let old = house.backups.choose(&mut house.random).unwrap().clone();
            latest.iter().chain([&old]).for_each(|backup| house.restore(here, backup));

            let held = stored(&house.devices[here]);
            assert!(!held.values().any(|it| it.has("forked_from")), "seed {seed}");
            for version in versions_in(&latest[last]) {
                let is_deleted = house.deleted.iter().any(|games| games.contains(version.game()));
                assert!(is_deleted || held[version.id()] == version, "seed {seed}: {version:?}");
            }
            (0..3).for_each(|_| house.work(here));
            last = here;
        }
    }
}
