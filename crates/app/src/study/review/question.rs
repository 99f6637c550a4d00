//! What a review asks of the engine.

use longhouse_engine::Line;
use serde::{Deserialize, Serialize};

use super::{Explanation, text};

/// Each is about a game up to some ply, and has the same answer on any device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Question {
    /// Which moves look like mistakes at a glance?
    Leads,
    /// What is the best line?
    Line { nodes: u32 },
    /// Why is the one line worse than the other?
    Why {
        #[serde(with = "text")]
        played: Line,
        #[serde(with = "text")]
        best: Line,
    },
    /// Which of these moves, given by their plies and the chances that they kept, were hard to find?
    GoodMoves(Vec<(usize, u8)>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Response {
    Plies(Vec<usize>),
    Line(Line),
    Explanation(#[serde(with = "text")] Explanation),
}
