// A puzzle, a game by link, a review, an analysis and the editor, each used once.
import { BRANDUBH_ESCAPE } from "../support/games.js";
import { link } from "../support/pages/map.js";
import { findPuzzle } from "../support/puzzles.js";
import { eventually } from "./browser.js";

/** Calls `check` with the name of each screen while it is shown. */
export async function tour(browser, host, check) {
  const open = (fields) => browser.send("/url", { url: new URL(link(fields), host.url).href });
  const arrive = async (text, screen) => {
    await eventually(() => browser.status()).toContain(text);
    await check(screen);
  };

  const puzzle = findPuzzle("flip-8", "gain", 2);
  await open({ puzzle: puzzle.id });
  await arrive("Win pieces in two moves.", "puzzle");
  const [wrong] = (await browser.board()).find(([square, piece]) => !piece && square !== puzzle.solution[0]);
  await browser.play(wrong);
  await arrive("Not that one.", "refutation");
  await browser.reach("retry");
  await browser.play(puzzle.solution[0]);
  await arrive("Now win the pieces.", "reply");
  await browser.play(puzzle.solution[2]);
  await arrive("Solved in the end.", "solved");
  await browser.reach("themes");
  await check("themes");

  const invitation = { game: "brandubh", friend: "attackers", id: "ours", first: "Anna" };
  await open({ ...invitation, moves: "d2e2" });
  await arrive("An invitation from Anna", "invitation");
  await browser.play("d3b3");
  await arrive("Not sent yet.", "unsent");
  await browser.go("Send move");
  await arrive("Link copied.", "sent");
  await open({ ...invitation, moves: "d2f2" });
  await arrive("parts from your game", "contradiction");

  await open({ game: "brandubh", moves: BRANDUBH_ESCAPE });
  await arrive("The king escaped", "result");
  await browser.reach("review");
  await arrive("Review finished.", "review");
  await browser.reach("analysis");
  await browser.reach("previousMove");
  await eventually(() => browser.text("caption")).toContain("depth");
  await check("analysis");
  await browser.reach("editor");
  await arrive("Choose a square", "editor");
}
