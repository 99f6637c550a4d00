// The computer in the browser: reply times, search speed, the endgame and review.
import { VARIANTS } from "../support/games.js";
import { exchange } from "./exchange.js";
import { spread } from "./figures.js";
import { longGame, middlingGame, nativeBench } from "./native.js";
import { Phone } from "./phone.js";

const REPLIES = 5;
const ROUNDS = 5;
const ENDGAMES = 20;
/** What the top level gives a search. */
const SEARCH_MS = 1700;

/** The wasm memory of the page's latest worker, which never shrinks. */
const workerMegabytes = (page) => page.workers().at(-1).evaluate("wasm_bindgen().then((it) => it.memory.buffer.byteLength / 1e6)");

export async function reply(bench) {
  const [phone, rows] = [await Phone.start(bench), []];
  await phone.open({ game: "brandubh" });
  await phone.slowDown();
  for (const game of VARIANTS) {
    await phone.challenge(game);
    // Time for the weights to arrive.
    await phone.page.waitForTimeout(2000);
    const times = [];
    while (times.length < REPLIES && !(await phone.look()).isOver) {
      times.push((await exchange(phone)).reply);
    }
    const megabytes = await workerMegabytes(phone.page);
    rows.push({ Game: game, Replies: times.length, "Slowest, ms": Math.max(...times).toFixed(0), "Worker's memory, MB": megabytes.toFixed(1) });
  }
  await phone.close();
  return rows;
}

/** Starts the site's own worker, and speaks crates/app/src/worker/protocol.rs with it. */
async function startWorker(bench) {
  const phone = await Phone.start(bench);
  await phone.open({ game: "brandubh" });
  await phone.page.evaluate(async () => {
    window.worker = new Worker(document.querySelector("meta[name=longhouse-worker]").content);
    await new Promise((resolve) => (window.worker.onmessage = resolve));
  });
  const ask = (request) =>
    new Promise((resolve, reject) => {
      const began = performance.now();
      window.worker.onmessage = ({ data }) => {
        const { done, failed } = JSON.parse(data);
        if (failed) reject(new Error(failed));
        if (done) resolve({ answer: done.answer, millis: performance.now() - began });
      };
      window.worker.postMessage(JSON.stringify({ id: 1, asked: Date.now(), moves: "", seed: 1, ...request }));
    });
  return { ask: (request) => phone.page.evaluate(ask, request), close: () => phone.close() };
}

export async function search(bench) {
  const [worker, rows] = [await startWorker(bench), []];
  for (const game of VARIANTS) {
    // The first run loads the weights, and lets the browser optimise the code.
    const { nodes } = (await worker.ask({ game, task: "bench" })).answer;
    const rounds = [];
    while (rounds.length < ROUNDS) {
      const native = nativeBench(game);
      if (native.nodes !== nodes) throw new Error(`${game}: ${nodes} nodes in the worker, ${native.nodes} natively`);
      rounds.push({ native: native.rate / 1000, wasm: nodes / (await worker.ask({ game, task: "bench" })).millis });
    }
    rows.push({
      Game: game,
      "Native, knodes/s": spread(rounds.map((it) => it.native)),
      "Worker, knodes/s": spread(rounds.map((it) => it.wasm)),
      "Worker ÷ native, %": spread(rounds.map((it) => (100 * it.wasm) / it.native)),
    });
  }
  await worker.close();
  return rows;
}

export async function endgame(bench) {
  const [worker, rows, game] = [await startWorker(bench), [], "flip-8"];
  await worker.ask({ game, task: "bench" });
  for (const empty of [16, 18, 20]) {
    const [times, solved] = [[], []];
    for (let seed = 1; seed <= ENDGAMES; seed++) {
      const moves = (await middlingGame(game, 64 - empty, seed)).join(" ");
      const { answer, millis } = await worker.ask({ game, moves, task: { assess: { millis: SEARCH_MS } } });
      // A proved draw names no winner, but ends the search early.
      const { forced, chance } = answer.analysis;
      if (forced !== null || (chance === 0.5 && millis < SEARCH_MS / 2)) solved.push(seed);
      times.push(millis);
    }
    rows.push({ "Empty squares": empty, Solved: `${solved.length} of ${ENDGAMES}`, "Time, ms": spread(times) });
  }
  await worker.close();
  return rows;
}

/** Runs in the page. A mark on the graph is an element, or in earlier builds part of a path. */
function watchForFirstMark() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector("#marks i, path[data-grade][d^=M]")) return;
    window.watch.firstMark = performance.now();
    observer.disconnect();
  }).observe(document.body, { childList: true, attributeFilter: ["d"], subtree: true });
}

/** From the tap until the graph is complete, and the long tasks meanwhile. */
export async function timeReview(bench, game, moves) {
  const phone = await Phone.start(bench);
  await phone.open({ game, moves });
  await phone.resign();
  await phone.slowDown();
  await phone.page.evaluate(watchForFirstMark);
  await phone.go("Review");
  const [millis, firstMark, longTasks] = await phone.until(() => {
    const [lifted, { longTasks }] = [window.watch.lifts.at(-1), window.watch];
    const isDone = document.querySelector("[role=status]").textContent.includes("Review finished");
    return isDone && [performance.now() - lifted, window.watch.firstMark - lifted, longTasks.filter((task) => task.startTime > lifted)];
  }, moves.length * 1000);
  await phone.close();
  return { millis, firstMark, longTasks };
}

export async function review(bench) {
  const [rows, moves] = [[], await longGame(1500)];
  for (const plies of [60, 120, 1500]) {
    const { millis, longTasks } = await timeReview(bench, "destroy-12", moves.slice(0, plies));
    const longest = Math.max(...longTasks.map((task) => task.duration));
    rows.push({
      "Moves of both sides": plies,
      Seconds: (millis / 1000).toFixed(1),
      "Tasks over 50 ms": longTasks.length ? `${longTasks.length}, up to ${longest} ms` : 0,
    });
  }
  return rows;
}
