import { parseInput, schemaFault } from "../../../../errors/schema-fault.ts";
import { faultAt } from "../../../../exchange/fault.ts";
import { openingOf } from "../../../../exchange/sheet-head.ts";
import { makeBoard } from "../../rules/board.ts";
import { type WerewolfReading, WerewolfRecorder } from "../recorder.ts";
import { alreadyDecided } from "./leftovers.ts";
import { Page } from "./page.ts";
import { playResult } from "./result.ts";
import { type Close, playRound } from "./round.ts";
import { headSchema, type Sheet, sheetSchema } from "./schema.ts";
import { readSeats, type Seats } from "./seats.ts";

function open(recorder: WerewolfRecorder, sheet: Sheet, { cards }: Seats): void {
  const { rules = {}, note } = sheet;
  const setUp = { type: "set-up", board: makeBoard(cards), rules } as const;
  if (note) recorder.note(note);
  recorder.play(openingOf(sheet, setUp), "seats");
  recorder.play({ type: "assign", roles: cards.map(({ role }) => role) }, "seats");
}

function closeOf({ result }: Sheet): Close {
  if (result?.called === undefined) return { called: false, position: null };
  const { at, skip } = result;
  return { called: true, position: at ? { at, skip } : null };
}

/** Turns a sheet into the commands that a judge would have sent. Throws its first fault. */
export function playSheet(sheet: Sheet, account: string): WerewolfReading {
  const seats = readSeats(sheet);
  const recorder = new WerewolfRecorder(account);
  open(recorder, sheet, seats);
  for (const [index, round] of sheet.rounds.entries()) {
    const page = new Page(round, index);
    const decided = alreadyDecided(recorder.state);
    if (decided) throw faultAt(page.pathOf(""), decided);
    recorder.play({ type: "nightfall" }, page.pathOf("night"));
    playRound(recorder, page, index === sheet.rounds.length - 1 ? closeOf(sheet) : null);
  }
  if (sheet.result) playResult(recorder, sheet.result);
  recorder.settleNotes();
  return recorder.reading(seats.players, sheet.id);
}

export function readSheet(json: unknown, account: string): WerewolfReading {
  const parsed = sheetSchema.safeParse(json);
  if (parsed.success) return playSheet(parsed.data, account);
  // A role that is not known explains the unknown keys of its nights, so it is named first.
  readSeats(parseInput(headSchema, json));
  throw schemaFault(parsed.error, json);
}
