import { type RawBuilder, sql } from "kysely";
import { type Award, awards } from "../../engine/awards/appraisal.ts";
import type { Seat } from "../../engine/contract.ts";
import type { SeatOutcome } from "../points/scoring.ts";

/** A judge's latest word on a match's awards: the seat of each, and what it was decided on. */
export interface Decision extends Readonly<Record<Award, Seat | null>> {
  readonly id: string;
  readonly basis: string;
}

/** That of the row `matches`, or null. */
export const decisionOfMatch: RawBuilder<Decision | null> = sql`(
  select to_json(match_awards) from match_awards where match_id = matches.id)`;

type Outcomes = readonly Pick<SeatOutcome, "seat" | "won">[];

/** `promptId` stands for the steps. */
export function makeBasis(promptId: string, outcomes: Outcomes, barred: readonly Seat[]): string {
  const winners = outcomes.filter(({ won }) => won).map(({ seat }) => seat);
  return [promptId, winners, barred].join(" ");
}

function winnersIn(basis: string): Seat[] {
  const [, winners] = basis.split(" ");
  return winners ? winners.split(",").map(Number) : [];
}

/** Those given to a winner who has since been corrected to a loser, or the reverse. They do not count. */
export function lapsedAwards(decision: Decision | null, outcomes: Outcomes): Award[] {
  if (!decision) return [];
  const winners = winnersIn(decision.basis);
  return awards.filter((award) => {
    const holder = outcomes.find(({ seat }) => seat === decision[award]);
    return holder && holder.won !== winners.includes(holder.seat);
  });
}
