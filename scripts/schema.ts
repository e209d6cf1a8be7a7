import { writeFileSync } from "node:fs";
import { sheetJsonSchema } from "../services/records/sheet/schema.ts";

const published = new URL("../docs/sheet.schema.json", import.meta.url);
writeFileSync(published, `${JSON.stringify(sheetJsonSchema(), null, 2)}\n`);
