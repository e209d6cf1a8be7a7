import { writeFileSync } from "node:fs";
import { scenarioJsonSchema } from "../services/records/sanguosha/scenario/schema.ts";
import { sanguoshaSheetJsonSchema } from "../services/records/sanguosha/sheet/schema.ts";
import { sheetJsonSchema } from "../services/records/sheet/schema.ts";

const schemas = {
  sheet: sheetJsonSchema(),
  "sanguosha-sheet": sanguoshaSheetJsonSchema(),
  scenario: scenarioJsonSchema(),
};

for (const [name, schema] of Object.entries(schemas)) {
  const published = new URL(`../docs/${name}.schema.json`, import.meta.url);
  writeFileSync(published, `${JSON.stringify(schema, null, 2)}\n`);
}
