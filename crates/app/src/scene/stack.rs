//! The scenes that the player is in: play at the bottom, and on top the one that has the board.

use longhouse_rules::{Game, Position, Turn};

use super::{
    interface::{Route, Scene},
    play::PlayScene,
};
use crate::{
    game::clock::Millis,
    profile::{Profile, Switch, play::Play},
    share::link::Place,
};

#[derive(Default)]
pub(crate) struct SceneStack {
    play: PlayScene,
    above: Vec<Box<dyn Scene>>,
}

/// The game on the board, and how far into it.
#[derive(Clone, Copy)]
pub(crate) struct Shown<'a> {
    pub game: &'a Game,
    pub ply: usize,
}

impl SceneStack {
    pub fn top(&self) -> &dyn Scene {
        self.above.last().map_or(&self.play, Box::as_ref)
    }

    pub fn top_mut(&mut self) -> &mut dyn Scene {
        match self.above.last_mut() {
            Some(scene) => scene.as_mut(),
            None => &mut self.play,
        }
    }

    pub fn depth(&self) -> usize {
        self.above.len()
    }

    pub fn place(&self) -> Option<Place> {
        self.above.first()?.place()
    }

    pub fn shown<'a>(&'a self, play: &'a Play) -> Shown<'a> {
        let game = self.top().own_game().unwrap_or(play.game());
        Shown { game, ply: self.top().earlier_ply().unwrap_or(game.plies()) }
    }

    pub fn follow_route(&mut self, route: Route, profile: &Profile) {
        self.play = PlayScene::default();
        match route {
            Route::Enter(scene) => self.above.push(scene),
            Route::Leave => drop(self.above.pop()),
            Route::LeaveAt(ply) => {
                self.above.pop();
                self.top_mut().return_to(ply, profile);
            }
            Route::LeaveAll => self.above.clear(),
            Route::ReplaceAll(scene) => self.above = vec![scene],
        }
    }

    /// Drops what belonged to the game that was open before.
    pub fn follow_switch(&mut self, switch: Switch, now: Millis) {
        if switch == Switch::Opened {
            *self = Self::default();
        } else {
            self.play = PlayScene::following_another_tab(now);
            self.above.retain(|scene| scene.is_independent());
        }
    }
}

impl<'a> Shown<'a> {
    pub fn position(self) -> &'a Position {
        &self.game.positions()[self.ply]
    }

    pub fn last_turn(self) -> Option<&'a Turn> {
        self.game.turns()[..self.ply].last()
    }
}
