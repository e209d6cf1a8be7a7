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

function numberIn(cli: Cli, name: string, most: number): number | undefined {
  const given = process.env[name];
  if (!given) return undefined;
  if (/^\d+$/.test(given) && Number(given) <= most) return Number(given);
  return cli.wrongCall({
    en: `${name} must be a whole number from 0 to ${most}.`,
    zh: `${name} 应为 0 到 ${most} 的整数。`,
  });
}

interface Settings extends Pick<AppOptions, "log" | "trustProxy"> {
  readonly drainSeconds: number;
  readonly metricsPort: number | undefined;
}

/** What `serve` reads from the environment, besides its database and its port. */
export function serverSettings(cli: Cli): Settings {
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
  return {
    log: { level },
    trustProxy,
    drainSeconds: numberIn(cli, "FUPAN_DRAIN_SECONDS", 60) ?? 0,
    metricsPort: numberIn(cli, "FUPAN_METRICS_PORT", 65_535),
  };
}
