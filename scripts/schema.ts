import { writeFileSync } from "node:fs";
import { games } from "../services/games/index.ts";

const schemas = games.flatMap(({ formats }) => formats.jsonSchemas);
const names = schemas.map(({ name }) => name);
const repeated = names.find((name, place) => names.indexOf(name) !== place);
if (repeated) throw new Error(`Two games publish a schema named "${repeated}".`);

for (const { name, make } of schemas) {
  const published = new URL(`../docs/${name}.schema.json`, import.meta.url);
  writeFileSync(published, `${JSON.stringify(make(), null, 2)}\n`);
}
