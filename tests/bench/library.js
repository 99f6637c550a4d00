// What a player has stored and brings along, at a chosen size, in forms that earlier builds read too.
import { finishedGames, storedAnalysis } from "../support/games.js";
import { PUZZLES } from "../support/puzzles.js";

function puzzleTries(count) {
  const line = (_, index) => {
    const { id, rating } = PUZZLES[index % PUZZLES.length];
    return [1_700_000_000 + 60 * index, id, index % 3 ? "s" : "f", rating, 1].join();
  };
  return { "longhouse.puzzles": JSON.stringify({ version: 1, tries: Array.from({ length: count }, line).join(";"), mistakes: "" }) };
}

export function storedEntries({ games, tries, moves }) {
  return { ...finishedGames(games), ...storedAnalysis(moves), ...puzzleTries(tries) };
}

export function backupOf(games) {
  return JSON.stringify({ version: 2, games: Object.values(finishedGames(games)).map((entry) => JSON.parse(entry)) });
}

export const recordOf = (game, moves) => `[game:${game}]\n${moves.join(" ")}\n`;
