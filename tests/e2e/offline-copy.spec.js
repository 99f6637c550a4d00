// The offline copy holds only intact files, mends itself, and says how it stands.
import { expect, test } from "../support/fixtures.js";
import { nextBuild } from "../support/host.js";

const GAME = { game: "brandubh", moves: "d2e2" };
const READY = "Ready to play offline";
const NOT_READY = "Not ready offline";
const PAGE_WASM = /page-.*\.wasm$/;
const PAGE_SCRIPT = /page-.*\.js$/;
const PAGE = /index\.html$/;
const WEIGHTS = /flip-8\.bin$/;
/** How long the page waits before it tries again to make its copy. */
const RETRY_MS = 5000;

test.use({ serviceWorkers: "allow" });

const half = (body) => body.subarray(0, body.length / 2);
const indexPage = (body, build) => build.get("index.html");

/** Spoils the answers for a file, after `skip` good ones, `times` times. */
function spoil(host, build, file, change, { skip = 0, times = Infinity } = {}) {
  let count = 0;
  host.tamper = (path, body) => (file.test(path) && count++ >= skip && count <= skip + times ? change(body, build) : body);
}

const mend = (host) => (host.tamper = (path, body) => body);

/** Halves or deletes the cached files that match. */
function damageCache(page, file, how) {
  return page.evaluate(
    async ([pattern, how]) => {
      const cache = await caches.open((await caches.keys())[0]);
      for (const request of (await cache.keys()).filter(({ url }) => pattern.test(url))) {
        const body = await (await cache.match(request)).blob();
        await (how === "deleted" ? cache.delete(request) : cache.put(request, new Response(body.slice(0, body.size / 2))));
      }
    },
    [file, how],
  );
}

async function expectToPlayOffline(table, host) {
  host.down = true;
  await table.reload();
  await expect(table.moves).toHaveText(["d2-e2"]);
  await table.open({ game: "flip-8", computer: "white", level: "1" });
  await expect(table.squares).toHaveCount(64);
  await expect(table.moves).toHaveCount(1);
  await expect(table.notices).toHaveCount(0);
}

// The page itself asks for the first copy of its own files.
for (const [fault, file, change, skip] of [
  ["the index page in place of the page's wasm", PAGE_WASM, indexPage, 1],
  ["half of the page", PAGE, half, 1],
  ["half a weights file", WEIGHTS, half, 0],
  ["a dropped download", WEIGHTS, () => null, 0],
]) {
  test(`a first visit gets its offline copy in spite of ${fault}`, async ({ table, host, build }) => {
    // Twice, since the browser itself repeats a request that was dropped on a reused connection.
    spoil(host, build, file, change, { skip, times: 2 });
    await table.open(GAME);
    await table.offline.isInCharge();
    await expectToPlayOffline(table, host);
  });
}

test("a download that hangs is given up and tried again", async ({ table, host, build }) => {
  spoil(host, build, WEIGHTS, () => undefined, { times: 1 });
  const hang = host.tamper;
  // No test can move a service worker's clock.
  const hurry = (script) => Buffer.from(String(script).replace(/180_?000|18e4/, "3000"));
  host.tamper = (path, body) => (/service-worker/.test(path) ? hurry(body) : hang(path, body));
  await table.open(GAME);
  await table.offline.isInCharge();
  await expectToPlayOffline(table, host);
});

test("while the host sends a wrong file nothing is cached, Settings says so, and it is tried again", async ({ table, page, host, build, faults }) => {
  faults.allow(/damaged/);
  spoil(host, build, WEIGHTS, half);
  await page.clock.install();
  await table.open(GAME);
  await table.settings.open();
  await expect(table.offline.readiness).toContainText(NOT_READY);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
  mend(host);
  await page.clock.fastForward(RETRY_MS);
  await expect(table.offline.readiness).toContainText(READY);
  await table.offline.isInCharge();
  await expectToPlayOffline(table, host);
});

test("a service worker that could not be fetched is asked for again", async ({ table, page, host, faults }) => {
  faults.allow(/404/);
  host.missing = /service-worker/;
  await page.clock.install();
  await table.open(GAME);
  await expect(table.offline.readiness).toContainText(NOT_READY);
  host.missing = null;
  await page.clock.fastForward(RETRY_MS);
  await expect(table.offline.readiness).toContainText(READY);
});

test("a page that the host rewrites is cached", async ({ table, host, build }) => {
  spoil(host, build, PAGE, (body) => Buffer.from(String(body).replace("</html>", "<!-- hosted here -->")));
  await table.open(GAME);
  await table.offline.isInCharge();
  await expectToPlayOffline(table, host);
});

for (const how of ["halved", "deleted"]) {
  test(`cached files that were ${how} are never served, and are refilled`, async ({ table, page, host }) => {
    await table.open(GAME);
    await expect(table.offline.readiness).toContainText(READY);
    await damageCache(page, /(html|wasm|js|bin)$/, how);
    await table.reload();
    await expect(table.offline.readiness).toContainText(READY);
    await expectToPlayOffline(table, host);
  });
}

test("Settings notices an evicted file, and its return with the network", async ({ table, page, host }) => {
  await page.clock.install();
  await table.open(GAME);
  await expect(table.offline.readiness).toContainText(READY);
  host.down = true;
  await damageCache(page, WEIGHTS, "deleted");
  await table.settings.open();
  await expect(table.offline.readiness).toContainText(NOT_READY);
  await expect(table.offline.readiness).toBeVisible();
  host.down = false;
  await page.clock.fastForward(RETRY_MS);
  await expect(table.offline.readiness).toContainText(READY);
  await expectToPlayOffline(table, host);
});

test("without service workers, Settings says that there is no offline copy", async ({ table, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await table.open(GAME);
  await expect(table.offline.readiness).toContainText("cannot be kept offline");
});

test("a wrong file in the browser's own cache lasts for one load", async ({ table, page, host, build, faults }) => {
  faults.allow(/WebAssembly/);
  host.cacheControl = "max-age=31536000, immutable";
  spoil(host, build, PAGE_WASM, indexPage, { times: 1 });
  await page.goto("./");
  await expect(table.cannotStart).toContainText("Longhouse could not be loaded");
  await expect.poll(() => host.sent.filter(({ path }) => PAGE_WASM.test(path)).length).toBe(2);
  await table.reload();
});

/** A release whose service worker, like our first, caches whatever the host sends. */
function trustingRelease(build) {
  const site = nextBuild(build);
  const files = [...site.keys()].filter((name) => name !== "service-worker.js");
  const script = `
    const cacheName = "longhouse " + registration.scope + " trusting";
    oninstall = (event) => event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(${JSON.stringify(files)})));
    onactivate = (event) => event.waitUntil(clients.claim());
    onfetch = (event) => event.respondWith(caches.match(event.request.url.replace(/\\/$/, "/index.html"), { cacheName }));`;
  return site.set("service-worker.js", Buffer.from(script));
}

for (const [file, change] of [[PAGE_WASM, indexPage], [PAGE_WASM, half], [PAGE_SCRIPT, half]]) {
  test(`a release that cached ${change.name} for ${file} gives way to the next unasked`, async ({ table, page, host, build, faults }) => {
    faults.allow(/WebAssembly|SyntaxError|Unexpected|Invalid/);
    host.deploy(trustingRelease(build));
    spoil(host, build, file, change, { skip: 1, times: 1 });
    await table.open(GAME);
    await table.offline.isInCharge();
    const spoilt = await table.offline.release();
    // So that it is the new service worker that acts, as it must for a page of the first release.
    await page.addInitScript(() => {
      ServiceWorker.prototype.postMessage = () => {};
      window.takenOver = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = () => resolve()));
    });
    await page.reload();
    await expect(table.cannotStart).toContainText("Longhouse could not be loaded");

    host.deploy(build);
    await page.evaluate(async () => void (await Promise.all([window.takenOver, (await navigator.serviceWorker.ready).update()])));
    await expectToPlayOffline(table, host);
    expect(await table.offline.release()).not.toBe(spoilt);
  });
}

test("a page that cannot start lets a waiting release in", async ({ table, page, host, build, faults }) => {
  faults.allow(/ERR_FAILED|fetch/i);
  await table.open(GAME);
  await expect(table.offline.readiness).toContainText(READY);
  const first = await table.offline.release();
  host.deploy(nextBuild(build));
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(table.notices).toContainText("A new version");
  await damageCache(page, PAGE_WASM, "deleted");
  await page.reload();
  await expect(table.cannotStart).toContainText("Longhouse could not be loaded");
  const isWaiting = () => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
  // A late request to the old worker can put the change off until that is idle.
  await expect.poll(isWaiting, { timeout: 90_000 }).toBe(false);
  await expectToPlayOffline(table, host);
  expect(await table.offline.release()).not.toBe(first);
});
