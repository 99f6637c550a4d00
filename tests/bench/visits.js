// Coming back to a game with nothing cached, in each case that the speed targets name.
import { finishedGames } from "../support/games.js";
import { longGame } from "./native.js";
import { Phone } from "./phone.js";

async function visit(bench, { game, moves, stored = {} }, act) {
  const phone = await Phone.start(bench);
  await phone.challenge(game, moves);
  await phone.page.evaluate((entries) => void Object.assign(localStorage, entries), stored);
  await phone.page.goto("about:blank");
  await phone.slowDown();
  await phone.page.goto("./");
  const playable = await phone.until(() => window.watch.playable);
  const findings = await act(phone);
  await phone.close();
  return { playable, findings };
}

/** Gives `act` the phone in each visit. The cases take turns, so that a machine's drift falls on all alike. */
export async function visitEachCase(bench, rounds, act) {
  const cases = [
    { name: "Copenhagen", game: "copenhagen" },
    { name: "With 5,000 finished games", game: "copenhagen", stored: finishedGames(5000) },
    { name: "Destroy 12×12 at move 1,500", game: "destroy-12", moves: await longGame(1500) },
  ];
  const results = cases.map(({ name }) => ({ name, visits: [] }));
  for (let round = 0; round < rounds; round++) {
    for (const [index, each] of cases.entries()) results[index].visits.push(await visit(bench, each, act));
  }
  return results;
}
