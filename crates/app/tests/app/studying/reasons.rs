//! Every reason that a review gives is true of its lines, by the rules alone.

use std::collections::BTreeSet;

use longhouse_app::marks::{Mark, marks};
use longhouse_engine::{Engine, StoppedClock, Strength, weights};
use longhouse_rules::{
    Game, Move, Reason, Side, Turn, Variant,
    record::{ForfeitCause, Record},
};

const NUMBERS: &str = "no one two three four five six seven eight nine";

fn engine(variant: Variant) -> Engine {
    Engine::new(variant, weights(variant)).unwrap()
}

fn game_at(rating: u16, variant: Variant, seed: u64, plies: usize) -> Game {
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
fn check(game: &Game, mark: &Mark) -> &'static str {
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

#[test]
fn every_reason_is_true_of_its_line() {
    use Variant::*;
    let mut kinds = BTreeSet::new();
    for (variant, seed) in [(Brandubh, 1), (Copenhagen, 1), (Destroy8, 1), (Flip8, 1)] {
        let game = game_at(700, variant, seed, 26);
        kinds.extend(marks(&game, &mut engine(variant)).iter().map(|mark| check(&game, mark)));
    }
    let overlooked = "d2c2 d3e3 c2c1 d4d2 c1c2 e3e2 b4b2 e2e3 f4f2 e3f3 a4a5";
    let game = Record::parse(overlooked, Some(Brandubh)).unwrap().game;
    kinds.extend(marks(&game, &mut engine(Brandubh)).iter().map(|mark| check(&game, mark)));
    for kind in ["forced loss", "missed win", "lost pieces", "given pieces", "missed pieces"] {
        assert!(kinds.contains(kind), "{kinds:?}");
    }
}

fn real_records(variant: Variant) -> Vec<Record> {
    let folder = std::env::var("LONGHOUSE_GAMES").expect("LONGHOUSE_GAMES names a folder");
    let records = std::fs::read_to_string(format!("{folder}/{variant}.csv")).unwrap();
    records.lines().map(|line| Record::parse(line, Some(variant)).unwrap()).collect()
}

#[test]
#[ignore = "takes half an hour, and needs LONGHOUSE_GAMES"]
fn measure_the_marks_in_games_between_people() {
    for variant in [Variant::Brandubh, Variant::Copenhagen] {
        let games = real_records(variant).into_iter().map(|record| record.game);
        let games: Vec<_> = games.filter(|game| game.outcome().is_some()).collect();
        let mut engine = engine(variant);
        let (mut blamed, mut moves, mut marked, mut plain) = (0, 0, 0, 0);
        for (done, game) in (1..).zip(&games) {
            let (marks, winner) = (marks(game, &mut engine), game.outcome().unwrap().winner);
            let side = |mark: &Mark| Some(game.turns()[mark.ply - 1].piece.side());
            blamed += usize::from(marks.iter().any(|mark| side(mark) != winner));
            plain += marks.iter().filter(|mark| check(game, mark) != "no plain reason").count();
            (moves, marked) = (moves + game.plies(), marked + marks.len());
            println!(
                "{variant}: the loser erred in {blamed} of {done} games; {marked} of {moves} \
                 moves marked, {plain} with a plain reason"
            );
        }
        assert!(100 * blamed >= 95 * games.len() && 100 * marked <= 30 * moves);
    }
}

/// The slope and bias under which the results are likeliest, given the first side's odds.
fn fit(samples: &[(f64, f64)]) -> (f64, f64) {
    let (mut slope, mut bias, count) = (0.0, 0.0, samples.len() as f64);
    let spread = samples.iter().map(|(odds, _)| odds * odds).sum::<f64>();
    for _ in 0..500 {
        let errors = samples
            .iter()
            .map(|(odds, won)| (odds, won - 1.0 / (1.0 + f64::exp(-slope * odds - bias))));
        let (by_odds, plain) =
            errors.fold((0.0, 0.0), |(a, b), (odds, miss)| (a + odds * miss, b + miss));
        (slope, bias) = (slope + 2.0 * by_odds / spread, bias + 2.0 * plain / count);
    }
    (slope, bias)
}

#[test]
#[ignore = "takes minutes, and needs LONGHOUSE_GAMES"]
fn measure_the_scale_of_chances() {
    for variant in [Variant::Brandubh, Variant::Copenhagen, Variant::Destroy8, Variant::Flip8] {
        let records = match variant.mode() {
            None => real_records(variant),
            Some(_) => {
                (0..200).map(|seed| Record::new(game_at(1_500, variant, seed, 1_000))).collect()
            }
        };
        let (mut engine, mut samples) = (engine(variant), Vec::new());
        for Record { mut game, forfeit, .. } in records {
            let winner = match (game.outcome(), forfeit) {
                (Some(outcome), _) => outcome.winner,
                (None, Some(lost)) if lost.cause != ForfeitCause::Time => Some(!lost.loser),
                _ => continue,
            };
            let won = winner.map_or(0.5, |side| f64::from(side == Side::A));
            for ply in (0..game.plies()).step_by(7).rev() {
                game.truncate(ply);
                let line = engine.study(&game, 5_000, 1).pop().filter(|line| line.proof.is_none());
                let sign = if game.side_to_move() == Side::A { 0.01 } else { -0.01 };
                samples.extend(line.map(|line| (sign * f64::from(line.odds), won)));
            }
        }
        let (slope, bias) = fit(&samples);
        println!("{variant}: slope {slope:.2}, bias {bias:.2}, from {} positions", samples.len());
        assert!(slope > 0.0);
    }
}
