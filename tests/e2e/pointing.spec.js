// Pens, slips of the finger, and a mouse at rest.
import { expect, PHONE, test } from "../support/fixtures.js";
import { CHAIN } from "../support/games.js";

const PREVIEW = "e4 makes a chain";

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

test("a dialog ends a resting mouse's preview, and its closing brings that back", async ({ table, page }) => {
  await table.open({ game: "destroy-8", position: CHAIN });
  await table.button("Settings").focus();
  await table.square("e4").hover();
  await expect(table.status).toContainText(PREVIEW);
  await page.keyboard.press("Enter");
  await expect(page.locator("#status")).not.toContainText(PREVIEW);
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
