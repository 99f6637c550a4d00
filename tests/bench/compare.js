// This site against other builds of it, visited by turns so that the machine's drift falls on all alike.
import { readBuild, startHost } from "../support/host.js";
import { timeReview } from "./computer.js";
import { mean, meanWithError, ratioWithError } from "./figures.js";
import { middlingGame } from "./native.js";
import { visit, visitCases } from "./visits.js";

/** To each site, in each case. */
const VISITS = 6;
/** Of so many plies each, from each of three seeds. */
const REVIEWED = { copenhagen: 40, "destroy-12": 60, "flip-8": 60 };

const tapsOf = (exchanges) => exchanges.flatMap((exchange) => exchange.taps);

/** Each makes one number of a visit. */
const MEASURES = {
  "Playable, ms": ({ playable }) => playable,
  "Mean tap, ms": ({ exchanges }) => mean(tapsOf(exchanges)),
  "Mean tap, first move, ms": ({ exchanges }) => mean(exchanges[0].taps),
  "Mean tap that moves, ms": ({ exchanges }) => mean(exchanges.map((exchange) => exchange.taps.at(-1))),
  "Frames dropped, %": ({ exchanges }) => {
    const animations = exchanges.flatMap((exchange) => exchange.animations);
    return 100 * (1 - mean(animations.map((it) => it.drawn)) / mean(animations.map((it) => it.due)));
  },
};

async function visitByTurns(browser, hosts) {
  const [cases, visits] = [await visitCases(), hosts.map(() => [])];
  // A browser's first visit is its slowest, and would count against one site alone.
  await visit({ browser, host: hosts[0] }, cases[0]);
  for (let round = 0; round < VISITS * cases.length; round++) {
    const each = cases[round % cases.length];
    for (const turn of hosts.keys()) {
      // The sites take turns at going first, too.
      const site = (turn + Math.floor(round / cases.length)) % hosts.length;
      visits[site].push(await visit({ browser, host: hosts[site] }, each));
    }
  }
  return visits;
}

export async function compare({ browser, host, folders }) {
  const sites = folders.map((folder) => readBuild(folder));
  const hosts = await Promise.all(sites.map((site) => startHost(site, { gzip: true })));
  const [ours, ...theirs] = await visitByTurns(browser, [host, ...hosts]).finally(() => hosts.forEach((it) => it.close()));
  return folders.flatMap((folder, site) =>
    Object.entries(MEASURES).map(([name, measure]) => {
      const [here, there] = [ours.map(measure), theirs[site].map(measure)];
      return {
        "Other site": folder,
        "": name,
        This: meanWithError(here),
        Other: meanWithError(there),
        "This ÷ other": ratioWithError(here, there),
      };
    }),
  );
}

export async function compareReviews({ browser, host, folders }) {
  const rows = [];
  for (const folder of folders) {
    const other = await startHost(readBuild(folder), { gzip: true });
    for (const [game, plies] of Object.entries(REVIEWED)) {
      const [here, there] = [[], []];
      for (const seed of [1, 2, 3]) {
        const moves = await middlingGame(game, plies, seed);
        here.push(await timeReview({ browser, host }, game, moves));
        there.push(await timeReview({ browser, host: other }, game, moves));
      }
      for (const [until, time] of [["The first mark", "firstMark"], ["The end", "millis"]]) {
        const [ours, theirs] = [here, there].map((reviews) => reviews.map((review) => review[time]));
        rows.push({ "Other site": folder, "Review of": game, Until: until, "This, ms": meanWithError(ours), "This ÷ other": ratioWithError(ours, theirs) });
      }
    }
    other.close();
  }
  return rows;
}
