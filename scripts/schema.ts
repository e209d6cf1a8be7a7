import { writeFileSync } from "node:fs";
import { scenarioJsonSchema } from "../services/games/sanguosha/formats/scenario/schema.ts";
import { sanguoshaSheetJsonSchema } from "../services/games/sanguosha/formats/sheet/schema.ts";
import { sheetJsonSchema } from "../services/games/werewolf/formats/sheet/schema.ts";

const schemas = {
  sheet: sheetJsonSchema(),
  "sanguosha-sheet": sanguoshaSheetJsonSchema(),
  scenario: scenarioJsonSchema(),
};

for (const [name, schema] of Object.entries(schemas)) {
  const published = new URL(`../docs/${name}.schema.json`, import.meta.url);
  writeFileSync(published, `${JSON.stringify(schema, null, 2)}\n`);
}
