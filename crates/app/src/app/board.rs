//! Presses on the board: to the scene if they make a legal move, and else told why not.

use longhouse_rules::{Position, Square};

use super::App;
use crate::{
    input::{BoardInput, Intent},
    scene::Press,
    wording,
};

impl App {
    pub(super) fn choose(&mut self, square: Square, needs_confirming: bool) {
        self.press(Press::Choose(square), |input, position| {
            input.choose(position, square, needs_confirming)
        });
    }

    pub(super) fn grab(&mut self, square: Square) {
        self.press(Press::Grab(square), |input, position| input.grab(position, square));
    }

    pub(super) fn drop_on(&mut self, square: Option<Square>) {
        self.press(Press::Drop(square), |input, position| input.drop_on(position, square));
    }

    fn press(
        &mut self,
        press: Press,
        interpret: impl FnOnce(&mut BoardInput, &Position) -> Intent,
    ) {
        if !self.is_movable() {
            self.remark.take_if(|_| !matches!(press, Press::Drop(_)));
            return self.act(|scene, cx| scene.press_still_board(press, cx));
        }
        self.remark = None;
        let position = *self.shown().position();
        match interpret(&mut self.input, &position) {
            Intent::Nothing => {}
            Intent::Play(mv) => {
                self.act(|scene, cx| scene.make_move(mv, cx));
                // The scene may have turned the move down, and left the board as it was.
                self.input.reset();
            }
            Intent::Refused(refusal) => {
                self.act(|_, cx| cx.refuse(wording::pointer::refusal(&position, refusal)));
            }
            Intent::HemmedIn(square) => self.say(wording::pointer::hemmed_in(&position, square)),
        }
    }
}
