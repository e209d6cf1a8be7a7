import { accept, type Decision, refusal, refuse } from "../refusal.ts";
import type { RecordFact } from "./events.ts";
import { foulLimit, type GiveFoul, type WithdrawFoul } from "./fouls.ts";
import type { MatchRecord } from "./record.ts";
import { noSuchSeat, noSuchStep } from "./refusals.ts";

const noSuchFoul = refusal(
  "no-such-foul",
  "That foul is not in this match, or has been withdrawn already.",
  "对局中没有这条违规，或者它已经撤销了。",
);

const tooManyFouls = refusal(
  "too-many-fouls",
  `A match holds at most ${foulLimit} fouls.`,
  `一局最多记录 ${foulLimit} 条违规。`,
);

type FoulDecision = Decision<RecordFact<never, never>>;

export function giveFoul(
  { steps, fouls, promptId }: MatchRecord,
  { type: _type, step: named, withStep, ...charge }: GiveFoul,
  { id, seats }: { readonly id: string; readonly seats: number },
): FoulDecision {
  if (charge.seat < 1 || charge.seat > seats) return refuse(noSuchSeat(charge.seat));
  if (fouls.length >= foulLimit) return refuse(tooManyFouls);
  const place = named === undefined ? steps.length - 1 : steps.findIndex((one) => one.id === named);
  const step = steps[place];
  if (!step) return refuse(noSuchStep);
  const foul = { ...charge, id, step: step.id, place, prompt: promptId };
  return accept({ type: "foul-given", foul: withStep ? { ...foul, stepAt: step.at } : foul });
}

export function withdrawFoul({ fouls }: MatchRecord, { foul }: WithdrawFoul): FoulDecision {
  if (!fouls.some(({ id }) => id === foul)) return refuse(noSuchFoul);
  return accept({ type: "foul-withdrawn", foul });
}
