//! The limits that a `go` command sets.

use std::time::Duration;

use anyhow::{Context, Result};
use longhouse_engine::Limits;

/// A clock's time is shared out as if at most this many moves were left.
const MOVES_LEFT: u64 = 25;
/// The milliseconds of a clock that are kept back for the way to the other program.
const RESERVE: u64 = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Go {
    pub limits: Limits,
    pub depth: Option<u32>,
    /// Whether the move has to wait for `stop`.
    pub is_infinite: bool,
}

impl Go {
    /// `own` are the limits of the level that is to play.
    /// White is the side that begins the game.
    pub fn parse(words: &[&str], is_white: bool, own: Limits) -> Result<Self> {
        let find = |key: &str| words.iter().position(|word| word.eq_ignore_ascii_case(key));
        let number = |key: &str| {
            let value = |index: usize| {
                let number = words.get(index + 1).and_then(|text| text.parse::<i128>().ok());
                // A clock that has run out may be sent as less than nothing.
                let number =
                    number.filter(|&number| number >= 0 || ["wtime", "btime"].contains(&key));
                number
                    .map(|number| number.clamp(0, u64::MAX.into()) as u64)
                    .with_context(|| format!("{key} needs a whole number"))
            };
            find(key).map(value).transpose()
        };
        let [time, increment] = if is_white { ["wtime", "winc"] } else { ["btime", "binc"] };
        let (increment, moves) = (number(increment)?.unwrap_or(0), number("movestogo")?);
        let share = number(time)?.map(|left| share_of_clock(left, increment, moves));
        let (movetime, nodes) = (number("movetime")?, number("nodes")?);
        let depth = number("depth")?.map(|depth| depth.try_into().unwrap_or(u32::MAX));
        let is_infinite = find("infinite").is_some();

        let time = movetime.into_iter().chain(share).min().map(Duration::from_millis);
        let limits = if movetime.is_some() || nodes.is_some() {
            Limits { time, nodes }
        } else if time.is_some() || depth.is_some() || is_infinite {
            // A lower level keeps its limit on nodes.
            Limits { time, ..own }
        } else {
            own
        };
        Ok(Self { limits, depth, is_infinite })
    }
}

/// The milliseconds for one move.
fn share_of_clock(left: u64, increment: u64, moves_to_go: Option<u64>) -> u64 {
    let left = left.saturating_sub(RESERVE);
    let moves = moves_to_go.unwrap_or(MOVES_LEFT).clamp(1, MOVES_LEFT);
    (left / moves).saturating_add(increment / 4 * 3).min(left / 2)
}

#[cfg(test)]
mod tests {
    use longhouse_engine::Strength;
    use longhouse_rules::Variant;

    use super::*;

    fn limits(text: &str, is_white: bool, level: &str) -> (Option<u128>, Option<u64>) {
        let words: Vec<&str> = text.split(' ').collect();
        let own = level.parse::<Strength>().unwrap().limits(Variant::Brandubh);
        let Limits { time, nodes } = Go::parse(&words, is_white, own).unwrap().limits;
        (time.map(|time| time.as_millis()), nodes)
    }

    #[test]
    fn each_side_spends_a_share_of_its_own_clock_and_never_all() {
        let clocks = "wtime 25030 btime 230 winc 0 binc 4000";
        assert_eq!(limits(clocks, true, "hard"), (Some(1000), None));
        assert_eq!(limits(clocks, false, "hard"), (Some(100), None));
        assert_eq!(limits("wtime -5 movestogo 0", true, "hard"), (Some(0), None));
    }

    #[test]
    fn only_movetime_and_nodes_lift_a_lower_level_s_limit() {
        let own = "medium".parse::<Strength>().unwrap().limits(Variant::Brandubh).nodes;
        assert!(own.is_some() && limits("infinite", true, "medium") == (None, own));
        assert_eq!(limits("ponder movetime 7", true, "medium"), (Some(7), None));
    }
}
