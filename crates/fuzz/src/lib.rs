//! What must hold of any text at all. Each check panics if it does not, and otherwise tells
//! whether the text was accepted. `docs/developers/development.md` says how to run the fuzzers.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use longhouse_app::{App, Backup, Command, Event, Link, Store, StoreError};
use longhouse_rules::{Variant, record::Record};

/// A record is refused in a sentence, or else reads the same once written out again.
pub fn record(text: &str) -> bool {
    let record = match Record::parse(text, Some(Variant::Brandubh)) {
        Ok(record) => record,
        Err(error) => {
            assert!(error.to_string().ends_with('.'));
            return false;
        }
    };
    assert!(record.notices.iter().all(|notice| notice.to_string().ends_with('.')));
    assert!(record.comments.is_sorted_by_key(|&(ply, _)| ply));
    assert!(record.comments.iter().all(|&(ply, _)| ply <= record.game.plies()));
    let again = Record::parse(&record.to_string(), None).unwrap();
    assert_eq!((again.game, again.forfeit), (record.game, record.forfeit));
    assert_eq!((again.is_agreed_draw, again.clocks), (record.is_agreed_draw, record.clocks));
    true
}

/// A link reads the same once written out again in either form, and the app opens it once.
pub fn link(text: &str) -> bool {
    let mut app = Memory::default().start();
    app.handle(Event::FollowLink(text.to_owned()), NOW);
    let Ok(link) = Link::parse(text) else { return app.view().notices.is_empty() };
    assert_eq!(Link::parse(&link.sealed()).as_ref(), Ok(&link));
    assert_eq!(Link::parse(&link.fragment()).as_ref(), Ok(&link));
    assert_eq!(app.game_link().game, link.game);
    let games = app.games().len();
    app.handle(Event::FollowLink(link.sealed()), NOW);
    assert!(app.games().len() == games || link.id.is_none());
    use_everything(&mut app);
    true
}

/// The app starts on any store, here a line `key value` for each entry, and erases none of it.
pub fn save(text: &str) -> bool {
    let lines = text.lines().filter_map(|line| line.split_once(' '));
    let lines = lines.filter(|&(key, _)| key != "longhouse.reserve");
    let entries: Entries = lines.map(|(key, value)| (key.to_owned(), value.to_owned())).collect();
    let store = Memory(Rc::new(RefCell::new(entries.clone())));
    let mut app = store.start();
    let has_games = !app.games().is_empty();
    for (key, value) in entries.iter().filter(|(_, value)| !value.trim().starts_with(['{', '['])) {
        assert_eq!(store.get(key).as_ref(), Some(value));
    }
    assert!(entries.keys().all(|key| store.get(key).is_some()));
    use_everything(&mut app);
    has_games
}

/// A backup that is refused changes nothing, and neither does restoring one twice.
pub fn backup(text: &str) -> bool {
    let store = Memory::default();
    let mut app = store.start();
    let mut restore = || {
        let before = store.0.borrow().clone();
        app.handle(Event::Restore(text.to_owned()), NOW);
        before != *store.0.borrow()
    };
    let is_accepted = Backup::parse(text).is_ok();
    assert!(!restore() || is_accepted);
    assert!(!restore());
    app.handle(Event::Command(Command::RestoreDeleted), NOW);
    use_everything(&mut app);
    is_accepted
}

/// Shows, exports and plays on whatever was let in, since a bad value may do its harm later.
fn use_everything(app: &mut App) {
    app.stats();
    app.standing();
    let ids: Vec<_> = app.games().iter().map(|game| game.id().clone()).collect();
    for id in ids {
        app.handle(Event::Open(id), NOW);
        for command in [Command::PreviousMove, Command::Undo, Command::Resign, Command::Review] {
            app.view();
            app.handle(Event::Command(command), NOW);
        }
        assert!(record(&app.record()));
    }
    for game in app.games() {
        assert!(!(game.describe_players() + &game.describe_progress()).is_empty());
    }
    app.handle(Event::DeleteOldest { count: 1, with_results: false }, NOW);
    app.stats();
    Backup::parse(&app.backup().text()).unwrap();
}

const NOW: u64 = 1_800_000_000_000;

type Entries = BTreeMap<String, String>;

#[derive(Clone, Default)]
struct Memory(Rc<RefCell<Entries>>);

impl Memory {
    /// An app that has read all of this store.
    fn start(&self) -> App {
        let mut app = App::start(Box::new(self.clone()), None, 1, NOW);
        while app.store_revision().is_none() {
            app.handle(Event::Wake, NOW);
        }
        app
    }
}

impl Store for Memory {
    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        self.0.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    /// A seed that is refused at the door would leave its fuzzer exploring nothing.
    #[test]
    fn every_seed_is_accepted() {
        let checks = [super::record, super::link, super::save, super::backup];
        for (target, check) in ["records", "links", "saves", "backups"].into_iter().zip(checks) {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("seeds").join(target);
            for seed in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
                assert!(check(&fs::read_to_string(&seed).unwrap()), "{}", seed.display());
            }
        }
    }
}
