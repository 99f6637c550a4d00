// Games by link.
import { expect } from "@playwright/test";

export const CLIPBOARD = ["clipboard-read", "clipboard-write"];

/** Presses Send move where there is no share sheet, and returns the link from the clipboard. */
export async function sendMove(table) {
  await table.go("Send move");
  await expect(table.status).toContainText("on your clipboard");
  return (await table.page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1);
}
