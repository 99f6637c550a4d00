// Saving a file: by download, or by the share sheet in an iPhone's installed app.
import { expect, PHONE, test } from "../support/fixtures.js";

const FILES = [
  [["Settings"], "Save a backup", "longhouse-backup.json", "d2e2"],
  [["More", "Share or export"], "Save record", "longhouse-brandubh.otg", "d2-e2"],
  [["More", "Share or export"], "Save picture", "longhouse-brandubh.png", "PNG"],
];

/** A share sheet that keeps what it is offered, and ends with the error that is named, if any. */
function installSheet({ isInstalled, error }) {
  navigator.standalone = isInstalled;
  navigator.share = async ({ files: [file] }) => {
    window.offered = { name: file.name, text: await file.text() };
    if (error) throw new DOMException("", error);
  };
}

for (const [buttons, save, name, contents] of FILES) {
  test.describe(save, () => {
    test.use(PHONE);

    /** Presses the button, and tells what was offered to the sheet and what was downloaded. */
    async function saveWith(table, sheet, answer) {
      await table.page.addInitScript(installSheet, sheet);
      await table.page.addInitScript(() => {
        const { click } = HTMLElement.prototype;
        HTMLAnchorElement.prototype.click = function () {
          window.downloaded = this.download;
          click.call(this);
        };
      });
      await table.open({ game: "brandubh", moves: "d2e2" });
      await table.go(...buttons, save);
      await expect(table.answer).toContainText(answer);
      return table.page.evaluate(() => ({ offered: window.offered, downloaded: window.downloaded }));
    }

    const offered = { name, text: expect.stringContaining(contents) };

    test("a browser downloads it, though it has a share sheet", async ({ table, page }) => {
      const download = page.waitForEvent("download");
      expect(await saveWith(table, { isInstalled: false }, "sent to your downloads")).toEqual({ downloaded: name });
      expect((await download).suggestedFilename()).toBe(name);
    });

    test("the installed app shares it", async ({ table }) => {
      expect(await saveWith(table, { isInstalled: true }, "sent where you chose")).toEqual({ offered });
    });

    test("a cancelled share saves nothing, and says so", async ({ table }) => {
      const answer = /^Sharing was cancelled, so nothing was saved\.$/;
      expect(await saveWith(table, { isInstalled: true, error: "AbortError" }, answer)).toEqual({ offered });
    });

    test("a refused share falls back to a download, with a warning", async ({ table }) => {
      const sheet = { isInstalled: true, error: "NotAllowedError" };
      expect(await saveWith(table, sheet, "check that it arrived")).toEqual({ offered, downloaded: name });
    });
  });
}

test("Settings says that the installed app starts empty, and what to do", async ({ table }) => {
  await table.open();
  await table.go("Settings");
  await expect(table.dialog).toContainText(/iPhone.*starts empty.*back up, install, then restore/s);
});
