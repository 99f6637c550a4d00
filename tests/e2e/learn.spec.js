// Lessons, hints and warnings.
import { expect, PHONE, test } from "../support/fixtures.js";
import { BRANDUBH_ESCAPE, CHAIN } from "../support/games.js";

/** Plays the move that the status line names after `words`. */
async function playWhatItSays(table, words) {
  const advice = new RegExp(`${words} ([a-l]\\d+(?:-[a-l]\\d+)?)`);
  await expect(table.status).toContainText(advice);
  await table.play(advice.exec(await table.status.textContent())[1]);
}

test("a first visit offers lessons; a wrong try is told why, and progress is saved", async ({ table, page }) => {
  await table.open({ game: "brandubh" });
  await page.getByRole("button", { name: "Learn by playing" }).click();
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
  await table.go("Learn");
  await expect(page.locator("[data-lesson]").filter({ has: page.locator(".done:visible") })).toHaveText([/Moving/]);
});

test.describe(() => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  for (const [game, moves] of [["brandubh", "d2e2"], ["flip-8", "d4"]]) {
    test(`every lesson of ${game}'s family can be tapped through, and the game waits`, async ({ table, page }) => {
      await table.open({ game, moves });
      const position = await table.position();
      await table.go("Learn");
      const lessons = page.locator("[data-lesson]");
      await lessons.first().tap();
      while (await table.button("Show me").isVisible()) {
        await table.go("Show me");
        await playWhatItSays(table, "Play");
        await expect(table.status).toContainText("Well done!");
        await table.go("Next");
      }
      await table.expectPosition(position);
      await table.go("Learn");
      await expect(lessons.first()).toBeVisible();
      await expect(lessons.locator(".done:visible")).toHaveCount(await lessons.count());
    });
  }
});

test("How to play has diagrams for each family, which are not the live board", async ({ table }) => {
  await table.open({ game: "brandubh" });
  await table.go("More", "How to play");
  for (const [family, heading] of [["Hnefatafl", "How Brandubh differs"], ["RuinLink", "Destroy or Flip"]]) {
    await table.choose(family);
    await expect(table.dialog.getByRole("heading", { name: heading })).toBeVisible();
    await expect(table.dialog.getByRole("figure").first().locator("canvas")).toBeVisible();
    await expect(table.squares).toHaveCount(49);
  }
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("Learn says when it cannot be fetched, and tries again", async ({ table, host, faults }) => {
    faults.allow(/404/);
    host.missing = /\/later-/;
    await table.open({ game: "brandubh" });
    await table.go("Learn");
    await expect(table.answer).toContainText("could not be loaded");
    host.missing = null;
    await table.go("Close", "Learn", "Moving");
    await expect(table.button("Show me")).toBeVisible();
  });
});

test("a hint shows a strong move, with its reason", async ({ table }) => {
  await table.open({ game: "brandubh", moves: BRANDUBH_ESCAPE.slice(0, -1) });
  await table.go("Hint");
  await expect(table.status).toHaveText("Hint: try d1-a1, which wins the game: the king escapes.");
  await table.open({ game: "flip-8", position: CHAIN });
  await table.go("Hint");
  await playWhatItSays(table, "Hint: try");
  await expect(table.moves).toHaveCount(1);
});

test("warnings of the opponent's threats come unless they are switched off", async ({ table }) => {
  await table.open({ game: "brandubh", moves: BRANDUBH_ESCAPE.slice(0, -2) });
  await table.changeSettings("Threat warnings");
  await expect(table.status).not.toContainText("open road");
  await table.changeSettings("Threat warnings");
  await expect(table.status).toContainText("The king has an open road to a1.");
  await table.open({ game: "destroy-8", position: CHAIN.replace(" w", " b") });
  await expect(table.status).toContainText("White can destroy one piece");
});
