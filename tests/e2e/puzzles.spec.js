// Puzzles, as far as they need a browser: their file, the worker, the keyboard and a reload.
import { CLIPBOARD, expect, PHONE, test } from "../support/fixtures.js";
import { anyMove } from "../support/games.js";
import { resize } from "../support/inspections.js";
import { findPuzzle, puzzleTries, shownPuzzle } from "../support/puzzles.js";
import { squaresOf } from "../support/pages/map.js";

const TASK = /to move\./;

async function openPuzzle(table, puzzle) {
  await table.open({ puzzle: puzzle.id });
  await expect(table.status).toContainText(TASK);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one tap gives a puzzle, a reload resumes it, and Back returns to Home", async ({ table, page }) => {
    await table.open({ game: "brandubh", moves: "d2e2" });
    await table.puzzles.open();
    await expect(table.puzzles.rating).toContainText("700");
    const position = await table.position();
    await table.reload();
    await table.expectPosition(position);
    await page.goBack();
    await table.expectScene("home");
  });

  test("the daily puzzle has its rules one tap away", async ({ table }) => {
    await table.open({ puzzle: "today", of: "ruinlink" });
    await expect(table.status).toContainText(TASK);
    const position = await table.position();
    await table.button("How to play").tap();
    await expect(table.dialog).toContainText("Destroy or Flip");
    await table.go("Close");
    await table.expectScene("puzzle");
    await table.expectPosition(position);
  });

  test("a daily puzzle of a further game says the rule that matters, and its guide is that game's", async ({ table, page }) => {
    await page.clock.setFixedTime(new Date(2027, 0, 11, 12));
    await table.open({ puzzle: "today", of: "tafl" });
    await expect(table.status).toContainText(TASK);
    await expect(table.goal).toContainText("any edge");
    await table.button("How to play").tap();
    await expect(table.learn.rules).toHaveValue("tawlbwrdd");
  });

  test("a wrong try leaves the rating and its fall in sight", async ({ table, page }) => {
    await table.open({ puzzle: "f54ac415" });
    await table.reloadWith(puzzleTries(9));
    await expect(table.status).toContainText(TASK);
    await table.play("e2d2");
    await expect(table.status).toContainText("Not that one.");
    await expect(table.puzzles.rating).toContainText(/−\d/);
    for (const size of [[320, 568], [360, 640], [390, 844]]) {
      await resize(page, size);
      await expect(table.puzzles.rating, `${size}`).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("a puzzle is solved by touch across a reload, and counts as progress", async ({ table }) => {
    const puzzle = findPuzzle("flip-8", "gain", 2);
    await openPuzzle(table, puzzle);
    await table.play(puzzle.solution[0]);
    await expect(table.status).toContainText("Now win the pieces.");
    await table.reload();
    await expect(table.status).toContainText("Now win the pieces.");
    await table.play(puzzle.solution[2]);
    await expect(table.status).toContainText(/Solved!.*Theme:/);
    await table.progress.open();
    await expect(table.dialog).toContainText(/Puzzle rating.*1 of 1/);
  });
});

test("the worker refutes a wrong move, and the keyboard then solves the puzzle", async ({ table }) => {
  const puzzle = findPuzzle("brandubh", "hold", 2);
  await openPuzzle(table, puzzle);
  const [position, squares] = [await table.position(), await table.squareNames()];
  const keysPiece = squaresOf(puzzle.solution[0])[0];
  const own = position[keysPiece] === "attacker" ? ["attacker"] : ["defender", "king"];
  await table.play(anyMove(squares, { ...position, [keysPiece]: "fixed" }, own));
  await expect(table.status).toContainText("Not that one.");
  await table.button("Try again").press("Enter");
  await table.expectPosition(position);
  for (const square of squaresOf(puzzle.solution[0])) await table.square(square).press("Enter");
  await expect(table.status).toContainText("Solved in the end.");
  await expect(table.puzzles.missedMark).toBeVisible();
});

test("every board and theme on offer leads to a puzzle of its own", async ({ table }) => {
  await table.open({ puzzle: "next" });
  for (const family of ["tafl", "ruinlink"]) {
    await expect(table.status).toContainText(TASK);
    const courses = await table.puzzles.courses(family);
    expect(courses.length).toBeGreaterThan(0);
    for (const [button, asked] of courses) {
      await table.reach("themes");
      await button.click();
      const { game, themes } = await shownPuzzle(table);
      expect([game, ...themes, /^(destroy|flip)-/.test(game) ? "ruinlink" : "tafl"]).toContain(asked);
    }
  }
});

test("the daily puzzle turns over at local midnight", async ({ otherDevice }) => {
  const ids = [];
  for (const [timezoneId, time] of [["Pacific/Auckland", "2027-01-09T12:00Z"], ["America/Los_Angeles", "2027-01-11T07:00Z"], ["UTC", "2027-01-09T12:00Z"]]) {
    const table = await otherDevice({ timezoneId });
    await table.page.clock.setFixedTime(time);
    await table.open({ puzzle: "today" });
    await expect(table.puzzles.dailyTitle).toBeVisible();
    ids.push((await shownPuzzle(table)).id);
  }
  expect(ids.map((id) => id === ids[0])).toEqual([true, true, false]);
});

test("a solved puzzle is shared as a link, and analysed", async ({ table, context }) => {
  await context.grantPermissions(CLIPBOARD);
  const puzzle = findPuzzle("brandubh", "win", 1);
  await openPuzzle(table, puzzle);
  await table.play(puzzle.solution[0]);
  await table.go("Share");
  await expect(table.status).toContainText("Link copied.");
  expect(await table.clipboard()).toContain(`#puzzle=${puzzle.id}`);
  await table.go("Analyse");
  await expect(table.analysis.caption).toContainText("a win in 1");
  await table.leave();
  await expect(table.button("Next")).toBeVisible();
});

test("a reload resumes a lesson, which ends by offering puzzles on its theme", async ({ table }) => {
  await table.open({ lesson: "moving" });
  await expect(table.status).toContainText("marked square, b2");
  await table.play("b4b2");
  await table.go("Next");
  await table.reload();
  await expect(table.title).toHaveText("Moving 2 of 2");
  await table.open({ lesson: "shieldwall", step: 9 });
  await table.go("Show me");
  await table.play((await table.status.textContent()).match(/[a-k]\d+-[a-k]\d+/)[0]);
  await table.go("Puzzles on this");
  await expect(table.title).toHaveText("Shieldwall Copenhagen");
  await table.leave();
  await table.expectScene("lesson");
});

for (const [fault, answer] of [["missing", { status: 404 }], ["damaged", { body: '[{"id":' }]]) {
  test(`a ${fault} file gets a plain message, and a second try can work`, async ({ table, page, host, faults }) => {
    faults.allow(/404/);
    await page.route("**/puzzles.json", (route) => route.fulfill(answer), { times: 1 });
    await table.open({ game: "copenhagen" });
    await table.puzzles.open();
    await expect(table.notices).toContainText("The puzzles could not be loaded.");
    expect(host.sent.filter(({ path }) => path.endsWith("puzzles.json"))).toEqual([]);
    await table.puzzles.open();
    await expect(table.button("Skip")).toBeVisible();
    await expect(table.notices).toHaveCount(0);
  });
}
