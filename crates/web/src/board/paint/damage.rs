//! Which part of the board has to be painted again. Painting all of it costs a slow phone half a frame.

use longhouse_app::BoardView;
use longhouse_rules::{Move, Square, Turn};

use super::layout::Area;

/// Holds every pixel that differs between two views of one board.
pub fn between(old: &BoardView, new: &BoardView) -> Option<Area> {
    let variant = new.position.variant();
    let mut squares: Vec<_> = Square::all(variant.size())
        .filter(|&square| old.position.piece_at(square) != new.position.piece_at(square))
        .collect();
    for view in [old, new] {
        let changed = |turns: fn(&BoardView) -> &[Turn]| {
            if turns(old) == turns(new) { &[] } else { turns(view) }
        };
        let turns = [
            changed(|view| view.last.as_slice()),
            changed(|view| view.before.as_slice()),
            changed(|view| view.preview.as_slice()),
            changed(|view| &view.threats),
        ];
        squares.extend(turns.into_iter().flatten().flat_map(squares_of));
        squares
            .extend(view.last.iter().filter(|_| old.verdict != new.verdict).flat_map(squares_of));
        squares.extend(view.suggestion.into_iter().flat_map(Move::ends));
        squares.extend(view.arrows.iter().flat_map(|arrow| [arrow.from, arrow.to]));
        for marks in [
            view.selected.as_slice(),
            view.marked.as_slice(),
            &view.destinations,
            &view.threatened,
            &view.decisive,
            &view.ringed,
            if old.goals == new.goals { &[] } else { &view.goals },
        ] {
            squares.extend(marks);
        }
    }
    Area::around(&squares, Area::whole(variant))
}

/// The squares between which everything that tells of a turn is drawn.
pub(super) fn squares_of(turn: &Turn) -> Vec<Square> {
    let mut squares = turn.mv.ends().to_vec();
    squares.extend(turn.captures.iter().map(|capture| capture.square));
    squares.extend(turn.chains.iter().flat_map(|chain| chain.line));
    squares
}
