import type { Seat } from "../../../../engine/contract.ts";
import { rolesHaving } from "../abilities.ts";
import type { Command } from "../commands.ts";
import { ifAny } from "../if-any.ts";
import type { Prompt } from "../prompts.ts";
import { living } from "../seats.ts";
import type { Speeches, Voting } from "../stage.ts";
import type { State } from "../state.ts";
import { declaredTargetFault, declarerFault, mayBeDeclared, momentOf } from "./declarations.ts";
import { nominees, voters } from "./electorate.ts";
import { duellistFault, explosionFault, takerFault } from "./interruptions.ts";
import { nextSpeaker, speakers, speakingOrders } from "./speaking-order.ts";
import { ruledSeatFault } from "./vote.ts";

export function declarePrompts(state: State, among: readonly Seat[]): Prompt[] {
  return mayBeDeclared(state, momentOf(state)).flatMap((skill): Prompt[] => {
    const seat = among.find((each) => !declarerFault(state, skill, each));
    if (seat === undefined) return [];
    const prompt = { type: "declare", skill: skill.id, seat } as const;
    if (!skill.namesSeat) return [prompt];
    const targets = living(state).filter(
      (target) => !declaredTargetFault(state, skill, seat, target),
    );
    return ifAny(targets, { ...prompt, targets });
  });
}

export function speechPrompts(state: State, speeches: Speeches, type: Command["type"]): Prompt[] {
  const seats = speakers(state, speeches);
  if (type === "order") return ifAny(seats, { type, orders: speakingOrders(state, speeches) });
  if (type === "withdraw") return ifAny(seats, { type, seats });
  return ifAny(seats, { type: "speak", next: nextSpeaker(state, speeches), seats });
}

export function explodePrompts(state: State, among: readonly Seat[]): Prompt[] {
  const seats = among.filter((seat) => !explosionFault(state, seat));
  const takers = seats.filter((seat) => !takerFault(state, seat));
  return ifAny(seats, { type: "explode", seats, takers });
}

export function duelPrompts(state: State, among: readonly Seat[]): Prompt[] {
  if (rolesHaving(state, "duels").length === 0) return [];
  const seats = among.filter((seat) => !duellistFault(state, seat));
  if (seats.length === 0) return [];
  const targets = living(state).filter((seat) => !seats.includes(seat));
  return ifAny(targets, { type: "duel", seats, targets });
}

export function votePrompt(state: State, voting: Voting): Prompt {
  return {
    type: "vote",
    poll: voting.poll,
    voters: voters(state, voting),
    targets: nominees(state, voting),
    rulable: living(state).filter((seat) => !ruledSeatFault(state, voting.poll, seat)),
  };
}
