// The page's own figures: size, start, touch, frames and memory.
import { gzipSync } from "node:zlib";
import { BRANDUBH_ESCAPE } from "../support/games.js";
import { spread, sum } from "./figures.js";
import { Phone } from "./phone.js";
import { visit, visitCases } from "./visits.js";

const VISITS = 8;

const kilobytes = (bytes) => (bytes / 1000).toFixed(1);

export async function size(bench) {
  const phone = await Phone.start(bench);
  await phone.slowDown();
  await phone.challenge("copenhagen");
  await phone.until(() => window.watch.playable);
  const first = await phone.page.evaluate(() =>
    performance
      .getEntries()
      .filter((file) => file.responseEnd <= window.watch.playable)
      .reduce((total, file) => total + file.encodedBodySize, 0),
  );
  await phone.close();
  const all = sum([...bench.build.values()].map((body) => gzipSync(body).length));
  return [{ "Until the first move, kB": kilobytes(first), "Everything, kB": kilobytes(all) }];
}

function summarise({ name, visits }) {
  const exchanges = visits.flatMap((it) => it.exchanges);
  const [taps, animations] = [exchanges.flatMap((it) => it.taps), exchanges.flatMap((it) => it.animations)];
  const [drawn, due] = [sum(animations.map((it) => it.drawn)), sum(animations.map((it) => it.due))];
  const longTasks = exchanges.map((it) => it.longestTask).filter(Boolean);
  return {
    "": name,
    "Playable, ms": spread(visits.map((it) => it.playable)),
    "Tap, ms": spread(taps),
    "Frames a second": spread(animations.map((it) => (60 * it.drawn) / it.due)),
    "Frames dropped": `${due - drawn} of ${due}`,
    "Searches with a task over 50 ms": `${longTasks.length} of ${exchanges.length}${longTasks.length ? `, up to ${Math.max(...longTasks)} ms` : ""}`,
  };
}

export async function page(bench) {
  const cases = (await visitCases()).map((each) => ({ ...each, visits: [] }));
  // The cases take turns, so that the machine's drift falls on all alike.
  for (let round = 0; round < VISITS; round++) {
    for (const each of cases) each.visits.push(await visit(bench, each));
  }
  return cases.map(summarise);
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
