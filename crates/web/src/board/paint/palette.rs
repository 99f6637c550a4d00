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
    /// Thin marks on the field.
    pub ink: &'static str,
    /// Destinations and chains.
    pub accent: &'static str,
    /// The same, to lie under pieces.
    pub wash: &'static str,
    pub danger: &'static str,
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
    last: "#fff2b085",
    ink: "#573514",
    accent: "#246b4b",
    wash: "#2f7d5a73",
    danger: "#b91c1c",
    halo: "#fff3d9d9",
    advice: "#1558b0",
    triumph: "#ffdf6b",
};

const OAK_BY_FIRELIGHT: Palette =
    Palette { frame: "#452a17", lettering: "#e4cda4", field: "#cba267", ..OAK };

const MIST: Palette = Palette {
    frame: "#c5d0ce",
    lettering: "#3c4b4a",
    field: "#d0d9d7",
    lines: "#71858380",
    last: "#ffffff70",
    ink: "#17403e",
    accent: "#0b7a75",
    wash: "#0f8c8638",
    danger: "#f2604a",
    halo: "#14191ab3",
    advice: "#1558b0",
    triumph: "#12a59d",
};

const SLATE: Palette = Palette {
    frame: "#3b484a",
    lettering: "#d0dcdb",
    field: "#627375",
    lines: "#28343699",
    last: "#ffffff2e",
    ink: "#e2f6f4",
    accent: "#5fdcd2",
    wash: "#5fdcd240",
    danger: "#ff8670",
    advice: "#a9d1ff",
    triumph: "#5fdcd2",
    ..MIST
};

impl Palette {
    /// The grades' colours are those of web/styles/study.css.
    pub fn colour(&self, tint: Tint) -> &'static str {
        match tint {
            Tint::Advice => self.advice,
            Tint::Mistake => "#e07b00",
            Tint::Blunder => "#e5301f",
            Tint::Drawn => "#1f8f4e",
        }
    }

    pub fn of(family: Family, is_dark: bool) -> &'static Self {
        match (family, is_dark) {
            (Family::Tafl, false) => &OAK,
            (Family::Tafl, true) => &OAK_BY_FIRELIGHT,
            (Family::RuinLink, false) => &MIST,
            (Family::RuinLink, true) => &SLATE,
        }
    }
}
