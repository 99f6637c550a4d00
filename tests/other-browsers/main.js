// Plays dist/ in Firefox or WebKit, over WebDriver: `node other-browsers/main.js firefox|webkit`.
import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect } from "@playwright/test";
import { readBuild, startHost } from "../support/host.js";
import { link } from "../support/pages/map.js";
import { Browser, eventually, PORT, send } from "./browser.js";
import { tour } from "./tour.js";

const LAST_ANIMATION_MS = 2000;
const DRIVERS = {
  firefox: ["geckodriver", { "moz:firefoxOptions": { args: ["-headless"] } }],
  webkit: ["WebKitWebDriver", {}],
};
const GAMES = [
  [{ game: "brandubh", computer: "defenders", level: "hard" }, "attacker"],
  [{ game: "flip-8", computer: "black", level: "3" }, "white"],
];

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
  // These browsers rightly offer a backup, since they do not promise to keep the store.
  const notices = await browser.read(`[...document.querySelectorAll("#notices p")].map((it) => it.textContent)`);
  expect(notices.filter((text) => !text.includes("Keep a backup"))).toEqual([]);
}

/** Without the service worker, which makes a request of its own. */
async function expectOneDownload(browser) {
  const host = await startHost(readBuild());
  host.missing = /service-worker/;
  try {
    await browser.send("/url", { url: new URL(link({ game: "brandubh" }), host.url).href });
    await eventually(() => browser.status()).toContain("to move");
    expect(host.sent.filter(({ path }) => /page-.*\.wasm$/.test(path))).toHaveLength(1);
  } finally {
    host.close();
  }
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
  await expectOneDownload(browser);
  mkdirSync("test-results", { recursive: true });
  await tour(browser, host, async (screen) => {
    expect(await browser.axe(), screen).toEqual([]);
    writeFileSync(`test-results/${name}-${screen}.png`, await browser.send("/screenshot"), "base64");
  });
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
