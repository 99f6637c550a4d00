// The `longhouse` command, as the yardstick for the worker and a maker of games.
import { execFileSync, spawn } from "node:child_process";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { squares } from "../support/games.js";

export const LONGHOUSE = resolve(process.env.CARGO_TARGET_DIR ?? "target", "release/longhouse");

/** The second of two runs, on memory that glibc is told to keep: the worker's is warm too. */
export function nativeBench(game) {
  const env = { ...process.env, MALLOC_MMAP_MAX_: "0", MALLOC_TRIM_THRESHOLD_: `${2 ** 30}` };
  const output = execFileSync(LONGHOUSE, ["bench", "--game", `${game},${game}`], { encoding: "utf8", env });
  const [, nodes, rate] = /(\d+) nodes +(\d+) nodes\/s/.exec(output.split("\n")[1]).map(Number);
  return { nodes, rate };
}

function converse(...args) {
  const child = spawn(LONGHOUSE, args, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async ask(question, start = "") {
      child.stdin.write(`${question}\n`);
      for (;;) {
        const { value } = await lines.next();
        if (value.startsWith(start)) return value.slice(start.length);
      }
    },
    end: () => child.stdin.end(),
  };
}

/** The first `plies` moves of a game that a middling level plays against itself. */
export async function middlingGame(game, plies, seed) {
  const [engine, moves] = [converse("engine", "--game", game, "--level", game === "copenhagen" ? "medium" : "4", "--seed", `${seed}`), []];
  while (moves.length <= plies) moves.push(await engine.ask(`position startpos moves ${moves.join(" ")}\ngo`, "bestmove "));
  engine.end();
  // A game that is over by then will not do.
  return moves.pop() === "(none)" ? middlingGame(game, plies, seed + 1000) : moves;
}

function crowding(position) {
  const [white, black] = ["W", "B"].map((piece) => position.split(piece).length);
  return white + black + 2 * Math.max(0, Math.abs(white - black) - 8);
}

/** A game of Destroy 12×12 that lasts, because the sides keep the board even and as empty as they can. */
export async function longGame(plies) {
  const [referee, moves, all] = [converse("replay", "--game", "destroy-12"), [], squares(12)];
  const seen = new Set();
  let [from, seed] = ["startpos", 1];
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  while (moves.length < plies) {
    const reports = await Promise.all(all.map((move) => referee.ask(`${from} moves ${move}`)));
    const [best] = reports
      .map((report, index) => ({ ...JSON.parse(report), move: all[index] }))
      .filter(({ error, winner, position }) => !error && !winner && !seen.has(position))
      .map((it) => ({ ...it, worth: random() - crowding(it.position) }))
      .sort((a, b) => b.worth - a.worth);
    if (!best) throw new Error(`The long game ended after ${moves.length} moves.`);
    moves.push(best.move);
    seen.add(best.position);
    from = `fen ${best.position}`;
  }
  referee.end();
  return moves;
}
