//! Which rules a puzzle relies on, so that a lesson offers none that it has not prepared for.

use longhouse_engine::prover::Goal;
use longhouse_rules::{
    CaptureKind, Chain, Game, Mode, Piece, Position, Reason, Square, Turn, Variant,
    tafl::KingStrength,
};

use super::Puzzle;

/// In the order in which each family's main course teaches them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rule {
    Capture,
    CornersAndThrone,
    KingCapture,
    Shieldwall,
    Fort,
    Ring,
    Repetition,
    WeakKing,
    Three,
    Four,
    Edge,
    TwoLines,
    Flip,
    FullBoard,
}

impl Rule {
    const IDS: [(Self, &str); 14] = [
        (Self::Capture, "capture"),
        (Self::CornersAndThrone, "corners-and-throne"),
        (Self::KingCapture, "king-capture"),
        (Self::Shieldwall, "shieldwall"),
        (Self::Fort, "fort"),
        (Self::Ring, "ring"),
        (Self::Repetition, "repetition"),
        (Self::WeakKing, "weak-king"),
        (Self::Three, "three"),
        (Self::Four, "four"),
        (Self::Edge, "edge"),
        (Self::TwoLines, "two-lines"),
        (Self::Flip, "flip"),
        (Self::FullBoard, "full-board"),
    ];

    /// Its name in lessons and links.
    pub fn id(self) -> &'static str {
        Self::IDS[self as usize].1
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::IDS.iter().find(|(_, id)| *id == name).map(|&(rule, _)| rule)
    }

    /// Of those that a puzzle's solution relies on, the one that is taught last.
    pub fn last_needed_for(puzzle: &Puzzle) -> Option<Self> {
        let game = puzzle.solved()?;
        let turns = game.positions().iter().zip(game.turns());
        let of_turns = turns.map(|(before, turn)| Self::of_turn(before, turn));
        // The threat that a hold parries may be any way of winning.
        let of_goal = (puzzle.goal == Goal::Hold).then_some(Self::Repetition);
        of_turns
            .chain(of_goal)
            .chain(Self::of_ending(&game))
            .chain(Self::of_game(puzzle.game))
            .max()
    }

    fn of_game(variant: Variant) -> Option<Self> {
        let Some(ruleset) = variant.ruleset() else {
            return (variant.mode() == Some(Mode::Flip)).then_some(Self::Flip);
        };
        (ruleset.king_strength != KingStrength::Strong).then_some(Self::WeakKing)
    }

    fn of_ending(game: &Game) -> Option<Self> {
        Some(match game.outcome()?.reason {
            Reason::Escape => Self::CornersAndThrone,
            Reason::KingCaptured => Self::KingCapture,
            Reason::ExitFort => Self::Fort,
            Reason::Encirclement | Reason::NoMoves => Self::Ring,
            Reason::Repetition => Self::Repetition,
            Reason::BoardFull => Self::FullBoard,
        })
    }

    fn of_turn(before: &Position, turn: &Turn) -> Self {
        let (variant, to) = (before.variant(), turn.mv.target());
        let is_against_square = |victim: Square| {
            victim.beyond(to, variant.size()).is_some_and(|it| variant.restriction(it).is_some())
        };
        let mut victims = turn.captures.iter();
        match &turn.chains[..] {
            [chain] => Self::of_chain(chain),
            [_, ..] => Self::TwoLines,
            [] if turn.mv.origin().is_none() => Self::Three,
            [] if victims.clone().any(|it| it.kind == CaptureKind::Shieldwall) => Self::Shieldwall,
            [] if turn.piece == Piece::King
                || !before.roads().is_empty()
                || victims.any(|it| it.piece == Piece::King || is_against_square(it.square)) =>
            {
                Self::CornersAndThrone
            }
            [] => Self::Capture,
        }
    }

    fn of_chain(Chain { run, line }: &Chain) -> Self {
        match run.len() {
            3 if line.iter().any(|end| run.contains(end)) => Self::Edge,
            3 => Self::Three,
            _ => Self::Four,
        }
    }
}
