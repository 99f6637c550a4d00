//! A player's rating in one game, and the opponent that matches it. Both follow from the results.

#[cfg(test)]
mod simulation;

use longhouse_engine::Strength;
use longhouse_rules::{Side, Variant};
use skillratings::{
    Outcomes,
    glicko::{GlickoConfig, GlickoRating, glicko},
};

use crate::{
    game::{clock::Millis, dial, setup::Computer},
    saved::Score,
};

/// Glicko's deviation for a player of whom nothing is known.
const UNKNOWN: f64 = 350.0;
/// How far a player's skill may drift in a game. A settled rating then moves by 25 in an even one.
const DRIFT: GlickoConfig = GlickoConfig { c: 25.0 };
const SETTLING_GAMES: usize = 5;
const FLOOR: f64 = 100.0;
/// The opening climb's first step. The second is twice as large, the third three times, and so on.
const FIRST_STEP: u16 = 100;
/// Auto goes back no further than this when the climb ends, however long its last step was.
const LONGEST_FALL: f64 = 500.0;

/// What a player's results against the computer say of them, in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rating {
    pub variant: Variant,
    /// The rating after each game that counted for it, with its time, the oldest first.
    pub history: Vec<(Millis, u16)>,
    /// Without help, by the player's side.
    pub strongest_beaten: [Option<Strength>; 2],
    /// Whom Auto would offer, by the player's side.
    pub matches: [Strength; 2],
    /// Whether Auto is still on its way up.
    pub is_climbing: bool,
}

impl Rating {
    /// `results` has the player's side and the opponent with each score, the oldest first.
    pub(crate) fn of(variant: Variant, results: &[(Side, Computer, Score)]) -> Self {
        let mut tracker = RatingTracker::new(variant);
        let (mut history, mut strongest_beaten) = (Vec::new(), [None; 2]);
        for &(side, computer, score) in results {
            tracker.add(side, computer, score);
            if score.is_rated(side) {
                history.push((score.at, tracker.earned.rating.round() as u16));
            }
            let rating = |strength: Strength| strength.rating(variant);
            let best = &mut strongest_beaten[side.index()];
            if score.winner == Some(side)
                && !score.helped
                && best.map(rating) < Some(computer.rating)
            {
                *best = Some(computer.equal_today(variant));
            }
        }
        let matches = Side::BOTH.map(|side| tracker.opponent(side));
        Self { variant, history, strongest_beaten, matches, is_climbing: tracker.climb.is_some() }
    }

    /// Where everybody starts.
    pub fn start(&self) -> u16 {
        dial::bottom(self.variant).rating(self.variant)
    }

    /// The highest that it has been.
    pub(crate) fn peak(&self) -> u16 {
        self.history.iter().map(|&(_, rating)| rating).fold(self.start(), u16::max)
    }

    /// How many more rated games it takes for the figure to mean something.
    pub fn games_to_settle(&self) -> usize {
        SETTLING_GAMES.saturating_sub(self.history.len())
    }

    pub fn is_provisional(&self) -> bool {
        self.games_to_settle() > 0
    }

    /// The rating, once it means something. Until then the player is shown no figure.
    pub fn settled(&self) -> Option<u16> {
        self.now().filter(|_| !self.is_provisional())
    }

    /// The rating, once a game has counted for it.
    pub fn now(&self) -> Option<u16> {
        self.history.last().map(|&(_, rating)| rating)
    }
}

/// Goes through a player's results one by one.
struct RatingTracker {
    variant: Variant,
    earned: GlickoRating,
    /// The same with helped games counted in full, so that Auto responds to them.
    form: GlickoRating,
    /// Until the first game that is not won.
    climb: Option<Climb>,
}

#[derive(Clone, Copy, Default)]
struct Climb {
    highest_beaten: Option<u16>,
    /// Wins against Auto.
    steps: u16,
}

impl RatingTracker {
    fn new(variant: Variant) -> Self {
        let rating = dial::bottom(variant).rating(variant).into();
        let start = GlickoRating { rating, deviation: UNKNOWN };
        Self { variant, earned: start, form: start, climb: Some(Climb::default()) }
    }

    fn add(&mut self, side: Side, computer: Computer, score: Score) {
        let (strength, is_matched) = (computer.equal_today(self.variant), computer.is_matched);
        let outcome = match score.winner {
            None => Outcomes::DRAW,
            Some(winner) if winner == side => Outcomes::WIN,
            Some(_) => Outcomes::LOSS,
        };
        let rating = dial::par(strength, self.variant, side).into();
        let opponent = GlickoRating { rating, deviation: 0.0 };
        let is_step = is_matched && self.climb.is_some();
        // Wins on the way up do not show where a player will stop, so they bring no certainty.
        let least_deviation = if is_step { UNKNOWN } else { 0.0 };
        // The later steps are larger than Glicko can follow.
        let least_rating = if is_step && outcome == Outcomes::WIN { rating } else { FLOOR };
        let rate = |player: &mut GlickoRating| {
            player.deviation = player.deviation.max(least_deviation);
            (*player, _) = glicko(player, &opponent, &outcome, &DRIFT);
            player.rating = player.rating.max(least_rating);
        };
        rate(&mut self.form);
        if is_step {
            self.form.rating = self.form.rating.max(rating - LONGEST_FALL);
        }
        if score.is_rated(side) {
            rate(&mut self.earned);
        }
        self.climb = self.climb.filter(|_| outcome == Outcomes::WIN).map(|climb| Climb {
            highest_beaten: climb.highest_beaten.max(Some(strength.rating(self.variant))),
            steps: climb.steps.saturating_add(is_matched.into()),
        });
    }

    /// Auto's choice for a player on `side`.
    fn opponent(&self, side: Side) -> Strength {
        let variant = self.variant;
        match self.climb {
            Some(Climb { highest_beaten: None, .. }) => dial::bottom(variant),
            Some(Climb { highest_beaten: Some(rating), steps: steps @ 1.. }) => {
                let next = rating.saturating_add(FIRST_STEP.saturating_mul(steps));
                let is_off_the_dial = rating >= *Strength::dial(variant).end();
                if is_off_the_dial { dial::top(variant) } else { Strength::at(next, variant) }
            }
            _ => {
                let form = self.form.rating.round() as i32;
                let gap = |&setting: &Strength| dial::par(setting, variant, side).abs_diff(form);
                dial::settings(variant).min_by_key(gap).expect("the dial has settings")
            }
        }
    }
}
