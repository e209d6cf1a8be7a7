import type { Rate, Statistics } from "../../services/analytics/replies.ts";
import { builtInRole } from "../../services/games/werewolf/roles/index.ts";
import {
  type FigureId,
  measureName,
  parseFigureId,
  rowName,
  tableNames,
} from "../../services/games/werewolf/words/figures.ts";
import { joined, type Wording } from "../../services/games/wording.ts";
import type { Tone } from "../ui/tag.tsx";

// All that a page says of a rate follows from its figure's id.

function idOf({ figure }: Rate): FigureId {
  const id = parseFigureId(figure);
  if (!id) throw new Error(`These pages do not know the figure ${figure}.`);
  return id;
}

export type Part = "table" | "row" | "measure";

/** Such as `By role · Seer · Won`, or as much of that as is asked for. */
export function nameOf(rate: Rate, ...parts: Part[]): Wording {
  const { table, key, measure } = idOf(rate);
  const names = {
    table: tableNames[table],
    row: key === null ? null : rowName(table, key),
    measure: measureName(table, measure),
  };
  const asked = parts.flatMap((part) => names[part] ?? []);
  return joined(asked, { zh: " · ", en: " · " });
}

const groupTones = { wolf: "wolves", god: "god", villager: "good" } as const;
const tones = new Map<string | null, Tone>([
  ["wolves", "wolves"],
  ["wolf", "wolves"],
  ["wonAsWolf", "wolves"],
  ["toWolf", "wolves"],
  ["good", "good"],
  ["wonAsGood", "good"],
  ["toVillager", "good"],
  ["toGod", "god"],
  ["torn", "plain"],
]);

/** The colour of the side or group that a rate is about. It only repeats what the name says. */
export function toneOf(rate: Rate): Tone {
  const { key, measure } = idOf(rate);
  const role = key === null ? undefined : builtInRole(key);
  return tones.get(measure) ?? tones.get(key) ?? (role ? groupTones[role.group] : "info");
}

export function findRate(statistics: Statistics, figure: string): Rate | undefined {
  const id = parseFigureId(figure);
  if (!id) return undefined;
  const rows: readonly object[] = [statistics[id.table]].flat();
  const rates = rows.map((row) => Reflect.get(row, id.measure) as Rate);
  return rates.find((rate) => rate.figure === figure);
}
