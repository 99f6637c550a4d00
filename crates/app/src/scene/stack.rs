//! Where the player is, and the way back: the top scene has the board, and under the last is Home.

use std::any::{Any, TypeId};

use longhouse_rules::{Game, Position, Turn};

use super::{
    contract::{Route, Scene},
    editor::EditorScene,
    play::PlayScene,
};
use crate::{
    game::clock::Millis,
    profile::{Profile, Switch, play::Play},
};

#[derive(Default)]
pub(crate) struct SceneStack(Vec<Layer>);

pub(crate) struct Layer {
    pub scene: Box<dyn Scene>,
    /// The page, such as My games, on which it was chosen, and to which Back returns.
    pub origin: Option<String>,
}

/// The game on the board, and how far into it.
#[derive(Clone, Copy)]
pub(crate) struct Shown<'a> {
    pub game: &'a Game,
    pub ply: usize,
}

impl SceneStack {
    /// `None` at Home.
    pub fn top(&self) -> Option<&dyn Scene> {
        self.0.last().map(|layer| layer.scene.as_ref())
    }

    pub fn top_mut(&mut self) -> Option<&mut dyn Scene> {
        self.0.last_mut().map(|layer| layer.scene.as_mut())
    }

    /// From the bottom up.
    pub fn all(&self) -> &[Layer] {
        &self.0
    }

    /// How many times Back can be pressed before Home.
    pub fn depth(&self) -> usize {
        self.0.iter().map(|layer| 1 + usize::from(layer.origin.is_some())).sum()
    }

    pub fn origin(&self) -> Option<String> {
        self.0.last()?.origin.clone()
    }

    pub fn set_origin(&mut self, page: Option<String>) {
        if let Some(top) = self.0.last_mut() {
            top.origin = page;
        }
    }

    pub fn shown<'a>(&'a self, play: &'a Play) -> Shown<'a> {
        let game = self.top().and_then(Scene::own_game).unwrap_or(play.game());
        Shown { game, ply: self.top().and_then(Scene::earlier_ply).unwrap_or(game.plies()) }
    }

    pub fn follow_route(&mut self, route: Route, profile: &Profile) {
        match route {
            Route::Enter(scene) => self.push(scene),
            Route::Open(scene) => self.open(scene),
            Route::Play => {
                self.0.retain(|Layer { scene, .. }| !scene.is_about_open_game());
                self.open(Box::new(PlayScene::default()));
            }
            Route::SetUp(position) => self.push(Box::new(EditorScene::new(&position, profile))),
            Route::Leave(ply) => {
                self.0.pop();
                self.top_mut().into_iter().for_each(|scene| scene.resume(ply, profile));
            }
            Route::CloseAnalysis(id) => {
                self.0.retain(|Layer { scene, .. }| {
                    scene.analysis().is_none_or(|it| *it.saved().id() != id)
                });
            }
            Route::Home => self.0.clear(),
        }
    }

    fn open(&mut self, scene: Box<dyn Scene>) {
        self.0.retain(|other| kind_of(&*other.scene) != kind_of(&*scene));
        self.push(scene);
    }

    fn push(&mut self, scene: Box<dyn Scene>) {
        self.0.push(Layer { scene, origin: None });
    }

    pub fn follow_store(&mut self, profile: &mut Profile) {
        self.0.iter_mut().for_each(|layer| layer.scene.follow_store(profile));
    }

    /// Drops what belonged to the game that was open before.
    pub fn follow_switch(&mut self, switch: Switch, profile: &Profile, now: Millis) {
        if switch == Switch::Opened {
            return self.follow_route(Route::Play, profile);
        }
        self.0.retain(|Layer { scene, .. }| !scene.is_about_open_game());
        self.0.iter_mut().for_each(|layer| layer.scene.follow_switch(switch, now));
    }
}

fn kind_of(scene: &dyn Any) -> TypeId {
    scene.type_id()
}

impl<'a> Shown<'a> {
    pub fn position(self) -> &'a Position {
        &self.game.positions()[self.ply]
    }

    pub fn last_turn(self) -> Option<&'a Turn> {
        self.game.turns()[..self.ply].last()
    }
}
