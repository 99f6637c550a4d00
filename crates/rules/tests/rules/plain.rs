//! The rules again, square by square and with no thought for speed, as a cross-check.
//! Each rule names its games itself, and never asks a `Ruleset`.

use std::collections::{BTreeMap, BTreeSet};

use longhouse_rules::{
    Family, Mode, Move, Outcome, Piece, Position, Reason, Side, Square,
    Variant::{self, Brandubh, Brandubh2, Copenhagen, Fetlar, SeaBattle, Tablut, Tawlbwrdd},
};

type Step = (i8, i8);
type Squares = BTreeSet<Square>;

const STEPS: [Step; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

#[derive(Clone, Debug, PartialEq)]
pub struct Plain {
    variant: Variant,
    pieces: BTreeMap<Square, Piece>,
    mover: Side,
}

impl Plain {
    pub fn of(position: &Position) -> Self {
        Self {
            variant: position.variant(),
            pieces: position.pieces().collect(),
            mover: position.side_to_move(),
        }
    }

    pub fn moves(&self) -> BTreeSet<Move> {
        if self.variant.family() == Family::RuinLink {
            return self
                .squares()
                .filter(|&square| self.side_at(square).is_none())
                .map(Move::Place)
                .collect();
        }
        let mut moves = BTreeSet::new();
        for (&from, &piece) in self.pieces.iter().filter(|(_, piece)| piece.side() == self.mover) {
            for step in STEPS {
                let road =
                    self.ray(from, step).into_iter().take_while(|&to| self.side_at(to).is_none());
                let stops = road.filter(|&to| piece == Piece::King || !self.is_restricted(to));
                moves.extend(stops.map(|to| Move::Slide { from, to }));
            }
        }
        moves
    }

    /// Plays a legal move and returns the squares taken.
    pub fn play(&mut self, mv: Move) -> Squares {
        let own = Piece::of(self.variant.family(), self.mover);
        let piece = mv.origin().map_or(own, |from| self.pieces.remove(&from).unwrap());
        self.pieces.insert(mv.target(), piece);
        let taken = match mv {
            Move::Slide { to, .. } => {
                STEPS.into_iter().flat_map(|step| self.captures(to, step)).collect()
            }
            Move::Place(square) => self.hits(square),
        };
        for &square in &taken {
            self.pieces.remove(&square);
            if self.variant.mode() == Some(Mode::Flip) {
                self.pieces.insert(square, own);
            }
        }
        self.mover = !self.mover;
        taken
    }

    pub fn outcome(&self, occurrences: usize) -> Option<Outcome> {
        let ended = |winner, reason| Some(Outcome { winner, reason });
        if self.variant.family() == Family::RuinLink {
            let [white, black] = [Piece::White, Piece::Black].map(|piece| self.all(piece).len());
            let winner =
                (white != black).then_some(if white > black { Side::WHITE } else { Side::BLACK });
            return match (self.moves().is_empty(), occurrences) {
                (true, _) => ended(winner, Reason::BoardFull),
                (_, 3) => ended(None, Reason::Repetition),
                _ => None,
            };
        }
        let Some(&king) = self.all(Piece::King).first() else {
            return ended(Some(Side::ATTACKERS), Reason::KingCaptured);
        };
        let has_escaped =
            if self.has_corners() { king.is_corner(self.size()) } else { self.is_edge(king) };
        let (attackers, defenders) = (Some(Side::ATTACKERS), Some(Side::DEFENDERS));
        let endings = [
            (has_escaped, defenders, Reason::Escape),
            (self.variant == Copenhagen && self.has_fort(king), defenders, Reason::ExitFort),
            (self.variant != Brandubh && self.is_encircled(), attackers, Reason::Encirclement),
            (occurrences == 3 && self.variant == Fetlar, None, Reason::Repetition),
            (occurrences == 3, attackers, Reason::Repetition),
            (self.moves().is_empty(), Some(!self.mover), Reason::NoMoves),
        ];
        let (_, winner, reason) = endings.into_iter().find(|&(holds, ..)| holds)?;
        ended(winner, reason)
    }

    fn captures(&self, to: Square, step: Step) -> Vec<Square> {
        if !self.fights(to) {
            return Vec::new();
        }
        let ray = self.ray(to, step);
        let is_enemy = |square: &Square| self.side_at(*square) == Some(!self.mover);
        let closes =
            |at: usize| ray.get(at).is_some_and(|&end| self.fights(end) || self.is_corner(end));

        let mut row: Vec<_> = ray.iter().copied().take_while(is_enemy).collect();
        let is_fronted = |&square: &Square| {
            self.is_edge(square)
                && self.neighbours(square).any(|front| !self.is_edge(front) && self.fights(front))
        };
        let is_wall =
            self.is_edge(to) && row.len() >= 2 && row.iter().all(is_fronted) && closes(row.len());
        if self.variant == Copenhagen && is_wall {
            row.retain(|square| self.pieces[square] != Piece::King);
            return row;
        }
        row.truncate(1);
        row.retain(|&victim| {
            if self.pieces[&victim] != Piece::King {
                closes(1) || ray.get(1).is_some_and(|&end| self.is_empty_throne(end))
            } else if self.takes_four(victim) {
                let is_closed = |&near: &Square| self.fights(near) || self.is_empty_throne(near);
                self.neighbours(victim).filter(is_closed).count() == 4
            } else {
                closes(1)
            }
        });
        row
    }

    /// Whether the mover has a piece here that can take part in a capture.
    fn fights(&self, square: Square) -> bool {
        self.side_at(square) == Some(self.mover)
            && !(self.variant == SeaBattle && self.pieces[&square] == Piece::King)
    }

    /// Whether the king on this square has to be closed in on every side.
    fn takes_four(&self, king: Square) -> bool {
        let is_beside_throne = self.neighbours(king).any(|near| self.is_throne(near));
        match self.variant {
            Copenhagen | Fetlar | SeaBattle => true,
            Brandubh | Tablut | Tawlbwrdd => self.is_throne(king) || is_beside_throne,
            Brandubh2 => self.is_throne(king),
            other => panic!("{other} has no plain rules"),
        }
    }

    fn has_fort(&self, king: Square) -> bool {
        if !self.is_edge(king) || self.neighbours(king).all(|near| self.side_at(near).is_some()) {
            return false;
        }
        let (attackers, mut wall) = (self.all(Piece::Attacker), self.all(Piece::Defender));
        while self.flood([king].into(), &wall).is_disjoint(&attackers) {
            let mut stands = self.flood(attackers.clone(), &wall);
            stands.retain(|&square| !self.is_restricted(square));
            let before = wall.len();
            wall.retain(|&soldier| {
                !STEPS.into_iter().any(|(files, ranks)| {
                    let near = soldier.offset(files, ranks, self.size());
                    near.zip(soldier.offset(-files, -ranks, self.size())).is_some_and(
                        |(near, far)| {
                            stands.contains(&near)
                                && (stands.contains(&far) || self.is_restricted(far))
                        },
                    )
                })
            });
            if wall.len() == before {
                return true;
            }
        }
        false
    }

    fn is_encircled(&self) -> bool {
        let defenders = &self.all(Piece::Defender) | &self.all(Piece::King);
        !self
            .flood(defenders, &self.all(Piece::Attacker))
            .into_iter()
            .any(|square| self.is_edge(square))
    }

    fn hits(&self, placed: Square) -> Squares {
        let mut hits = Squares::new();
        for (files, ranks) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let rays = [self.ray(placed, (files, ranks)), self.ray(placed, (-files, -ranks))];
            let (mut length, mut blocked) = (1, false);
            for ray in &rays {
                let run = ray
                    .iter()
                    .take_while(|&&square| self.side_at(square) == Some(self.mover))
                    .count();
                length += run;
                blocked |= ray.get(run).is_some_and(|&end| self.side_at(end).is_some());
            }
            if length >= 4 || (length == 3 && !blocked) {
                hits.extend(
                    rays.concat()
                        .into_iter()
                        .filter(|&square| self.side_at(square) == Some(!self.mover)),
                );
            }
        }
        hits
    }

    fn flood(&self, mut reached: Squares, walls: &Squares) -> Squares {
        let mut frontier = Vec::from_iter(reached.clone());
        while let Some(square) = frontier.pop() {
            frontier.extend(
                self.neighbours(square)
                    .filter(|&near| !walls.contains(&near) && reached.insert(near)),
            );
        }
        reached
    }

    fn ray(&self, from: Square, (files, ranks): Step) -> Vec<Square> {
        (1..).map_while(|n| from.offset(files * n, ranks * n, self.size())).collect()
    }

    fn neighbours(&self, square: Square) -> impl Iterator<Item = Square> {
        STEPS.into_iter().filter_map(move |(files, ranks)| square.offset(files, ranks, self.size()))
    }

    fn all(&self, piece: Piece) -> Squares {
        self.squares().filter(|square| self.pieces.get(square) == Some(&piece)).collect()
    }

    fn side_at(&self, square: Square) -> Option<Side> {
        self.pieces.get(&square).map(|piece| piece.side())
    }

    fn is_edge(&self, square: Square) -> bool {
        self.neighbours(square).count() < 4
    }

    fn is_restricted(&self, square: Square) -> bool {
        self.is_throne(square) || self.is_corner(square)
    }

    fn is_throne(&self, square: Square) -> bool {
        self.variant != SeaBattle && square == Square::centre(self.size())
    }

    fn is_empty_throne(&self, square: Square) -> bool {
        self.is_throne(square) && self.side_at(square).is_none()
    }

    /// Whether it is a corner that is more than a plain square.
    fn is_corner(&self, square: Square) -> bool {
        self.has_corners() && square.is_corner(self.size())
    }

    fn has_corners(&self) -> bool {
        ![Tablut, Tawlbwrdd, SeaBattle].contains(&self.variant)
    }

    fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        Square::all(self.size())
    }

    fn size(&self) -> u8 {
        self.variant.size()
    }
}
