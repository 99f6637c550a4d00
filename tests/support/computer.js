// A tap on the line between the page and its worker, so that a test need not race a search.

function install() {
  /** Well short of the time after which the page gives a worker up. */
  const REST_MS = 2000;
  const line = (window.line = { workers: [], held: [], holding: false, script: [], isDoomed: false });
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      line.workers.push(this);
      this.addEventListener("message", (event) => {
        this.hasLoaded ||= event.data.includes('"loaded"');
        if (!line.holding || !/"answer":\{/.test(event.data)) return;
        event.stopImmediatePropagation();
        line.held.push(() => this.say(event.data));
      });
    }

    say(data) {
      this.dispatchEvent(new MessageEvent("message", { data }));
    }

    postMessage(text) {
      const { id, task } = JSON.parse(text);
      const asksForMove = task?.play;
      if (asksForMove && line.isDoomed) {
        line.isDoomed = false;
        if (this.hasLoaded) return this.terminate();
        // Before it has loaded, the page rightly waits far longer for it.
        this.addEventListener("message", ({ data }) => data.includes('"loaded"') && this.terminate());
      }
      const goesOnAnalysing = task?.deepen && this.hasAnalysed;
      this.hasAnalysed = Boolean(task?.deepen);
      if (goesOnAnalysing && window.analysesSlowly) return void setTimeout(() => super.postMessage(text), REST_MS);
      if (!asksForMove || !line.script.length) return super.postMessage(text);
      const answer = { move: line.script.shift() };
      setTimeout(() => this.say(JSON.stringify({ done: { id, answer } })));
    }
  };
}

export class Computer {
  static async tap(page) {
    await page.addInitScript(install);
    return Object.assign(new Computer(), { page });
  }

  /** Keeps the worker's moves and assessments from the page, for which the search then goes on. */
  hold() {
    return this.page.evaluate(() => (window.line.holding = true));
  }

  /** Waits until an answer is being held. */
  hasAnswered() {
    return this.page.waitForFunction(() => window.line.held.length > 0);
  }

  /** Delivers what was held, however stale it is by now. */
  release() {
    return this.page.evaluate(() => {
      window.line.holding = false;
      for (const deliver of window.line.held.splice(0)) deliver();
    });
  }

  /** Answers the next requests with these moves, in place of the engine. */
  willPlay(moves) {
    return this.page.evaluate((moves) => (window.line.script = moves), moves);
  }

  /** From the next load on, the analysis board's engine rests between its slices, and leaves the processor to the test. */
  analyseSlowly() {
    return this.page.addInitScript(() => (window.analysesSlowly = true));
  }

  /** Ends the worker as its next search begins, with no word to the page. */
  killInNextSearch() {
    return this.page.evaluate(() => (window.line.isDoomed = true));
  }

  workersStarted() {
    return this.page.evaluate(() => window.line.workers.length);
  }
}
