//! Measures the review on the games between people in `LONGHOUSE_GAMES`, and on games between
//! middling levels where there are none. After `--`, `marks` or `scale` runs that part alone, and
//! a number is the most games to take of each kind.

#[path = "../tests/app/studying/reasons/oracle.rs"]
mod oracle;
#[path = "../tests/app/studying/reasons/samples.rs"]
mod samples;

use std::{cmp::Reverse, time::Instant};

use longhouse_app::{
    Cause,
    review_report::{Mark, marks},
};
use longhouse_rules::{
    Game, Side, Variant,
    record::{ForfeitCause, Record},
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use samples::{engine, game_at};

/// Each with the number of its games that are reviewed.
const GAMES: [(Variant, usize); 4] = [
    (Variant::Brandubh, 60),
    (Variant::Copenhagen, 60),
    (Variant::Destroy8, 30),
    (Variant::Flip8, 30),
];
const PLAYED_GAMES: u64 = 200;
const SENTENCES: usize = 20;

fn main() {
    let words: Vec<_> = std::env::args().skip(1).collect();
    let says = |word: &str| words.iter().any(|it| it == word);
    let most = words.iter().find_map(|word| word.parse().ok()).unwrap_or(usize::MAX);
    if !says("marks") {
        Variant::ALL.into_iter().for_each(|variant| scale_of_chances(variant, most));
    }
    if !says("scale") {
        let reviews = GAMES.map(|(variant, games)| review(variant, games.min(most)));
        print_sentences(reviews.iter().flatten().collect());
        replay_reasons(reviews.iter().flatten());
    }
}

/// The odd lines of a file, counted from 0, or the odd seeds. The even ones have served to train the
/// networks and to choose the reasons.
fn records(variant: Variant) -> Box<dyn Iterator<Item = Record>> {
    let file = match variant {
        Variant::Copenhagen | Variant::Brandubh => variant,
        Variant::Brandubh2 => Variant::Brandubh,
        _ => {
            let play = move |index| Record::new(game_at(1_500, variant, 2 * index + 1, 1_000));
            return Box::new((0..PLAYED_GAMES).map(play));
        }
    };
    let folder = std::env::var("LONGHOUSE_GAMES").expect("LONGHOUSE_GAMES names a folder");
    let text = std::fs::read_to_string(format!("{folder}/{file}.csv")).unwrap();
    let lines = text.lines().skip(1).step_by(2);
    let records: Vec<_> = lines.map(|line| Record::parse(line, Some(variant)).unwrap()).collect();
    Box::new(records.into_iter())
}

struct Reviewed {
    game: Game,
    marks: Vec<Mark>,
}

impl Reviewed {
    /// `None` for a draw.
    fn has_marked_loser(&self) -> Option<bool> {
        let winner = self.game.outcome()?.winner?;
        Some(self.marks.iter().any(|it| self.game.turns()[it.ply - 1].piece.side() != winner))
    }

    /// The sentence, and where it is said.
    fn quote(&self, mark: &Mark) -> String {
        let position = &self.game.positions()[mark.ply - 1];
        format!("{} ({}; {position:?})", mark.why, mark.kind.id())
    }
}

fn share(part: usize, whole: usize) -> String {
    format!("{part} of {whole} ({:.1}%)", 100.0 * part as f64 / whole.max(1) as f64)
}

/// Of games that ended on the board. Prints what their marks add up to.
fn review(variant: Variant, games: usize) -> Vec<Reviewed> {
    let (mut engine, began) = (engine(variant), Instant::now());
    let ended = records(variant).map(|it| it.game).filter(|game| game.outcome().is_some());
    let review = |game| Reviewed { marks: marks(&game, &mut engine), game };
    let reviews: Vec<_> = ended.take(games).map(review).collect();

    let kinds: Vec<_> = reviews.iter().flat_map(|it| &it.marks).map(|mark| mark.kind).collect();
    let count = |cause| kinds.iter().filter(|&&kind| kind == cause).count();
    let losers: Vec<_> = reviews.iter().filter_map(Reviewed::has_marked_loser).collect();
    let moves = reviews.iter().map(|it| it.game.plies()).sum();
    println!("\n{variant}: {} games in {:.0?}", reviews.len(), began.elapsed());
    println!(
        "  Losers with a mark: {}",
        share(losers.iter().filter(|&&it| it).count(), losers.len())
    );
    println!("  Moves marked: {}", share(kinds.len(), moves));
    println!("  With a plain reason: {}", share(kinds.len() - count(Cause::Unclear), kinds.len()));
    let mut causes: Vec<_> = Cause::all().filter(|&cause| count(cause) > 0).collect();
    causes.sort_by_key(|&cause| Reverse(count(cause)));
    for cause in causes {
        println!("    {}: {}", cause.id(), share(count(cause), kinds.len()));
    }
    reviews
}

fn print_sentences(reviews: Vec<&Reviewed>) {
    let quotes = reviews.iter().flat_map(|it| it.marks.iter().map(|mark| it.quote(mark)));
    let (mut quotes, mut random) = (Vec::from_iter(quotes), Pcg32::seed_from_u64(1));
    println!("\nSentences drawn at random:");
    for number in 1..=SENTENCES.min(quotes.len()) {
        println!("{number:4}. {}", quotes.swap_remove(random.random_range(..quotes.len())));
    }
}

/// It comes last, so that an untrue one does not cost the figures.
fn replay_reasons<'a>(reviews: impl Iterator<Item = &'a Reviewed>) {
    let mut untrue = 0;
    for reviewed in reviews {
        for mark in &reviewed.marks {
            if let Err(claim) = oracle::check(&reviewed.game, mark) {
                println!("Not true that {claim}: {}\n  {mark:?}", reviewed.quote(mark));
                untrue += 1;
            }
        }
    }
    assert_eq!(untrue, 0, "reasons that are not true");
    println!("\nEvery reason was replayed, and is true.");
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

fn scale_of_chances(variant: Variant, games: usize) {
    let (mut engine, mut samples, began) = (engine(variant), Vec::new(), Instant::now());
    let decided = |Record { game, forfeit, .. }| match (game.outcome(), forfeit) {
        (Some(outcome), _) => Some((game, outcome.winner)),
        (None, Some(lost)) if lost.cause != ForfeitCause::Time => Some((game, Some(!lost.loser))),
        _ => None,
    };
    for (mut game, winner) in records(variant).filter_map(decided).take(games) {
        let won = winner.map_or(0.5, |side| f64::from(side == Side::A));
        for ply in (0..game.plies()).step_by(7).rev() {
            game.truncate(ply);
            let line = engine.study(&game, 5_000, 1).pop().filter(|line| line.proof.is_none());
            let sign = if game.side_to_move() == Side::A { 0.01 } else { -0.01 };
            samples.extend(line.map(|line| (sign * f64::from(line.odds), won)));
        }
    }
    let ((slope, bias), count, time) = (fit(&samples), samples.len(), began.elapsed());
    println!("{variant}: slope {slope:.2}, bias {bias:.2}, from {count} positions in {time:.0?}");
}
