import { existsSync } from "node:fs";
import { findProgram } from "./programs.ts";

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
  return process.env.FUPAN_CHROMIUM || findProgram(...names) || [onMac].find(existsSync);
}
