import { expect, test } from "../support/fixtures.js";
import { BRANDUBH_ESCAPE, finishedGames } from "../support/games.js";
import { fillStorage } from "../support/storage.js";

let backup;

// Makes a backup, then starts again as a browser with one other game in it.
test.beforeEach(async ({ table, page }) => {
  await table.open({ game: "brandubh" });
  await table.play(BRANDUBH_ESCAPE);
  await table.open({ game: "flip-8", moves: "d4 e5" });
  await table.go("Settings");
  await table.choose("Dark");
  backup = String(await table.download("Save a backup"));
  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  await page.goto("about:blank");
  await table.open({ game: "copenhagen", moves: "d1d3" });
  await table.go("Settings");
});

test("restoring merges games, records and settings, and restoring twice changes nothing", async ({ table }) => {
  await table.upload(backup);
  await expect(table.answer).toHaveText("Your settings and 2 games were restored.");
  await expect(table.option("Dark")).toBeChecked();
  const stored = await table.stored();
  await table.upload(backup);
  await expect(table.answer).toContainText("already here");
  expect(await table.stored()).toEqual(stored);

  await table.go("Close", "Games");
  await expect(table.listed("unfinished")).toContainText(["Copenhagen", "Flip"]);
  await expect(table.listed("finished")).toContainText(["Brandubh"]);
  await table.go("Close", "Records");
  await expect(table.dialog).toContainText("Attackers 0, Defenders 1");
});

test("a bad or oversized file changes nothing, and is told why", async ({ table }) => {
  const stored = await table.stored();
  for (const [contents, cause] of [
    [backup.slice(0, -20), "not a Longhouse backup, or is damaged"],
    [backup.replace('"version":2', '"version":99'), "newer version"],
    [backup.replace("d4 e5", "d4 d4"), /game \d in the backup is damaged/],
    [Buffer.alloc(21 << 20, " "), "over 20 MB"],
    ["", "not a Longhouse backup"],
  ]) {
    await table.upload(contents);
    await expect(table.answer).toContainText(cause);
    expect(await table.stored()).toEqual(stored);
  }
});

test("a backup that does not fit changes nothing, until the player lets it go without its oldest moves", async ({ table, page }) => {
  const games = Object.entries(finishedGames(500));
  await page.evaluate(fillStorage, games.flat().join("").length - 5_000);
  const stored = await table.stored();
  await table.upload(JSON.stringify({ version: 1, games: games.map(([, text]) => JSON.parse(text)) }));
  await expect(table.answer).toContainText("Nothing was changed");
  expect(await table.stored()).toEqual(stored);
  await expect(table.button("Try that backup without its oldest moves")).toBeInViewport({ ratio: 1 });
  await table.go("Try that backup without its oldest moves");
  await expect(table.answer).toContainText("500 games were restored. To fit, the moves of 125 games were left out");
  await table.reload();
  await expect(table.moves).toHaveText(["d1-d3"]);
  await table.go("Records");
  await expect(table.dialog.locator(".totals dd").first()).toHaveText("500");
});
