import { type Texts, wordsOf } from "../../../../engine/text.ts";
import type { Command, CommandOf } from "../../rules/commands.ts";
import { awaitingSkills, shooterFault } from "../../rules/death.ts";
import type { Fact } from "../../rules/facts.ts";
import { daySkillOf, skillOf } from "../../rules/skills/index.ts";
import type { State } from "../../rules/state.ts";
import { writeAct } from "./acts.ts";
import { keyOf } from "./night-keys.ts";
import { placeOf, type SheetPosition } from "./places.ts";
import type { SheetRound } from "./schema.ts";

/** A step, with the state just before it. */
export interface StepToWrite {
  readonly state: State;
  readonly command: Command;
  readonly facts: readonly Fact[];
}

function partAt(round: SheetRound, state: State): NonNullable<SheetRound["election" | "day"]> {
  const part = placeOf(state).startsWith("election") ? "election" : "day";
  round[part] ??= {};
  return round[part];
}

function writeNight(
  { night }: SheetRound,
  { state, command, facts }: StepToWrite,
  texts: Texts,
): void {
  if (command.type === "pack-picks") night.picks = command.picks;
  if (command.type === "dawn" && command.ruling) {
    const { deaths, reason } = command.ruling;
    night.ruling = { deaths: [...deaths], reason: wordsOf(reason, texts) };
  }
  const attempt = facts.find((fact) => fact.type === "passed")?.attempt;
  if (attempt) night.attempt = attempt.target;
  const act = facts.find((fact) => fact.type === "acted")?.act;
  if (!act) return;
  const skill = skillOf(act.skill, state.board);
  writeAct(night, skill, state.board, act);
  if (command.type === "act" && command.shown) {
    night.answers = { ...night.answers, [keyOf(skill, state.board)]: command.shown };
  }
}

function writeDeclaration(round: SheetRound, { skill, target }: CommandOf<"declare">): boolean {
  const { sheetKey, moment } = daySkillOf(skill);
  const { ballots, ...day } = round.day ?? {};
  if (sheetKey === "voided") round.day = { ...day, voided: ballots?.[0] };
  else if (moment === "accusation") round.day = { ...day, accuse: target };
  else if (sheetKey === "debate" && target && !day.duel)
    round.day = { ...day, debate: { seat: target, won: false } };
  else return false;
  return true;
}

/** The keys hold a DQ that comes first in its night or day. */
function writeDisqualification(
  round: SheetRound,
  { at, skip }: SheetPosition,
  seats: readonly number[],
): boolean {
  if (skip || (at !== "night" && at !== "day")) return false;
  if (at === "night") round.night.dq = seats;
  else round.day = { ...round.day, dq: [...seats] };
  return true;
}

function writeVote(
  round: SheetRound,
  played: StepToWrite,
  command: CommandOf<"vote">,
  texts: Texts,
): void {
  const part = partAt(round, played.state);
  const cast = played.facts.find((fact) => fact.type === "voted")?.vote.ballots;
  const ballots = cast
    ? Object.fromEntries(cast.map(({ voter, target }) => [voter, target]))
    : null;
  if (ballots || part.ballots) part.ballots = [...(part.ballots ?? []), ballots];
  if (!command.ruling) return;
  const { seat } = command.ruling;
  const reason = wordsOf(command.ruling.reason, texts);
  if (part === round.election) round.election.ruling = { elected: seat, reason };
  else round.day = { ...round.day, ruling: { ...round.day?.ruling, exiled: seat, reason } };
}

function writePutOut(
  round: SheetRound,
  state: State,
  seats: readonly number[],
  reason: string,
): boolean {
  const place = placeOf(state);
  const when = place === "day" ? "before" : "after";
  if ((place !== "day" && place !== "dusk") || round.day?.ruling?.[when]) return false;
  // `before` is played ahead of a debate and a duel.
  if (when === "before" && (round.day?.duel || round.day?.debate)) return false;
  round.day = { ...round.day, ruling: { ...round.day?.ruling, [when]: seats, reason } };
  return true;
}

/**
 * Writes a step under the round's fixed keys. False if they cannot say it, or not at its own time.
 * A day's ruling has one reason, which is `dayReason`.
 */
export function writeStep(
  round: SheetRound,
  played: StepToWrite & { readonly position: SheetPosition },
  texts: Texts,
  dayReason?: string,
): boolean {
  const { state, command } = played;
  switch (command.type) {
    case "act":
    case "pass":
    case "pack-picks":
    case "dawn":
      writeNight(round, played, texts);
      return true;
    case "stand":
      round.election = { candidates: [...command.seats] };
      return true;
    case "withdraw": {
      if (placeOf(state) !== "election") return false;
      const withdrawn = [...(round.election?.withdrawn ?? []), command.seat];
      round.election = { ...round.election, withdrawn };
      return true;
    }
    case "close-speeches":
      // Even with nothing in it, the part says that its speeches were held.
      if (!state.interlude) partAt(round, state);
      return true;
    case "explode":
      partAt(round, state).explode = command.seat;
      if (command.take) partAt(round, state).take = command.take;
      return true;
    case "duel":
      round.day = { ...round.day, duel: command.target };
      return true;
    case "declare":
      return writeDeclaration(round, command);
    case "settle-debate":
      if (round.day?.debate) round.day.debate.won = command.won;
      return Boolean(round.day?.debate);
    case "call-pk":
      if (placeOf(state) !== "exile-vote" || round.day?.voided) return false;
      round.day = { ...round.day, callsPk: true };
      return true;
    case "disqualify":
      return writeDisqualification(round, played.position, command.seats);
    case "vote":
      writeVote(round, played, command, texts);
      return true;
    case "shoot": {
      // `shots` are fired by rising seat.
      const first = awaitingSkills(state).find((seat) => !shooterFault(state, seat));
      if (first !== command.seat) return false;
      round.shots = { ...round.shots, [command.seat]: command.target };
      return true;
    }
    case "pass-badge":
      if (state.sheriff === null || round.badge?.[state.sheriff] !== undefined) return false;
      round.badge = { ...round.badge, [state.sheriff]: command.to };
      return true;
    case "put-out": {
      const reason = wordsOf(command.reason, texts);
      return reason === dayReason && writePutOut(round, state, command.seats, reason);
    }
    default:
      return command.type === "nightfall";
  }
}
