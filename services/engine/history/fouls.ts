import type { Seat } from "../contract.ts";
import type { Text } from "../text.ts";
import type { Wording } from "../wording.ts";
import type { MatchRecord } from "./record.ts";

// A foul is beside the play and is no step, so no viewer's feed has a trace of it.

/** What the judge charged a seat with. It keeps its amount, whatever becomes of the league's list. */
export interface Charge {
  readonly seat: Seat;
  /** From the league's list. Null where the judge entered an amount. */
  readonly name: Wording | null;
  /** Zero or less. */
  readonly points: number;
  /** What it costs instead, if the seat loses. */
  readonly ifLost?: number;
  /** The seat scores as disqualified. */
  readonly dq?: true;
  readonly reason?: Text;
}

export interface GiveFoul extends Charge {
  readonly type: "give-foul";
  /** The id of the step that it came at. Left out, the latest. */
  readonly step?: string;
  /** That step put the seat out for it, and it goes if the step is undone or entered again. */
  readonly withStep?: true;
}

export interface WithdrawFoul {
  readonly type: "withdraw-foul";
  readonly foul: string;
}

export interface Foul extends Charge {
  /** That of the command which gave it. */
  readonly id: string;
  readonly step: string;
}

/** A foul as the record keeps it. */
export interface GivenFoul extends Foul {
  /** Its step's place among the steps, which serves once that step is gone. */
  readonly place: number;
  /** For a foul that goes with its step, the step's time: entering a step again changes it. */
  readonly stepAt?: string;
  /** The id of the judge's prompts when it was given. */
  readonly prompt: string;
}

/** In one match, and in a league's list. */
export const foulLimit = 200;
export const mostListedFouls = 60;
export const mostFoulCost = 100;

/** The fouls that stand, in the order in which they were given, each at a step that stands. */
export function foulsOf({ fouls, steps }: Pick<MatchRecord, "fouls" | "steps">): GivenFoul[] {
  return fouls.flatMap((foul) => {
    const own = steps.find(({ id }) => id === foul.step);
    if (foul.stepAt !== undefined && own?.at !== foul.stepAt) return [];
    const step = own ?? steps[foul.place] ?? steps.at(-1);
    return step ? [{ ...foul, step: step.id }] : [];
  });
}

export function costOf(foul: Pick<Charge, "points" | "ifLost">, won: boolean): number {
  return won ? foul.points : (foul.ifLost ?? foul.points);
}
