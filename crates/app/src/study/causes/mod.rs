//! What is wrong with a move, found by playing its line and the better one through the rules.
//!
//! Each [`Fact`] holds after the move played and not after the better one. Only the worker and the
//! command line come here, which keeps it out of the page's download.

mod chains;
mod fact;
mod forced;
mod fort;
mod ground;
mod king;
mod material;
mod sequel;
mod threats;

pub(crate) use fact::Fact;
use longhouse_engine::Line;
use longhouse_rules::{Family, Game, Position, Side, Square};
use sequel::Sequel;

/// A fact, with what shows it.
pub(crate) struct Finding {
    pub fact: Fact,
    /// As the board stands after the move.
    pub squares: Vec<Square>,
    /// How much of the played line makes the point, and how much of the better one.
    pub plies: [usize; 2],
}

/// The two ways on from a position.
struct Choice<'a> {
    before: Position,
    played: Sequel<'a>,
    better: Sequel<'a>,
}

type Finder = fn(&Choice<'_>) -> Option<Finding>;

/// The plainest first.
const IN_TAFL: &[Finder] = &[
    forced::in_sight,
    material::hanging,
    material::in_tafl,
    forced::distant,
    forced::draw,
    fort::given_up,
    king::open_road,
    king::way_left,
    king::shut_in,
    king::closed_road,
    ground::unguarded_corner,
    threats::allowed,
    king::advance,
    king::way_missed,
    threats::missed,
    ground::gap,
    ground::closed_gap,
];
const IN_RUINLINK: &[Finder] = &[
    forced::in_sight,
    chains::in_stones,
    forced::distant,
    chains::fired_early,
    chains::threats_allowed,
    chains::chain_left,
];

/// `game` ends before the move. Both lines start there.
pub(crate) fn find(game: &Game, played: &Line, best: &Line) -> Finding {
    let [played, better] = [played, best].map(|line| Sequel::of(game, line));
    let choice = Choice { before: *game.position(), played, better };
    let finders = match game.variant().family() {
        Family::Tafl => IN_TAFL,
        Family::RuinLink => IN_RUINLINK,
    };
    let found = finders.iter().find_map(|find| find(&choice));
    let mut finding = found.unwrap_or(Finding::new(Fact::Unclear, [], [4, 3]));
    // Cut between a loss and the answer to it, the better line would seem to give pieces away.
    let shown = finding.plies[1];
    if !finding.fact.cause().is_material() && choice.better.answers_loss_at(shown) {
        finding.plies[1] += 1;
    }
    finding
}

impl Finding {
    fn new(fact: Fact, squares: impl IntoIterator<Item = Square>, plies: [usize; 2]) -> Self {
        Self { fact, squares: squares.into_iter().collect(), plies }
    }
}

impl Choice<'_> {
    fn mover(&self) -> Side {
        self.before.side_to_move()
    }

    fn size(&self) -> u8 {
        self.before.variant().size()
    }

    /// The positions after the move played and after the better one.
    fn outcomes(&self) -> Option<[&Position; 2]> {
        Some([self.played.after(1)?, self.better.after(1)?])
    }

    /// How many more pieces the better line has gained than the played one, after so many plies.
    fn shortfall(&self, plies: usize) -> isize {
        self.better.gain(plies) - self.played.gain(plies)
    }
}

#[cfg(test)]
mod tests {
    use longhouse_rules::Variant;

    use super::*;
    use crate::game::game_text::replay;

    #[test]
    fn the_better_line_is_not_cut_between_a_loss_and_its_answer() {
        let opening = "d2e2 d3d2 b4b2 d2d3 d6c6 d3c3 c6c5 e4e6 d7d6 d4e4 f4f5";
        let Ok(game) = replay(Variant::Brandubh, None, opening) else { panic!("{opening}") };
        let line =
            |moves: &str| Line::new(moves.split(' ').map(|mv| mv.parse().unwrap()).collect(), None);
        for (better, shown) in [("e6f6 f5e5 f6e6 d1e1", 3), ("e6f6 f5e5 f6f7 d1e1", 2)] {
            let finding = find(&game, &line("e6e7 d6c6"), &line(better));
            assert_eq!((finding.fact, finding.plies[1]), (Fact::DoubleAttack, shown));
        }
    }
}
