// The sizes of docs/performance.md, in gzipped bytes.
import { gzipSync } from "node:zlib";
import { expect, test } from "../support/fixtures.js";

/** The target is 350,000, and is missed. This holds what has been reached. */
const UNTIL_FIRST_MOVE = 382_000;
const OFFLINE = 2_000_000;

const gzippedSize = (files) => files.reduce((total, body) => total + gzipSync(body).length, 0);

test("the download until the first move does not grow", async ({ table, host, build, faults }) => {
  // The engine is not counted, so the move has to do without it.
  host.missing = /\/worker-/;
  faults.allow(/404/);
  await table.playFirstMove();
  expect(host.sent.filter(({ path }) => path.endsWith(".wasm"))).toHaveLength(1);
  const sent = host.sent.map(({ path }) => build.get(path.slice(new URL(host.url).pathname.length)));
  expect(gzippedSize(sent)).toBeLessThanOrEqual(UNTIL_FIRST_MOVE);
});

test("the whole site is within the offline copy's budget", ({ build }) => {
  expect(gzippedSize([...build.values()])).toBeLessThanOrEqual(OFFLINE);
});
