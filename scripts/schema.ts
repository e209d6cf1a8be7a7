import { writeFileSync } from "node:fs";
import { games } from "../services/games/index.ts";

for (const { name, make } of games.flatMap(({ formats }) => formats.jsonSchemas)) {
  const published = new URL(`../docs/${name}.schema.json`, import.meta.url);
  writeFileSync(published, `${JSON.stringify(make(), null, 2)}\n`);
}
