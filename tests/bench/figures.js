// Many measurements as one figure.

export const sum = (values) => values.reduce((total, value) => total + value, 0);

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** The median, and the range in brackets. */
export function spread(values, digits = 0) {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map((it) => it.toFixed(digits));
  return `${middle} (${least}–${most})`;
}

const TAP_TARGET_MS = 50;
/** Event Timing is silent about anything quicker. */
const LEAST_TIMED_MS = 16;

/** From an input until the screen shows the answer, given the input's Event Timing entries. */
export const timeToShow = (events) => Math.max(LEAST_TIMED_MS, ...events.map((event) => event.duration));

export const promptTaps = (times) => `${times.filter((time) => time <= TAP_TARGET_MS).length} of ${times.length}`;
