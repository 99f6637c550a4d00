// Starting games, leaving them and coming back.
import { expect, test } from "../support/fixtures.js";
import { link } from "../support/table.js";

test("New game offers every choice, and remembers the last", async ({ table }) => {
  const choices = ["RuinLink", "Flip", "10×10", "vs Computer", "Black", "3"];
  await table.open();
  await table.go("New game");
  await table.choose(...choices);
  await table.go("Start");
  await expect(table.squares).toHaveCount(100);
  await expect(table.cards).toContainText(["White · Level 3", "Black · Flip 10×10"]);
  await expect(table.pieces).toHaveCount(1);

  await table.reload();
  await table.go("New game");
  for (const choice of choices) await expect(table.option(choice)).toBeChecked();
  await table.choose("Brandubh", "2 Players");
  await table.go("Start");
  await expect(table.squares).toHaveCount(49);
  await expect(table.status).toContainText("Attackers to move.");
});

test("New game opens on Match me, and its dial sets a strength at which the computer then plays", async ({ table }) => {
  await table.open();
  await table.go("New game");
  const dial = table.dialog.getByRole("slider", { name: "Strength" });
  for (const choice of ["Match me", "Attack"]) await expect(table.option(choice)).toBeChecked();
  await dial.press("End");
  await expect(table.option("Hard")).toBeChecked();
  await table.choose("Easy");
  await expect(dial).toHaveValue("600");
  await dial.press("ArrowRight");
  await expect(dial).toHaveAttribute("aria-valuetext", "Strength 650");
  await expect(table.option("Easy")).not.toBeChecked();
  await table.go("Start");
  await expect(table.cards.first()).toContainText("Defenders · 650");
  await table.playAnyMove("attacker");
  await expect(table.moves).toHaveCount(2);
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

test("a reload on the computer's turn gets its reply", async ({ table, computer }) => {
  await table.open({ game: "flip-8", computer: "black", level: "1" });
  await computer.hold();
  await table.play("d4");
  await table.reload();
  await expect(table.moves).toHaveText(["d4", /\d/]);
});

test("an unfinished game waits in a list, to be continued or deleted", async ({ table }) => {
  await table.open({ game: "brandubh", moves: "d2e2" });
  await table.open({ game: "flip-8", moves: "d4 e5" });
  await table.open({ game: "copenhagen", moves: "d1d3" });
  await table.go("Games");
  const row = (name) => table.listed("unfinished").filter({ hasText: name });
  await expect(table.listed("unfinished")).toHaveCount(3);
  await expect(row("Flip").locator("canvas")).toHaveAttribute("width");
  await row("Flip").getByRole("button", { name: "Delete" }).click();
  await expect(table.page.getByRole("alertdialog")).toContainText("Flip 8×8");
  await table.go("Delete");
  await row("Brandubh").getByRole("button", { name: "Continue" }).click();
  await expect(table.moves).toHaveText(["d2-e2"]);

  await table.reload();
  await table.go("Games");
  await expect(table.listed("unfinished")).toHaveCount(2);
  await expect(row("Flip")).toHaveCount(0);
});

test("each family's tab returns to its game", async ({ table }) => {
  await table.open({ game: "brandubh", moves: "d2e2" });
  await table.open({ game: "flip-8", moves: "d4" });
  await table.go("Hnefatafl");
  await expect(table.moves).toHaveText(["d2-e2"]);
  await table.go("RuinLink");
  await expect(table.moves).toHaveText(["d4"]);
});

test("a link works in a page that is open, with a dialog too", async ({ table, page }) => {
  await table.open({ game: "brandubh" });
  await table.go("Settings");
  await page.goto(link({ game: "destroy-12", moves: "l12" }));
  await table.expectPosition({ l12: "white" });
  await expect(table.dialog).toHaveCount(0);
});

test("a bad link is told why, and nothing is erased", async ({ table }) => {
  await table.open({ game: "brandubh", moves: "d2e2" });
  const stored = await table.stored();
  for (const [fields, cause] of [
    [{ game: "<b>chess</b>" }, "“<b>chess</b>” is not one of the games"],
    [{ game: "brandubh", moves: "d2e2 d3d1 d1d3" }, "move 2, d3-d1, is illegal"],
    [{ game: "flip-8", position: "/8/8/ w" }, "the position has 2 ranks"],
    [{ game: "flip-8", computer: "black", level: "hard" }, "“hard” is not a level in this game"],
  ]) {
    await table.open(fields);
    await expect(table.notices.last()).toContainText(cause);
  }
  expect(await table.stored()).toEqual(stored);
  await table.play("d3b3");
  await expect(table.moves).toHaveCount(2);
});
