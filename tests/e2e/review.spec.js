// The review and second tries.
import { expect, test } from "../support/fixtures.js";
import { squares } from "../support/games.js";
import { resize } from "../support/inspections.js";

test.describe("a review", () => {
  // The king could have left at once; he dawdles, and is taken.
  const THROWN_AWAY = { game: "brandubh", position: "/7/4t2/K6/2t4/1t5/t2t2t/7/ d", moves: "a3c3 e2c2" };

  test.beforeEach(async ({ table }) => {
    await table.open(THROWN_AWAY);
    await table.review.open();
    await table.review.expectFinished();
  });

  test("comes back to its move after a reload, with no engine", async ({ table, page }) => {
    await table.review.graph.click();
    await expect(table.status).toContainText("a3-c3 is a blunder.");
    const workers = [];
    page.on("worker", (worker) => workers.push(worker));
    await table.reload();
    await expect(table.status).toContainText("a3-c3 is a blunder.");
    expect(workers).toEqual([]);
  });

  test("marks a blunder with the better move, and its graph jumps to a move", async ({ table, page }) => {
    await table.review.expectGrade(table.moves.first(), "blunder");
    await table.review.graph.click();
    await expect(table.status).toContainText("a3-c3 is a blunder. Better was a3-a1. This misses an escape in one move.");
    await table.expectPiece("c3", "king");
    const arrows = await table.picture();
    for (const [line, square, piece] of [["They reply", "c2", "attacker"], ["Better was", "a1", "king"]]) {
      await table.review.playOut(line);
      await table.expectPiece(square, piece);
      await expect.poll(() => table.picture()).not.toBe(arrows);
    }
    await page.keyboard.press("ArrowLeft");
    await table.expectPiece("c3", "king");
    await expect.poll(() => table.picture()).toBe(arrows);
  });

  test("opens on each side's accuracy and the key moments, which lead to their moves", async ({ table }) => {
    await expect(table.review.accuracy).toHaveText([/Attackers\s*100%/, /Defenders\s*0%/]);
    await table.review.moments.filter({ hasText: "An escape missed" }).click();
    await expect(table.status).toContainText("a3-c3 is a blunder.");
  });

  test("marks the blunder on its graph, and gives the chances at the cursor", async ({ table }) => {
    await expect(table.review.ownBlunderMarks).toBeInViewport();
    await expect(table.review.outlook).toHaveText("Attackers: 100% to win");
    await table.go("First position");
    await expect(table.review.outlook).toHaveText("Attackers: 0% to win");
  });

  test("keeps its marks clear of the graph's label", async ({ table, page }) => {
    for (const size of [[320, 568], [360, 640], [390, 844], [1280, 800]]) {
      await resize(page, size);
      const [label, mark] = [await table.review.outlook.boundingBox(), await table.review.ownBlunderMarks.boundingBox()];
      expect(mark.y, `${size}`).toBeGreaterThanOrEqual(label.y + label.height - 0.5);
    }
  });

  test("lets the player try again", async ({ table }) => {
    await table.reach("retry");
    await table.play("a3c3");
    await expect(table.status).toContainText("That is the move from the game.");
    await table.go("Try again");
    await table.play("a3a1");
    await expect(table.status).toContainText("The best move!");
  });

  test("lets other moves be tried, or played on, without altering the stored game", async ({ table }) => {
    const [key, text] = Object.entries(await table.stored()).find(([key, text]) => key.startsWith("longhouse.game.") && text.includes(THROWN_AWAY.moves));
    await table.go("First position");
    await table.play("a3a4");
    await table.expectScene("analysis");
    await table.reach("playFromHere");
    await expect(table.cards.first()).toContainText("Computer");
    await table.playAnyMove("attacker");
    expect((await table.stored())[key]).toBe(text);
  });
});

test("a line's button keeps its first move while the line plays", async ({ table, page }) => {
  await table.open({ game: "brandubh", moves: "b4b5 d5c5 d6d5 e4e3 d2c2 e3e1 f4f1 d3c3 f1f3 d4d2 d5d3" });
  await table.review.open();
  await table.review.expectFinished();
  await table.moves.nth(3).click();
  const button = page.getByRole("button", { name: "Better was" });
  const line = await button.textContent();
  await button.click();
  await expect(button.locator("i + mark")).toBeAttached();
  await expect(button).toHaveText(line);
});

test("a review shows its progress, can be cancelled and resumed, and keeps the current move in sight", async ({ table, computer }) => {
  await table.open({ game: "flip-8", moves: squares(8) });
  await computer.hold();
  await table.review.open();
  await expect(table.review.progress).toHaveAttribute("max", "65");
  await table.go("Cancel");
  await expect(table.status).toContainText("Review stopped.");
  await computer.release();
  await table.go("Resume");
  await expect(table.review.progress).toBeHidden();
  await expect(table.review.curve).toHaveAttribute("d", /L64 /);
  await table.review.expectFinished();
  expect(await table.review.markedMoves.count()).toBeGreaterThan(5);
  await expect(table.moves.last()).toBeInViewport({ ratio: 0.95 });
});

test("a game against the computer gets its accuracy unasked, and Progress leads from a mistake to its lesson", async ({ table }) => {
  await table.open({ game: "brandubh", computer: "attackers", level: "medium", moves: "b4b5 d5c5 d6d5" });
  await table.resign();
  await expect(table.review.accuracy).toHaveText([/You\s*\d+%/, /Computer\s*\d+%/]);
  await table.progress.open();
  await table.progress.learnAbout("A piece left hanging");
  await expect(table.title).toContainText("Capturing");
});
