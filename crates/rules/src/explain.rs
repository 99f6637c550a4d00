//! Why a rule did not apply, told by the code that applies it. Lessons and play use it.
//!
//! Each function takes the position after a move, and `to`, the square on which that move ended.

use crate::{
    Family, Piece, Position, Side, Square,
    ruinlink::{self, Crossing, run_through},
    tafl::{self, Bitboard, Cell, FortFlaw, Restricted, each_size},
};

/// Why an arriving tafl piece took no soldier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoCapture {
    NoneAdjacent,
    NothingBehind { victim: Square, behind: Square },
    EdgeBehind { victim: Square },
}

/// Why an arriving attacker did not take the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoKingCapture {
    NotAdjacent,
    OpenSide(Square),
    OnEdge,
    NothingOpposite,
}

/// Why a piece still stands, though it has just been caught between two enemies, or the king
/// between an attacker and the throne.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NearMiss {
    /// One of the two is the king.
    UnarmedKing,
    KingNeedsFour,
    /// The throne is his fourth side.
    KingNeedsThree,
    KingOnEdge,
    /// Two attackers would take him here, but not one and the throne.
    ThroneSparesKing,
}

/// Why the king does not stand in an exit fort.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoFort {
    OffEdge,
    NoRoom,
    Gap { attacker: Square },
    Breakable,
}

/// The longest run through a RuinLink piece that activated no chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ShortRun {
    pub length: usize,
    /// An opposing piece at one of its ends.
    pub blocker: Option<Square>,
}

pub fn no_capture(position: &Position, to: Square) -> Option<NoCapture> {
    let size = position.variant().ruleset()?.size;
    let enemy = Piece::of(Family::Tafl, position.side_to_move());
    let victim = to.neighbours(size).find(|&square| position.piece_at(square) == Some(enemy));
    Some(victim.map_or(NoCapture::NoneAdjacent, |victim| match victim.beyond(to, size) {
        Some(behind) => NoCapture::NothingBehind { victim, behind },
        None => NoCapture::EdgeBehind { victim },
    }))
}

pub fn no_king_capture(position: &Position, to: Square) -> Option<NoKingCapture> {
    let Position::Tafl(position) = position else { return None };
    Some(each_size!(&position.by_size, board => king_stands(board, to.into())))
}

pub fn near_miss(position: &Position, to: Square) -> Option<NearMiss> {
    let (variant, arrived) = (position.variant(), position.piece_at(to)?);
    let is_throne = |square| variant.restriction(square) == Some(Restricted::Throne);
    let size = variant.size();
    let spared_king = |king: Square| match no_king_capture(position, to)? {
        NoKingCapture::OnEdge => Some(NearMiss::KingOnEdge),
        NoKingCapture::NothingOpposite => Some(NearMiss::ThroneSparesKing),
        _ if king.neighbours(size).any(is_throne) => Some(NearMiss::KingNeedsThree),
        _ => Some(NearMiss::KingNeedsFour),
    };
    to.neighbours(size).find_map(|victim| {
        let behind = victim.beyond(to, size)?;
        match (arrived, position.piece_at(victim)?, position.piece_at(behind)) {
            (Piece::King, Piece::Attacker, Some(Piece::Defender))
            | (Piece::Defender, Piece::Attacker, Some(Piece::King)) => Some(NearMiss::UnarmedKing),
            (Piece::Attacker, Piece::King, Some(Piece::Attacker)) => spared_king(victim),
            (Piece::Attacker, Piece::King, None) if is_throne(behind) => spared_king(victim),
            _ => None,
        }
    })
}

/// `None` in a game without exit forts, too.
pub fn no_fort(position: &Position) -> Option<NoFort> {
    let Position::Tafl(position) = position else { return None };
    each_size!(&position.by_size, board => fort_flaw(board))
}

/// The nearest square on the edge that the defenders can reach, in a game with encirclement.
pub fn way_out_of_ring(position: &Position) -> Option<Square> {
    let Position::Tafl(position) = position else { return None };
    each_size!(&position.by_size, board => {
        let exits = board.encircled_space().err()?;
        exits.only_if(board.ruleset().has_encirclement).next().map(Square::from)
    })
}

pub fn no_chain(position: &Position, to: Square) -> Option<ShortRun> {
    let Position::RuinLink(board) = position else { return None };
    board.grid().crossings(to).into_iter().map(|crossing| run_at(board, crossing)).max()
}

fn king_stands<const N: u8>(board: &tafl::Position<N>, to: Cell<N>) -> NoKingCapture {
    if !to.neighbours().meets(board.king()) {
        return NoKingCapture::NotAdjacent;
    }
    match board.sides_to_close(board.soldiers(Side::ATTACKERS)) {
        Some(_) if board.king().meets(Bitboard::EDGE) => NoKingCapture::OnEdge,
        open_sides => (open_sides.into_iter().flatten().next())
            .map_or(NoKingCapture::NothingOpposite, |side| NoKingCapture::OpenSide(side.into())),
    }
}

fn fort_flaw<const N: u8>(board: &tafl::Position<N>) -> Option<NoFort> {
    if !board.ruleset().has_exit_forts {
        return None;
    }
    if !board.king().meets(Bitboard::EDGE) {
        return Some(NoFort::OffEdge);
    }
    Some(match board.fort().err()? {
        FortFlaw::NoRoom => NoFort::NoRoom,
        FortFlaw::Gap(mut attackers) => NoFort::Gap { attacker: attackers.next()?.into() },
        FortFlaw::Breakable => NoFort::Breakable,
    })
}

fn run_at(board: &ruinlink::Position, Crossing { line, place }: Crossing) -> ShortRun {
    let (index, opponent) = (usize::from(line), board.side_to_move());
    let run = run_through(board.lines(!opponent)[index], place);
    let mut ends = run.start.checked_sub(1).into_iter().chain([run.end]);
    let blocked = ends.find(|end| board.lines(opponent)[index] >> end & 1 != 0);
    let blocker = blocked.map(|end| board.grid().lines()[index].square(end));
    ShortRun { length: run.len(), blocker }
}
