//! Measures the review on the games between people in `LONGHOUSE_GAMES`. It takes half an hour.

#[path = "../tests/app/studying/reasons/oracle.rs"]
mod oracle;

use longhouse_app::marks::{Mark, marks};
use longhouse_rules::{
    Side, Variant,
    record::{ForfeitCause, Record},
};
use oracle::{check, engine, game_at};

fn main() {
    scale_of_chances();
    marks_in_games_between_people();
}

fn real_records(variant: Variant) -> Vec<Record> {
    let folder = std::env::var("LONGHOUSE_GAMES").expect("LONGHOUSE_GAMES names a folder");
    let records = std::fs::read_to_string(format!("{folder}/{variant}.csv")).unwrap();
    records.lines().map(|line| Record::parse(line, Some(variant)).unwrap()).collect()
}

fn marks_in_games_between_people() {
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

fn scale_of_chances() {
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
    }
}
