//! How much time each side is given.

use std::fmt;

use longhouse_rules::record::Allowance;
use serde::{Deserialize, Serialize};

const MOST_MINUTES: u32 = 180;
const MOST_INCREMENT: u32 = 60;

/// Two allowances, which differ in a handicap. It is written `5+3`, or `5+3,10+0`, and stored in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[[u32; 2]; 2]", into = "[[u32; 2]; 2]")]
pub struct TimeControl(pub [Allowance; 2]);

impl TimeControl {
    /// A link's plus may have become a space, and the increment may be left out.
    pub fn parse(text: &str) -> Option<Self> {
        let allowance = |text: &str| {
            let mut numbers = text.split(['+', ' ']).filter(|it| !it.is_empty()).map(str::parse);
            let start = u32::checked_mul(numbers.next()?.ok()?, 60)?;
            let increment = numbers.next().unwrap_or(Ok(0)).ok()?;
            numbers.next().is_none().then_some(Allowance { start, increment })
        };
        let (first, second) = text.split_once(',').unwrap_or((text, text));
        Some(Self([allowance(first)?, allowance(second)?])).filter(|it| it.is_offered())
    }

    /// Whether a game may be started with it. A record may bring any other.
    pub(crate) fn is_offered(self) -> bool {
        self.0.iter().all(|&Allowance { start, increment }| {
            start % 60 == 0
                && (1..=MOST_MINUTES).contains(&(start / 60))
                && increment <= MOST_INCREMENT
        })
    }

    /// `5+3`, or both allowances if they differ.
    pub(crate) fn joined_by(self, separator: &str) -> String {
        let [first, second] = self.0.map(|Allowance { start, increment }| match start % 60 {
            0 => format!("{}+{increment}", start / 60),
            seconds => format!("{}:{seconds:02}+{increment}", start / 60),
        });
        if first == second { first } else { first + separator + &second }
    }

    pub(crate) fn swapped_if(self, is_swapped: bool) -> Self {
        if is_swapped { Self([self.0[1], self.0[0]]) } else { self }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.joined_by(","))
    }
}

impl From<[[u32; 2]; 2]> for TimeControl {
    fn from(seconds: [[u32; 2]; 2]) -> Self {
        Self(seconds.map(|[start, increment]| Allowance { start, increment }))
    }
}

impl From<TimeControl> for [[u32; 2]; 2] {
    fn from(control: TimeControl) -> Self {
        control.0.map(|Allowance { start, increment }| [start, increment])
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn any_text_is_refused_or_reads_back(text in "[0-9]{0,3}[+ ]{0,2}[0-9]{0,2}(,[0-9+]{1,5})?|\\PC*") {
            if let Some(control) = TimeControl::parse(&text) {
                prop_assert_eq!(TimeControl::parse(&control.to_string()), Some(control));
            }
        }
    }
}
