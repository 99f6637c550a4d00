//! The pieces: turned wood, carved bone, a gilt king, and RuinLink's polished stones.
//! Each differs from the others in its markings too, not in colour alone.

use longhouse_rules::Piece;
use web_sys::HtmlCanvasElement;

use super::{
    layout::Point,
    pen::{Pen, Stops},
};

const CENTRE: Point = (0.0, 0.0);
const LIGHT: Point = (-0.13, -0.17);
/// Carvings are 100 units to a square.
const CROWN: &str = "M-19 9-23-13-10-3 0-20 10-3 23-13 19 9ZM-19 12H19V17H-19Z";
const BONE_LOZENGE: &str = "M0-15 15 0 0 15-15 0Z";
const SHIELD_BANDS: &str = "M0-26V-11M26 0H11M0 26V11M-26 0H-11";

struct Material {
    face: Stops<'static>,
    rim: &'static str,
    groove: &'static str,
    gleam: &'static str,
}

const WOOD: Material = Material {
    face: &[(0.0, "#7d4f30"), (0.6, "#4d2c18"), (1.0, "#331b0e")],
    rim: "#1e0f06",
    groove: "#1e0f06",
    gleam: "#c08d5f80",
};
const BONE: Material = Material {
    face: &[(0.0, "#fffdf5"), (0.6, "#f3e9d1"), (1.0, "#d9c8a2")],
    rim: "#8c754c",
    groove: "#a38c60",
    gleam: "#ffffff",
};
const GOLD: Material = Material {
    face: &[(0.0, "#fff0b3"), (0.55, "#eebb4a"), (1.0, "#c2861c")],
    rim: "#6b4308",
    groove: "#8a590e",
    gleam: "#fff6cfcc",
};

const MARBLE: Material = Material {
    face: &[(0.0, "#ffffff"), (0.55, "#eef2f1"), (0.88, "#ccd5d5"), (1.0, "#aab6b7")],
    rim: "#4a5a5c99",
    groove: "#ffffff8c",
    gleam: "#ffffff",
};
const OBSIDIAN: Material = Material {
    face: &[(0.0, "#465258"), (0.5, "#1e2529"), (1.0, "#090c0e")],
    rim: "#040607",
    groove: "#8fc4c638",
    gleam: "#ffffff66",
};

/// A piece on a canvas of one square.
pub fn sprite(piece: Piece, cell: f64) -> HtmlCanvasElement {
    Pen::sketch(cell, cell, |pen| {
        pen.within((cell / 2.0, cell / 2.0), cell, |pen| draw(pen, piece))
    })
}

/// Draws a piece around (0, 0), with a square as the unit.
pub fn draw(pen: &Pen, piece: Piece) {
    match piece {
        Piece::Attacker => {
            turned(pen, 0.385, &WOOD);
            carve(pen, SHIELD_BANDS, &WOOD);
            pen.lit_disc(CENTRE, 0.085, (-0.03, -0.03), &[(0.0, "#cf9f70"), (1.0, "#6a4026")]);
            pen.ring(CENTRE, 0.085, 0.016, WOOD.groove);
        }
        Piece::Defender => {
            turned(pen, 0.385, &BONE);
            carve(pen, BONE_LOZENGE, &BONE);
            pen.disc(CENTRE, 0.03, BONE.groove);
        }
        Piece::King => {
            turned(pen, 0.435, &GOLD);
            pen.within((0.008, -0.006), 0.01, |pen| pen.shape(CROWN, GOLD.gleam));
            pen.within((0.0, -0.02), 0.01, |pen| pen.shape(CROWN, "#4a2a08"));
        }
        Piece::White => stone(pen, &MARBLE),
        Piece::Black => stone(pen, &OBSIDIAN),
    }
}

/// A draughtsman off the lathe: a side wall, a domed face and a groove.
fn turned(pen: &Pen, radius: f64, material: &Material) {
    shadow(pen, radius, "#2a1405a6");
    pen.disc((0.0, 0.022), radius + 0.008, material.rim);
    pen.lit_disc(CENTRE, radius, LIGHT, material.face);
    pen.ring(CENTRE, radius, 0.014, material.rim);
    pen.ring((0.006, 0.012), radius - 0.095, 0.018, material.gleam);
    pen.ring(CENTRE, radius - 0.095, 0.018, material.groove);
}

fn carve(pen: &Pen, path: &str, material: &Material) {
    pen.within((0.008, 0.012), 0.01, |pen| pen.outline(path, 2.0, material.gleam));
    pen.within(CENTRE, 0.01, |pen| pen.outline(path, 2.0, material.groove));
}

/// A polished pebble, with a highlight and, opposite it, the light thrown back by the floor.
fn stone(pen: &Pen, material: &Material) {
    const RADIUS: f64 = 0.385;
    shadow(pen, RADIUS, "#050d0fc4");
    pen.lit_disc(CENTRE, RADIUS, LIGHT, material.face);
    pen.ring(CENTRE, RADIUS, 0.012, material.rim);
    pen.within(CENTRE, 0.01, |pen| {
        pen.shape("M34 6A34.5 34.5 0 0 1-6 34 46 46 0 0 0 34 6", material.groove)
    });
    pen.lit_disc(LIGHT, 0.17, LIGHT, &[(0.1, material.gleam), (1.0, "#ffffff00")]);
}

fn shadow(pen: &Pen, radius: f64, colour: &str) {
    let (centre, reach) = ((0.008, 0.04), (radius + 0.075).min(0.46));
    pen.lit_disc(centre, reach, centre, &[(0.76, colour), (1.0, "#00000000")]);
}
