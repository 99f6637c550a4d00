//! A thin layer over web-sys. Selectors and names are our own, so a failure here is a bug.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_render::request_animation_frame;
use gloo_timers::callback::Timeout;
use js_sys::Number;
use wasm_bindgen::{JsCast, UnwrapThrowExt, closure::Closure};
use web_sys::{
    Document, Element, Event, EventTarget, History, HtmlElement, HtmlTemplateElement,
    MediaQueryList, MutationObserver, MutationObserverInit, ResizeObserver, Window,
};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn root() -> Element {
    document().document_element().unwrap_throw()
}

pub fn media(query: &str) -> MediaQueryList {
    window().match_media(query).unwrap_throw().unwrap_throw()
}

pub fn history() -> History {
    window().history().unwrap_throw()
}

/// A number as the browser writes it, which keeps Rust's formatter of floats out of the page.
pub fn decimal(number: f64) -> String {
    Number::from(number).to_string_with_radix(10).unwrap_throw().into()
}

/// Runs a task once the next frame has been painted, which in a hidden tab it never is.
pub fn after_next_paint(task: impl FnOnce() + 'static) {
    std::mem::forget(request_animation_frame(|_| drop(Timeout::new(0, task).forget())));
}

/// The page's first element that matches.
pub fn find(selector: &str) -> Element {
    root().find(selector)
}

pub fn find_all(selector: &str) -> Vec<Element> {
    root().find_all(selector)
}

/// A copy of the element in a `<template>`.
pub fn instantiate(template: &str) -> Element {
    let content = find(template).unchecked_into::<HtmlTemplateElement>().content();
    let original = content.first_element_child().unwrap_throw();
    document().import_node_with_deep(&original, true).unwrap_throw().unchecked_into()
}

pub fn create(tag: &str) -> Element {
    document().create_element(tag).unwrap_throw()
}

/// Listens for as long as the page lives. The listener may prevent the default.
pub fn listen<E: JsCast>(
    target: &EventTarget,
    name: &'static str,
    mut listener: impl FnMut(&E) + 'static,
) {
    listen_to_any(target, name, Box::new(move |event| listener(event.unchecked_ref())));
}

/// Not generic, so that the page has one copy of it.
fn listen_to_any(target: &EventTarget, name: &'static str, listener: Box<dyn FnMut(&Event)>) {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, name, options, listener).forget();
}

/// Listens to the whole page, ahead of every other listener.
pub fn intercept<E: JsCast>(name: &'static str, listener: impl Fn(&E) + 'static) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let listener = move |event: &Event| listener(event.unchecked_ref());
    EventListener::new_with_options(&window(), name, options, listener).forget();
}

/// Listens for changes of an element's size.
pub fn on_resize(element: &Element, listener: impl Fn() + 'static) {
    let listener = Closure::<dyn Fn()>::new(listener).into_js_value();
    ResizeObserver::new(listener.unchecked_ref()).unwrap_throw().observe(element);
}

/// Listens for changes of an element's attributes, and hears of them once the change's own
/// listener has returned.
pub fn on_attribute_change(element: &Element, listener: impl Fn() + 'static) {
    let (listener, options) = (Closure::<dyn Fn()>::new(listener), MutationObserverInit::new());
    options.set_attributes(true);
    let observer = MutationObserver::new(listener.into_js_value().unchecked_ref()).unwrap_throw();
    observer.observe_with_options(element, &options).unwrap_throw();
}

/// The event's target, or the nearest element around it, that matches.
pub fn target_within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.within(selector)
}

/// Listens for clicks on whatever matches, now or later.
pub fn on_click(selector: &'static str, mut listener: impl FnMut(Element) + 'static) {
    listen(&document(), "click", move |event: &Event| {
        if let Some(element) = target_within(event, selector) {
            listener(element);
        }
    });
}

/// Setters that leave the DOM alone when nothing changes, so that neither layout nor a screen
/// reader stirs. Text only ever goes in as text.
pub trait ElementExt {
    fn find(&self, selector: &str) -> Element;
    fn try_find(&self, selector: &str) -> Option<Element>;
    fn find_all(&self, selector: &str) -> Vec<Element>;
    /// The element itself, or the nearest around it, that matches.
    fn within(&self, selector: &str) -> Option<Element>;
    fn attribute(&self, name: &str) -> String;
    fn set(&self, name: &str, value: &str);
    fn set_or_remove(&self, name: &str, value: Option<&str>);
    fn flag(&self, name: &str, is_on: bool);
    fn show(&self, is_shown: bool);
    fn set_style(&self, property: &str, value: &str);
    fn set_text(&self, text: &str);
    /// Sets the text of the first element within it that matches each selector.
    fn fill(&self, texts: &[(&str, &str)]);
    /// Sets a live region's text, so that it is read out even if it is the same as before.
    fn announce(&self, text: &str);
    fn add(&self, child: &Element);
    fn add_text(&self, tag: &str, text: &str) -> Element;
    fn clear(&self);
    fn take_focus(&self);
}

impl ElementExt for Element {
    fn find(&self, selector: &str) -> Element {
        self.try_find(selector).unwrap_or_else(|| panic!("no {selector} on the page"))
    }

    fn try_find(&self, selector: &str) -> Option<Element> {
        self.query_selector(selector).unwrap_throw()
    }

    fn find_all(&self, selector: &str) -> Vec<Element> {
        let nodes = self.query_selector_all(selector).unwrap_throw();
        (0..nodes.length())
            .filter_map(|index| nodes.get(index))
            .map(JsCast::unchecked_into)
            .collect()
    }

    fn within(&self, selector: &str) -> Option<Element> {
        self.closest(selector).unwrap_throw()
    }

    fn attribute(&self, name: &str) -> String {
        self.get_attribute(name).unwrap_or_default()
    }

    fn set(&self, name: &str, value: &str) {
        self.set_or_remove(name, Some(value));
    }

    fn set_or_remove(&self, name: &str, value: Option<&str>) {
        match value {
            _ if self.get_attribute(name).as_deref() == value => {}
            Some(value) => self.set_attribute(name, value).unwrap_throw(),
            None => self.remove_attribute(name).unwrap_throw(),
        }
    }

    fn flag(&self, name: &str, is_on: bool) {
        self.toggle_attribute_with_force(name, is_on).unwrap_throw();
    }

    fn show(&self, is_shown: bool) {
        self.flag("hidden", !is_shown);
    }

    fn set_style(&self, property: &str, value: &str) {
        self.unchecked_ref::<HtmlElement>().style().set_property(property, value).unwrap_throw();
    }

    fn set_text(&self, text: &str) {
        if self.text_content().as_deref() != Some(text) {
            self.set_text_content(Some(text));
        }
    }

    fn fill(&self, texts: &[(&str, &str)]) {
        texts.iter().for_each(|(selector, text)| self.find(selector).set_text(text));
    }

    fn announce(&self, text: &str) {
        // Browsers tell a screen reader only of a difference, and a no-break space is one.
        let difference = if self.text_content().as_deref() == Some(text) { "\u{a0}" } else { "" };
        self.set_text(&format!("{text}{difference}"));
    }

    fn add(&self, child: &Element) {
        self.append_child(child).unwrap_throw();
    }

    fn add_text(&self, tag: &str, text: &str) -> Element {
        let child = create(tag);
        child.set_text(text);
        self.add(&child);
        child
    }

    fn clear(&self) {
        self.set_text_content(None);
    }

    fn take_focus(&self) {
        self.unchecked_ref::<HtmlElement>().focus().unwrap_throw();
    }
}
