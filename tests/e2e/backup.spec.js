import { expect, test } from "../support/fixtures.js";
import { BRANDUBH_ESCAPE, finishedGames } from "../support/games.js";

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
    [Buffer.from('{"version":1,"games":[{"players":["Åsa",null]}]}', "latin1"), "Windows-1252"],
  ]) {
    await table.settings.upload(contents);
    await expect(table.answer).toContainText(cause);
    expect(await table.stored()).toEqual(stored);
  }
});

test("a backup given to Import is restored on request, and so is a game deleted since", async ({ table }) => {
  const games = Object.values(finishedGames(2_000)).map((text) => JSON.parse(text));
  const backup = JSON.stringify({ version: 1, games }, null, 2);
  expect(backup.length).toBeGreaterThan(1 << 20);
  await table.open({ game: "brandubh" });
  await table.import.file(backup);
  await expect(table.answer).toContainText("That is a backup of 2");
  await table.go("Restore");
  await expect(table.answer).toContainText("games were restored");
  await table.import.close();

  await table.games.open();
  await table.games.deleteWithResult(table.games.finished.first());
  await table.games.close();
  await table.settings.open();
  await table.settings.upload(JSON.stringify({ version: 1, games: games.slice(-1) }));
  await expect(table.answer).toHaveText("Left out, as deleted here: 1 game.");
  await expect(table.button("Bring back deleted games", table.dialog)).toBeInViewport({ ratio: 1 });
  await table.go("Bring back deleted games");
  await expect(table.answer).toHaveText("1 game was restored.");
});
