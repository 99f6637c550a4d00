// Home, before the WebAssembly has arrived and after.
import { expect, PHONE, test } from "../support/fixtures.js";
import { link } from "../support/pages/map.js";

/** Opens an address with the page's WebAssembly held back, and returns what lets it through. */
async function openSlowly(page, address) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/page-.*\.wasm$/, (route) => released.then(() => route.continue()));
  await page.goto(address, { waitUntil: "commit" });
  return release;
}

test.describe(() => {
  test.use(PHONE);

  test("Home is painted without the WebAssembly, and the last tap made meanwhile is honoured", async ({ table, page }) => {
    const release = await openSlowly(page, "./");
    await expect(table.home.title).toBeVisible();
    await table.go("Progress", "Play");
    await expect(table.started).toHaveCount(0);
    release();
    await expect(table.squares).toHaveCount(121);
    await expect(table.cards.last()).toContainText("Defenders");
    await expect(table.openDialogs).toHaveCount(0);
  });

  test("the bare address offers the game to continue, and a picture of the daily puzzle", async ({ table }) => {
    await table.open({ game: "brandubh", moves: "d2e2" });
    await table.open({ puzzle: "today" });
    await table.openHome();
    await expect(table.home.featured).toContainText(/Defenders to move\s*Brandubh/);
    await expect(table.home.thumbnail).toHaveAttribute("width");
    await expect(table.home.dailyPuzzle.locator("canvas")).toHaveAttribute("width");
    await table.go("Continue");
    await table.expectPiece("e2", "attacker");
  });
});

test("a link does not show Home on its way to the board", async ({ table, page }) => {
  const release = await openSlowly(page, link({ game: "brandubh" }));
  await expect(table.home.rail).toBeVisible();
  await expect(table.home.title).toBeHidden();
  release();
  await expect(table.squares).toHaveCount(49);
});

test("all of Home is in sight on small phones, upright and sideways", async ({ table, page }) => {
  await table.open({ game: "copenhagen", computer: "attackers", level: "easy", moves: "d1d3" });
  await table.openHome();
  for (const [width, height] of [[320, 568], [360, 640], [640, 360]]) {
    await page.setViewportSize({ width, height });
    await expect(table.button("Progress")).toBeInViewport({ ratio: 1 });
  }
});

test("the rail marks where the player is", async ({ table }) => {
  const current = table.home.rail.locator("[aria-current]");
  await table.openHome();
  for (const place of ["Puzzles", "Analysis", "Play", "Home"]) {
    await table.hit(table.button(place, table.home.rail));
    await expect(current).toHaveText(place);
  }
});

test("a notice leaves all of Home within reach on a small phone", async ({ table, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await table.openHome();
  await page.evaluate(() => (location.hash = "#game=nonsense"));
  await expect(table.notices).toContainText("could not be opened");
  await table.go("My games");
  await expect(page.getByRole("dialog")).toBeVisible();
});
