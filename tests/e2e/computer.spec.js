import { expect, test } from "../support/fixtures.js";
import { ROUT } from "../support/games.js";

const AGAINST_EASY = { game: "brandubh", computer: "defenders", level: "easy" };

test("a newcomer gets to play at once, at an easy level", async ({ table }) => {
  await table.playFirstMove();
  await expect(table.dialog).toHaveCount(0);
  await expect(table.cards.first()).toContainText("Easy");
  await expect(table.moves).toHaveCount(3);
});

test("the computer offers to give up a hopeless game, and the player chooses", async ({ table }) => {
  await table.open(ROUT);
  await table.go("Play on");
  await expect(table.status).not.toContainText("give up");
  await table.open({ ...ROUT, level: "2" });
  await table.go("Take the win");
  await expect(table.status).toContainText("You win as White!");
});

test("the page shows that the computer is thinking, and takes no move meanwhile", async ({ table, computer }) => {
  await table.open(AGAINST_EASY);
  await computer.hold();
  await table.play("d2e2 d1c1");
  await expect(table.status).toContainText("The computer is thinking");
  await expect(table.cards.first()).toContainText("Thinking");
  await expect(table.moves).toHaveText(["d2-e2"]);
});

test("Undo ends a search, whose answer is never played", async ({ table, computer }) => {
  await table.open(AGAINST_EASY);
  const start = await table.position();
  await computer.hold();
  await table.play("d2e2");
  await computer.hasAnswered();
  await table.go("Undo");
  await table.expectPosition(start);
  await expect(table.button("Undo")).toBeDisabled();
  await computer.willPlay(["c4c1"]);
  await table.play("d6e6");
  await computer.release();
  await expect(table.moves).toHaveText(["d6-e6", "c4-c1"]);
});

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
