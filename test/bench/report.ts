import { fileURLToPath } from "node:url";

/** The command, as built. */
export const fupan = fileURLToPath(new URL("../../dist/services/cli/main.js", import.meta.url));

export function report(target: string, met: boolean): void {
  console.log(`${met ? "met" : "MISSED"}: ${target}`);
  if (!met) process.exitCode = 1;
}

/** The value that this share of the values do not pass. */
export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return sorted[Math.ceil(sorted.length * share) - 1] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}
