//! The `startpos moves …` lines that describe a game.

use anyhow::{Context, Result, bail};
use longhouse_rules::{Game, Move, Position, Variant};

/// The game at the start that `words` give, and the words that are its moves.
pub fn parse_start<'a, 'text>(
    variant: Variant,
    words: &'a [&'text str],
) -> Result<(Game, &'a [&'text str])> {
    let (start, moves) = match words.iter().position(|word| word.eq_ignore_ascii_case("moves")) {
        Some(index) => (&words[..index], &words[index + 1..]),
        None => (words, &[][..]),
    };
    let start = match start {
        [word] if word.eq_ignore_ascii_case("startpos") => Position::start(variant),
        [word, position @ ..] if word.eq_ignore_ascii_case("fen") => {
            Position::parse(variant, &position.join(" "))?
        }
        _ => bail!("expected “startpos [moves …]” or “fen POSITION [moves …]”"),
    };
    Ok((Game::from_position(start), moves))
}

/// Plays the moves up to the first that cannot be played.
pub fn play_all(game: &mut Game, moves: &[&str]) -> Result<()> {
    for (number, text) in (1..).zip(moves) {
        let mv: Move = text.parse().with_context(|| format!("move {number}"))?;
        game.play(mv).with_context(|| format!("move {number}, {mv}"))?;
    }
    Ok(())
}
