//! Which game is played, and who sits on each side of it.

use std::ops::Index;

use longhouse_engine::Level;
use longhouse_rules::{Family, Side, Variant};
use serde::{Deserialize, Serialize};

/// Who makes a side's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Seat {
    /// Someone at this device.
    #[default]
    Person,
    Computer(Level),
}

/// A game's two seats, by side. Links and the store name only the computer's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Option<Opponent>", into = "Option<Opponent>")]
pub(crate) struct Seats([Seat; 2]);

impl Seats {
    pub const TWO_PEOPLE: Self = Self([Seat::Person; 2]);

    /// A person on `side`, facing `opponent`.
    pub fn facing(side: Side, opponent: Seat) -> Self {
        Self(Side::BOTH.map(|seated| if seated == side { Seat::Person } else { opponent }))
    }

    pub fn is_played_here(self, side: Side) -> bool {
        self[side] == Seat::Person
    }

    /// Whether two people share the device.
    pub fn are_both_here(&self) -> bool {
        *self == Self::TWO_PEOPLE
    }

    /// The side to call "you": the one played here, unless both are.
    pub fn own_side(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| !self.is_played_here(!side))
    }

    pub fn computer(self) -> Option<Opponent> {
        Side::BOTH.into_iter().find_map(|side| match self[side] {
            Seat::Computer(level) => Some(Opponent { side, level }),
            Seat::Person => None,
        })
    }
}

impl Index<Side> for Seats {
    type Output = Seat;

    fn index(&self, side: Side) -> &Seat {
        &self.0[side.index()]
    }
}

impl From<Option<Opponent>> for Seats {
    fn from(computer: Option<Opponent>) -> Self {
        let facing = |Opponent { side, level }| Self::facing(!side, Seat::Computer(level));
        computer.map_or(Self::TWO_PEOPLE, facing)
    }
}

impl From<Seats> for Option<Opponent> {
    fn from(seats: Seats) -> Self {
        seats.computer()
    }
}

/// The computer's part in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opponent {
    /// The side that it plays.
    pub side: Side,
    /// How well.
    pub level: Level,
}

/// What the New game form holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// The board, mode and size.
    pub game: Variant,
    /// Whether the opponent is a person. The side and level are then only remembered.
    #[serde(default)]
    pub two_players: bool,
    /// The player's side.
    pub side: Side,
    /// The computer's level.
    pub level: Level,
}

impl Choices {
    /// What a newcomer is offered.
    pub(crate) fn easiest(family: Family) -> Self {
        let (game, side) = match family {
            Family::Tafl => (Variant::Copenhagen, Side::DEFENDERS),
            Family::RuinLink => (Variant::Destroy8, Side::WHITE),
        };
        Self { game, two_players: false, side, level: Level::all(family)[0] }
    }

    pub(crate) fn seats(self) -> Seats {
        let opponent = if self.two_players { Seat::Person } else { Seat::Computer(self.level) };
        Seats::facing(self.side, opponent)
    }

    pub(crate) fn suits(self, family: Family) -> bool {
        self.game.family() == family && self.level.family() == family
    }
}
