// A press does what was meant, once.
import { CLIPBOARD, expect, PHONE, test } from "../support/fixtures.js";
import { BRANDUBH_ESCAPE, CHAIN, finishedGames } from "../support/games.js";
import { atPace } from "../support/pace.js";

const QUICK_MS = 130;

async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Presses what lies at the locator's centre, and then that spot again, a little to one side. */
async function pressTwice(table, locator, gap = QUICK_MS) {
  const [x, y] = await centreOf(locator);
  await table.pressAt([x, y]);
  await atPace(table.page, gap, () => table.pressAt([x + 3, y - 2]));
}

const deleteFirstGame = ({ games }) => games.deleteButton(games.unfinished.first());

for (const [device, options] of [["desktop", {}], ["phone", PHONE]]) {
  test.describe(device, () => {
    test.use(options);

    test("a double press on a button that opens a dialog opens it, and does nothing in it", async ({ table, page }) => {
      await table.open({ game: "brandubh", moves: "d2e2" });
      for (const dialog of ["newGame", "more", "settings"]) {
        await pressTwice(table, await table.approach(dialog));
        await table.expectDialog(dialog);
        await page.keyboard.press("Escape");
      }
      await expect(table.moves).toHaveText(["d2-e2"]);
    });

    test("a double press on Resign, Delete or Reset leaves the question waiting", async ({ table, page }) => {
      await table.open({ game: "brandubh", moves: "d2e2" });
      await table.reloadWith(finishedGames(1));
      for (const findButton of [
        () => table.approach("resign"),
        () => table.games.open().then(() => deleteFirstGame(table)),
        () => table.progress.open().then(() => table.progress.resetButton),
      ]) {
        await pressTwice(table, await findButton());
        await expect(table.question).toBeVisible();
        while (await table.openDialogs.count()) await page.keyboard.press("Escape");
      }
      await table.openLatestGame();
      await expect(table.status).toContainText("Defenders to move.");
    });

    test("a double press on the answer leaves the dialog beneath alone", async ({ table }) => {
      for (const moves of ["d2e2", "d2f2", "d2g2"]) await table.open({ game: "brandubh", moves });
      await table.games.open();
      await deleteFirstGame(table).click();
      await pressTwice(table, table.buttonInFront("Delete"));
      await expect(table.games.unfinished).toHaveCount(2);
      await expect(table.openDialogs).toHaveCount(1);
      await table.expectDialog("games");
    });

    test("a double press on Rematch does not reach what takes its place, and a second press in good time does", async ({ table, page }) => {
      await page.addInitScript(() => addEventListener("load", () => document.addEventListener("click", ({ target }) => (window.pressed = target.closest("button")?.dataset.command))));
      for (const [gap, isIgnored] of [[QUICK_MS, true], [450, false]]) {
        await table.open({ game: "brandubh", moves: BRANDUBH_ESCAPE });
        await pressTwice(table, table.button("Rematch"), gap);
        await expect(table.moves).toHaveCount(0);
        expect(await page.evaluate(() => window.pressed === "rematch")).toBe(isIgnored);
      }
    });

    test("a slow second press on Send move does not reach what takes its place", async ({ table, context }) => {
      await context.grantPermissions(CLIPBOARD);
      await table.open({ game: "flip-8", friend: "white" });
      const spot = await centreOf(table.button("Send move"));
      await table.sendMove();
      await atPace(table.page, 450, () => table.pressAt(spot));
      await expect(table.openDialogs).toHaveCount(0);
      await expect(table.status).toContainText("Link copied.");
    });

    test("a double press on Start, Continue or a backdrop does not reach the board", async ({ table }) => {
      await table.open({ game: "flip-8", moves: "a1" });
      await table.settings.change("Touch confirmation");
      await table.games.open();
      await pressTwice(table, table.games.openButton(table.games.unfinished));
      await table.reach("resign");
      await pressTwice(table, table.square("a8"));
      await expect(table.openDialogs).toHaveCount(0);
      await table.expectPosition({ a1: "white" });
      await table.newGame.open();
      await table.newGame.pick("twoPlayers");
      await pressTwice(table, table.newGame.startButton);
      await expect(table.openDialogs).toHaveCount(0);
      await table.expectPosition({});
    });

    test("a double press that makes a move is not also refused", async ({ table }) => {
      await table.open({ game: "brandubh" });
      await table.press("d2");
      await pressTwice(table, table.square("e2"));
      await expect(table.status).toContainText("Defenders to move.");
    });

    test("a double press on the board returns from an earlier position, and places nothing", async ({ table }) => {
      await table.open({ game: "flip-8", moves: "a1 b2" });
      await table.settings.change("Touch confirmation");
      await table.go("Previous move");
      await pressTwice(table, table.square("e4"));
      await table.expectPosition({ a1: "white", b2: "black" });
    });

    test("a double press on Back leaves one thing", async ({ table }) => {
      await table.open({ game: "brandubh", moves: BRANDUBH_ESCAPE });
      await table.review.open();
      await table.analysis.open();
      await pressTwice(table, await table.approach("leave"));
      await table.expectScene("review");
    });

    test("a double press on Next mistake goes two mistakes on", async ({ table }) => {
      await table.open({ game: "brandubh", moves: "b4b5 d5c5 d6d5 e4e3 d2c2 e3e1 f4f1 d3c3 f1f3 d4d2 d5d3" });
      await table.review.open();
      await table.review.expectFinished();
      await table.go("Next mistake");
      await pressTwice(table, table.buttonInFront("Next mistake"));
      await expect(table.title).toContainText("Mistake 3");
    });

    test("fast play, and repeated steps and undos, all count", async ({ table, page }) => {
      await table.open({ game: "brandubh" });
      await atPace(page, 50, async () => {
        await table.play(BRANDUBH_ESCAPE.slice(0, -1));
        await table.go("Previous move", "Previous move", "Previous move");
        await expect(table.moves.nth(1)).toHaveAttribute("aria-current");
        await table.go("Next move", "Next move", "Next move", "Undo", "Undo", "Undo");
        await expect(table.moves).toHaveCount(2);
        await table.open({ game: "destroy-8", position: CHAIN });
        await table.play("e4");
        await table.expectEmpty("h4");
        // On a phone these squares are closer together than two taps at one spot may be.
        await table.open({ game: "flip-12" });
        await table.play("a1 a2 b2 b1");
        await expect(table.pieces).toHaveCount(4);
      });
    });
  });
}

test("a key that follows an ignored press works", async ({ table, page }) => {
  await table.open({ game: "brandubh", moves: "d2e2" });
  await pressTwice(table, await table.approach("resign"));
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect(table.status).toContainText("resigned");
});

test.describe(() => {
  test.use(PHONE);

  test("the gap is measured by the presses' own times", async ({ table, page, context }) => {
    await table.open({ game: "brandubh", moves: "d2e2" });
    await page.evaluate(() => delete PointerEvent.prototype.timeStamp);
    const [[x, y], device, start] = [await centreOf(table.button("More")), await context.newCDPSession(page), Date.now()];
    const tapAt = async (milliseconds) => {
      const timestamp = (start + milliseconds) / 1000;
      await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    };
    await tapAt(1000);
    await tapAt(1000 + QUICK_MS);
    await table.expectDialog("more");
    // Its last button has come to lie there.
    await tapAt(1600);
    await table.expectDialog("settings");
  });
});
