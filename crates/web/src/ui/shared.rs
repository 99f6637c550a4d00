//! State that a part of the page shares with its own listeners.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use wasm_bindgen::JsCast;
use web_sys::EventTarget;

use crate::ui::dom;

type Task<T> = Box<dyn FnOnce(&mut T)>;

/// A handle that runs one task at a time. A task can set off another: the DOM fires some events
/// in the middle of our calls, and a part that sends an event is at once shown the result.
pub struct Shared<T> {
    /// `None` only while it is being made.
    state: Rc<RefCell<Option<T>>>,
    queue: Rc<RefCell<VecDeque<Task<T>>>>,
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self { state: Rc::clone(&self.state), queue: Rc::clone(&self.queue) }
    }
}

impl<T: 'static> Shared<T> {
    pub fn new(state: T) -> Self {
        Self::new_cyclic(|_| state)
    }

    /// For state that keeps a handle to itself, and so lives as long as the page.
    pub fn new_cyclic(make: impl FnOnce(Self) -> T) -> Self {
        let shared = Self { state: Rc::default(), queue: Rc::default() };
        shared.state.replace(Some(make(shared.clone())));
        shared
    }

    /// Runs the task now, or else as soon as the running one has finished.
    pub fn update(&self, task: impl FnOnce(&mut T) + 'static) {
        self.queue.borrow_mut().push_back(Box::new(task));
        let Ok(mut state) = self.state.try_borrow_mut() else { return };
        let Some(state) = state.as_mut() else { return };
        let next = || self.queue.borrow_mut().pop_front();
        while let Some(task) = next() {
            task(state);
        }
    }

    /// A callback that runs `task` on the state.
    pub fn callback(&self, task: fn(&mut T)) -> impl Fn() + use<T> {
        let shared = self.clone();
        move || shared.update(task)
    }

    /// Hands each DOM event of this name to `listener`, with the state.
    pub fn listen<E: JsCast + Clone + 'static>(
        &self,
        target: &EventTarget,
        name: &'static str,
        listener: fn(&mut T, &E),
    ) {
        dom::listen(target, name, self.bind(listener));
    }

    /// The same for events anywhere on the page, before any other listener hears of them.
    pub fn intercept<E: JsCast + Clone + 'static>(
        &self,
        name: &'static str,
        listener: fn(&mut T, &E),
    ) {
        dom::intercept(name, self.bind(listener));
    }

    fn bind<E: Clone + 'static>(&self, listener: fn(&mut T, &E)) -> impl Fn(&E) + use<T, E> {
        let shared = self.clone();
        move |event| {
            let event = event.clone();
            shared.update(move |state| listener(state, &event));
        }
    }
}
