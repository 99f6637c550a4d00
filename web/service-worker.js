// Keeps one whole release in a cache of its own, and serves the site from it.
// `cargo xtask seal` fills in the release's name and its files.

const RELEASE = "{{release}}";
const FILES = ["{{files}}"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Caches belong to the origin, and other copies of the site may live on it.
const CACHE_PREFIX = `longhouse ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE;
const PAGE = "index.html";
/** A cache entry listing the tabs that were open when this release took over. */
const EARLIER_TABS = "earlier-tabs.json";

worker.addEventListener("install", (event) => event.waitUntil(precache()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

// An update waits until the player accepts it.
worker.addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(worker.skipWaiting());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [url] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !url.startsWith(scope)) return;
  event.respondWith(respond(request, url === scope ? scope + PAGE : url));
  if (request.mode === "navigate") event.waitUntil(dropUnusedReleases());
});

/** Fails unless every file arrives, and the browser then tries again on a later visit. */
async function precache() {
  const responses = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file, index) => cache.put(file, responses[index])));
}

/** @param {string} file */
async function download(file) {
  // Some hosts redirect index.html to its folder, and a redirected response cannot open a page.
  const response = await fetch(file === PAGE ? scope : file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
  // Reading the body frees its connection for the next file.
  const body = await response.clone().blob();
  if (file === PAGE && !(await body.text()).includes(RELEASE)) {
    throw new Error(`${PAGE} is from another release`);
  }
  return response;
}

async function takeOver() {
  const cache = await caches.open(CACHE);
  await cache.put(EARLIER_TABS, new Response(JSON.stringify(await openTabs())));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} url What to look for in the caches.
 */
async function respond(request, url) {
  // A tab that is still on an earlier release asks for that release's worker and weights.
  const releases = request.mode === "navigate" ? [CACHE] : [CACHE, ...(await otherReleases())];
  for (const cacheName of releases) {
    const cached = await caches.match(url, { cacheName, ignoreVary: true });
    if (cached) return cached;
  }
  return fetch(request);
}

/** Deletes the earlier releases once every tab that might be running one has gone. */
async function dropUnusedReleases() {
  const others = await otherReleases();
  /** @type {string[]} */
  const earlierTabs = (await (await caches.match(EARLIER_TABS, { cacheName: CACHE }))?.json()) ?? [];
  const inUse = (await openTabs()).some((tab) => earlierTabs.includes(tab));
  const updateOnItsWay = worker.registration.installing ?? worker.registration.waiting;
  if (!inUse && !updateOnItsWay) await Promise.all(others.map((name) => caches.delete(name)));
}

async function otherReleases() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

async function openTabs() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  return tabs.filter((tab) => tab.url.startsWith(scope)).map((tab) => tab.id);
}
