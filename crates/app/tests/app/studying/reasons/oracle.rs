//! Checks a mark's reason by the rules alone. The benchmark of the review shares it.

use longhouse_app::marks::Mark;
use longhouse_engine::{Engine, StoppedClock, Strength, weights};
use longhouse_rules::{Game, Move, Reason, Side, Turn, Variant};

const NUMBERS: &str = "no one two three four five six seven eight nine";

pub fn engine(variant: Variant) -> Engine {
    Engine::new(variant, weights(variant)).unwrap()
}

pub fn game_at(rating: u16, variant: Variant, seed: u64, plies: usize) -> Game {
    let (mut game, mut engine) = (Game::new(variant), engine(variant));
    while game.plies() < plies
        && let Some(found) = engine.play(&game, Strength::at(rating, variant), seed, &StoppedClock)
    {
        game.play(found.best).unwrap();
    }
    game
}

/// The number that follows some words, if they are there.
fn number_after(why: &str, words: &str) -> Option<usize> {
    let word = why.split_once(words)?.1.split([' ', ',', '.', ':']).next()?;
    let spelt = NUMBERS.split(' ').position(|number| number == word);
    spelt.or(word.parse().ok()).or((word == "a").then_some(1))
}

fn followed(game: &Game, moves: &[Move]) -> (Game, Vec<Turn>) {
    let mut game = game.clone();
    let turns = moves.iter().map(|&mv| game.play(mv).unwrap().clone()).collect();
    (game, turns)
}

/// Whether `side` wins within so many plies, against any play.
fn wins(game: &Game, side: Side, plies: usize) -> bool {
    let after = |mv| wins(&followed(game, &[mv]).0, side, plies - 1);
    match game.outcome() {
        Some(outcome) => outcome.winner == Some(side),
        None if plies == 0 => false,
        None if game.side_to_move() == side => game.legal_moves().into_iter().any(after),
        None => game.legal_moves().into_iter().all(after),
    }
}

/// What the first mover takes, and then the other, in the five plies that a review counts.
fn taken(turns: &[Turn]) -> [usize; 2] {
    [0, 1]
        .map(|first| turns.iter().take(5).skip(first).step_by(2).map(|it| it.captures.len()).sum())
}

/// Asserts the mark's reason, and names its kind.
pub fn check(game: &Game, mark: &Mark) -> &'static str {
    let mut before = game.clone();
    before.truncate(mark.ply - 1);
    let (why, side) = (mark.why.as_str(), before.side_to_move());
    let (punished, turns) = followed(&before, &[&[mark.mv], &mark.punishment[..]].concat());
    let (improved, better_turns) = followed(&before, &mark.better);
    let blow =
        turns.iter().skip(1).step_by(2).find(|turn| {
            why.ends_with(&format!(" {}.", turn.mv.label())) && !turn.captures.is_empty()
        });
    assert!(why.starts_with(&mark.mv.label().to_string()) && mark.better[0] != mark.mv);

    if let Some(moves) = number_after(why, "misses a win in ") {
        let first = followed(&before, &mark.better[..1]).0;
        assert!(moves > 2 || wins(&first, side, 2 * moves - 2), "{why}");
        assert!(improved.outcome().is_none_or(|it| it.winner == Some(side)), "{why}");
        "missed win"
    } else if let Some(moves) = number_after(why, " in ") {
        assert!(moves > 2 || wins(&followed(&before, &[mark.mv]).0, !side, 2 * moves - 1), "{why}");
        let rules = [
            ("king out", Reason::Escape),
            ("loses the king", Reason::KingCaptured),
            ("fort", Reason::ExitFort),
            ("ring", Reason::Encirclement),
        ];
        for (_, rule) in rules.into_iter().filter(|(words, _)| why.contains(words)) {
            let ending = punished.outcome().map(|it| (it.winner, it.reason));
            assert!(ending == Some((Some(!side), rule)) && turns.len() <= 2 * moves, "{why}");
        }
        "forced loss"
    } else if let Some(count) = number_after(why, " loses ") {
        let won = number_after(why, " for ").unwrap_or(0);
        assert!(taken(&turns) == [won, count] && won < count && blow.is_some(), "{why}");
        "lost pieces"
    } else if let Some(count) = number_after(why, "White ").or(number_after(why, "Black ")) {
        let hit = &blow.unwrap().captures;
        assert_eq!(hit.len(), count, "{why}");
        for square in hit.iter().map(|capture| capture.square.to_string()) {
            assert!(!why.contains("-file") || why.contains(&format!("{square:.1}-file")), "{why}");
            assert!(!why.contains("rank") || why.contains(&format!("rank {},", &square[1..])));
        }
        "given pieces"
    } else if let Some(count) = number_after(why, "a way to win ") {
        let [won, lost] = taken(&better_turns);
        assert_eq!(won - lost, count, "{why}");
        "missed pieces"
    } else if why.ends_with("for no one plain reason.") {
        "no plain reason"
    } else {
        let claims = ["force a win", "forced win", "into a draw", "on the spot"];
        assert!(claims.iter().any(|claim| why.contains(claim)), "{why}");
        assert!(punished.outcome().is_none_or(|it| it.winner != Some(side)), "{why}");
        "distant result"
    }
}
