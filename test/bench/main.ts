import { availableParallelism, cpus } from "node:os";

const benchmarks = [
  "live",
  "bots",
  "import",
  "sanguosha-speed",
  "sanguosha-bots",
  "sanguosha-rules",
  "replay",
  "standings",
  "curves",
  "calibration",
  "odds",
  "odds-exact",
  "side-by-side",
];
const named = process.argv.slice(2);
if (!named.every((name) => benchmarks.includes(name))) {
  console.error(`The benchmarks are: ${benchmarks.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of named.length > 0 ? named : benchmarks) {
  console.log(`\n# ${name}`);
  await import(`./${name}.ts`);
}
