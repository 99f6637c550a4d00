// What a player has stored and brings along, at a chosen size, in forms that earlier builds read too.
import { finishedGames, storedAnalysis } from "../support/games.js";
import { puzzleTries } from "../support/puzzles.js";

export function storedEntries({ games, tries, moves }) {
  return { ...finishedGames(games), ...storedAnalysis(moves), ...puzzleTries(tries) };
}

export function backupOf(games) {
  return JSON.stringify({ version: 2, games: Object.values(finishedGames(games)).map((entry) => JSON.parse(entry)) });
}

export const recordOf = (game, moves) => `[game:${game}]\n${moves.join(" ")}\n`;
