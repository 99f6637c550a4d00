// The tafl games under More rules.
import { expect, PHONE, test } from "../support/fixtures.js";

test.use(PHONE);

test("More rules pictures five games, and each starts and is remembered", async ({ table }) => {
  const { newGame } = table;
  await table.openHome();
  for (const [name, squares] of [["Tablut", 81], ["Tawlbwrdd", 121], ["Fetlar", 121], ["Sea Battle", 81], ["Brandubh 2", 49]]) {
    await newGame.open();
    await newGame.pickRules(name);
    await newGame.start("twoPlayers");
    await expect(table.title).toContainText(name);
    await expect(table.squares).toHaveCount(squares);
  }
  await table.reload();
  await newGame.open();
  await expect(newGame.moreRules).toHaveAccessibleName(/chosen: Brandubh 2/);
  await expect(newGame.choice("brandubh")).not.toBeChecked();
  await table.hit(newGame.moreRules);
  await expect(newGame.rules.locator("canvas[width]")).toHaveCount(5);
});

test("Back closes only the list, and a card takes the choice back from it", async ({ table, page }) => {
  const { newGame } = table;
  await table.openHome();
  await newGame.open();
  await newGame.pickRules("Tablut");
  await table.hit(newGame.moreRules);
  await expect(table.openDialogs).toHaveCount(2);
  await page.goBack();
  await expect(table.openDialogs).toHaveCount(1);
  await expect(newGame.moreRules).toHaveAccessibleName(/chosen: Tablut/);
  await newGame.pick("copenhagen");
  await expect(newGame.moreRules).toHaveAccessibleName("More rules");
  await expect(newGame.moreRules).toHaveAccessibleDescription("5 other games");
  await newGame.start();
  await expect(table.title).toContainText("Copenhagen");
});

test("their puzzles are in sight after one press on a puzzle's screen", async ({ table }) => {
  await table.open({ puzzle: "next" });
  await table.hit(table.button("Choose puzzles"));
  await expect(table.button("Brandubh 2")).toBeInViewport();
  await table.go("Tablut");
  await expect(table.title).toContainText("Tablut");
});
