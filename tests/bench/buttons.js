// How soon a button looks pressed, and how soon what it does is on the screen.
import { setTimeout as sleep } from "node:timers/promises";
import { exchange } from "./exchange.js";
import { promptTaps, spread, timeToShow } from "./figures.js";
import { visitEachCase } from "./visits.js";

const VISITS = 3;
const FINGER_REST_MS = 80;
/** Learn goes on drawing its figures for most of this. */
const SETTLING_MS = 1200;

const [STEP, OPEN, CLOSE] = ["Step or Undo, ms", "Dialog opens, ms", "Dialog closes, ms"];
const ROUTE = [
  ...["Previous move", "Next move", "Undo"].map((name) => [name, STEP]),
  ...["Games", "Learn", "Records", "Settings"].flatMap((name) => [["Menu", OPEN], [name, OPEN], ["Close", CLOSE]]),
  ...["New game", "More"].flatMap((name) => [[name, OPEN], ["Close", CLOSE]]),
];

/** Not a locator, which would add its own listeners to every tap. */
function centreOf(name) {
  const within = document.querySelector("dialog[open]") ?? document;
  const isWanted = (button) => button.checkVisibility() && (button.ariaLabel ?? button.textContent) === name;
  const { x, y, width, height } = [...within.querySelectorAll("button")].find(isWanted).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

async function press(phone, name) {
  const point = await phone.page.evaluate(centreOf, name);
  await phone.resetStopwatches();
  await phone.device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
  await sleep(FINGER_REST_MS);
  await phone.device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await sleep(SETTLING_MS);
  const events = await phone.page.evaluate(() => window.watch.events);
  const timeOf = (type) => timeToShow(events.filter((event) => event.name === type));
  return { look: timeOf("pointerdown"), result: timeOf("click") };
}

async function followRoute(phone) {
  // So that there is a move to step through and undo.
  await exchange(phone);
  const presses = [];
  for (const [name, kind] of ROUTE) presses.push({ kind, ...(await press(phone, name)) });
  return presses;
}

export async function buttons(bench) {
  return (await visitEachCase(bench, VISITS, followRoute)).map(({ name, visits }) => {
    const presses = visits.flatMap((it) => it.findings);
    const looks = presses.map((it) => it.look);
    const resultsOf = (kind) => [kind, spread(presses.filter((it) => it.kind === kind).map((it) => it.result))];
    return {
      "": name,
      "Looks pressed, ms": spread(looks),
      "Within 50 ms": promptTaps(looks),
      ...Object.fromEntries([STEP, OPEN, CLOSE].map(resultsOf)),
    };
  });
}
