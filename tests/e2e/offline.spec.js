import { expect, test } from "../support/fixtures.js";
import { topLevel, VARIANTS } from "../support/games.js";
import { nextBuild } from "../support/host.js";

const isCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
const release = (page) => page.locator("meta[name=longhouse-release]").getAttribute("content");
const cacheCount = (page) => page.evaluate(async () => (await caches.keys()).length);

/** Has the browser look for a new release, and waits until it has taken or refused it. */
function lookForUpdate(page) {
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing?.state === "installing") await new Promise((resolve) => (installing.onstatechange = resolve));
  });
}

async function expectComputerToOpen(table, game, level) {
  await table.open({ game, computer: game.includes("-") ? "white" : "attackers", level });
  await expect(table.cards.last()).toContainText(new RegExp(game.replace("-", " "), "i"));
  await expect(table.moves).toHaveCount(1);
}

test.beforeEach(async ({ table, page }) => {
  await table.open({ game: "brandubh", moves: "d2e2" });
  await isCached(page);
});

test("after the first visit all eight games play with no network, before and after a reload", async ({ table, host }) => {
  host.down = true;
  await expectComputerToOpen(table, "flip-10", "1");
  await table.reload();
  for (const game of VARIANTS) await expectComputerToOpen(table, game, topLevel(game));
  await expect(table.notices).toHaveCount(0);
});

test("the lessons, the guide and the reader of records are there with no network", async ({ table, host }) => {
  host.down = true;
  await table.go("Learn");
  await expect(table.dialog.getByRole("heading", { name: "How Brandubh differs" })).toBeVisible();
  await table.go("Moving", "Leave", "More", "Import a game");
  await table.upload("d2-f2");
  await expect(table.moves).toHaveText(["d2-f2"]);
});

test("the page opens offline by any of its addresses", async ({ table, page, host }) => {
  host.down = true;
  for (const address of ["index.html", "./?from=home-screen"]) {
    await page.goto(address);
    await expect(table.moves).toHaveText(["d2-e2"]);
  }
});

test("a new release is offered without interrupting the game, and takes over when accepted", async ({ table, page, host, build }) => {
  const first = await release(page);
  host.deploy(nextBuild(build));
  await table.reload();
  await lookForUpdate(page);
  await expect(table.notices).toContainText("A new version of Longhouse is ready.");
  await table.play("d3b3");
  expect(await release(page)).toBe(first);

  host.down = true;
  await Promise.all([page.waitForEvent("load"), table.go("Update")]);
  expect(await release(page)).not.toBe(first);
  await expect(table.moves).toHaveText(["d2-e2", "d3-b3"]);
  await expectComputerToOpen(table, "flip-8", "1");
  await table.reload();
  await expect.poll(() => cacheCount(page)).toBe(1);
});

test("if the new release does not take over, Update still reloads, and it is offered again", async ({ table, page, host, build }) => {
  host.deploy(nextBuild(build));
  await lookForUpdate(page);
  await page.evaluate(() => void (ServiceWorker.prototype.postMessage = () => {}));
  await Promise.all([page.waitForEvent("load"), table.go("Update")]);
  await expect(table.notices).toContainText("A new version of Longhouse is ready.");
  await expect(table.moves).toHaveText(["d2-e2"]);
});

test("a tab on the old release keeps its own worker and weights after another has updated", async ({ table, page, host, build, newTab }) => {
  const first = await release(page);
  host.deploy(nextBuild(build));
  const other = await newTab();
  await lookForUpdate(other.page);
  await Promise.all([other.page.waitForEvent("load"), other.go("Update")]);
  await other.reload();
  expect(await release(other.page)).not.toBe(first);

  await expectComputerToOpen(table, "destroy-12", "1");
  expect(await release(page)).toBe(first);
});

for (const [fault, spoil] of [
  ["lacks a file", (next) => next.delete("icons/icon-512.png")],
  ["still has the old page", (next, build) => next.set("index.html", build.get("index.html"))],
]) {
  test(`a release that ${fault} is not taken`, async ({ table, page, host, build, faults }) => {
    faults.allow(/404/, /another release/);
    const [first, next] = [await release(page), nextBuild(build)];
    spoil(next, build);
    host.deploy(next);
    await lookForUpdate(page);
    expect(await cacheCount(page)).toBe(1);
    await table.reload();
    expect(await release(page)).toBe(first);
    await expectComputerToOpen(table, "flip-8", "1");
    await expect(table.notices).toHaveCount(0);
  });
}

test("two copies on one origin keep their own caches", async ({ table, page, host, build }) => {
  const copies = [[host.url, await release(page)]];
  await page.goto(host.deploy(nextBuild(build), "/beta/"));
  await isCached(page);
  copies.push([page.url(), await release(page)]);
  host.down = true;
  for (const [url, name] of [...copies, ...copies]) {
    await page.goto(url);
    await expect(table.squares).toHaveCount(49);
    expect(await release(page)).toBe(name);
  }
});
