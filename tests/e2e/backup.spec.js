import { expect, test } from "../support/fixtures.js";
import { BRANDUBH_ESCAPE, finishedGames } from "../support/games.js";
import { fillStorage } from "../support/storage.js";

async function openSettings(table) {
  await table.open({ game: "copenhagen", moves: "d1d3" });
  await table.settings.open();
}

test("restoring merges games, records and settings, and restoring twice changes nothing", async ({ table: there, otherDevice }) => {
  await there.open({ game: "brandubh" });
  await there.play(BRANDUBH_ESCAPE);
  await there.open({ game: "flip-8", moves: "d4 e5" });
  await there.settings.open();
  await there.settings.choose("Dark");
  const backup = await there.settings.saveBackup();

  const table = await otherDevice();
  await openSettings(table);
  await table.settings.upload(backup);
  await expect(table.answer).toHaveText("Your settings and 2 games were restored.");
  await expect(table.settings.option("Dark")).toBeChecked();
  const stored = await table.stored();
  await table.settings.upload(backup);
  await expect(table.answer).toContainText("already here");
  expect(await table.stored()).toEqual(stored);

  await table.settings.close();
  await table.games.open();
  await expect(table.games.unfinished).toContainText(["Copenhagen", "Flip"]);
  await expect(table.games.finished).toContainText(["Brandubh"]);
  await table.games.close();
  await table.progress.open();
  await expect(table.progress.figure("Two players")).toHaveText("Attackers 0, Defenders 1");
});

test("a bad or oversized file changes nothing, and is told why", async ({ table }) => {
  await openSettings(table);
  const stored = await table.stored();
  for (const [contents, cause] of [
    [Buffer.alloc(21 << 20, " "), "over 20 MB"],
    ["", "not a Longhouse backup"],
  ]) {
    await table.settings.upload(contents);
    await expect(table.answer).toContainText(cause);
    expect(await table.stored()).toEqual(stored);
  }
});

test("a backup that does not fit changes nothing, until the player lets it go without its oldest moves", async ({ table, page }) => {
  await openSettings(table);
  const games = Object.entries(finishedGames(500));
  await page.evaluate(fillStorage, games.flat().join("").length - 5_000);
  const stored = await table.stored();
  await table.settings.upload(JSON.stringify({ version: 1, games: games.map(([, text]) => JSON.parse(text)) }));
  await expect(table.answer).toContainText("Nothing was changed");
  expect(await table.stored()).toEqual(stored);
  await expect(table.button("Try that backup without its oldest moves")).toBeInViewport({ ratio: 1 });
  await table.go("Try that backup without its oldest moves");
  await expect(table.answer).toContainText("500 games were restored. To fit, the moves of 125 games were left out");
  await table.reload();
  await expect(table.moves).toHaveText(["d1-d3"]);
  await table.progress.open();
  await expect(table.progress.gamesInAll).toHaveText("500");
});
