import { foldName } from "../../../clubs/names.ts";
import type { NamedRef } from "../../reply-schemas.ts";
import { doubtWords, isRemark } from "./words.ts";

/** One of a player's names, which may be an alias. */
export interface KnownName {
  readonly name: string;
  readonly player: NamedRef;
}

/** What a line says of who is meant. */
export interface Reading {
  /** The likeliest first. None means a new name. */
  readonly players: readonly NamedRef[];
  /** Whether it is the one player beyond doubt. */
  readonly isSure: boolean;
  /** What was written besides the name. */
  readonly note: string;
  /** What to call someone new. */
  readonly name: string;
}

const mostCandidates = 6;

/** Its runs of letters and digits. */
function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
}

/** A name without its case, spaces, punctuation and emoji. */
export function keyOf(name: string): string {
  return wordsOf(foldName(name)).join("");
}

/** The first key, the first two joined, and so on. */
function startsOf(keys: readonly string[]): string[] {
  return keys.map((_, last) => keys.slice(0, last + 1).join(""));
}

function distinct(names: readonly KnownName[]): NamedRef[] {
  const players = new Map(names.map(({ player }) => [player.id, player]));
  return [...players.values()].slice(0, mostCandidates);
}

/** Reads lines against a club's names, and the season's teams'. */
export class NameReader {
  private readonly names: readonly (KnownName & { key: string; folded: string })[];
  private readonly teams: readonly string[];

  constructor(names: readonly KnownName[], teams: readonly string[]) {
    const keyed = names.map((each) => ({
      ...each,
      key: keyOf(each.name),
      folded: foldName(each.name),
    }));
    this.names = keyed.sort((one, other) => other.key.length - one.key.length);
    const short = teams.map(keyOf).map((team) => team.replace(/战?队$/, ""));
    const forms = short.filter(Boolean).flatMap((team) => [`${team}战队`, `${team}队`, team]);
    this.teams = forms.sort((one, other) => other.length - one.length);
  }

  read(text: string): Reading {
    const folded = foldName(text);
    const exact = distinct(this.names.filter((each) => each.folded === folded));
    if (exact.length > 0) return { players: exact, isSure: true, note: "", name: text };
    const words = wordsOf(text.normalize("NFKC").replace(/\+\s*\d+/g, " "));
    const [whole, bare] = [this.readWords(words), this.readWords(this.withoutTeam(words))];
    // A player may have a team's name, and then either may be meant.
    if (whole.isSure && !bare.isSure) {
      return { ...bare, players: [...whole.players, ...bare.players] };
    }
    const isSure = bare.isSure && !doubtWords.test(bare.note) && !folded.includes("?");
    return { ...bare, isSure };
  }

  /** A team's name, before or after a player's. */
  private withoutTeam(words: readonly string[]): readonly string[] {
    const keys = words.map(keyOf);
    const starts = startsOf(keys);
    for (const team of this.teams) {
      const length = starts.indexOf(team) + 1;
      if (length > 0 && length < words.length) return words.slice(length);
      if (keys.length > 1 && keys.at(-1) === team) return words.slice(0, -1);
      const rest = words[0]?.slice(team.length) ?? "";
      const isRunIn =
        keys[0]?.startsWith(team) && this.names.some(({ key }) => key === keyOf(rest));
      if (rest && isRunIn) return [rest, ...words.slice(1)];
    }
    return words;
  }

  private readWords(words: readonly string[]): Reading {
    const keys = words.map(keyOf);
    const all = keys.join("");
    const within = this.names.filter(({ key }) => key !== "" && all.includes(key));
    const starts = startsOf(keys);
    const leading = within.find(({ key }) => {
      return starts.includes(key) || (all.startsWith(key) && isRemark(all.slice(key.length)));
    });
    const name = newName(words);
    if (!leading) {
      const part = keyOf(name);
      const longer = this.names.filter(({ key }) => part.length > 1 && key.includes(part));
      const near = within.filter(({ key }) => key.length > 1 || keys.includes(key));
      return { players: distinct([...near, ...longer]), isSure: false, note: all, name };
    }
    const note = all.slice(leading.key.length);
    const twins = within.filter(({ key }) => key === leading.key);
    const others = within.filter(
      ({ key }) => note.includes(key) && (key.length > 1 || keys.includes(key)),
    );
    const players = distinct([...twins, ...others]);
    // Tom Lee may not be Tom.
    const goesOn = /[a-z]$/.test(leading.key) && /^[a-z]/.test(note) && !this.teams.includes(note);
    return { players, isSure: players.length === 1 && !goesOn, note, name };
  }
}

/** The first word, or all of a name in Latin letters. */
function newName(words: readonly string[]): string {
  const end = words.findIndex((word) => !/^\p{Script=Latin}+$/u.test(word));
  return words.slice(0, end < 0 ? words.length : Math.max(end, 1)).join(" ");
}
