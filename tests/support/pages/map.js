// Where things are on the site. The page objects, the benchmarks and the other browsers all go by this.

/** A step that is taken only where its button shows. */
export const PHONE_MENU = "Menu";

/** The buttons that lead from a board to each screen or deed. The last one also names the screen. */
export const ROUTES = {
  phoneMenu: [PHONE_MENU],
  more: ["More"],
  newGame: ["New game"],
  games: [PHONE_MENU, "My games"],
  progress: [PHONE_MENU, "Progress"],
  settings: [PHONE_MENU, "Settings"],
  learn: [PHONE_MENU, "Learn"],
  puzzles: [PHONE_MENU, "Puzzles"],
  themes: ["Themes"],
  guide: ["More", "How to play"],
  share: ["More", "Share"],
  import: ["More", "Import a game"],
  analysis: ["More", "Analysis"],
  editor: ["More", "Set up a position"],
  review: ["Review"],
  retry: ["Try again"],
  playFromHere: ["More", "Play on from here"],
  resign: ["More", "Resign"],
  leave: ["Leave"],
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
  wordsOnCards: ".player .who > :not([data-link] .name)",
  messages: "#status, #notices, #reminder",
};

export const listOf = (moves) => (typeof moves === "string" ? moves.split(" ") : moves);
export const squaresOf = (move) => move.match(/[a-l]\d+/g);

/** A link that goes straight to a board. `moves` is a list, or a string with spaces between them. */
export function link({ moves, ...rest }) {
  const fields = Object.entries(rest).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  if (moves) fields.push(`moves=${listOf(moves).join(",")}`);
  return `./#${fields.join("&")}`;
}
