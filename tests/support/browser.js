import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const chromium = process.env.LONGHOUSE_CHROMIUM || onPath.find(existsSync);

/** How to start the system's Chromium. */
export const launchOptions = { executablePath: chromium, args: ["--disable-gpu", "--disable-quic"] };

/** The same Chromium without a window's tabs and bars, which cost more to open than most tests do to run. */
export const headlessShell = chromium && [`${chromium}-headless-shell`].find(existsSync);
