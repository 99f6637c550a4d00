//! Fields that a later release wrote, which this one carries along without understanding them.

use serde_json::Value;

/// Each with the JSON pointer of the object that held it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct UnknownFields(Vec<(String, String, Value)>);

impl UnknownFields {
    /// What was `read`, at any depth, but is missing when the entry is `rewritten`.
    pub fn between(read: &Value, rewritten: &Value) -> Self {
        let mut fields = Self::default();
        fields.collect("", read, rewritten);
        fields
    }

    fn collect(&mut self, pointer: &str, read: &Value, rewritten: &Value) {
        for (name, value) in read.as_object().into_iter().flatten() {
            match rewritten.get(name) {
                Some(known) if known == value => {}
                Some(known) => self.collect(&format!("{pointer}/{name}"), value, known),
                None => self.0.push((pointer.to_owned(), name.clone(), value.clone())),
            }
        }
        let items = read.as_array().into_iter().flatten();
        for (index, (item, known)) in
            items.zip(rewritten.as_array().into_iter().flatten()).enumerate()
        {
            self.collect(&format!("{pointer}/{index}"), item, known);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds those of `other`'s that it has no value for.
    pub fn fill_from(&mut self, other: &Self) {
        for field @ (pointer, name, _) in &other.0 {
            if !self.0.iter().any(|own| (&own.0, &own.1) == (pointer, name)) {
                self.0.push(field.clone());
            }
        }
    }

    /// Puts them back, except where the object that held them is gone.
    pub fn insert_into(&self, json: &mut Value) {
        for (pointer, name, value) in &self.0 {
            if let Some(object) = json.pointer_mut(pointer).and_then(Value::as_object_mut) {
                object.entry(name).or_insert_with(|| value.clone());
            }
        }
    }
}
