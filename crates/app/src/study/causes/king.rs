//! The king's freedom: the roads left to him, and those taken away.

use longhouse_rules::{Piece, Position, Side, Square};

use super::{Choice, Fact, Finding, sequel::Sequel};

/// A way to the goal that takes more moves is too easily blocked to speak of.
const LONGEST_WAY: usize = 4;
/// With more squares than this to go to, he is not shut in.
const CRAMPED: usize = 8;

/// The king is about to take a road towards his goal that the better move would have barred.
pub(super) fn open_road(choice: &Choice<'_>) -> Option<Finding> {
    let ([played, better], rules) = (choice.outcomes()?, choice.before.variant().ruleset()?);
    let mut replies = choice.played.turns.iter().enumerate().skip(1).step_by(2).take(3);
    let (ply, run) = replies.find(|(_, turn)| turn.piece == Piece::King)?;
    let (from, to) = (run.mv.origin()?, run.mv.target());
    let is_open = |position: &Position| position.after(run.mv).is_ok();
    let fact = Fact::KingRoad { is_opened: !is_open(&choice.before.passed()) };
    (rules.steps_to_goal(to) < rules.steps_to_goal(from) && is_open(played) && !is_open(better))
        .then(|| Finding::new(fact, [to], [ply + 1, 1]))
}

pub(super) fn way_left(choice: &Choice<'_>) -> Option<Finding> {
    let (played, better) = (&choice.played, &choice.better);
    let way = shorter_way(played, better, 1).or_else(|| shorter_way(played, better, 2))?;
    (choice.mover() == Side::ATTACKERS).then(|| Finding::new(Fact::KingWay, way, [2, 2]))
}

pub(super) fn way_missed(choice: &Choice<'_>) -> Option<Finding> {
    let way = shorter_way(&choice.better, &choice.played, 2)?;
    (choice.mover() == Side::DEFENDERS).then(|| Finding::new(Fact::MissesKingWay, way, [2, 2]))
}

/// The king's stops on a way to his goal, if after so many plies it is shorter than in the other
/// line. A move that he has made in those plies is the first.
fn shorter_way(sequel: &Sequel<'_>, other: &Sequel<'_>, plies: usize) -> Option<Vec<Square>> {
    let way =
        Reach::of(sequel.after(plies)?)?.way_to_goal().filter(|it| it.len() <= LONGEST_WAY)?;
    let other_way = Reach::of(other.after(plies)?)?.way_to_goal();
    let start = sequel.turns[..plies].iter().filter(|turn| turn.piece == Piece::King);
    (other_way.is_none_or(|it| it.len() > way.len()))
        .then(|| start.map(|turn| turn.mv.target()).chain(way).collect())
}

/// In two moves he gets nearer to his goal than the better line lets him.
pub(super) fn advance(choice: &Choice<'_>) -> Option<Finding> {
    let rules = choice.before.variant().ruleset().filter(|_| choice.mover() == Side::ATTACKERS)?;
    let [start, played, better] =
        [&choice.before, choice.played.after(4)?, choice.better.after(4)?]
            .map(|position| position.king());
    let to_beat = rules.steps_to_goal(better?).min(rules.steps_to_goal(start?));
    (rules.steps_to_goal(played?) + 2 <= to_beat)
        .then(|| Finding::new(Fact::KingAdvances, played, [4, 4]))
}

/// After one move of each side, or two, he has far less room than he had, and than in the better line.
pub(super) fn shut_in(choice: &Choice<'_>) -> Option<Finding> {
    let king = choice.played.after(1)?.king().filter(|_| choice.mover() == Side::DEFENDERS)?;
    let before = Reach::of(&choice.before)?;
    [2, 4].into_iter().find_map(|plies| {
        let played = Reach::of(choice.played.after(plies)?)?;
        let better = Reach::of(choice.better.after(plies)?)?;
        let room_to_lose = before.room().min(better.room());
        let edge_to_lose = before.touches_edge() && better.touches_edge();
        let fact = if played.room() <= CRAMPED && room_to_lose >= 2 * played.room() + 4 {
            Fact::ShutIn { room: played.room(), moves: plies / 2 }
        } else if plies == 2 && edge_to_lose && !played.touches_edge() {
            Fact::CutOff
        } else {
            return None;
        };
        Some(Finding::new(fact, [king], [plies; 2]))
    })
}

pub(super) fn closed_road(choice: &Choice<'_>) -> Option<Finding> {
    super::ground::closed_way(choice, Piece::King)
}

/// The squares that the king can get to while nobody else moves, the nearest first.
struct Reach<'a> {
    position: &'a Position,
    /// Each with the index of the stop before it. The first is where he stands.
    stops: Vec<(Square, usize)>,
}

impl<'a> Reach<'a> {
    fn of(position: &'a Position) -> Option<Self> {
        let (king, size) = (position.king()?, position.variant().size());
        let mut stops = vec![(king, 0)];
        let mut next = 0;
        while let Some(&(from, _)) = stops.get(next) {
            for (files, ranks) in Square::STEPS {
                let step = |square: &Square| square.offset(files, ranks, size);
                let ray = std::iter::successors(step(&from), step);
                for to in ray.take_while(|&square| position.piece_at(square).is_none()) {
                    if stops.iter().all(|&(known, _)| known != to) {
                        stops.push((to, next));
                    }
                }
            }
            next += 1;
        }
        Some(Self { position, stops })
    }

    fn room(&self) -> usize {
        self.stops.len() - 1
    }

    fn touches_edge(&self) -> bool {
        self.stops.iter().any(|(square, _)| square.is_on_edge(self.position.variant().size()))
    }

    /// Where each of the fewest moves ends.
    fn way_to_goal(&self) -> Option<Vec<Square>> {
        let rules = self.position.variant().ruleset()?;
        let goal = self.stops.iter().position(|&(square, _)| rules.steps_to_goal(square) == 0)?;
        let back = std::iter::successors(Some(goal), |&stop| Some(self.stops[stop].1));
        let mut way: Vec<_> = back.take_while(|&it| it > 0).map(|it| self.stops[it].0).collect();
        way.reverse();
        Some(way)
    }
}
