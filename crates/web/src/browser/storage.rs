//! The browser's storage. Merely asking for it can throw.

use js_sys::Promise;
use longhouse_app::{GameId, Store, StoreError};
use wasm_bindgen::JsCast;
use web_sys::Storage;

use crate::{browser::device, ui::dom};

const TAB_GAME: &str = "longhouse.tab";
const BOOKMARK: &str = "longhouse.place";

/// `localStorage`, or nothing where that is blocked.
pub struct LocalStore(Option<Storage>);

impl LocalStore {
    /// This origin's store.
    pub fn open() -> Self {
        Self(dom::window().local_storage().ok().flatten())
    }
}

impl Store for LocalStore {
    fn keys(&self) -> Vec<String> {
        let keys = self.0.iter().flat_map(|storage| js_sys::Object::keys(storage));
        keys.filter_map(|key| key.as_string()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        let storage = self.0.as_ref().ok_or(StoreError::Blocked)?;
        storage.set_item(key, text).map_err(|error| {
            match js_sys::Error::from(error).name() == "QuotaExceededError" {
                true => StoreError::Full,
                false => StoreError::Blocked,
            }
        })
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = &self.0 {
            // Where removing fails, so does writing, and the player hears of that.
            storage.remove_item(key).ok();
        }
    }
}

/// The game that this tab had open, so that two tabs each reload their own.
pub fn tab_game() -> Option<GameId> {
    GameId::parse(&of_tab(TAB_GAME)?)
}

pub fn remember_tab_game(id: &GameId) {
    keep_in_tab(TAB_GAME, id.as_str());
}

/// Where this tab was, if it has been here. The first release kept only its game.
pub fn bookmark() -> Option<String> {
    of_tab(TAB_GAME).map(|_| of_tab(BOOKMARK).unwrap_or_default())
}

pub fn set_bookmark(bookmark: &str) {
    keep_in_tab(BOOKMARK, bookmark);
}

fn of_tab(key: &str) -> Option<String> {
    dom::window().session_storage().ok()??.get_item(key).ok()?
}

fn keep_in_tab(key: &str, text: &str) {
    if let Ok(Some(storage)) = dom::window().session_storage() {
        storage.set_item(key, text).ok();
    }
}

/// Asks the browser not to evict our storage, and tells whether it has agreed.
pub async fn protect() -> bool {
    thread_local! {
        // Firefox puts the question to the player, so once a visit is enough.
        static ANSWER: Option<Promise> = {
            let manager = dom::window().navigator().storage();
            (!manager.is_undefined()).then(|| manager.persist().ok()).flatten().map(JsCast::unchecked_into)
        };
    }
    let is_granted = match ANSWER.with(Option::clone) {
        Some(answer) => answer.await.is_ok_and(|it| it.is_truthy()),
        None => false,
    };
    // Safari spares an app on the home screen, whatever it answers.
    is_granted || device::is_installed_on_ios()
}
