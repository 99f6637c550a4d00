//! Every look at the DOM is a call out of WebAssembly, and most would find nothing to change.

/// What a part of the page was last given to show.
pub struct Latest<T>(Option<T>);

impl<T> Default for Latest<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: PartialEq> Latest<T> {
    /// Keeps the value, and hands it back if it is a new one.
    pub fn news(&mut self, value: T) -> Option<&T> {
        (self.0.as_ref() != Some(&value)).then(|| &*self.0.insert(value))
    }
}
