// Where things are on the site. The page objects, the benchmarks and the other browsers all go by this.

const BY_HOME = ["More", "Home"];

/** The way to each button that a small screen, or some other screen, keeps out of sight. */
export const DETOURS = {
  "My games": BY_HOME,
  Progress: BY_HOME,
  Learn: BY_HOME,
  Puzzles: BY_HOME,
  Settings: ["More"],
  "New game": ["More"],
  "Swap sides": ["More"],
  "How to play": ["More"],
  "Position as text": ["More"],
};

/** The buttons that lead from a board to each screen or deed. The last one also names the screen. */
export const ROUTES = {
  more: ["More"],
  newGame: ["New game"],
  games: ["My games"],
  progress: ["Progress"],
  settings: ["Settings"],
  learn: ["Learn"],
  puzzles: ["Puzzles"],
  themes: ["Choose puzzles"],
  guide: ["How to play"],
  share: ["More", "Share"],
  import: ["More", "Import a game"],
  analysis: ["More", "Analysis"],
  editor: ["More", "Set up a position"],
  review: ["Review"],
  retry: ["Try again"],
  playFromHere: ["More", "Play from here"],
  resign: ["More", "Resign"],
  agreeDraw: ["More", "Agree a draw"],
  leave: ["Back"],
  previousMove: ["Previous move"],
};

/** For code that runs in the page, where there are no locators. */
export const SELECTORS = {
  status: "[role=status]",
  notices: "#notices",
  board: "#board",
  canvas: "#board canvas",
  squares: "[data-square]",
  /** The benchmarks also look for this in the builds that they compare with. */
  movableSquare: "[data-movable] [data-square]",
  moves: "#moves [data-ply]",
  undo: "[data-command=undo]",
  caption: "#caption",
  worker: "meta[name=longhouse-worker]",
  buttonRows: "#actions",
  dialogScroller: ".content",
  /** A friend's name can be longer than any card. */
  wordsOnCards: ".player :is(.about, .name):not([data-link] .name), .clock, #title, #caption",
  messages: "#panel, #notices, #goal",
  /** What may scroll, to hold a long list or large text. */
  scrollers: "#topics, #panel, #notices, #home",
};

export const listOf = (moves) => (typeof moves === "string" ? moves.split(" ") : moves);
export const squaresOf = (move) => move.match(/[a-l]\d+/g);

/** A link that goes straight to a board. `moves` is a list, or a string with spaces between them. */
export function link({ moves, ...rest }) {
  const fields = Object.entries(rest).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  if (moves) fields.push(`moves=${listOf(moves).join(",")}`);
  return `./#${fields.join("&")}`;
}
