//! A fragment's `name=value` pairs.

use std::{borrow::Cow, hash::Hasher};

use fnv::FnvHasher;
use longhouse_rules::record::MAX_BYTES;

use super::LinkError;

/// The last field of a sealed link, which the fields before it have to add up to.
pub(super) const CHECK: &str = "check";

pub(super) struct Fields<'a>(Vec<(Cow<'a, str>, Cow<'a, str>)>);

impl<'a> Fields<'a> {
    /// With or without its `#`.
    pub fn of(fragment: &'a str) -> Result<Self, LinkError> {
        if fragment.len() > MAX_BYTES {
            return Err(LinkError::TooLong);
        }
        Ok(Self(form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes()).collect()))
    }

    /// Eight hex digits. Neither case nor the way of escaping changes them.
    pub fn checksum(&self) -> String {
        let mut hasher = FnvHasher::default();
        for (name, value) in &self.0 {
            hasher.write(format!("{name}={value}&").to_ascii_lowercase().as_bytes());
        }
        format!("{:08x}", hasher.finish() >> 32 ^ hasher.finish() & 0xffff_ffff)
    }

    /// Drops the check, and whatever a chat app has put after it.
    pub fn unseal(&mut self) -> Result<(), LinkError> {
        let end = self.0.iter().position(|(name, _)| name.eq_ignore_ascii_case(CHECK));
        let (_, check) = self.0.split_off(end.ok_or(LinkError::NotWhole)?).swap_remove(0);
        check
            .to_ascii_lowercase()
            .starts_with(&self.checksum())
            .then_some(())
            .ok_or(LinkError::NotWhole)
    }

    /// An empty value counts as none.
    pub fn get(&self, name: &'static str) -> Result<Option<&str>, LinkError> {
        let named = self.0.iter().filter(|(key, _)| key.trim().eq_ignore_ascii_case(name));
        let mut values = named.map(|(_, value)| value.trim()).filter(|value| !value.is_empty());
        let first = values.next();
        if values.all(|other| Some(other) == first) {
            Ok(first)
        } else {
            Err(LinkError::Twice(name))
        }
    }
}
