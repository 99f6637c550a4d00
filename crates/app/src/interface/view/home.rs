//! What Home shows.

use longhouse_rules::Family;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HomeView {
    /// The open game's, which gives the page its colours.
    pub family: Family,
}
