//! Back closes a dialog, lesson or review rather than leaving the game.
//!
//! Each such layer has one history entry, whose state is its depth. The entry is pushed as the
//! layer opens, since Chromium skips entries pushed after Back with no gesture in between. It is
//! popped if the layer closes in another way, since a leftover would make one Back do nothing.

use std::cmp::Ordering;

use longhouse_app::{Activity, Command, Event};
use wasm_bindgen_futures::spawn_local;

use crate::{address, dom, memo::Memo, modal, shared::Shared};

pub struct BackButton {
    activity: Memo<Activity>,
    layers: Shared<Layers>,
}

struct Layers {
    send: fn(Event),
    /// Those that lie over play, in the order that they were entered. The dialogs lie over these.
    activities: Vec<Activity>,
    /// Whether the next `popstate` is our own doing.
    is_popping: bool,
}

impl BackButton {
    pub fn new(send: fn(Event)) -> Self {
        let layers = Shared::new(Layers { send, activities: Vec::new(), is_popping: false });
        layers.listen(&dom::window(), "popstate", Layers::on_popstate);
        for dialog in dom::find_all("dialog") {
            dom::on_attribute_change(&dialog, layers.callback(Layers::match_history));
        }
        Self { activity: Memo::default(), layers }
    }

    pub fn show(&mut self, activity: Activity) {
        if self.activity.changed(activity).is_some() {
            self.layers.update(move |layers| layers.enter(activity));
            // Only once the press has done all its work: a lesson takes over its dialog's entry.
            let match_history = self.layers.callback(Layers::match_history);
            spawn_local(async move { match_history() });
        }
    }
}

impl Layers {
    fn enter(&mut self, activity: Activity) {
        match self.activities.iter().position(|&entered| entered == activity) {
            _ if activity == Activity::Play => self.activities.clear(),
            Some(index) => self.activities.truncate(index + 1),
            None => self.activities.push(activity),
        }
    }

    fn count(&self) -> usize {
        self.activities.len() + modal::open_dialogs().len()
    }

    fn on_popstate(&mut self, _: &web_sys::Event) {
        let is_ours = std::mem::take(&mut self.is_popping);
        // Following a link fires this event too.
        if address::fragment().is_some() {
            return;
        }
        if is_ours || entry_depth() >= self.count() {
            self.match_history();
        } else if modal::is_any_open() {
            modal::close_top();
        } else {
            (self.send)(Event::Command(Command::Leave));
        }
    }

    fn match_history(&mut self) {
        let (depth, layers) = (entry_depth(), self.count());
        match depth.cmp(&layers) {
            _ if self.is_popping => {}
            Ordering::Less => {
                for depth in depth + 1..=layers {
                    dom::history().push_state(&depth.into(), "").ok();
                }
            }
            Ordering::Equal => {}
            Ordering::Greater => {
                let surplus = (depth - layers) as i32;
                self.is_popping = dom::history().go_with_delta(-surplus).is_ok();
            }
        }
    }
}

fn entry_depth() -> usize {
    dom::history().state().ok().and_then(|state| state.as_f64()).map_or(0, |depth| depth as usize)
}
