// Lessons, hints, warnings and review.
import { expect, PHONE, test } from "../support/fixtures.js";
import { BRANDUBH_ESCAPE, CHAIN, squares } from "../support/games.js";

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

test.describe("a review", () => {
  // The king could have left at once; he dawdles, and is taken.
  const THROWN_AWAY = { game: "brandubh", position: "/7/4t2/K6/2t4/1t5/t2t2t/7/ d", moves: "a3c3 e2c2" };

  test.beforeEach(async ({ table }) => {
    await table.open(THROWN_AWAY);
    await table.go("Review");
    await expect(table.status).toContainText("Review finished.");
  });

  test("marks a blunder with the better move, and its graph jumps to a move", async ({ table, page }) => {
    await expect(table.moves.first()).toHaveAttribute("data-fault", "blunder");
    await page.getByRole("slider").click();
    await table.expectPiece("c3", "king");
    await expect(table.status).toContainText(/a3-c3 was a blunder\..* Better was a3-a1/);
    await page.keyboard.press("ArrowLeft");
    await table.expectPiece("a3", "king");
  });

  test("has a key to its graph, and gives the chances of the side that is ahead", async ({ table, page }) => {
    await expect(page.getByText("Mistake (?) Blunder (??)")).toBeVisible();
    await expect(page.locator("#outlook")).toHaveText("Attackers: 100% to win");
    await table.go("First position");
    await expect(page.locator("#outlook")).toHaveText("Defenders: 100% to win");
  });

  test("lets the player try again", async ({ table }) => {
    await table.go("Try again");
    await table.play("a3c3");
    await expect(table.status).toContainText("That is the move from the game.");
    await table.play("a3a1");
    await expect(table.status).toContainText("The best move!");
  });

  test("lets other moves be tried, or played on, without altering the stored game", async ({ table }) => {
    const [key, text] = Object.entries(await table.stored()).find(([, text]) => text.includes(THROWN_AWAY.moves));
    await table.go("First position");
    await table.play("a3a4");
    await expect(table.status).toContainText("Best is");
    await table.go("Play on");
    await expect(table.cards.first()).toContainText("Computer");
    await table.playAnyMove("attacker");
    expect((await table.stored())[key]).toBe(text);
  });
});

test("a review shows its progress, and can be cancelled and resumed", async ({ table, page, computer }) => {
  await table.open({ game: "flip-8", moves: squares(8) });
  await computer.hold();
  await table.go("Review");
  await expect(page.getByRole("progressbar")).toHaveAttribute("max", "65");
  await table.go("Cancel");
  await expect(table.status).toContainText("Review stopped.");
  await computer.release();
  await table.go("Resume");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(page.locator("#graph .chances")).toHaveAttribute("d", /L64 /);
});

test("a review's marks do not push the current move out of a phone's strip", async ({ table, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await table.open({ game: "flip-8", moves: squares(8) });
  await table.go("Review");
  await expect(table.status).toContainText("Review finished.");
  expect(await page.locator("[data-fault]").count()).toBeGreaterThan(5);
  await expect(table.moves.last()).toBeInViewport({ ratio: 0.95 });
});
