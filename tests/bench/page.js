// The page's own figures: size, start, touch, frames and memory.
import { gzipSync } from "node:zlib";
import { anyMove, BRANDUBH_ESCAPE, finishedGames, squares, topLevel } from "../support/games.js";
import { longGame } from "./native.js";
import { Phone, spread } from "./phone.js";

const LOADS = 5;
const MOVES = 12;
const TAP_TARGET_MS = 50;

const kilobytes = (bytes) => (bytes / 1000).toFixed(1);

export async function size(bench) {
  const phone = await Phone.start(bench);
  await phone.slowDown();
  await phone.open();
  await phone.until(() => window.watch.playable);
  const first = await phone.page.evaluate(() =>
    performance
      .getEntries()
      .filter((file) => file.responseEnd <= window.watch.playable)
      .reduce((sum, file) => sum + file.encodedBodySize, 0),
  );
  await phone.close();
  const all = [...bench.build.values()].reduce((sum, body) => sum + gzipSync(body).length, 0);
  return [{ "Until the first move, kB": kilobytes(first), "Everything, kB": kilobytes(all) }];
}

/** Plays one move against the computer, and waits for the reply to be painted. */
export async function exchange(phone, boardSize, own) {
  const move = anyMove(squares(boardSize), await phone.position(), [own]);
  await phone.resetStopwatches();
  await phone.play(move);
  const { taps, longTasks, plies, frames, lifted } = await phone.until(() => window.watch.plies.length >= 2 && { ...window.watch, memory: null });
  // The reply's own animation.
  await phone.page.waitForTimeout(1000);
  const whileThinking = longTasks.filter((task) => task.startTime > plies[0] && task.startTime < plies[1]);
  return {
    taps,
    reply: plies[1] - lifted,
    frameRate: (1000 * (frames.length - 1)) / (frames.at(-1) - frames[0]) || 0,
    longestTask: Math.max(0, ...whileThinking.map((task) => task.duration)),
  };
}

async function measure(bench, { name, game, moves, stored = {} }) {
  const [boardSize, own, computer] = game === "copenhagen" ? [11, "attacker", "defenders"] : [12, "white", "black"];
  const phone = await Phone.start(bench);
  await phone.open({ game, computer, level: topLevel(game), moves });
  await phone.page.evaluate((entries) => void Object.assign(localStorage, entries), stored);
  await phone.slowDown();
  const [loads, exchanges] = [[], []];
  while (loads.length < LOADS) {
    await phone.page.goto("about:blank");
    await phone.page.goto("./");
    loads.push(await phone.until(() => window.watch.playable));
  }
  while (exchanges.length < MOVES) {
    exchanges.push(await exchange(phone, boardSize, own));
    if (await phone.button("Rematch").isVisible()) await phone.go("Rematch");
  }
  await phone.close();
  const taps = exchanges.flatMap((it) => it.taps);
  const longTasks = exchanges.map((it) => it.longestTask).filter(Boolean);
  return {
    "": name,
    "Playable, ms": spread(loads),
    "Tap to paint, ms": spread(taps),
    "Taps within 50 ms": `${taps.filter((tap) => tap <= TAP_TARGET_MS).length} of ${taps.length}`,
    "Frames a second": spread(exchanges.map((it) => it.frameRate)),
    "Searches with a task over 50 ms": `${longTasks.length} of ${MOVES}${longTasks.length ? `, up to ${Math.max(...longTasks)} ms` : ""}`,
  };
}

export async function page(bench) {
  return [
    await measure(bench, { name: "Copenhagen", game: "copenhagen" }),
    await measure(bench, { name: "With 5,000 finished games", game: "copenhagen", stored: finishedGames(5000) }),
    await measure(bench, { name: "Destroy 12×12 at move 1,500", game: "destroy-12", moves: await longGame(1500) }),
  ];
}

/** The bytes on the JavaScript heap: of what the page has made, and of the code that V8 has compiled for it. */
async function weighHeap(device) {
  const chunks = [];
  const collect = ({ chunk }) => chunks.push(chunk);
  device.on("HeapProfiler.addHeapSnapshotChunk", collect);
  await device.send("HeapProfiler.takeHeapSnapshot");
  device.off("HeapProfiler.addHeapSnapshotChunk", collect);
  const { snapshot, nodes } = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: [types] } = snapshot.meta;
  const weights = { objects: 0, code: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const [type, size] = [types[nodes[node + fields.indexOf("type")]], nodes[node + fields.indexOf("self_size")]];
    if (type !== "native") weights[type === "code" ? "code" : "objects"] += size;
  }
  return weights;
}

export async function memory(bench) {
  const [phone, rows] = [await Phone.start(bench), []];
  await phone.open({ game: "brandubh" });
  for (let games = 1; games <= 100; games++) {
    await phone.play(BRANDUBH_ESCAPE);
    await phone.go("Rematch");
    if (![10, 50, 100].includes(games)) continue;
    await phone.resetStopwatches();
    await phone.device.send("HeapProfiler.collectGarbage");
    const heap = await weighHeap(phone.device);
    const { nodes, jsEventListeners } = await phone.device.send("Memory.getDOMCounters");
    rows.push({
      "After game": games,
      "Wasm memory, kB": kilobytes(await phone.page.evaluate(() => window.watch.memory.buffer.byteLength)),
      "JavaScript objects, kB": kilobytes(heap.objects),
      "Compiled JavaScript, kB": kilobytes(heap.code),
      "DOM nodes": nodes,
      Listeners: jsEventListeners,
    });
  }
  await phone.close();
  return rows;
}
