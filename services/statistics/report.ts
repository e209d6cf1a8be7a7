import { measureName, rowName, tableName } from "../engine/figure-words.ts";
import { writeEstimate } from "../engine/percent.ts";
import { joined, type Language, type Wording } from "../engine/wording.ts";
import type { ReportSection, StatisticsDefinition } from "./definition.ts";
import type { Rate, Rates, Row, Statistics } from "./replies.ts";

interface Block {
  readonly title: Wording;
  readonly lines: readonly { readonly name: Wording; readonly rate: Rate }[];
}

export interface GameReport {
  readonly definition: StatisticsDefinition;
  readonly statistics: Statistics;
}

function blockOf({ definition, statistics }: GameReport, [table, measure]: ReportSection): Block {
  const { words } = definition;
  const title = tableName(words, table);
  if (measure === undefined) {
    const rates: Rates = Reflect.get(statistics, table);
    const lines = Object.entries(rates).map(([each, rate]) => {
      return { name: measureName(words, table, each), rate };
    });
    return { title, lines };
  }
  const rows: readonly Row[] = Reflect.get(statistics, table);
  const lines = rows.flatMap(({ key, [measure]: rate }) => {
    return rate ? { name: rowName(words, table, key), rate } : [];
  });
  const names = [title, measureName(words, table, measure)];
  return { title: joined(names, { zh: " · ", en: " · " }), lines };
}

/** Null for a rate that had no chance. */
function cellsOf({ estimate, average, count, of }: Rate): string[] | null {
  if (!estimate) return null;
  const { value, interval } = writeEstimate(estimate, average);
  return [value, `${count}/${of}`, interval];
}

/** Names come last on a line, so that the columns hold whatever the width of their characters. */
function write(blocks: readonly Block[], language: Language): string[] {
  const all = blocks.flatMap((block) => block.lines.map(({ rate }) => cellsOf(rate)));
  const widths = [6, 0, 7].map((least, column) => {
    return all.reduce((most, cells) => Math.max(most, cells?.[column]?.length ?? 0), least);
  });
  return blocks.flatMap((block) => {
    const lines = block.lines.flatMap(({ name, rate }) => {
      const cells = cellsOf(rate)?.map((cell, column) => cell.padStart(widths[column] ?? 0));
      return cells ? [...cells, name[language]].join("  ") : [];
    });
    return lines.length > 0 ? ["", block.title[language], ...lines] : [];
  });
}

function gameReport(report: GameReport, ofPlayer: boolean): Wording {
  const { definition, statistics } = report;
  const { matches } = statistics;
  const { game } = definition.words;
  const blocks = definition.sections(ofPlayer).map((section) => blockOf(report, section));
  const played = `${matches} finished ${matches === 1 ? "match" : "matches"}`;
  const zh = `${game.zh}：已结束 ${matches} 局。每行依次是数值、次数和 95% 区间。`;
  const en = `${game.en}: ${played}. Each line gives a figure, its count and its 95% interval.`;
  return {
    zh: [zh, ...write(blocks, "zh")].join("\n"),
    en: [en, ...write(blocks, "en")].join("\n"),
  };
}

const nothing: Wording = {
  zh: "没有符合条件的已结束对局。",
  en: "There is no finished match to count.",
};

/** The main figures of each game that has any, as text for a terminal. */
export function reportOf(games: readonly GameReport[], ofPlayer: boolean): Wording {
  const played = games.filter(({ statistics }) => statistics.matches > 0);
  if (played.length === 0) return nothing;
  const reports = played.map((report) => gameReport(report, ofPlayer));
  return joined(reports, { zh: "\n\n", en: "\n\n" });
}
