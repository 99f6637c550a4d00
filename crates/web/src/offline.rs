//! The service worker: registering it, and offering a new release when one is waiting.

use gloo_timers::callback::Timeout;
use js_sys::Promise;
use longhouse_app::Event;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};

use crate::dom;

/// A browser may hold the new service worker back until the old one is idle. The button must not
/// seem dead meanwhile, and a reload either finds the new release or offers it again.
const HANDOVER_PATIENCE_MS: u32 = 5_000;

/// Absent on plain HTTP, where the site simply stays online-only.
fn container() -> Option<ServiceWorkerContainer> {
    Some(dom::window().navigator().service_worker()).filter(|container| !container.is_undefined())
}

async fn registration(
    ask: fn(&ServiceWorkerContainer) -> Promise,
) -> Option<ServiceWorkerRegistration> {
    ask(&container()?).await.ok()?.dyn_into().ok()
}

pub fn listen(send: fn(Event)) {
    spawn_local(register(send));
    dom::on_click("#update", |_| spawn_local(update()));
}

async fn register(send: fn(Event)) {
    let registration = registration(|container| container.register("service-worker.js")).await;
    let Some(registration) = registration else { return };
    watch(&registration, send);
    let found = registration.clone();
    dom::listen(&registration, "updatefound", move |_: &web_sys::Event| watch(&found, send));
    // An installed app can go for weeks without a navigation, which is when browsers look.
    dom::listen(&dom::document(), "visibilitychange", move |_: &web_sys::Event| {
        if let Some(check) =
            (!dom::document().hidden()).then(|| registration.update().ok()).flatten()
        {
            spawn_local(async { drop(check.await) });
        }
    });
}

fn watch(registration: &ServiceWorkerRegistration, send: fn(Event)) {
    offer_if_waiting(registration, send);
    if let Some(installing) = registration.installing() {
        let registration = registration.clone();
        dom::listen(&installing, "statechange", move |_: &web_sys::Event| {
            offer_if_waiting(&registration, send)
        });
    }
}

fn offer_if_waiting(registration: &ServiceWorkerRegistration, send: fn(Event)) {
    if registration.waiting().is_some() && registration.active().is_some() {
        send(Event::UpdateReady);
    }
}

/// Switches this tab, and no other, to the new release.
async fn update() {
    let reload = || drop(dom::window().location().reload());
    let registration = registration(ServiceWorkerContainer::get_registration).await;
    let waiting = registration.and_then(|registration| registration.waiting());
    match waiting.zip(container()) {
        Some((waiting, container)) => {
            dom::listen(&container, "controllerchange", move |_: &web_sys::Event| reload());
            waiting.post_message(&"activate".into()).ok();
            Timeout::new(HANDOVER_PATIENCE_MS, reload).forget();
        }
        // Another tab has activated it already.
        None => reload(),
    }
}
