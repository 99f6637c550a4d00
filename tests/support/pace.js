// The page ignores some presses that follow hard on another, as a test's all would. So the events
// that it sees carry the times of a player's presses, and no test has to wait or to race.

const DELIBERATE_MS = 1000;

function install(gap) {
  const pace = (window.pace = { gap, now: 0 });
  addEventListener("pointerdown", () => (pace.now += pace.gap), true);
  Object.defineProperty(PointerEvent.prototype, "timeStamp", { get: () => pace.now, configurable: true });
}

export const pressDeliberately = (context) => context.addInitScript(install, DELIBERATE_MS);

/** Runs `act`, whose presses each come so long after the one before. */
export async function atPace(page, milliseconds, act) {
  const setGap = (gap) => page.evaluate((gap) => (window.pace.gap = gap), gap);
  await setGap(milliseconds);
  await act();
  await setGap(DELIBERATE_MS);
}
