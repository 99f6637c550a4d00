import { expect, test } from "../support/fixtures.js";
import { SELECTORS } from "../support/pages/map.js";

test("the page starts under a sub-path", async ({ table }) => {
  await table.open({ game: "brandubh" });
  await expect(table.status).not.toBeEmpty();
  await expect(table.cannotStart).toHaveCount(0);
});

for (const [lack, remove] of [
  ["WebAssembly", () => delete window.WebAssembly],
  // A probe's last byte is the value type that it tries.
  ["simd128", () => (WebAssembly.validate = (probe) => probe.at(-1) !== 0x7b)],
  ["reference types", () => (WebAssembly.validate = (probe) => probe.at(-1) !== 0x6f)],
  ["<dialog>", () => delete window.HTMLDialogElement],
]) {
  test(`a browser without ${lack} is told what it needs`, async ({ page }) => {
    await page.addInitScript(remove);
    await page.goto("./");
    await expect(page.getByText("This browser cannot run Longhouse")).toBeVisible();
    await expect(page.getByRole("alert").filter({ hasText: "Chrome 96" })).toBeVisible();
  });
}

for (const file of [/page-.*\.wasm$/, /page-.*\.js$/]) {
  test(`the page says so when ${file} does not load`, async ({ page, host, faults }) => {
    faults.allow(/404/, /fetch/i);
    host.missing = file;
    await page.goto("./");
    await expect(page.getByText("Longhouse could not be loaded")).toBeVisible();
  });
}

test("a worker whose wasm does not load raises an error event", async ({ page, host, faults }) => {
  faults.allow(/404/, /fetch/i);
  host.missing = /worker_bg\.wasm$/;
  await page.goto("./");
  const first = await page.evaluate((meta) => {
    const worker = new Worker(document.querySelector(meta).content);
    return new Promise((resolve) => (worker.onmessage = worker.onerror = (event) => resolve(event.type)));
  }, SELECTORS.worker);
  expect(first).toBe("error");
});

test("the manifest's icons exist, at the sizes that it states", async ({ page, build }) => {
  await page.goto("./");
  const { icons } = JSON.parse(build.get("manifest.webmanifest"));
  const bitmaps = icons.filter((icon) => icon.type === "image/png");
  const measure = async ({ src }) => {
    const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
    return `${width}x${height}`;
  };
  for (const icon of bitmaps) expect(await page.evaluate(measure, icon)).toBe(icon.sizes);
  expect(bitmaps.map((icon) => icon.sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test("a browser without JavaScript is told to switch it on", async ({ table, page }) => {
    await page.goto("./");
    await expect(table.cannotStart).toBeVisible();
  });
});
