// The browser's Back button.
import { expect, test } from "../support/fixtures.js";
import { finishedGames } from "../support/games.js";
import { link } from "../support/pages/map.js";

const GAME = { game: "brandubh", moves: "d2e2" };

/** How many entries lie over the game's, which lies over Home's. */
const expectDepth = (page, depth) => expect.poll(() => page.evaluate(() => navigation.currentEntry.index)).toBe(depth + 1);

/** Goes back one layer, and checks that this pushed nothing: Chromium would skip such an entry, and the page with it. */
async function goBack(page, toDepth) {
  const keys = () => page.evaluate(() => navigation.entries().map((entry) => entry.key));
  await expectDepth(page, toDepth + 1);
  const before = await keys();
  await page.goBack();
  await expectDepth(page, toDepth);
  expect(await keys()).toEqual(before);
}

test.beforeEach(async ({ table }) => {
  await table.open(GAME);
  // Progress has a Reset to ask about only once there is a result.
  await table.reloadWith(finishedGames(1));
});

test("Back closes a dialog rather than leaving the game", async ({ table, page }) => {
  for (const dialog of ["newGame", "progress", "share", "resign"]) {
    await table.reach(dialog);
    await goBack(page, 0);
    await expect(table.openDialogs).toHaveCount(0);
    await expect(table.moves).toHaveText(["d2-e2"]);
  }
});

test("Back closes a question, then the dialog under it, then the lesson, its list and the game, and leaves from Home", async ({ table, page }) => {
  await table.learn.start("Moving");
  await table.progress.askToReset();
  for (const dialogs of [1, 0]) {
    await goBack(page, dialogs + 2);
    await expect(table.openDialogs).toHaveCount(dialogs);
    await expect(table.button("Show me")).toBeVisible();
  }
  await goBack(page, 1);
  await table.expectDialog("learn");
  await goBack(page, 0);
  await table.expectPiece("e2", "attacker");
  await goBack(page, -1);
  await table.expectScene("home");
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("Back goes from a stored game to My games, and a reload comes back to either", async ({ table, page }) => {
  await table.games.resume(table.games.finished);
  await table.reload();
  await goBack(page, 0);
  await table.expectDialog("games");
  await table.reload();
  await expect(table.games.rows).toHaveCount(2);
  await goBack(page, -1);
  await expect(table.openDialogs).toHaveCount(0);
});

test("Back goes from an analysis to the review, and from there to the game", async ({ table, page }) => {
  await table.resign();
  await table.review.open();
  await table.analysis.open();
  for (const [depth, scene] of [[1, "review"], [0, "play"]]) {
    await goBack(page, depth);
    await table.expectScene(scene);
  }
});

// An installed app has no page before ours to go on to, so a leftover entry would swallow one Back.
for (const [way, act] of Object.entries({
  "its button": (table) => table.settings.change(),
  "Escape, as by Android's Back": (table) => table.settings.open().then(() => table.page.keyboard.press("Escape")),
  "an answer": (table) => table.progress.askToReset().then(() => table.go("Reset", "Close")),
  Leave: (table) => table.learn.start("Moving").then(() => table.go("Back", "Close")),
  "a reload": (table) => table.progress.askToReset().then(() => table.reload()).then(() => table.go("Close")),
})) {
  test(`what is closed by ${way} leaves no entry behind`, async ({ table, page }) => {
    await act(table);
    await expectDepth(page, 0);
    await expect(table.openDialogs).toHaveCount(0);
    await expect(table.moves).toHaveText(["d2-e2"]);
  });
}

test("Forward reopens nothing, and a link may follow hard on a dialog's closing", async ({ table, page }) => {
  await table.settings.open();
  await goBack(page, 0);
  await page.goForward();
  await expectDepth(page, 0);
  await table.settings.open();
  await table.settings.close();
  await page.goto(link({ game: "flip-8", moves: "d4" }));
  await table.expectPosition({ d4: "white" });
});
