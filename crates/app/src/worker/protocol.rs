//! The messages, sent as JSON. One request is out at a time, and each gets `done`: after `loaded`,
//! if it is the first for its game.
//!
//! ```json
//! {"id":1,"asked":1798200000000,"game":"brandubh","moves":"d2e2","seed":7,"task":{"play":"hard"}}
//! {"done":{"id":1,"answer":{"move":"c4c5"}}}
//! ```

use longhouse_engine::{Analysis, Line, Strength, prover::Goal};
use longhouse_rules::{Move, Variant};
use serde::{Deserialize, Serialize};

use super::judge::Ruling;
use crate::{
    game::clock::Millis,
    study::review::{Question, Response, text},
};

/// From the page to the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// Comes back with the answer, so that a stale one can be dropped.
    pub id: u32,
    /// When the player began to wait.
    pub asked: Millis,
    pub game: Variant,
    /// Its start, unless that is the usual one.
    pub position: Option<String>,
    /// Its moves, separated by spaces.
    pub moves: String,
    /// Makes games vary.
    pub seed: u32,
    /// On a clock, the most milliseconds that the computer's move may take.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub within: Option<u32>,
    pub task: Task,
}

/// What the worker is asked to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    /// Load the game's weights, and get ready for a first move.
    WarmUp,
    /// Choose the computer's move.
    Play(Strength),
    /// Judge the position at full strength.
    Assess {
        millis: u32,
    },
    Review(Question),
    /// Find the best three lines, going on from the last such request if it was for this position.
    Deepen {
        millis: u32,
    },
    /// Judge the last move of a puzzle, by its goal and its number of moves. With no goal, any move
    /// will do that is nearly the best.
    Judge(Option<(Goal, u8)>),
    /// Judge a second try, the last move, against the best line in its place.
    Retry(#[serde(with = "text")] Line),
    /// Run the engine's fixed searches, for the benchmark.
    Bench,
}

/// From the worker to the page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    /// The worker is listening. Anything posted earlier would have been lost.
    Started,
    /// It has fetched this game's weights, and is about to think.
    Loaded(Variant),
    /// It has finished a request.
    Done { id: u32, answer: Answer },
    /// It cannot go on, for the reason in this clause.
    Failed(String),
}

/// The result of each [`Task`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    WarmedUp,
    Move(Move),
    Analysis(Analysis),
    Review(Response),
    Ruling(Ruling),
    Nodes(u64),
}
