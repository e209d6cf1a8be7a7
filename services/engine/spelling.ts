// Finding a name by its pinyin. The pages run this too, so it holds no dictionary.

/** Each Chinese character's readings, without tones, and with v for ü. */
export type Readings = Readonly<Record<string, readonly string[]>>;

export interface Spelt {
  /** The character of the name at which it begins, from 1. */
  readonly position: number;
  /** Whether it covers the name from the first character to the last. */
  readonly whole: boolean;
}

/** Without case, tones, or the spaces and apostrophes that a pinyin keyboard puts in. */
export function plainSpelling(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("u\u0308", "v")
    .replace(/[\s'’\p{Mark}]/gu, "");
}

/** Each way to type a character: itself, a reading, or that reading's initial. */
function waysToType(character: string, readings: Readings): string[] {
  const spoken = (readings[character] ?? []).flatMap((reading) => {
    const initials = reading.match(/^[zcs]h/) ?? [];
    return [reading, reading.replace("v", "u"), reading.slice(0, 1), ...initials];
  });
  return [character, ...spoken];
}

/** How many of the characters the typing goes through, at most. The last may be half typed. */
function reach(characters: readonly string[][], typed: string): number {
  let rests = new Set([typed]);
  let reached = 0;
  for (const [index, ways] of characters.entries()) {
    const next = new Set<string>();
    for (const rest of rests) {
      for (const way of ways) {
        if (way.startsWith(rest)) reached = index + 1;
        else if (rest.startsWith(way)) next.add(rest.slice(way.length));
      }
    }
    if (next.size === 0) break;
    rests = next;
  }
  return reached;
}

/** Where in the name `typed` is spelt, if it is: "aq", "aqing", "a q" and "阿q" all spell 阿青. */
export function findSpelt(name: string, typed: string, readings: Readings): Spelt | undefined {
  const wanted = plainSpelling(typed);
  if (wanted === "") return undefined;
  const written = [...plainSpelling(name)];
  // Most names fail here, which keeps a large club's search quick.
  const mayBegin = (each: string): boolean =>
    [each, ...(readings[each] ?? [])].some((way) => way[0] === wanted[0]);
  if (!written.some(mayBegin)) return undefined;
  const characters = written.map((each) => waysToType(each, readings));
  for (const start of characters.keys()) {
    const reached = reach(characters.slice(start), wanted);
    if (reached > 0) return { position: start + 1, whole: reached === characters.length };
  }
  return undefined;
}
