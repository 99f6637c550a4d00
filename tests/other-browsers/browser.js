// A browser behind WebDriver.
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect } from "@playwright/test";
import { anyMove } from "../support/games.js";
import { DETOURS, ROUTES, SELECTORS, squaresOf } from "../support/pages/map.js";

export const PORT = 4567;
export const eventually = (read) => expect.poll(read, { timeout: 60_000 });
const AXE = readFileSync(new URL("../node_modules/axe-core/axe.min.js", import.meta.url), "utf8");

/** Longer than the page takes two presses at one spot for one. */
const PAUSE_MS = 500;

/** Runs in the page, and looks in the topmost dialog if there is one. */
function findButton(name) {
  const within = [...document.querySelectorAll("body, dialog[open]")].at(-1);
  const isNamed = (button) => (button.getAttribute("aria-label") ?? button.textContent).trim().startsWith(name);
  return [...within.querySelectorAll("button")].find((button) => isNamed(button) && button.getClientRects().length) ?? null;
}

export async function send(path, body, method = body ? "POST" : "GET") {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`http://127.0.0.1:${PORT}${path}`, { method, headers, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
  return value;
}

export class Browser {
  constructor(session) {
    this.send = (path, body) => send(`/session/${session}${path}`, body);
  }

  read(expression) {
    return this.send("/execute/sync", { script: `return ${expression}`, args: [] });
  }

  /** `element` is as WebDriver returned it. */
  click(element) {
    return this.send(`/element/${Object.values(element)[0]}/click`, {});
  }

  button(name) {
    return this.read(`(${findButton})(${JSON.stringify(name)})`);
  }

  /** Presses each named button in turn. */
  async go(...names) {
    for (const name of names) {
      await setTimeout(PAUSE_MS);
      if (name in DETOURS && !(await this.button(name))) await this.go(...DETOURS[name]);
      const button = await this.button(name);
      if (!button) throw new Error(`There is no button named ${name}`);
      await this.click(button);
    }
  }

  /** Takes one of the map's routes. */
  reach(screen) {
    return this.go(...ROUTES[screen]);
  }

  /** `part` is a key of the map's selectors. */
  text(part) {
    return this.read(`document.querySelector("${SELECTORS[part]}").textContent`);
  }

  /** Each square, with its piece if it has one. */
  board() {
    return this.read(`[...document.querySelectorAll("${SELECTORS.squares}")].map((it) => [it.dataset.square, it.dataset.piece])`);
  }

  async play(move) {
    for (const square of squaresOf(move)) await this.click(await this.read(`document.querySelector("[data-square=${square}]")`));
  }

  /** The ids of the rules that the page breaks. */
  async axe() {
    if (!(await this.read("!!window.axe"))) await this.send("/execute/sync", { script: AXE, args: [] });
    return this.read("axe.run().then(({ violations }) => violations.map(({ id }) => id))");
  }

  status() {
    return this.text("status");
  }

  moves() {
    return this.read(`[...document.querySelectorAll("${SELECTORS.moves}")].map((it) => it.textContent)`);
  }

  showsCurrentMove() {
    return this.read(`[document.querySelector("${SELECTORS.moves}[aria-current]")].every((move) => {
      const { x, y, width, height } = move.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === move;
    })`);
  }

  async isOver() {
    return Boolean(await this.button("Rematch"));
  }

  async playAnyMove(own) {
    const board = await this.board();
    const plies = (await this.moves()).length;
    const move = anyMove(board.map(([square]) => square), Object.fromEntries(board), [own]);
    await this.play(move);
    await eventually(async () => (await this.isOver()) || (await this.moves()).length === plies + 2).toBe(true);
  }
}
