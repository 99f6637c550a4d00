// Pens, slips of the finger, and a mouse at rest.
import { expect, PHONE, test } from "../support/fixtures.js";
import { CHAIN } from "../support/games.js";

const PREVIEW = "e4 makes a chain";
const NOT_YOURS = "belongs to the other side";

/** A finger that lands at `from`, moves by way of `path` and lifts. */
async function swipe(page, from, ...path) {
  const device = await page.context().newCDPSession(page);
  for (const [index, [x, y]] of [from, ...path].entries()) {
    await device.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [{ x, y }] });
  }
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** A pen that comes over the board, taps, and goes away again. */
async function tapWithPen(table, square) {
  const [device, [x, y]] = [await table.page.context().newCDPSession(table.page), await table.centre(square)];
  const pen = (type, details) => device.send("Input.dispatchMouseEvent", { type, x, y, pointerType: "pen", ...details });
  await pen("mouseMoved");
  await pen("mousePressed", { button: "left", buttons: 1, clickCount: 1 });
  await pen("mouseReleased", { button: "left", clickCount: 1 });
  await pen("mouseMoved", { x: x + 2 });
  await pen("mouseMoved", { x: 1, y: 1 });
}

test("a pen that leaves the board between its two taps places a piece", async ({ table }) => {
  await table.open({ game: "destroy-8", position: CHAIN });
  await tapWithPen(table, "e4");
  await expect(table.status).toContainText("Tap again to place.");
  await tapWithPen(table, "e4");
  await table.expectPiece("e4", "white");
});

test("a mouse that rests on a square gets its preview when the turn comes", async ({ table, page, computer }) => {
  await table.open({ game: "destroy-8", position: CHAIN, computer: "black", level: "1" });
  await computer.hold();
  await computer.willPlay(["h8"]);
  await table.play("a1");
  await table.square("e4").hover();
  await computer.release();
  // The status line is busy telling the reply, so the preview is on the board alone.
  await expect(table.status).toContainText("h8");
  const resting = await table.picture();
  await page.mouse.move(0, 0);
  expect(await table.picture()).not.toBe(resting);
  await table.square("e4").hover();
  await expect(table.status).toContainText(PREVIEW);
  expect(await table.picture()).toBe(resting);
});

test("a mouse that drags the opponent's piece is told why not, once", async ({ table, page }) => {
  await table.open({ game: "brandubh" });
  const [x, y] = await table.centre("d3");
  await page.mouse.move(x, y);
  await page.mouse.down();
  // Far enough for a drag, but still on the square, so that a click follows.
  await page.mouse.move(x + 30, y, { steps: 3 });
  await expect(table.status).toContainText(NOT_YOURS);
  const said = await table.status.textContent();
  await page.mouse.up();
  expect(await table.status.textContent()).toBe(said);
});

test("a dialog ends a resting mouse's preview, and its closing brings that back", async ({ table, page }) => {
  await table.open({ game: "destroy-8", position: CHAIN });
  await (await table.approach("more")).focus();
  await table.square("e4").hover();
  await expect(table.status).toContainText(PREVIEW);
  await page.keyboard.press("Enter");
  await expect(table.statusBehindDialog).not.toContainText(PREVIEW);
  await page.keyboard.press("Escape");
  await expect(table.status).toContainText(PREVIEW);
});

test("when the keyboard leaves the board, the preview is the mouse's again", async ({ table, page }) => {
  await table.open({ game: "destroy-8", position: CHAIN });
  await table.square("e4").hover();
  await expect(table.status).toContainText(PREVIEW);
  await table.square("a1").focus();
  await page.keyboard.press("ArrowUp");
  await expect(table.status).not.toContainText(PREVIEW);
  await page.keyboard.press("Tab");
  await expect(table.status).toContainText(PREVIEW);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger that drags the opponent's piece is told why not, once, wherever it lifts", async ({ table, page }) => {
    for (const pixels of [25, 100]) {
      await table.open({ game: "brandubh" });
      const [x, y] = await table.centre("d3");
      await swipe(page, [x, y], [x + pixels, y]);
      await expect(table.status).toContainText(NOT_YOURS);
      // A repeat would have added a space, to be read out again.
      expect(await table.status.textContent()).toMatch(/\.$/);
    }
  });

  test("a finger leaves no hover behind for a later selection to preview", async ({ table, page }) => {
    await table.open({ game: "brandubh" });
    await table.press("d1");
    const selected = await table.picture();
    await swipe(page, await table.centre("d2"), await table.centre("e2"), await table.centre("e1"));
    await table.press("d1");
    expect(await table.picture()).toBe(selected);
  });

  test("a finger that slips from a piece to the next square only selects it, and one that goes on moves it", async ({ table, page }) => {
    await table.open({ game: "copenhagen" });
    const [x, y] = await table.centre("d1");
    for (const pixels of [13, 18]) {
      await swipe(page, [x - 8, y], [x - 8 - pixels, y]);
      await expect(table.square("d1")).toHaveAccessibleName(/selected/);
      await table.press("d1");
    }
    await swipe(page, [x, y], [x - 22, y], [x - 26, y]);
    await expect(table.moves).toHaveText(["d1-c1"]);
  });
});
