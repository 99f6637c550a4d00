// Each feature at the usual size and ten times that, in this build and perhaps another, by turns.
import { execFileSync } from "node:child_process";
import { readBuild, startHost } from "../support/host.js";
import { Desk } from "./desk.js";
import { mean, meanWithError, ratioWithError } from "./figures.js";
import { backupOf, recordOf, storedEntries } from "./library.js";
import { LONGHOUSE, longGame } from "./native.js";

const ROUNDS = 4;
const COMMAND_ROUNDS = 20;
const SIZES = [
  { games: 200, tries: 300, plies: 60, moves: 200 },
  { games: 2000, tries: 3000, plies: 600, moves: 2000 },
];
/** All that an analysis holds, but for room to add a few. */
const FULL_ANALYSIS = 19_980;
const BOARD = { game: "copenhagen" };

const open = (dialog) => `[data-open=${dialog}]`;
const command = (name) => `[data-command=${name}]`;
const square = (name) => `[data-square=${name}]`;
const CLOSE = "dialog[open] [data-close]";
const NO_DIALOG = { selector: "body:not(:has(dialog[open]))" };

async function timeEach(desk, deeds) {
  const times = [];
  for (const steps of deeds) times.push(await desk.time(steps));
  return { wait: mean(times.map((it) => it.wait)), work: mean(times.map((it) => it.work)) };
}

async function* library(desk, { games }) {
  yield [`My games, ${games} games`, await desk.time([open("games")], { selector: "#finished li" })];
  await desk.time([CLOSE]);
  yield [`Progress, ${games} games`, await desk.time([open("records")])];
  await desk.time([open("settings")]);
  yield [`Backup, ${games} games`, await desk.time(["#save-backup"])];
}

async function* records(desk, { plies }, game) {
  await desk.time([open("import"), ["#pasted", recordOf("destroy-12", game.slice(0, plies))]]);
  yield [`Import, ${plies} plies`, await desk.time(["#import form button.primary"], NO_DIALOG)];
  yield [`Export, ${plies} plies`, await desk.time([open("share"), "#save-record"])];
}

async function* analysis(desk, { moves }) {
  await desk.time([open("games")], { selector: "#analyses li" });
  const opening = ["#analyses li button:not(.delete)", command("toggle-engine")];
  yield [`Opening an analysis, ${moves} moves`, await desk.time(opening, { selector: "#tree [aria-current]" })];
  yield [`A step in it, ${moves} moves`, await timeEach(desk, Array(3).fill(['[aria-label="Previous move"]']))];
  await desk.time([open("edit-move")]);
  yield [`A key in a comment, ${moves} moves`, await timeEach(desk, ["g", "go", "goo"].map((text) => [["#comment", text]]))];
  yield [`Closing that comment, ${moves} moves`, await desk.time([CLOSE], { selector: "#tree q", text: "goo" })];
  yield [`A new move in it, ${moves} moves`, await desk.time([square("l9")], { selector: `${square("l9")}[data-piece]` })];
}

async function* puzzle(desk, { tries }) {
  await desk.open({ puzzle: "f54ac415" });
  await desk.time([], { selector: `${square("e2")}[data-piece=king]` });
  const refuted = { selector: `${command("try-again")}:not([hidden])` };
  yield [`A puzzle's reply to a wrong move, ${tries} tries`, await desk.time([square("e2"), square("d2")], refuted)];
}

async function* restore(desk, { games }) {
  await desk.startWith({}, BOARD);
  await desk.time([open("settings")]);
  const answer = { selector: "#settings .answer", text: String(games).replace(/(?=...$)/, ",?") };
  yield [`Restore, ${games} games`, await desk.time([["#restore-backup", backupOf(games)]], answer)];
}

async function* visit(desk, game) {
  for (const size of SIZES) {
    await desk.startWith(storedEntries(size), BOARD);
    for (const feature of [library, records, analysis, puzzle, restore]) yield* feature(desk, size, game);
  }
  const size = { ...SIZES[0], moves: FULL_ANALYSIS };
  await desk.startWith(storedEntries(size), BOARD);
  yield* analysis(desk, size);
}

/** Gathers, under each name, what `measure` yields for each build. They take turns at going first. */
async function byTurns(builds, rounds, measure) {
  const found = new Map();
  for (let round = 0; round < rounds; round++) {
    for (const turn of builds.keys()) {
      const build = (turn + round) % builds.length;
      for await (const [name, time] of measure(builds[build])) {
        if (!found.has(name)) found.set(name, builds.map(() => []));
        found.get(name)[build].push(time);
      }
    }
  }
  const feature = (name) => name.split(",")[0];
  const order = [...found.keys()].map(feature);
  return [...found].sort(([a], [b]) => order.indexOf(feature(a)) - order.indexOf(feature(b)));
}

function columns(heading, [here, there]) {
  const compared = there && { [`${heading}, other`]: meanWithError(there), [`${heading}, ratio`]: ratioWithError(here, there) };
  return { [`${heading}, ms`]: meanWithError(here), ...compared };
}

export async function features({ browser, host, other }) {
  const others = other?.site ? [await startHost(readBuild(other.site), { gzip: true })] : [];
  const game = await longGame(SIZES[1].plies);
  const times = await byTurns([host, ...others], ROUNDS, async function* (site) {
    const desk = await Desk.start(browser, site);
    yield* visit(desk, game);
    await desk.close();
  }).finally(() => others.forEach((it) => it.close()));
  const of = (builds, figure) => builds.map((all) => all.map((time) => time[figure]));
  return times.map(([name, builds]) => ({ "": name, ...columns("Wait", of(builds, "wait")), ...columns("Work", of(builds, "work")) }));
}

export async function commands({ other }) {
  const game = await longGame(SIZES[1].plies);
  const cases = SIZES.flatMap(({ plies, games }) => [
    [`\`read\`, ${plies} plies`, ["read", "-"], recordOf("destroy-12", game.slice(0, plies))],
    [`\`replay\`, ${games} games`, ["replay", "--game", "destroy-12"], `startpos moves ${game.slice(0, SIZES[0].plies).join(" ")}\n`.repeat(games)],
  ]);
  const times = await byTurns([LONGHOUSE, other?.command].filter(Boolean), COMMAND_ROUNDS, function* (longhouse) {
    for (const [name, args, input] of [...cases, ["`puzzles`", ["puzzles"], ""]]) {
      const start = performance.now();
      execFileSync(longhouse, args, { input, maxBuffer: Infinity });
      yield [name, performance.now() - start];
    }
  });
  return times.map(([name, builds]) => ({ "": name, ...columns("Wait", builds) }));
}
