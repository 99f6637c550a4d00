// The page as a player meets it.
import { createHash, randomUUID } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { anyMove } from "./games.js";

const MAIN_LINKS = ["Puzzles", "Games", "Learn", "Records", "Settings"];

/** A link that starts a game. `moves` is a list, or a string with spaces between them. */
export function link({ moves, ...rest }) {
  const fields = Object.entries(rest).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  if (moves) fields.push(`moves=${list(moves).join(",")}`);
  return `./#${fields.join("&")}`;
}

const list = (moves) => (typeof moves === "string" ? moves.split(" ") : moves);
export const squaresOf = (move) => move.match(/[a-l]\d+/g);

export class Table {
  constructor(page, { touch = false } = {}) {
    this.page = page;
    this.touch = touch;
    this.status = page.getByRole("status");
    this.squares = page.locator("[data-square]");
    this.pieces = page.locator("[data-piece]");
    this.dialog = page.getByRole("dialog");
    this.answer = this.dialog.getByRole("alert");
    this.notices = page.locator("#notices .notice");
    this.moves = page.locator("#moves [data-ply]");
    this.cards = page.locator(".player");
  }

  /** Opens the site, on the game that `fields` describe if there are any. */
  async open(fields) {
    await this.page.goto(fields ? link(fields) : "./");
    await this.page.waitForFunction(() => !location.hash && document.querySelector("[data-square]"));
  }

  async reload() {
    await this.page.reload();
    await this.square("a1").waitFor();
  }

  /** Stores `entries` as the page leaves: a running page might notice them, and act first. */
  async reloadWith(entries) {
    await this.page.evaluate((entries) => addEventListener("pagehide", () => Object.assign(localStorage, entries)), entries);
    await this.reload();
  }

  square(name) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Presses each named button in turn. On a phone the main links are reached through the menu. */
  async go(...names) {
    for (const name of names) {
      if (MAIN_LINKS.includes(name) && (await this.button("Menu").isVisible())) await this.go("Menu");
      const modal = this.page.locator("dialog[open]").last();
      const within = (await modal.count()) ? modal : this.page;
      const button = within.getByRole("button", { name, exact: true }).first();
      await (this.touch ? button.tap() : button.click());
    }
  }

  /** Picks options in the open dialog, by the start of their labels. */
  async choose(...labels) {
    for (const label of labels) await this.option(label).locator("..").click();
  }

  option(label) {
    const name = new RegExp(`^${label}( |$)`);
    return this.dialog.getByRole("radio", { name }).or(this.dialog.getByRole("checkbox", { name }));
  }

  async changeSettings(...labels) {
    await this.go("Settings");
    await this.choose(...labels);
    await this.go("Close");
  }

  resign() {
    return this.go("More", "Resign", "Resign");
  }

  /** The rows of the Games dialog that are "unfinished" or "finished". */
  listed(which) {
    return this.page.locator(`#${which} li`);
  }

  /** Presses a button that saves a file, and returns the file's contents. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.go(name)]);
    return readFile(await download.path());
  }

  async upload(contents) {
    const label = this.dialog.locator("label:has([type=file])");
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), label.click()]);
    const file = test.info().outputPath(`${randomUUID()}.txt`);
    await writeFile(file, contents);
    await chooser.setFiles(file);
  }

  /** Everything in localStorage. */
  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** A digest of the board's canvas, once it has stopped changing. */
  async picture() {
    const image = await this.page.locator("#board canvas").evaluate(async (canvas) => {
      for (let earlier; ; ) {
        for (let frame = 0; frame < 12; frame++) await new Promise(requestAnimationFrame);
        const now = canvas.toDataURL();
        if (now === earlier) return now;
        earlier = now;
      }
    });
    return createHash("sha1").update(image).digest("hex");
  }

  /** Plays some legal move for the side with these pieces, and waits for the computer's answer. */
  async playAnyMove(...own) {
    await expect(this.status).toContainText("Your move.");
    const plies = await this.moves.count();
    const squares = await this.squares.evaluateAll((all) => all.map((square) => square.dataset.square));
    await this.play(anyMove(squares, await this.position(), own));
    await expect.poll(() => this.moves.count()).toBeGreaterThan(plies);
    await this.page.mouse.move(0, 0);
    await expect(this.status).not.toContainText("thinking");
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
    for (const move of list(moves)) {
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
}
