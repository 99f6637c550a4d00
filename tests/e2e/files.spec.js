// Saving a file: by download, or by the share sheet in an iPhone's installed app.
import { expect, PHONE, test } from "../support/fixtures.js";

const FILES = [
  ["settings", (table) => table.go("Save a backup"), "longhouse-backup.json", "d2e2"],
  ["share", (table) => table.share.send("record"), "longhouse-brandubh.otg", "d2-e2"],
  ["share", (table) => table.share.send("picture"), "longhouse-brandubh.png", "PNG"],
];

/** Runs in the page. The sheet ends with the error that is named, if any. */
function installSheet({ isInstalled, error }) {
  window.saved = {};
  navigator.standalone = isInstalled;
  navigator.share = async ({ files: [file] }) => {
    window.saved.offered = { name: file.name, text: await file.text() };
    if (error) throw new DOMException("", error);
  };
  HTMLAnchorElement.prototype.click = function () {
    window.saved.downloaded = this.download;
    HTMLElement.prototype.click.call(this);
  };
}

test.use(PHONE);

for (const [dialog, save, name, contents] of FILES) {
  test(`${name} is downloaded by a browser, and shared by the installed app`, async ({ table, page }) => {
    const offered = { name, text: expect.stringContaining(contents) };
    await table.open({ game: "brandubh", moves: "d2e2" });
    await table.reach(dialog);
    const download = page.waitForEvent("download");
    for (const [sheet, answer, saved] of [
      [{ isInstalled: false }, "sent to your downloads", { downloaded: name }],
      [{ isInstalled: true }, "sent where you chose", { offered }],
      [{ isInstalled: true, error: "AbortError" }, /^Sharing was cancelled, so nothing was saved\.$/, { offered }],
      [{ isInstalled: true, error: "NotAllowedError" }, "check that it arrived", { offered, downloaded: name }],
    ]) {
      await page.evaluate(installSheet, sheet);
      await save(table);
      await expect(table.answer).toContainText(answer);
      expect(await page.evaluate(() => window.saved)).toEqual(saved);
    }
    expect((await download).suggestedFilename()).toBe(name);
  });
}

test("Settings says that the installed app starts empty, and what to do", async ({ table }) => {
  await table.open({ game: "brandubh" });
  await table.settings.open();
  await expect(table.dialog).toContainText(/iPhone.*starts empty.*back up, install, then restore/s);
});

test.describe(() => {
  test.use({ userAgent: "Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) Version/4.0 Chrome/140.0.0.0 Mobile Safari/537.36" });

  test("a browser inside an Android app does not claim that a file arrived", async ({ table }) => {
    await table.open({ game: "brandubh", moves: "d2e2" });
    await table.share.save("picture");
    await expect(table.answer).toContainText("check that it arrived");
  });
});
