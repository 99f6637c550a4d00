//! What a review has found: all that is shown, and all that is stored.

use std::hash::Hasher;

use fnv::FnvHasher;
use longhouse_rules::{Game, Side};

use super::{
    Mistake,
    text::{Text, from_words, words},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Report {
    /// [`Side::A`]'s, in each position that has been studied.
    pub chances: Vec<Option<u8>>,
    pub mistakes: Vec<Mistake>,
    pub good_moves: Vec<usize>,
    /// Of each side. It is the last thing to be known.
    pub accuracy: Option<[Option<u8>; 2]>,
}

/// In place of the accuracy of a side that has none.
const NO_ACCURACY: u8 = u8::MAX;

impl Report {
    /// A line each for a checksum, the chances, the good moves, the accuracy and every mistake.
    pub fn to_text(&self, game: &Game) -> Option<String> {
        let chances: Vec<_> = self.chances.iter().flatten().copied().collect();
        let accuracy = self.accuracy?.map(|it| it.unwrap_or(NO_ACCURACY));
        let mut body =
            format!("{}\n{}\n{}", words(&chances), words(&self.good_moves), words(&accuracy));
        for Mistake { ply, is_blunder, cost, explanation, best, .. } in &self.mistakes {
            let numbers = words(&[*ply, usize::from(*is_blunder), usize::from(*cost)]);
            body += &format!("\n{numbers};{};{}", best.to_text(), explanation.to_text());
        }
        Some(format!("{}\n{body}", seal(game, &body)))
    }

    pub fn from_text(game: &Game, text: &str) -> Option<Self> {
        let (_, body) = text.split_once('\n').filter(|&(it, body)| it == seal(game, body))?;
        let mut lines = body.split('\n');
        let chances = from_words(lines.next()?)?.into_iter().map(Some).collect();
        let good_moves = from_words(lines.next()?)?;
        let accuracy: Vec<u8> = from_words(lines.next()?)?;
        let known =
            |side: Side| accuracy.get(side.index()).copied().filter(|&it| it != NO_ACCURACY);
        let mistakes = lines.map(|line| read_mistake(game, line)).collect::<Option<_>>()?;
        Some(Self { chances, mistakes, good_moves, accuracy: Some(Side::BOTH.map(known)) })
    }
}

fn read_mistake(game: &Game, line: &str) -> Option<Mistake> {
    let mut fields = line.split(';');
    let [ply, is_blunder, cost] = from_words::<usize>(fields.next()?)?[..] else { return None };
    Some(Mistake {
        ply,
        side: game.turns().get(ply)?.piece.side(),
        is_blunder: is_blunder > 0,
        cost: cost.try_into().ok()?,
        best: Text::from_text(fields.next()?)?,
        explanation: Text::from_text(fields.next()?)?,
    })
}

/// A checksum of the report and the game, since the one's plies and moves have to fit the other.
fn seal(game: &Game, body: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(game.variant().id().as_bytes());
    game.positions().iter().for_each(|position| hasher.write(&position.hash().to_le_bytes()));
    hasher.write(body.as_bytes());
    hasher.finish().to_string()
}
