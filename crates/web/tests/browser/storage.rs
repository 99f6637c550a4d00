//! `localStorage` as the app's store.

use longhouse_app::{App, Event, Store, StoreError};
use longhouse_web::LocalStore;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
fn text_comes_back_until_it_is_removed() {
    let mut store = LocalStore::open();
    store.set("test.name", "Åsa × Иван").unwrap();
    assert_eq!(LocalStore::open().get("test.name").as_deref(), Some("Åsa × Иван"));
    assert!(store.keys().contains(&"test.name".to_owned()));
    store.remove("test.name");
    assert_eq!(store.get("test.name"), None);
}

#[wasm_bindgen_test]
fn text_past_the_quota_is_refused_and_the_old_text_stays() {
    let mut store = LocalStore::open();
    store.set("test.quota", "old").unwrap();
    assert_eq!(store.set("test.quota", &"x".repeat(12 << 20)), Err(StoreError::Full));
    assert_eq!(store.get("test.quota").as_deref(), Some("old"));
}

#[wasm_bindgen_test]
fn a_game_outlives_its_app() {
    let mut app = App::start(Box::new(LocalStore::open()), None, 1, 0);
    app.handle(Event::FollowLink("#game=flip-8&moves=a1,b2".to_owned()), 1);
    let resumed = App::start(Box::new(LocalStore::open()), None, 2, 2);
    assert_eq!(resumed.still_board().position.to_string(), "/W7/1B6/8/8/8/8/8/8/ w");
}
