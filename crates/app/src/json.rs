//! Reads a type from JSON, and says no more than whether it fits.
//!
//! `serde_json`'s own readers put into the page, for each type, the wording of every way in which it
//! could fail, and a second way to read each struct, from an array. No caller here wants either.

use serde::de::{
    self, Deserialize, DeserializeOwned, DeserializeSeed, Deserializer, EnumAccess,
    IntoDeserializer, VariantAccess, Visitor,
    value::{MapDeserializer, SeqDeserializer},
};
use serde_json::Value;

pub fn from_text<T: DeserializeOwned>(text: &str) -> Option<T> {
    from_value(&serde_json::from_str(text).ok()?)
}

pub(crate) fn from_value<'a, T: Deserialize<'a>>(value: &'a Value) -> Option<T> {
    T::deserialize(Json(value)).ok()
}

#[derive(Debug, thiserror::Error)]
#[error("it does not fit")]
struct Misfit;

impl de::Error for Misfit {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

type Read<T> = Result<T, Misfit>;

struct Json<'a>(&'a Value);

impl<'a> IntoDeserializer<'a, Misfit> for Json<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'a> Deserializer<'a> for Json<'a> {
    type Error = Misfit;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(value) => visitor.visit_bool(*value),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(value), _) => visitor.visit_u64(value),
                (_, Some(value)) => visitor.visit_i64(value),
                _ => visitor.visit_f64(number.as_f64().ok_or(Misfit)?),
            },
            Value::String(text) => visitor.visit_borrowed_str(text),
            Value::Array(items) => {
                SeqDeserializer::new(items.iter().map(Json)).deserialize_any(visitor)
            }
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_map(MapDeserializer::new(self.0.as_object().ok_or(Misfit)?.iter().map(field)))
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        self.deserialize_map(visitor)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        visitor.visit_enum(self)
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        seq tuple tuple_struct identifier
    }
}

fn field<'a>((name, value): (&'a String, &'a Value)) -> (&'a str, Json<'a>) {
    (name, Json(value))
}

/// A variant is its name, or an object with that as its one key.
impl<'a> EnumAccess<'a> for Json<'a> {
    type Error = Misfit;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Read<(S::Value, Self)> {
        let (name, contents) = self.variant_parts().ok_or(Misfit)?;
        Ok((seed.deserialize(name.into_deserializer())?, contents))
    }
}

impl<'a> Json<'a> {
    fn variant_parts(self) -> Option<(&'a str, Self)> {
        match self.0 {
            Value::String(name) => Some((name, Json(&Value::Null))),
            Value::Object(fields) if fields.len() == 1 => fields.iter().next().map(field),
            _ => None,
        }
    }
}

impl<'a> VariantAccess<'a> for Json<'a> {
    type Error = Misfit;

    fn unit_variant(self) -> Read<()> {
        self.0.as_null().ok_or(Misfit)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Read<S::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'a>>(self, _: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_any(visitor)
    }

    fn struct_variant<V: Visitor<'a>>(self, _: &[&str], visitor: V) -> Read<V::Value> {
        self.deserialize_map(visitor)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde::{Deserialize, Serialize};

    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    enum Shape {
        Unit,
        Newtype(Option<i8>),
        Tuple(String, [u8; 2]),
        Struct { is_set: bool, share: f32, parts: Vec<Shape> },
    }

    fn shapes() -> impl Strategy<Value = Shape> {
        let leaves = prop_oneof![
            Just(Shape::Unit),
            any::<Option<i8>>().prop_map(Shape::Newtype),
            any::<(String, [u8; 2])>().prop_map(|(text, pair)| Shape::Tuple(text, pair)),
        ];
        leaves.prop_recursive(2, 6, 3, |inner| {
            (any::<(bool, u8)>(), prop::collection::vec(inner, 0..3)).prop_map(
                |((is_set, eighths), parts)| Shape::Struct {
                    is_set,
                    share: f32::from(eighths) / 8.0,
                    parts,
                },
            )
        })
    }

    proptest! {
        #[test]
        fn it_agrees_with_serde_json_on_what_is_written_and_on_what_is_damaged(
            shape in shapes(),
            damage in prop::option::of((any::<prop::sample::Index>(), "null|true|-?[0-9]{1,3}|0\\.5|,1|")),
        ) {
            let mut chars: Vec<_> = serde_json::to_string(&shape).unwrap().chars().collect();
            if let Some((at, text)) = damage {
                let at = at.index(chars.len());
                chars.splice(at..=at, text.chars());
            }
            let text = String::from_iter(chars);
            prop_assert_eq!(super::from_text::<Shape>(&text), serde_json::from_str(&text).ok());
        }
    }
}
