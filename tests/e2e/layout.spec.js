import { expect, PHONE, test } from "../support/fixtures.js";
import { COPENHAGEN_ESCAPE } from "../support/games.js";
import { visitBoards, visitDialogs } from "../support/screens.js";

const SIZES = [[360, 640], [640, 360], [390, 844], [844, 390], [768, 1024], [1024, 768], [1280, 800], [2560, 1080]];
const SMALLEST_BUTTON = 44;

/** Whatever is off the screen, too small to press or covered, in words. */
function misfits(smallest) {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const shown = (selector) => [...(dialog ?? document).querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const name = (element) => element.ariaLabel || element.id || element.textContent.trim();
  const found = [];
  for (const element of dialog ? [dialog] : shown("#board, #status, button")) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    if (left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5) found.push(`${name(element)} is off the screen`);
  }
  for (const button of shown("button, label, select")) {
    const { width, height } = button.getBoundingClientRect();
    if (Math.min(width, height) < smallest - 0.5) found.push(`${name(button)} is ${width} by ${height}`);
  }
  for (const element of dialog ? [] : shown("[data-square], button")) {
    const { x, y, width, height } = element.getBoundingClientRect();
    if (!element.contains(document.elementFromPoint(x + width / 2, y + height / 2))) found.push(`${name(element)} is covered`);
  }
  for (const row of shown("#actions")) if (row.scrollWidth > row.clientWidth) found.push("the buttons overflow their row");
  // A friend's name can be longer than any card.
  for (const words of dialog ? [] : shown(".player .who > :not([data-link] .name)")) {
    // What is meant only for screen readers is a pixel wide.
    if (words.clientWidth > 1 && words.scrollWidth > words.clientWidth) found.push(`${name(words)} is cut short`);
  }
  const scroller = dialog?.querySelector(".content") ?? document.documentElement;
  if (scroller.scrollWidth > scroller.clientWidth) found.push("it scrolls sideways");
  if (!dialog && scroller.scrollHeight > scroller.clientHeight) found.push("it scrolls");
  return found;
}

async function resize(page, [width, height]) {
  await page.setViewportSize({ width, height });
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

test.use({ reducedMotion: "reduce" });

for (const family of ["tafl", "ruinlink"]) {
  for (const visit of [visitBoards, visitDialogs]) {
    test(`everything fits, from a small phone up: ${family}, ${visit.name}`, async ({ table, page }) => {
      await visit(table, family, async (screen) => {
        for (const size of SIZES) {
          await resize(page, size);
          expect.soft(await page.evaluate(misfits, SMALLEST_BUTTON), `${screen} at ${size}`).toEqual([]);
        }
      });
    });
  }
}

test.describe(() => {
  test.use({ ...PHONE, isMobile: false });

  for (const size of SIZES.slice(0, 2)) {
    test(`nothing shifts when the status changes, at ${size}`, async ({ table, page }) => {
      await table.open({ game: "brandubh" });
      await resize(page, size);
      const boxes = () => Promise.all([table.square("a1"), table.button("Undo"), table.button("New game")].map((it) => it.boundingBox()));
      const before = await boxes();
      // A refusal, a warning of repetition, and the end.
      for (const move of "d4c3 d1c1 d3e3 c1d1 e3d3 d1c1 d3e3 c1d1 e3d3".split(" ")) {
        await table.play(move);
        expect(await boxes(), move).toEqual(before);
      }
      await expect(table.status).toContainText("win");
    });
  }

  for (const size of SIZES.slice(0, 2)) {
    test(`a notice is whole and leaves the board its room, at ${size}`, async ({ table, page }) => {
      await table.open({ game: "copenhagen" });
      await resize(page, size);
      const before = await page.locator("#board").boundingBox();
      await table.open({ game: "none" });
      await expect(table.notices).toBeInViewport({ ratio: 0.99 });
      await resize(page, size);
      expect((await page.locator("#board").boundingBox()).width).toBeGreaterThan(0.9 * before.width);
      await table.go("Dismiss");
      await expect(table.cards.first()).toBeVisible();
    });
  }

  test("the move strip shows whole moves only, and marks the king's and the winning one", async ({ table, page }) => {
    const cutMoves = (all) => {
      const strip = document.querySelector("#moves").getBoundingClientRect();
      const isCut = ({ left, right }) => [strip.left, strip.right].some((edge) => left + 1 < edge && edge < right - 1);
      return all.filter((it) => it.checkVisibility({ opacityProperty: true }) && isCut(it.getBoundingClientRect())).length;
    };
    await table.open({ game: "copenhagen", moves: COPENHAGEN_ESCAPE });
    await expect(page.locator("[data-wins]")).toHaveText("Kk3-k1");
    for (let step = 1; step < COPENHAGEN_ESCAPE.length; step++) {
      await table.go("Previous move");
      await expect(table.moves.nth(COPENHAGEN_ESCAPE.length - 1 - step)).toBeInViewport({ ratio: 0.95 });
      await expect.poll(() => table.moves.evaluateAll(cutMoves)).toBe(0);
    }
  });

  test("with 2 Players, words on each side's card say whose turn it is", async ({ table }) => {
    await table.open({ game: "brandubh" });
    const toMove = table.cards.filter({ has: table.page.getByText("To move").filter({ visible: true }) });
    await expect(toMove).toContainText("Attackers");
    await table.play("d2e2");
    await expect(toMove).toContainText("Defenders");
  });
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, isMobile: false });

  /** As long as the status line and the notices get. */
  const LONGEST = "The attackers moved k10 to b10 and captured the pieces on b11, a10 and c10. Careful: moving k4 to k11 would bring this position about a third time, and the attackers would win.";

  const setTextSize = (page, percent) =>
    page.addInitScript((size) => addEventListener("DOMContentLoaded", () => (document.documentElement.style.fontSize = size)), `${percent}%`);

  async function expectAllInSight(page, screen) {
    await resize(page, SIZES[0]);
    expect.soft(await page.evaluate(misfits, SMALLEST_BUTTON), screen).toEqual([]);
    const cutOff = (all) => all.filter((it) => it.scrollHeight > it.clientHeight + 1).map((it) => it.id);
    expect.soft(await page.locator("#status, #notices, #reminder").evaluateAll(cutOff), screen).toEqual([]);
  }

  /** A record's comment is a way to put any words in the status line, after those that tell the move. */
  async function showLongStatus(table) {
    const comment = LONGEST.slice(LONGEST.indexOf("captured"));
    await table.open({ game: "brandubh" });
    await table.go("More", "Import a game");
    await table.upload(`1. d2-e2 d3-b3\n[${comment}|]\n2. e2-b2`);
    await expect(table.moves).toHaveCount(3);
    await resize(table.page, SIZES[0]);
    const board = await table.square("a1").boundingBox();
    await table.moves.first().click();
    await expect(table.status).toContainText(comment);
    expect((await table.status.textContent()).length).toBeGreaterThan(LONGEST.length);
    return board;
  }

  for (const visit of [visitBoards, visitDialogs]) {
    test(`everything fits at 150% text: ${visit.name}`, async ({ table, page }) => {
      await setTextSize(page, 150);
      await visit(table, "tafl", (screen) => expectAllInSight(page, screen));
    });
  }

  test("the longest status is whole, and does not move the board", async ({ table, page }) => {
    const before = await showLongStatus(table);
    await expectAllInSight(page, "a long status");
    expect(await table.square("a1").boundingBox()).toEqual(before);
  });

  test("at 150% text the longest status is whole, and the board stays where that put it", async ({ table, page }) => {
    await setTextSize(page, 150);
    await showLongStatus(table);
    await expectAllInSight(page, "a long status");
    const before = await table.square("a1").boundingBox();
    await table.go("Next move");
    await expectAllInSight(page, "a short status");
    expect(await table.square("a1").boundingBox()).toEqual(before);
  });

  test("at 150% text the longest notice is whole", async ({ table, page }) => {
    await setTextSize(page, 150);
    await table.open({ game: "none" });
    await table.notices.locator("p").evaluate((words, text) => (words.textContent = text), `${LONGEST} It is kept.`);
    await expectAllInSight(page, "a long notice");
  });
});
