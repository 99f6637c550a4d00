// One move against the computer, with the time that each part of it took.
import { setTimeout as sleep } from "node:timers/promises";
import { anyMove, squares } from "../support/games.js";
import { squaresOf } from "../support/table.js";
import { sum, timeToShow } from "./figures.js";

/** Before each tap. */
const REACTION_MS = 300;
const LONGEST_ANIMATION_MS = 1200;
const FRAME_MS = 1000 / 60;

/** From a finger's lifting until the screen shows the answer, by the browser's Event Timing. */
function tapTime(lifted, events) {
  const answers = events.filter(({ name, startTime }) => ["pointerup", "click"].includes(name) && Math.abs(startTime - lifted) < 1);
  return timeToShow(answers);
}

/** How many frames an animation drew after its first, and how many the screen had time for. */
function frameCount(times) {
  const gaps = times.slice(1).map((time, index) => Math.max(1, Math.round((time - times[index]) / FRAME_MS)));
  return { drawn: gaps.length, due: sum(gaps) };
}

/** Plays one move against the computer, and waits for the reply to come to rest. */
export async function exchange(phone) {
  const { position, centres } = await phone.look();
  const [from, to = from] = squaresOf(anyMove(squares(Math.sqrt(Object.keys(centres).length)), position, [phone.own]));
  await phone.resetStopwatches();
  for (const square of [from, to]) {
    await sleep(REACTION_MS);
    await phone.page.touchscreen.tap(...centres[square]);
  }
  await sleep(LONGEST_ANIMATION_MS);
  await phone.until(() => window.watch.plies.length >= 2);
  await sleep(LONGEST_ANIMATION_MS);
  const { lifts, events, longTasks, plies, animations } = await phone.page.evaluate(() => ({ ...window.watch, memory: null }));
  const whileThinking = longTasks.filter((task) => task.startTime > plies[0] && task.startTime < plies[1]);
  return {
    taps: lifts.map((lifted) => tapTime(lifted, events)),
    reply: plies[1] - lifts[1],
    animations: animations.map(frameCount),
    longestTask: Math.max(0, ...whileThinking.map((task) => task.duration)),
  };
}
