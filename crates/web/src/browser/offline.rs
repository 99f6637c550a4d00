//! The service worker: registering it, telling whether the site is ready offline, and offering a
//! new release when one is waiting.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo_timers::callback::Timeout;
use js_sys::Promise;
use longhouse_app::{Event, words};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{
    MessageEvent, ServiceWorkerContainer, ServiceWorkerRegistration, ServiceWorkerState,
};

use crate::ui::dom::{self, ElementExt};

/// A browser may hold the new service worker back until the old one is idle. The button must not
/// seem dead meanwhile, and a reload either finds the new release or offers it again.
const HANDOVER_PATIENCE_MS: u32 = 5_000;
/// It doubles with each failure, so that a host that stays broken is not pestered.
const FIRST_RETRY_MS: u32 = 5_000;
const LONGEST_RETRY_MS: u32 = 3_600_000;

#[derive(Clone, Copy)]
enum Readiness {
    Ready,
    Downloading,
    Incomplete,
    Unavailable,
}

impl Readiness {
    /// The service worker's answer to `check`.
    fn from_message(message: &MessageEvent) -> Option<Self> {
        match message.data().as_string()?.as_str() {
            "ready" => Some(Self::Ready),
            "downloading" => Some(Self::Downloading),
            "incomplete" => Some(Self::Incomplete),
            "unavailable" => Some(Self::Unavailable),
            _ => None,
        }
    }

    fn show(self) {
        dom::find("#offline-state").set_text(match self {
            Self::Ready => words::OFFLINE_READY,
            Self::Downloading => words::OFFLINE_DOWNLOADING,
            Self::Incomplete => words::OFFLINE_INCOMPLETE,
            Self::Unavailable => words::OFFLINE_UNAVAILABLE,
        });
    }
}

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
    dom::on_click("#update", |_| spawn_local(update()));
    let Some(container) = container() else { return Readiness::Unavailable.show() };
    let copy = Rc::new(OfflineCopy {
        send,
        registration: RefCell::default(),
        retry: Cell::default(),
        retry_ms: Cell::new(FIRST_RETRY_MS),
    });
    copy.check();

    let this = copy.clone();
    dom::listen(&container, "message", move |message: &MessageEvent| {
        if let Some(readiness) = Readiness::from_message(message) {
            this.report(readiness);
        }
    });
    let this = copy.clone();
    dom::on_click("[data-open=settings]", move |_| this.check());
    let this = copy.clone();
    dom::listen(&dom::window(), "online", move |_: &web_sys::Event| this.check());
    dom::listen(&dom::document(), "visibilitychange", move |_: &web_sys::Event| {
        if !dom::document().hidden() {
            copy.check();
            copy.look_for_update();
        }
    });
}

struct OfflineCopy {
    send: fn(Event),
    registration: RefCell<Option<ServiceWorkerRegistration>>,
    retry: Cell<Option<Timeout>>,
    retry_ms: Cell<u32>,
}

impl OfflineCopy {
    /// Has the copy made, or checked and refilled. A browser forgets a registration whose first
    /// install failed, and registering again is free if it has not.
    fn check(self: &Rc<Self>) {
        let this = self.clone();
        spawn_local(async move {
            let found = registration(|container| container.register("service-worker.js")).await;
            let Some(found) = found else { return this.report(Readiness::Incomplete) };
            if this.registration.replace(Some(found.clone())).as_ref() != Some(&found) {
                let (this, updating) = (this.clone(), found.clone());
                this.watch(&found);
                dom::listen(&found, "updatefound", move |_: &web_sys::Event| this.watch(&updating));
            } else {
                this.ask_readiness(&found);
            }
        });
    }

    /// Follows the release that is installing, and offers it once it waits.
    fn watch(self: &Rc<Self>, registration: &ServiceWorkerRegistration) {
        let (this, watched) = (self.clone(), registration.clone());
        let on_change = move || {
            this.ask_readiness(&watched);
            if watched.waiting().is_some() && watched.active().is_some() {
                (this.send)(Event::UpdateReady);
            }
        };
        on_change();
        if let Some(installing) = registration.installing() {
            dom::listen(&installing, "statechange", move |_: &web_sys::Event| on_change());
        }
    }

    fn ask_readiness(self: &Rc<Self>, registration: &ServiceWorkerRegistration) {
        let coming = registration.installing().or(registration.waiting());
        match (registration.active(), coming) {
            (Some(active), _) => drop(active.post_message(&"check".into())),
            (None, Some(coming)) if coming.state() != ServiceWorkerState::Redundant => {
                self.report(Readiness::Downloading)
            }
            (None, _) => self.report(Readiness::Incomplete),
        }
    }

    fn report(self: &Rc<Self>, readiness: Readiness) {
        readiness.show();
        match readiness {
            Readiness::Incomplete => {
                let (this, wait) = (self.clone(), self.retry_ms.get());
                self.retry.set(Some(Timeout::new(wait, move || this.retry())));
            }
            Readiness::Ready => self.retry_ms.set(FIRST_RETRY_MS),
            Readiness::Downloading | Readiness::Unavailable => {}
        }
    }

    fn retry(self: &Rc<Self>) {
        self.retry_ms.update(|wait| (2 * wait).min(LONGEST_RETRY_MS));
        self.check();
    }

    /// An installed app can go for weeks without a navigation, which is when browsers look.
    fn look_for_update(&self) {
        if let Some(Ok(search)) = self.registration.borrow().as_ref().map(|found| found.update()) {
            spawn_local(async { drop(search.await) });
        }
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
