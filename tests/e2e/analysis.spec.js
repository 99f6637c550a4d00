// The analysis board and the editor.
import { expect, PHONE, test } from "../support/fixtures.js";
import { storedAnalysis } from "../support/games.js";

const GAME = { game: "brandubh", moves: "d2c2 d3d2 f4f5 e4e7 f5f7 d5f5 b4b3" };

test("the lines deepen in one worker, tell of a proved win, and play when pressed", async ({ table, page }) => {
  const workers = [];
  page.on("worker", (worker) => workers.push(worker));
  await table.open(GAME);
  await table.analysis.open();
  const best = table.analysis.lines.first();
  await expect(best).toContainText("Wins in 3");
  await best.click();
  await table.expectPiece("e4", "king");
  await table.go("First position");
  await expect(table.analysis.caption).toContainText(/to win · depth \d\d/);
  await expect(table.analysis.lines).toHaveCount(3);
  await table.analysis.stopEngine();
  await expect(table.analysis.caption).toHaveText("The engine is off");
  expect(workers).toHaveLength(1);
});

test("a fresh analysis offers other ways to begin, until it has a move", async ({ table }) => {
  await table.open({ game: "brandubh" });
  await table.analysis.open();
  await table.go("Import a game");
  await table.expectDialog("import");
  await table.go("Close", "Set up a position");
  await table.expectScene("editor");
  await table.go("Analyse");
  await table.play("d2c2");
  await expect(table.analysis.currentMove).toBeVisible();
  await expect(table.button("Import a game")).toBeHidden();
});

test("a variation with a comment is walked by key, and is there after a reload", async ({ table }) => {
  await table.open(GAME);
  await table.analysis.open();
  await table.go("Previous move");
  await table.play("f7e7");
  await table.analysis.editMove();
  await table.textbox.fill("<u>holds</u>");
  await table.reload();
  await expect(table.analysis.variations).toHaveText("4. f7-e7<u>holds</u>");
  await table.expectPiece("e7", "attacker");
  await table.analysis.tree.press("ArrowDown");
  await table.expectEmpty("e7");
  await table.analysis.tree.press("ArrowUp");
  await table.analysis.deleteMove();
  await expect(table.analysis.variations).toHaveCount(0);
});

test("a named analysis is listed by its name", async ({ table }) => {
  await table.open(GAME);
  await table.analysis.open();
  await table.analysis.rename("<b>Trap</b>");
  await expect(table.title).toContainText("<b>Trap</b>");
  await table.games.open();
  await expect(table.games.analyses).toContainText("<b>Trap</b>");
});

test("a full analysis lists the moves around the one shown, and leads on to the rest", async ({ table }) => {
  await table.open(GAME);
  await table.reloadWith(storedAnalysis(19_980));
  await table.games.resume(table.games.analyses);
  await table.analysis.stopEngine();
  await table.go("First position");
  await expect(table.analysis.movesShown).toHaveCount(401);
  await table.analysis.tree.getByText("Later moves").click();
  await expect(table.analysis.movesShown).toHaveCount(402);
  await expect(table.analysis.currentMove).toBeInViewport();
});

test("an unsolved puzzle is analysed only once the player agrees", async ({ table }) => {
  await table.open({ puzzle: "f54ac415" });
  await table.analysis.open();
  await expect(table.question).toContainText("gives the answer away");
  await table.go("Cancel");
  await table.expectScene("puzzle");
  await table.analysis.open();
  await table.go("Analyse anyway");
  await table.expectScene("analysis");
});

test("the arrow keys step after a move by mouse, and cross the board after a key has led there", async ({ table, page }) => {
  await table.open(GAME);
  await table.analysis.open();
  await table.play("d4e4");
  await page.keyboard.press("ArrowLeft");
  await table.expectPiece("d4", "king");
  for (const key of ["Tab", "Shift+Tab", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(table.square("d4")).toBeFocused();
});

test("the right button draws an arrow, and draws it away again", async ({ table, page }) => {
  await table.open(GAME);
  await table.analysis.open();
  await table.analysis.stopEngine();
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

test("a piece is dragged from the palette, across the board, and off it", async ({ table }) => {
  await table.open({ game: "flip-8" });
  await table.editor.open();
  await table.editor.tool("Black").dragTo(table.square("c3"));
  await table.square("c3").dragTo(table.square("f6"));
  await table.expectPosition({ f6: "black" });
  await table.square("f6").dragTo(table.editor.besideBoard, { steps: 20 });
  await table.expectPosition({});
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the list of games is as wide as its longest name", async ({ table, page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await table.open({ game: "copenhagen" });
    await table.editor.open();
    const clipped = (list) => {
      const shown = list.offsetWidth;
      Object.assign(list.style, { position: "fixed", width: "max-content" });
      return list.offsetWidth - shown;
    };
    expect(await table.editor.games.evaluate(clipped)).toBeLessThanOrEqual(0);
  });

  test("a position is pasted, changed, and played", async ({ table }) => {
    await table.open({ game: "copenhagen" });
    await table.editor.open();
    await table.editor.paste("/7/7/7/7/t6/7/7/ d");
    await expect(table.status).toContainText("There is no king.");
    await expect(table.editor.playButton).toBeDisabled();
    await table.editor.tool("King").tap();
    await table.press("c3");
    await table.editor.playButton.tap();
    await table.newGame.start("twoPlayers");
    await table.play("c3c1");
    await table.expectPosition({ a5: "attacker", c1: "king" });
  });
});
