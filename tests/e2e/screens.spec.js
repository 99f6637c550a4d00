// What holds on every screen: it fits, and axe-core finds nothing in either theme.
import { PHONE, test } from "../support/fixtures.js";
import { expectAxeToPass, expectToFit } from "../support/inspections.js";
import { FAMILIES, visitBoards, visitDialogs, visitTable } from "../support/screens.js";

/** The last is the size that the walk goes on in. */
const SIZES = [[320, 568], [360, 640], [640, 360], [390, 844], [844, 390], [768, 1024], [1024, 768], [2560, 1080], [1280, 800]];

test.beforeEach(({ computer }) => computer.analyseSlowly());

for (const family of Object.keys(FAMILIES)) {
  for (const visit of [visitBoards, visitDialogs, visitTable]) {
    test(`everything fits from a small phone up, and passes axe on a desktop: ${family}, ${visit.name}`, async ({ table }) => {
      await visit(table, family, async (screen) => {
        for (const size of SIZES) await expectToFit(table, size, screen);
        await expectAxeToPass(table, screen);
      });
    });

    test.describe(() => {
      test.use({ ...PHONE, deviceScaleFactor: 1 });

      test(`everything passes axe on a phone: ${family}, ${visit.name}`, async ({ table }) => {
        await visit(table, family, (screen) => expectAxeToPass(table, screen));
      });
    });
  }
}
