import { expect, PHONE, test } from "../support/fixtures.js";
import { COPENHAGEN_ESCAPE } from "../support/games.js";
import { expectToFit, expectToScrollToItsEnd, expectWholeMessages, resize } from "../support/inspections.js";
import { visitBoards, visitDialogs, visitTable } from "../support/screens.js";

const [UPRIGHT, SIDEWAYS] = [[360, 640], [640, 360]];

test.describe(() => {
  test.use({ ...PHONE, isMobile: false });

  for (const size of [UPRIGHT, SIDEWAYS]) {
    test(`the board stays put from the first move to the result, at ${size}`, async ({ table, page }) => {
      await table.open({ game: "brandubh" });
      await resize(page, size);
      const boxes = () => table.board.boundingBox();
      const before = await boxes();
      // A refusal, a warning of repetition, and the end.
      for (const move of "d4c3 d1c1 d3e3 c1d1 e3d3 d1c1 d3e3 c1d1 e3d3".split(" ")) {
        await table.play(move);
        expect(await boxes(), move).toEqual(before);
      }
      await expect(table.status).toContainText("win");
    });
  }

  for (const size of [UPRIGHT, SIDEWAYS]) {
    test(`a notice is whole and leaves the board as it was, at ${size}`, async ({ table, page }) => {
      await table.open({ game: "copenhagen" });
      await resize(page, size);
      const before = await table.board.boundingBox();
      await table.openBadLink();
      await expect(table.notices).toBeInViewport({ ratio: 0.99 });
      await resize(page, size);
      expect(await table.board.boundingBox()).toEqual(before);
      await table.go("Dismiss");
      await expect(table.cards.first()).toBeVisible();
    });
  }

  test("a tall phone's move list keeps the current move in sight, and marks the king's and the winning one", async ({ table, page }) => {
    await resize(page, [390, 844]);
    await table.open({ game: "copenhagen", moves: COPENHAGEN_ESCAPE });
    await expect(table.winningMove).toHaveText("Kk3-k1");
    for (let step = 1; step < COPENHAGEN_ESCAPE.length; step++) {
      await table.go("Previous move");
      await expect(table.moves.nth(COPENHAGEN_ESCAPE.length - 1 - step)).toBeInViewport({ ratio: 0.95 });
    }
  });

  test("with Two players, words on each side's card say whose turn it is", async ({ table }) => {
    await table.open({ game: "brandubh" });
    await expect(table.cardToMove).toContainText("Attackers");
    await table.play("d2e2");
    await expect(table.cardToMove).toContainText("Defenders");
  });
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, isMobile: false });

  /** As long as the status line and the notices get. */
  const LONGEST = "The attackers moved k10 to b10 and captured the pieces on b11, a10 and c10. Careful: moving k4 to k11 would bring this position about a third time, and the attackers would win.";

  const setTextSize = (page, percent) =>
    page.addInitScript((size) => addEventListener("DOMContentLoaded", () => (document.documentElement.style.fontSize = size)), `${percent}%`);

  async function expectAllInSight(table, screen) {
    await expectToFit(table, UPRIGHT, screen);
    await expectWholeMessages(table, screen);
  }

  /** A record's comment is a way to put any words in the status line, after those that tell the move. */
  async function showLongStatus(table) {
    const comment = LONGEST.slice(LONGEST.indexOf("captured"));
    await table.open({ game: "brandubh" });
    await table.import.file(`1. d2-e2 d3-b3\n[${comment}|]\n2. e2-b2`);
    await expect(table.moves).toHaveCount(3);
    await resize(table.page, UPRIGHT);
    const board = await table.square("a1").boundingBox();
    await table.go("Previous move", "Previous move");
    await expect(table.status).toContainText(comment);
    expect((await table.status.textContent()).length).toBeGreaterThan(LONGEST.length);
    return board;
  }

  for (const visit of [visitBoards, visitDialogs, visitTable]) {
    test(`everything is within reach at 200% text: ${visit.name}`, async ({ table, page, computer }) => {
      await computer.analyseSlowly();
      await setTextSize(page, 200);
      await visit(table, "tafl", (screen) => expectToFit(table, UPRIGHT, screen));
    });
  }

  test("the longest status is whole, and does not move the board", async ({ table }) => {
    const before = await showLongStatus(table);
    await expectAllInSight(table, "a long status");
    expect(await table.square("a1").boundingBox()).toEqual(before);
  });

  test("at 200% text the longest status can be read to its end, and does not move the board", async ({ table, page }) => {
    await setTextSize(page, 200);
    const before = await showLongStatus(table);
    await expectToScrollToItsEnd(table.status);
    expect(await table.square("a1").boundingBox()).toEqual(before);
  });

  test("at 200% text the longest notice can be read to its end, and dismissed", async ({ table, page }) => {
    await setTextSize(page, 200);
    await table.open({ game: "brandubh" });
    await table.openBadLink();
    const words = table.notices.getByRole("paragraph");
    await words.evaluate((words, text) => (words.textContent = text), `${LONGEST} It is kept.`);
    await expectToScrollToItsEnd(words);
    await expectToFit(table, UPRIGHT, "a long notice");
  });
});
