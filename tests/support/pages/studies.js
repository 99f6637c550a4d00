// What borrows the board: an analysis, the editor, a review and puzzles.
import { expect } from "@playwright/test";
import { SELECTORS } from "./map.js";

class Study {
  /** `route` is its name on the map. */
  constructor(table, route) {
    this.table = table;
    this.page = table.page;
    this.route = route;
  }

  open() {
    return this.table.reach(this.route);
  }
}

export class Analysis extends Study {
  constructor(table) {
    super(table, "analysis");
    this.caption = this.page.locator(SELECTORS.caption);
    this.lines = this.page.locator("[data-line]:not([aria-disabled])");
    this.tree = this.page.locator("#tree");
    this.variations = this.tree.locator("div");
    this.movesShown = this.tree.locator("[data-node]");
    this.currentMove = this.tree.locator("[aria-current]");
  }

  stopEngine() {
    return this.table.go("Stop engine");
  }

  editMove() {
    return this.table.go("Edit move");
  }

  async rename(name) {
    await this.table.go("More", "Name this analysis");
    await this.table.textbox.fill(name);
    await this.table.go("Save");
  }

  async deleteMove() {
    await this.editMove();
    await this.table.go("Delete from here", "Delete from here");
  }
}

export class Editor extends Study {
  constructor(table) {
    super(table, "editor");
    this.games = this.page.getByRole("combobox", { name: "Board" });
    this.playButton = table.button("Play", this.page.getByRole("main"));
    this.besideBoard = this.page.locator("#title");
  }

  tool(piece) {
    return this.table.button(piece);
  }

  showAsText() {
    return this.table.go("Position as text");
  }

  async paste(position) {
    await this.showAsText();
    await this.table.textbox.fill(position);
    await this.table.go("Set it up");
  }
}

export class Review extends Study {
  constructor(table) {
    super(table, "review");
    this.progress = this.page.getByRole("progressbar");
    this.graph = this.page.getByRole("slider");
    this.curve = this.page.locator("#graph .curve");
    this.ownBlunderMarks = this.page.locator("#graph [data-grade=blunder][data-own]");
    this.outlook = this.page.locator("#outlook");
    this.accuracy = this.page.locator("#accuracy:not([hidden]) p");
    this.moments = this.page.locator("#moments button");
    this.markedMoves = this.page.locator("#moves [data-grade]");
  }

  async expectFinished() {
    await expect(this.table.status).toContainText("Review finished.");
  }

  async expectGrade(move, grade) {
    await expect(move).toHaveAttribute("data-grade", grade);
  }

  /** `line` is "They reply" or "Better was". */
  playOut(line) {
    return this.page.getByRole("button", { name: line }).click();
  }
}

export class Puzzles extends Study {
  constructor(table) {
    super(table, "puzzles");
    this.rating = this.page.locator("#standing");
    this.missedMark = this.page.getByRole("img", { name: "missed" });
    this.dailyTitle = table.title.filter({ hasText: "Daily puzzle" });
  }

  /** The button of each board and theme on offer in a family, and what it asks for. */
  async courses(family) {
    const buttons = this.page.locator("#themes .courses").nth(family === "tafl" ? 0 : 1).locator("button");
    const asked = await buttons.evaluateAll((all) => all.map((button) => button.dataset.visit.split("=").at(-1)));
    return asked.map((course, index) => [buttons.nth(index), course]);
  }

  /** The bookmark that a reload would follow, which holds the id of the puzzle on the board. */
  bookmark() {
    return this.page.evaluate(() => sessionStorage["longhouse.place"]);
  }
}
