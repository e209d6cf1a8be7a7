import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";

// A folder for each release, of gzipped JSON. Read one with `zcat FILE | jq`.
const folder = fileURLToPath(new URL(".", import.meta.url));

export const releases = readdirSync(folder).filter((name) => /^\d+\.\d+\.\d+$/.test(name));

export function recordingOf(version: string, name: string) {
  return JSON.parse(String(gunzipSync(readFileSync(join(folder, version, `${name}.json.gz`)))));
}

/** It refuses to write over one, since that would hide a break. */
export function saveRecording(version: string, name: string, recording: unknown) {
  mkdirSync(join(folder, version), { recursive: true });
  const bytes = gzipSync(JSON.stringify(recording), { level: 9 });
  writeFileSync(join(folder, version, `${name}.json.gz`), bytes, { flag: "wx" });
}
