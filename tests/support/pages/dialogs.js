// What opens over the board.
import { randomUUID } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";

class Dialog {
  /** `route` is its name on the map. */
  constructor(table, route) {
    this.table = table;
    this.page = table.page;
    this.route = route;
    this.content = table.dialog;
  }

  open() {
    return this.table.reach(this.route);
  }

  /** Returns to the board. */
  close() {
    return this.table.go("Close");
  }

  /** A radio button or a switch, by the start of its label. */
  option(label) {
    const name = new RegExp(`^${label}( |$)`);
    return this.content.getByRole("radio", { name }).or(this.content.getByRole("checkbox", { name }));
  }

  async choose(...labels) {
    for (const label of labels) await this.option(label).locator("..").click();
  }

  /** Presses a button that saves a file, and returns the file's contents. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.table.go(name)]);
    return readFile(await download.path());
  }

  async upload(contents) {
    const label = this.content.locator("label:has([type=file])");
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), label.click()]);
    // A large file is much quicker to hand over by its path.
    const file = test.info().outputPath(`${randomUUID()}.txt`);
    await writeFile(file, contents);
    await chooser.setFiles(file);
  }
}

/** The labels of each choice that a test makes in New game. */
const CHOICES = {
  copenhagen: ["Copenhagen"],
  brandubh: ["Brandubh"],
  "flip-10": ["RuinLink", "Flip", "10×10"],
  computer: ["Computer"],
  twoPlayers: ["Two players"],
  friend: ["Friend by link"],
  attackers: ["Attack"],
  defenders: ["Defend"],
  black: ["Black"],
  auto: ["Auto"],
  easy: ["Easy"],
  hard: ["Hard"],
  level4: ["Level 4"],
  custom: ["Custom"],
  random: ["Random"],
  faceToFace: ["Face to face"],
  match: ["Match"],
  handicap: ["Handicap"],
};

export class NewGame extends Dialog {
  /** What a newcomer finds chosen. */
  defaults = ["auto", "defenders"];

  constructor(table) {
    super(table, "newGame");
    this.startButton = table.button("Play", this.content);
    this.moreRules = this.content.getByRole("button", { name: /^More rules/ });
    this.rules = this.page.getByRole("dialog", { name: "More rules" }).getByRole("button", { name: /\d×\d/ });
  }

  /** The clock has a Custom too, which `setClock` chooses. */
  option(label) {
    return super.option(label).and(this.page.locator(":not([name=clock])"));
  }

  clock(label) {
    return this.content.getByRole("group", { name: "Clock", exact: true }).getByRole("radio", { name: label });
  }

  /** Takes the label of a clock, or the minutes and seconds a move for both players, or for each. */
  async setClock(...times) {
    const isCustom = Array.isArray(times[0]);
    await this.clock(isCustom ? "Custom" : times[0]).check();
    if (times.length > 1) await this.pick("handicap");
    for (const [index, [minutes, seconds]] of (isCustom ? times : []).entries()) {
      await this.content.getByLabel("Minutes").nth(index).fill(String(minutes));
      await this.content.getByLabel("Seconds added").nth(index).fill(String(seconds));
    }
  }

  /** Of two at one device, by side. */
  async enterPlayers(...names) {
    for (const [index, name] of names.entries()) await this.content.getByRole("textbox").nth(index).fill(name);
  }

  /** The option that stands for one of `CHOICES`. */
  choice(name) {
    return this.option(CHOICES[name].at(-1));
  }

  pick(...names) {
    return this.choose(...names.flatMap((name) => CHOICES[name]));
  }

  async expectPicked(...names) {
    for (const label of names.flatMap((name) => CHOICES[name])) await expect(this.option(label)).toBeChecked();
  }

  /** One of the games under More rules, by its name. */
  async pickRules(name) {
    await this.table.hit(this.moreRules);
    await this.table.hit(this.rules.filter({ has: this.page.getByText(name, { exact: true }) }));
  }

  /** Brings the strength dial into view. */
  async showDial() {
    await this.pick("custom");
    return this.content.getByRole("slider", { name: "Strength" });
  }

  async enterNames(own, friends) {
    await this.content.getByLabel("Your name").fill(own);
    await this.content.getByLabel("Your friend’s name").fill(friends);
  }

  async start(...names) {
    await this.pick(...names);
    await this.table.hit(this.startButton);
  }
}

export class Games extends Dialog {
  constructor(table) {
    super(table, "games");
    this.rows = this.content.getByRole("listitem");
    this.unfinished = this.page.locator("#unfinished li");
    this.finished = this.page.locator("#finished li");
    this.analyses = this.page.locator("#analyses li");
    this.search = this.content.getByRole("searchbox", { name: "Search by name" });
    this.gameFilter = this.content.getByRole("combobox", { name: "Game" });
  }

  thumbnail(row) {
    return row.locator("canvas");
  }

  openButton(row) {
    return row.getByRole("button", { name: /Continue|Replay|Open/ });
  }

  deleteButton(row) {
    return row.getByRole("button", { name: "Delete" });
  }

  /** Opens the list, and the game in `row`. */
  async resume(row) {
    await this.open();
    await this.table.hit(this.openButton(row));
  }

  async deleteWithResult(row) {
    await this.table.hit(this.deleteButton(row));
    await this.page.locator("#confirm").getByText("Erase its result too").click();
    await this.table.go("Delete");
  }

  /** In the dialog Delete old games. */
  async deleteOldest(count) {
    await this.page.getByLabel("How many to delete").fill(String(count));
    await this.table.go("Delete", "Delete");
  }

  openImport() {
    return this.table.go("Import a game");
  }
}

export class Progress extends Dialog {
  constructor(table) {
    super(table, "progress");
    this.rating = this.page.locator("#own-rating .figure");
    this.strongestBeaten = this.page.locator("#own-rating dl div");
    this.opponents = this.content.getByRole("rowheader");
    /** For each opponent: games, won, lost, rate, streak and best streak. */
    this.tallies = this.content.locator("tbody td");
    this.gamesInAll = this.content.locator(".totals dd").first();
    this.resetButton = table.button("Reset", this.content);
  }

  figure(name) {
    return this.content.locator(`dt:text-is("${name}") + dd`);
  }

  chart(name) {
    return this.content.getByRole("img", { name });
  }

  learnAbout(mistake) {
    return this.content.getByRole("listitem").filter({ hasText: mistake }).getByRole("button", { name: "Lesson" }).click();
  }

  async askToReset() {
    await this.open();
    await this.table.hit(this.resetButton);
  }

  showFinishedGames() {
    return this.table.go("Replay finished games");
  }
}

export class Settings extends Dialog {
  constructor(table) {
    super(table, "settings");
  }

  async change(...labels) {
    await this.open();
    await this.choose(...labels);
    await this.close();
  }

  async saveBackup() {
    return String(await this.download("Save a backup"));
  }
}

export class Learn extends Dialog {
  constructor(table) {
    super(table, "learn");
    this.offer = this.page.getByRole("button", { name: "Learn by playing" });
    this.lessons = this.page.locator("[data-lesson]");
    this.lessonsDone = this.lessons.filter({ has: this.page.locator(".done:visible") });
    this.rules = this.content.getByRole("combobox", { name: "Rules" });
    this.figures = this.content.getByRole("figure");
    this.diagrams = this.figures.locator("canvas");
  }

  words(text) {
    return this.content.getByText(text);
  }

  heading(name) {
    return this.content.getByRole("heading", { name });
  }

  /** Starts the lesson with this title, or else the first. */
  async start(title) {
    await this.open();
    await this.table.hit(this.lessons.filter({ hasText: title }).first());
  }
}

const SHARE_BUTTONS = {
  game: "Share the game",
  position: "Share the position",
  recordText: "Copy record",
  record: "Save record",
  picture: "Save picture",
};

export class Share extends Dialog {
  constructor(table) {
    super(table, "share");
    /** Found even while it is empty, and so hidden. */
    this.answer = this.page.locator("#share .answer");
  }

  /** A record's buttons are a step further. */
  async reveal(what) {
    if (what.startsWith("record")) await this.content.locator("details:not([open]) summary").evaluateAll((all) => all[0]?.click());
  }

  /** `what` is a key of `SHARE_BUTTONS`. */
  async send(what) {
    await this.reveal(what);
    return this.table.go(SHARE_BUTTONS[what]);
  }

  /** Opens the dialog, and returns the file that it saves. */
  async save(what) {
    await this.open();
    await this.reveal(what);
    return this.download(SHARE_BUTTONS[what]);
  }

  /** Returns what is copied where there is no share sheet. */
  async copy(what) {
    await this.open();
    await this.send(what);
    await expect(this.answer).toContainText("on your clipboard");
    await this.close();
    return this.table.clipboard();
  }
}

export class Import extends Dialog {
  constructor(table) {
    super(table, "import");
  }

  async file(contents) {
    await this.open();
    await this.upload(contents);
  }

  async paste(text) {
    await this.open();
    await this.table.textbox.fill(text);
    await this.table.go("Import");
  }
}
