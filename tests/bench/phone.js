// A slow phone, with stopwatches in its page.
import { Table } from "../support/table.js";

const SCREEN = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const SLOWDOWN = 4;
const TEN_MEGABITS = { offline: false, latency: 20, downloadThroughput: 1_250_000, uploadThroughput: 1_250_000 };

function installStopwatches() {
  /** No move's animation is shorter. */
  const ANIMATION_MS = 250;
  const watch = (window.watch = { taps: [], longTasks: [], plies: [], frames: [] });
  const noteFrame = (now) => {
    watch.frames.push(now);
    if (now < watch.frames[0] + ANIMATION_MS) requestAnimationFrame(noteFrame);
  };
  const afterPaint = (then) => requestAnimationFrame(() => scheduler.postTask(then, { priority: "user-blocking" }));

  new MutationObserver((_, observer) => {
    if (!document.querySelector("[data-movable] [data-square]")) return;
    observer.disconnect();
    afterPaint(() => (watch.playable = performance.now()));
    const notePly = () => {
      afterPaint(() => watch.plies.push(performance.now()));
      if (!watch.plies.length) requestAnimationFrame(noteFrame);
    };
    new MutationObserver(notePly).observe(document.getElementById("squares"), { attributeFilter: ["data-piece"], subtree: true });
  }).observe(document, { childList: true, subtree: true });

  addEventListener("pointerup", (event) => (watch.lifted = event.timeStamp), true);
  addEventListener("click", () => afterPaint(() => watch.taps.push(performance.now() - watch.lifted)), true);
  new PerformanceObserver((list) => watch.longTasks.push(...list.getEntries().map((task) => task.toJSON()))).observe({ type: "longtask" });

  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...args) => {
    const result = await instantiateStreaming(...args);
    watch.memory = result.instance.exports.memory;
    return result;
  };
}

export class Phone extends Table {
  /** With no service worker, so that every load comes over the network. */
  static async start({ browser, host }) {
    const context = await browser.newContext({ ...SCREEN, baseURL: host.url, serviceWorkers: "block" });
    const phone = new Phone(await context.newPage(), { touch: true });
    await phone.page.addInitScript(installStopwatches);
    phone.device = await context.newCDPSession(phone.page);
    return phone;
  }

  async slowDown() {
    await this.device.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await this.device.send("Network.enable");
    await this.device.send("Network.emulateNetworkConditions", TEN_MEGABITS);
  }

  resetStopwatches() {
    return this.page.evaluate(() => void Object.assign(window.watch, { taps: [], longTasks: [], plies: [], frames: [] }));
  }

  /** Waits for a stopwatch, looking so seldom that the looking costs the page next to nothing. */
  async until(reading, timeout = 30_000) {
    return (await this.page.waitForFunction(reading, null, { polling: 250, timeout })).jsonValue();
  }

  close() {
    return this.page.context().close();
  }
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** The median, and the range in brackets. */
export function spread(values, digits = 0) {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map((it) => it.toFixed(digits));
  return `${middle} (${least}–${most})`;
}
