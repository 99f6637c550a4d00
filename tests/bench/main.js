// `cargo xtask bench`: prints the tables of docs/developers/performance.md.
import { existsSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { readBuild, startHost } from "../support/host.js";
import { compare, compareReviews } from "./compare.js";
import { endgame, reply, review, search } from "./computer.js";
import { commands, features } from "./features.js";
import { memory, page, size } from "./page.js";

const PARTS = { size, page, memory, reply, search, endgame, review, features, commands };

function printTable(rows) {
  const headings = Object.keys(rows[0]);
  const lines = [headings, headings.map(() => "---"), ...rows.map(Object.values)];
  for (const cells of lines) console.log(`| ${cells.join(" | ")} |`);
}

function refuse(message) {
  console.error(message);
  process.exit(2);
}

const isSite = (folder) => existsSync(join(folder, "service-worker.js"));

/** The parts that the arguments name, and the builds that follow `compare` or `features`. */
function parse(words) {
  if (words[0] === "compare") {
    const folders = words.slice(1);
    if (!folders.length || !folders.every(isSite)) refuse("`compare` takes the folders of built sites, such as another checkout's dist.");
    return { parts: [compare, compareReviews], folders };
  }
  if (words[0] === "features" && words[1] && !Object.hasOwn(PARTS, words[1])) {
    const [, site, command, ...rest] = words;
    if (!isSite(site) || (command && !existsSync(command)) || rest.length) refuse("`features` takes the folder of another built site, and then perhaps its `longhouse` program.");
    return { parts: [features, commands], other: { site, command } };
  }
  const names = words.length ? words : Object.keys(PARTS);
  if (!names.every((name) => Object.hasOwn(PARTS, name))) refuse(`The parts are ${Object.keys(PARTS).join(", ")}, or else \`compare FOLDER\`.`);
  return { parts: names.map((name) => PARTS[name]) };
}

const { parts, folders, other } = parse(process.argv.slice(2));
const build = readBuild();
const host = await startHost(build, { gzip: true });
const browser = await chromium.launch(launchOptions);
console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}`);
try {
  for (const part of parts) {
    const rows = await part({ browser, host, build, folders, other });
    console.log(`\n## ${part.name} (load average ${loadavg()[0].toFixed(1)})\n`);
    printTable(rows);
  }
} finally {
  await browser.close();
  host.close();
}
