// Storage that is blocked, full, damaged, shared between tabs or cut off.
import { expect, test } from "../support/fixtures.js";
import { BRANDUBH_ESCAPE, finishedGames } from "../support/games.js";
import { answerPersist, fillStorage } from "../support/storage.js";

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
  const { games } = JSON.parse(await table.settings.download("Back up"));
  await expect(table.answer).toContainText("The backup holds");
  expect(games.map((game) => game.moves.split(" ").length)).toEqual([2]);
});

test("with storage full, play goes on, closing asks first, and all is saved once there is room", async ({ table, page }) => {
  const asked = [];
  page.on("dialog", (dialog) => {
    asked.push(dialog.type());
    return dialog.dismiss();
  });
  await table.open({ game: "brandubh" });
  await page.evaluate(() => localStorage.removeItem("longhouse.reserve"));
  await page.evaluate(fillStorage);
  await table.play("d2e2 d3b3");
  await expect(table.notices).toContainText("storage is full");
  await page.close({ runBeforeUnload: true });
  await expect.poll(() => asked).toEqual(["beforeunload"]);
  await page.evaluate(() => localStorage.removeItem("filler0"));
  await table.play("d1e1");
  await expect(table.notices).toHaveCount(0);
  await table.reload();
  await expect(table.moves).toHaveCount(3);
  expect(asked).toHaveLength(1);
});

test("when space runs short, play uses the reserve, a record is refused, and the player makes room", async ({ table, page }) => {
  await table.open({ game: "brandubh" });
  const games = finishedGames(100);
  await table.reloadWith(games);
  await page.evaluate(fillStorage);
  await table.play("d2e2");
  await expect(table.notices).toContainText("nearly full");
  await table.import.file(`[game:flip-8]\n1. a1 b2\n[${"long ".repeat(100_000)}]`);
  await expect(table.answer).toContainText("no room for this record");
  await table.reload();
  await expect(table.moves).toHaveCount(1);
  expect(await table.stored()).toMatchObject(games);

  await table.go("Make room");
  expect(JSON.parse(await table.settings.download("Back up first")).games).toHaveLength(101);
  await table.games.deleteOldest(90);
  await expect(table.answer).toHaveText("Deleted: 90 games. Results still count.");
  await table.games.close();
  await expect(table.notices).toHaveCount(0);
  await table.games.open();
  await expect(table.games.finished).toHaveCount(10);
  await table.games.deleteWithResult(table.games.finished.first());
  await table.games.close();
  await table.progress.open();
  await expect(table.progress.gamesInAll).toHaveText("99");
});

test("a browser that will not keep the store brings an offer to back up or install", async ({ table, page }) => {
  await answerPersist(page, false);
  await table.open({ game: "brandubh" });
  await page.evaluate(() => {
    const prompt = () => void (document.title = "prompted");
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await table.play(BRANDUBH_ESCAPE);
  await expect(table.notices).toHaveCount(0);
  await table.go("Home");
  await expect(table.notices).toContainText("may erase your games");
  await table.go("Install");
  await expect(page).toHaveTitle("prompted");
  expect(JSON.parse(await table.settings.download("Back up")).games).toHaveLength(1);
  await table.settings.close();
  await expect(table.notices).toHaveCount(0);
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
    if (position.a1 === "king") await table.games.resume(table.games.finished);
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
