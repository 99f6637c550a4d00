import { expect, PHONE, test } from "../support/fixtures.js";
import { ROUT } from "../support/games.js";

const AGAINST_EASY = { game: "brandubh", computer: "defenders", level: "easy" };

test("a first visit shows a board ready to play, at an easy level", async ({ table }) => {
  await table.open();
  await expect(table.dialog).toHaveCount(0);
  await expect(table.cards.first()).toContainText("Easy");
  await table.playAnyMove("attacker");
  await expect(table.moves).toHaveCount(2);
});

test.describe("a whole game against the computer", () => {
  test.use(PHONE);

  for (const [fields, own] of [
    [{ game: "brandubh", computer: "defenders", level: "medium" }, "attacker"],
    [{ game: "flip-8", computer: "black", level: "2" }, "white"],
  ]) {
    test(fields.game, async ({ table }) => {
      await table.open(fields);
      while (!(await table.button("Rematch").isVisible())) await table.playAnyMove(own);
      await expect(table.status).toContainText(/^(You win|The computer wins|It is a draw).*[.!] \w.*\.$/);
      await table.go("Records");
      await expect(table.dialog.locator("tbody td").first()).toHaveText("1");
    });
  }
});

test("the computer offers to give up a hopeless game, and the player chooses", async ({ table }) => {
  await table.open(ROUT);
  await table.go("Play on");
  await expect(table.status).not.toContainText("give up");
  await table.open({ ...ROUT, level: "2" });
  await table.go("Take the win");
  await expect(table.status).toContainText("You win as White!");
});

test("undo takes back the computer's answer too", async ({ table }) => {
  await table.open(AGAINST_EASY);
  const start = await table.position();
  await table.playAnyMove("attacker");
  await expect(table.moves).toHaveCount(2);
  await table.go("Undo");
  await table.expectPosition(start);
});

test("the page shows that the computer is thinking, and takes no move meanwhile", async ({ table, computer }) => {
  await table.open(AGAINST_EASY);
  await computer.hold();
  await table.play("d2e2 d1c1");
  await expect(table.status).toContainText("The computer is thinking");
  await expect(table.cards.first()).toContainText("Thinking");
  await expect(table.moves).toHaveText(["d2-e2"]);
});

for (const [interruption, interrupt, first] of [
  ["Undo", (table) => table.go("Undo"), "d6e6"],
  ["a new game", (table) => table.open(AGAINST_EASY), "d6e6"],
  ["switching games", (table) => table.go("RuinLink"), "e4"],
]) {
  test(`${interruption} ends a search, whose answer is never played`, async ({ table, computer }) => {
    await table.open(AGAINST_EASY);
    await computer.hold();
    await table.play("d2e2");
    await computer.hasAnswered();
    await interrupt(table);
    await expect(table.moves).toHaveCount(0);
    const reply = first === "e4" ? "a1" : "c4c1";
    await computer.willPlay([reply]);
    await table.play(first);
    await computer.release();
    await expect(table.moves).toHaveCount(2);
    expect((await table.moves.last().textContent()).replace("-", "")).toBe(reply);
  });
}

test("undo during a real search at the top level, and the game goes on", async ({ table }) => {
  await table.open({ game: "copenhagen", computer: "defenders", level: "hard" });
  await table.play("d1d3");
  await table.go("Undo");
  await expect(table.moves).toHaveCount(0);
  await table.play("h1h3");
  await expect(table.moves).toHaveText(["h1-h3", /-/]);
});

test("a worker killed in mid-search is replaced, and the reply comes", async ({ table, computer }) => {
  await table.open({ game: "copenhagen", computer: "defenders", level: "hard" });
  await computer.killInNextSearch();
  await table.play("d1d3");
  await expect.poll(() => computer.workersStarted()).toBeGreaterThan(1);
  await expect(table.moves).toHaveCount(2);
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  for (const [file, cause] of [
    [/\/worker\.js$/, "it failed to load"],
    [/worker_bg\.wasm$/, "it failed to load"],
    [/\.bin$/, "its weights could not be loaded"],
  ]) {
    test(`without ${file} the page says so, keeps the game and can retry`, async ({ table, host, faults }) => {
      faults.allow(/404/, /fetch/i, /WebAssembly/);
      host.missing = file;
      await table.open(AGAINST_EASY);
      await table.play("d2e2");
      await expect(table.status).toContainText("The computer has stopped.");
      await expect(table.notices).toContainText(cause);
      host.missing = null;
      await table.go("Retry");
      await expect(table.moves).toHaveText(["d2-e2", /-/]);
      await expect(table.notices).toHaveCount(0);
    });
  }

  test("weights load only when their game needs them", async ({ table, host }) => {
    await table.open(AGAINST_EASY);
    await table.playAnyMove("attacker");
    const weights = host.sent.map(({ path }) => path.split("/").pop()).filter((name) => name.endsWith(".bin"));
    expect(new Set(weights)).toEqual(new Set(["brandubh.bin"]));
  });
});
