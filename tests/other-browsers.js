// Plays dist/ in Firefox or WebKit, over WebDriver: `node other-browsers.js firefox|webkit`.
import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect } from "@playwright/test";
import { anyMove } from "./support/games.js";
import { readBuild, startHost } from "./support/host.js";
import { link } from "./support/table.js";

const PORT = 4567;
const LAST_ANIMATION_MS = 2000;
const DRIVERS = {
  firefox: ["geckodriver", { "moz:firefoxOptions": { args: ["-headless"] } }],
  webkit: ["WebKitWebDriver", {}],
};
const GAMES = [
  [{ game: "brandubh", computer: "defenders", level: "hard" }, "attacker"],
  [{ game: "flip-8", computer: "black", level: "3" }, "white"],
];
const eventually = (read) => expect.poll(read, { timeout: 60_000 });

async function send(path, body, method = body ? "POST" : "GET") {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`http://127.0.0.1:${PORT}${path}`, { method, headers, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
  return value;
}

class Browser {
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

  status() {
    return this.read(`document.querySelector("[role=status]").textContent`);
  }

  moves() {
    return this.read(`[...document.querySelectorAll("[data-ply]")].map((it) => it.textContent)`);
  }

  showsCurrentMove() {
    return this.read(`[document.querySelector("[aria-current]")].every((move) => {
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
    for (const square of move.match(/[a-l]\d+/g)) await this.click(`[data-square=${square}]`);
    await eventually(async () => (await this.isOver()) || (await this.moves()).length === plies + 2).toBe(true);
  }
}

/** One move, a reload with the host down, and the rest of the game offline. */
async function play(browser, host, fields, own) {
  host.down = false;
  await browser.send("/url", { url: "about:blank" });
  await browser.send("/url", { url: new URL(link(fields), host.url).href });
  await eventually(() => browser.status()).toContain("Your move.");
  await browser.playAnyMove(own);
  const moves = await browser.moves();
  await eventually(() => browser.read("navigator.serviceWorker.controller?.state")).toBe("activated");
  host.down = true;
  // Firefox's WebDriver reloads as Shift does, past the service worker.
  await browser.read("void setTimeout(() => location.reload())");
  await eventually(() => browser.read(`performance.getEntriesByType("navigation")[0].type`).catch(String)).toBe("reload");
  await eventually(() => browser.moves()).toEqual(moves);
  while (!(await browser.isOver())) await browser.playAnyMove(own);
  await eventually(() => browser.showsCurrentMove()).toBe(true);
  expect(await browser.read(`document.getElementById("notices").textContent`)).toBe("");
}

const name = process.argv[2];
const [program, alwaysMatch] = DRIVERS[name];
const driver = spawn(program, [`--port=${PORT}`], { stdio: "ignore" });
const host = await startHost(readBuild());
let session;
try {
  await expect(() => send("/status")).toPass({ timeout: 10_000 });
  session = await send("/session", { capabilities: { alwaysMatch } });
  const browser = new Browser(session.sessionId);
  console.log(session.capabilities.browserName, session.capabilities.browserVersion);
  mkdirSync("test-results", { recursive: true });
  for (const [fields, own] of GAMES) {
    await play(browser, host, fields, own);
    console.log(`${fields.game}, ${(await browser.moves()).length} moves: ${await browser.status()}`);
    await setTimeout(LAST_ANIMATION_MS);
    writeFileSync(`test-results/${name}-${fields.game}.png`, await browser.send("/screenshot"), "base64");
  }
} finally {
  if (session) await send(`/session/${session.sessionId}`, undefined, "DELETE");
  driver.kill();
  host.close();
}
