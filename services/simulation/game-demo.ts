import type { MomentQuery } from "../coach/moments/schema.ts";
import type { Mark } from "../engine/teaching/annotation.ts";
import type { Language, Wording } from "../engine/wording.ts";
import type { RecordedMatch } from "../exchange/recorder.ts";

/** What one game puts into the demo club. */
export interface GameDemo {
  readonly matches: number;
  /** The same plan always gives the same matches. */
  season(plan: SeasonPlan): Iterable<RecordedMatch>;
  /** A match of the day `until`, as far as it has got. */
  running?(plan: SeasonPlan): RecordedMatch;
  readonly chapters: readonly DemoChapter[];
}

export interface SeasonPlan {
  readonly matches: number;
  readonly language: Language;
  /** The last evening. The others are the weeks before it. */
  readonly until: Date;
  readonly account: string;
  /** Whether the judge gives a foul now and then, in a game that has a list of them. */
  readonly fouls?: true;
}

/** A chapter of the demo study, about the first moment that its search finds. */
export interface DemoChapter {
  readonly search: Omit<MomentQuery, "game" | "page" | "pageSize">;
  /** A search that must find the same two seats in the same match. */
  readonly following?: DemoChapter["search"];
  readonly title: Wording;
  readonly words: Wording;
  readonly mark: Mark | null;
  /** A puzzle's good answer is what the seat did. */
  readonly as: "judge" | "doer" | "puzzle";
}

const birds: Wording = {
  en: "Heron Magpie Owl Crane Swift Lark Robin Gull Kite Oriole Dove Goose Quail Parrot Eagle Swan Cuckoo Pelican",
  zh: "白鹭 喜鹊 夜枭 仙鹤 雨燕 云雀 知更 海鸥 黑鸢 黄鹂 斑鸠 大雁 鹌鹑 鹦鹉 老鹰 天鹅 布谷 鹈鹕",
};

const dayLength = 86_400_000;

export function botNames(language: Language): string[] {
  return birds[language].split(" ").map((bird) => {
    return { en: `Bot ${bird}`, zh: `模拟${bird}` }[language];
  });
}

/** A player's place among the names, modulo this, is their first team's. */
const demoTeams = 6;

/** The first of each team in this order, then the second of each, and so on. */
export function evenlyFromTeams(
  order: readonly string[],
  names: readonly string[],
  seats: number,
): string[] {
  const teamOf = (name: string): number => names.indexOf(name) % demoTeams;
  const turnOf = (name: string): number => {
    return order.filter((other) => teamOf(other) === teamOf(name)).indexOf(name);
  };
  const chosen = order.toSorted((one, other) => turnOf(one) - turnOf(other)).slice(0, seats);
  return order.filter((name) => chosen.includes(name));
}

export function daysAfter(date: string, days: number): string {
  return new Date(Date.parse(date) + days * dayLength).toISOString().slice(0, 10);
}

/** A date such as `2026-03-06`. */
export function weeksBefore(day: Date, weeks: number): string {
  return new Date(day.getTime() - weeks * 7 * dayLength).toISOString().slice(0, 10);
}
