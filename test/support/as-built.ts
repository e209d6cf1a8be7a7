import { dirname, join, relative, resolve } from "node:path";
import type { Plugin } from "vitest/config";
import { root, steps } from "../../scripts/steps.mjs";

const builtFolder = join(root, "dist/");

/**
 * Gives tests the server's modules as built, where the build is fresh. That spares each worker,
 * and each thread of the embedded database, compiling them again.
 */
export function asBuilt(): Plugin[] {
  if (steps.server.isStale()) return [];
  const resolveId = (source: string, importer?: string) => {
    if (!importer || !source.startsWith(".")) return null;
    const path = relative(root, resolve(dirname(importer), source));
    return /^(services|db)[\\/].*\.ts$/.test(path) ? builtFolder + path.replace(/ts$/, "js") : null;
  };
  return [{ name: "as-built", enforce: "pre", resolveId }];
}
