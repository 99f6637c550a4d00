// Many measurements as one figure.

export const sum = (values) => values.reduce((total, value) => total + value, 0);

export const mean = (values) => sum(values) / values.length;

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** The median, and the range in brackets. */
export function spread(values, digits = 0) {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map((it) => it.toFixed(digits));
  return `${middle} (${least}–${most})`;
}

function standardError(values) {
  const centre = mean(values);
  return Math.sqrt(sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1) / values.length);
}

/** The mean, give or take two standard errors. */
export const meanWithError = (values) => `${mean(values).toFixed(1)} ± ${(2 * standardError(values)).toFixed(1)}`;

/** The ratio of the means of two lists that were measured in pairs, give or take two standard errors. */
export function ratioWithError(above, below) {
  const ratio = mean(above) / mean(below);
  const error = standardError(above.map((value, pair) => value - ratio * below[pair])) / mean(below);
  return `${ratio.toFixed(2)} ± ${(2 * error).toFixed(2)}`;
}
