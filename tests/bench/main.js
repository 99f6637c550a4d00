// `cargo xtask bench`: prints the tables of docs/performance.md.
import { cpus, loadavg } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { readBuild, startHost } from "../support/host.js";
import { buttons } from "./buttons.js";
import { endgame, reply, review, search } from "./computer.js";
import { memory, page, size } from "./page.js";

const PARTS = { size, page, buttons, memory, reply, search, endgame, review };

function printTable(rows) {
  const headings = Object.keys(rows[0]);
  const lines = [headings, headings.map(() => "---"), ...rows.map(Object.values)];
  for (const cells of lines) console.log(`| ${cells.join(" | ")} |`);
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!wanted.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`The parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

const build = readBuild();
const host = await startHost(build, { gzip: true });
const browser = await chromium.launch(launchOptions);
console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}`);
try {
  for (const name of wanted) {
    const rows = await PARTS[name]({ browser, host, build });
    console.log(`\n## ${name} (load average ${loadavg()[0].toFixed(1)})\n`);
    printTable(rows);
  }
} finally {
  await browser.close();
  host.close();
}
