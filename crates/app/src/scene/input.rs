//! From taps, hovers and drags to a move. It knows the position, and nothing of what it is for.

use longhouse_rules::{Family, Move, Position, Refusal, Square};

#[derive(Default)]
pub(crate) struct BoardInput {
    selected: Option<Square>,
    /// The selected piece has just been refused a move, so a tap on it means to try again.
    was_refused: bool,
    /// Where the mouse or the focus is. It alone outlasts a change of the board.
    hovered: Option<Square>,
    /// Whether it came there after everything else that happened.
    is_hover_fresh: bool,
    /// The square that a second touch plays.
    touched: Option<Square>,
    /// The move that a drag has just made.
    dropped: Option<Move>,
}

/// What a press came to.
pub(crate) enum Intent {
    Nothing,
    /// A legal move.
    Play(Move),
    Refused(Refusal),
    /// The piece now selected cannot move.
    HemmedIn(Square),
}

/// A move that is being pointed at.
#[derive(Clone, Copy)]
pub(crate) struct Aim {
    pub mv: Move,
    pub awaits_touch: bool,
    /// If not, the board changed under a pointer at rest, and that change is the news.
    pub is_fresh: bool,
}

impl BoardInput {
    pub fn selected(&self) -> Option<Square> {
        self.selected
    }

    /// Whether the player has carried the piece there already.
    pub fn was_dropped(&self, mv: Move) -> bool {
        self.dropped == Some(mv)
    }

    pub fn aim(&self, family: Family) -> Option<Aim> {
        let to = self.hovered.filter(|_| self.is_hover_fresh).or(self.touched).or(self.hovered)?;
        let mv = match family {
            Family::Tafl => Move::Slide { from: self.selected?, to },
            Family::RuinLink => Move::Place(to),
        };
        let awaits_touch = self.touched == Some(to);
        Some(Aim { mv, awaits_touch, is_fresh: awaits_touch || self.is_hover_fresh })
    }

    pub fn reset(&mut self) {
        *self = Self { hovered: self.hovered, ..Self::default() };
    }

    pub fn hover(&mut self, square: Option<Square>) {
        (self.hovered, self.is_hover_fresh) = (square, true);
    }

    /// A click, or a touch that may need a second one to confirm it.
    pub fn choose(
        &mut self,
        position: &Position,
        square: Square,
        needs_confirming: bool,
    ) -> Intent {
        self.is_hover_fresh = false;
        match (position.variant().family(), self.selected) {
            (Family::RuinLink, _) => self.place(position, square, needs_confirming),
            (_, Some(selected)) if selected == square && !self.was_refused => {
                self.selected = None;
                Intent::Nothing
            }
            (_, Some(from)) if !holds_own_piece(position, square) => {
                self.attempt(position, Move::Slide { from, to: square })
            }
            _ => self.select(position, square),
        }
    }

    /// The start of a drag. One from an empty square may be a finger that slips on its way to a tap.
    pub fn grab(&mut self, position: &Position, square: Square) -> Intent {
        self.is_hover_fresh = false;
        match (position.piece_at(square), position.variant().family()) {
            (None, _) => Intent::Nothing,
            (Some(_), Family::Tafl) => self.select(position, square),
            (Some(_), Family::RuinLink) => self.attempt(position, Move::Place(square)),
        }
    }

    /// The end of a drag, over a square or off the board.
    pub fn drop_on(&mut self, position: &Position, square: Option<Square>) -> Intent {
        match (self.selected, square) {
            (Some(from), Some(to)) if from != to => {
                let intent = self.attempt(position, Move::Slide { from, to });
                if let Intent::Play(mv) = intent {
                    self.dropped = Some(mv);
                }
                return intent;
            }
            (_, None) => self.reset(),
            _ => {}
        }
        Intent::Nothing
    }

    fn select(&mut self, position: &Position, square: Square) -> Intent {
        self.selected = Some(square).filter(|&square| holds_own_piece(position, square));
        self.was_refused = false;
        match position.piece_at(square) {
            None => Intent::Refused(Refusal::NoPiece(square)),
            Some(_) if self.selected.is_none() => Intent::Refused(Refusal::NotYourPiece(square)),
            Some(_) if destinations(position, square).is_empty() => Intent::HemmedIn(square),
            Some(_) => Intent::Nothing,
        }
    }

    fn place(&mut self, position: &Position, square: Square, needs_confirming: bool) -> Intent {
        let is_confirmed = !needs_confirming || self.touched == Some(square);
        match self.attempt(position, Move::Place(square)) {
            Intent::Play(_) if !is_confirmed => {
                self.touched = Some(square);
                Intent::Nothing
            }
            intent => intent,
        }
    }

    fn attempt(&mut self, position: &Position, mv: Move) -> Intent {
        let refusal = position.after(mv).err();
        (self.touched, self.was_refused, self.is_hover_fresh) = (None, refusal.is_some(), false);
        refusal.map_or(Intent::Play(mv), Intent::Refused)
    }
}

pub(crate) fn destinations(position: &Position, from: Square) -> Vec<Square> {
    let moves = position.legal_moves().into_iter();
    moves.filter(|mv| mv.origin() == Some(from)).map(Move::target).collect()
}

fn holds_own_piece(position: &Position, square: Square) -> bool {
    position.piece_at(square).is_some_and(|piece| piece.side() == position.side_to_move())
}
