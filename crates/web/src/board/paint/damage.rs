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
        let last = view.last.as_ref().filter(|_| old.last != new.last);
        let fired = view.fired.as_ref().filter(|_| old.fired != new.fired || old.last != new.last);
        for turn in [last, fired, view.preview.as_ref()].into_iter().flatten() {
            squares.extend(squares_of(turn));
        }
        squares.extend(view.suggestion.into_iter().flat_map(ends));
        squares.extend(view.arrows.iter().flat_map(|arrow| [arrow.from, arrow.to]));
        for marks in [
            view.selected.as_slice(),
            view.marked.as_slice(),
            &view.destinations,
            &view.threatened,
            &view.decisive,
        ] {
            squares.extend(marks);
        }
    }
    Area::around(&squares, Area::whole(variant))
}

/// The squares between which everything that tells of a turn is drawn.
pub(super) fn squares_of(turn: &Turn) -> Vec<Square> {
    let mut squares = ends(turn.mv).to_vec();
    squares.extend(turn.captures.iter().map(|capture| capture.square));
    squares.extend(turn.chains.iter().flat_map(|chain| chain.line));
    squares
}

fn ends(mv: Move) -> [Square; 2] {
    [mv.origin().unwrap_or(mv.target()), mv.target()]
}
