// The sizes of docs/developers/performance.md, in gzipped bytes.
import { gzipSync } from "node:zlib";
import { expect, test } from "../support/fixtures.js";
import { VARIANTS } from "../support/games.js";

const FIRST_PAINT = 40_000;
const UNTIL_FIRST_MOVE = 420_000;
const WEIGHTS = 600_000;
const OFFLINE = 6_000_000;

const gzippedSize = (files) => files.reduce((total, body) => total + gzipSync(body).length, 0);

test("the page and its font, which paint Home by themselves, are small", ({ build }) => {
  expect(gzippedSize([build.get("index.html"), build.get("fonts/gelasio-titles.woff2")])).toBeLessThanOrEqual(FIRST_PAINT);
});

test("the download until the first move is within its budget, the engine aside", async ({ table, host, build }) => {
  await table.playFirstMove();
  const names = host.sent.map(({ path }) => path.slice(new URL(host.url).pathname.length)).filter((name) => !name.startsWith("worker-"));
  expect(names.filter((name) => name.endsWith(".wasm"))).toHaveLength(1);
  expect(gzippedSize(names.map((name) => build.get(name)))).toBeLessThanOrEqual(UNTIL_FIRST_MOVE);
});

test("each game's weights are small enough to wait for", ({ build }) => {
  const weights = [...build].filter(([name]) => name.endsWith(".bin"));
  expect(weights).toHaveLength(VARIANTS.length);
  for (const [name, body] of weights) expect(gzippedSize([body]), name).toBeLessThanOrEqual(WEIGHTS);
});

test("the whole site is within the offline copy's budget", ({ build }) => {
  expect(gzippedSize([...build.values()])).toBeLessThanOrEqual(OFFLINE);
});
