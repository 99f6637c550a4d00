//! Back closes a dialog or leaves a scene, and leaves the site only from Home.
//!
//! Each such layer has one history entry, whose state is its depth. The entry is pushed as the
//! layer opens, since Chromium skips entries pushed after Back with no gesture in between. It is
//! popped if the layer closes in another way, since a leftover would make one Back do nothing.

use std::cmp::Ordering;

use longhouse_app::{Command, Event};
use wasm_bindgen_futures::spawn_local;

use crate::{
    browser::address,
    dialogs::modal,
    ui::{dom, memo::Memo, shared::Shared},
};

pub struct BackButton {
    scenes: Memo<usize>,
    layers: Shared<Layers>,
}

struct Layers {
    send: fn(Event),
    /// How many lie over Home. The dialogs lie over these.
    scenes: usize,
    /// Whether the next `popstate` is our own doing.
    is_popping: bool,
}

impl BackButton {
    pub fn new(send: fn(Event)) -> Self {
        let layers = Shared::new(Layers { send, scenes: 0, is_popping: false });
        layers.listen(&dom::window(), "popstate", Layers::on_popstate);
        for dialog in dom::find_all("dialog") {
            dom::on_attribute_change(&dialog, layers.callback(Layers::match_history));
        }
        Self { scenes: Memo::default(), layers }
    }

    pub fn show(&mut self, scenes: usize) {
        if self.scenes.changed(scenes).is_some() {
            self.layers.update(move |layers| layers.scenes = scenes);
            // Only once the press has done all its work: a lesson takes over its dialog's entry.
            let match_history = self.layers.callback(Layers::match_history);
            spawn_local(async move { match_history() });
        }
    }
}

impl Layers {
    fn count(&self) -> usize {
        self.scenes + modal::open_dialogs().len()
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
