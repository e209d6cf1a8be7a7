import { isIP } from "node:net";
import type { AppOptions } from "../server/app.ts";
import type { Cli } from "./cli.ts";

const logLevels = ["error", "warn", "info", "debug"] as const;
const namedRanges = ["loopback", "linklocal", "uniquelocal"];

function isRange(given: string): boolean {
  const [, address = "", bits = "1"] = /^([^/]*)(?:\/(\d+))?$/.exec(given) ?? [];
  const widest = { 4: 32, 6: 128 }[isIP(address)] ?? 0;
  return namedRanges.includes(given) || (Number(bits) >= 1 && Number(bits) <= widest);
}

/** What `serve` reads from the environment, besides its database and its port. */
export function serverSettings(cli: Cli): Pick<AppOptions, "log" | "trustProxy"> {
  const { FUPAN_LOG, FUPAN_TRUST_PROXY: trustProxy } = process.env;
  const level = logLevels.find((known) => known === (FUPAN_LOG || "warn"));
  if (!level) {
    cli.wrongCall({
      en: `FUPAN_LOG must be one of ${logLevels.join(", ")}.`,
      zh: `FUPAN_LOG 应为 ${logLevels.join("、")} 之一。`,
    });
  }
  if (trustProxy && !trustProxy.split(",").every((range) => isRange(range.trim()))) {
    cli.wrongCall({
      en: "FUPAN_TRUST_PROXY must list addresses or ranges, such as 127.0.0.1,10.0.0.0/8.",
      zh: "FUPAN_TRUST_PROXY 应为地址或网段，用逗号分隔，例如 127.0.0.1,10.0.0.0/8。",
    });
  }
  return { log: { level }, trustProxy };
}
