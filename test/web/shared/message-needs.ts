import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const gameIndexes = readdirSync("web/games", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => `web/games/${name}/index.ts`);

const texts = new Map<string, string>();

function textOf(file: string): string {
  if (!texts.has(file)) texts.set(file, readFileSync(file, "utf8"));
  return texts.get(file);
}

const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, hit]) => hit);
const quoted = (text: string) => found(text, /"(\w+)"/g);
const wrapping = /withMessages\(\s*([^,]+),([^)]*)\)/g;

/** The first word of each namespace, or of each key where there is no namespace. */
function topicsIn(text: string): string[] {
  const keys = text.includes("useTranslations()") ? found(text, /["`](\w+)\.[\w$]/g) : [];
  return [...found(text, /useTranslations\(["`](\w+)/g), ...keys];
}

/** A game's index only lists its parts. One is reached from the file that asks for it. */
function partsAskedFor(text: string): string[] {
  const asked = found(text, /(?:part=\{game|useLazy\(\w*[gG]ame(?:\(\w+\))?)\.(\w+)/g);
  const drawn = found(text, /const \{ ([A-Z]\w+) \} = useCurrentGame/g);
  return gameIndexes.flatMap((index) =>
    [...asked, ...drawn].flatMap((part) => {
      const loader = new RegExp(`^  ${part}: [^]*?import\\("(.+?)"`, "gm");
      return found(textOf(index), loader).map((path) => join(dirname(index), path));
    }),
  );
}

export interface Need {
  readonly topic: string;
  readonly file: string;
  /** The sets that `withMessages` has brought on the way to the file. */
  readonly sets: readonly string[];
}

/** Every topic that is used in a file, or in anything that it can load. */
export function needsOf(file: string, above: string[] = [], seen = new Set<string>()): Need[] {
  const visit = `${file} ${above}`;
  if (seen.has(visit) || !/^web\/.*\.tsx?$/.test(file) || gameIndexes.includes(file)) return [];
  seen.add(visit);
  const text = textOf(file).replace(/^import type [^;]+;/gm, "");
  const wrapped = [...text.matchAll(wrapping)];
  function setsFor(path?: string): string[] {
    const around = wrapped.filter(
      ([, what]) => !what.includes("import(") || what.includes(`"${path}"`),
    );
    return [...new Set([...above, ...around.flatMap(([, , sets]) => quoted(sets))])].sort();
  }
  const imports = found(text, /(?:from |import\()"(\.[^"]+)"/g);
  return [
    ...topicsIn(text).map((topic) => ({ topic, file, sets: setsFor() })),
    ...imports.flatMap((path) => needsOf(join(dirname(file), path), setsFor(path), seen)),
    ...partsAskedFor(text).flatMap((part) => needsOf(part, setsFor(), seen)),
  ];
}
