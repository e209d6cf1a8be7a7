import { percent, percentRange } from "../games/percent.ts";
import {
  type MeasureName,
  measureName,
  rowName,
  tableNames,
} from "../games/werewolf/words/figures.ts";
import type { Language, Wording } from "../games/wording.ts";
import type { BreakdownName, Rate, Statistics, TotalName } from "./replies.ts";

interface Block {
  readonly title: Wording;
  readonly lines: readonly { readonly name: Wording; readonly rate: Rate }[];
}

function total(statistics: Statistics, table: TotalName): Block {
  const lines = Object.entries(statistics[table]).map(([measure, rate]) => {
    return { name: measureName(table, measure), rate };
  });
  return { title: tableNames[table], lines };
}

/** A block for each measure. */
function breakdown<Table extends BreakdownName>(
  statistics: Statistics,
  table: Table,
  ...measures: MeasureName<Table>[]
): Block[] {
  const rows: readonly { readonly key: string }[] = statistics[table];
  return measures.map((measure) => {
    const [of, what] = [tableNames[table], measureName(table, measure)];
    const lines = rows.map((row) => {
      return { name: rowName(table, row.key), rate: Reflect.get(row, measure) as Rate };
    });
    return { title: { zh: `${of.zh} · ${what.zh}`, en: `${of.en} · ${what.en}` }, lines };
  });
}

function blocksOf(statistics: Statistics, ofPlayer: boolean): Block[] {
  return [
    total(statistics, ofPlayer ? "overall" : "outcomes"),
    ...breakdown(statistics, "roles", "won"),
    ...breakdown(statistics, "boards", ofPlayer ? "won" : "good"),
    ...breakdown(statistics, "seats", "won"),
    total(statistics, "elections"),
    total(statistics, "sheriffs"),
    ...breakdown(statistics, "roles", "stood", "elected"),
    ...breakdown(statistics, "badgeSides", "good"),
    ...breakdown(statistics, "potions", "used", "onWolf", "wonUsed", "wonUnused"),
  ];
}

/** Names come last on a line, so that the columns hold whatever the width of their characters. */
function write(blocks: readonly Block[], language: Language): string[] {
  const fraction = ({ count, of }: Rate): string => `${count}/${of}`;
  const all = blocks.flatMap((block) => block.lines);
  const width = all.reduce((most, { rate }) => Math.max(most, fraction(rate).length), 0);
  return blocks.flatMap((block) => {
    const lines = block.lines.flatMap(({ name, rate }) => {
      if (!rate.estimate) return [];
      const share = `${percent(rate.estimate.rate)}%`.padStart(6);
      const interval = percentRange(rate.estimate).padStart(7);
      return `${share}  ${fraction(rate).padStart(width)}  ${interval}  ${name[language]}`;
    });
    return lines.length > 0 ? ["", block.title[language], ...lines] : [];
  });
}

const nothing: Wording = {
  zh: "没有符合条件的已结束对局。",
  en: "There is no finished match to count.",
};

/** The main figures as text for a terminal. */
export function reportOf(statistics: Statistics, ofPlayer: boolean): Wording {
  const { matches } = statistics;
  if (matches === 0) return nothing;
  const blocks = blocksOf(statistics, ofPlayer);
  const played = `${matches} finished ${matches === 1 ? "match" : "matches"}`;
  const zh = `狼人杀：已结束 ${matches} 局。每行依次是比率、次数和 95% 区间。`;
  const en = `Werewolf: ${played}. Each line gives a rate, its count and its 95% interval.`;
  return {
    zh: [zh, ...write(blocks, "zh")].join("\n"),
    en: [en, ...write(blocks, "en")].join("\n"),
  };
}
