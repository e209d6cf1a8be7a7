import { createRequire } from "node:module";
import type { BrowserName, CompatData, Identifier } from "@mdn/browser-compat-data";
import browserslist from "browserslist";

export const features: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The first version of each browser in the `browserslist` of package.json, by MDN's name for it. */
const oldest = new Map<BrowserName, number>();
for (const entry of browserslist()) {
  const [name, version] = entry.replace("ios_saf", "safari_ios").split(" ") as [
    BrowserName,
    string,
  ];
  oldest.set(name, Math.min(Number.parseFloat(version), oldest.get(name) ?? Infinity));
}

function versionOf(text: string | false): number {
  return Number.parseFloat(String(text).replace("≤", ""));
}

/** Whether one of our oldest browsers lacks a feature, under this prefix or none. */
export function isMissing(feature: Identifier | undefined, prefix?: string): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return [...oldest].some(([browser, version]) => {
    return ![support[browser] ?? []].flat().some((span) => {
      if (span.flags || span.alternative_name) return false;
      if (span.prefix && span.prefix !== prefix) return false;
      const removed = versionOf(span.version_removed ?? false) <= version;
      return versionOf(span.version_added) <= version && !removed;
    });
  });
}

/** The features directly below one, by name. */
export function membersOf(feature: Identifier): [string, Identifier][] {
  return Object.entries(feature).filter(([name]) => name !== "__compat") as [string, Identifier][];
}
