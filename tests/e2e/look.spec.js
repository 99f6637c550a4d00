// The canvas, sound and settings.
import { expect, PHONE, test } from "../support/fixtures.js";
import { BRANDUBH_CAPTURE, BRANDUBH_ESCAPE, CHAIN } from "../support/games.js";
import { SELECTORS } from "../support/pages/map.js";

/** Counts paintings and sounds, and keeps hold of every canvas, the unseen ones too. */
function spy() {
  const seen = (window.seen = { paints: 0, sounds: 0, canvases: new Set() });
  const watch = ({ prototype }, method, note) => {
    const real = prototype[method];
    prototype[method] = function (...args) {
      note(this);
      return real.apply(this, args);
    };
  };
  watch(CanvasRenderingContext2D, "drawImage", (context) => context.canvas.isConnected && seen.paints++);
  watch(HTMLCanvasElement, "getContext", (canvas) => seen.canvases.add(canvas));
  watch(AudioScheduledSourceNode, "start", () => seen.sounds++);
  watch(AudioBufferSourceNode, "start", () => seen.sounds++);
}

const seen = (page, what) => page.evaluate((what) => window.seen[what], what);

/** Returns the picture that is left. */
async function expectPaintingToStop(table) {
  let picture;
  await expect(async () => {
    const paints = await seen(table.page, "paints");
    expect(paints).toBeGreaterThan(0);
    picture = await table.picture();
    expect(await seen(table.page, "paints")).toBe(paints);
  }).toPass({ timeout: 30_000 });
  return picture;
}

test.use({ reducedMotion: "no-preference" });
test.beforeEach(({ page }) => page.addInitScript(spy));

for (const [reducedMotion, slides] of [["no-preference", true], ["reduce", false]]) {
  test(`with motion set to ${reducedMotion}, a piece ${slides ? "slides" : "is there at once"}`, async ({ table, page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    await table.open({ game: "brandubh" });
    await table.press("d2");
    await page.clock.pauseAt(Date.now() + 60_000);
    await table.press("g2");
    await table.expectPiece("g2", "attacker");
    const pictures = new Set();
    for (let frame = 0; frame < 4; frame++) {
      await page.clock.runFor(32);
      pictures.add(await table.pictureInMotion());
    }
    expect(pictures.size).toBe(slides ? 4 : 1);
  });
}

for (const [name, fields, moves] of [
  ["a capture by the edge", { game: "brandubh" }, BRANDUBH_CAPTURE],
  ["an escape", { game: "brandubh", moves: BRANDUBH_ESCAPE.slice(0, -1) }, BRANDUBH_ESCAPE.slice(-1)],
  ["the king's capture", { game: "brandubh", position: "/7/7/tK5/7/7/2t2T1/7/ a" }, "c6c3"],
  ["a chain that destroys", { game: "destroy-8", position: CHAIN }, "e4"],
  ["a chain that flips", { game: "flip-8", position: CHAIN }, "e4"],
  ["a stone in the corner", { game: "flip-8" }, "a8"],
]) {
  test(`the animation of ${name} stops, and leaves the picture that a fresh painting gives`, async ({ table }) => {
    await table.open(fields);
    await table.play(moves);
    const animated = await expectPaintingToStop(table);
    await table.repaint();
    expect(await table.picture()).toBe(animated);
  });
}

test("the line that the player fired is still drawn after the reply", async ({ table }) => {
  const pictures = [];
  for (const [position, moves] of [["/8/8/8/2WWW3/8/8/8/8/ b", "a1"], ["/8/8/8/2WW3B/8/8/8/8/ w", "e4 a1"]]) {
    await table.open({ game: "destroy-8", position });
    await table.play(moves);
    await table.page.mouse.move(0, 0);
    await table.expectPiece("a1", "black");
    pictures.push(await table.picture());
  }
  expect(pictures[1]).not.toBe(pictures[0]);
  await table.repaint();
  expect(await table.picture()).toBe(pictures[1]);
});

/** Points and clicks at random, and names the first event after which a fresh painting would differ. */
function findStalePainting([events, selectors]) {
  /** A line is smoothed a little differently when only part of it is painted. */
  const ROUNDING = 12;
  let seed = 7;
  const pick = (list) => list[(seed = (seed * 48_271) % 2_147_483_647) % list.length];
  const [canvas, squares] = [document.querySelector(selectors.canvas), [...document.querySelectorAll(selectors.squares)]];
  const pixels = () => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
  for (let event = 0; event < events; event++) {
    const open = squares.filter((square) => square.ariaLabel.includes("can move here"));
    const pieces = squares.filter((square) => square.dataset.piece);
    const square = pick(pick([open, open, pieces, squares].filter((list) => list.length)));
    const { x, y } = square.getBoundingClientRect();
    pick([
      () => square.dispatchEvent(new PointerEvent("pointermove", { bubbles: true, clientX: x + 9, clientY: y + 9 })),
      () => square.click(),
      () => square.click(),
      () => pick([square, square, square, document.querySelector(selectors.undo)]).click(),
    ])();
    const patched = pixels();
    document.dispatchEvent(new Event("visibilitychange"));
    const fresh = pixels();
    for (let at = 0; at < fresh.length; at++) {
      if (Math.abs(fresh[at] - patched[at]) > ROUNDING) return `event ${event}, at ${square.ariaLabel}`;
    }
  }
  return null;
}

for (const game of ["brandubh", "destroy-8", "flip-8"]) {
  test(`in ${game}, painting only what changed leaves the picture that a fresh painting gives`, async ({ table, page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await table.open({ game });
    expect(await page.evaluate(findStalePainting, [250, SELECTORS])).toBeNull();
    await expect.poll(() => table.moves.count()).toBeGreaterThan(5);
  });
}

test("a move is on the board and in the status line at once, and the rest follows as the piece lands", async ({ table, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await table.open({ game: "brandubh" });
  await page.clock.pauseAt(Date.now() + 60_000);
  await table.play("d2e2");
  await table.expectPiece("e2", "attacker");
  await expect(table.status).toContainText("Defenders to move.");
  await expect(table.moves).toHaveCount(0);
  await page.clock.runFor(160);
  await expect(table.moves).toHaveCount(1);
  await expect(table.cardToMove).toContainText("Defenders");
});

test.describe(() => {
  test.use(PHONE);

  for (const type of ["touchEnd", "touchCancel"]) {
    test(`a button looks pressed from a finger's landing until ${type}`, async ({ table, page, context }) => {
      await table.open({ game: "brandubh", moves: BRANDUBH_CAPTURE });
      const [undo, device] = [table.button("Undo"), await context.newCDPSession(page)];
      const { x, y } = await undo.boundingBox();
      await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 20, y: y + 20 }] });
      await expect(undo).toHaveCSS("box-shadow", /inset/);
      await device.send("Input.dispatchTouchEvent", { type, touchPoints: [] });
      await expect(undo).toHaveCSS("box-shadow", "none");
    });
  }
});

test("canvases that were blanked while the page was hidden are drawn again", async ({ table, page }) => {
  await table.open({ game: "brandubh", moves: BRANDUBH_CAPTURE });
  const before = await table.picture();
  await page.evaluate(() => window.seen.canvases.forEach((canvas) => canvas.getContext("2d").reset()));
  expect(await table.picture()).not.toBe(before);
  await table.repaint();
  await expect.poll(() => table.picture()).toBe(before);
});

test("the canvas has a pixel for each of the screen's, when the density changes too", async ({ table, page, context }) => {
  await table.open({ game: "brandubh" });
  const device = await context.newCDPSession(page);
  const density = () => table.canvas.evaluate((it) => it.width / it.getBoundingClientRect().width);
  for (const [width, deviceScaleFactor] of [[1200, 2], [1100, 1.25], [400, 3]]) {
    await device.send("Emulation.setDeviceMetricsOverride", { width, height: 800, deviceScaleFactor, mobile: false });
    await expect.poll(density).toBeCloseTo(deviceScaleFactor, 2);
  }
});

test("the theme follows the system until a setting fixes it", async ({ table, page }) => {
  await table.open({ game: "flip-8" });
  const light = await table.picture();
  await page.emulateMedia({ colorScheme: "dark" });
  await table.expectTheme("dark");
  expect(await table.picture()).not.toBe(light);
  await table.settings.change("Light");
  await table.reload();
  await table.expectTheme("light");
});

for (const [theme, colorScheme] of [["Dark", "light"], ["Light", "dark"]]) {
  test(`with ${theme} chosen on a ${colorScheme} system, the page is ${theme} while it loads`, async ({ table, page }) => {
    const colours = () => [getComputedStyle(document.documentElement).backgroundColor, document.querySelector("meta[name=theme-color]").content];
    await page.emulateMedia({ colorScheme });
    await table.open({ game: "brandubh" });
    await table.settings.change(theme);
    const chosen = await page.evaluate(colours);
    await page.route(/page-.*\.wasm$/, () => {});
    await page.reload({ waitUntil: "domcontentloaded" });
    await expect(table.board).toBeHidden();
    expect(await page.evaluate(colours)).toEqual(chosen);
  });
}

test("a move sounds, unless sound is off", async ({ table, page }) => {
  await table.open({ game: "brandubh" });
  await table.play("d2e2 d3b3");
  await expect.poll(() => seen(page, "sounds")).toBeGreaterThan(0);
  await table.settings.change("Sound");
  const sounds = await seen(page, "sounds");
  await table.play("e2b2");
  await table.picture();
  expect(await seen(page, "sounds")).toBe(sounds);
});

test("settings take effect, and last", async ({ table }) => {
  const switches = ["Sound", "Coordinates", "Move help", "Touch confirmation"];
  await table.open({ game: "brandubh" });
  const lettered = await table.picture();
  await table.settings.change(...switches);
  await table.reload();
  expect(await table.picture()).not.toBe(lettered);
  await table.press("d2");
  await expect(table.square("d2")).toHaveAccessibleName(/selected/);
  await expect(table.destinations).toHaveCount(0);
  await table.settings.open();
  for (const name of switches) await expect(table.settings.option(name)).not.toBeChecked();
});
