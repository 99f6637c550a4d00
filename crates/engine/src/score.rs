//! Scores, always from the point of view of the side to move.
//!
//! An estimate is the log-odds of winning, in 256ths. A proved result lies beyond every estimate:
//! a sooner win scores more than a later one, and among equally soon wins a wider margin does.

pub(crate) type Score = i32;

/// The score of odds of e to 1.
pub(crate) const LOGIT: Score = 256;
pub(crate) const MAX_ESTIMATE: Score = 30 * LOGIT;
pub(crate) const INFINITY: Score = 32_000;

/// No search looks further ahead than this.
pub(crate) const MAX_PLY: usize = 120;

const WIN_NOW: Score = 30_000;
/// The value of winning one ply sooner, which is more than that of any margin.
const PLY: Score = 150;
const SLOWEST_WIN: Score = WIN_NOW - PLY * MAX_PLY as Score;

/// The score of a win `plies` from the root.
pub(crate) fn win_in(plies: usize) -> Score {
    WIN_NOW - PLY * plies.min(MAX_PLY) as Score
}

/// The score of a board that is full `plies` from the root, `lead` pieces ahead.
pub(crate) fn final_count(lead: i32, plies: usize) -> Score {
    lead.signum() * win_in(plies) + lead
}

/// Whether a game that lasts at least `plies` could score more. Only a count has a margin to widen.
pub(crate) fn can_be_beaten(score: Score, plies: usize) -> bool {
    score < win_in(plies) + PLY && score != win_in(plies)
}

pub(crate) fn is_win(score: Score) -> bool {
    score >= SLOWEST_WIN
}

pub(crate) fn is_loss(score: Score) -> bool {
    is_win(-score)
}

pub(crate) fn is_proved(score: Score) -> bool {
    is_win(score.abs())
}

/// The plies to a proved win, or minus the plies to a proved loss.
pub(crate) fn plies_to_end(score: Score) -> Option<i16> {
    let plies = (WIN_NOW - score.abs() + PLY - 1) / PLY;
    is_proved(score).then_some((score.signum() * plies) as i16)
}

/// The same result, counted from a position that is `plies` further from the end.
pub(crate) fn delayed(score: Score, plies: i32) -> Score {
    if is_proved(score) {
        score.signum() * (score.abs() - PLY * plies).max(SLOWEST_WIN)
    } else {
        score
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sooner_win_beats_any_margin() {
        assert!(final_count(2, 5) > final_count(144, 6));
        assert!(final_count(4, 5) > final_count(2, 5));
        assert!(win_in(MAX_PLY) > MAX_ESTIMATE);
        assert_eq!(final_count(0, 5), 0);
    }

    #[test]
    fn a_proved_score_tells_its_distance() {
        assert_eq!(plies_to_end(win_in(3)), Some(3));
        assert_eq!(plies_to_end(final_count(-144, 8)), Some(-8));
        assert_eq!(plies_to_end(delayed(-win_in(2), 4)), Some(-6));
        assert_eq!(plies_to_end(30 * LOGIT), None);
    }
}
