import { playedOnSchema } from "../../../../engine/history/schema.ts";
import { Rejection } from "../../../../errors/rejection.ts";
import { faultAt } from "../../../../exchange/fault.ts";
import { fileLimits } from "../../../../exchange/limits.ts";
import { sheetFormat } from "../../../../exchange/sheet-fields.ts";
import type { RecordedWerewolf } from "../recorder.ts";
import { playSheet } from "../sheet/read.ts";
import type { Sheet } from "../sheet/schema.ts";
import { checkEnding, checkRound } from "./agreement.ts";
import { pathInFile, sheetRoundOf } from "./rounds.ts";
import {
  daytimeSchema,
  type FanLangFile,
  type FanLangRound,
  type FanLangSummary,
  fileSchema,
  nightSchema,
  parsePart,
  summarySchema,
  unreadable,
} from "./schema.ts";
import { speechesOf } from "./speeches.ts";

function parseGameState(file: FanLangFile): { summary: FanLangSummary; rounds: FanLangRound[] } {
  const rest = new Map(Object.entries(file.game_state));
  const take = <Output>(key: string, parse: (part: unknown, path: string[]) => Output): Output => {
    const part = rest.get(key) ?? {};
    rest.delete(key);
    return parse(part, ["game_state", key]);
  };
  const rounds: FanLangRound[] = [];
  for (let day = 1; day <= fileLimits.rounds && rest.has(`Day ${day} Night`); day++) {
    rounds.push({
      night: take(`Day ${day} Night`, (part, path) => parsePart(nightSchema, part, path)),
      daytime: take(`Day ${day} Daytime`, (part, path) => parsePart(daytimeSchema, part, path)),
    });
  }
  return { summary: parsePart(summarySchema, Object.fromEntries(rest), ["game_state"]), rounds };
}

/** `origin` names the recording by its time: `20230916183714_301618.json`. */
function headingOf({ origin = "" }: FanLangFile): Pick<Sheet, "title" | "playedOn"> {
  const [, year, month, day, hour, minute] = /^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)/.exec(origin) ?? [];
  const { data: playedOn } = playedOnSchema.safeParse(`${year}-${month}-${day}`);
  return { title: playedOn ? `FanLang-9 ${hour}:${minute}` : "FanLang-9", playedOn };
}

/** Reads a FanLang-9 file as the sheet that it amounts to. Its players are hashes, so none is named. */
export function readFanLang(json: unknown, account: string): RecordedWerewolf {
  const file = parsePart(fileSchema, json, []);
  const { summary, rounds } = parseGameState(file);
  const speeches = speechesOf(file);
  const stray = speeches.find(({ day }) => day < 1 || day > rounds.length);
  if (stray) throw unreadable(stray.path, `Day ${stray.day}`);
  const byDay = rounds.map((_, index) => speeches.filter(({ day }) => day === index + 1));
  const sheet: Sheet = {
    format: sheetFormat,
    game: "werewolf",
    ...headingOf(file),
    rules: { sheriff: false, witchSelfSave: "first-night" },
    seats: Object.entries(summary.roles).map(([seat, role]) => {
      return { seat: Number(seat), role: role.toLowerCase() };
    }),
    rounds: rounds.map((round, index) => sheetRoundOf(round, index + 1, byDay[index] ?? [])),
  };

  let recorded: RecordedWerewolf;
  try {
    recorded = playSheet(sheet, account);
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    throw faultAt(pathInFile(error.path ?? "", byDay), error.refusal);
  }
  const { state } = recorded.record;
  for (const [index, round] of rounds.entries()) checkRound(state, round, index + 1);
  checkEnding(state, summary);
  return recorded;
}
