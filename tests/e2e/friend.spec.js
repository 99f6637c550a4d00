// Playing a friend by link.
import { CLIPBOARD, expect, PHONE, test } from "../support/fixtures.js";
import { link } from "../support/pages/map.js";

test.use({ ...PHONE, permissions: CLIPBOARD });

test("two friends play, resign and rematch, and each keeps one game of each", async ({ table: anna, otherDevice }) => {
  const bo = await otherDevice();
  await anna.open({ game: "copenhagen" });
  await anna.newGame.open();
  await anna.newGame.pick("brandubh", "friend", "attackers");
  await anna.newGame.enterNames("<b>Anna</b>", "Bo");
  await anna.newGame.start();
  await anna.play("d2e2");
  await bo.page.goto(await anna.sendMove());
  await expect(bo.status).toContainText("An invitation from <b>Anna</b> to play the defenders.");
  await expect(bo.dialog).toHaveCount(0);

  await bo.go("More", "Your name");
  await expect(bo.textbox).toHaveValue("Bo");
  await bo.textbox.fill("Bosse");
  await bo.go("Save");
  await bo.play("d3b3");
  await anna.play("d3c3");
  await anna.page.goto(await bo.sendMove());
  await expect(anna.moves).toHaveText(["d2-e2", "d3-b3"]);
  await bo.resign();
  await expect(bo.button("Rematch")).toBeHidden();
  await anna.play("b4b5");
  await anna.sendMove();
  await anna.go("Paste their reply");
  await anna.textbox.fill("I give up");
  await anna.go("Open");
  await expect(anna.answer).toContainText("no link");
  await anna.textbox.fill(`[26/12, 08:41] Bo: ${await bo.sendMove()}.`);
  await anna.go("Open");
  await expect(anna.status).toContainText("Bosse resigned.");
  for (const table of [anna, bo]) await expect(table.moves).toHaveText(["d2-e2", "d3-b3"]);

  await anna.go("Rematch");
  await bo.page.goto(await anna.sendMove());
  await expect(bo.status).toContainText("to play the attackers.");
  await bo.games.open();
  await expect(bo.games.rows).toHaveText([/Anna.*Your turn/s, /Anna.*Lost/s]);
  await anna.progress.open();
  await expect(anna.dialog).toContainText("Bosse1 won, 0 lost");
});

for (const [outcome, error, status, canUndo] of [
  ["shared", undefined, "Open or paste the link that comes back.", false],
  ["cancelled", "AbortError", "Not sent yet.", true],
  ["refused", "NotAllowedError", "on your clipboard", false],
]) {
  test(`a move whose sharing is ${outcome} ${canUndo ? "can" : "cannot"} be undone`, async ({ table, page }) => {
    await page.addInitScript((error) => {
      navigator.share = async (data) => {
        window.offered = data;
        if (error) throw new DOMException("", error);
      };
    }, error);
    await table.open({ game: "flip-8", friend: "black" });
    await table.play("d4");
    await table.go("Send move");
    const offered = await (await page.waitForFunction(() => window.offered)).jsonValue();
    expect(offered).toEqual({ text: expect.stringMatching(/Your turn: move 1.*\nhttp.*#g=flip-8.*&check=\w{8}$/) });
    await expect(table.status).toContainText(status);
    await expect(table.button("Undo")).toBeVisible({ visible: canUndo });
    await page.evaluate(() => delete window.offered);
    await table.go(...(canUndo ? ["Send move"] : ["More", "Send again"]));
    expect(await page.evaluate(() => window.offered)).toEqual(offered);
  });
}

test("with neither a share sheet nor a clipboard, the link is shown to be copied by hand", async ({ table, page }) => {
  await page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("denied"))));
  await table.open({ game: "flip-8", friend: "white" });
  await table.go("Send move");
  await expect(table.textbox).toHaveValue(/#g=flip-8/);
  await page.keyboard.press("ControlOrMeta+c");
  await table.go("Close");
  await expect(table.status).toContainText("Link copied.");
  await expect(table.button("Paste their reply")).toBeVisible();
});

test("a link that is cut short is refused", async ({ table, page }) => {
  await table.open({ game: "flip-8", friend: "black" });
  await table.play("d4");
  await page.goto((await table.sendMove()).slice(0, -16));
  await expect(table.notices).toContainText("cut short");
});

test("a double tap on Send move sends nothing if the sheet is then cancelled", async ({ table, page }) => {
  await page.addInitScript(() => {
    navigator.share = () =>
      new Promise((_, reject) => {
        if (window.cancel) reject(new DOMException("", "InvalidStateError"));
        window.cancel ??= () => reject(new DOMException("", "AbortError"));
      });
  });
  await table.open({ game: "flip-8", friend: "black" });
  await table.play("d4");
  await table.button("Send move").dblclick();
  await page.evaluate(() => window.cancel());
  await table.go("Undo");
  await expect(table.moves).toHaveCount(0);
});

for (const [name, device] of [
  ["a desktop", { hasTouch: false, isMobile: false }],
  ["a Windows tablet", { userAgent: "Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/140.0.0.0 Safari/537.36" }],
]) {
  test.describe(() => {
    test.use(device);

    test(`${name} copies the link though it has a share sheet, and without the page's query`, async ({ table, page, host }) => {
      await page.addInitScript(() => (navigator.share = async () => {}));
      await page.goto("./?fbclid=x#game=flip-8&friend=white");
      expect(await table.sendMove()).toContain(`${host.url}#g=flip-8`);
    });
  });
}

test("a link to a deleted game asks before it brings the game back", async ({ table }) => {
  const fields = { game: "flip-8", friend: "white", id: "ours", moves: "d4", resigned: "white" };
  await table.open(fields);
  await table.progress.askToReset();
  await table.go("Reset");
  await table.page.goto(link(fields));
  await expect(table.notices).toContainText("a game that you deleted");
  await table.go("Bring it back");
  await expect(table.status).toContainText("You win");
});
