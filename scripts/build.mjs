// node scripts/build.mjs [--if-stale] STEP...
import { refresh, steps } from "./steps.mjs";

const names = process.argv.slice(2);
if (names[0] === "--if-stale") refresh(names.slice(1));
else for (const name of names) steps[name].make();
