// Links, records and pictures.
import { expect, test } from "../support/fixtures.js";
import { CLIPBOARD } from "../support/friends.js";
import { BRANDUBH_CAPTURE, CHAIN } from "../support/games.js";
import { pressDeliberately } from "../support/pace.js";
import { Table } from "../support/table.js";

test.use({ permissions: CLIPBOARD });

async function copy(table, button) {
  await table.go("More", "Share or export", button);
  await expect(table.answer).toContainText("on your clipboard");
  await table.go("Close");
  return table.page.evaluate(() => navigator.clipboard.readText());
}

async function paste(table, text) {
  await table.dialog.getByRole("textbox").fill(text);
  await table.go("Import");
}

test("a 2 Players game that is shared back and forth stays one game for each", async ({ table, browser }) => {
  const elsewhere = await browser.newContext({ permissions: CLIPBOARD });
  await pressDeliberately(elsewhere);
  const friends = [table, new Table(await elsewhere.newPage())];
  await table.open({ game: "brandubh" });
  for (const [ply, move] of BRANDUBH_CAPTURE.entries()) {
    const [mover, receiver] = ply % 2 ? friends.toReversed() : friends;
    await mover.play(move);
    await receiver.page.goto(await copy(mover, "Share the game"));
    await receiver.expectPosition(await mover.position());
  }
  for (const friend of friends) {
    await friend.go("Games");
    await expect(friend.listed("unfinished")).toHaveText([/Brandubh.*2 moves/]);
  }
  await elsewhere.close();
});

test("a position goes to the system's share sheet, as a link without the moves", async ({ table, page }) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => void (window.shared = url)));
  await table.open({ game: "flip-8", position: CHAIN, moves: "e4" });
  const position = await table.position();
  await table.go("More", "Share or export", "Share the position");
  await page.goto(await (await page.waitForFunction(() => window.shared)).jsonValue());
  await expect(table.moves).toHaveCount(0);
  await table.expectPosition(position);
});

for (const [outcome, error, answer] of [["cancelled", "AbortError", ""], ["refused", "NotAllowedError", "The link is on your clipboard."]]) {
  test(`a link whose sharing is ${outcome} is ${answer ? "" : "not "}copied instead`, async ({ table, page }) => {
    await page.addInitScript((error) => (navigator.share = () => Promise.reject(new DOMException("", error))), error);
    await table.open({ game: "flip-8", moves: "e4" });
    await table.go("More", "Share or export", "Copy record");
    await expect(table.answer).toContainText("The record");
    await table.go("Share the game");
    await expect(page.locator("#share .answer")).toHaveText(answer);
  });
}

test("the link on show follows a move that is made behind the dialog", async ({ table, computer }) => {
  await table.open({ game: "flip-8", computer: "black", level: "1" });
  await computer.hold();
  await table.play("d4");
  await table.go("More", "Share or export");
  const shown = table.dialog.getByRole("textbox");
  const before = await shown.inputValue();
  await computer.release();
  await expect(table.moves).toHaveCount(2);
  await expect(shown).not.toHaveValue(before);
});

test("the board is saved as a PNG of the position", async ({ table }) => {
  const pictures = [];
  for (const moves of ["d2e2", "d2f2"]) {
    await table.open({ game: "brandubh", moves });
    await table.go("More", "Share or export");
    pictures.push(await table.download("Save picture"));
  }
  expect(pictures[0].toString("latin1", 1, 4)).toBe("PNG");
  expect(pictures[0].equals(pictures[1])).toBe(false);
});

for (const fields of [{ game: "brandubh", moves: BRANDUBH_CAPTURE }, { game: "destroy-8", position: CHAIN, moves: "e4 a1" }]) {
  test(`a record of ${fields.game} comes back the same, by file and by paste`, async ({ table }) => {
    await table.open(fields);
    const [position, moves] = [await table.position(), await table.moves.allTextContents()];
    const text = await copy(table, "Copy record");
    await table.go("More", "Share or export");
    const file = await table.download("Save record");
    for (const bring of [() => table.upload(file), () => paste(table, text)]) {
      await table.open({ game: "copenhagen" });
      await table.go("More", "Import a game");
      await bring();
      await table.expectPosition(position);
      await expect(table.moves).toHaveText(moves);
    }
  });
}

test("an untidy record reads as a clean one, with names and comments shown as text", async ({ table }) => {
  await table.open({ game: "brandubh" });
  await table.go("Games", "Import a game");
  await table.upload("\ufeff[attackers:<i>Þóra</i>]\r\n[defenders:李]\r\n\r\n1.\tD2–E2\u00a0d3-b3\r\n[<u>bold</u>|]\r\n2. e2-b2×b3\r\n");
  await expect(table.moves).toHaveText(["d2-e2", "d3-b3", "e2-b2×b3"]);
  await expect(table.cards.locator(".name")).toHaveText(["李", "<i>Þóra</i>"]);
  await table.moves.first().click();
  await expect(table.status).toContainText("<u>bold</u>");
  await expect(table.button("Review")).toBeVisible();
});

test("a failed import names its cause and changes nothing", async ({ table }) => {
  await table.open({ game: "brandubh", moves: "d2e2" });
  const stored = await table.stored();
  await table.go("More", "Import a game");
  for (const [contents, cause] of [
    ["1. d2-e2 d3-c2", /d3-c2 is not allowed: pieces do not move diagonally/],
    ["[rules:dim:7 esc:e start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/]\n1. d2-e2", /another variant/],
    ["d2-e2 ".repeat(200_000), /1 MB/],
    ["Dear Astrid,", /No moves were found/],
  ]) {
    await table.upload(contents);
    await expect(table.answer).toContainText(cause);
  }
  expect(await table.stored()).toEqual(stored);
  await expect(table.moves).toHaveText(["d2-e2"]);
});
