import { readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { games } from "../../services/games/index.ts";

const folder = join(import.meta.dirname, "../../services/games");

/** Every module that loads with this one. Only `import type` is erased by the compiler. */
function loadedWith(entry: string): Set<string> {
  const files = new Set([entry]);
  for (const file of files) {
    const imports = readFileSync(file, "utf8").matchAll(
      /^(?:import|export) (?!type )[^;]*?from "(\.[^"]*)";/gm,
    );
    for (const [, path] of imports) files.add(join(dirname(file), path));
  }
  return files;
}

test.each(games)("$game.id loads neither the list of games nor another game", ({ game }) => {
  const paths = [...loadedWith(join(folder, game.id, "index.ts"))].map((file) => {
    return relative(folder, file);
  });
  expect(paths).toContain(join(game.id, "rules", "game.ts"));
  expect(paths.filter((path) => !path.startsWith("..") && !path.startsWith(game.id))).toEqual([]);
});
