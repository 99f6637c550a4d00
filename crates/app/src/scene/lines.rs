//! A mistake on the board: just made, or some steps along one of its two lines.

use longhouse_rules::{Game, Move};

use super::solver::PAUSE;
use crate::{
    game::{clock::Millis, game_text::rewound},
    interface::view::{Arrow, LineButton, Stage, Tint},
    study::review::Mistake,
    wording,
};

pub(super) struct MistakeShown {
    pub mistake: Mistake,
    /// Up to the mistake, and then along the line.
    game: Game,
    pub is_on_better_line: bool,
    /// When the next move is due, while the line plays itself out.
    due: Option<Millis>,
}

impl MistakeShown {
    pub fn new(game: &Game, mistake: Mistake) -> Self {
        Self { game: rewound(game, mistake.ply + 1), mistake, is_on_better_line: false, due: None }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether the board has left the mistake for one of its lines.
    pub fn is_in_line(&self) -> bool {
        self.is_on_better_line || self.steps() > 1
    }

    fn steps(&self) -> usize {
        self.game.plies() - self.mistake.ply
    }

    pub fn next_move(&self) -> Option<Move> {
        let explanation = &self.mistake.explanation;
        let line = if self.is_on_better_line { &explanation.better } else { &explanation.played };
        line.get(self.steps()).copied().filter(|_| self.game.outcome().is_none())
    }

    /// Plays a line out from its start. The better one first takes the mistake back.
    pub fn play_out(&mut self, is_better: bool, now: Millis) {
        self.return_to_mistake();
        if is_better {
            self.game.undo();
            self.is_on_better_line = true;
        } else {
            self.step_forward();
        }
        self.due = self.next_move().map(|_| now + PAUSE);
    }

    fn return_to_mistake(&mut self) {
        self.game.truncate(self.mistake.ply);
        self.is_on_better_line = false;
        self.step_forward();
    }

    pub fn next_wake(&self) -> Option<Millis> {
        self.due
    }

    pub fn wake(&mut self, now: Millis) {
        if self.due.is_some_and(|due| due <= now) {
            self.step_forward();
            self.due = self.next_move().map(|_| now + PAUSE);
        }
    }

    /// Whether the line goes on with this move, in which case it is made.
    pub fn follow_move(&mut self, mv: Move) -> bool {
        let is_next = self.next_move() == Some(mv);
        if is_next {
            self.step_forward();
        }
        is_next
    }

    pub fn step_forward(&mut self) {
        self.due = None;
        if let Some(mv) = self.next_move() {
            self.game.play(mv).ok();
        }
    }

    pub fn step_back(&mut self) {
        self.due = None;
        if self.steps() > 1 {
            self.game.undo();
        } else {
            self.return_to_mistake();
        }
    }

    /// `is_own` if the reader made it.
    pub fn present(&self, stage: &mut Stage<'_>, is_own: bool) -> Vec<LineButton> {
        let (mistake, explanation) = (&self.mistake, &self.mistake.explanation);
        if self.is_in_line() {
            stage.status =
                wording::review::step_in_line(&self.game, mistake, self.is_on_better_line);
        } else {
            stage.status = wording::review::explanation(mistake, is_own);
            stage.board.verdict = Some(Tint::of(mistake));
            stage.board.ringed.clone_from(&explanation.squares);
            stage.board.suggestion = Some(mistake.better());
            let reply = explanation.played.get(1);
            stage.board.arrows.extend(reply.map(|&reply| Arrow::of(reply, Tint::Blunder)));
        }
        let before = self.game.positions()[mistake.ply];
        let button = |is_better: bool, line: &[Move], skipped: usize, tint| LineButton {
            label: wording::review::line_name(is_better, skipped > 0, is_own).to_owned(),
            moves: wording::review::listed_line(before, line).into_iter().skip(skipped).collect(),
            steps: if is_better == self.is_on_better_line {
                self.steps().saturating_sub(skipped)
            } else {
                0
            },
            tint: Some(tint),
        };
        let has_reply = explanation.played.len() > 1;
        vec![
            button(false, &explanation.played, has_reply.into(), Tint::Blunder),
            button(true, &explanation.better, 0, Tint::Advice),
        ]
    }
}
