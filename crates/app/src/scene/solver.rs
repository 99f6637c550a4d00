//! Looking for the right move, in a puzzle or in a second try at a mistake. The scene says what a
//! move is worth, and puts the rest in words.

use longhouse_rules::{Game, Move, Square};

use super::contract::{Context, Press};
use crate::{
    game::clock::Millis,
    interface::{
        event::{Command, Effect, Sound},
        view::{Availability, BoardView},
    },
    worker::Ruling,
};

/// Between two moves that are played for the player to watch.
pub(super) const PAUSE: Millis = 800;
/// How much of a wrong move's line is played.
const LONGEST_REFUTATION: usize = 8;

pub(super) struct Solver {
    game: Game,
    /// Both sides' moves, from the game's start.
    solution: Vec<Move>,
    phase: Phase,
    /// The moves still to be played for the player to watch, the next last, and when that is due.
    coming: Vec<Move>,
    due: Millis,
}

pub(super) enum Phase {
    Trying,
    Hinted,
    /// The last move is not the solution's, and awaits a [ruling](Solver::rule).
    Checking,
    /// The wrong move came after so many plies.
    Refuted(Ruling, usize),
    Solved,
    Revealed,
}

impl Solver {
    /// `game` has come some way along the `solution`, or all of it.
    pub fn new(game: Game, solution: Vec<Move>) -> Self {
        let phase = if game.plies() < solution.len() { Phase::Trying } else { Phase::Solved };
        Self { game, solution, phase, coming: Vec::new(), due: 0 }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn solution(&self) -> &[Move] {
        &self.solution
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Solved | Phase::Revealed)
    }

    pub fn is_movable(&self) -> bool {
        matches!(self.phase, Phase::Trying | Phase::Hinted) && self.coming.is_empty()
    }

    /// How many plies are right so far.
    pub fn progress(&self) -> usize {
        match self.phase {
            Phase::Checking => self.game.plies() - 1,
            Phase::Refuted(_, plies) => plies,
            _ => self.game.plies() + self.coming.len(),
        }
    }

    pub fn try_move(&mut self, mv: Move, cx: &mut Context<'_>) {
        let is_expected = self.solution[self.game.plies()] == mv;
        self.game.play(mv).expect("the move was checked");
        if is_expected { self.accept(cx) } else { self.phase = Phase::Checking }
    }

    /// A right move's line becomes the solution, up to `longest` plies.
    pub fn rule(&mut self, ruling: Ruling, longest: usize, cx: &mut Context<'_>) {
        let sequel = ruling.tried.moves.iter().copied().skip(1);
        if ruling.is_right {
            self.solution = self.game.moves().chain(sequel).take(longest).collect();
            self.accept(cx);
        } else {
            self.watch(sequel.take(LONGEST_REFUTATION).collect(), cx.now);
            self.phase = Phase::Refuted(ruling, self.progress());
            cx.effects.push(Effect::Sound(Sound::Refusal));
        }
    }

    fn accept(&mut self, cx: &mut Context<'_>) {
        let rest = &self.solution[self.game.plies()..];
        let (reply, is_last) = (Vec::from_iter(rest.first().copied()), rest.len() < 2);
        self.watch(reply, cx.now);
        self.phase = if is_last { Phase::Solved } else { Phase::Trying };
        cx.effects.extend(is_last.then_some(Effect::Sound(Sound::Victory)));
    }

    fn watch(&mut self, mut moves: Vec<Move>, from: Millis) {
        moves.reverse();
        (self.coming, self.due) = (moves, from + PAUSE);
    }

    fn take_back(&mut self) {
        self.game.truncate(self.progress());
        (self.phase, self.coming) = (Phase::Trying, Vec::new());
    }

    /// Once a refutation has been watched, a tap on the board means another try.
    pub fn press_still_board(&mut self, press: Press) {
        let is_tap = matches!(press, Press::Choose(_) | Press::Touch(_));
        if is_tap && matches!(self.phase, Phase::Refuted(..)) && self.coming.is_empty() {
            self.take_back();
        }
    }

    pub fn availability(&self, command: Command) -> Availability {
        let is_refuted = matches!(self.phase, Phase::Refuted(..));
        let is_open = !self.is_over() && !is_refuted;
        match command {
            Command::Hint if is_open => {
                Availability::enabled_if(self.is_movable() && matches!(self.phase, Phase::Trying))
            }
            Command::Reveal => Availability::shown_if(!self.is_over()),
            Command::Skip => Availability::shown_if(is_open),
            Command::TryAgain => Availability::shown_if(is_refuted),
            Command::Next => Availability::shown_if(self.is_over()),
            _ => Availability::shown_if(command == Command::Analyse),
        }
    }

    /// Skip, Next and Analyse are the scene's to carry out.
    pub fn run(&mut self, command: Command, now: Millis) {
        match command {
            Command::Hint => self.phase = Phase::Hinted,
            Command::TryAgain => self.take_back(),
            Command::Reveal => {
                self.take_back();
                self.watch(self.solution[self.game.plies()..].to_vec(), now - PAUSE / 2);
                self.phase = Phase::Revealed;
            }
            _ => {}
        }
    }

    pub fn next_wake(&self) -> Option<Millis> {
        (!self.coming.is_empty()).then_some(self.due)
    }

    pub fn wake(&mut self, now: Millis) {
        if let Some(mv) = self.coming.pop_if(|_| self.due <= now) {
            self.game.play(mv).ok();
            self.due = now + PAUSE;
        }
    }

    /// The move that a hint points to.
    pub fn hint(&self) -> Option<Move> {
        matches!(self.phase, Phase::Hinted).then(|| self.solution[self.game.plies()])
    }

    /// A hint gives away the piece to move, or the rank to play on.
    pub fn mark_hint(&self, board: &mut BoardView) {
        match self.hint() {
            Some(Move::Slide { from, .. }) => board.marked = Some(from),
            Some(Move::Place(key)) => {
                let files = 0..self.game.variant().size();
                let rank = files.map(|file| Square::new(file, key.rank()));
                board.destinations =
                    rank.filter(|&square| board.position.piece_at(square).is_none()).collect();
            }
            None => {}
        }
    }
}
