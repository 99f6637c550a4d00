//! Measures the review on the games between people in `LONGHOUSE_GAMES`, and on RuinLink games
//! between middling levels.

#[path = "../tests/app/studying/reasons/oracle.rs"]
mod oracle;
#[path = "../tests/app/studying/reasons/samples.rs"]
mod samples;

use std::collections::BTreeMap;

use longhouse_app::{Cause, review_report::marks};
use longhouse_rules::{
    Game, Side, Variant,
    record::{ForfeitCause, Record},
};
use samples::{engine, game_at};

const GAMES: [Variant; 4] =
    [Variant::Brandubh, Variant::Copenhagen, Variant::Destroy8, Variant::Flip8];

fn main() {
    scale_of_chances();
    GAMES.into_iter().for_each(marks_and_their_causes);
}

fn records(variant: Variant) -> Vec<Record> {
    if variant.mode().is_some() {
        return (0..200).map(|seed| Record::new(game_at(1_500, variant, seed, 1_000))).collect();
    }
    let folder = std::env::var("LONGHOUSE_GAMES").expect("LONGHOUSE_GAMES names a folder");
    let records = std::fs::read_to_string(format!("{folder}/{variant}.csv")).unwrap();
    records.lines().map(|line| Record::parse(line, Some(variant)).unwrap()).collect()
}

/// Games that were not looked at while the reasons were chosen.
fn unseen_games(variant: Variant) -> Vec<Game> {
    if variant.mode().is_some() {
        return (1..60).step_by(2).map(|seed| game_at(1_500, variant, seed, 400)).collect();
    }
    let step = if variant == Variant::Copenhagen { 6 } else { 2 };
    let games = records(variant).into_iter().map(|record| record.game);
    games.filter(|game| game.outcome().is_some()).skip(step / 2).step_by(step).take(60).collect()
}

/// Every reason is replayed on the way.
fn marks_and_their_causes(variant: Variant) {
    let (mut engine, mut causes) = (engine(variant), BTreeMap::<Cause, usize>::new());
    let (mut decided, mut blamed, mut moves) = (0, 0, 0);
    for game in unseen_games(variant) {
        let marks = marks(&game, &mut engine);
        for mark in &marks {
            assert_eq!(oracle::check(&game, mark), Ok(()), "{mark:?}");
            *causes.entry(mark.kind).or_default() += 1;
        }
        if let Some(winner) = game.outcome().and_then(|outcome| outcome.winner) {
            decided += 1;
            blamed +=
                usize::from(marks.iter().any(|it| game.turns()[it.ply - 1].piece.side() != winner));
        }
        moves += game.plies();
    }
    let marked: usize = causes.values().sum();
    let plain = marked - causes.get(&Cause::Unclear).unwrap_or(&0);
    println!(
        "{variant}: the loser erred in {blamed} of {decided} games; {marked} of {moves} moves \
         marked, {plain} with a plain reason\n  {causes:?}"
    );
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

fn scale_of_chances() {
    for variant in GAMES {
        let (mut engine, mut samples) = (engine(variant), Vec::new());
        for Record { mut game, forfeit, .. } in records(variant) {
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
    }
}
