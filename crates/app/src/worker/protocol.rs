//! The messages, sent as JSON. One request is out at a time, and each gets `loaded`, then `done`.
//!
//! ```json
//! {"id":1,"asked":1798200000000,"game":"brandubh","moves":"d2e2","task":{"play":{"level":"hard","seed":7}}}
//! {"done":{"id":1,"answer":{"move":"c4c5"}}}
//! ```

use longhouse_engine::{Level, Strength, prover::Goal};
use longhouse_rules::{Move, Variant};
use serde::{Deserialize, Serialize};

use super::judge::Ruling;
use crate::{
    game::clock::Millis,
    study::line::{Line, Lines},
};

/// From the page to the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// Comes back with the answer, so that a stale one can be dropped.
    pub id: u32,
    /// When the player began to wait.
    pub asked: Millis,
    /// Which game.
    pub game: Variant,
    /// Its start, unless that is the usual one.
    pub position: Option<String>,
    /// Its moves, separated by spaces.
    pub moves: String,
    /// What to do with it.
    pub task: Task,
}

/// What the worker is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    /// Load the game's weights, and get ready to search.
    Prepare,
    /// Choose a move as a level does.
    Play {
        /// The level.
        level: Level,
        /// Makes games vary.
        seed: u32,
    },
    /// Choose a move at a strength between the levels.
    Dial {
        /// The strength.
        strength: Strength,
        /// Makes games vary.
        seed: u32,
    },
    /// Judge the position at full strength.
    Assess {
        /// For how long.
        millis: u32,
    },
    /// Find the best line, the same on any device.
    Study {
        /// Within how many.
        nodes: u32,
    },
    /// Find the best three lines, going on from the last such request if it was for this position.
    Deepen {
        /// For how much longer.
        millis: u32,
    },
    /// Judge the last move, in a game that starts at a puzzle's position.
    Judge(
        /// The puzzle's goal and its moves. With none, any move will do that is nearly the best.
        Option<(Goal, u8)>,
    ),
    /// Run the engine's fixed searches, for the benchmark.
    Bench,
}

/// From the worker to the page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    /// The worker is listening. Anything posted earlier would have been lost.
    Started,
    /// It has this game's weights, and is about to think.
    Loaded(Variant),
    /// It has finished a request.
    Done {
        /// The request's.
        id: u32,
        /// The result.
        answer: Answer,
    },
    /// It cannot go on, for the reason in this clause.
    Failed(String),
}

/// The result of each [`Task`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    Prepared,
    Move(Move),
    Assessment(Assessment),
    Nodes(u64),
    Line(Line),
    Lines(Lines),
    Ruling(Ruling),
}

/// The engine's view of a position, from the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    /// Its choice.
    pub best: Move,
    /// Winning chances in per cent, a draw counting half.
    pub chance: u8,
    /// Plies to a proved win or, if negative, a proved loss.
    pub forced: Option<i16>,
}
