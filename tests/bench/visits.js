// Coming back to a game by its link with nothing cached, and playing on.
import { finishedGames } from "../support/games.js";
import { exchange } from "./exchange.js";
import { longGame } from "./native.js";
import { Phone } from "./phone.js";

const MOVES_A_VISIT = 3;

/** An ordinary game, a full store and a very long game. */
export async function visitCases() {
  return [
    { name: "Copenhagen", game: "copenhagen" },
    { name: "With 5,000 finished games", game: "copenhagen", stored: finishedGames(5000) },
    { name: "Destroy 12×12 at move 1,500", game: "destroy-12", moves: await longGame(1500) },
  ];
}

/** The time until the board takes a move, and the exchanges that follow. */
export async function visit(bench, { game, moves, stored = {} }) {
  const phone = await Phone.start(bench);
  const link = await phone.challenge(game, moves);
  await phone.page.evaluate((entries) => void Object.assign(localStorage, entries), stored);
  await phone.page.goto("about:blank");
  await phone.slowDown();
  await phone.page.goto(link);
  const [playable, exchanges] = [await phone.until(() => window.watch.playable), []];
  while (exchanges.length < MOVES_A_VISIT && !(await phone.look()).isOver) exchanges.push(await exchange(phone));
  await phone.close();
  return { playable, exchanges };
}
