//! A puzzle's themes, worked out by playing its solution through the rules.

use longhouse_app::{Lookahead, puzzles::Theme};
use longhouse_engine::prover::Goal;
use longhouse_rules::{CaptureKind, Family, Game, Reason, Turn};

/// Those of `solved`, a game that is the solution, with the most telling first.
pub fn of(solved: &Game, goal: Goal) -> Vec<Theme> {
    let own: Vec<&Turn> = solved.turns().iter().step_by(2).collect();
    let (first, last) = (own[0], own[own.len() - 1]);
    let ending = solved.outcome().map(|outcome| outcome.reason).filter(|_| goal == Goal::Win);
    let is_gain = goal == Goal::Gain;
    let mut taken = own.iter().flat_map(|turn| &turn.captures);
    let themes = match solved.variant().family() {
        Family::Tafl => vec![
            (Theme::Fort, ending == Some(Reason::ExitFort)),
            (Theme::Ring, ending == Some(Reason::Encirclement)),
            (Theme::TakingTheKing, ending == Some(Reason::KingCaptured)),
            (Theme::TwoRoads, ending == Some(Reason::Escape) && opens_two_roads(solved)),
            (Theme::TheEscape, ending == Some(Reason::Escape) && !opens_two_roads(solved)),
            (Theme::TheOnlyDefence, goal == Goal::Hold),
            (Theme::Shieldwall, taken.any(|capture| capture.kind == CaptureKind::Shieldwall)),
            (Theme::WinningAPiece, is_gain && !last.captures.is_empty()),
        ],
        Family::RuinLink => vec![
            (Theme::TheLastSquares, ending.is_some()),
            (Theme::TwoLinesAtOnce, own.iter().any(|turn| lines_hit(turn) > 1)),
            (Theme::TheTrap, is_gain && first.captures.is_empty() && !last.captures.is_empty()),
            (Theme::TheBlock, is_gain && first.captures.is_empty() && blocks(solved)),
        ],
    };
    themes.into_iter().filter_map(|(theme, holds)| holds.then_some(theme)).collect()
}

/// Whether the defenders' last move but one left the king two roads.
fn opens_two_roads(solved: &Game) -> bool {
    solved.positions().iter().nth_back(2).is_some_and(|before_reply| before_reply.roads().len() > 1)
}

/// How many of a move's chains hit something.
fn lines_hit(turn: &Turn) -> usize {
    let hits = |[from, to]: [longhouse_rules::Square; 2]| {
        let mut line = [from].into_iter().chain(from.path_to(to));
        line.any(|square| turn.takes(square))
    };
    turn.chains.iter().filter(|chain| hits(chain.line)).count()
}

/// Whether the first move takes two pieces or more off the opponent's largest hit.
fn blocks(solved: &Game) -> bool {
    let [before, after] = [solved.start().passed(), solved.positions()[1]];
    Lookahead::of(&before).most_taken() >= Lookahead::of(&after).most_taken() + 2
}
