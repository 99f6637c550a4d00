// Storage that is blocked, full, damaged, shared between tabs or cut off.
import { expect, test } from "../support/fixtures.js";
import { BRANDUBH_ESCAPE, finishedGames } from "../support/games.js";
import { fillStorage } from "../support/storage.js";

test("with storage blocked, play goes on, with a notice and a backup to take away", async ({ table, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  await table.open({ game: "brandubh", computer: "defenders", level: "easy" });
  await table.playAnyMove("attacker");
  await expect(table.notices).toContainText("not being saved: this browser blocks storage");
  await table.settings.open();
  const { games } = JSON.parse(await table.settings.saveBackup());
  expect(games.map((game) => game.moves.split(" ").length)).toEqual([2]);
});

test("with storage full, play goes on, with a notice, and is saved once there is room", async ({ table, page }) => {
  await table.open({ game: "brandubh" });
  await page.evaluate(fillStorage);
  await table.play("d2e2 d3b3");
  await expect(table.notices).toContainText("storage is full");
  await page.evaluate(() => localStorage.removeItem("filler0"));
  await table.play("d1e1");
  await expect(table.notices).toHaveCount(0);
  await table.reload();
  await expect(table.moves).toHaveCount(3);
});

test("when space runs short the oldest finished game loses its moves, and keeps its result", async ({ table, page }) => {
  await table.open({ game: "brandubh" });
  await table.reloadWith(finishedGames(3));
  await page.evaluate(fillStorage);
  await table.play("d2e2");
  await expect(table.notices).toContainText("move lists of your oldest finished games were dropped");
  await table.reload();
  await expect(table.moves).toHaveCount(1);
  const stored = await table.stored();
  const old = Object.keys(finishedGames(3)).map((key) => JSON.parse(stored[key]));
  expect(old.map((game) => ["moves" in game, "score" in game])).toEqual([[false, true], [true, true], [true, true]]);
  await table.games.open();
  await expect(table.games.finished).toHaveCount(2);
});

test("damaged and newer entries are kept and reported, and the rest loads", async ({ table }) => {
  const unreadable = {
    "longhouse.game.torn": '{"version":1,"id":"torn","ga',
    "longhouse.game.later": '{"version":99,"id":"later"}',
    "longhouse.settings": "[]",
  };
  await table.open({ game: "brandubh", moves: "d2e2" });
  await table.reloadWith(unreadable);
  await expect(table.notices).toContainText("2 saved entries could not be read. 1 saved entry came from a newer version");
  await table.play("d3b3");
  await expect(table.moves).toHaveCount(2);
  await table.settings.change("Sound");
  expect(await table.stored()).toMatchObject(unreadable);
});

test("two tabs on different games each keep their own", async ({ table, newTab }) => {
  await table.open({ game: "brandubh" });
  const other = await newTab({ game: "flip-8" });
  await table.play("d2e2");
  await other.play("d4");
  await table.play("d3b3");
  await other.play("e5");
  await Promise.all([table.reload(), other.reload()]);
  await expect(table.moves).toHaveText(["d2-e2", "d3-b3"]);
  await expect(other.moves).toHaveText(["d4", "e5"]);
});

test("two tabs on one game see each other's moves, and count its result once", async ({ table, newTab }) => {
  await table.open({ game: "brandubh" });
  const tabs = [table, await newTab()];
  for (const [ply, move] of BRANDUBH_ESCAPE.entries()) {
    await tabs[ply % 2].play(move);
    for (const tab of tabs) await expect(tab.moves).toHaveCount(ply + 1);
  }
  for (const tab of tabs) {
    await tab.progress.open();
    await expect(tab.dialog).toContainText("Attackers 0, Defenders 1");
  }
});

test("two tabs on one game against the computer agree on one reply", async ({ table, newTab }) => {
  await table.open({ game: "flip-8", computer: "black", level: "1" });
  const other = await newTab();
  await table.play("d4");
  await expect(other.moves).toHaveCount(2);
  await expect(table.moves).toHaveCount(2);
  await expect(async () => expect(await other.position()).toEqual(await table.position())).toPass();
});

test("a page closed straight after a move, the last move or an undo, has lost nothing", async ({ newTab }) => {
  let table = await newTab({ game: "brandubh", moves: BRANDUBH_ESCAPE.slice(0, -2) });
  for (const act of [...BRANDUBH_ESCAPE.slice(-2).map((move) => () => table.play(move)), () => table.go("Undo")]) {
    await act();
    const position = await table.position();
    await table.page.close();
    table = await newTab();
    await table.expectPosition(position);
  }
  await expect(table.moves).toHaveCount(BRANDUBH_ESCAPE.length - 1);
});

test("a page closed while the computer thinks gets the reply when it is next opened", async ({ table, computer, newTab }) => {
  await table.open({ game: "brandubh", computer: "defenders", level: "easy" });
  await computer.hold();
  await table.play("d2e2");
  await table.page.close();
  await expect((await newTab()).moves).toHaveText(["d2-e2", /-/]);
});
