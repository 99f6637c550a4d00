//! A fragment's `name=value` pairs.

use std::borrow::Cow;

use longhouse_rules::record::MAX_BYTES;

use super::LinkError;

pub(super) struct Fields<'a>(Vec<(Cow<'a, str>, Cow<'a, str>)>);

impl<'a> Fields<'a> {
    /// With or without its `#`.
    pub fn of(fragment: &'a str) -> Result<Self, LinkError> {
        if fragment.len() > MAX_BYTES {
            return Err(LinkError::TooLong);
        }
        Ok(Self(form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes()).collect()))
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
