import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";

/** `npm run bench`: ten minutes in all. The ratios come last, for `--json`. */
const quick = ["odds", "replay", "live", "side-by-side"];

/** `npm run bench:scale`. */
const long = [
  "large-club",
  "streaming",
  "live-memory",
  "standings",
  "publish",
  "import",
  "table",
  "stalls",
  "curves",
  "sanguosha-speed",
  "bots",
  "bot-aim",
  "sanguosha-bots",
  "sanguosha-rules",
  "players",
  "seating",
  "calibration",
  "odds-exact",
  "odds-truth",
];

/** The files of those that measure one game. Any other's file has its name. */
const files = {
  odds: "werewolf/odds",
  "odds-exact": "werewolf/odds-exact",
  "odds-truth": "werewolf/odds-truth",
  bots: "werewolf/bots",
  "bot-aim": "werewolf/bot-aim",
  "sanguosha-speed": "sanguosha/speed",
  "sanguosha-bots": "sanguosha/bots",
  "sanguosha-rules": "sanguosha/rules",
};

function refuse(): never {
  console.error(`Options: --json. Benchmarks: ${[...quick, ...long].join(", ")}.`);
  process.exit(2);
}

function readCall() {
  const options = { json: { type: "boolean" }, scale: { type: "boolean" } } as const;
  try {
    return parseArgs({ options, allowPositionals: true });
  } catch {
    refuse();
  }
}

const { values, positionals: named } = readCall();
if (!named.every((name) => quick.includes(name) || long.includes(name))) refuse();
const usual = values.scale ? long : quick;

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
const figures = {};
for (const name of named.length > 0 ? named : usual) {
  console.log(`\n# ${name}`);
  try {
    Object.assign(figures, (await import(`./${files[name] ?? name}.ts`)).figures);
  } catch (error) {
    // One that cannot run here, as for want of a browser, must not cost the others their turn.
    console.error(`FAILED: ${name}`, error);
    process.exitCode = 1;
  }
}
// npm takes a `--json` that comes before `--` for its own, and passes it on in the environment.
if (values.json || process.env.npm_config_json === "true") console.log(JSON.stringify(figures));
