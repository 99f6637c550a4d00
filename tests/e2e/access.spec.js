// The keyboard and screen readers. axe-core runs in screens.spec.js.
import { expect, test } from "../support/fixtures.js";
import { BRANDUBH_ESCAPE } from "../support/games.js";
import { visitDialogs } from "../support/screens.js";

test("no two elements share an id", async ({ table, page }) => {
  await table.open({ game: "copenhagen" });
  const ids = await page.evaluate(() => [...document.querySelectorAll("[id]")].map((it) => it.id));
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});

async function tabTo(page, target) {
  const element = await target.elementHandle();
  for (let presses = 0; presses < 60; presses++) {
    if (await element.evaluate((it) => it.contains(document.activeElement))) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${target}`);
}

async function chooseByArrows(page, square) {
  for (;;) {
    const at = await page.evaluate(() => document.activeElement.dataset.square);
    if (at === square) return page.keyboard.press("Enter");
    const along = at[0] < square[0] ? "ArrowRight" : "ArrowLeft";
    await page.keyboard.press(at[0] !== square[0] ? along : at[1] < square[1] ? "ArrowUp" : "ArrowDown");
  }
}

test("a whole game is set up and played by keyboard alone, with a visible focus", async ({ table, page }) => {
  await table.open({ game: "copenhagen" });
  await tabTo(page, await table.approach("newGame"));
  await page.keyboard.press("Enter");
  for (const option of ["copenhagen", "computer"]) {
    await tabTo(page, table.newGame.choice(option));
    await page.keyboard.press("ArrowRight");
  }
  await tabTo(page, table.newGame.startButton);
  await page.keyboard.press("Enter");
  await expect(table.focusedSquare).not.toHaveCSS("outline-style", "none");
  for (const square of BRANDUBH_ESCAPE.join("").match(/../g)) await chooseByArrows(page, square);
  await expect(table.status).toContainText("The defenders win.");
});

for (const [name, act] of Object.entries({
  Start: (table) => table.newGame.open().then(() => table.newGame.start()),
  Continue: (table) => table.games.resume(table.games.unfinished),
  Import: (table) => table.import.file("d2-f2"),
  Rematch: (table) => table.resign().then(() => table.go("Rematch")),
  Analysis: (table) => table.analysis.open(),
  "playing from an analysis": (table) => table.analysis.open().then(() => table.reach("playFromHere")),
  "a lesson is chosen": (table) => table.learn.start("Moving"),
  "a lesson's Next": async (table) => {
    await table.learn.start("Moving");
    await table.play("b4b2");
    await table.go("Next");
  },
})) {
  test(`after ${name} the focus is on the board`, async ({ table }) => {
    await table.open({ game: "brandubh", moves: "d2e2" });
    await act(table);
    await expect(table.focusedSquare).toHaveCount(1);
  });
}

test("in RuinLink one Enter plays", async ({ table, page }) => {
  await table.open({ game: "flip-8" });
  await tabTo(page, table.grid);
  await chooseByArrows(page, "b7");
  await table.expectPosition({ b7: "white" });
});

test("each dialog opens by keyboard, takes the focus and gives it back", async ({ table, page }) => {
  await table.open({ game: "brandubh" });
  for (const dialog of ["games", "learn", "progress", "settings", "more", "newGame"]) {
    const opener = await table.approach(dialog);
    await tabTo(page, opener);
    await page.keyboard.press("Enter");
    await table.expectDialog(dialog);
    await expect(table.focusInDialog).toHaveCount(1);
    await page.keyboard.press("Escape");
    // The menu has closed by then.
    await expect(dialog === "newGame" ? table.button("More") : opener).toBeFocused();
  }
});

test("Tab reaches every control of every dialog", async ({ table, page }) => {
  await visitDialogs(table, "tafl", async () => {
    for (const control of await table.dialogControls.all()) await tabTo(page, control);
  });
});

test("the same refusal is announced each time", async ({ table }) => {
  await table.open({ game: "brandubh" });
  const texts = [];
  while (texts.length < 3) {
    await table.press("g3");
    await expect(table.status).toContainText("There is no piece on g3.");
    texts.push(await table.status.textContent());
  }
  // A screen reader is told of a live region only when its text differs.
  expect(texts.slice(1).map((text, index) => text !== texts[index])).toEqual([true, true]);
});

test("each square has a name that says what is on it", async ({ table }) => {
  await table.open({ game: "copenhagen", moves: "d1d3" });
  await expect(table.square("f6")).toHaveAccessibleName("f6, king, on the throne");
  await expect(table.square("a1")).toHaveAccessibleName("a1, empty, corner");
  await expect(table.square("d3")).toHaveAccessibleName("d3, attacker, last move");
});

test("deleting a game by keyboard leaves the focus in the dialog", async ({ table, page }) => {
  await table.open({ game: "brandubh", moves: "d2e2" });
  await table.open({ game: "flip-8", moves: "d4" });
  await table.games.open();
  for (const button of [table.games.deleteButton(table.games.unfinished.last()), table.button("Delete", table.question)]) {
    await tabTo(page, button);
    await page.keyboard.press("Enter");
  }
  await expect(table.games.unfinished).toHaveCount(1);
  await expect(table.focusInDialog).toHaveCount(1);
});

test("the status line tells the player's move again with the computer's reply", async ({ table, computer }) => {
  await table.open({ game: "brandubh", computer: "defenders" });
  await computer.willPlay(["d3e3"]);
  await table.play("d2c2");
  await expect(table.status).toContainText(/You moved d2 to c2\. Your move\..*d3 to e3/);
});
