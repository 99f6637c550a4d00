// Whatever the page waits for has a time limit, and can be tried again.
import { expect, test } from "../support/fixtures.js";

test.use({ serviceWorkers: "block" });

/** Leaves the first request for a file unanswered. Call the result to let the page's time run out. */
async function hang(page, pattern) {
  await page.clock.install();
  let isAsked = false;
  await page.context().route(pattern, () => (isAsked = true), { times: 1 });
  return async () => {
    await expect.poll(() => isAsked).toBe(true);
    await page.clock.fastForward(16_000);
  };
}

for (const [file, fields, shown] of [
  ["puzzles", { puzzle: "today" }, "Skip"],
  ["lessons", { lesson: "moving" }, "Show me"],
]) {
  test(`the ${file} that a link asks for`, async ({ table, page }) => {
    const runOut = await hang(page, `**/${file}.json`);
    await table.open(fields);
    await runOut();
    await expect(table.notices).toContainText(`The ${file} could not be loaded.`);
    await table.go("Try again");
    await expect(table.button(shown)).toBeVisible();
    await expect(table.notices).toHaveCount(0);
  });
}

test("the guide", async ({ table, page }) => {
  const runOut = await hang(page, "**/guide-*");
  await table.open({ game: "brandubh" });
  await table.reach("guide");
  await runOut();
  await expect(table.answer).toContainText("could not be loaded");
  await table.go("Try again");
  await expect(table.learn.diagrams.first()).toBeVisible();
});

test("the reader of records", async ({ table, page }) => {
  const runOut = await hang(page, "**/worker_bg.wasm");
  await table.open({ game: "flip-8" });
  await table.import.file("[game:brandubh]\n1. d2-c2");
  await runOut();
  await expect(table.answer).toContainText("could not be loaded");
  await table.go("Try again");
  await expect(table.moves).toHaveText(["d2-c2"]);
});

test("a file that is slow to read, as one in a cloud folder is", async ({ table, page }) => {
  await page.clock.install();
  await table.open({ game: "flip-8" });
  await page.evaluate(() => {
    const read = Blob.prototype.arrayBuffer;
    Blob.prototype.arrayBuffer = () => new Promise(() => (Blob.prototype.arrayBuffer = read));
  });
  await table.import.file("[game:brandubh]\n1. d2-c2");
  await page.clock.fastForward(16_000);
  await expect(table.answer).toContainText("taking too long to read");
  await table.import.upload("[game:brandubh]\n1. d2-c2");
  await expect(table.moves).toHaveText(["d2-c2"]);
});

test("the page itself", async ({ table, page }) => {
  const runOut = await hang(page, /page-.*\.wasm$/);
  await page.goto("./#game=brandubh", { waitUntil: "commit" });
  await page.waitForLoadState("domcontentloaded");
  await runOut();
  await expect(table.cannotStart).toContainText("still loading");
  await table.go("Try again");
  await expect(table.squares).toHaveCount(49);
  await expect(table.cannotStart).toHaveCount(0);
});

test("the page's wasm is fetched once", async ({ table, host }) => {
  await table.open({ game: "brandubh" });
  expect(host.sent.filter(({ path }) => /page-.*\.wasm$/.test(path))).toHaveLength(1);
});
