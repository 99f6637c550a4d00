// The live board: its squares, and its picture.
import { expect } from "@playwright/test";
import { listOf, SELECTORS, squaresOf } from "./map.js";

/** Runs in the page. Reading the pixels is many times cheaper than encoding them. */
async function digest(canvas, framesAtRest) {
  const now = () => {
    const pixels = new Int32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    let hash = 0;
    for (let at = 0; at < pixels.length; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ pixels[at], 0x01000193);
    return hash;
  };
  for (let earlier, latest; ; earlier = latest) {
    for (let frame = 0; frame < framesAtRest; frame++) await new Promise(requestAnimationFrame);
    latest = now();
    if (latest === earlier || !framesAtRest) return latest;
  }
}

export class Board {
  constructor(page, { touch = false } = {}) {
    this.page = page;
    this.touch = touch;
    this.board = page.locator(SELECTORS.board);
    this.canvas = page.locator(SELECTORS.canvas);
    this.grid = page.getByRole("grid");
    this.squares = page.locator(SELECTORS.squares);
    this.focusedSquare = page.locator(`${SELECTORS.squares}:focus`);
    this.destinations = page.getByRole("gridcell", { name: "can move here" });
    this.pieces = page.locator("[data-piece]");
  }

  square(name) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  squareNames(squares = this.squares) {
    return squares.evaluateAll((all) => all.map((square) => square.dataset.square));
  }

  async centre(name) {
    const { x, y, width, height } = await this.square(name).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** A real click or touch, on whatever lies at the square's centre. */
  async press(name) {
    await this.pressAt(await this.centre(name));
  }

  pressAt(point) {
    return this.touch ? this.page.touchscreen.tap(...point) : this.page.mouse.click(...point);
  }

  async play(moves) {
    for (const move of listOf(moves)) {
      const [first, second = this.touch ? first : undefined] = squaresOf(move);
      await this.press(first);
      if (second) await this.press(second);
    }
  }

  /** The piece on each occupied square. */
  position() {
    return this.pieces.evaluateAll((all) => Object.fromEntries(all.map(({ dataset }) => [dataset.square, dataset.piece])));
  }

  async expectPosition(position) {
    await expect.poll(() => this.position()).toEqual(position);
  }

  async expectPiece(name, piece) {
    await expect(this.square(name)).toHaveAttribute("data-piece", piece);
  }

  async expectEmpty(name) {
    await expect(this.square(name)).not.toHaveAttribute("data-piece");
  }

  /** A digest of the canvas, once it has stopped changing. */
  picture() {
    return this.canvas.evaluate(digest, 12);
  }

  pictureInMotion() {
    return this.canvas.evaluate(digest, 0);
  }

  /** Has the whole board painted afresh, as on coming back to the tab. */
  repaint() {
    return this.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  }
}
