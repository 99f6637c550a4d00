// A puzzle, a game by link, a review, an analysis and the editor, each used once.
import { setTimeout } from "node:timers/promises";
import { BRANDUBH_ESCAPE } from "../support/games.js";
import { findPuzzle } from "../support/puzzles.js";
import { link } from "../support/table.js";
import { eventually } from "./browser.js";

/** Longer than the page takes two presses at one spot for one. */
const PAUSE_MS = 500;

/** Calls `check` with the name of each screen while it is shown. */
export async function tour(browser, host, check) {
  const open = (fields) => browser.send("/url", { url: new URL(link(fields), host.url).href });
  const press = (selector) => setTimeout(PAUSE_MS).then(() => browser.click(selector));
  const run = (command) => press(`main [data-command=${command}]:not([hidden])`);
  const reach = async (text, screen) => {
    await eventually(() => browser.status()).toContain(text);
    await check(screen);
  };

  const puzzle = findPuzzle("flip-8", "gain", 2);
  await open({ puzzle: puzzle.id });
  await reach("Win pieces in two moves.", "puzzle");
  await press(`[data-square]:not([data-piece], [data-square=${puzzle.solution[0]}])`);
  await reach("Not that one.", "refutation");
  await run("try-again");
  await browser.play(puzzle.solution[0]);
  await reach("Now win the pieces.", "reply");
  await browser.play(puzzle.solution[2]);
  await reach("Solved in the end.", "solved");
  await press("[data-open=themes]");
  await check("themes");

  const invitation = { game: "brandubh", friend: "attackers", id: "ours", first: "Anna" };
  await open({ ...invitation, moves: "d2e2" });
  await reach("Anna invites you", "invitation");
  await browser.play("d3b3");
  await reach("Not sent yet.", "unsent");
  await press("#send-move");
  await reach("Waiting for Anna.", "sent");
  await open({ ...invitation, moves: "d2f2" });
  await reach("parts from your game", "contradiction");

  await open({ game: "brandubh", moves: BRANDUBH_ESCAPE });
  await reach("The king escaped", "result");
  await press("#actions [data-command=review]");
  await reach("Review finished.", "review");
  await press("[data-open=more]");
  await press("#more [data-command=explore]");
  await run("back");
  await eventually(() => browser.read("document.getElementById('caption').textContent")).toContain("depth");
  await check("analysis");
  await press("[data-open=more]");
  await press("#more [data-command=set-up]");
  await reach("Choose a square", "editor");
}
