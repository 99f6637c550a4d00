// What has to hold on every screen.
import { expect } from "@playwright/test";
import axe from "axe-core";
import { SELECTORS } from "./pages/map.js";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
/** A theme changes only colours, so the other rules need to run in one alone. */
const COLOUR_RULES = axe.getRules(WCAG_22_AA).filter(({ tags }) => tags.includes("cat.color")).map(({ ruleId }) => ruleId);
const SMALLEST_BUTTON = 44;

export async function expectAxeToPass(table, screen) {
  const { page } = table;
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const isDark = await page.evaluate(() => matchMedia("(prefers-color-scheme: dark)").matches);
  const themes = isDark ? ["dark", "light"] : ["light", "dark"];
  for (const [colorScheme, runOnly] of [[themes[0], WCAG_22_AA], [themes[1], COLOUR_RULES]]) {
    await page.emulateMedia({ colorScheme });
    await table.expectTheme(colorScheme);
    const found = await page.evaluate(async (runOnly) => {
      // Behind a dialog the page is inert.
      const live = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
      const { violations } = await window.axe.run(live, { runOnly, resultTypes: ["violations"], selectors: false });
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    }, runOnly);
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
  }
}

/** Runs in the page, and tells whatever is off the screen, too small to press or covered. */
async function misfits([smallest, selectors]) {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const shown = (selector) => [...(dialog ?? document).querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const name = (element) => element.ariaLabel || element.id || element.textContent.trim();
  const found = [];
  const reach = (element) => {
    if (element.closest(selectors.scrollers)) element.scrollIntoView({ block: "nearest" });
    return element.getBoundingClientRect();
  };
  for (const element of dialog ? [dialog] : shown(`${selectors.board}, button`)) {
    const { left, top, right, bottom } = reach(element);
    if (left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5) found.push(`${name(element)} is off the screen`);
  }
  for (const button of shown("button, label, select")) {
    const { width, height } = button.getBoundingClientRect();
    if (Math.min(width, height) < smallest - 0.5) found.push(`${name(button)} is ${width} by ${height}`);
  }
  for (const element of dialog ? [] : shown(`${selectors.squares}, button`)) {
    const { x, y, width, height } = reach(element);
    if (!element.contains(document.elementFromPoint(x + width / 2, y + height / 2))) found.push(`${name(element)} is covered`);
  }
  for (const row of shown(selectors.buttonRows)) if (row.scrollWidth > row.clientWidth) found.push("the buttons overflow their row");
  for (const words of dialog ? [] : shown(selectors.wordsOnCards)) {
    // What is meant only for screen readers is a pixel wide.
    if (words.clientWidth > 1 && words.scrollWidth > words.clientWidth) found.push(`${name(words)} is cut short`);
  }
  for (const part of shown(selectors.scrollers)) if (part.scrollWidth > part.clientWidth) found.push(`${name(part)} scrolls sideways`);
  const scroller = dialog?.querySelector(selectors.dialogScroller) ?? document.documentElement;
  if (scroller.scrollWidth > scroller.clientWidth) found.push("it scrolls sideways");
  if (!dialog && scroller.scrollHeight > scroller.clientHeight) found.push("it scrolls");
  return found;
}

export async function resize(page, [width, height]) {
  await page.setViewportSize({ width, height });
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

export async function expectToFit({ page }, [width, height], screen) {
  await page.setViewportSize({ width, height });
  expect.soft(await page.evaluate(misfits, [SMALLEST_BUTTON, SELECTORS]), `${screen} at ${width}×${height}`).toEqual([]);
}

export async function expectWholeMessages({ page }, screen) {
  const cutOff = (all) => all.filter((it) => it.scrollHeight > it.clientHeight + 1).map((it) => it.id);
  expect.soft(await page.locator(SELECTORS.messages).evaluateAll(cutOff), screen).toEqual([]);
}

/** Its first line and its last can each be brought to where nothing covers them. */
export async function expectToScrollToItsEnd(locator) {
  const isReachable = (element) =>
    ["start", "end"].map((block) => {
      element.scrollIntoView({ block });
      const { x, top, bottom } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + 4, block === "start" ? top + 4 : bottom - 4));
    });
  expect(await locator.evaluate(isReachable)).toEqual([true, true]);
}
