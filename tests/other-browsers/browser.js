// A browser behind WebDriver.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { anyMove } from "../support/games.js";
import { squaresOf } from "../support/table.js";

export const PORT = 4567;
export const eventually = (read) => expect.poll(read, { timeout: 60_000 });
const AXE = readFileSync(new URL("../node_modules/axe-core/axe.min.js", import.meta.url), "utf8");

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

  async click(selector) {
    const element = await this.send("/element", { using: "css selector", value: selector });
    await this.send(`/element/${Object.values(element)[0]}/click`, {});
  }

  async play(move) {
    for (const square of squaresOf(move)) await this.click(`[data-square=${square}]`);
  }

  /** The ids of the rules that the page breaks. */
  async axe() {
    if (!(await this.read("!!window.axe"))) await this.send("/execute/sync", { script: AXE, args: [] });
    return this.read("axe.run().then(({ violations }) => violations.map(({ id }) => id))");
  }

  status() {
    return this.read(`document.querySelector("[role=status]").textContent`);
  }

  moves() {
    return this.read(`[...document.querySelectorAll("[data-ply]")].map((it) => it.textContent)`);
  }

  showsCurrentMove() {
    return this.read(`[document.querySelector("#moves [aria-current]")].every((move) => {
      const { x, y, width, height } = move.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === move;
    })`);
  }

  isOver() {
    return this.read(`!document.querySelector("[data-command=rematch]").hidden`);
  }

  async playAnyMove(own) {
    const board = await this.read(`[...document.querySelectorAll("[data-square]")].map((it) => [it.dataset.square, it.dataset.piece])`);
    const plies = (await this.moves()).length;
    const move = anyMove(board.map(([square]) => square), Object.fromEntries(board), [own]);
    await this.play(move);
    await eventually(async () => (await this.isOver()) || (await this.moves()).length === plies + 2).toBe(true);
  }
}
