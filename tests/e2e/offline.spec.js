import { expect, test } from "../support/fixtures.js";
import { firstMover, isRuinLink, VARIANTS } from "../support/games.js";
import { nextBuild } from "../support/host.js";

async function expectComputerToOpen(table, game) {
  await table.open({ game, computer: firstMover(game), level: isRuinLink(game) ? "1" : "easy" });
  await expect(table.title).toContainText(new RegExp(game.replace("-", " "), "i"));
  await expect(table.moves).toHaveCount(1);
}

test.use({ serviceWorkers: "allow" });

test.beforeEach(async ({ table }) => {
  await table.open({ game: "brandubh", moves: "d2e2" });
  await table.offline.isInCharge();
});

test("after the first visit all the games play with no network, before and after a reload", async ({ table, host }) => {
  host.down = true;
  await expectComputerToOpen(table, "flip-10");
  await table.reload();
  for (const game of VARIANTS) await expectComputerToOpen(table, game);
  await expect(table.notices).toHaveCount(0);
});

test("the lessons, the guide, the reader of records and the puzzles are there with no network", async ({ table, host }) => {
  host.down = true;
  await table.learn.open();
  await expect(table.learn.heading("How the games differ")).toBeVisible();
  await table.go("Moving");
  await table.go("Back", "Close");
  await table.import.file("d2-f2");
  await expect(table.moves).toHaveText(["d2-f2"]);
  await table.reload();
  await table.puzzles.open();
  await expect(table.button("Skip")).toBeVisible();
});

test("the page opens offline by any of its addresses", async ({ table, host }) => {
  host.down = true;
  for (const address of ["index.html", "./?from=home-screen"]) {
    await table.openLatestGame(address);
    await expect(table.moves).toHaveText(["d2-e2"]);
  }
});

test("a new release is offered without interrupting the game, and takes over when accepted", async ({ table, page, host, build }) => {
  const first = await table.offline.release();
  host.deploy(nextBuild(build));
  await table.reload();
  await table.offline.lookForUpdate();
  await expect(table.notices).toContainText("A new version of Longhouse is ready.");
  await table.play("d3b3");
  expect(await table.offline.release()).toBe(first);

  host.down = true;
  await Promise.all([page.waitForEvent("load"), table.go("Update")]);
  expect(await table.offline.release()).not.toBe(first);
  await expect(table.moves).toHaveText(["d2-e2", "d3-b3"]);
  await expectComputerToOpen(table, "flip-8");
  await table.reload();
  await expect.poll(() => table.offline.cacheCount()).toBe(1);
});

test("a tab of the first release, which kept only its game, comes back to that board", async ({ table, page }) => {
  await page.evaluate(() => addEventListener("pagehide", () => sessionStorage.removeItem("longhouse.place")));
  await table.reload();
  await table.expectScene("play");
  await expect(table.moves).toHaveText(["d2-e2"]);
});

test("if the new release does not take over, Update still reloads, and it is offered again", async ({ table, page, host, build }) => {
  host.deploy(nextBuild(build));
  await table.offline.lookForUpdate();
  await page.evaluate(() => void (ServiceWorker.prototype.postMessage = () => {}));
  await Promise.all([page.waitForEvent("load"), table.go("Update")]);
  await expect(table.notices).toContainText("A new version of Longhouse is ready.");
  await expect(table.moves).toHaveText(["d2-e2"]);
});

test("a tab on the old release keeps its own worker and weights after another has updated", async ({ table, host, build, newTab }) => {
  const first = await table.offline.release();
  host.deploy(nextBuild(build));
  const other = await newTab();
  await other.offline.lookForUpdate();
  await Promise.all([other.page.waitForEvent("load"), other.go("Update")]);
  await other.reload();
  expect(await other.offline.release()).not.toBe(first);

  await expectComputerToOpen(table, "destroy-12");
  expect(await table.offline.release()).toBe(first);
});

for (const [fault, spoil] of [
  ["lacks a file", (next) => next.delete("icons/icon-512.png")],
  ["still has the old page", (next, build) => next.set("index.html", build.get("index.html"))],
]) {
  test(`a release that ${fault} is not taken`, async ({ table, host, build, faults }) => {
    faults.allow(/404/, /another release/);
    const [first, next] = [await table.offline.release(), nextBuild(build)];
    spoil(next, build);
    host.deploy(next);
    await table.offline.lookForUpdate();
    expect(await table.offline.cacheCount()).toBe(1);
    await table.reload();
    expect(await table.offline.release()).toBe(first);
    await expectComputerToOpen(table, "flip-8");
    await expect(table.notices).toHaveCount(0);
  });
}

test("two copies on one origin keep their own caches", async ({ table, page, host, build }) => {
  const copies = [[host.url, await table.offline.release()]];
  await page.goto(host.deploy(nextBuild(build), "/beta/"));
  await table.offline.isInCharge();
  copies.push([page.url(), await table.offline.release()]);
  host.down = true;
  for (const [url, name] of [...copies, ...copies]) {
    await table.openLatestGame(url);
    await expect(table.squares).toHaveCount(49);
    expect(await table.offline.release()).toBe(name);
  }
});
