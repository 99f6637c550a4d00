// The keyboard and screen readers.
import axe from "axe-core";
import { expect, PHONE, test } from "../support/fixtures.js";
import { BRANDUBH_ESCAPE } from "../support/games.js";
import { FAMILIES, visitBoards, visitDialogs } from "../support/screens.js";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

for (const family of Object.keys(FAMILIES)) {
  for (const [device, options] of [["desktop", {}], ["phone", PHONE]]) {
    test.describe(() => {
      test.use({ ...options, reducedMotion: "reduce" });

      for (const visit of [visitBoards, visitDialogs]) {
        test(`axe-core finds nothing in either theme: ${family}, ${device}, ${visit.name}`, async ({ table, page }) => {
          await page.addInitScript(axe.source);
          await visit(table, family, async (screen) => {
            for (const colorScheme of ["dark", "light"]) {
              await page.emulateMedia({ colorScheme });
              await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
              const found = await page.evaluate(async (runOnly) => {
                const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
                return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
              }, WCAG_22_AA);
              expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
            }
          });
        });
      }
    });
  }
}

test("no two elements share an id", async ({ table, page }) => {
  await table.open();
  const ids = await page.locator("[id]").evaluateAll((all) => all.map((it) => it.id));
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});

async function tabTo(page, target) {
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element.contains(document.activeElement))) return;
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
  await table.open();
  await tabTo(page, table.button("New game"));
  await page.keyboard.press("Enter");
  for (const option of ["Copenhagen", "vs Computer"]) {
    await tabTo(page, table.option(option));
    await page.keyboard.press("ArrowRight");
  }
  await tabTo(page, table.button("Start"));
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-square]:focus")).not.toHaveCSS("outline-style", "none");
  for (const square of BRANDUBH_ESCAPE.join("").match(/../g)) await chooseByArrows(page, square);
  await expect(table.status).toContainText("The defenders win.");
});

for (const [name, act] of Object.entries({
  Start: (table) => table.go("New game", "Start"),
  Continue: async (table) => {
    await table.go("Games");
    await table.listed("unfinished").getByRole("button", { name: "Continue" }).click();
  },
  Import: async (table) => {
    await table.go("More", "Import a game");
    await table.upload("d2-f2");
  },
  Rematch: (table) => table.go("More", "Resign", "Resign", "Rematch"),
  Analysis: (table) => table.go("More", "Analysis"),
  "Play on": (table) => table.go("More", "Analysis", "More", "Play on from here"),
  "a lesson is chosen": (table) => table.go("Learn", "Moving"),
  "a lesson's Next": async (table) => {
    await table.go("Learn", "Moving");
    await table.play("b4b2");
    await table.go("Next");
  },
})) {
  test(`after ${name} the focus is on the board`, async ({ table, page }) => {
    await table.open({ game: "brandubh", moves: "d2e2" });
    await act(table);
    await expect(page.locator("[data-square]:focus")).toHaveCount(1);
  });
}

test("in RuinLink one Enter plays", async ({ table, page }) => {
  await table.open({ game: "flip-8" });
  await tabTo(page, page.getByRole("grid"));
  await chooseByArrows(page, "b7");
  await table.expectPosition({ b7: "white" });
});

test("each dialog opens by keyboard, takes the focus and gives it back", async ({ table, page }) => {
  await table.open({ game: "brandubh" });
  for (const name of ["Games", "Learn", "Records", "Settings", "More", "New game"]) {
    await tabTo(page, table.button(name));
    await page.keyboard.press("Enter");
    await expect(table.dialog).toHaveAccessibleName(name);
    await expect(table.dialog.locator(":focus")).toHaveCount(1);
    await page.keyboard.press("Escape");
    await expect(table.button(name)).toBeFocused();
  }
});

test("Tab reaches every control of every dialog", async ({ table, page }) => {
  await visitDialogs(table, "tafl", async () => {
    const controls = "button, textarea, select, input:not([type=radio]), input:checked";
    for (const control of await page.locator("dialog[open]").locator(controls).filter({ visible: true }).all()) {
      await tabTo(page, control);
    }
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
  await table.go("Games");
  for (const within of [table.listed("unfinished").last(), page.getByRole("alertdialog")]) {
    await tabTo(page, within.getByRole("button", { name: "Delete" }));
    await page.keyboard.press("Enter");
  }
  await expect(table.listed("unfinished")).toHaveCount(1);
  await expect(table.dialog.locator(":focus")).toHaveCount(1);
});
