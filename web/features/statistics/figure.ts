import {
  type FigureId,
  measureName,
  parseFigureId,
  rowName,
  tableName,
} from "../../../services/engine/figure-words.ts";
import { joined, type Wording } from "../../../services/engine/wording.ts";
import type { Rate } from "../../../services/statistics/replies.ts";
import type { GameFigures } from "./game.ts";

// All that a page says of a rate follows from its game and its figure's id.

export function idOf({ words }: GameFigures, { figure }: Rate): FigureId {
  const id = parseFigureId(words, figure);
  if (!id) throw new Error(`These pages do not know the figure ${figure}.`);
  return id;
}

export type NamePart = "table" | "row" | "measure";

/** Such as `By role · Seer · Won`, or as much of that as is asked for. */
export function nameOf(game: GameFigures, rate: Rate, ...parts: NamePart[]): Wording {
  const { words } = game;
  const { table, key, measure } = idOf(game, rate);
  const names = {
    table: tableName(words, table),
    row: key === null ? null : rowName(words, table, key),
    measure: measureName(words, table, measure),
  };
  const asked = parts.flatMap((part) => names[part] ?? []);
  return joined(asked, { zh: " · ", en: " · " });
}

export function findRate(game: GameFigures, statistics: object, figure: string): Rate | undefined {
  const id = parseFigureId(game.words, figure);
  if (!id) return undefined;
  const rows: readonly object[] = [Reflect.get(statistics, id.table) ?? []].flat();
  const rates = rows.map((row) => Reflect.get(row, id.measure) as Rate);
  return rates.find((rate) => rate.figure === figure);
}
