//! The two sides and their pieces.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::Family;

/// A side. `!side` is its opponent.
///
/// This is not the order of play: [`Variant::first_mover`](crate::Variant::first_mover) tells that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Side {
    /// The attackers, or White.
    #[serde(rename = "first")]
    A,
    /// The defenders, or Black.
    #[serde(rename = "second")]
    B,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::A, Self::B];
    pub const ATTACKERS: Self = Self::A;
    pub const DEFENDERS: Self = Self::B;
    pub const WHITE: Self = Self::A;
    pub const BLACK: Self = Self::B;

    /// 0 or 1, for arrays with an entry a side.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// `attackers`, `defenders`, `white` or `black`.
    pub const fn name(self, family: Family) -> &'static str {
        match (family, self) {
            (Family::Tafl, Self::ATTACKERS) => "attackers",
            (Family::Tafl, Self::DEFENDERS) => "defenders",
            (Family::RuinLink, Self::WHITE) => "white",
            (Family::RuinLink, Self::BLACK) => "black",
        }
    }

    /// The side with this [name](Self::name), its singular or its initial, in either case.
    pub fn from_name(family: Family, text: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|side| {
            let name = side.name(family);
            [name, name.trim_end_matches('s'), &name[..1]]
                .iter()
                .any(|spelling| spelling.eq_ignore_ascii_case(text))
        })
    }
}

impl Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }
}

/// What can stand on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Attacker,
    Defender,
    King,
    White,
    Black,
}

impl Piece {
    /// Every piece, tafl's first.
    pub const ALL: [Self; 5] =
        [Self::Attacker, Self::Defender, Self::King, Self::White, Self::Black];

    /// The ordinary piece of a side: any but the king.
    pub const fn of(family: Family, side: Side) -> Self {
        match (family, side) {
            (Family::Tafl, Side::ATTACKERS) => Self::Attacker,
            (Family::Tafl, Side::DEFENDERS) => Self::Defender,
            (Family::RuinLink, Side::WHITE) => Self::White,
            (Family::RuinLink, Side::BLACK) => Self::Black,
        }
    }

    pub const fn side(self) -> Side {
        match self {
            Self::Attacker | Self::White => Side::A,
            Self::Defender | Self::King | Self::Black => Side::B,
        }
    }

    pub const fn family(self) -> Family {
        match self {
            Self::Attacker | Self::Defender | Self::King => Family::Tafl,
            Self::White | Self::Black => Family::RuinLink,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Attacker => "attacker",
            Self::Defender => "defender",
            Self::King => "king",
            Self::White => "white",
            Self::Black => "black",
        }
    }

    /// Its letter in a written position.
    pub const fn letter(self) -> char {
        match self {
            Self::Attacker => 't',
            Self::Defender => 'T',
            Self::King => 'K',
            Self::White => 'W',
            Self::Black => 'B',
        }
    }
}
