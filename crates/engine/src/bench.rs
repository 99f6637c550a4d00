//! A fixed amount of work, for comparing speeds and for noticing any change to the search.

use longhouse_rules::{Family, Game, Variant};

use crate::board::on_board;
use crate::engine::Engine;
use crate::limits::{Limits, StoppedClock};
use crate::search::{Mode, Options, Search};

const DEPTH: i32 = 9;
/// The tables are sized for searches of this many nodes.
const NODES: u64 = 1 << 18;

impl Engine {
    /// Plays the start of a game against itself, each move to a fixed depth, and returns the
    /// number of nodes. That is the same on every platform.
    pub fn bench(&mut self) -> u64 {
        let options = Options { max_depth: DEPTH, ..Options::full(Limits::default()) };
        let mut game = Game::new(self.variant);
        let mut nodes = 0;
        self.reset_tables(NODES);
        on_board!(game.position(), board => self.evaluator.of(board).forget());
        while game.plies() < plies(self.variant) {
            let Some(mut search) = Search::new(&game, options, Mode::Private) else { break };
            let analysis = self.finish(&mut search, options.limits, &StoppedClock);
            game.play(analysis.best).expect("the engine's moves are legal");
            nodes += analysis.nodes;
        }
        nodes
    }
}

fn plies(variant: Variant) -> usize {
    match variant.family() {
        Family::Tafl => 30,
        Family::RuinLink => 40,
    }
}
