//! Which changes a version of a game has been through, so that "later" can be told from "different".
//!
//! It is a version vector. Its counters belong to runs of changes rather than to devices, so
//! nothing goes wrong when two tabs write at once or a browser's store is copied.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// The name of a run, and a count of its changes. One tab makes them, each on top of the last.
type Run = (u64, u32);

/// Sorted by name, which is also by age.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Ancestry(Vec<Run>);

impl Ancestry {
    /// For a game whose past is unknown. Devices that hold the same state arrive at the same root.
    pub fn root(hash_of_state: u32) -> Self {
        Self(vec![(hash_of_state.into(), 0)])
    }

    pub fn is_sorted(&self) -> bool {
        self.0.is_sorted_by(|earlier, later| earlier.0 < later.0)
    }

    pub fn changes(&self) -> u64 {
        self.0.iter().map(|&(_, count)| u64::from(count)).sum()
    }

    /// Whether it has been through all that `other` has.
    pub fn includes(&self, other: &Self) -> bool {
        other.first_run_beyond(self).is_none()
    }

    /// The name of the run in which it left `other` behind. Further changes do not alter that.
    pub fn first_run_beyond(&self, other: &Self) -> Option<u64> {
        let is_beyond =
            |&&(name, count): &&Run| other.find(name).ok().is_none_or(|at| other.0[at].1 < count);
        self.0.iter().find(is_beyond).map(|&(name, _)| name)
    }

    pub fn absorb(&mut self, other: &Self) {
        other.0.iter().for_each(|&run| self.add(run));
    }

    pub fn count(&self, name: u64) -> u32 {
        self.find(name).map_or(0, |at| self.0[at].1)
    }

    pub fn add(&mut self, (name, count): Run) {
        match self.find(name) {
            Ok(at) => self.0[at].1 = self.0[at].1.max(count),
            Err(at) => self.0.insert(at, (name, count)),
        }
    }

    fn find(&self, name: u64) -> Result<usize, usize> {
        self.0.binary_search_by_key(&name, |run| run.0)
    }
}

/// The runs that this tab has begun, each at its latest change.
pub(super) struct OwnRuns {
    runs: Vec<Run>,
    random: Pcg32,
}

impl OwnRuns {
    pub fn new(seed: u64) -> Self {
        Self { runs: Vec::new(), random: Pcg32::seed_from_u64(seed) }
    }

    /// A run goes on only from its latest change. Anything else begins a new one.
    pub fn add_change(&mut self, ancestry: &mut Ancestry) {
        let known = self.runs.iter().rposition(|run| ancestry.0.contains(run));
        let at = known.unwrap_or_else(|| {
            let age = (ancestry.0.len() as u64) << 32;
            self.runs.push((age | u64::from(self.random.next_u32()), 0));
            self.runs.len() - 1
        });
        self.runs[at].1 += 1;
        ancestry.add(self.runs[at]);
    }
}
