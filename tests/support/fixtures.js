/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from its first parameter. */
import { test as base, expect } from "@playwright/test";
import { headlessShell, launchOptions } from "./browser.js";
import { Computer } from "./computer.js";
import { readBuild, startHost } from "./host.js";
import { pressDeliberately } from "./pace.js";
import { Table } from "./pages/table.js";
import { answerPersist } from "./storage.js";

export { expect };

export const CLIPBOARD = ["clipboard-read", "clipboard-write"];
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

export const test = base.extend({
  launchOptions: [
    ({}, use, { project }) => use({ ...launchOptions, ...(project.use.headless !== false && headlessShell && { executablePath: headlessShell }) }),
    { scope: "worker" },
  ],

  build: [({}, use) => use(readBuild()), { scope: "worker" }],

  /** Each test has an origin of its own, with the site under a sub-path. */
  async host({ build }, use) {
    const host = await startHost(build);
    await use(host);
    host.close();
  },

  baseURL: ({ host }, use) => use(host.url),

  async context({ context }, use) {
    await pressDeliberately(context);
    await answerPersist(context, true);
    await use(context);
  },

  table: ({ page, hasTouch }, use) => use(new Table(page, { touch: hasTouch })),

  /** Opens another tab of the same browser, on a link or else on the latest game. */
  newTab: ({ context }, use) =>
    use(async (fields) => {
      const table = new Table(await context.newPage());
      await (fields ? table.open(fields) : table.openLatestGame());
      return table;
    }),

  /** Starts a browser like this one, with a store of its own. */
  async otherDevice({ browser, hasTouch }, use) {
    const contexts = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await pressDeliberately(context);
      await answerPersist(context, true);
      return new Table(await context.newPage(), { touch: hasTouch });
    });
    for (const context of contexts) await context.close();
  },

  computer: async ({ page }, use) => use(await Computer.tap(page)),

  /** Fails any test in which the site logs an error or asks another origin for anything. */
  faults: [
    async ({ context, host }, use) => {
      const faults = [];
      const provoked = [];
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("request", (request) => {
        if (new URL(request.url()).origin !== host.origin) faults.push(`request to ${request.url()}`);
      });
      await use({ allow: (...patterns) => provoked.push(...patterns) });
      expect(faults.filter((fault) => !provoked.some((pattern) => pattern.test(fault)))).toEqual([]);
    },
    { auto: true },
  ],
});
