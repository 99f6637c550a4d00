//! A whole review at once, as `longhouse review` prints it.

use longhouse_engine::Engine;
use longhouse_rules::{Game, Move};
use serde::Serialize;

use crate::{game::game_text::rewound, study::review::Review, wording};

/// A move that the review calls a mistake or a blunder.
#[derive(Clone, Debug, Serialize)]
pub struct Mark {
    /// Counting from 1.
    pub ply: usize,
    /// The move.
    #[serde(rename = "move")]
    pub mv: Move,
    /// `mistake` or `blunder`.
    pub grade: &'static str,
    /// A sentence.
    pub why: String,
    /// The best play after it.
    pub punishment: Vec<Move>,
    /// The best play in its place.
    pub better: Vec<Move>,
}

/// The marks that the page's review would make.
pub fn marks(game: &Game, engine: &mut Engine) -> Vec<Mark> {
    let mut review = Review::new(game);
    while let Some((ply, nodes)) = review.wanted(game.variant()) {
        let earlier = rewound(game, ply);
        let line =
            engine.study(&earlier, nodes.into(), 1).pop().expect("only the last position is over");
        review.add(game, line);
    }
    let mistakes = review.mistakes().iter();
    mistakes
        .map(|mistake| Mark {
            ply: mistake.ply + 1,
            mv: mistake.mv(),
            grade: mistake.grade(),
            why: wording::review::why(
                &game.positions()[mistake.ply],
                &mistake.played,
                &mistake.best,
            ),
            punishment: mistake.played.moves[1..].to_vec(),
            better: mistake.best.moves.clone(),
        })
        .collect()
}
