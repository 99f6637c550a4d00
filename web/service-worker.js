// Keeps one whole release in a cache of its own, and serves the site from it.
// A file is checked whenever it enters or leaves that cache.
// `cargo xtask seal` fills in the release's name and its files.

const RELEASE = "{{release}}";
/** @type {Record<string, string>} Each file's SHA-256, in hex. */
const HASHES = { "{{files}}": "" };
const FILES = Object.keys(HASHES);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Caches belong to the origin, and other copies of the site may live on it.
const CACHE_PREFIX = `longhouse ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE;
const PAGE = "index.html";
/** A cache entry listing the tabs that were open when this release took over. */
const EARLIER_TABS = "earlier-tabs.json";
/** The id of the page's last element. */
const END_OF_PAGE = "end-of-page";
const RETRY_DELAYS_MS = [500, 2000];
/** Enough for the largest file on a slow connection. */
const DOWNLOAD_LIMIT_MS = 180_000;

/** A port of this machine serves one project today and another tomorrow. A real host is trusted to stay ours. */
const IS_LOCAL = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(worker.location.hostname);
/** How long a page waits for a local server to show whose it is. */
const LOCAL_PATIENCE_MS = 1000;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(worker.skipWaiting());
  if (event.data === "check") event.waitUntil(checkAndRefill((readiness) => event.source?.postMessage(readiness)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [url] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !url.startsWith(scope)) return;
  const file = url.slice(scope.length) || PAGE;
  if (request.mode !== "navigate") return event.respondWith(respond(request, file));

  const retired = retireIfReplaced();
  const patience = new Promise((resolve) => setTimeout(resolve, LOCAL_PATIENCE_MS, false));
  // The redirect asks again, and this time no service worker is in the way.
  const answer = (/** @type {boolean} */ isRetired) => (isRetired ? Response.redirect(request.url) : respond(request, file));
  event.respondWith(Promise.race([retired, patience]).then(answer));
  event.waitUntil(Promise.all([retired, dropUnusedReleases()]));
});

/** Unregisters and deletes the offline copy if another site now has this local address. Tells whether it has. */
async function retireIfReplaced() {
  const isReplaced = IS_LOCAL && (await isForeign("service-worker.js", EARLIER_TABS)) && (await isForeign(scope, "longhouse-release"));
  if (!isReplaced) return false;
  await worker.registration.unregister();
  await Promise.all([CACHE, ...(await otherReleases())].map((name) => caches.delete(name)));
  return true;
}

/**
 * Whether the server answers, but not with our file. One that is down or failing may still be ours.
 * @param {string} url
 * @param {string} mark Text that the file has in every release.
 */
async function isForeign(url, mark) {
  try {
    const response = await fetch(url, { cache: "no-store", redirect: "manual" });
    return response.status < 500 && !(await response.text()).includes(mark);
  } catch {
    return false;
  }
}

/** Fails unless every file arrives. An update then waits until the player accepts it, if the player can. */
async function install() {
  await fill(FILES);
  const working = await Promise.all((await otherReleases()).map(canStart));
  if (working.includes(false)) await worker.skipWaiting();
}

/**
 * Tells whether the site is ready offline, and makes it so if it can.
 * @param {(readiness: "ready" | "downloading" | "incomplete" | "unavailable") => void} tell
 */
async function checkAndRefill(tell) {
  if (FILES.length === 0) return tell("unavailable");
  try {
    const cached = await Promise.all(FILES.map(fromCache));
    const missing = FILES.filter((_, index) => !cached[index]);
    if (missing.length > 0) {
      tell("downloading");
      await fill(missing);
    }
    tell("ready");
  } catch {
    tell("incomplete");
  }
}

/**
 * Caches none of the files unless all of them arrive.
 * @param {string[]} files
 */
async function fill(files) {
  const responses = await Promise.all(files.map(downloadWithRetries));
  await Promise.all(files.map((file, index) => store(file, responses[index])));
}

/** @param {string} file */
async function downloadWithRetries(file) {
  let response = await download(file, "no-cache");
  for (const delay of RETRY_DELAYS_MS) {
    if (response) break;
    await new Promise((resolve) => setTimeout(resolve, delay));
    // The browser's own cache may be what holds the wrong file.
    response = await download(file, "reload");
  }
  if (!response) throw new Error(`${file} is missing, damaged or from another release`);
  return response;
}

/**
 * The file from the host, if it arrives intact.
 * @param {string} file
 * @param {RequestCache} cache
 */
function download(file, cache) {
  const signal = AbortSignal.timeout?.(DOWNLOAD_LIMIT_MS);
  // Some hosts redirect index.html to its folder, and a redirected response cannot open a page.
  return ifIntact(file, fetch(file === PAGE ? scope : file, { cache, signal }));
}

/** @param {string} file */
function fromCache(file) {
  return ifIntact(file, caches.match(file, { cacheName: CACHE, ignoreVary: true }));
}

/**
 * @param {string} file
 * @param {Response} response
 */
async function store(file, response) {
  await (await caches.open(CACHE)).put(file, response);
}

/**
 * The response, if it comes and is this release's file.
 * @param {string} file
 * @param {Promise<Response | undefined>} pending
 */
async function ifIntact(file, pending) {
  try {
    const response = await pending;
    return response?.ok && (await isIntact(file, response.clone())) ? response : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} file
 * @param {Response} response
 */
async function isIntact(file, response) {
  // Some hosts minify the page or add to it, so it has only to be whole and of this release.
  if (file === PAGE) {
    const html = await response.text();
    return html.includes(RELEASE) && html.includes(END_OF_PAGE);
  }
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("") === HASHES[file];
}

/**
 * Whether an earlier release's page can start, and so offer the update. That release may have
 * cached whatever the host sent, and its hashes are not known here.
 * @param {string} cacheName
 */
async function canStart(cacheName) {
  const cached = (file = "none") => caches.match(file, { cacheName, ignoreVary: true });
  const html = await (await cached(PAGE))?.text();
  // Then the page comes from the host.
  if (html === undefined) return true;
  const script = await (await cached(html.match(/page-\w+\.js/)?.[0]))?.text();
  const wasm = await (await cached(html.match(/page-\w+\.wasm/)?.[0]))?.arrayBuffer();
  const isWhole = html.includes(END_OF_PAGE) || html.includes("</html>");
  const endsInExport = /\bexport\b[^;]*\bdefault\b[^;]*;?\s*$/.test(script ?? "");
  return isWhole && endsInExport && wasm !== undefined && WebAssembly.validate(wasm);
}

async function takeOver() {
  const cache = await caches.open(CACHE);
  await cache.put(EARLIER_TABS, new Response(JSON.stringify(await openTabs())));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} file Its address within the site.
 */
async function respond(request, file) {
  if (FILES.includes(file)) {
    const response = (await fromCache(file)) ?? (await refill(file));
    // The host may have moved on to a later release, whose page is as good.
    return response ?? (file === PAGE ? fetch(request) : Response.error());
  }
  // A tab that is still on an earlier release asks for that release's worker and weights.
  for (const cacheName of request.mode === "navigate" ? [] : await otherReleases()) {
    const cached = await caches.match(file, { cacheName, ignoreVary: true });
    if (cached) return cached;
  }
  return fetch(request);
}

/** @param {string} file */
async function refill(file) {
  const response = await download(file, "reload");
  // With no room to keep it, it still serves this once.
  if (response) await store(file, response.clone()).catch(() => {});
  return response;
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
