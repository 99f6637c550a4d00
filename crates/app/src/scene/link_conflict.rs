//! A friend's link and the stored game part ways, and the player chooses. Both have been kept.

use longhouse_rules::{Game, Move};

use super::{
    bookmark::Bookmark,
    contract::{Context, Route, Scene},
};
use crate::{
    interface::{
        event::Command,
        view::{Arrow, Availability, SceneView, Stage, Tint},
    },
    profile::{Profile, play::Play},
    share::link::Link,
    wording,
};

pub(crate) struct LinkConflictScene {
    pub link: Link,
    /// How many they have in common.
    pub plies: usize,
}

impl Scene for LinkConflictScene {
    fn bookmark(&self) -> Bookmark {
        Bookmark::LinkConflict(self.link.clone())
    }

    fn is_about_open_game(&self) -> bool {
        true
    }

    fn earlier_ply(&self) -> Option<usize> {
        Some(self.plies)
    }

    fn is_movable(&self, _: &Play) -> bool {
        false
    }

    fn make_move(&mut self, _: Move, _: &mut Context<'_>) {}

    fn availability(&self, command: Command, _: &Play) -> Availability {
        Availability::shown_if(command == Command::AcceptFriendsVersion)
    }

    fn run(&mut self, _: Command, cx: &mut Context<'_>) {
        cx.profile.accept_friends_version(&self.link);
        cx.go(Route::Leave(None));
    }

    fn present<'a>(&'a self, stage: &mut Stage<'a>, profile: &'a Profile) -> SceneView<'a> {
        let arrow = |game: &Game, tint| game.moves().nth(self.plies).map(|mv| Arrow::of(mv, tint));
        let theirs = Some(&self.link.game).filter(|game| game.start() == stage.game.start());
        let theirs = theirs.and_then(|game| arrow(game, Tint::Mistake));
        stage.board.arrows.extend(arrow(stage.game, Tint::Advice).into_iter().chain(theirs));
        stage.heading.title = wording::friends::LINK_CONFLICT_TITLE.to_owned();
        stage.status = wording::friends::link_conflict(profile.play(), &self.link, self.plies);
        SceneView::LinkConflict
    }
}
