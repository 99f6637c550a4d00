//! The service worker: registering it, and offering a new release when one is waiting.

use longhouse_app::Event;
use wasm_bindgen::JsCast;
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};

use crate::{dom, page::dispatch};

/// Absent on plain HTTP, where the site simply stays online-only.
fn container() -> Option<ServiceWorkerContainer> {
    Some(dom::window().navigator().service_worker()).filter(|container| !container.is_undefined())
}

async fn registration() -> Option<ServiceWorkerRegistration> {
    container()?.register("service-worker.js").await.ok()?.dyn_into().ok()
}

pub async fn register() {
    let Some(registration) = registration().await else { return };
    watch(&registration);
    let found = registration.clone();
    dom::listen(&registration, "updatefound", move |_: &web_sys::Event| watch(&found));
    // An installed app can go for weeks without a navigation, which is when browsers look.
    dom::listen(&dom::document(), "visibilitychange", move |_: &web_sys::Event| {
        if let Some(check) =
            (!dom::document().hidden()).then(|| registration.update().ok()).flatten()
        {
            wasm_bindgen_futures::spawn_local(async { drop(check.await) });
        }
    });
}

fn watch(registration: &ServiceWorkerRegistration) {
    offer_if_waiting(registration);
    if let Some(installing) = registration.installing() {
        let registration = registration.clone();
        dom::listen(&installing, "statechange", move |_: &web_sys::Event| {
            offer_if_waiting(&registration)
        });
    }
}

fn offer_if_waiting(registration: &ServiceWorkerRegistration) {
    if registration.waiting().is_some() && registration.active().is_some() {
        dispatch(Event::UpdateReady);
    }
}

/// Switches this tab, and no other, to the new release.
pub async fn update() {
    let reload = || drop(dom::window().location().reload());
    let waiting = registration().await.and_then(|registration| registration.waiting());
    match waiting.zip(container()) {
        Some((waiting, container)) => {
            dom::listen(&container, "controllerchange", move |_: &web_sys::Event| reload());
            waiting.post_message(&"activate".into()).ok();
        }
        // Another tab has activated it already.
        None => reload(),
    }
}
