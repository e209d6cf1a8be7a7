import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../scripts/steps.mjs";

// A later override in biome.json replaces an earlier one whole, so a rule is easily lost unnoticed.

const werewolf = "services/games/werewolf/rules/game.ts";
const forbidden = [
  ...["engine", "errors", "clubs", "matches", "rooms", "league", "server", "cli", "games"].map(
    (service) => [`services/${service}`, werewolf],
  ),
  ["services/server/routes/statistics", "services/games/werewolf/index.ts"],
  ["services/games/sanguosha", werewolf],
  ["services/games/sanguosha/rules", werewolf],
  ["services/games/werewolf/roles", "db/connection.ts"],
  ["services/matches", "services/rooms/room.ts"],
  ["services/league", "services/server/app.ts"],
  ["db", "services/engine/contract.ts"],
  ["web/app", "web/games/werewolf/index.ts"],
  ["web/games", "web/games/werewolf/names.ts"],
  ["web/features/replay", werewolf],
  ["web/features/replay", "web/games/werewolf/names.ts"],
  ["web/features/replay", "services/games/index.ts"],
  ["web/features/replay", "services/matches/append.ts"],
  ["web/shared/ui", "web/features/room/game.ts"],
  ["web/games/sanguosha/live", werewolf],
  ["web/games/sanguosha/live", "web/games/werewolf/names.ts"],
];
const allowed = [
  ["services/server", "services/games/index.ts"],
  ["web/features/replay", "web/games/index.ts"],
  ["web/games/werewolf/live", werewolf],
];

test("the linter refuses each import that crosses the layout, and no other", () => {
  const copy = mkdtempSync(join(tmpdir(), "fupan-lint-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  copyFileSync(join(root, "biome.json"), join(copy, "biome.json"));
  const imports = [...forbidden, ...allowed];
  for (const [number, [folder, target]] of imports.entries()) {
    const file = join(copy, folder, `planted-${number}.ts`);
    const path = posix.relative(folder, target).replace(/^(?!\.)/, "./");
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `import { value } from "${path}";\nconsole.log(value);\n`);
  }

  const options = ["--only=style/noRestrictedImports", "--vcs-enabled=false", "--reporter=github"];
  const biome = join(root, "node_modules/@biomejs/biome/bin/biome");
  const { stdout } = spawnSync(process.execPath, [biome, "lint", ...options], { cwd: copy });

  const refused = imports.filter((_, number) => stdout.includes(`planted-${number}.ts`));
  expect(refused).toEqual(forbidden);
});
