//! A friend's link and the stored game part ways, and the player chooses. Both have been kept.

use longhouse_rules::{Game, Move};

use super::interface::{Context, Route, Scene};
use crate::{
    interface::{
        event::Command,
        view::{Activity, Arrow, Availability, Tint, View},
    },
    profile::{Profile, play::Play},
    share::link::Link,
    wording,
};

pub(crate) struct ContradictionScene {
    pub link: Link,
    /// How many they have in common.
    pub plies: usize,
}

impl Scene for ContradictionScene {
    fn activity(&self) -> Activity {
        Activity::Retry
    }

    fn earlier_ply(&self) -> Option<usize> {
        Some(self.plies)
    }

    fn is_movable(&self, _: &Play) -> bool {
        false
    }

    fn make_move(&mut self, _: Move, _: &mut Context<'_>) {}

    fn availability(&self, command: Command, _: &Play) -> Availability {
        Availability::shown_if(matches!(command, Command::Leave | Command::FollowLink))
    }

    fn run(&mut self, command: Command, cx: &mut Context<'_>) {
        if command == Command::FollowLink {
            cx.profile.follow_contradiction(&self.link);
        }
        cx.go(Route::Leave);
    }

    fn present<'a>(&'a self, view: &mut View<'a>, profile: &'a Profile) {
        let arrow = |game: &Game, tint| game.moves().nth(self.plies).map(|mv| Arrow::of(mv, tint));
        let theirs = Some(&self.link.game).filter(|game| game.start() == view.game.start());
        let theirs = theirs.and_then(|game| arrow(game, Tint::Mistake));
        view.board.arrows.extend(arrow(view.game, Tint::Advice).into_iter().chain(theirs));
        view.title = wording::friends::CONTRADICTION_TITLE.to_owned();
        view.status = wording::friends::contradiction(profile.play(), &self.link, self.plies);
        view.is_contradicted = true;
    }
}
