// The service worker, its caches, and what the page says of them.

export class OfflineCopy {
  constructor({ page }) {
    this.page = page;
    this.readiness = page.locator("#offline-state");
  }

  /** Waits until a service worker has cached everything and claimed the page. */
  isInCharge() {
    return this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated", null, { polling: 50 });
  }

  /** The name of the release that the page belongs to. */
  release() {
    return this.page.locator("meta[name=longhouse-release]").getAttribute("content");
  }

  cacheCount() {
    return this.page.evaluate(async () => (await caches.keys()).length);
  }

  /** Has the browser look for a new release, and waits until it has taken or refused it. */
  lookForUpdate() {
    return this.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing?.state === "installing") await new Promise((resolve) => (installing.onstatechange = resolve));
    });
  }
}
