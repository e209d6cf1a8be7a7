import type { Seat } from "../../../../../engine/contract.ts";
import { roleAt } from "../../../roles/index.ts";
import { rolesOnBoard, survives } from "../../../rules/abilities.ts";
import { takerFault } from "../../../rules/day/interruptions.ts";
import { deathOf } from "../../../rules/seats.ts";
import { shotFault } from "../../../rules/shot.ts";
import { targetOn } from "../../../rules/skills/uses.ts";
import type { Dying, Fate, State } from "../../../rules/state.ts";
import { updated } from "../../../rules/updated.ts";
import type { SeenRound } from "../rounds.ts";
import type { NightPlan } from "./plan.ts";

/** What a day shows of the night before it. */
export interface DayEvidence {
  readonly deaths: Fate[];
  /** Deaths that were due, and did not come. */
  readonly spared: Fate[];
  readonly shots: Pick<Dying, "seat" | "time">[];
  /** Those who took a seat along before the night's deaths were announced. */
  readonly takers: Seat[];
  /** Those who had a vote against them that nobody cast. */
  readonly voted: Seat[];
}

export function evidenceIn({ day }: SeenRound): DayEvidence {
  const evidence: DayEvidence = { deaths: [], spared: [], shots: [], takers: [], voted: [] };
  const attacked: Fate[] = [];
  for (const { fact, before } of day) {
    if (fact.type === "died" && fact.time === "day") evidence.deaths.push(...fact.fates);
    if (fact.type === "voted") evidence.voted.push(...(fact.vote.extra ?? []));
    if (fact.type === "stayed") evidence.spared.push({ seat: fact.seat, cause: "exile" });
    if (fact.type === "took" && before.doomed) evidence.takers.push(fact.seat);
    if (fact.type === "took") attacked.push({ seat: fact.target, cause: "taken" });
    if (fact.type === "shot") {
      evidence.shots.push({ seat: fact.seat, time: deathOf(before, fact.seat)?.time ?? "day" });
      attacked.push({ seat: fact.target, cause: "shot" });
    }
  }
  const died = evidence.deaths.map(({ seat }) => seat);
  evidence.spared.push(...attacked.filter(({ seat }) => !died.includes(seat)));
  return evidence;
}

function fitsDeath({ calls }: NightPlan, state: State, { seat, cause }: Fate): boolean {
  if (survives(state, { seat, cause, time: "day" })) return false;
  if (cause === "explode") return !roleAt(state, seat)?.forbidsExplosion?.(state);
  const link = calls.flatMap(({ skills }) => skills).find(({ odds }) => odds.follows === cause);
  return !link || targetOn(state, link.id, state.round) === seat;
}

/** Whether the day could have gone as it did, after a night that left `state` and these fates. */
export function fitsDay(plan: NightPlan, state: State, fates: readonly Fate[]): boolean {
  const { deaths, spared, shots, takers, voted } = plan.evidence;
  const doomed = plan.round.trusted ? fates : [];
  const overtaken = doomed.filter(({ seat }) => plan.round.overtaken.includes(seat));
  const isPlaced = (seat: Seat): boolean => roleAt(state, seat) !== undefined;
  // A shot may also miss because its shooter has lost his power.
  const lives = ({ seat, cause }: Fate): boolean => {
    const mustSurvive = roleAt(state, seat)?.survives && plan.isAsDealt;
    return !mustSurvive || survives(state, { seat, cause, time: "day" });
  };
  return (
    deaths.every((fate) => fitsDeath(plan, state, fate)) &&
    spared.every(lives) &&
    voted.every((seat) => rolesOnBoard(state).some((role) => role.extraVote?.(state) === seat)) &&
    takers.every((seat) => !isPlaced(seat) || !takerFault(updated(state, { doomed }), seat)) &&
    shots.every(({ seat, time }) => {
      const cause =
        (time === "night" && doomed.find((fate) => fate.seat === seat)?.cause) || "exile";
      return !isPlaced(seat) || !shotFault(updated(state, { overtaken }), { seat, time, cause });
    })
  );
}
