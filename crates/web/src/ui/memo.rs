//! Every look at the DOM is a call out of WebAssembly, and most would find nothing to change.

/// What a part of the page was last given to show.
pub struct Memo<T>(Option<T>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: PartialEq> Memo<T> {
    pub fn get(&self) -> Option<&T> {
        self.0.as_ref()
    }

    /// Keeps the value, and hands it back if it differs from the last.
    pub fn changed(&mut self, value: T) -> Option<&T> {
        (self.0.as_ref() != Some(&value)).then(|| &*self.0.insert(value))
    }
}
