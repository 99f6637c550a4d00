//! A mistake on the board: the position before it, or some steps along one of its two lines.

use longhouse_rules::{Game, Move};

use crate::{
    game::game_text::rewound,
    interface::view::{Arrow, LineButton, Stage, Tint},
    study::review::Mistake,
    wording,
};

pub(super) struct MistakeShown {
    pub mistake: Mistake,
    /// Up to the mistake, and then along the line.
    game: Game,
    /// 0 for the line that was played, and 1 for the better one.
    line: usize,
}

pub(super) fn tint_of(mistake: &Mistake) -> Tint {
    if mistake.is_blunder { Tint::Blunder } else { Tint::Mistake }
}

impl MistakeShown {
    pub fn new(game: &Game, mistake: Mistake) -> Self {
        Self { game: rewound(game, mistake.ply), mistake, line: 0 }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn steps(&self) -> usize {
        self.game.plies() - self.mistake.ply
    }

    fn lines(&self) -> [&[Move]; 2] {
        [&self.mistake.explanation.played, &self.mistake.explanation.better]
    }

    pub fn next_move(&self) -> Option<Move> {
        self.lines()[self.line]
            .get(self.steps())
            .copied()
            .filter(|_| self.game.outcome().is_none())
    }

    /// One more move of a line. From its end, or from the other line, it starts again.
    pub fn follow(&mut self, line: usize) {
        if line != self.line || self.next_move().is_none() {
            self.game.truncate(self.mistake.ply);
            self.line = line.min(1);
        }
        self.step_forward();
    }

    /// Follows the line that goes on with this move, if there is one.
    pub fn follow_move(&mut self, mv: Move) -> bool {
        if self.steps() == 0 {
            self.line = usize::from(mv == self.mistake.better());
        }
        let is_next = self.next_move() == Some(mv);
        if is_next {
            self.step_forward();
        }
        is_next
    }

    pub fn step_forward(&mut self) {
        if let Some(mv) = self.next_move() {
            self.game.play(mv).ok();
        }
    }

    pub fn step_back(&mut self) {
        self.game.undo();
    }

    pub fn present(&self, stage: &mut Stage<'_>) -> Vec<LineButton> {
        let (mistake, before) = (&self.mistake, self.game.positions()[self.mistake.ply]);
        let tints = [tint_of(mistake), Tint::Advice];
        let button = |line: usize| LineButton {
            label: wording::review::LINE_NAMES[line].to_owned(),
            moves: wording::review::listed_line(before, self.lines()[line]),
            steps: if line == self.line { self.steps() } else { 0 },
            tint: Some(tints[line]),
        };
        if self.steps() == 0 {
            stage.status = wording::review::explanation(mistake, true);
            stage.board.suggestion = Some(mistake.better());
            stage.board.arrows.push(Arrow::of(mistake.mv(), tints[0]));
        } else {
            stage.status = wording::review::step_in_line(&self.game, mistake, self.line == 1);
        }
        vec![button(0), button(1)]
    }
}
