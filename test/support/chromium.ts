import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The headless shell opens a page several times as fast as the whole browser.
const names = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];
const onMac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.FUPAN_CHROMIUM || [...onPath, onMac].find(existsSync);
}
