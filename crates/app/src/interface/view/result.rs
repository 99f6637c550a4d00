//! The card that ends a game. The status line, which lies within it, says why.

/// A text that does not apply is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ResultCard {
    /// Such as `You win`.
    pub headline: String,
    /// Such as `Brandubh rating`.
    pub rating_name: String,
    /// The rating after the game.
    pub rating: String,
    /// Such as `+26`.
    pub change: String,
    /// Whether that is upwards.
    pub has_risen: bool,
    /// Firsts and bests, the greatest first.
    pub feats: Vec<String>,
    /// Why a game that counts has left the rating alone.
    pub note: &'static str,
    /// Whom Auto has chosen for a rematch, and for one with the sides swapped.
    pub next_opponents: [String; 2],
    /// The stronger opponent on offer.
    pub stronger: String,
}
