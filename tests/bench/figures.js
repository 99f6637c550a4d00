// Many measurements as one figure.

export const sum = (values) => values.reduce((total, value) => total + value, 0);

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** The median, and the range in brackets. */
export function spread(values, digits = 0) {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map((it) => it.toFixed(digits));
  return `${middle} (${least}–${most})`;
}
