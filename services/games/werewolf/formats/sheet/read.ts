import { parseInput, schemaFault } from "../../../../errors/schema-fault.ts";
import { faultAt } from "../../../../exchange/fault.ts";
import { inSeatOrder, openingOf, playersOf } from "../../../../exchange/sheet-fields.ts";
import type { ImportedMatch } from "../../../../matches/bulk-store.ts";
import { makeBoard } from "../../rules/board.ts";
import type { CardChoice } from "../../rules/commands.ts";
import { unlessSpare } from "../../rules/deal.ts";
import { type RecordedWerewolf, WerewolfRecorder } from "../recorder.ts";
import { RoundChecklist } from "./checklist.ts";
import { playFouls } from "./fouls.ts";
import { playResult } from "./result.ts";
import { cardOf, refuseShadowedRoles } from "./roles.ts";
import { playRound, type SheetEnd } from "./round.ts";
import { headSchema, type Sheet, type SheetHead, sheetSchema } from "./schema.ts";
import { alreadyDecided } from "./unplayed.ts";

interface Seats {
  /** One for each seat, from seat 1. */
  readonly cards: readonly CardChoice[];
  readonly spare: readonly CardChoice[];
  readonly players: ImportedMatch["players"];
}

function readSeats(head: SheetHead): Seats {
  const rows = inSeatOrder(head.seats);
  const cards = rows.map(({ role, path }) => cardOf(role, head, `${path}.role`));
  const spare = (head.spare ?? []).map((role, index) => cardOf(role, head, `spare[${index}]`));
  refuseShadowedRoles(head, [...cards, ...spare]);
  return { cards, spare, players: playersOf(rows) };
}

function open(recorder: WerewolfRecorder, sheet: Sheet, { cards, spare }: Seats): void {
  const { rules = {}, note } = sheet;
  const board = makeBoard([...cards, ...spare]);
  const spareRoles = spare.map(({ role }) => role);
  const wrongSpare = unlessSpare(board, spareRoles);
  if (wrongSpare) throw faultAt("spare", wrongSpare);
  const setUp = { type: "set-up", board, rules } as const;
  if (note) recorder.note(note);
  recorder.play(openingOf(sheet, setUp), "seats");
  recorder.play({ type: "assign", roles: cards.map(({ role }) => role) }, "seats");
}

function endOf({ result }: Sheet): SheetEnd {
  if (result?.called === undefined)
    return { called: false, byRules: result !== undefined, position: null };
  const { at, skip } = result;
  return { called: true, byRules: false, position: at ? { at, skip } : null };
}

/** Turns a sheet into the commands that a judge would have sent. Throws its first fault. */
export function playSheet(sheet: Sheet, account: string): RecordedWerewolf {
  const seats = readSeats(sheet);
  const recorder = new WerewolfRecorder(account);
  open(recorder, sheet, seats);
  for (const [index, round] of sheet.rounds.entries()) {
    const checklist = new RoundChecklist(round, index);
    const decided = alreadyDecided(recorder.state);
    if (decided) throw faultAt(checklist.pathOf(""), decided);
    recorder.play({ type: "nightfall" }, checklist.pathOf("night"));
    playRound(recorder, checklist, index === sheet.rounds.length - 1 ? endOf(sheet) : null);
  }
  if (sheet.result) playResult(recorder, sheet.result);
  recorder.settleNotes();
  playFouls(recorder, sheet.fouls ?? []);
  return recorder.recorded(seats.players, sheet.id);
}

export function readSheet(json: unknown, account: string): RecordedWerewolf {
  const parsed = sheetSchema.safeParse(json);
  if (parsed.success) return playSheet(parsed.data, account);
  // A role that is not known explains the unknown keys of its nights, so it is named first.
  readSeats(parseInput(headSchema, json));
  throw schemaFault(parsed.error, json);
}
