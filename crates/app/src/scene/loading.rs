//! Holds the place of a puzzle or a lesson until its file has come.

use longhouse_rules::Move;

use super::{
    bookmark::Bookmark,
    contract::{Context, Scene},
};
use crate::{
    interface::{
        event::Command,
        view::{Availability, SceneView, Stage},
    },
    profile::{Profile, play::Play},
    share::link::Place,
    wording,
};

pub(crate) struct LoadingScene(pub Place);

impl Scene for LoadingScene {
    fn bookmark(&self) -> Bookmark {
        Bookmark::Place(self.0.clone())
    }

    fn awaited(&self) -> Option<&Place> {
        Some(&self.0)
    }

    fn is_movable(&self, _: &Play) -> bool {
        false
    }

    fn make_move(&mut self, _: Move, _: &mut Context<'_>) {}

    fn availability(&self, _: Command, _: &Play) -> Availability {
        Availability::Hidden
    }

    fn run(&mut self, _: Command, _: &mut Context<'_>) {}

    fn present<'a>(&'a self, stage: &mut Stage<'a>, _: &'a Profile) -> SceneView<'a> {
        stage.status = wording::puzzles::loading();
        SceneView::Loading
    }
}
