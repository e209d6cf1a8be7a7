import fc from "fast-check";

/** `FUPAN_FUZZ=50` tries fifty times as much, and `FUPAN_FUZZ_SEED` other input. */
export const effort = Number(process.env.FUPAN_FUZZ ?? 1);
export const seed = Number(process.env.FUPAN_FUZZ_SEED ?? 1);
export const timeout = 120_000 * effort;

/** Text that may be stored, but that careless code takes for something else. */
export const oddWords = [
  ...["__proto__", "constructor", "toString", "length", "null", "0", "-1", "1e999", "NaN"],
  ...["'; --", '"', "\\", "%", "_", "{", "{a,b}", "(", "$1", "=1+1", "<b>", "a\r\nb", "a.b.c"],
  ...[
    "😀",
    "İ",
    "ß",
    "ﷺ".repeat(40),
    "\u202e",
    "\u200b",
    "\uffff",
    " ",
    "custom:x",
    "狼".repeat(40),
  ],
];

export const badWords = [
  ...oddWords,
  ...[
    "",
    "\0",
    "a\0b",
    "\ud800",
    "x\udc00",
    "x".repeat(41),
    `${"x".repeat(39)}😀`,
    "狼".repeat(2_001),
  ],
  ...["2026-02-30", "0000-01-01", "9999-12-31", "2026-13-01", "2026-03-06T25:00:00Z"],
  ...["2147483648", "9007199254740993", "1.5", "00000000-0000-0000-0000-000000000000"],
];

const badNumbers = [
  -1,
  0.5,
  1e-320,
  99,
  2 ** 15,
  2 ** 31,
  -(2 ** 31) - 1,
  2 ** 53 - 1,
  2 ** 63,
  1e308,
];

const badValue = fc.oneof(
  fc.constantFrom(...badWords),
  fc.constantFrom(...badNumbers),
  fc.integer({ min: 0, max: 19 }),
  fc.constantFrom(null, true, false, [], {}, [null], [[]], { text: "x" }, { textId: "none.0" }),
);

type Path = string[];

const isNest = (value: unknown): value is object => typeof value === "object" && value !== null;
const at = (value, path: Path) => path.reduce((inner, key) => inner?.[key], value);

function pathsIn(value: unknown, path: Path = []): Path[] {
  if (!isNest(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    return [[...path, key], ...pathsIn(inner, [...path, key])];
  });
}

/** A copy with the value at `path` replaced, or with undefined, left out. */
function withValue(whole, [key, ...rest]: Path, value: unknown) {
  if (key === undefined) return value;
  const inner = withValue(whole[key], rest, value);
  const entries = Object.entries({ ...whole, [key]: inner }).filter(([, it]) => it !== undefined);
  return Array.isArray(whole) ? entries.map(([, it]) => it) : Object.fromEntries(entries);
}

const kinds = [
  "replace",
  "drop",
  "borrow",
  "borrow",
  "graft",
  "graft",
  "repeat",
  "rename",
] as const;

function edited(whole, { kind, here, there, bad, donor }) {
  const paths = pathsIn(kind === "graft" ? donor : whole).filter((path) => {
    return isNest(at(whole, path.slice(0, -1)));
  });
  const path = paths[here % paths.length];
  if (!path) return bad;
  const old = at(whole, path);
  switch (kind) {
    case "drop":
      return withValue(whole, path, undefined);
    case "graft":
      return withValue(whole, path, at(donor, path));
    case "borrow": {
      const alike = paths.map((each) => at(whole, each)).filter((it) => typeof it === typeof old);
      return withValue(whole, path, alike[there % alike.length]);
    }
    case "repeat":
      return withValue(whole, path, Array.isArray(old) ? [...old, ...old] : [old, old]);
    case "rename": {
      const renamed = [...path.slice(0, -1), isNest(bad) ? String(there % 20) : String(bad)];
      return withValue(withValue(whole, renamed, old), path, undefined);
    }
    default:
      return withValue(whole, path, bad);
  }
}

/** A sound value with a few slips in it. Parts of a donor are grafted on at their own paths. */
export function mutantsOf(sound: unknown, donors: fc.Arbitrary<unknown> = fc.constant(sound)) {
  const place = fc.noBias(fc.nat());
  const kind = fc.constantFrom(...kinds);
  const edit = fc.record({ kind, here: place, there: place, bad: badValue, donor: donors });
  const edits = fc.oneof(fc.tuple(edit), fc.array(edit, { minLength: 1, maxLength: 3 }));
  return edits.map((each) => each.reduce(edited, sound));
}

/** A sound file with some bytes overwritten, put in or taken out, or with its end cut off. */
export function damaged(sound: Buffer) {
  const put = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc.constantFrom(...badWords, "\n", ",").map((word) => Buffer.from(word)),
  );
  const cut = fc.constantFrom(0, 1, "as many", "as many", 40, sound.length);
  const splices = fc.array(fc.tuple(fc.noBias(fc.nat(sound.length)), cut, put), {
    minLength: 1,
    maxLength: 3,
  });
  return splices.map((each) =>
    each.reduce((bytes, [start, count, added]) => {
      const end = start + (count === "as many" ? added.length : count);
      return Buffer.concat([bytes.subarray(0, start), added, bytes.subarray(end)]);
    }, sound),
  );
}
