//! The board's colours, for each family by day and by night.

use longhouse_app::Tint;
use longhouse_rules::Family;

pub struct Palette {
    pub frame: &'static str,
    pub lettering: &'static str,
    pub field: &'static str,
    pub lines: &'static str,
    /// Under the two ends of the last move.
    pub last: &'static str,
    /// The same for the move before it.
    pub before: &'static str,
    /// Thin marks on the field.
    pub ink: &'static str,
    /// Destinations and chains.
    pub accent: &'static str,
    /// The same, to lie under pieces.
    pub wash: &'static str,
    /// Captures.
    pub danger: &'static str,
    /// Threats, which have no halo to set them off.
    pub warning: &'static str,
    /// Around a mark, to set it off from whatever is beneath.
    pub halo: &'static str,
    pub advice: &'static str,
    pub triumph: &'static str,
}

const OAK: Palette = Palette {
    frame: "#5a3820",
    lettering: "#f3dfb9",
    field: "#dbb57b",
    lines: "#5d3b1899",
    last: "#fdee96c4",
    before: "#fff6e08f",
    ink: "#573514",
    accent: "#246b4b",
    wash: "#2f7d5a73",
    danger: "#b3261e",
    warning: "#b3261e",
    halo: "#fff8e8eb",
    advice: "#1558b0",
    triumph: "#ffdf6b",
};

const OAK_BY_FIRELIGHT: Palette =
    Palette { frame: "#452a17", lettering: "#e4cda4", field: "#cba267", ..OAK };

const SLATE: Palette = Palette {
    frame: "#27353a",
    lettering: "#d0dcdb",
    field: "#6c8284",
    lines: "#1b272b",
    last: "#f7e79a8c",
    before: "#ffffff47",
    ink: "#e2f6f4",
    accent: "#5fd4cb",
    wash: "#5fd4cb40",
    danger: "#b3261e",
    warning: "#ff9a7a",
    halo: "#ffffffe6",
    advice: "#1558b0",
    triumph: "#5fd4cb",
};

const SLATE_BY_MOONLIGHT: Palette = Palette { frame: "#1f2b2f", field: "#617678", ..SLATE };

impl Palette {
    /// The grades' colours are those of the page's tokens.
    pub fn colour(&self, tint: Tint) -> &'static str {
        match tint {
            Tint::Advice => self.advice,
            Tint::Mistake => "#d97700",
            Tint::Blunder => self.danger,
            Tint::Good | Tint::Drawn => "#17663f",
        }
    }

    pub fn of(family: Family, is_dark: bool) -> &'static Self {
        match (family, is_dark) {
            (Family::Tafl, false) => &OAK,
            (Family::Tafl, true) => &OAK_BY_FIRELIGHT,
            (Family::RuinLink, false) => &SLATE,
            (Family::RuinLink, true) => &SLATE_BY_MOONLIGHT,
        }
    }
}
