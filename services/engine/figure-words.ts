import type { Wording } from "./wording.ts";

export type RowNamer = (key: string) => Wording | undefined;

/** What a game calls its statistics. The server and the pages both name figures from this. */
export interface FigureWords {
  readonly game: Wording;
  readonly tables: Readonly<Record<string, Wording>>;
  /** Every table, with the measures that each of its rows holds. */
  readonly measures: Readonly<Record<string, Readonly<Record<string, Wording>>>>;
  readonly rows: Readonly<Partial<Record<string, RowNamer>>>;
}

export const say = (zh: string, en: string): Wording => ({ zh, en });

/** What every game says alike, so that the pages' figures read the same in each. */
export const commonWords = {
  won: say("胜率", "Won"),
  ownWon: say("本人胜率", "The player won"),
  survived: say("存活率", "Survived"),
  called: say("法官宣判", "Called by the judge"),
  tables: {
    outcomes: say("胜负", "Outcomes"),
    months: say("逐月走势", "By month"),
    overall: say("总体", "Overall"),
  },
};

export function rowNamerOf(names: Readonly<Record<string, Wording>>): RowNamer {
  return (key) => (Object.hasOwn(names, key) ? names[key] : undefined);
}

/** Names a key such as `2026-03`. */
export function monthName(key: string): Wording {
  const long = { year: "numeric", month: "long", timeZone: "UTC" } as const;
  const first = new Date(key);
  return say(first.toLocaleDateString("zh", long), first.toLocaleDateString("en", long));
}

export function tableName(words: FigureWords, table: string): Wording {
  return words.tables[table] ?? say(table, table);
}

export function rowName(words: FigureWords, table: string, key: string): Wording {
  return words.rows[table]?.(key) ?? say(key, key);
}

export function measureName(words: FigureWords, table: string, measure: string): Wording {
  return words.measures[table]?.[measure] ?? say(measure, measure);
}

export interface FigureId {
  readonly table: string;
  readonly measure: string;
  /** Null in a table of one row. */
  readonly key: string | null;
}

/** Such as `elections.runoff`, or `roles.won:seer`. */
export function makeFigureId({ table, measure, key }: FigureId): string {
  return key === null ? `${table}.${measure}` : `${table}.${measure}:${key}`;
}

export function splitFigureId(id: string): FigureId | null {
  const [, table, measure, key = null] = /^(\w+)\.(\w+)(?::(.+))?$/s.exec(id) ?? [];
  return table && measure ? { table, measure, key } : null;
}

/** Null unless the game has such a table and measure. */
export function parseFigureId({ measures }: FigureWords, given: string): FigureId | null {
  const id = splitFigureId(given);
  if (!id || !Object.hasOwn(measures, id.table)) return null;
  return Object.hasOwn(measures[id.table] ?? {}, id.measure) ? id : null;
}
