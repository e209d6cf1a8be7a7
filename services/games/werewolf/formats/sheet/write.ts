import { evolveAll } from "../../../../engine/contract.ts";
import { type Texts, wordsOf } from "../../../../engine/text.ts";
import { customName } from "../../../../engine/typed-name.ts";
import { aboutOf, sheetFormat } from "../../../../exchange/sheet-fields.ts";
import type { CommandOf } from "../../rules/commands.ts";
import { werewolf } from "../../rules/game.ts";
import { defaultRules, switchNames } from "../../rules/house-rules.ts";
import { allSeats } from "../../rules/seats.ts";
import type { State } from "../../rules/state.ts";
import type { RecordedWerewolf } from "../recorder.ts";
import { makeAside } from "./asides.ts";
import { isDeal } from "./deal-steps.ts";
import { writeFouls } from "./fouls.ts";
import { type SheetPosition, StepCounter } from "./places.ts";
import { makeRole } from "./roles.ts";
import type { Sheet, SheetAside, SheetResult, SheetRound } from "./schema.ts";
import { type StepToWrite, writeStep } from "./write-round.ts";

type Writable = Omit<RecordedWerewolf, "game" | "events">;

interface Noted extends StepToWrite {
  readonly note: string;
}

function stepsOf({ record, texts }: Writable): Noted[] {
  let next = werewolf.initialState;
  return record.steps.map(({ id, command, facts }) => {
    const state = next;
    next = evolveAll(werewolf, state, facts);
    const note = record.notes.find(({ step }) => step === id)?.note;
    return { state, command, facts, note: note ? wordsOf(note, texts) : "" };
  });
}

/** The reason of a ruled exile, which has no other place; or else of the first put-out. */
function dayReasonOf(steps: readonly StepToWrite[], texts: Texts): string | undefined {
  const ofExile = steps.flatMap(({ state: { stage }, command }) => {
    const isExile = stage.name === "vote" && stage.poll === "exile";
    return isExile && command.type === "vote" ? (command.ruling?.reason ?? []) : [];
  });
  const ofPutOuts = steps.flatMap(({ command }) =>
    command.type === "put-out" ? command.reason : [],
  );
  const [reason] = [...ofExile, ...ofPutOuts];
  return reason && wordsOf(reason, texts);
}

function callOf(
  command: CommandOf<"call-result">,
  round: SheetRound,
  position: SheetPosition,
  texts: Texts,
): SheetResult {
  const { winner, winners = [], reason } = command;
  const { at } = position;
  const endsHereAnyway = at === "dusk" || at === "stand" || (at === "day" && !round.day);
  return {
    winner,
    winners: winners.length > 0 ? [...winners] : undefined,
    called: wordsOf(reason, texts),
    ...(endsHereAnyway ? {} : position),
  };
}

function writeRound(
  steps: readonly Noted[],
  texts: Texts,
): { round: SheetRound; call?: SheetResult } {
  const round: SheetRound = { night: {} };
  const asides: SheetAside[] = [];
  const counter = new StepCounter();
  const dayReason = dayReasonOf(steps, texts);
  let call: SheetResult | undefined;
  for (const step of steps) {
    const { state, command, note } = step;
    const position = counter.position(state);
    if (command.type === "call-result") call = callOf(command, round, position, texts);
    else if (writeStep(round, { ...step, position }, texts, dayReason)) counter.step(state);
    else {
      asides.push({ ...makeAside(command, position, texts), ...(note ? { note } : {}) });
      continue;
    }
    if (note) asides.push({ ...position, type: "note", note });
  }
  return { round: asides.length > 0 ? { ...round, asides } : round, call };
}

function boardOf({ board, rules }: State): Pick<Sheet, "rules" | "customRoles"> {
  const changed = switchNames.filter((name) => rules[name] !== defaultRules[name]);
  const custom = board.flatMap(({ role, group, rule }) => {
    const name = customName(role);
    return name === null ? [] : [[name, { group, rule }] as const];
  });
  return {
    rules:
      changed.length > 0
        ? Object.fromEntries(changed.map((name) => [name, rules[name]]))
        : undefined,
    customRoles: custom.length > 0 ? Object.fromEntries(custom) : undefined,
  };
}

/** A finished match as it stands after its corrections. Reading it gives the same steps again. */
export function writeSheet(match: Writable): Sheet {
  const { record, texts, players } = match;
  const { state } = record;
  if (!state.ending) throw new Error("A match that is not over has no sheet.");
  const { winner, winners } = state.ending;
  const steps = stepsOf(match);
  const rounds = Array.from({ length: state.round }, (_, index) => {
    return writeRound(
      steps.filter((step) => step.state.round === index + 1 && !isDeal(step)),
      texts,
    );
  });
  const dealNotes = steps.filter((step) => isDeal(step) && step.note).map(({ note }) => note);
  return {
    format: sheetFormat,
    game: "werewolf",
    ...aboutOf(match),
    note: dealNotes.join("\n") || undefined,
    ...boardOf(state),
    seats: allSeats(state).map((seat) => ({
      seat,
      role: makeRole(state.roles[seat] ?? ""),
      player: players.find((player) => player.seat === seat)?.name,
    })),
    spare: state.spare.length > 0 ? state.spare.map(makeRole) : undefined,
    rounds: rounds.map(({ round }) => round),
    result: rounds.at(-1)?.call ?? {
      winner,
      winners: winner === "other" ? [...winners] : undefined,
    },
    fouls: writeFouls(match),
  };
}
