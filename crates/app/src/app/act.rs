//! Acting on a scene or the profile, and what follows from it on the board.

use longhouse_rules::Position;

use super::App;
use crate::{
    game::clock::Millis,
    interface::{
        event::{Effect, Sound},
        view::Status,
    },
    profile::{Profile, Switch},
    scene::{Context, Route, Scene, Shown},
    wording,
};

/// Reading thousands of stored games would take frames from a move in motion.
const READING_PAUSE: Millis = 1_000;

/// When any of this changes, a selection or a remark is out of date.
#[derive(PartialEq)]
struct BoardState {
    position: Position,
    ply: usize,
    is_movable: bool,
}

impl App {
    pub(super) fn with_profile<T>(&mut self, action: impl FnOnce(&mut Profile) -> T) -> T {
        self.act(|_, cx| action(cx.profile))
    }

    pub(super) fn go(&mut self, route: Route) {
        self.act(|_, cx| cx.go(route));
    }

    /// At Home it does nothing.
    pub(super) fn in_scene(&mut self, action: impl FnOnce(&mut dyn Scene, &mut Context<'_>)) {
        self.act(|scene, cx| scene.map(|scene| action(scene, cx)));
    }

    /// Runs an action on the scene that has the board, if any, and then draws the consequences:
    /// a change of scene or of game, a move to animate, a piece in hand that no longer is.
    pub(super) fn act<T>(
        &mut self,
        action: impl FnOnce(Option<&mut dyn Scene>, &mut Context<'_>) -> T,
    ) -> T {
        let before = self.board_state();
        let (profile, effects, now) = (&mut self.profile, &mut self.effects, self.clock.now());
        let mut cx = Context { profile, effects, now, remark: None, route: None, visit: None };
        let result = action(self.scenes.top_mut(), &mut cx);
        let Context { remark, route, visit, .. } = cx;

        let mut is_new_scene = route.is_some();
        route.into_iter().for_each(|route| self.scenes.follow_route(route, &self.profile));
        match self.profile.take_switch() {
            Some(switch) => is_new_scene |= self.follow_switch(switch),
            None if self.scenes.top().is_none() => {}
            None => self.animate_if_next_to(&before),
        }
        if is_new_scene || self.board_state() != before {
            self.input.reset();
            self.remark = None;
        }
        remark.into_iter().for_each(|remark| self.say(remark));
        visit.into_iter().for_each(|place| self.visit(place));
        result
    }

    /// Tells whether that has brought play back onto the board.
    fn follow_switch(&mut self, switch: Switch) -> bool {
        self.scenes.follow_switch(switch, &self.profile, self.clock.now());
        self.supervisor.cancel();
        match switch {
            Switch::Opened | Switch::Deleted => self.notices.clear_about_game(),
            Switch::Branched => self.notices.post_about_game(wording::notices::GAME_BRANCHED),
            Switch::ChangedElsewhere => {}
        }
        self.scenes.top().and_then(Scene::own_game).is_none()
    }

    pub(super) fn say(&mut self, remark: Status) {
        self.remark = Some(remark);
        self.announcements = self.announcements.wrapping_add(1);
    }

    pub(super) fn shown(&self) -> Shown<'_> {
        self.scenes.shown(self.profile.play())
    }

    fn board_state(&self) -> BoardState {
        let (shown, is_movable) = (self.shown(), self.is_movable());
        BoardState { position: *shown.position(), ply: shown.ply, is_movable }
    }

    pub(super) fn is_movable(&self) -> bool {
        self.scenes.top().is_some_and(|scene| scene.is_movable(self.profile.play()))
    }

    fn animate_if_next_to(&mut self, before: &BoardState) {
        let Shown { game, ply } = self.shown();
        if ply == before.ply + 1 && game.positions()[before.ply] == before.position {
            self.animate_last_turn();
        }
    }

    pub(super) fn animate_last_turn(&mut self) {
        let Some(turn) = self.shown().last_turn().cloned() else { return };
        let sound = match (turn.mv.origin(), turn.captures.len()) {
            (None, hits) => Sound::Stone { hits },
            (_, 0) => Sound::Move,
            (_, _) => Sound::Capture,
        };
        let dragged = self.input.was_dropped(turn.mv);
        self.effects.extend([Effect::Sound(sound), Effect::Animate { turn, dragged }]);
        self.reads_from = self.clock.now() + READING_PAUSE;
    }
}
