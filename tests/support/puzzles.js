// The site's puzzles.
import { readFileSync } from "node:fs";

export const PUZZLES = JSON.parse(readFileSync(new URL("../../crates/app/src/learn/puzzles/puzzles.json", import.meta.url), "utf8"));

export const findPuzzle = (game, goal, moves) => PUZZLES.find((it) => it.game === game && it.goal === goal && it.moves === moves);

export async function shownPuzzle(table) {
  const bookmark = await table.puzzles.bookmark();
  return PUZZLES.find(({ id }) => bookmark.includes(id));
}
