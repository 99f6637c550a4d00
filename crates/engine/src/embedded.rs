//! The committed weights, for programs that have no server to fetch them from.

use longhouse_rules::Variant;

/// The weights of a game, built into the program. The page fetches the one file it needs instead.
pub fn weights(variant: Variant) -> &'static [u8] {
    match variant {
        Variant::Copenhagen => include_bytes!("../weights/copenhagen.bin"),
        Variant::Brandubh => include_bytes!("../weights/brandubh.bin"),
        Variant::Destroy8 => include_bytes!("../weights/destroy-8.bin"),
        Variant::Destroy10 => include_bytes!("../weights/destroy-10.bin"),
        Variant::Destroy12 => include_bytes!("../weights/destroy-12.bin"),
        Variant::Flip8 => include_bytes!("../weights/flip-8.bin"),
        Variant::Flip10 => include_bytes!("../weights/flip-10.bin"),
        Variant::Flip12 => include_bytes!("../weights/flip-12.bin"),
    }
}
