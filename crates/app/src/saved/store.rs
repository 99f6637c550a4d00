//! The platform's side of saving.

use thiserror::Error;

/// Text under keys, as `localStorage` keeps it.
pub trait Store {
    /// Every key, ours or not.
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Replaces the text under a key, wholly or not at all.
    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreError>;
    fn remove(&mut self, key: &str);
}

/// Why a [`Store`] took no text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum StoreError {
    #[error("this browser blocks storage")]
    Blocked,
    #[error("this browser’s storage is full")]
    Full,
}
