import { expect, PHONE, test } from "../support/fixtures.js";
import { BRANDUBH_CAPTURE, BRANDUBH_ESCAPE, CHAIN, squares } from "../support/games.js";

test("the last click of a game of Flip fills the board, and the counts are the board's", async ({ table }) => {
  await table.open({ game: "flip-8", moves: squares(8).slice(0, -2) });
  await table.play(squares(8).slice(-2));
  const pieces = Object.values(await table.position());
  const [white, black] = ["white", "black"].map((side) => pieces.filter((piece) => piece === side).length);
  expect(white + black).toBe(64);
  await expect(table.status).toContainText(`The board is full: White has ${white} pieces and Black has ${black}.`);
  await expect(table.counts).toHaveText([`${black}`, `${white}`]);
});

test("a selected piece shows its destinations, and a second click lets go", async ({ table }) => {
  await table.open({ game: "brandubh" });
  await table.press("d1");
  expect(await table.squareNames(table.destinations)).toEqual(["b1", "c1", "e1", "f1"]);
  await table.press("d1");
  await expect(table.destinations).toHaveCount(0);
});

test("a capture is made, told and listed", async ({ table }) => {
  await table.open({ game: "brandubh" });
  await table.play(BRANDUBH_CAPTURE);
  await table.expectEmpty("b3");
  await expect(table.status).toContainText("captured the defender on b3");
  await expect(table.moves).toHaveText(["d2-e2", "d3-b3", "e2-b2×b3"]);
});

test("the goal is told for the side to move, and the last two moves in words", async ({ table }) => {
  await table.open({ game: "brandubh", moves: "d2e2" });
  await expect(table.goal).toHaveText("Defenders: king to a corner");
  await table.play("d3b3");
  await expect(table.goal).toHaveText("Attackers: capture the king");
  await expect(table.news).toHaveText(["Attackers moved d2 to e2.", "Defenders moved d3 to b3."]);
  await expect(table.news.last()).toBeInViewport();
});

test("the buttons jump to the first and the latest position", async ({ table }) => {
  await table.open({ game: "flip-8", moves: "d4 e5 f6" });
  await table.go("First position");
  await table.expectPosition({});
  await table.go("Latest position");
  await expect(table.pieces).toHaveCount(3);
});

test("resigning asks first", async ({ table }) => {
  await table.open({ game: "brandubh", moves: "d2e2" });
  await table.reach("resign");
  await table.go("Cancel");
  await expect(table.status).toContainText("Defenders to move.");
  await table.resign();
  await expect(table.status).toHaveText("The attackers win. The defenders resigned.");
});

test("a mouse that was let go beside the board picks nothing up on its return", async ({ table, page }) => {
  await table.open({ game: "brandubh" });
  await table.square("a4").hover();
  await page.mouse.down();
  await page.mouse.move(0, 0);
  await page.mouse.up();
  await table.square("b2").hover();
  await expect(table.square("a4")).toHaveAccessibleName("a4, attacker");
});

test("a mouse drags a piece, and one dropped off the board goes back", async ({ table, page }) => {
  await table.open({ game: "brandubh" });
  for (const [to, moves] of [[[2, 2], []], [await table.centre("f2"), ["d2-f2"]]]) {
    await page.mouse.move(...(await table.centre("d2")));
    await page.mouse.down();
    await page.mouse.move(...(await table.centre("e2")), { steps: 3 });
    await page.mouse.move(...to, { steps: 3 });
    await page.mouse.up();
    await expect(table.moves).toHaveText(moves);
  }
});

for (const [game, verb, victim] of [["destroy-8", "destroys", undefined], ["flip-8", "flips", "white"]]) {
  test(`in ${game}, hovering previews a chain and a click plays it`, async ({ table, page }) => {
    await table.open({ game, position: CHAIN });
    await page.mouse.move(...(await table.centre("e4")));
    await expect(table.status).toHaveText(`e4 makes a chain of 3 and ${verb} one piece.`);
    await table.expectEmpty("e4");
    await table.press("e4");
    await table.expectPiece("e4", "white");
    expect((await table.position()).h4).toBe(victim);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two players tap through a whole game, step through it without undoing it, and get a rematch", async ({ table }) => {
    await table.open({ game: "brandubh" });
    const start = await table.position();
    await table.play(BRANDUBH_ESCAPE);
    await expect(table.status).toContainText("The defenders win.");
    await table.go(...BRANDUBH_ESCAPE.map(() => "Previous move"));
    await table.expectPosition(start);
    await table.go(...BRANDUBH_ESCAPE.map(() => "Next move"));
    await table.expectPiece("a1", "king");
    await table.go("Rematch");
    await table.expectPosition(start);
  });

  test("a finger drags a piece, and a cancelled drag moves nothing", async ({ table, page, context }) => {
    await table.open({ game: "brandubh" });
    const device = await context.newCDPSession(page);
    for (const [ending, moves] of [["touchCancel", []], ["touchEnd", ["d2-g2"]]]) {
      for (const [type, square] of [["touchStart", "d2"], ["touchMove", "e2"], ["touchMove", "f2"], ["touchMove", "g2"]]) {
        const [x, y] = await table.centre(square);
        await device.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
      }
      await expect(table.square("d2")).toHaveAccessibleName(/selected/);
      await device.send("Input.dispatchTouchEvent", { type: ending, touchPoints: [] });
      await expect(table.square("d2")).not.toHaveAccessibleName(/selected/);
      await expect(table.moves).toHaveText(moves);
    }
  });

  test("a finger that rests before it lifts chooses once, and two fingers choose nothing", async ({ table, page, context }) => {
    await table.open({ game: "brandubh" });
    const device = await context.newCDPSession(page);
    const touch = async (type, ...squares) => {
      const points = await Promise.all(squares.map((square) => table.centre(square)));
      await device.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
    };
    await touch("touchStart", "d2");
    await page.waitForTimeout(700);
    await touch("touchEnd");
    await expect(table.square("d2")).toHaveAccessibleName(/selected/);
    await touch("touchStart", "e2");
    await touch("touchStart", "e2", "g2");
    await touch("touchEnd");
    await table.press("b2");
    await expect(table.moves).toHaveText(["d2-b2"]);
  });

  test("a finger that slips chooses the square that it came down on, unless it slides well away", async ({ table, page, context }) => {
    await table.open({ game: "destroy-12" });
    const device = await context.newCDPSession(page);
    for (const [square, pixels] of [["h8", 14], ["h8", 18], ["c3", 14], ["c3", 60]]) {
      const [x, y] = await table.centre(square);
      await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
      await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x + pixels, y }] });
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await expect(table.status).toContainText("c3 makes no chain.");
    await table.expectPosition({ h8: "white" });
    await expect(table.counts.last()).toHaveText("1");
  });

  test("a thumb that rests beside the board does not stop a tap", async ({ table, page, context }) => {
    await table.open({ game: "destroy-12" });
    const device = await context.newCDPSession(page);
    const [x, y] = await table.centre("c11");
    const [thumb, finger] = [{ x: 5, y: 570, id: 0 }, { x, y, id: 1 }];
    for (const [type, touchPoints] of [["touchStart", [thumb]], ["touchStart", [thumb, finger]], ["touchEnd", [finger]]]) {
      await device.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await expect(table.status).toContainText("c11 makes no chain.");
  });

  test("in RuinLink one touch previews and a second plays, unless a setting says otherwise", async ({ table }) => {
    await table.open({ game: "destroy-8", position: CHAIN });
    await table.press("a1");
    await table.press("e4");
    await expect(table.status).toHaveText("e4 makes a chain of 3 and destroys one piece. Tap again to place.");
    await expect(table.moves).toHaveCount(0);
    await table.press("e4");
    await table.expectEmpty("h4");
    await table.settings.change("Touch confirmation");
    await table.press("b7");
    await table.expectPiece("b7", "black");
  });
});
