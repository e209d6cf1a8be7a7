import { parseInput } from "../../../../errors/schema-fault.ts";
import { fault } from "../../../../exchange/fault.ts";
import { inSeatOrder, openingOf, playersOf } from "../../../../exchange/sheet-fields.ts";
import type { Command } from "../../rules/commands.ts";
import { sanguosha } from "../../rules/game.ts";
import { arrangement, identityAt } from "../position.ts";
import { type RecordedSanguosha, SanguoshaRecorder } from "../recorder.ts";
import { parseGeneral } from "./general.ts";
import { playResult } from "./result.ts";
import { type PhysicalSheet, type PlayedSheet, physicalSchema, playedSchema } from "./schema.ts";

function playPhysical(recorder: SanguoshaRecorder, { seats, deaths = [] }: PhysicalSheet): void {
  const players = inSeatOrder(seats).map((row) => ({
    identity: identityAt(row),
    general: parseGeneral(row.general, `${row.path}.general`),
  }));
  recorder.play({ type: "cast", players }, "seats");
  for (const [index, { seat, killer = null, note }] of deaths.entries()) {
    if (note) recorder.note(note);
    recorder.play({ type: "kill", seat, killer }, `deaths[${index}]`);
  }
}

function throwsOf(command: Command): string {
  return "throws" in command ? (command.throws?.join() ?? "") : "";
}

/** With other throws than the written ones, it would silently be another match. */
function playPinned(recorder: SanguoshaRecorder, command: Command, path: string): void {
  recorder.play(command, path || "seats");
  const facts = recorder.record.steps.at(-1)?.facts ?? [];
  if (throwsOf(sanguosha.withDraws({ type: "pass" }, facts)) === throwsOf(command)) return;
  const en = "These are not the throws of the dice that this step needs.";
  const zh = "这一步所需的随机数与文件里写的不符。";
  throw fault(path ? `${path}.throws` : "throws", "wrong-throws", en, zh);
}

/** A match that was called while generals were being chosen has its deal as a step. */
function confirmDeal({ state }: SanguoshaRecorder, { seats }: PlayedSheet): void {
  const misdealt = inSeatOrder(seats).find(
    (row) => identityAt(row) !== state.players[row.seat - 1]?.identity,
  );
  if (!misdealt) return;
  const en = "The deal gives this seat another identity.";
  const zh = "按发牌的结果，这个座位不是这个身份。";
  throw fault(`${misdealt.path}.identity`, "wrong-deal", en, zh);
}

function playSteps(recorder: SanguoshaRecorder, sheet: PlayedSheet): void {
  const { steps, throws } = sheet;
  if (steps[0]?.type !== "deal" || sheet.pile) {
    const arranged = arrangement(recorder.state, sheet, "start");
    playPinned(recorder, { ...arranged, ...(throws && { throws }) }, "");
  }
  for (const [index, { note, ...command }] of steps.entries()) {
    if (note) recorder.note(note);
    playPinned(recorder, command, `steps[${index}]`);
  }
  confirmDeal(recorder, sheet);
}

/** Turns a sheet of either kind into the commands that made its match. Throws its first fault. */
export function readSheet(json: object, account: string): RecordedSanguosha {
  const sheet = "steps" in json ? parseInput(playedSchema, json) : parseInput(physicalSchema, json);
  const { seats, options = {}, note, result } = sheet;
  const players = playersOf(inSeatOrder(seats));
  const recorder = new SanguoshaRecorder(account);
  const physical = !("steps" in sheet);
  if (note) recorder.note(note);
  const setUp = { type: "set-up", seats: seats.length, options, physical } as const;
  recorder.play(openingOf(sheet, setUp), "seats");
  if ("steps" in sheet) playSteps(recorder, sheet);
  else playPhysical(recorder, sheet);
  if (result) playResult(recorder, result);
  return recorder.recorded(players, sheet.id);
}
