// Starting games, leaving them and coming back.
import { expect, test } from "../support/fixtures.js";
import { finishedGames } from "../support/games.js";
import { link, SELECTORS } from "../support/pages/map.js";

test("New game offers every choice, and remembers the last", async ({ table }) => {
  const choices = ["flip-10", "computer", "black", "level4"];
  await table.open({ game: "copenhagen" });
  await table.newGame.open();
  await table.newGame.start(...choices);
  await expect(table.squares).toHaveCount(100);
  await expect(table.cards).toContainText(["White · Level 4", "Black"]);
  await expect(table.title).toContainText("Flip 10×10");
  await expect(table.pieces).toHaveCount(1);

  await table.reload();
  await table.newGame.open();
  await table.newGame.expectPicked(...choices);
  await table.newGame.start("brandubh", "twoPlayers");
  await expect(table.squares).toHaveCount(49);
  await expect(table.status).toContainText("Attackers to move.");
});

test("New game opens on the level that adapts, and its dial sets a strength at which the computer then plays", async ({ table }) => {
  const { newGame } = table;
  await table.openHome();
  await newGame.open();
  await newGame.expectPicked(...newGame.defaults);
  await newGame.pick("attackers");
  await expect(table.dialog.getByRole("slider")).toBeHidden();
  const dial = await newGame.showDial();
  await expect(dial).toHaveValue("600");
  await dial.press("End");
  await expect(dial).toHaveAttribute("aria-valuetext", /^Hard/);
  await dial.press("Home");
  await dial.press("ArrowRight");
  await expect(dial).toHaveAttribute("aria-valuetext", "Strength 650");
  await newGame.start();
  await expect(table.cards.first()).toContainText("Defenders · 650");
  await table.playAnyMove("attacker");
  await expect(table.moves).toHaveCount(2);
  await newGame.open();
  await newGame.expectPicked("custom");
  await expect(dial).toHaveValue("650");
});

test("New game needs no scrolling on a small phone, and no choice moves its button", async ({ table, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await table.openHome();
  await table.newGame.open();
  const place = await table.newGame.startButton.boundingBox();
  for (const choice of ["custom", "flip-10", "custom", "friend", "twoPlayers"]) {
    await table.newGame.pick(choice);
    expect(await table.dialog.locator(SELECTORS.dialogScroller).evaluate((it) => it.scrollHeight - it.clientHeight), choice).toBe(0);
    expect(await table.newGame.startButton.boundingBox(), choice).toEqual(place);
  }
});

test("My games filters by game and by state, and searches names whatever their case and accents", async ({ table }) => {
  const { games } = table;
  await table.open({ game: "brandubh", friend: "attackers", id: "ours", first: "Åsa Sigurdsdóttir", moves: "d2e2" });
  await table.open({ game: "flip-8", moves: "d4" });
  await table.reloadWith(finishedGames(3));
  await games.open();
  await expect(games.rows).toHaveCount(5);
  await games.choose("Finished");
  await expect(games.rows).toHaveCount(3);
  await games.gameFilter.selectOption("flip-8");
  await expect(games.content.getByText("No game matches.")).toBeVisible();
  await games.choose("Playing");
  await expect(games.rows).toHaveText([/Flip/]);
  await games.gameFilter.selectOption("");
  await games.search.fill(" DOTTIR asa");
  await expect(games.rows).toHaveText([/Åsa/]);
});

test("Show more adds rows and leaves the others as they are", async ({ table }) => {
  await table.open({ game: "brandubh" });
  await table.reloadWith(finishedGames(45));
  await table.games.open();
  await expect(table.games.finished).toHaveCount(20);
  const first = await table.games.finished.first().elementHandle();
  await table.go("Show more");
  await expect(table.games.openButton(table.games.finished.nth(20))).toBeFocused();
  await table.go("Show more");
  await expect(table.games.finished).toHaveCount(45);
  await expect(table.button("Show more")).toBeHidden();
  expect(await first.evaluate((row) => row.isConnected)).toBe(true);
});

test("a link's fragment is dropped, and a reload resumes the game", async ({ table, page, host }) => {
  await table.open({ game: "brandubh", moves: "d2e2" });
  await table.play("d3b3");
  const position = await table.position();
  expect(page.url()).toBe(host.url);
  await table.reload();
  await table.expectPosition(position);
  await table.go("Undo");
  await expect(table.moves).toHaveText(["d2-e2"]);
});

test("an unfinished game waits in a list, to be continued or deleted", async ({ table }) => {
  await table.open({ game: "brandubh", moves: "d2e2" });
  await table.open({ game: "flip-8", moves: "d4 e5" });
  await table.open({ game: "copenhagen", moves: "d1d3" });
  await table.games.open();
  const row = (name) => table.games.unfinished.filter({ hasText: name });
  await expect(table.games.unfinished).toHaveCount(3);
  await expect(table.games.thumbnail(row("Flip"))).toHaveAttribute("width");
  await table.games.deleteButton(row("Flip")).click();
  await expect(table.question).toContainText("Flip 8×8");
  await table.go("Delete");
  await table.games.openButton(row("Brandubh")).click();
  await expect(table.moves).toHaveText(["d2-e2"]);

  await table.reload();
  await table.games.open();
  await expect(table.games.unfinished).toHaveCount(2);
  await expect(row("Flip")).toHaveCount(0);
});

test("a link works in a page that is open, with a dialog too", async ({ table, page }) => {
  await table.open({ game: "brandubh" });
  await table.settings.open();
  await page.goto(link({ game: "destroy-12", moves: "l12" }));
  await table.expectPosition({ l12: "white" });
  await expect(table.dialog).toHaveCount(0);
});

test("a bad link is told why, as text, and nothing is erased", async ({ table }) => {
  await table.open({ game: "brandubh", moves: "d2e2" });
  const stored = await table.stored();
  await table.openBadLink("<b>chess</b>");
  await expect(table.notices).toContainText("“<b>chess</b>” is not one of the games");
  expect(await table.stored()).toEqual(stored);
  await table.play("d3b3");
  await expect(table.moves).toHaveCount(2);
});
