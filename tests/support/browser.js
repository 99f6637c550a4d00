import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));

/** How to start the system's Chromium. */
export const launchOptions = {
  executablePath: process.env.LONGHOUSE_CHROMIUM || onPath.find(existsSync),
  args: ["--disable-gpu", "--disable-quic"],
};
