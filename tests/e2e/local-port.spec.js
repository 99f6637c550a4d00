// A port of this machine, as `cargo xtask serve` uses, on which something else is served later.
import { expect, test } from "../support/fixtures.js";

const OTHER_PAGE = Buffer.from("<!doctype html><link rel=icon href=data:,><h1>Another project</h1>");
const otherSite = (names) => new Map(names.map((name) => [name, OTHER_PAGE]));

test.use({ serviceWorkers: "allow" });
test.beforeEach(({ faults }) => faults.allow(/404/, /script resource/, /MIME type/));

async function visitAndLeave({ page, offline }) {
  await page.goto("./");
  await offline.isInCharge();
  await page.goto("about:blank");
}

async function expectOfflineCopy(page) {
  await page.goto("./");
  await expect(page).toHaveTitle(/Longhouse/);
  expect(await page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
}

for (const [kind, address, names] of [
  ["answers every address with its page", "./#start", ["index.html", "service-worker.js"]],
  ["has no index page", "other.html", ["other.html"]],
]) {
  test(`another site that ${kind} opens at once, and nothing of ours is left running`, async ({ table, page, host }) => {
    await visitAndLeave(table);
    host.deploy(otherSite(names));
    await page.goto(address);
    await expect(page.getByRole("heading")).toHaveText("Another project");
    const left = async () => [navigator.serviceWorker.controller, await navigator.serviceWorker.getRegistrations(), await caches.keys()];
    expect(await page.evaluate(left)).toEqual([null, [], []]);
  });
}

test("a server that is down, or has lost one file, does not cost the offline copy", async ({ table, page, host }) => {
  await visitAndLeave(table);
  for (const fault of [{ missing: /service-worker/ }, { missing: /index/ }, { down: true }]) {
    Object.assign(host, fault);
    await expectOfflineCopy(page);
  }
});

test("on a real host the offline copy stays, whatever is served there", async ({ table, page, host, build }) => {
  const script = String(build.get("service-worker.js")).replace("worker.location.hostname", '"example.org"');
  host.deploy(new Map(build).set("service-worker.js", Buffer.from(script)));
  await visitAndLeave(table);
  host.deploy(otherSite(["index.html"]));
  await expectOfflineCopy(page);
});
