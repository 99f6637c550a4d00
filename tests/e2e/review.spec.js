// The review and second tries.
import { expect, test } from "../support/fixtures.js";
import { squares } from "../support/games.js";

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
    await expect(table.status).toContainText(/Blunder: a3-c3 misses a win in one\. Better was a3-a1/);
    await table.expectPiece("a3", "king");
    const arrows = await table.picture();
    for (const [line, square] of [["Played", "c3"], ["Better", "a1"]]) {
      await page.getByRole("button", { name: line }).click();
      await table.expectPiece(square, "king");
    }
    await page.keyboard.press("ArrowLeft");
    expect(await table.picture()).toBe(arrows);
  });

  test("gives its marks a length, without which WebKit draws them as bars", async ({ page }) => {
    const marks = page.locator("#graph [data-grade=blunder][data-own]");
    expect(await marks.evaluate((path) => path.getTotalLength())).toBeGreaterThan(0);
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
    await table.go("More", "Play on from here");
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
