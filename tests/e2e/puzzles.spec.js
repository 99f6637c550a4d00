// Puzzles, as far as they need a browser: their file, the worker, the keyboard and a reload.
import { expect, PHONE, test } from "../support/fixtures.js";
import { CLIPBOARD } from "../support/friends.js";
import { anyMove } from "../support/games.js";
import { findPuzzle, shownPuzzle } from "../support/puzzles.js";
import { squaresOf } from "../support/table.js";

const TASK = /to move\./;

async function openPuzzle(table, puzzle) {
  await table.open({ puzzle: puzzle.id });
  await expect(table.status).toContainText(TASK);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one tap gives a puzzle, a reload resumes it, and Back returns to the game", async ({ table, page }) => {
    await table.open({ game: "brandubh", moves: "d2e2" });
    await table.go("Puzzles");
    await expect(page.locator("#standing")).toContainText("700");
    const position = await table.position();
    await table.reload();
    await table.expectPosition(position);
    await page.goBack();
    await expect(table.moves).toHaveText(["d2-e2"]);
    await expect(table.button("Undo")).toBeVisible();
  });

  test("a puzzle is solved by touch across a reload, and shows in Records", async ({ table }) => {
    const puzzle = findPuzzle("flip-8", "gain", 2);
    await openPuzzle(table, puzzle);
    await table.play(puzzle.solution[0]);
    await expect(table.status).toContainText("Now win the pieces.");
    await table.reload();
    await expect(table.status).toContainText("Now win the pieces.");
    await table.play(puzzle.solution[2]);
    await expect(table.status).toContainText(/Solved!.*Theme:/);
    await table.go("Records");
    await expect(table.dialog).toContainText(/Puzzle rating.*1 of 1/);
  });
});

test("the worker refutes a wrong move, and the keyboard then solves the puzzle", async ({ table, page }) => {
  const puzzle = findPuzzle("brandubh", "hold", 2);
  await openPuzzle(table, puzzle);
  const [position, squares] = [await table.position(), await table.squares.evaluateAll((all) => all.map((it) => it.dataset.square))];
  const keysPiece = squaresOf(puzzle.solution[0])[0];
  const own = position[keysPiece] === "attacker" ? ["attacker"] : ["defender", "king"];
  await table.play(anyMove(squares, { ...position, [keysPiece]: "fixed" }, own));
  await expect(table.status).toContainText("Not that one.");
  await table.button("Try again").press("Enter");
  await table.expectPosition(position);
  for (const square of squaresOf(puzzle.solution[0])) await table.square(square).press("Enter");
  await expect(table.status).toContainText("Solved in the end.");
  await expect(page.getByRole("img", { name: "missed" })).toBeVisible();
});

test("every board and theme on offer leads to a puzzle of its own", async ({ table, page }) => {
  await table.open({ puzzle: "next" });
  for (const family of ["Hnefatafl", "RuinLink"]) {
    await expect(table.status).toContainText(TASK);
    await table.go(family);
    for (const button of await page.locator(`#themes [data-of=${family === "RuinLink" ? "ruinlink" : "tafl"}] button`).all()) {
      await table.go("Themes");
      await button.click();
      const [{ game, themes }, asked] = [await shownPuzzle(table), (await button.getAttribute("data-visit")).split("=").at(-1)];
      expect([game, ...themes, /\d/.test(game) ? "ruinlink" : "tafl"]).toContain(asked);
    }
  }
});

test("Today's puzzle turns over at local midnight", async ({ browser, host }) => {
  const ids = [];
  for (const [timezoneId, time] of [["Pacific/Auckland", "2027-01-09T12:00Z"], ["America/Los_Angeles", "2027-01-11T07:00Z"], ["UTC", "2027-01-09T12:00Z"]]) {
    const page = await browser.newPage({ timezoneId });
    await page.clock.setFixedTime(time);
    await page.goto(`${host.url}#puzzle=today`);
    await expect(page.locator("#title")).toContainText("Today’s puzzle");
    ids.push((await shownPuzzle({ page })).id);
    await page.close();
  }
  expect(ids.map((id) => id === ids[0])).toEqual([true, true, false]);
});

test("a solved puzzle is shared as a link, and analysed", async ({ table, page, context }) => {
  await context.grantPermissions(CLIPBOARD);
  const puzzle = findPuzzle("brandubh", "win", 1);
  await openPuzzle(table, puzzle);
  await table.play(puzzle.solution[0]);
  await table.go("Share");
  await expect(table.status).toContainText("Link copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`#puzzle=${puzzle.id}`);
  await table.go("Analyse");
  await expect(page.locator("#caption")).toContainText("a win in 1");
  await table.go("Leave");
  await expect(table.button("Next")).toBeVisible();
});

test("a reload resumes a lesson, which ends by offering puzzles on its theme", async ({ table, page }) => {
  await table.open({ lesson: "moving" });
  await expect(table.status).toContainText("marked square, b2");
  await table.play("b4b2");
  await table.go("Next");
  await table.reload();
  await expect(page.locator("#title")).toHaveText("Moving · 2 of 2");
  await page.goto("./#lesson=shieldwall&step=9");
  await table.go("Show me");
  await table.play((await table.status.textContent()).match(/[a-k]\d+-[a-k]\d+/)[0]);
  await table.go("Puzzles on this");
  await expect(page.locator("#title")).toHaveText("Shieldwall · Copenhagen");
});

test.describe("without an offline copy", () => {
  test.use({ serviceWorkers: "block" });

  for (const [fault, answer] of [["missing", { status: 404 }], ["damaged", { body: '[{"id":' }]]) {
    test(`a ${fault} file gets a plain message, and a second try can work`, async ({ table, page, host, faults }) => {
      faults.allow(/404/);
      await page.route("**/puzzles.json", (route) => route.fulfill(answer), { times: 1 });
      await table.open();
      await table.go("Puzzles");
      await expect(table.notices).toContainText("The puzzles could not be loaded.");
      expect(host.sent.filter(({ path }) => path.endsWith("puzzles.json"))).toEqual([]);
      await table.go("Puzzles");
      await expect(table.button("Skip")).toBeVisible();
      await expect(table.notices).toHaveCount(0);
    });
  }
});

test("puzzles are part of the offline copy", async ({ table, page, host }) => {
  await table.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  host.down = true;
  await table.reload();
  await table.go("Puzzles");
  await expect(table.button("Skip")).toBeVisible();
});
