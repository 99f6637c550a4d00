// The analysis board and the editor.
import { expect, PHONE, test } from "../support/fixtures.js";

const GAME = { game: "brandubh", moves: "d2c2 d3d2 f4f5 e4e7 f5f7 d5f5 b4b3" };

test.use({ reducedMotion: "reduce" });

test("the lines deepen in one worker, tell of a proved win, and play when pressed", async ({ table, page }) => {
  const workers = [];
  page.on("worker", (worker) => workers.push(worker));
  await table.open(GAME);
  await table.go("Analysis");
  const best = page.locator("[data-line]").first();
  await expect(best).toContainText("Wins in 3");
  await best.click();
  await table.expectPiece("e4", "king");
  await table.go("First position");
  await expect(page.locator("#caption")).toContainText(/to win · depth \d\d/);
  await expect(page.locator("[data-line]:not([aria-disabled])")).toHaveCount(3);
  await table.go("Stop engine");
  await expect(page.locator("#caption")).toHaveText("The engine is off");
  expect(workers).toHaveLength(1);
});

test("a variation with a comment is walked by key, and is there after a reload", async ({ table, page }) => {
  await table.open(GAME);
  await table.go("Analysis", "Previous move");
  await table.play("f7e7");
  await table.go("Edit move");
  await page.getByRole("textbox").fill("<u>holds</u>");
  await table.reload();
  await table.go("Games");
  await table.listed("analyses").getByRole("button", { name: "Open" }).click();
  await expect(page.locator("#tree div")).toHaveText("4. f7-e7<u>holds</u>");
  await page.locator("#tree").press("ArrowDown");
  await table.expectPiece("e7", "attacker");
  await table.go("Edit move", "Delete from here", "Delete from here");
  await expect(page.locator("#tree div")).toHaveCount(0);
});

test("the arrow keys step after a move by mouse, and cross the board after a key has led there", async ({ table, page }) => {
  await table.open(GAME);
  await table.go("Analysis");
  await table.play("d4e4");
  await page.keyboard.press("ArrowLeft");
  await table.expectPiece("d4", "king");
  for (const key of ["Tab", "Shift+Tab", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(table.square("d4")).toBeFocused();
});

test("the right button draws an arrow, and draws it away again", async ({ table, page }) => {
  await table.open(GAME);
  await table.go("Analysis", "Stop engine");
  const pictures = [await table.picture()];
  while (pictures.length < 3) {
    await page.mouse.move(...(await table.centre("b2")));
    await page.mouse.down({ button: "right" });
    await page.mouse.move(...(await table.centre("e5")));
    await page.mouse.up({ button: "right" });
    pictures.push(await table.picture());
  }
  expect(pictures.map((picture) => picture === pictures[0])).toEqual([true, false, true]);
});

test("the menu asks before an analysis costs a game its rating", async ({ table, page }) => {
  await table.open();
  await table.playAnyMove("attacker");
  await table.go("Analysis");
  await expect(page.getByRole("alertdialog")).toContainText("counts as help");
});

test("a piece is dragged from the palette, across the board, and off it", async ({ table, page }) => {
  await table.open({ game: "flip-8" });
  await table.go("More", "Set up a position");
  await table.button("Black").dragTo(table.square("c3"));
  await table.square("c3").dragTo(table.square("f6"));
  await table.expectPosition({ f6: "black" });
  await table.square("f6").dragTo(page.locator("h1").last(), { steps: 20 });
  await table.expectPosition({});
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a position is pasted, changed, and played", async ({ table, page }) => {
    await table.open();
    await table.go("More", "Set up a position", "Text");
    await page.getByRole("textbox").fill("/7/7/7/7/t6/7/7/ d");
    await table.go("Set it up");
    await expect(table.status).toContainText("There is no king.");
    await expect(table.button("Play")).toBeDisabled();
    await table.go("King");
    await table.press("c3");
    await table.go("Play");
    await table.choose("2 Players");
    await table.go("Start");
    await table.play("c3c1");
    await table.expectPosition({ a5: "attacker", c1: "king" });
  });

  test("the strip of an analysis never cuts a move", async ({ table, page }) => {
    await table.open(GAME);
    await table.go("More", "Analysis");
    const countCut = (strip) => {
      const { left, right } = strip.getBoundingClientRect();
      const shown = [...strip.querySelectorAll("span:not([data-cut])")].map((it) => it.getBoundingClientRect());
      return shown.filter((it) => [left, right].some((edge) => it.left + 1 < edge && edge < it.right - 1)).length;
    };
    for (let step = 0; step < 5; step++) {
      await expect.poll(() => page.locator("#tree").evaluate(countCut)).toBe(0);
      await table.go("Previous move");
    }
  });
});
