import { expect, test } from "../support/fixtures.js";
import { BRANDUBH_ESCAPE } from "../support/games.js";

const DEFENDING = { game: "brandubh", computer: "attackers", level: "easy" };
const [THEIRS, OURS] = [0, 1].map((side) => BRANDUBH_ESCAPE.filter((_, ply) => ply % 2 === side));

async function win(table, computer) {
  await computer.willPlay(THEIRS);
  await table.open(DEFENDING);
  for (const [index, move] of OURS.entries()) {
    await expect(table.moves).toHaveCount(2 * index + 1);
    await table.play(move);
  }
  await expect(table.status).toContainText("You win");
}

test.beforeEach(async ({ table, computer }) => {
  await table.open({ game: "brandubh" });
  await win(table, computer);
});

test("wins and losses are tallied, with streaks, bests and a chart, and outlast a reload", async ({ table, computer }) => {
  await win(table, computer);
  await computer.willPlay(THEIRS.slice(0, 1));
  await table.open(DEFENDING);
  await expect(table.status).toContainText("Your move.");
  await table.play(OURS[0]);
  await table.resign();
  await table.reload();
  await table.progress.open();
  await expect(table.progress.tallies).toHaveText(["3", "2", "1", "67%", "0", "2"]);
  await expect(table.progress.opponents).toHaveText("Easy You defend");
  await expect(table.progress.figure("Highest level beaten")).toHaveText("Easy");
  await expect(table.progress.figure("Fastest win, in moves")).toHaveText("3");
  await expect(table.progress.chart("2 won, 1 lost")).toBeVisible();
});

test("a rating is shown only from the fifth game on, and the result leads on", async ({ table }) => {
  await expect(table.verdict).toContainText("You won");
  await expect(table.result).toContainText(/after 4 more games.*Your first win at Brandubh/s);
  await table.progress.open();
  await expect(table.dialog.getByText("Your rating shows after 4 more games")).toBeVisible();
  await expect(table.progress.rating).toBeHidden();
  await expect(table.progress.strongestBeaten).toHaveText([/attackers\s*None yet/, /defenders\s*Easy/]);
  await table.progress.close();
  await table.go("Swap sides");
  await expect(table.cards).toContainText(["Defenders · Easy", "Attackers"]);
  await expect(table.button("Rematch")).toBeHidden();
});

test("the result card gives the rating that Progress leads with", async ({ table, computer }) => {
  for (let game = 2; game <= 5; game++) await win(table, computer);
  await expect(table.result).toContainText("Brandubh rating");
  const rating = await table.newRating.textContent();
  await table.progress.open();
  await expect(table.progress.rating).toBeVisible();
  await expect(table.progress.rating).toHaveText(rating);
});

test("a finished game can be replayed", async ({ table }) => {
  await table.open({ game: "flip-8" });
  await table.progress.open();
  await table.progress.showFinishedGames();
  await table.games.openButton(table.games.finished).click();
  await table.moves.nth(3).click();
  await table.expectPiece("d1", "king");
});

test("reset asks first, and spares unfinished games", async ({ table }) => {
  await table.open({ game: "flip-8", moves: "d4" });
  await table.progress.askToReset();
  await table.go("Cancel");
  await expect(table.progress.opponents).toHaveCount(1);
  await table.progress.resetButton.click();
  await table.go("Reset");
  await expect(table.progress.opponents).toHaveCount(0);
  await table.reload();
  await expect(table.moves).toHaveText(["d4"]);
  await expect(table.dialog.getByText("your record of games begins here")).toBeVisible();
  await expect(table.progress.resetButton).toBeHidden();
});
