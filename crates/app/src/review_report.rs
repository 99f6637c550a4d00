//! A whole review at once, as `longhouse review` prints it.

use longhouse_engine::Engine;
use longhouse_rules::{Game, Move, Square};
use serde::Serialize;

use crate::{
    game::game_text::rewound,
    study::review::{Cause, Mistake, Review},
    wording, worker,
};

/// A move that the review calls a mistake or a blunder.
#[derive(Clone, Debug, Serialize)]
pub struct Mark {
    /// Counting from 1.
    pub ply: usize,
    #[serde(rename = "move")]
    pub mv: Move,
    /// `mistake` or `blunder`.
    pub grade: &'static str,
    /// The id of its `kind`, or `material` for every kind that is about pieces.
    pub cause: &'static str,
    pub kind: Cause,
    /// A sentence.
    pub why: String,
    /// Those that the page rings.
    pub squares: Vec<Square>,
    /// The best play after it, as far as makes the point.
    pub punishment: Vec<Move>,
    /// The same in its place.
    pub better: Vec<Move>,
}

impl Mark {
    pub fn of(mistake: &Mistake) -> Self {
        let explanation = &mistake.explanation;
        let kind = explanation.cause;
        Self {
            ply: mistake.ply + 1,
            mv: mistake.mv(),
            grade: mistake.grade(),
            cause: if kind.is_material() { "material" } else { kind.id() },
            kind,
            why: wording::review::why(explanation, false),
            squares: explanation.squares.clone(),
            punishment: explanation.played[1..].to_vec(),
            better: explanation.better.clone(),
        }
    }
}

/// The marks that the page's review would make.
pub fn marks(game: &Game, engine: &mut Engine) -> Vec<Mark> {
    let mut review = Review::new(game);
    while let Some((ply, question)) = review.wanted(game) {
        let response = worker::answer(&rewound(game, ply), &question, engine);
        review.add(game, response.expect("no line is asked of a game that is over"));
    }
    review.mistakes().iter().map(Mark::of).collect()
}
