import { expect, test } from "../support/fixtures.js";
import { BRANDUBH_ESCAPE } from "../support/games.js";

const DEFENDING = { game: "brandubh", computer: "attackers", level: "easy" };
const [THEIRS, OURS] = [0, 1].map((side) => BRANDUBH_ESCAPE.filter((_, ply) => ply % 2 === side));

async function win(table, computer) {
  await computer.willPlay(THEIRS);
  await table.open(DEFENDING);
  for (const move of OURS) {
    await expect(table.status).toContainText("Your move.");
    await table.play(move);
  }
  await expect(table.status).toContainText("You win");
}

/** Games, won, lost, rate, streak and best streak, in the only row. */
async function expectTally(table, figures) {
  await table.go("Records");
  await expect(table.dialog.locator("tbody td")).toHaveText(figures.split(" "));
}

const figure = (table, name) => table.dialog.locator(`dt:text-is("${name}") + dd`);

test.beforeEach(async ({ table, computer }) => {
  await table.open({ game: "brandubh" });
  await win(table, computer);
});

test("wins and losses are tallied, with streaks, bests and a chart, and outlast a reload", async ({ table, computer }) => {
  await win(table, computer);
  await table.open(DEFENDING);
  await table.resign();
  await table.reload();
  await expectTally(table, "3 2 1 67% 0 2");
  await expect(table.dialog.getByRole("rowheader")).toHaveText("Easy Defenders");
  await expect(figure(table, "Highest level beaten")).toHaveText("Easy");
  await expect(figure(table, "Fastest win, in moves")).toHaveText("3");
  await expect(table.dialog.getByRole("img", { name: "2 won, 1 lost" })).toBeVisible();
});

test("the result card gives the rating that Records leads with, and the way on", async ({ table, page }) => {
  await expect(page.locator("#report")).toContainText(/You win.*Brandubh rating.*Your first win at Brandubh/s);
  const rating = await page.locator("#report .figure").textContent();
  await table.go("Records");
  await expect(page.locator("#rating .figure")).toHaveText(rating);
  await expect(page.locator("#rating dl div")).toHaveText([/attackers\s*None yet/, /defenders\s*Easy/]);
  await table.go("Close", "Swap sides");
  await expect(table.cards).toContainText(["Defenders · Easy", "Attackers"]);
  await expect(table.button("Rematch")).toBeHidden();
});

test("a game counts once, however often it is reopened and ended", async ({ table }) => {
  await table.go("Undo");
  await table.resign();
  await expectTally(table, "1 1 0 100% 1 1");
});

test("2 Players games are tallied apart, and a link's moves do not count against the computer", async ({ table }) => {
  await table.open({ game: "brandubh" });
  await table.play(BRANDUBH_ESCAPE);
  await table.open({ ...DEFENDING, moves: BRANDUBH_ESCAPE.slice(0, -1) });
  await table.play(BRANDUBH_ESCAPE.at(-1));
  await expect(table.status).toContainText("You win");
  await expectTally(table, "1 1 0 100% 1 1");
  await expect(figure(table, "2 Players")).toHaveText("Attackers 0, Defenders 1");
});

test("a finished game can be replayed", async ({ table }) => {
  await table.open({ game: "flip-8" });
  await table.go("Records", "Replay finished games");
  await table.listed("finished").getByRole("button", { name: "Replay" }).click();
  await table.moves.nth(3).click();
  await table.expectPiece("d1", "king");
});

test("reset asks first, and spares unfinished games", async ({ table }) => {
  await table.open({ game: "flip-8", moves: "d4" });
  await table.go("Records", "Reset", "Cancel");
  await expect(table.dialog.getByRole("rowheader")).toHaveCount(1);
  await table.go("Reset", "Reset");
  await expect(table.dialog.getByRole("rowheader")).toHaveCount(0);
  await table.reload();
  await expect(table.moves).toHaveText(["d4"]);
  await table.go("Records");
  await expect(table.dialog.getByText("your record of games begins here")).toBeVisible();
});
