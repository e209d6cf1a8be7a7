import { fileURLToPath } from "node:url";

/** The command, as built. */
export const fupan = fileURLToPath(new URL("../../dist/services/cli/main.js", import.meta.url));

export function report(target: string, met: boolean): void {
  console.log(`${met ? "met" : "MISSED"}: ${target}`);
  if (!met) process.exitCode = 1;
}
