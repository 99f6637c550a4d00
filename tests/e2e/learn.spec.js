// Lessons, hints and warnings.
import { expect, test } from "../support/fixtures.js";
import { BRANDUBH_ESCAPE } from "../support/games.js";

test("a first visit offers lessons; a wrong try is told why, and progress is saved", async ({ table, page }) => {
  await table.open({ game: "brandubh" });
  await table.learn.offer.click();
  await table.go("Moving");
  const start = await table.position();
  await table.play("d2e2");
  await expect(table.status).toContainText(/^Not quite\. .*b2/);
  await table.expectPosition(start);
  await page.keyboard.press("Escape");
  await table.play("b4b2");
  await expect(table.status).toContainText("Well done!");
  await table.go("Next");
  await table.play("f6f2");
  await expect(table.status).toContainText("Well done!");
  await table.reload();
  await table.learn.open();
  await expect(table.learn.lessonsDone).toHaveText([/Moving/]);
});

test("How to play has diagrams for each family, which are not the live board", async ({ table }) => {
  await table.open({ game: "brandubh" });
  await table.reach("guide");
  for (const [family, heading] of [["Hnefatafl", "How Brandubh differs"], ["RuinLink", "Destroy or Flip"]]) {
    await table.learn.choose(family);
    await expect(table.learn.heading(heading)).toBeVisible();
    await expect(table.learn.diagrams.first()).toBeVisible();
    await expect(table.squares).toHaveCount(49);
  }
});

test("Learn says when it cannot be fetched, and tries again", async ({ table, host, faults }) => {
  faults.allow(/404/);
  host.missing = /\/later-/;
  await table.open({ game: "brandubh" });
  await table.learn.open();
  await expect(table.answer).toContainText("could not be loaded");
  host.missing = null;
  await table.learn.close();
  await table.learn.start("Moving");
  await expect(table.button("Show me")).toBeVisible();
});

test("a hint shows a strong move, with its reason", async ({ table }) => {
  await table.open({ game: "brandubh", moves: BRANDUBH_ESCAPE.slice(0, -1) });
  await table.go("Hint");
  await expect(table.status).toHaveText("Hint: try d1-a1, which wins the game: the king escapes.");
});

test("warnings of the opponent's threats come unless they are switched off", async ({ table }) => {
  await table.open({ game: "brandubh", moves: BRANDUBH_ESCAPE.slice(0, -2) });
  await table.settings.change("Threat warnings");
  await expect(table.status).not.toContainText("open road");
  await table.settings.change("Threat warnings");
  await expect(table.status).toContainText("The king has an open road to a1.");
});
