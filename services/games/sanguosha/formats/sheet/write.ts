import { evolveAll, type Seat } from "../../../../engine/contract.ts";
import { wordsOf } from "../../../../engine/text.ts";
import type { MatchToWrite } from "../../../../exchange/game-formats.ts";
import { aboutOf, sheetFormat } from "../../../../exchange/sheet-fields.ts";
import type { Command } from "../../rules/commands.ts";
import type { Fact } from "../../rules/facts.ts";
import { sanguosha } from "../../rules/game.ts";
import { defaultOptions, type Options } from "../../rules/options.ts";
import type { State } from "../../rules/state.ts";
import { makeGeneral } from "./general.ts";
import type { SheetResult } from "./schema.ts";
import { writePosition, writeStep } from "./write-played.ts";

type Match = MatchToWrite<State, Command, Fact>;

interface Noted {
  readonly command: Command;
  readonly facts: readonly Fact[];
  readonly note: string | undefined;
}

/** What differs between the two kinds. The notes of the steps that it `absorbs` go to the sheet's head. */
interface Body {
  readonly absorbs: number;
  readonly seats?: readonly object[];
  readonly keys: object;
}

function stepsOf({ record, texts }: Match): Noted[] {
  const notes = new Map(record.notes.map(({ step, note }) => [step, wordsOf(note, texts)]));
  return record.steps.map(({ id, command, facts }) => ({
    command,
    facts,
    note: notes.get(id) || undefined,
  }));
}

function physicalBody(steps: readonly Noted[]): Body {
  const deaths = steps.flatMap(({ command, note }) => {
    return command.type === "kill" ? { seat: command.seat, killer: command.killer, note } : [];
  });
  return { absorbs: 2, keys: { deaths } };
}

/** The deal is written as the table that it led to, without the generals who were turned down. */
function playedBody(steps: readonly Noted[]): Body {
  const isTurn = ({ type }: Fact): boolean => type === "turn-began";
  const dealt = steps.findIndex(({ facts }) => facts.some(isTurn));
  const absorbs = Math.max(dealt, 0) + 1;
  const later = steps
    .slice(absorbs)
    .filter(({ command }) => command.type !== "call-result")
    .map(({ command, facts, note }) => ({ ...writeStep(command, facts), note }));
  if (dealt < 0) return { absorbs, keys: { steps: later } };

  const facts = steps.slice(0, absorbs).flatMap((step) => step.facts);
  const afterDeal = facts.splice(facts.findIndex(isTurn) + 1);
  const { seats, ...table } = writePosition(
    evolveAll(sanguosha, sanguosha.initialState, facts),
    afterDeal,
  );
  return { absorbs, seats, keys: { ...table, steps: later } };
}

function changedOptions(options: Options): Partial<Options> | undefined {
  const changed = Object.entries(options).filter(
    ([key, value]) => value !== defaultOptions[key as keyof Options],
  );
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

function resultOf({ record: { state }, texts }: Match, last: Noted | undefined): SheetResult {
  if (!state.ending) throw new Error("A match that is not over has no sheet.");
  const { winner, winners, called } = state.ending;
  if (!called) return { winner };
  const usurper = winner === "usurper" ? winners[0] : undefined;
  // Erased words leave a reason empty, and it must still be read as called.
  return { winner, usurper, called: wordsOf(called, texts) || "…", note: last?.note };
}

/** A finished match as it stands after its corrections. Reading it gives the same play again. */
export function writeSheet(match: Match): object {
  const { state } = match.record;
  const steps = stepsOf(match);
  const body = state.physical ? physicalBody(steps) : playedBody(steps);
  const nameAt = (seat: Seat): string | undefined =>
    match.players.find((player) => player.seat === seat)?.name;
  return {
    format: sheetFormat,
    game: sanguosha.id,
    ...aboutOf(match),
    note:
      steps
        .slice(0, body.absorbs)
        .flatMap(({ note }) => note ?? [])
        .join("\n") || undefined,
    options: changedOptions(state.options),
    seats: state.players.map(({ seat, identity, general }, index) => ({
      seat,
      identity,
      general: general ? makeGeneral(general) : undefined,
      player: nameAt(seat),
      ...body.seats?.[index],
    })),
    ...body.keys,
    result: resultOf(match, steps.at(-1)),
  };
}
