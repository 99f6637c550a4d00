//! Saving a comment costs as much as its analysis is large, so keys only gather until a pause.

use super::App;
use crate::{
    game::clock::Millis,
    interface::event::{Event, Gesture},
};

const PAUSE: Millis = 700;
/// The most typing that a crash can take.
const LONGEST_WAIT: Millis = 5_000;

pub(super) struct Typed {
    text: String,
    since: Millis,
    pub due: Millis,
}

impl App {
    pub(super) fn keep_typing(&mut self, text: String) {
        let now = self.clock.now();
        let since = self.typed.as_ref().map_or(now, |typed| typed.since);
        self.typed = Some(Typed { text, since, due: (now + PAUSE).min(since + LONGEST_WAIT) });
    }

    /// Anything else that happens, the page being hidden included, finds the comment in place.
    pub(super) fn apply_typing_before(&mut self, event: &Event) {
        let is_due = self.typed.as_ref().is_some_and(|typed| typed.due <= self.clock.now());
        let can_wait =
            matches!(event, Event::Gesture(Gesture::Comment(_)) | Event::Worker(_) | Event::Wake);
        if let Some(Typed { text, .. }) = self.typed.take_if(|_| is_due || !can_wait) {
            self.in_scene(|scene, cx| scene.respond(Gesture::Comment(text), cx));
        }
    }
}
