// The site's puzzles.
import { readFileSync } from "node:fs";

export const PUZZLES = JSON.parse(readFileSync(new URL("../../crates/app/src/learn/puzzles/puzzles.json", import.meta.url), "utf8"));

export const findPuzzle = (game, goal, moves) => PUZZLES.find((it) => it.game === game && it.goal === goal && it.moves === moves);

/** As they are stored. Two in three were solved. */
export function puzzleTries(count) {
  const line = (_, index) => {
    const { id, rating } = PUZZLES[index % PUZZLES.length];
    return [1_700_000_000 + 60 * index, id, index % 3 ? "s" : "f", rating, 1].join();
  };
  return { "longhouse.puzzles": JSON.stringify({ version: 1, tries: Array.from({ length: count }, line).join(";"), mistakes: "" }) };
}

export async function shownPuzzle(table) {
  const bookmark = await table.puzzles.bookmark();
  return PUZZLES.find(({ id }) => bookmark.includes(id));
}
