// The site's puzzles.
import { readFileSync } from "node:fs";

const PUZZLES = JSON.parse(readFileSync(new URL("../../crates/app/src/learn/puzzles/puzzles.json", import.meta.url), "utf8"));

export const findPuzzle = (game, goal, moves) => PUZZLES.find((it) => it.game === game && it.goal === goal && it.moves === moves);

/** The puzzle on the board, by the bookmark that a reload would follow. */
export async function shownPuzzle(table) {
  const bookmark = await table.page.evaluate(() => sessionStorage["longhouse.place"]);
  return PUZZLES.find(({ id }) => bookmark.includes(id));
}
