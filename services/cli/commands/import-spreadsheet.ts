import type { Wording } from "../../engine/wording.ts";
import { Rejection } from "../../errors/rejection.ts";
import { importSpreadsheet } from "../../exchange/spreadsheets/import/import.ts";
import type { ImportOptions } from "../../exchange/spreadsheets/import/plan.ts";
import type { Importer } from "../../exchange/spreadsheets/import/store.ts";
import type { ImportFate, SpreadsheetReport } from "../../exchange/spreadsheets/replies.ts";
import type { Cli } from "../cli.ts";
import { printable, printRefusal } from "../match-files.ts";
import { openSpreadsheetFile, printRefusedRows, printRows } from "../spreadsheet-files.ts";

function listed(what: Wording, names: readonly string[]): Wording[] {
  if (names.length === 0) return [];
  const shown = [...names.slice(0, 12), ...(names.length > 12 ? ["…"] : [])];
  const count = names.length;
  return [
    {
      en: `${what.en} (${count}): ${shown.join(", ")}`,
      zh: `${what.zh}（${count}）：${shown.join("、")}`,
    },
  ];
}

function updatesIn({ matches }: SpreadsheetReport): Wording[] {
  const [offered, applied] = ["offered", "applied"].map((state) => {
    return matches.filter(({ update }) => update === state).length;
  });
  if (applied)
    return [{ en: `Updated from the table: ${applied}`, zh: `已按表格更新 ${applied} 局` }];
  const en = `Matches that an earlier table made differ from this one: ${offered}. To make them what this table says, import it with --update.`;
  const zh = `有 ${offered} 局与之前导入的表格不一致。要以这份表格为准，请加上 --update 再导入一次。`;
  return offered ? [{ en, zh }] : [];
}

function newsIn({ seasons, newPlayers, unknownRoles, ignoredHeads }: SpreadsheetReport): Wording[] {
  const made = seasons.filter(({ isNew }) => isNew).map(({ name }) => name);
  return [
    ...listed({ en: "New seasons", zh: "新赛季" }, made),
    ...listed({ en: "New players", zh: "新玩家" }, newPlayers),
    ...listed({ en: "Roles kept by name", zh: "按名称保留的身份" }, unknownRoles),
    ...listed({ en: "Columns not read", zh: "没有读取的列" }, ignoredHeads),
  ];
}

/** Gives the fate of each match, or one refusal for the whole file. */
export async function importSpreadsheetFile(
  cli: Cli,
  importer: Importer,
  file: string,
  options: ImportOptions,
): Promise<ImportFate[]> {
  const table = await openSpreadsheetFile(cli, file);
  const report =
    table instanceof Rejection
      ? table
      : await importSpreadsheet(importer, table, options).catch(ownFault);
  if (report instanceof Rejection) {
    printRefusal(cli, file, report);
    return ["refused"];
  }
  for (const { fate, id, row, label, playedOn, remarks, update } of report.matches) {
    const outcome = {
      stored: fate === "stored",
      scored: fate === "scored",
      ...(update && { update }),
    };
    if (fate === "refused") printRefusedRows(cli, file, remarks);
    else printRows(cli, file, { id, ...outcome, row, label, playedOn }, remarks);
  }
  if (!cli.json)
    for (const news of newsIn(report)) cli.note(printable(`${file}: ${cli.words(news)}`));
  for (const news of updatesIn(report)) cli.note(printable(`${file}: ${cli.words(news)}`));
  return report.matches.map(({ fate }) => fate);
}

function ownFault(error: unknown): Rejection {
  if (error instanceof Rejection && error.kind === "invalid") return error;
  throw error;
}
