// One move against the computer, with the time that each part of it took.
import { setTimeout as sleep } from "node:timers/promises";
import { anyMove, squares } from "../support/games.js";
import { squaresOf } from "../support/pages/map.js";
import { sum } from "./figures.js";

/** Before each tap. */
const REACTION_MS = 300;
/** Event Timing is silent about anything quicker. */
const LEAST_TIMED_MS = 16;
/** Looking at the page any sooner would disturb the tap's own frames. */
const UNDISTURBED_MS = 500;
const FRAME_MS = 1000 / 60;

/** From a finger's lifting until the screen shows the answer, by the browser's Event Timing. */
function tapTime(lifted, events) {
  const answers = events.filter(({ name, startTime }) => ["pointerup", "click"].includes(name) && Math.abs(startTime - lifted) < 1);
  return Math.max(LEAST_TIMED_MS, ...answers.map((event) => event.duration));
}

/** How many frames an animation drew after its first, and how many the screen had time for. */
function frameCount(times) {
  const gaps = times.slice(1).map((time, index) => Math.max(1, Math.round((time - times[index]) / FRAME_MS)));
  return { drawn: gaps.length, due: sum(gaps) };
}

/** Runs in the page. */
function isReplyAtRest() {
  const STILL_MS = 80;
  const { plies, lastFrame } = window.watch;
  return plies.length >= 2 && performance.now() - Math.max(lastFrame, plies[1]) > STILL_MS;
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
  await sleep(UNDISTURBED_MS);
  await phone.until(isReplyAtRest);
  const { lifts, events, longTasks, plies, animations } = await phone.page.evaluate(() => ({ ...window.watch, memory: null }));
  const whileThinking = longTasks.filter((task) => task.startTime > plies[0] && task.startTime < plies[1]);
  return {
    taps: lifts.map((lifted) => tapTime(lifted, events)),
    reply: plies[1] - lifts[1],
    animations: animations.map(frameCount),
    longestTask: Math.max(0, ...whileThinking.map((task) => task.duration)),
  };
}
