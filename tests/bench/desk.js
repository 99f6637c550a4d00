// A page at full speed whose deeds are timed. It presses buttons from within, by the attributes that
// earlier builds share with this one, so the way to them does not matter.
import { setTimeout as sleep } from "node:timers/promises";
import { Table } from "../support/pages/table.js";

/** The page is at rest once its thread has worked for less than a twentieth of this. */
const REST_MS = 60;

/** Runs in the page. Each step is a selector to click, or a selector and the text to put in. */
async function perform([steps, done]) {
  const start = performance.now();
  for (const [selector, text] of steps.map((step) => [step].flat())) {
    const target = document.querySelector(selector);
    if (!target) throw new Error(`Nothing is ${selector}`);
    if (text === undefined) {
      target.click();
    } else if (target.type === "file") {
      const picked = new DataTransfer();
      picked.items.add(new File([text], "picked.txt"));
      target.files = picked.files;
      target.dispatchEvent(new Event("change", { bubbles: true }));
    } else {
      target.value = text;
      target.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }
  const isDone = () => {
    const shown = document.querySelector(done.selector);
    return shown && (!done.text || new RegExp(done.text).test(shown.textContent));
  };
  do {
    if (performance.now() - start > 30_000) throw new Error(`Waited in vain for ${JSON.stringify(done)}`);
    await new Promise(requestAnimationFrame);
  } while (!isDone());
  await scheduler.postTask(() => {}, { priority: "user-blocking" });
  return performance.now() - start;
}

export class Desk extends Table {
  static async start(browser, host) {
    const viewport = { width: 1280, height: 800 };
    const context = await browser.newContext({ viewport, baseURL: host.url, serviceWorkers: "block", reducedMotion: "reduce" });
    const desk = new Desk(await context.newPage());
    desk.device = await context.newCDPSession(desk.page);
    await desk.device.send("Performance.enable", { timeDomain: "threadTicks" });
    return desk;
  }

  /** Starts afresh at a board, with nothing stored but `entries`. */
  async startWith(entries, fields) {
    await this.page.goto("manifest.webmanifest");
    await this.page.evaluate((entries) => {
      localStorage.clear();
      sessionStorage.clear();
      Object.assign(localStorage, entries);
    }, entries);
    await this.open(fields);
    await this.rest();
  }

  /** How long the page's thread has worked, in milliseconds. */
  async work() {
    const { metrics } = await this.device.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "ThreadTime").value;
  }

  async rest() {
    for (let [before, after] = [-Infinity, await this.work()]; after - before > REST_MS / 20; [before, after] = [after, await this.work()]) {
      await sleep(REST_MS);
    }
  }

  /** The wait until the screen shows what is `done`, a selector and perhaps a pattern of its text, and the work until the page is at rest. */
  async time(steps, done = { selector: "body" }) {
    const before = await this.work();
    const wait = await this.page.evaluate(perform, [steps, done]);
    await this.rest();
    return { wait, work: (await this.work()) - before };
  }

  close() {
    return this.page.context().close();
  }
}
