import { describe, expect, test } from "vitest";
import { cardRules } from "../../../services/games/sanguosha/packs/standard/cards/index.ts";
import { standardGenerals } from "../../../services/games/sanguosha/packs/standard/generals/index.ts";

// Each card, general and part of the rules has a file of tests. One runner spares each its own start-up.
const files = import.meta.glob("./{packs/*/cards,packs/*/generals,rules}/*.ts");

for (const [path, load] of Object.entries(files)) {
  describe(path.slice(2, -3), async () => {
    await load();
  });
}

test("every card and every general has its tests", () => {
  const cards = cardRules().map(
    ({ id, slot }) => `./packs/standard/cards/${slot?.endsWith("mount") ? "mounts" : id}.ts`,
  );
  const generals = standardGenerals().map(({ id }) => `./packs/standard/generals/${id}.ts`);
  expect([...cards, ...generals].filter((path) => !(path in files))).toEqual([]);
});
