//! The kinds of mistake that the player makes most, and where each is taught.

use longhouse_rules::{Family, Variant};

use crate::{learn::puzzles::Theme, study::review::Cause};

const RECENT_GAMES: usize = 20;
const MOST_SHOWN: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Weaknesses {
    /// How many reviewed games they are counted over.
    pub games: usize,
    /// The commonest first.
    pub kinds: Vec<Weakness>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weakness {
    pub cause: Cause,
    pub family: Family,
    pub count: usize,
}

impl Weaknesses {
    /// From the causes of the player's mistakes in each reviewed game, the latest game first.
    pub(crate) fn of(reviews: impl Iterator<Item = (Variant, Vec<Cause>)>) -> Self {
        let (mut games, mut all) = (0, Vec::<Weakness>::new());
        for (variant, causes) in reviews.take(RECENT_GAMES) {
            games += 1;
            for cause in causes.into_iter().filter(|&cause| cause != Cause::Unclear) {
                let family = variant.family();
                match all.iter_mut().find(|it| (it.cause, it.family) == (cause, family)) {
                    Some(known) => known.count += 1,
                    None => all.push(Weakness { cause, family, count: 1 }),
                }
            }
        }
        let commonest = || {
            let index = (0..all.len()).rev().max_by_key(|&index| all[index].count)?;
            Some(all.remove(index))
        };
        Self { games, kinds: std::iter::from_fn(commonest).take(MOST_SHOWN).collect() }
    }
}

impl Weakness {
    /// The id of the lesson that teaches it, and the puzzles that practise it.
    pub fn remedy(self) -> (&'static str, Theme) {
        use Cause::*;
        match (self.family, self.cause) {
            (Family::RuinLink, OpenLine | ReadyChain) => ("blocked-three", Theme::TheBlock),
            (Family::RuinLink, DoubleThreat | SmallChain) => ("two-lines", Theme::TwoLinesAtOnce),
            (Family::RuinLink, Repetition | ForcedLoss | MissedWin) => {
                ("last-square", Theme::TheLastSquares)
            }
            (Family::RuinLink, _) => ("open-three", Theme::TheTrap),
            (_, Escape | ForcedLoss | Road) => ("two-roads", Theme::TheOnlyDefence),
            (_, MissedEscape | MissedWin) => ("two-roads", Theme::TwoRoads),
            (_, MissedRoad) => ("two-roads", Theme::TheEscape),
            (_, Corner) => ("corners-and-throne", Theme::TheOnlyDefence),
            (_, KingCapture) => ("taking-the-king", Theme::TheOnlyDefence),
            (_, MissedKing) => ("taking-the-king", Theme::TakingTheKing),
            (_, Fort) => ("exit-fort", Theme::Fort),
            (_, Ring | Gap | ShutIn) => ("encirclement", Theme::Ring),
            (_, Repetition) => ("repetition", Theme::TheOnlyDefence),
            _ => ("capturing", Theme::WinningAPiece),
        }
    }
}
